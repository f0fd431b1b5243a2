"""How well the robot remembers: recall after a restart, speed, and what it finds worth remembering."""

import json
import random
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from grandpal_dialog.answers.yes_no import YesNo
from grandpal_dialog.care.classifier import Embed
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.responders.memory import MemoryResponder
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.memory.labels import Labeller
from grandpal_dialog.memory.replies import MOURNED, RECALL, SUMMARY
from grandpal_dialog.memory.store import Memory, MemoryStore
from grandpal_dialog.memory.subjects import Context
from grandpal_dialog.memory.telling import Teller
from grandpal_dialog.people.database import Database
from grandpal_dialog.people.participants import People
from grandpal_dialog.people.person import Person
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.research.evaluation.bootstrap import percent
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.records import Intent, Reply, ReplySentence, SpokenSentence, UserTurn, new_id

TOLD_ON = datetime(2027, 1, 6, 10, 30)


class _Nod(Responder):
    """Stands for the responders that come after memory."""

    def propose(self, state: DialogueState, turn: UserTurn) -> Reply:
        return Reply(Intent.CHAT, "nod", ("Pois.",))


class Visit:
    """One conversation with a robot that has just started, and has no ability but its memory."""

    def __init__(self, responder: MemoryResponder, person: Person, now: datetime) -> None:
        self.manager = DialogueManager([responder, _Nod()], Settings(), lambda request: None)
        self.manager.update(person=person, clock=lambda: now)
        self.manager.begin()

    def say(self, text: str, asked: str = "") -> Reply:
        """`asked` is what the robot says first."""
        if asked:
            self.manager.commit(SpokenSentence(ReplySentence(new_id(), 0, asked)))
        turn = self.manager.propose(UserTurn(new_id(), text, final=True))
        self.manager.heard(turn)
        for index, sentence in enumerate(turn.reply.sentences):
            self.manager.commit(SpokenSentence(ReplySentence(turn.id, index, sentence)))
        return turn.reply


def enrol(database: Database) -> Person:
    """A new person who consents to being remembered."""
    number = People(database).add("")
    database.write("UPDATE participants SET remember = datetime('now') WHERE id = ?", number)
    return Person(number, remember=True)


def recall_outcomes(
    embed: Embed, people: Sequence[dict[str, Any]]
) -> Iterator[tuple[str, dict[str, Any], str]]:
    """(outcome, question, reply) for each question, asked a day later in a conversation of its own."""
    labeller, yes_no = Labeller(embed), YesNo(embed)
    with TemporaryDirectory() as folder:
        path = Path(folder) / "people.sqlite"
        database = Database(path)
        enrolled = [enrol(database) for _ in people]
        for person, story in zip(enrolled, people, strict=True):
            visit = Visit(MemoryResponder(labeller, yes_no, MemoryStore(database)), person, TOLD_ON)
            for turn in story["told"]:
                visit.say(turn) if isinstance(turn, str) else visit.say(turn["said"], turn["asked"])
        database.close()

        database = Database(path)
        store = MemoryStore(database)
        responder = MemoryResponder(labeller, yes_no, store)
        for person, story in zip(enrolled, people, strict=True):
            own = {memory.key for memory in store.of(person.number or 0)}
            for question in story["questions"]:
                visit = Visit(responder, person, TOLD_ON + timedelta(1))
                reply = visit.manager.propose(UserTurn("", question["ask"])).reply
                foreign = set(reply.slots.get("keys", "").split()) - own
                yield "foreign" if foreign else _outcome(question, reply), question, " ".join(reply.sentences)
        database.close()


def _outcome(question: dict[str, Any], reply: Reply) -> str:
    def holds(words: Iterable[Any]) -> bool:
        return any(f" {plain(str(word))}" in f" {plain(' '.join(reply.sentences))}" for word in words)

    if reply.name not in (RECALL, SUMMARY, MOURNED):
        return "missed" if question["expect"] else "declined"
    if not question["expect"]:
        return "invented"
    return "right" if holds(question["expect"]) and not holds(question.get("not", ())) else "wrong"


