"""The robot's stages in one thread, for text: what `grandpal chat` and the web console talk to."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.care.cries import kind_of
from grandpal_dialog.care.phrases import Phrases
from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.reply_writer import load_reply_writer
from grandpal_dialog.dialogue.responders.standard import StandardResponders
from grandpal_dialog.dialogue.stores import Stores
from grandpal_dialog.people.database import Database, database_path
from grandpal_dialog.people.person import known_person
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.reminders.announcer import Announcer
from grandpal_dialog.settings import Settings
from grandpal_dialog.translation.stage import load_translation
from grandpal_dialog.turns.records import (
    MAX_TURN,
    Action,
    ReplyEnd,
    ReplyPart,
    ReplyRequest,
    ReplySentence,
    Timings,
    UserTurn,
    new_id,
)
from grandpal_dialog.turns.requests import Request
from grandpal_dialog.turns.scheduler import SpeechScheduler


class Pipeline:
    """The loaded models, which any number of conversations may share on the thread that loaded them."""

    def __init__(self, settings: Settings, wait: bool = False) -> None:
        """With `wait`, a model that would be downloaded in the background is got first."""
        self.settings = settings
        translated = settings.system == "system1"
        self.pt_en = load_translation(settings, "en") if translated else None
        self.writer = load_reply_writer(settings, wait)
        self.en_pt = load_translation(settings, "pt") if translated else None
        self.responders = StandardResponders(settings)
        if self.responders.problems:
            raise UserError(" ".join(self.responders.problems))
        self.phrases = Phrases(settings.phrases_path)


@dataclass
class TextExchange:
    """A typed turn and what the robot said to it."""

    turn: UserTurn
    english: str = ""
    """The turn as the generator read it, in System 1."""
    sentences: list[ReplySentence] = field(default_factory=list)
    timings: Timings = field(default_factory=dict)

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    @property
    def alert(self) -> str | None:
        """Its kind."""
        return kind_of(self.turn.alert) if self.turn.alert else None


class Conversation:
    """One person's talk. `adjust` gets a voice setting's name, and the factor that they asked for.

    `publish` gets the topic and the value of each alert and intent. The database is opened only if the
    settings name a `person`.
    """

    def __init__(
        self,
        pipeline: Pipeline,
        adjust: Callable[[str, float], None] = lambda *_: None,
        publish: Callable[[str, Any], None] = lambda *_: None,
    ) -> None:
        self._pipeline, self._adjust = pipeline, adjust
        self._requests: list[ReplyRequest] = []
        settings = pipeline.settings
        stores = Stores(Database(database_path(settings.database)) if settings.person else None, publish)
        self._keeper, self._announcer = stores.keeper, Announcer(stores.reminders)
        responders = pipeline.responders.in_order(stores)
        self.manager = DialogueManager(responders, settings, self._requests.append, pipeline.phrases)
        self.manager.attention.kinds = pipeline.responders.talk_kinds
        if settings.person:
            self.manager.meet(known_person(stores.database, settings.person))
        self.manager.begin()
        self._scheduler = SpeechScheduler(self._record)

    def reply(self, text: str) -> TextExchange:
        """The robot's reply to a turn. It is empty if the turn asks for silence, or is not for it.

        A turn with no words is the person's silence, which gets a reply only after "Precisa de ajuda?".
        """
        if len(text) > MAX_TURN and not self._pipeline.responders.alerts.detect(text):
            raise UserError(f"A turn may have at most {MAX_TURN} characters.")
        turn = UserTurn(new_id(), " ".join(text.split()), final=True, typed=True)
        if not any(map(str.isalnum, text)):
            if not (check := self._keeper.check):
                return TextExchange(turn)
            turn = self.manager.propose_alert(turn, check.detail)
        else:
            self.manager.update(**self._pipeline.writer.traits)  # The model may have arrived meanwhile.
            self.manager.refresh()
            turn = self.manager.propose(turn)
        self._exchange = TextExchange(turn)
        for name, factor in turn.reply.adjustments.items():
            self._adjust(name, factor)
        if turn.alert:
            self._keeper.raise_alert(turn.alert, turn.text, self.manager.state.person)
        self._requests.clear()
        self.manager.heard(turn)
        self._scheduler.heard(turn)
        for request in self._requests:
            if request.action is Action.GENERATE:
                self._generate(request)
        self._remind()
        while self._scheduler.current:
            self._scheduler.started()
            self._scheduler.finished()
        return self._exchange

    def _remind(self) -> None:
        """Nothing can be said between typed turns, so a reminder that is due follows the reply."""
        now = self.manager.state.clock()
        for due in self._announcer.tick(now, self.manager.state.person.number)[0]:
            self._scheduler.request(Request(due.id, due.text), split_sentences(due.text))
            self.manager.attention.invite()
            self._announcer.finished(due.id, "done", now)

    def _generate(self, request: ReplyRequest) -> None:
        for generated in self._parts(request):
            self._scheduler.generated(part := self.manager.output(generated))
            if isinstance(part, ReplyEnd):
                return

    def _parts(self, request: ReplyRequest) -> Iterator[ReplyPart]:
        pt_en, writer, en_pt = self._pipeline.pt_en, self._pipeline.writer, self._pipeline.en_pt
        if not (pt_en and en_pt):
            yield from writer.write(request)
        elif isinstance(prompt := pt_en.translate_request(request), ReplyEnd):
            yield prompt
        else:
            self._exchange.english = prompt.messages[-1].text
            yield from map(en_pt.translate_part, writer.write(prompt))

    def _record(self, topic: str, value: Any) -> None:
        if topic == "dialog/spoken":
            self._exchange.sentences.append(value.sentence)
            self.manager.commit(value)
        elif topic == "dialog/events" and value["id"] == self._exchange.turn.id:
            self._exchange.timings = value["timings"]
