import { $, element, post } from "./common.js";

const TONES = { listening: "good", speaking: "good", thinking: "fair", loading: "fair", error: "bad" };
const ALERTS = { help: "Call for help", fall: "Fall", medical: "Medical emergency", self_harm: "Self-harm" };
const drawn = new WeakMap();

/** Redraws only on a change, so that focus, selection and a click under way survive. */
export function fill(parent, items, draw) {
  const key = JSON.stringify(items);
  if (drawn.get(parent) === key) return false;
  drawn.set(parent, key);
  parent.replaceChildren(...items.flatMap(draw).filter(Boolean));
  return true;
}

function alertLine({ kind, text, time, name, where }) {
  const about = [new Date(time * 1000).toLocaleTimeString("en-GB"), name, where === "chat" && "in the web chat"];
  return element(
    "div",
    { className: "notice bad row spread" },
    element("span", {}, element("strong", {}, ALERTS[kind] ?? kind), ` “${text}” · `, about.filter(Boolean).join(", ")),
    element("button", { className: "bad", onclick: () => post("/operator/robot/dismiss", { time }) }, "Dismiss"),
  );
}

function showState(state, label = state) {
  $("#state").className = `tag ${TONES[state] ?? ""}`;
  if ($("#state").textContent !== label) $("#state").textContent = label;
  $("#absent").hidden = state !== "absent";
}

/** Calls `show` with each view of the robot, for as long as the page lives. */
export async function watch(show, takeover = () => false) {
  for (let version = -1; ; ) {
    try {
      const view = await post("/operator/robot/watch", { version, takeover: takeover() });
      version = view.version;
      showState(view.state, view.state === "absent" ? "no robot" : view.state);
      fill($("#alerts"), view.alerts, alertLine);
      show(view);
    } catch {
      showState("error", "console unreachable");
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}
