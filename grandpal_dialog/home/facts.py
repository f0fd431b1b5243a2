"""A thing that staff wrote, read so that a question can be compared with it."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from grandpal_dialog.home.dates import weekdays_in
from grandpal_dialog.home.grammar import find_kind, pattern
from grandpal_dialog.home.particulars import Particulars, names_a_person, read_particulars
from grandpal_dialog.home.words import SUBJECTS, Word, merged, of_kind, read_words, settings
from grandpal_dialog.portuguese.numbers import searchable
from grandpal_dialog.portuguese.times import find_times
from grandpal_dialog.portuguese.verbs import readings

_SENTENCE_END = re.compile(r"(?<=\w{5})\. |(?<=\dh)\. |(?<=\d)\. |; ")
_FIRST_PART = re.compile(r"(?<=\w{5})\. |(?<=\d)h?\. |; |\b[Ii]nscri")


@dataclass(frozen=True)
class Fact:
    """A question of staff's with its replies, a note, or a line of a grid."""

    replies: tuple[str, ...]
    phrase: str = ""
    """The question that staff wrote, if they wrote one."""
    heading: str = ""
    """Of a note or a grid's line."""
    source: str = "text"
    """text, menu or plan. The last two come from grids, and hold only on their days."""

    @cached_property
    def text(self) -> str:
        return " ".join(filter(None, (self.phrase, self.heading, self.replies[0])))

    @cached_property
    def phrase_words(self) -> list[Word]:
        return read_words(self.phrase)

    @cached_property
    def reply_words(self) -> list[Word]:
        return read_words(f"{self.heading}. {self.replies[0]}")

    @cached_property
    def terms(self) -> dict[str, float]:
        return merged([*self.phrase_words, *self.reply_words])

    @cached_property
    def subject(self) -> dict[str, float]:
        """The terms of what it is about, without those that only say where or when.

        Once it names a subject, its hints of others do not count: the "doutora" may be the director.
        """
        asked = [word for word in self.phrase_words if word.topics or not word.circumstance]
        told = [word for word in self.reply_words if not word.circumstance]
        terms = merged([*(asked or self.phrase_words), *told])
        if self.source == "menu" or not of_kind(terms, *SUBJECTS):
            return terms
        return {term: strength for term, strength in terms.items() if strength == 1}

    @cached_property
    def parts(self) -> list["Fact"]:
        """Each sentence of its reply."""
        return [Fact((part,), source=self.source) for part in _SENTENCE_END.split(self.replies[0])]

    @cached_property
    def particulars(self) -> Particulars:
        return read_particulars(self.text)

    @cached_property
    def phrase_particulars(self) -> Particulars:
        return read_particulars(self.phrase)

    @cached_property
    def weekdays(self) -> set[int]:
        return weekdays_in(self.phrase) or weekdays_in(self.text)

    @cached_property
    def periods(self) -> set[str]:
        hours = [found.value.likely.hour for found in find_times(self.text)]
        return set(of_kind(self.terms, "period")).union(*map(periods_at, hours))

    @cached_property
    def kind(self) -> str:
        """What its phrase asks for."""
        words = searchable(self.phrase)
        titles = (kind for kind in settings("questions")["titles"] if pattern("titles", kind).search(words))
        return find_kind(words)[0] or next(titles, "")

    @cached_property
    def states_a_rule(self) -> bool:
        return any(pattern(name).search(searchable(self.text)) for name in ("permission", "rule"))

    @cached_property
    def gives(self) -> set[str]:
        """The kinds of question that it can answer, and "end" if it tells when something ends."""
        reply = searchable(f"{self.heading} {self.replies[0]}")
        kinds = {kind for kind, holds in settings("questions")["holds"].items() if re.search(holds, reply)}
        if self.kind == "when" and "when" not in kinds:
            kinds.add("hour")
        if self.source == "plan" and re.search(r"\([^\d)]+\)", self.replies[0]):  # "Pintura (ateliê)"
            kinds.add("where")
        if "hour" in kinds or self.kind == "hour" or self.source != "text":
            kinds.add("when")
        # "O dentista vem no dia 18. Inscrições com a Vanda." tells whom to see, and not who the dentist is.
        if self.source != "menu" and names_a_person(self.replies[0]):
            kinds.add("who" if names_a_person(_FIRST_PART.split(self.replies[0])[0]) else "whom")
        if of_kind(self.terms, "end"):
            kinds.add("end")
        kinds.add(self.kind)
        return kinds | ({"whom"} if kinds & {"who", "where"} else set())


def is_title(phrase: str) -> bool:
    """Whether staff's phrase names a subject, as "Hora do almoço" does, and is no remark or greeting."""
    words = re.findall(r"\w+", phrase.lower())
    # A word after "de" is a noun, and so is a known subject.
    loose = [word for before, word in pairwise(["", *words]) if not re.fullmatch(r"d[eoa]s?", before)]
    verbs = [word for word in loose if any(form.finite for form in readings(word))]
    if any(not any(each.topics for each in read_words(verb)) for verb in verbs):
        return False
    return not pattern("greeting").search(searchable(phrase)) and bool(read_words(phrase))


def periods_at(hour: int) -> set[str]:
    """The parts of the day that an hour is in. Seven in the evening is in two."""
    parts = {
        "manha": range(5, 13),
        "tarde": range(12, 20),
        "noite": (*range(19, 24), *range(5)),
        "dia": range(7, 20),
    }
    return {name for name, hours in parts.items() if hour in hours}
