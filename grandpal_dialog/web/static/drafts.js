// Whatever is typed or chosen stays with this tab until the console has taken it, through reloads and failures.
import { $$ } from "./common.js";

const { owner } = document.body.dataset;
const NOT_KEPT = ["password", "file", "submit", "button", "reset", "fieldset"];

/** Storage that the browser's next visitor does not inherit. */
export const kept = {
  get: (key) => JSON.parse(sessionStorage.getItem(`kept ${owner} ${key}`)),
  set: (key, value) => sessionStorage.setItem(`kept ${owner} ${key}`, JSON.stringify(value)),
  remove: (key) => sessionStorage.removeItem(`kept ${owner} ${key}`),
  clear: (unwanted = () => true) =>
    Object.keys(sessionStorage)
      .filter((key) => key.startsWith("kept ") && unwanted(key.split(" ")[1]))
      .forEach((key) => sessionStorage.removeItem(key)),
};

const isTicked = (field) => field.type === "radio" || field.type === "checkbox";
const isKept = (field) => (field.name || field.id) && !NOT_KEPT.includes(field.type);

export function keyOf(field) {
  const form = field.form?.dataset.draft ?? field.form?.getAttribute("action");
  return [location.pathname, form, field.name || field.id, isTicked(field) ? field.value : ""].join(" ");
}

function isEdited(field) {
  if (isTicked(field)) return field.checked !== field.defaultChecked;
  if (field.options) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((o) => o.defaultSelected));
  // A revision says which text the draft was made from.
  return field.name === "revision" || field.value !== field.defaultValue;
}

export function keep(form) {
  for (const field of [...form.elements].filter(isKept)) {
    if (isEdited(field)) kept.set(keyOf(field), isTicked(field) ? field.checked : field.value);
    else kept.remove(keyOf(field));
  }
}

export const discard = (form) => [...form.elements].forEach((field) => kept.remove(keyOf(field)));

export function restore(parent) {
  for (const field of $$("input, textarea, select", parent).filter(isKept)) {
    const draft = kept.get(keyOf(field));
    if (draft === null) continue;
    field[isTicked(field) ? "checked" : "value"] = draft;
    field.closest("details")?.setAttribute("open", "");
  }
}

if (owner !== "staff") kept.clear((other) => other !== owner && other !== "staff");
addEventListener("input", ({ target }) => target.form && keep(target.form));
restore(document);
