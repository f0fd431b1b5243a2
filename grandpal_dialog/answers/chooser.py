"""Which of a question's choices an answer makes."""

from datetime import datetime

from grandpal_dialog.answers.listed import Listed
from grandpal_dialog.answers.quantities import chosen_number, chosen_time
from grandpal_dialog.answers.words import shortened
from grandpal_dialog.answers.yes_no import YesNo
from grandpal_dialog.care.classifier import Embed
from grandpal_dialog.turns.records import Choices


class Chooser:
    """Reads an answer to any kind of question with choices."""

    def __init__(self, embed: Embed) -> None:
        self.yes_no = YesNo(embed)
        self._listed = Listed(embed)

    def __call__(self, question: str, choices: Choices, text: str, now: datetime | None = None) -> str | None:
        """`yes`, `no`, `unsure`, a number in digits, `HH:MM` or a listed text. None if it is no answer."""
        text = shortened(text)
        if not isinstance(choices, str):
            return self._listed(question, choices, text)
        if choices == "number":
            number = chosen_number(question, text)
            return None if number is None else str(number)
        if choices == "time":
            time = chosen_time(question, text, now or datetime.now())
            return None if time is None else f"{time:%H:%M}"
        return self.yes_no(question, text)
