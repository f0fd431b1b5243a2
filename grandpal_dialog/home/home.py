"""From a turn to what staff's files say about it."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

import numpy as np

from grandpal_dialog.bank.lookup import Embed, main_sentence, tidy_turn
from grandpal_dialog.bank.reading import Reader
from grandpal_dialog.home.files import Files
from grandpal_dialog.home.same_words import StaffAnswers
from grandpal_dialog.portuguese.sentences import punctuate, split_sentences


@dataclass(frozen=True)
class Answer:
    """Wordings of one answer, and what was understood, for the next question to go on from."""

    replies: tuple[str, ...]
    slots: dict[str, str] = field(default_factory=dict)


class Home:
    """Staff's files. Any number of conversations and threads may share it."""

    def __init__(self, embed: Embed, paths: Sequence[Path] = ()) -> None:
        self._embed, self._reader, self._files = embed, Reader(), Files(paths)
        self._lock = threading.Lock()
        self._staff = StaffAnswers([])
        self._remarks: list[tuple[np.ndarray, str]] = []
        self.problems: list[str] = []
        self.refresh()

    def refresh(self) -> None:
        with self._lock:
            if self._files.read_changed():
                rows = [row for content in self._files.contents.values() for row in content]
                self._staff = StaffAnswers(rows)
                self._remarks = [
                    (self._embed([self._reader.generalise(row.say[0])])[0], row.reply[0])
                    for row in rows
                    if not self._reader.read(punctuate(row.say[0])).asks
                ]
            self.problems = list(self._files.problems.values())

    def answer(self, text: str, now: datetime, before: Mapping[str, str]) -> Answer | None:
        text = tidy_turn(text)
        exchange = self._staff.find(text, text) or self._staff.find(self._sentence(text), text)
        return Answer(exchange.reply) if exchange else None

    def example(self, text: str) -> str:
        sentence = self._sentence(tidy_turn(text))
        if not self._remarks or self._reader.read(sentence).asks:
            return ""
        [vector] = self._embed([self._reader.generalise(sentence)])
        similarity, reply = max((float(other @ vector), reply) for other, reply in self._remarks)
        return reply if similarity >= 0.75 else ""

    def _sentence(self, text: str) -> str:
        return main_sentence([self._reader.trim(s) for s in split_sentences(text)] or [text], self._reader)
