"""What a turn calls for, decided on its Portuguese so that it holds with every later stage down."""

from dataclasses import replace
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.bank.exchanges import read_exchanges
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
    """Alerts, commands and the phrase bank. A bad bank file is left out and named in `problems`."""

    def __init__(self, settings: Settings) -> None:
        embed = load_embedder()
        self.alerts, self._commands = Alerts(embed), Commands(embed)
        self.problems: list[str] = []
        sound = [path for path in settings.bank_paths if self._is_sound(path)]
        self._bank, self._answers = Bank(embed, sound), settings.bank  # Even unused, it reads the mood.
        self(Line("", "Hoje acordei cedo."))

    def __call__(self, line: Line, confidence: float = 1.0, before: str = "") -> Line:
        """`line` with its intent and mood, and with the bank's replies. `before` is `RecentWords.text`."""
        watch = Stopwatch()
        intent = self.alerts.detect(line.text, before) or self._commands.detect(line.text) or ""
        if not intent and confidence < UNSURE:
            intent = "unsure"
        line = replace(line, intent=intent)
        if not line.intent:
            match = self._bank.lookup(line.text)
            line = replace(line, mood=match.mood)
            if self._answers:
                line = replace(line, intent="bank" if match.close else "", replies=list(match.replies))
        return replace(line, timings=line.timings | watch.lap("understand"))

    def _is_sound(self, path: Path) -> bool:
        try:
            read_exchanges(path)
        except UserError as error:
            self.problems.append(str(error))
            return False
        return True
