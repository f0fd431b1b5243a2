"""What was really said, in Portuguese: the person's finished turns, and the sentences that began to sound."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, takewhile

from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.turns.records import Intent, Message, Reply, Speaker, SpokenSentence, UserTurn

KEPT_EXCHANGES = 50
MAX_CONTEXT = 8_000
"""Characters of earlier messages that a generator is sent."""
_KEPT_OVERHEARD = 400  # characters


@dataclass(frozen=True)
class Exchange:
    """A turn and the reply to it or, with nothing heard, something that a behaviour had the robot say."""

    id: str
    heard: str = ""
    reply: Reply = field(default_factory=Reply)
    spoken: tuple[Message, ...] = ()
    meant: tuple[str, ...] = ()
    """The robot's sentences, with those that an interruption left unsaid."""
    reaction: str = ""

    @property
    def intent(self) -> Intent:
        return self.reply.intent


@dataclass(frozen=True)
class History:
    """Filed by turn, because the report of a reply may arrive after the person's next turn."""

    exchanges: tuple[Exchange, ...] = ()
    overheard: str = ""
    """The last talk that was not for the robot, if no turn has followed. Only the alerts read it."""

    def with_turn(self, turn: UserTurn) -> "History":
        exchange = replace(self._exchange(turn.id), heard=turn.text, reply=turn.reply)
        return self.without(turn.continues)._with(exchange).without_overheard()

    def with_overheard(self, text: str) -> "History":
        return replace(self, overheard=f"{self.overheard} {text}"[-_KEPT_OVERHEARD:].strip())

    def without_overheard(self) -> "History":
        return replace(self, overheard="")

    def with_spoken(self, spoken: SpokenSentence) -> "History":
        sentence = spoken.sentence
        exchange = self._exchange(sentence.turn)
        if sentence.is_reaction:
            return self._with(replace(exchange, reaction=sentence.text))
        meant = exchange.meant
        if sentence.index >= len(meant):
            meant = (*meant, sentence.text, *spoken.rest)
        message = Message(Speaker.ROBOT, sentence.text, sentence.english)
        return self._with(replace(exchange, spoken=(*exchange.spoken, message), meant=meant))

    def without(self, turn: str) -> "History":
        """A turn that was ended too soon, and its reply, give way to the turn that continues it."""
        return replace(self, exchanges=tuple(e for e in self.exchanges if not turn or e.id != turn))

    def without_robot(self) -> "History":
        kept = (replace(exchange, spoken=(), meant=()) for exchange in self.exchanges if exchange.heard)
        return History(tuple(kept))

    @property
    def speeches(self) -> list[tuple[str, ...]]:
        """What the robot has set out to say, oldest first, without its repetitions and other repairs."""
        return [e.meant for e in self.exchanges if e.meant and e.intent is not Intent.REPAIR]

    def least_recent(self, replies: Iterable[str]) -> tuple[str, ...]:
        """The sentences of the first reply not yet said or, if all have been, of the one said longest ago."""
        last_said = {sentence: place for place, speech in enumerate(self.speeches) for sentence in speech}
        split = (tuple(split_sentences(reply)) for reply in replies)
        return min(split, key=lambda reply: min(last_said.get(sentence, -1) for sentence in reply))

    @property
    def last_speech(self) -> tuple[str, ...]:
        return next(reversed(self.speeches), ())

    @property
    def last_reply(self) -> Reply:
        """The reply that the person's next turn follows on from. A repetition does not replace it."""
        latest = (e for e in reversed(self.exchanges) if e.intent is not Intent.REPAIR)
        return next(latest, Exchange("")).reply

    @property
    def robot_asked(self) -> bool:
        """Whether the last sentence that the robot began was a question."""
        spoken = [exchange.spoken for exchange in self.exchanges if exchange.spoken]
        return bool(spoken) and spoken[-1][-1].text.endswith("?")

    @property
    def heard_since_alert(self) -> str:
        """The person's last few turns, back to the last alert or question about one."""
        if self.overheard:
            return self.overheard
        settled = (Intent.ALERT, Intent.CARE)
        latest_first = takewhile(lambda e: e.intent not in settled, reversed(self.exchanges[-6:]))
        return " ".join(reversed([exchange.heard for exchange in latest_first if exchange.heard]))

    def messages(self, utterances: int) -> tuple[Message, ...]:
        """The last so many utterances. All that one speaker says in a row counts as one."""
        runs = [list(run) for _, run in groupby(self._all_messages(), lambda message: message.speaker)]
        latest = [message for run in runs[max(0, len(runs) - utterances) :] for message in run]
        size = sum(len(message.text) for message in latest)
        while size > MAX_CONTEXT:
            size -= len(latest.pop(0).text)
        return tuple(latest[-200:])  # However short they are, the record must not outgrow its limit.

    def _all_messages(self) -> Iterator[Message]:
        for exchange in self.exchanges:
            if exchange.heard:
                yield Message(Speaker.PERSON, exchange.heard)
            yield from exchange.spoken

    def _exchange(self, turn: str) -> Exchange:
        return next((exchange for exchange in self.exchanges if exchange.id == turn), Exchange(turn))

    def _with(self, changed: Exchange) -> "History":
        by_id = {exchange.id: exchange for exchange in self.exchanges} | {changed.id: changed}
        return replace(self, exchanges=tuple(by_id.values())[-KEPT_EXCHANGES:])
