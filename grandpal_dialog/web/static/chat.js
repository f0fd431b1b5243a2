import { $, Refusal, bubble, post } from "./common.js";
import { record } from "./microphone.js";

const { mode, limit, replies } = JSON.parse($("#log").dataset.state);
const player = new Audio();
let waiting = false;
let recording = null;

const tell = (text) => ($("#status").textContent = text);

function show({ heard, sentences, alert }) {
  $("#welcome").hidden = true;
  $("#log").append(bubble("person", "Eu", heard));
  if (sentences.length) $("#log").append(bubble(alert ? "robot alert" : "robot", "Robô", sentences.join(" ")));
}

function advance(count) {
  if (limit) {
    $("progress").value = count;
    $("#count").textContent = `${count} de ${limit} frases`;
    $("#compose").hidden = count >= limit;
    $("#score").hidden = count < limit;
    if (count >= limit) $("#score input").focus();
  }
  $("#log").scrollTop = $("#log").scrollHeight;
}

/** A sentence at a time, so that the first sounds as soon as it is made. */
function play(reply, index = 0) {
  if (!$("#aloud")?.checked || index >= reply.sentences.length) return;
  player.src = `/chat/${mode}/voice/${reply.turn}/${index}`;
  player.onended = () => play(reply, index + 1);
  player.play().catch(() => {}); // The words are on the page anyway.
}

/** Whether the turn was answered. */
async function send(how, body) {
  waiting = true;
  player.pause();
  tell("Estou a pensar…");
  try {
    const reply = await post(`/chat/${mode}/${how}`, body);
    tell("");
    show(reply);
    $("#recorded").hidden = !reply.recorded;
    $("#unrecorded").hidden = reply.recorded;
    advance(reply.count);
    play(reply);
    return true;
  } catch (error) {
    tell(error instanceof Refusal ? error.message : "Perdi a ligação. Tente outra vez, por favor.");
    return false;
  } finally {
    waiting = false;
  }
}

function showRecording(on) {
  $("#microphone").setAttribute("aria-pressed", on);
  $("#microphone span").textContent = on ? "Já acabei" : "Falar";
}

async function listen() {
  waiting = true;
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
    waiting = false;
    showRecording(false);
  }
}

$("#compose").onsubmit = async (event) => {
  event.preventDefault();
  const text = $("#text").value;
  if (waiting || !text.trim()) return;
  // What was typed stays until it has been answered, and so does anything typed meanwhile.
  if (await send("say", { text })) $("#text").value = $("#text").value.replace(text, "");
};

$("#microphone").onclick = async () => {
  if (waiting) return recording?.stop();
  const samples = await listen();
  if (samples) send("speak", samples);
};

$("#aloud")?.addEventListener("change", () => player.pause());
replies.forEach(show);
advance(replies.length);
