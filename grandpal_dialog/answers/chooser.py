"""Which of a question's choices an answer makes."""

from grandpal_dialog.answers.yes_no import YesNo
from grandpal_dialog.care.classifier import Embed
from grandpal_dialog.portuguese.numbers import read_number
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.portuguese.times import read_time
from grandpal_dialog.turns.records import Choices


class Chooser:
    """Reads an answer to any kind of question with choices."""

    def __init__(self, embed: Embed) -> None:
        self.yes_no = YesNo(embed)

    def __call__(self, question: str, choices: Choices, text: str) -> str | None:
        """`yes`, `no`, `unsure`, a number in digits, `HH:MM` or a listed text. None if it is no answer."""
        if choices == "yes_no":
            return self.yes_no(question, text)
        if choices == "number":
            return None if (number := read_number(text)) is None else str(number)
        if choices == "time":
            return f"{clock.likely:%H:%M}" if (clock := read_time(text, bare=True)) else None
        named = [choice for choice in choices if f" {plain(choice)} " in f" {plain(text)} "]
        return named[0] if len(named) == 1 else None
