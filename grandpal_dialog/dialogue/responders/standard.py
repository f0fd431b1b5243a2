"""The robot's responders, in the order in which they are asked."""

from functools import lru_cache, partial
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.activities.library import Library
from grandpal_dialog.answers.chooser import Chooser
from grandpal_dialog.attention.talk_kinds import TalkKinds
from grandpal_dialog.bank.listening import Listening
from grandpal_dialog.bank.lookup import Bank
from grandpal_dialog.care.alerts import Alerts
from grandpal_dialog.care.classifier import Classifier
from grandpal_dialog.care.commands import Commands
from grandpal_dialog.care.rules import CARE, read_examples
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.responders.activities import ActivityResponder
from grandpal_dialog.dialogue.responders.alerts import AlertResponder, WaitingResponder
from grandpal_dialog.dialogue.responders.care import (
    CommandResponder,
    UnsureResponder,
)
from grandpal_dialog.dialogue.responders.chat import BankResponder, GeneratorResponder
from grandpal_dialog.dialogue.responders.home import HomeResponder, with_staff_examples
from grandpal_dialog.dialogue.responders.intents import IntentResponder
from grandpal_dialog.dialogue.responders.memory import MemoryResponder
from grandpal_dialog.dialogue.responders.question import OpenQuestionResponder
from grandpal_dialog.dialogue.responders.reminders import CommandsBesideReminders, ReminderResponder
from grandpal_dialog.dialogue.responders.resume import ResumeResponder
from grandpal_dialog.dialogue.responders.subjects import SituationResponder, SubjectResponder
from grandpal_dialog.dialogue.stores import Stores
from grandpal_dialog.home import Home
from grandpal_dialog.home.files import CARERS_NOTES
from grandpal_dialog.intents.requests import Intents
from grandpal_dialog.intents.tracker_file import adapt_trackers
from grandpal_dialog.memory.labels import Labeller
from grandpal_dialog.memory.store import MemoryStore
from grandpal_dialog.people.database import database_path
from grandpal_dialog.reminders.requests import Requests
from grandpal_dialog.runtime.embedder import load_embedder
from grandpal_dialog.settings import Settings, paths_in


class StandardResponders:
    """The models and files, which any number of conversations may share.

    A bad file of staff's is left out and named in `problems`.
    """

    def __init__(self, settings: Settings) -> None:
        embed = load_embedder()
        self.alerts = Alerts(embed)
        self.talk_kinds = TalkKinds(embed)
        self._while_waiting = Classifier(embed, read_examples(CARE / "waiting"))
        self._commands = Commands(embed)
        self._chooser = Chooser(embed)
        self._reminder_requests = Requests(embed)
        self._intents: Intents | None = None
        self._intents_problems: list[str] = []
        if settings.intents_file:
            try:
                self._intents = Intents.load(Path(settings.intents_file).expanduser(), embed)
                if settings.tracker_file:
                    adapt_trackers(self._intents.trackers, Path(settings.tracker_file).expanduser())
            except UserError as error:
                self._intents_problems.append(str(error))
        self._has_bank = settings.bank
        self._labeller = Labeller(embed)
        self._activities = Library(embed, paths_in(settings.activity_files), self._chooser.yes_no)
        carers_notes = database_path(settings.database).with_name(CARERS_NOTES)
        self._home = Home(embed, [*settings.bank_paths, carers_notes])
        bank = Bank(embed, guess=lambda turn: self._listening.guess(turn))
        self._listening = Listening(embed, bank.reader)
        # Several responders ask about the same turn.
        self._lookup = with_staff_examples(lru_cache(2)(bank.lookup), self._home)

    @property
    def problems(self) -> list[str]:
        return [*self._home.problems, *self._activities.problems, *self._intents_problems]

    def in_order(self, stores: Stores) -> list[Responder]:
        """New responders, for one dialogue manager."""
        reminders = ReminderResponder(self._reminder_requests, stores.reminders)
        first: list[Responder] = [
            WaitingResponder(self._while_waiting, self.alerts, stores.keeper),
            AlertResponder(self.alerts, self._chooser.yes_no, stores.keeper, self._commands),
            ResumeResponder(),
            CommandsBesideReminders(CommandResponder(self._commands), reminders),
            UnsureResponder(),
            OpenQuestionResponder(self._chooser),
            reminders,
        ]
        if self._intents:
            first.append(IntentResponder(self._intents, partial(stores.publish, "intent")))
        memory = partial(MemoryResponder, self._labeller, self._chooser.yes_no, MemoryStore(stores.database))
        if not self._has_bank:
            return [*first, memory(), GeneratorResponder(self._lookup)]
        close_matches = BankResponder(self._lookup, close_only=True)
        return [
            *first,
            ActivityResponder(self._activities, stores.database),
            HomeResponder(self._home),
            memory(close_matches, SituationResponder(self._listening)),
            SubjectResponder(self._listening, self._lookup),
            close_matches,
            GeneratorResponder(self._lookup),
            SubjectResponder(self._listening, self._lookup, after_the_generator=True),
            BankResponder(self._lookup),
        ]
