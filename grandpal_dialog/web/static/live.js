import { $, element, fill } from "./common.js";
import { page } from "./staff.js";

const STAGES = ["stt", "understand", "turn_end", "pt_en", "dialog", "en_pt", "tts"];

const english = (text) => text && element("p", { className: "english", lang: "en" }, text);
const tag = (text, tone = "") => text && element("span", { className: `tag ${tone}` }, text);

function stages(timings) {
  const longest = Math.max(500, ...Object.values(timings));
  return [...new Set([...STAGES, ...Object.keys(timings)])]
    .filter((name) => name in timings)
    .map((name) =>
      element(
        "label",
        { className: "stage row" },
        name,
        element("progress", { max: longest, value: timings[name] }),
        element("span", { className: "number" }, timings[name].toFixed(0)),
      ),
    );
}

function row(turn) {
  const heard = turn.draft ? `${turn.heard} …` : turn.heard;
  return element(
    "tr",
    {},
    element(
      "td",
      {},
      element("p", { lang: "pt-PT", className: turn.draft ? "draft" : "" }, heard),
      english(turn.english),
    ),
    element(
      "td",
      {},
      element("p", { lang: "pt-PT" }, turn.said.join(" ")),
      english(turn.said_english.join(" ")),
      turn.said.length > 0 && tag(turn.by_operator ? "wizard" : turn.intent || (turn.heard ? "" : "request")),
      turn.outcome !== "done" && tag(turn.outcome, "fair"),
    ),
    element("td", {}, ...stages(turn.timings)),
  );
}

page.show = (news) => news && fill($("#turns"), news.turns.reverse(), row);
