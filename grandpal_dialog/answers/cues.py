"""Finds the labelled phrases of config/answers/phrases.yaml in an answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grandpal_dialog.answers import FOLDER
from grandpal_dialog.answers.question import ROLES, SAME, Question
from grandpal_dialog.answers.words import clauses, keys, words
from grandpal_dialog.tables import read_yaml

Words = tuple[str, ...]
_LONGEST_LEAD_IN = 4
"""Unknown words before a phrase that closes its clause."""


@dataclass(frozen=True)
class Cue:
    """A labelled phrase in an answer."""

    label: str
    phrase: Words
    ends_clause: bool = True
    after_but: bool = False

    @property
    def repeats_verb(self) -> bool:
        return not set(ROLES).isdisjoint(self.phrase)

    @property
    def outright(self) -> bool:
        """Whether it has the verb, "sim" or "não". Others may only add to a cue: "não gosto | muito"."""
        return self.repeats_verb or not {"sim", "nao"}.isdisjoint(self.phrase)

    @property
    def reach(self) -> int:
        """How many unknown words may come before it. Further in, it belongs to a story."""
        if self.repeats_verb or self.label == "corrects":
            return 12
        return 6 if self.outright or (len(self.phrase) > 1 and self.label != "agrees") else 0


class Cues:
    """Reads each clause from its start, longest phrase first, as far as it is made of known phrases."""

    def __init__(self) -> None:
        written = [
            (label, phrase.strip())
            for label, phrases in read_yaml(FOLDER / "phrases.yaml").items()
            for phrase in phrases.split(",")
        ]
        self.examples = [(label, phrase) for label, phrase in written if phrase.islower()]
        """(label, text) of those that do not need the question's verb."""
        self._labels = {
            tuple(word.upper() if word.upper() in ROLES else word for word in keys(phrase)): label
            for label, phrase in written
        }
        self._longest = max(map(len, self._labels))

    def __call__(self, question: Question, text: str) -> Iterator[Cue]:
        unknown = 0
        for clause in clauses(text):
            after_but = clause.words[0] == "mas"
            said = _without_pronouns(question, clause.words[after_but:])
            marked = question.marked(said)
            cues, known = self._from_start(question, said, marked)
            if clause.asks:  # "Tomei?" asks, but "Porque não?" and "Então não tomei?" answer.
                cues = [cue for cue in cues if len(cue.phrase) > 1 + cue.repeats_verb and said[0] != "qual"]
            elif not cues:
                cues = self._at_end(said, marked) or list(_further_in(question, said, marked))
            for cue in cues:
                if unknown <= cue.reach:
                    yield replace(cue, after_but=after_but)
                    unknown = 0 if cue.label == "corrects" else unknown
            unknown += len(said) - known

    def _from_start(self, question: Question, said: Words, marked: Words) -> tuple[list[Cue], int]:
        """The cues, and how many words were known."""
        cues, start = [], 0
        while start < len(said):
            phrase = self._phrase_at(start, said, marked)
            if phrase == (SAME, "nao") and not self._only_fillers(said[start + 2 :]):
                phrase = (SAME,)  # "Dormi | não acordei", written with no comma.
            label, end = self._labels.get(phrase, "filler"), start + max(1, len(phrase))
            if not phrase and question.is_superlative(said[start]):  # "Está pronta?" "Prontíssima."
                label, phrase = "yes", said[start:end]
            if not phrase and not question.is_topic(said[start]):  # "Frio não tenho."
                break
            if not phrase and said[start - 1 : start] == ("qual",):  # "Qual sono!"
                label, phrase = "no", said[start - 1 : end]
            elif phrase and phrase[-1] in words("denials") and marked[end:] and marked[end] in ROLES:
                label, phrase, end = "no", (*phrase, marked[end]), end + 1  # "Hoje não | vou."
            elif label == "none" and question.has_verb(phrase[-1]):  # "Percebeu?" "Não percebi patavina."
                label = "no"
            if label != "filler":
                cues.append(Cue(label, phrase, end == len(said)))
            start = end
        while cues and start < len(said) and _only_begins_a_sentence(cues[-1], said[:start], said[start]):
            cues.pop()
        return cues, start

    def _at_end(self, said: Words, marked: Words) -> list[Cue]:
        """A phrase that closes a short clause, as if after a comma: "Muito bonita sim senhora"."""
        for start in range(1, min(len(said), _LONGEST_LEAD_IN + 1)):
            if said[start - 1] in words("negations", "suppositions"):
                break
            phrase = self._phrase_at(start, said, marked)
            cue = Cue(self._labels.get(phrase, "filler"), phrase)
            is_clear = (
                len(phrase) > 2 or phrase in (("sim",), ("nao",)) or (cue.label == "unsure" and cue.outright)
            )
            if is_clear and cue.label != "filler" and self._only_fillers(said[start + len(phrase) :]):
                return [cue]
        return []

    def _only_fillers(self, said: Words) -> bool:
        return all(self._labels.get((word,)) == "filler" for word in said)

    def _phrase_at(self, start: int, said: Words, marked: Words) -> Words:
        """As said too: "não tenho a certeza" is not "não tenho"."""
        ends = range(min(len(said), start + self._longest), start, -1)
        phrases = (version[start:end] for end in ends for version in (marked, said))
        return next((phrase for phrase in phrases if phrase in self._labels), ())


def _only_begins_a_sentence(cue: Cue, known: Words, following: str) -> bool:
    """As in "Não | encontro os óculos" and "Foi muito | difícil"."""
    if cue.repeats_verb:
        return False
    if cue.phrase[-1] == "nao":
        goes_on = known[-1] == "nao" and following not in words("function_words") - words("object_pronouns")
        return goes_on or cue.label != "no"
    if len(cue.phrase) == 1:
        return cue.phrase[0] not in words("whole_answers")
    return cue.label == "agrees" and known[-1] != "que"


def _without_pronouns(question: Question, said: Sequence[str]) -> Words:
    """So that "não o tomei" is "não tomei", and "ninguém cá veio" is "ninguém veio"."""
    pronouns = words("object_pronouns") | {"ca", "la", "aqui"}
    before_them = words("denials") | {"ja", "de", "para"}
    return tuple(
        word
        for before, word, after in zip(["", *said], said, [*said[1:], ""], strict=False)
        if not (word in pronouns and before in before_them and question.has_verb(after))
    )


def _further_in(question: Question, said: Words, marked: Words) -> Iterator[Cue]:
    """The verb after words that are not known: "Por aqui não passou", "Se for quentinho quero"."""
    affirms = words("negations").isdisjoint(said)
    for place in range(1, len(said)):
        before = said[:place]
        if marked[place] not in ROLES or before[-1] in words("suppositions"):
            continue
        if before[-1] in words("denials") and words("suppositions").isdisjoint(before):
            yield Cue("no", (before[-1], marked[place]))
        elif marked[place:] == (SAME,) and question.in_first_person(said[place]) and affirms:
            yield Cue("yes", (SAME,))
