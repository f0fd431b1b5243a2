"""The robot's responders, in the order in which they are asked."""

from functools import lru_cache

from grandpal_dialog.activities.library import Library
from grandpal_dialog.answers.chooser import Chooser
from grandpal_dialog.bank.lookup import Bank
from grandpal_dialog.care.alerts import Alerts
from grandpal_dialog.care.commands import Commands
from grandpal_dialog.dialogue.responders import Responder
from grandpal_dialog.dialogue.responders.activities import ActivityResponder
from grandpal_dialog.dialogue.responders.care import (
    AlertResponder,
    CommandResponder,
    UnsureResponder,
)
from grandpal_dialog.dialogue.responders.chat import BankResponder, GeneratorResponder
from grandpal_dialog.dialogue.responders.home import HomeResponder, with_staff_examples
from grandpal_dialog.dialogue.responders.question import OpenQuestionResponder
from grandpal_dialog.home import Home
from grandpal_dialog.runtime.embedder import load_embedder
from grandpal_dialog.settings import Settings


class StandardResponders:
    """Any number of conversations may share them. A bad bank file is left out and named in `problems`."""

    def __init__(self, settings: Settings) -> None:
        embed = load_embedder()
        self.alerts = Alerts(embed)
        home = Home(embed, settings.bank_paths)
        self.problems = list(home.problems)
        # Several responders ask about the same turn.
        lookup = with_staff_examples(lru_cache(2)(Bank(embed).lookup), home)
        self.in_order: list[Responder] = [
            AlertResponder(self.alerts),
            CommandResponder(Commands(embed)),
            UnsureResponder(),
            OpenQuestionResponder(Chooser(embed)),
        ]
        if settings.bank:
            self.in_order += [
                ActivityResponder(Library(embed)),
                HomeResponder(home),
                BankResponder(lookup, close_only=True),
                GeneratorResponder(lookup),
                BankResponder(lookup),
            ]
        else:
            self.in_order.append(GeneratorResponder(lookup))
