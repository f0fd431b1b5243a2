// Every form is sent from here, so that a failure leaves the page, and what is in it, as it was.
import { $$, element } from "./common.js";
import { discard, keep, kept, restore } from "./drafts.js";
import { refresh } from "./news.js";
import { act, explain } from "./requests.js";

function tell(form, text, tone = "bad") {
  $$(".outcome", form).forEach((old) => old.remove());
  if (!text) return;
  const note = element("p", { className: `outcome notice ${tone}`, role: "alert" }, text);
  form.append(note);
  note.scrollIntoView({ block: "nearest" });
}

function open(path) {
  const url = new URL(path, location);
  if (url.pathname !== location.pathname) return location.assign(url);
  if (!url.hash) return location.replace(url);
  history.replaceState(null, "", url);
  location.reload();
}

/** A form with `data-stay` redraws the page's live parts, and shows that attribute's text. Others move on. */
async function submit(form, button) {
  const path = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.pathname;
  const entered = () => JSON.stringify([...new FormData(form)].filter(([name]) => name !== "revision"));
  const sent = entered();
  const answer = await act(path, new FormData(form, button), (text) => tell(form, text, "fair"));
  const editedMeanwhile = entered() !== sent;
  if (!editedMeanwhile) discard(form);
  if ("forget" in form.dataset) kept.clear();
  if (!("stay" in form.dataset)) return open(answer.location);
  await refresh();
  form.reset();
  restore(form);
  tell(form, editedMeanwhile ? "" : form.dataset.stay, "good");
  form.ariaBusy = null;
}

addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.getAttribute("method") !== "post") return;
  event.preventDefault();
  const question = event.submitter?.dataset.confirm;
  if (form.ariaBusy || (question && !confirm(question))) return;
  form.ariaBusy = "true";
  tell(form, "");
  try {
    await submit(form, event.submitter);
  } catch (error) {
    tell(form, explain(error));
    form.ariaBusy = null;
  }
});

addEventListener("click", ({ target }) => {
  if (target.matches("[data-clear]")) {
    $$("input", target.closest("fieldset")).forEach((choice) => (choice.checked = false));
    keep(target.form);
  } else if (target.matches("[data-revert]")) {
    discard(target.form);
    location.reload();
  }
});
