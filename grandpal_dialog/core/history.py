"""What was really said: confirmed prompts, and the sentences that were played."""

from collections import deque
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from grandpal_dialog.core.records import RESETS, Line

KEPT_TURNS = 50


@dataclass
class _Exchange:
    prompt: str = ""
    sentences: tuple[str, ...] = ()


class History:
    """Filed by turn, because a reply's report and the next prompt travel on different topics."""

    def __init__(self) -> None:
        self._exchanges: dict[str, _Exchange] = {}
        self._resets: deque[str] = deque(maxlen=KEPT_TURNS)

    def heard(self, line: Line) -> None:
        if line.intent in RESETS:
            self._reset(line.turn, prompt="")
        elif line.final and line.text:
            self._exchange(line.turn).prompt = line.text

    def spoken(self, line: Line) -> None:
        if line.intent in RESETS:
            self._reset(line.turn, sentences=())
        elif line.text:
            self._exchange(line.turn).sentences += (line.text,)

    def turns(self, line: Line) -> list[str]:
        """The dialogue that ends in `line`. Adjacent turns of one speaker are joined, so they alternate."""
        said = [
            (speaker, text)
            for turn, exchange in self._exchanges.items()
            if turn != line.turn
            for speaker, text in (("person", exchange.prompt), ("robot", " ".join(exchange.sentences)))
            if text
        ]
        runs = groupby([*said, ("person", line.text)], key=lambda part: part[0])
        return [" ".join(text for _, text in run) for _, run in runs]

    def _reset(self, turn: str, **emptied: Any) -> None:
        """A reset comes on both topics. The first clears all, the second its own topic's stragglers."""
        kept = self._exchanges if turn in self._resets else {}
        self._exchanges = {name: replace(exchange, **emptied) for name, exchange in kept.items()}
        self._resets.append(turn)

    def _exchange(self, turn: str) -> _Exchange:
        exchange = self._exchanges.setdefault(turn, _Exchange())
        if len(self._exchanges) > KEPT_TURNS:
            del self._exchanges[next(iter(self._exchanges))]
        return exchange
