"""What the robot says at each step of an activity."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cache

from grandpal_dialog.activities import FOLDER
from grandpal_dialog.activities.items import Item
from grandpal_dialog.activities.words import word_set
from grandpal_dialog.portuguese.sentences import punctuate, split_sentences
from grandpal_dialog.portuguese.spoken import spoken_form
from grandpal_dialog.portuguese.text import capitalise, plain
from grandpal_dialog.tables import read_yaml

SENTENCES_AT_A_TIME = 3


class Stage(Enum):
    """What the robot is waiting for."""

    CHOICE = "choice"
    """Which kind the person would like."""
    GUESS = "guess"
    SECOND_GUESS = "second_guess"
    THINKING = "thinking"
    """The same as at the step before."""
    GO_ON = "go_on"
    """Whether to tell more of a story."""
    MEMORY = "memory"
    """The answer to a question about their life, which is for the ordinary conversation."""
    ANOTHER = "another"
    """Whether they would like another of the kind."""
    NOTHING = "nothing"


@dataclass(frozen=True)
class Step:
    """Something that the robot says, and where that leaves the activity."""

    stage: Stage
    sentences: tuple[str, ...] = ()
    kind: str = ""
    item: Item | None = None
    told: int = 0
    """How many sentences of a story have been told."""


@cache
def _replies() -> dict[str, list[str]]:
    return read_yaml(FOLDER / "replies.yaml")


class Script:
    """Makes the steps. `wording` is any number, and picks among the wordings of each reply."""

    def __init__(self, wording: int) -> None:
        self._wording = wording

    def say(self, name: str, value: str = "") -> tuple[str, ...]:
        wordings = _replies()[name]
        return tuple(split_sentences(wordings[self._wording % len(wordings)].format(value)))

    def start(self, item: Item) -> Step:
        opening = self.say(f"start_{item.kind}")
        if item.kind == "story":
            return self.tell(item, 0, opening)
        if item.kind == "reminiscence":
            return Step(Stage.MEMORY, (*opening, *_sentences(item.text)), item.kind, item)
        return Step(Stage.GUESS, (*opening, *self._question(item)), item.kind, item)

    def tell(self, story: Item, told: int, opening: tuple[str, ...] = ()) -> Step:
        """The next part. A last sentence is never left to be a part by itself."""
        rest = _sentences(story.text)[told:]
        if len(rest) <= SENTENCES_AT_A_TIME + 1:
            return self.offer(story, (*opening, *rest))
        sentences = (*opening, *rest[:SENTENCES_AT_A_TIME], *self.say("go_on"))
        return Step(Stage.GO_ON, sentences, story.kind, story, told + SENTENCES_AT_A_TIME)

    def hint(self, item: Item, opening: tuple[str, ...] = ()) -> Step:
        """The question is put again, so that nobody has to hold it in mind."""
        words = item.answers[0].split()
        if item.kind == "proverb" and not item.hint and len(words) > 1:
            longer = " ".join([_opening(item), *words[: len(words) // 2]]).rstrip(",")
            helped = self._question(replace(item, text=longer))
        else:
            helped = (*(_sentences(item.hint) or self._first_letter(item)), *self._question(item))
        return Step(Stage.SECOND_GUESS, (*opening, *self.say("hint"), *helped), item.kind, item)

    def solve(self, item: Item, reaction: str) -> Step:
        return self.offer(item, (*self.say(reaction), *self.solution(item)))

    def offer(self, item: Item, opening: tuple[str, ...]) -> Step:
        return Step(Stage.ANOTHER, (*opening, *self.say(f"another_{item.kind}")), item.kind, item)

    def solution(self, item: Item) -> tuple[str, ...]:
        answer = item.answers[0].rstrip(".!")
        return (f"{_opening(item)} {answer}.",) if item.kind == "proverb" else self.say("solution", answer)

    def _question(self, item: Item) -> tuple[str, ...]:
        text = (f"{_opening(item)}…",) if item.kind == "proverb" else _sentences(item.text)
        return text if text[-1].endswith("?") else (*text, *self.say(f"ask_{item.kind}"))

    def _first_letter(self, item: Item) -> tuple[str, ...]:
        said = plain(spoken_form(item.answers[0])).split()
        word = next((word for word in said if word not in word_set("light")), said[0])
        return self.say("first_letter", word[0].upper())


def _opening(proverb: Item) -> str:
    return capitalise(proverb.text.rstrip(".… "))


def _sentences(text: str) -> tuple[str, ...]:
    return tuple(split_sentences(punctuate(text)))
