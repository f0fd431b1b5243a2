"""What a turn calls for, decided on its Portuguese so that it holds with every later stage down."""

from dataclasses import replace
from pathlib import Path

from grandpal_dialog.bank.lookup import Bank
from grandpal_dialog.care.alerts import Alerts
from grandpal_dialog.care.commands import Commands
from grandpal_dialog.core.records import Line
from grandpal_dialog.engines.embedder import load_embedder
from grandpal_dialog.settings import Settings
from grandpal_dialog.stages.timing import Stopwatch

UNSURE = 0.4
"""Below this confidence the robot asks again."""


class Understanding:
    def __init__(self, settings: Settings) -> None:
        embed = load_embedder()
        self.alerts, self._commands = Alerts(embed), Commands(embed)
        extra = [Path(name.strip()).expanduser() for name in settings.bank_files.split(",") if name.strip()]
        self._bank, self._answers = Bank(embed, extra), settings.bank  # Even unused, it reads the mood.
        self(Line("", "Hoje acordei cedo."))

    def __call__(self, line: Line, confidence: float = 1.0) -> Line:
        """`line` with its intent and mood, and with the bank's replies."""
        watch = Stopwatch()
        intent = self.alerts.detect(line.text) or self._commands.detect(line.text) or ""
        line = replace(line, intent=intent or "unsure" * (confidence < UNSURE))
        if not line.intent:
            match = self._bank.lookup(line.text)
            line = replace(line, mood=match.mood)
            if self._answers:
                line = replace(line, intent="bank" * match.close, replies=list(match.replies))
        return replace(line, timings=line.timings | watch.lap("understand"))
