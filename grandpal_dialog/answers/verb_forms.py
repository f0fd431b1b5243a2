"""The forms that a question's verb may take in an answer, also if no list has the verb."""

import re

from grandpal_dialog.answers.words import key, words
from grandpal_dialog.portuguese.verbs import Form, conjugate, readings

_TENSES = ("present", "preterite", "imperfect", "conditional", "future", "infinitive", "subjunctive")
_ACCENTS = {"a": "áã", "e": "éê", "i": "í", "o": "óôõ", "c": "ç"}
_REGULAR = re.compile(r"(\w{3,}?)(?:(ou|aste|ar|as?)|(eu|este|er|es?)|(iu|iste|ir))")


def _spellings(word: str) -> list[str]:
    """The word, and each way to give it one accent."""
    accented = ((place, letter) for place, bare in enumerate(word) for letter in _ACCENTS.get(bare, ""))
    return [word, *(word[:place] + letter + word[place + 1 :] for place, letter in accented)]


def known_readings(word: str) -> list[Form]:
    """Of a word that may have lost its accent."""
    if key(word) in words("function_words") and key(word) == word:
        return []
    forms = next(filter(None, map(readings, _spellings(word))), ())
    return [form for form in forms if form.tense in _TENSES]


def is_finite_verb(word: str) -> bool:
    return any(form.finite for form in known_readings("está" if word == "esta" else word))


def guessed_readings(word: str) -> list[Form]:
    """Of a word taken for a regular verb, as in "Tricotou?"."""
    if key(word) in words("function_words", "additions") or not (ending := _REGULAR.fullmatch(word)):
        return []
    if re.search("[áéíóúâêô]", word):  # Regular forms have no accent, so "açúcar" is none.
        return []
    verb = ending[1] + ("ar" if ending[2] else "er" if ending[3] else "ir")
    return [form for spelling, form in forms_of(verb) if spelling == key(word)]


def forms_of(verb: str) -> list[tuple[str, Form]]:
    tenses = conjugate(verb)
    return [(key(word), Form(verb, t, person)) for t in _TENSES for person, word in enumerate(tenses[t])]


def participles(verb: str) -> list[str]:
    """In each gender and number, and as diminutives: "feita", "feitinhos"."""
    stems = [key(word)[:-1] for word in conjugate(verb)["participle"]]
    return [stem + small + end for stem in stems for small in ("", "inh") for end in ("o", "a", "os", "as")]
