// On every page of the operator's and of the carers': open alerts, in the title and with sound.
import { $, newId } from "./common.js";
import { follow } from "./news.js";

const RING_EVERY = { alert: 3000, failure: 30_000 };
const FAILURES_BEFORE_RINGING = 3;
const { news: path, alertWord, failureWord } = $("#bar").dataset;
const title = document.title;
const audio = new AudioContext();
const id = newId();
let rung = -Infinity;
let alerts = 0;
let failures = 0;

/** What a page's own script adds: something to do with each piece of news, and to send for it. */
export const page = { show: () => {}, request: () => ({}) };

function ring(pitches, every) {
  if (audio.state !== "running" || performance.now() - rung < every) return;
  rung = performance.now();
  pitches.forEach((frequency, place) => {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    tone.connect(audio.destination);
    tone.start(audio.currentTime + place * 0.25);
    tone.stop(audio.currentTime + place * 0.25 + 0.2);
  });
}

function show(news) {
  alerts = news?.alerts ?? alerts;
  failures = news ? 0 : failures + 1;
  document.title = [alerts && `(${alerts}) ${alertWord}`, failures && failureWord, title].filter(Boolean).join(" · ");
  // Browsers keep a page silent until someone has touched it.
  $("#silent").hidden = audio.state === "running";
  if (alerts) ring([880, 1175, 880, 1175], RING_EVERY.alert);
  else if (failures >= FAILURES_BEFORE_RINGING) ring([440, 330], RING_EVERY.failure);
  page.show(news);
}

const keepAwake = () => navigator.wakeLock?.request("screen").catch(() => {});

for (const touch of ["click", "keydown"]) addEventListener(touch, () => audio.resume());
if ($("#robots")) {
  keepAwake();
  document.addEventListener("visibilitychange", keepAwake);
}
follow(path, show, () => ({ page: id, ...page.request() }));
