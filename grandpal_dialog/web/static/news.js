// Keeps a page up to date, and makes it say so when it cannot be.
import { $, $$, isNew, pause } from "./common.js";
import { keyOf, restore } from "./drafts.js";
import { post } from "./requests.js";

const ANSWER_WITHIN = 3500;
let revision = null;
let fetches = 0;
let shownFetch = 0;

/** Fetches the page again, and redraws each `data-live` part that has changed. Drafts and the focus stay. */
export async function refresh() {
  if (!$("[data-live]")) return;
  const number = ++fetches;
  try {
    const response = await fetch(location, { headers: { Accept: "text/html" }, signal: AbortSignal.timeout(20_000) });
    // What it showed has been erased. If one of its own forms did that, that form is about to lead elsewhere.
    if (response.status === 404 && !$("form[aria-busy]")) return location.reload();
    if (!response.ok) throw new Error(response.statusText);
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    if (number < shownFetch) return;
    shownFetch = number;
    for (const part of $$("[data-live]")) redraw(part, fresh.getElementById(part.id).innerHTML);
  } catch {
    revision = null; // So the next news tries again.
  }
}

function redraw(part, html) {
  if (!isNew(part, html)) return;
  const focused = part.contains(document.activeElement) && document.activeElement;
  part.innerHTML = html;
  restore(part);
  const twin = focused.form && $$("input, textarea, select", part).find((field) => keyOf(field) === keyOf(focused));
  if (!twin) return;
  twin.focus({ preventScroll: true });
  if (focused.selectionStart != null) twin.setSelectionRange(focused.selectionStart, focused.selectionEnd);
}

function showFailure(failure) {
  document.body.classList.toggle("stale", Boolean(failure));
  for (const notice of $$("[data-failure]")) notice.hidden = notice.dataset.failure !== failure;
}

/** Calls `show` with each piece of news for as long as the page lives, and with null when none comes. */
export async function follow(path, show, request = () => ({})) {
  for (let version = -1; ; ) {
    let news = null;
    try {
      news = await post(path, { version, ...request() }, ANSWER_WITHIN);
      showFailure(null);
    } catch (error) {
      showFailure(error.status === 401 ? "signed-out" : "unreachable");
    }
    version = news?.version ?? -1;
    for (const [id, html] of Object.entries(news?.parts ?? {})) if ($(`#${id}`)) redraw($(`#${id}`), html);
    if (news && revision !== news.revision) {
      revision = news.revision;
      refresh();
    }
    show(news);
    if (!news) await pause(1000);
  }
}

for (const part of $$("[data-live]")) isNew(part, part.innerHTML);
