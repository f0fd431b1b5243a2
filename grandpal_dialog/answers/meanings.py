"""What the label of a phrase means after a given question, from config/answers/meanings.yaml."""

from grandpal_dialog.answers import FOLDER
from grandpal_dialog.answers.question import Question
from grandpal_dialog.answers.words import keys
from grandpal_dialog.tables import read_yaml

YES, NO, UNSURE = "yes", "no", "unsure"


class Meanings:
    """ "Já vou" is yes after "Vem almoçar?" and no after "Já tomou?"."""

    def __init__(self) -> None:
        meanings = read_yaml(FOLDER / "meanings.yaml")
        self._by_kind: dict[str, dict[str, str]] = meanings["by_kind"]
        self._only_in_offers = set(keys(meanings["only_in_offers"]))
        self._by_word = {
            label: {meaning: set(keys(listed)) for meaning, listed in lists.items()}
            for label, lists in meanings["by_word"].items()
        }

    def __call__(self, label: str, question: Question) -> str | None:
        if label == "agrees" and question.negative:
            return None if question.kind == "offer" else NO
        lists = self._by_word.get(label, {})
        asked = set(question.words) - (set() if question.kind == "offer" else self._only_in_offers)
        by_word = (meaning for meaning, listed in lists.items() if not listed.isdisjoint(asked))
        return next(by_word, self._by_kind.get(label, {}).get(question.kind))
