import { $, Refusal, bubble, element, post } from "./common.js";
import { fill, watch } from "./robot.js";

let inControl = false;

/** Whether the robot took the command. */
async function command(name, body) {
  $("#status").textContent = "";
  try {
    await post(`/operator/robot/${name}`, body);
    return true;
  } catch (error) {
    $("#status").textContent = error instanceof Refusal ? error.message : "The console cannot be reached.";
    return false;
  }
}

function showControl(confirmed) {
  $("#control").textContent = confirmed ? "You are answering" : "The robot answers by itself";
  $("#control").className = confirmed ? "tag fair" : "aside";
  $("#takeover").textContent = inControl ? "Give back" : "Take over";
  $("#takeover").className = inControl ? "" : "primary";
}

const bubbles = ({ heard, draft, said, by_operator }) => [
  draft ? bubble("person draft", "Still speaking", `${heard} …`) : heard && bubble("person", "Person", heard),
  said.length > 0 && bubble("robot", by_operator ? "You, as the robot" : "Robot", said.join(" ")),
];

function suggestion({ text, from }, index) {
  const edit = () => Object.assign($("#text"), { value: text }).focus();
  return element(
    "div",
    { className: "row" },
    element(
      "button",
      { className: "say", onclick: () => command("say", { text }) },
      element("kbd", {}, `${index + 1}`),
      element("span", { lang: "pt-PT" }, text),
      element("span", { className: "tag" }, from),
    ),
    element("button", { className: "link", onclick: edit }, "Edit"),
  );
}

$("#takeover").onclick = () => {
  inControl = !inControl;
  showControl(false);
  if (inControl) $("#text").focus();
  else command("release");
};

$("#reply").onsubmit = async (event) => {
  event.preventDefault();
  const text = $("#text").value;
  $("#text").value = "";
  if (text.trim() && !(await command("say", { text }))) $("#text").value ||= text;
};

$("#stop").onclick = () => command("stop");
for (const button of document.querySelectorAll("[data-gesture]")) {
  button.onclick = () => command("gesture", { name: button.dataset.gesture });
}

document.onkeydown = (event) => {
  const digit = event.altKey && !event.ctrlKey && !event.repeat && /^Digit([1-9])$/.exec(event.code);
  const button = digit && document.querySelectorAll("#suggestions .say")[digit[1] - 1];
  if (!button) return;
  event.preventDefault();
  button.click();
};

let renewed = false;
showControl(false);
watch(
  (view) => {
    // The profile and the recording sign belong to whoever was with the robot when the page was made.
    if (`${view.participant ?? ""}` !== $("#log").dataset.participant) location.reload();
    showControl(inControl && renewed && view.state !== "absent");
    if (fill($("#log"), view.turns, bubbles)) $("#log").scrollTop = $("#log").scrollHeight;
    fill($("#suggestions"), view.suggestions, suggestion);
  },
  () => (renewed = inControl),
);
