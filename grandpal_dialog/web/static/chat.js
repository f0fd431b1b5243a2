import { $, $$, bubble } from "./common.js";
import { record } from "./microphone.js";
import { follow } from "./news.js";
import { act, explain, sendTyped } from "./requests.js";

const { mode, limit, ...first } = JSON.parse($("#log").dataset.state);
const player = new Audio();
const shown = new Set();
let chat = first;
let unanswered = 0;
let microphoneIsOpen = false;
let recording = null;

const tell = (text) => ($("#status").textContent = text);
const isFinished = () => limit > 0 && shown.size >= limit;

function bubbles({ heard, sentences, alert }) {
  const reply = sentences.length > 0 && bubble(alert ? "robot alert" : "robot", "Robô", sentences.join(" "));
  return [bubble("person", "Eu", heard), reply].filter(Boolean);
}

/** Draws the replies that the page lacks. If the console has begun another chat, the page does so too. */
function show(state) {
  if (state.chat !== chat.chat) {
    $("#begun-again").hidden = !shown.size;
    shown.clear();
    $$("#log .bubble").forEach((old) => old.remove());
    if (state.system !== chat.system) location.reload();
  }
  chat = state;
  $("#forgotten").hidden = true;
  for (const reply of state.replies.filter(({ turn }) => !shown.has(turn))) {
    shown.add(reply.turn);
    $("#pending").before(...bubbles(reply));
  }
  $("#welcome").hidden = shown.size > 0;
  if (limit) showProgress();
  scrollLog();
}

/** To the last reply, which may say whom to call. The log grows if that would not fit in it. */
function scrollLog() {
  const last = $("#pending").lastElementChild ?? $$("#log .bubble").at(-1);
  if (!last) return;
  $("#log").style.setProperty("--last-reply", `${last.offsetHeight}px`);
  $("#log").scrollTop = last.offsetTop - 8;
}

function showProgress() {
  $("progress").value = shown.size;
  $("#count").textContent = `${shown.size} de ${limit} frases`;
  $("#score").dataset.draft = $("#score").elements.chat.value = chat.chat;
  $("#compose").hidden = isFinished();
  $("#score").hidden = !isFinished();
  // Not a score, which the next space or arrow that they type would choose.
  if (isFinished()) $("#score").focus({ preventScroll: true });
  if (chat.replies.length < limit) return;
  chat.replies.forEach((reply, place) => $(`#labelled-${place + 1}`).replaceChildren(...bubbles(reply)));
}

function showRecorded(recorded) {
  $("#recorded").hidden = !recorded;
  $("#unrecorded").hidden = recorded;
}

/** A sentence at a time, so that the first sounds as soon as it is made. */
function play(reply, index = 0) {
  if (!$("#aloud")?.checked || index >= reply.sentences.length) return;
  player.src = `/chat/${mode}/voice/${reply.turn}/${index}`;
  player.onended = () => play(reply, index + 1);
  player.play().catch(() => {}); // The words are on the page anyway.
}

/** Whether the turn was answered. Another can be sent meanwhile: it may be a call for help. */
async function send(how, body) {
  const waiting = Object.assign(bubble("", "A enviar…", body.text ?? "…"), { className: "pending" });
  $("#pending").append(waiting);
  scrollLog();
  unanswered += 1;
  player.pause();
  tell("Estou a pensar…");
  try {
    const state = await act(`/chat/${mode}/${how}?${new URLSearchParams({ system: chat.system ?? "" })}`, body, tell);
    const reply = state.replies.at(-1);
    const isNext = !shown.has(reply.turn);
    waiting.remove();
    tell("");
    show(state);
    showRecorded(state.recorded);
    if (isNext) play(reply);
    return true;
  } catch (error) {
    waiting.remove();
    tell(explain(error));
    return false;
  } finally {
    unanswered -= 1;
  }
}

function showRecording(on) {
  $("#microphone").setAttribute("aria-pressed", on);
  $("#microphone span").textContent = on ? "Já acabei" : "Falar";
}

async function listen() {
  microphoneIsOpen = true;
  player.pause();
  try {
    recording = await record();
    showRecording(true);
    tell("Estou a ouvir. No fim, carregue em «Já acabei».");
    return await recording.samples;
  } catch {
    tell(recording ? "Não ouvi nada. Pode repetir?" : "Não consigo usar o microfone. Escreva, por favor.");
    return null;
  } finally {
    recording = null;
    microphoneIsOpen = false;
    showRecording(false);
  }
}

$("#compose").onsubmit = (event) => {
  event.preventDefault();
  sendTyped($("#text"), (text) => send("say", { text }));
};

$("#microphone").onclick = async () => {
  if (microphoneIsOpen) return recording?.stop();
  const samples = await listen();
  if (samples) send("speak", samples);
};

$("#aloud")?.addEventListener("change", () => player.pause());
addEventListener("resize", scrollLog);
show(first);
follow(`/chat/${mode}/news`, (news) => {
  if (!news) return;
  showRecorded(news.recorded);
  if (unanswered || isFinished() || $("form[aria-busy]")) return;
  if (news.chat && news.chat !== chat.chat) location.reload(); // Another tab has begun a chat.
  $("#forgotten").hidden = Boolean(news.chat) || !shown.size;
});
