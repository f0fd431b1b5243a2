"""What a turn calls for, decided on its Portuguese so that it holds with every later stage down."""

from dataclasses import replace
from pathlib import Path

from grandpal_dialog.bank.lookup import Bank
from grandpal_dialog.bank.reading import Reader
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
        self._bank = Bank(embed, extra) if settings.bank else None
        self._reader = Reader()
        self(Line("", "Hoje acordei cedo."))

    def __call__(self, line: Line, confidence: float = 1.0) -> Line:
        """`line` with its intent and mood, and with the bank's replies."""
        watch = Stopwatch()
        intent = self.alerts.detect(line.text) or self._commands.detect(line.text) or ""
        replies: list[str] = []
        if not intent and confidence < UNSURE:
            intent = "unsure"
        elif not intent and self._bank:
            match = self._bank.lookup(line.text)
            intent, replies = "bank" * match.close, list(match.replies)
        reading = self._reader.read(line.text)
        mood = "bad" if reading.mourns or reading.grave else reading.mood
        timings = line.timings | watch.lap("understand")
        return replace(line, intent=intent, mood=mood, replies=replies, timings=timings)
