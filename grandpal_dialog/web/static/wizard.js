import { $, bubble, element, fill } from "./common.js";
import { act, explain, sendTyped } from "./requests.js";
import { page } from "./staff.js";

const underWay = new Set();
let inControl = false;

const tell = (text) => ($("#status").textContent = text);

/** Whether the robot took the command. One that is still under way is not given again. */
async function command(name, body) {
  const what = JSON.stringify([name, body]);
  if (underWay.has(what)) return true;
  underWay.add(what);
  tell("");
  try {
    await act(`/operator/robot/${name}`, body, tell);
    tell("");
    return true;
  } catch (error) {
    tell(explain(error));
    return false;
  } finally {
    underWay.delete(what);
  }
}

function whoAnswers({ control, state }) {
  if (state === "absent") return "Nobody is answering";
  if (control.you) return control.others ? "You and another page are answering" : "You are answering";
  return control.others ? "Another page is answering" : "The robot answers by itself";
}

function showControl(news) {
  const text = news ? whoAnswers(news) : "Not known who is answering";
  if ($("#control").textContent !== text) $("#control").textContent = text;
  $("#control").className = news?.control.you || news?.control.others ? "tag fair" : "aside";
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
  $("#takeover").textContent = inControl ? "Give back" : "Take over";
  $("#takeover").className = inControl ? "" : "primary";
  if (inControl) $("#text").focus();
};

$("#reply").onsubmit = (event) => {
  event.preventDefault();
  sendTyped($("#text"), (text) => command("say", { text }));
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

page.request = () => ({ takeover: inControl });
page.show = (news) => {
  showControl(news);
  if (!news) return;
  if (fill($("#log"), news.turns, bubbles)) $("#log").scrollTop = $("#log").scrollHeight;
  fill($("#suggestions"), news.suggestions, suggestion);
};
