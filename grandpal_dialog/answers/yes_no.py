"""Whether an answer means yes, no, or that the person does not know."""

from collections.abc import Sequence
from functools import lru_cache

from grandpal_dialog.answers.cues import Cue, Cues
from grandpal_dialog.answers.indirect import Indirect
from grandpal_dialog.answers.meanings import NO, UNSURE, YES, Meanings
from grandpal_dialog.answers.question import LATER, SAME, Question
from grandpal_dialog.answers.words import keys, shortened, words
from grandpal_dialog.care.classifier import NONE, Embed

SHORT, LONG = 8, 20
"""Words. Past the first an answer needs a clear cue, and past the second a word of the question."""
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
        if not said and _echoes(asked, text):
            return NO
        if not said:
            return None if any(cue.label == NONE for cue in cues) else self._indirect(asked, text)
        if cues[-1].label == "corrects" and cues[-1].ends_clause:  # They have yet to say what they mean.
            return None
        if _is_story(asked, said, text):
            return None
        if "mas" in keys(shortened(text))[1:]:
            last, objection = said[-1][0], text.lower().rpartition("mas ")[2]
            if last.label in ("wishes", "would"):  # "Gostava, mas…" is seldom a yes.
                return NO if self._indirect(asked, objection) == NO else None
            if "que" in last.phrase and self._indirect(asked, objection) == UNSURE:  # "Acho que sim, mas…"
                return UNSURE
        meaning = _decide(said)
        if meaning in (YES, NO) and _is_weak(asked, said):
            return None if self._indirect.contradicts(asked, text, meaning) else meaning
        return meaning

    def _standing(self, asked: Question, cues: Sequence[Cue]) -> Said:
        """The cues that mean something and were not taken back."""
        said: Said = []
        corrected = False
        for cue in cues:
            corrected = corrected or cue.label == "corrects"
            if cue.phrase == ("nao",) and said and said[-1][0].phrase[0] == "nao" and not corrected:
                continue  # It only repeats the denial: "Não me esqueci, não."
            meaning = self._meanings(cue.label, asked)
            if not meaning and cue.label == "well" and cue.repeats_verb and not asked.about_state:
                meaning = YES  # "Lembra-se?" "Lembro-me bem."
            if not meaning and cue.label == "unwell" and cue.repeats_verb and asked.kind == "other":
                meaning = None if asked.about_state else NO  # "Lê?" "Leio mal."
            if meaning:
                only_wished = bool(said) and said[-1][0].label in ("wishes", "would")
                if corrected or (cue.after_but and (cue.label == "declines" or only_wished)):
                    said, corrected = [], False
                said.append((cue, meaning))
        return said


def _is_weak(asked: Question, said: Said) -> bool:
    """A lone cue that runs on into unknown words may mean something else: "Estou | toda torta"."""
    (cue, _), *later = said
    if later or cue.ends_clause:
        return False
    affirms_verb = cue.label == YES and cue.phrase[-1] == SAME
    return not cue.outright or (affirms_verb and (asked.about_state or asked.kind == "offer"))


def _is_story(asked: Question, said: Said, text: str) -> bool:
    """Talk often opens with "não" or "é". The longer it is, the more it must have to do with the question."""
    spoken = keys(shortened(text))
    if len(spoken) <= SHORT:
        return False
    on_topic = any(asked.is_topic(word) for word in set(spoken) - words("function_words", "additions"))
    if on_topic or any(cue.repeats_verb and cue.ends_clause for cue, _ in said):
        return False
    return len(spoken) > LONG or not any(cue.outright or len(cue.phrase) > 1 for cue, _ in said)


def _undoes_a_yes(cue: Cue) -> bool:
    return cue.ends_clause and (LATER in cue.phrase or (cue.after_but and cue.label == "unwell"))


def _echoes(asked: Question, text: str) -> bool:
    """To hand the question back is to deny it: "Fome, eu?"."""
    said = keys(shortened(text))
    return len(said) == 2 and asked.is_topic(said[0]) and said[1] == "eu"


def _decide(said: Said) -> str | None:
    """The first cue counts, unless a later one says outright that it was wrong."""
    (first_cue, first), *later = said
    hedged = "que" in first_cue.phrase  # "Acho que sim."
    doubted = first == YES and any(meant == UNSURE and (hedged or cue.ends_clause) for cue, meant in later)
    if first == UNSURE or doubted:
        return UNSURE
    firm = [
        (cue, meaning)
        for cue, meaning in later
        if cue.label in (YES, NO) and (cue.repeats_verb or (cue.outright and cue.ends_clause))
    ]
    if first_cue.label not in (YES, NO) or not first_cue.outright:  # "Pois, ainda não."
        firm = firm or [(cue, meaning) for cue, meaning in later if cue.label == "declines"]
    if first_cue.label in ("agrees", "would"):  # "Pois, esqueci-me."
        firm = firm or [(cue, meaning) for cue, meaning in later if meaning == NO and cue.ends_clause]
    if first == YES:  # "Sim, já tomo" and "Dormi, mas mal".
        firm += [(cue, meaning) for cue, meaning in later if meaning == NO and _undoes_a_yes(cue)]
    if first_cue.label == "agrees" and not first_cue.ends_clause:  # "Foi uma tristeza."
        firm = firm or later[:1]
    if first_cue.label == "content":  # "Estou bem, vamos lá."
        firm = firm or [(cue, meaning) for cue, meaning in later if cue.label == "accepts"]
    if all(meaning == first for _, meaning in firm):
        return first
    last_cue, last = firm[-1]
    if first_cue.label in (YES, NO) and first_cue.outright and not last_cue.ends_clause:
        return None  # "Não, estou só a ver" may or may not take back the "não".
    # "Tomei, mas não tomei todos" limits the answer, and does not replace it.
    return None if last_cue.after_but and first_cue.label == YES else last
