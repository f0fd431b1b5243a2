"""Reads an integrator's dialogues, each marked as succeeded or failed, and replays them on the robot."""

from dataclasses import dataclass
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.responders.intents import IntentResponder
from grandpal_dialog.intents.requests import Intents, Request
from grandpal_dialog.settings import resolve
from grandpal_dialog.tables import heading_key, read_table
from grandpal_dialog.turns.records import MAX_TURN, UserTurn, new_id

_COLUMNS = {
    "dialogue": ["dialog", "id", "diálogo", "conversa"],
    "text": ["turn", "sentence", "texto", "frase"],
    "outcome": ["result", "success", "resultado"],
    "wanted": ["pretendido"],
}
_SUCCEEDED = ("succeeded", "success", "yes", "true", "1", "sucesso", "sim", "verdadeiro")
_FAILED = ("failed", "failure", "no", "false", "0", "falhou", "nao", "falso")


@dataclass(frozen=True)
class MarkedDialogue:
    """The person's turns in one request, and how it went."""

    line: int
    turns: list[str]
    succeeded: bool
    wanted: str
    """The right slots, as in `who=neta`, if somebody noted them."""


@dataclass(frozen=True)
class Replay:
    """What the robot makes of a dialogue."""

    request: Request
    """As the dialogue leaves it."""
    turns: list[tuple[str, str]]
    """Each turn that bears on it, with the slot that the robot had just asked for."""
    questions: int
    """How often the robot had to ask."""


def read_marked(path: Path) -> list[MarkedDialogue]:
    """A row is a turn. One that names no dialogue goes on with the dialogue above."""
    groups: list[tuple[str, list[tuple[int, dict[str, str]]]]] = []
    for line, row in read_table(path, _COLUMNS, optional=["wanted"]):
        if not 0 < len(row["text"]) <= MAX_TURN:
            raise UserError(
                f"{path}, line {line}: give what the person said, in at most {MAX_TURN} characters."
            )
        if not groups or row["dialogue"] not in ("", groups[-1][0]):
            groups.append((row["dialogue"], []))
        groups[-1][1].append((line, row))
    if not groups:
        raise UserError(f"{path} has no dialogue under its headings.")
    return [_dialogue(path, rows) for _, rows in groups]


def replay(intents: Intents, dialogue: MarkedDialogue) -> Replay | None:
    """Follows the dialogue's first request, if it has one, through the robot's own responder."""
    responder = IntentResponder(intents, publish=lambda _: None)
    manager = DialogueManager([responder], resolve({}), lambda _: None)
    request: Request | None = None
    turns, questions, asked = [], 0, ""
    for text in dialogue.turns:
        turn = manager.propose(UserTurn(new_id(), text, final=True))
        manager.heard(turn)
        understood = responder.request_of(turn.reply)
        if request and understood and understood.schema != request.schema:
            break
        if understood or asked:
            turns.append((text, asked))
        request = understood or request
        asked = understood.missing.name if understood and understood.missing else ""
        questions += bool(asked)
    return Replay(request, turns, questions) if request else None


def _dialogue(path: Path, rows: list[tuple[int, dict[str, str]]]) -> MarkedDialogue:
    marks = set()
    for line, row in rows:
        if not row["outcome"]:
            continue
        if heading_key(row["outcome"]) not in (*_SUCCEEDED, *_FAILED):
            raise UserError(
                f"{path}, line {line}: {row['outcome']!r} is no outcome. Write succeeded or failed."
            )
        marks.add(heading_key(row["outcome"]) in _SUCCEEDED)
    first = rows[0][0]
    if len(marks) != 1:
        raise UserError(f"{path}, line {first}: give this dialogue one outcome, succeeded or failed.")
    wanted = "; ".join(row["wanted"] for _, row in rows if row["wanted"])
    return MarkedDialogue(first, [row["text"] for _, row in rows], marks.pop(), wanted)
