"""Help a translator with what the person said: missing accents and missing subjects."""

import re
from functools import cache

from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.phrases import swap_phrases
from grandpal_dialog.portuguese.text import cased_like, fold
from grandpal_dialog.portuguese.tokens import Sentence
from grandpal_dialog.portuguese.verbs import ELE, EU, conjugate, readings

_ASKING = ("onde", "quando", "como", "que", "quem", "quanto", "quantos", "quantas", "porque")
_LEAD = (*_ASKING, "e", "mas", "então", "o", "é", "de", "em", "a", "com", "horas", "anos")
_BEFORE_VERB = ("não", "já", "ainda", "também", "se", "me", "nunca")
_WORD = re.compile(r"\bha(?:\W+ha\b)+|[\w-]+", re.I)  # Laughter is not "há".


@cache
def _accented() -> dict[str, str]:
    verbs = {word for verb in words("asked_of_you", "auxiliaries") for word in _forms(verb)}
    unambiguous = {word for word in verbs if not readings(fold(word)) and len(word) > 3} - {"está", "estás"}
    return {fold(word): word for word in unambiguous | words("accented") if fold(word) != word}


def _forms(verb: str) -> list[str]:
    """Not the future: "ficara" is a word without its accent too."""
    return [word for tense, forms in conjugate(verb).items() if tense != "future" for word in forms]


def restore_accents(text: str) -> str:
    """For example, "Voce e um robo?" becomes "Você é um robô?"."""
    return swap_phrases("accents", _WORD.sub(_with_accents, text))


def _with_accents(word: re.Match[str]) -> str:
    name = word[0].istitle() and word.string[: word.start()].rstrip()[-1:].isalnum()  # "a tia Irma"
    return word[0] if name else cased_like(word[0], _accented().get(word[0].lower(), word[0]))


def name_the_addressee(text: str) -> str:
    """Give a polite question its subject: "Onde mora?" is otherwise "Where does he live?"."""
    s = Sentence(text)
    for start in reversed([i for i in s.positions() if not s[i - 1].is_word and s.asks(i)]):
        subject = start
        while s[subject].low in _LEAD:
            subject += 1
        verb = subject
        while s[verb].low in _BEFORE_VERB:
            verb += 1
        if _is_about_the_robot(s, start, verb):
            s.replace(subject, f"você {s[subject].low}")
    return str(s) if s.tokens else text


def _is_about_the_robot(s: Sentence, start: int, i: int) -> bool:
    verb, after = s[i], s[s.skip_adverbs(i + 1)]
    if not (
        verb.finite and verb.is_verb(words("asked_of_you")) and verb.form("present", "preterite", person=ELE)
    ):
        return False
    if any(token.low in ("você", "ele", "ela", "quem") for token in s.tokens) or verb.form(
        "present", person=EU
    ):
        return False
    if start and s[start - 1].low == "," and any(token.finite for token in s.tokens[:start]):
        return False  # the subject may be in the clause before
    asked = any(s[j].low in _ASKING for j in range(start, i))
    noun_follows = after.low in ("o", "a", "os", "as", "este", "esta", "esse", "essa", "isso", "isto")
    return not (noun_follows and (asked or not verb.is_verb(("conhecer", "saber", "querer", "ouvir"))))
