"""Whether an answer means yes, no, or that the person does not know."""

from collections.abc import Sequence
from functools import lru_cache

from grandpal_dialog.answers.cues import Cue, Cues
from grandpal_dialog.answers.indirect import Indirect
from grandpal_dialog.answers.meanings import NO, UNSURE, YES, Meanings
from grandpal_dialog.answers.question import Question
from grandpal_dialog.answers.words import keys, shortened
from grandpal_dialog.care.classifier import NONE, Embed

_question = lru_cache(8)(Question)
Said = list[tuple[Cue, str]]
"""Cues, each with its meaning."""


class YesNo:
    """Known phrases and the repeated verb decide. An answer that has neither goes to a classifier."""

    def __init__(self, embed: Embed) -> None:
        self._cues = Cues()
        self._meanings = Meanings()
        phrases = [example for example in self._cues.examples if example[0] not in ("filler", "corrects")]
        self._indirect = Indirect(embed, self._meanings, phrases)

    def __call__(self, question: str, text: str) -> str | None:
        """`yes`, `no`, `unsure` if they say that they do not know, or None if it is no answer."""
        asked = _question(question)
        cues = list(self._cues(asked, text))
        said = self._standing(asked, cues)
        if not said:
            return None if any(cue.label == NONE for cue in cues) else self._indirect(asked, text)
        if cues[-1].label == "corrects" and cues[-1].ends_clause:  # They have yet to say what they mean.
            return None
        if said[-1][0].label in ("wishes", "would") and "mas" in keys(shortened(text))[1:]:
            # "Gostava, mas…" is seldom a yes.
            return NO if self._indirect(asked, text.lower().rpartition("mas ")[2]) == NO else None
        return _decide(said)

    def _standing(self, asked: Question, cues: Sequence[Cue]) -> Said:
        """The cues that mean something and were not taken back."""
        said: Said = []
        corrected = False
        for cue in cues:
            corrected = corrected or cue.label == "corrects"
            meaning = self._meanings(cue.label, asked)
            if not meaning and cue.label == "well" and cue.repeats_verb and not asked.about_state:
                meaning = YES  # "Lembra-se?" "Lembro-me bem."
            if meaning:
                only_wished = bool(said) and said[-1][0].label in ("wishes", "would")
                if corrected or (cue.after_but and (cue.label == "declines" or only_wished)):
                    said, corrected = [], False
                said.append((cue, meaning))
        return said


def _decide(said: Said) -> str | None:
    """The first cue counts, unless a later one says outright that it was wrong."""
    (first_cue, first), *later = said
    doubted = first == YES and any(meaning == UNSURE and cue.ends_clause for cue, meaning in later)
    if first == UNSURE or doubted:
        return UNSURE
    firm = [
        (cue, meaning)
        for cue, meaning in later
        if cue.label in (YES, NO) and (cue.repeats_verb or (cue.outright and cue.ends_clause))
    ]
    if first_cue.label not in (YES, NO) or not first_cue.outright:  # "Pois, ainda não."
        firm = firm or [(cue, meaning) for cue, meaning in later if cue.label == "declines"]
    if all(meaning == first for _, meaning in firm):
        return first
    last_cue, last = firm[-1]
    # "Tomei, mas não tomei todos" limits the answer, and does not replace it.
    return None if last_cue.after_but and first_cue.label == YES else last
