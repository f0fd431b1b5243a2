"""What a turn asks about the home: the kind of answer, the days and the subject."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from grandpal_dialog.home.grammar import pattern
from grandpal_dialog.home.particulars import Particulars, people_in, read_particulars
from grandpal_dialog.home.words import Word, merged, read_words
from grandpal_dialog.portuguese.numbers import searchable

EXACT_KINDS = ("hour", "when", "where", "who", "whom", "price", "why")
"""These ask for something that a fact either holds or lacks."""


@dataclass(frozen=True)
class Question:
    """A question, with what a follow-up leaves unsaid filled in."""

    kind: str
    """One of the `kinds` of config/home/questions.yaml, or empty for a question of yes or no."""
    subject: str
    """The clause that asks, without its question words and days."""
    context: str = ""
    """The rest of the turn."""
    days: tuple[date, ...] = ()
    period: str = ""
    past: bool = False
    next_week: bool = False
    until: bool = False
    """Whether it asks when something ends."""
    clause: str = ""
    """The clause that asks, as it was said. If it names nothing, `subject` has what led up to it too."""
    doubtful: bool = False
    """Whether it has no question mark, and its words may as well be a remark."""

    @cached_property
    def words(self) -> list[Word]:
        return read_words(self.subject)

    @cached_property
    def context_words(self) -> list[Word]:
        return read_words(self.context)

    @cached_property
    def lead_in(self) -> set[str]:
        """The stems of the words that only lead up to the question: "dor" in "Tenho uma dor, quem me vê?"."""
        return {word.stem for word in self.words} - {word.stem for word in read_words(self.clause)}

    @cached_property
    def terms(self) -> dict[str, float]:
        return merged(self.words)

    @cached_property
    def particulars(self) -> Particulars:
        return read_particulars(self.subject)

    @cached_property
    def names(self) -> set[str]:
        """Those that it asks about: not the place in "Espero carta de França, quando chega o correio?"."""
        in_clause = set(read_particulars(self.clause).names) & set(self.particulars.names)
        return in_clause | set(people_in(self.subject))

    @cached_property
    def _searchable(self) -> str:
        return searchable(self.subject)

    def has(self, name: str) -> bool:
        """Whether its subject has one of the patterns of config/home/questions.yaml."""
        return bool(pattern(name).search(self._searchable))

    def as_slots(self) -> dict[str, str]:
        days = " ".join(map(date.isoformat, self.days))
        return {"kind": self.kind, "subject": self.subject, "days": days, "period": self.period}
