"""What was really said: confirmed prompts, and the sentences that were played."""

from dataclasses import dataclass, field
from itertools import groupby

from grandpal_dialog.core.records import Line

KEPT_TURNS = 50


@dataclass
class _Exchange:
    prompt: str = ""
    sentences: list[str] = field(default_factory=list)


class History:
    """Filed by turn, because a reply's report and the next prompt travel on different topics."""

    def __init__(self) -> None:
        self._exchanges: dict[str, _Exchange] = {}
        self._forgotten: set[str] = set()

    def heard(self, line: Line) -> None:
        if line.intent == "reset":
            self._forgotten, self._exchanges = set(self._exchanges), {}
        elif line.final and line.text:
            self._exchange(line.turn).prompt = line.text

    def spoken(self, turn: str, text: str) -> None:
        if turn not in self._forgotten and text:
            self._exchange(turn).sentences.append(text)

    def turns(self, line: Line) -> list[str]:
        """The dialogue that ends in `line`. One speaker's adjacent turns are joined, so that speakers alternate."""
        said = [
            (speaker, text)
            for turn, exchange in self._exchanges.items()
            if turn != line.turn
            for speaker, text in (("person", exchange.prompt), ("robot", " ".join(exchange.sentences)))
            if text
        ]
        runs = groupby([*said, ("person", line.text)], key=lambda part: part[0])
        return [" ".join(text for _, text in run) for _, run in runs]

    def _exchange(self, turn: str) -> _Exchange:
        exchange = self._exchanges.setdefault(turn, _Exchange())
        if len(self._exchanges) > KEPT_TURNS:
            del self._exchanges[next(iter(self._exchanges))]
        return exchange