def recall_figures(embed: Embed, people: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """Each person has `told` turns and `questions`, as in test/memory/held_out.yaml.

    Of the questions about something told, `recall` is the percentage answered rightly, and `wrong` counts
    those answered with another of the person's memories. `invented` counts the statements made in reply to
    the other questions, and `foreign` the replies that drew on another person's memories.
    """
    outcomes = [
        (outcome, bool(question["expect"])) for outcome, question, _ in recall_outcomes(embed, people)
    ]
    told = [outcome for outcome, was_told in outcomes if was_told]
    names = ("right", "wrong", "missed", "invented", "foreign")
    counts = {name: sum(outcome == name for outcome, _ in outcomes) for name in names}
    recall = percent([outcome == "right" for outcome in told], 1)
    return {"recall": recall, **counts, "told": len(told), "never_told": len(outcomes) - len(told)}


def speed_figures(
    embed: Embed, people: Sequence[dict[str, Any]], path: Path, persons: int = 200, each: int = 5_000
) -> dict[str, float]:
    """Milliseconds of CPU time, on a new database at `path` filled with copies of what `people` told."""
    labeller, database = Labeller(embed), Database(path)
    store, teller = MemoryStore(database), Teller(labeller)
    turns = [turn for story in people for turn in story["told"] if isinstance(turn, str)]
    read = [
        c.fact.stored()
        for turn in turns
        for c in teller.read(Memory(turn, TOLD_ON), Context(), frozenset())
        if c.worth_keeping
    ]
    enrolled = [enrol(database) for _ in range(persons)]
    store.change(1, added=[replace(read[n % len(read)], key=new_id()) for n in range(each)])
    database.write(
        "INSERT INTO memories (participant, key, content) SELECT p.id, m.key, m.content "
        "FROM memories m CROSS JOIN participants p WHERE m.participant = 1 AND p.id > 1"
    )
    responder = MemoryResponder(labeller, YesNo(embed), store)
    visit = Visit(responder, enrolled[0], TOLD_ON)
    states = [replace(visit.manager.state, person=person) for person in enrolled[:: max(1, persons // 10)]]
    switches = [_timed(responder.begin, state) for state in states]
    asked = [UserTurn("", question["ask"]) for story in people for question in story["questions"]]
    lookups = [_timed(responder.propose, states[-1], turn) for turn in asked]
    database.close()
    return {
        "switch": median(switches),
        "slowest_switch": max(switches),
        "lookup": median(lookups),
        "slowest_lookup": max(lookups),
    }


def _timed(function: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    function(*arguments)
    return round(1000 * (time.process_time() - start), 1)


def sample_multi_session_chat(path: Path, size: int = 200) -> list[tuple[str, bool]]:
    """Turns of a file in `msc_personasummary`, each with whether its annotator wrote down a fact from it."""
    dialogues = (json.loads(line)["dialog"] for line in path.read_text("utf-8").splitlines())
    turns = [(turn["text"], bool(turn.get("persona_text"))) for dialogue in dialogues for turn in dialogue]
    return random.Random(0).sample(turns, size)


def extraction_figures(embed: Embed, labelled: Sequence[tuple[str, bool]]) -> dict[str, Any]:
    """How well "worth remembering" agrees with the labels of some Portuguese turns, each read by itself."""
    teller = Teller(Labeller(embed))
    pairs = [
        (
            any(
                clause.worth_keeping for clause in teller.read(Memory(text, TOLD_ON), Context(), frozenset())
            ),
            label,
        )
        for text, label in labelled
    ]
    return {
        "precision": percent([label for kept, label in pairs if kept], 1),
        "recall": percent([kept for kept, label in pairs if label], 1),
        "agreement": percent([kept == label for kept, label in pairs], 1),
        "turns": len(pairs),
        "labelled_as_facts": sum(label for _, label in pairs),
    }
