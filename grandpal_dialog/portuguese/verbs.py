"""Conjugate verbs, and recognise their forms."""

import re
from functools import cache
from typing import NamedTuple

from grandpal_dialog.portuguese.lexicon import table

EU, TU, ELE, NOS, ELES = range(5)
NON_FINITE = ("infinitive", "gerund", "participle")

_ENDINGS = {
    "present": {"a": "o as a amos am", "e": "o es e emos em", "i": "o es e imos em"},
    "preterite": {"a": "ei aste ou ámos aram", "e": "i este eu emos eram", "i": "i iste iu imos iram"},
    "imperfect": {"a": "ava avas ava ávamos avam", "e": "ia ias ia íamos iam", "i": "ia ias ia íamos iam"},
}
_AFTER_VOWEL = {  # sair, incluir
    "present": "o is i ímos em",
    "preterite": "í íste iu ímos íram",
    "imperfect": "ía ías ía íamos íam",
}
_BEFORE_E = {"c": "qu", "g": "gu", "ç": "c"}
_BEFORE_O = {"c": "ç", "g": "j", "gu": "g"}
_STRESSED = {"a": "á", "e": "é", "i": "í", "í": "í", "o": "ô"}


class Form(NamedTuple):
    """One reading of a word. Forms without a person have person 0."""

    verb: str
    tense: str
    person: int

    @property
    def finite(self) -> bool:
        return self.tense not in (*NON_FINITE, "personal_infinitive")


def _attach(stem: str, endings: str) -> list[str]:
    return [stem + ending for ending in endings.split()]


def _respell(stem: str, changes: dict[str, str]) -> str:
    return next((stem[: -len(old)] + new for old, new in changes.items() if stem.endswith(old)), stem)


def _indicative(verb: str) -> dict[str, list[str]]:
    stem = verb[:-2]
    vowel = verb[-2] if verb[-2] in "ai" else "e"
    hiatus = bool(re.search(r"(a|[^gq]u)ir$", verb))
    forms = {
        tense: _attach(stem, _AFTER_VOWEL[tense] if hiatus else endings[vowel])
        for tense, endings in _ENDINGS.items()
    }
    present = forms["present"]
    if verb.endswith("ear"):
        present[:] = _attach(stem, "io ias ia amos iam")
    elif verb.endswith("air"):
        present[EU] = stem + "io"
    elif verb.endswith("uzir"):
        present[ELE] = stem
    if vowel == "a":
        forms["preterite"][EU] = _respell(stem, _BEFORE_E) + "ei"
    elif not hiatus:
        present[EU] = table("verbs")["first_person"].get(verb, _respell(stem, _BEFORE_O) + "o")
    if vowel == "a":
        forms["participle"] = [stem + "ado"]
    else:
        forms["participle"] = [stem + ("ído" if hiatus else "ido")]
    return forms


@cache
def _irregular() -> dict[str, dict[str, list[str]]]:
    def prefixed(prefix: str, form: str) -> str:
        return prefix + re.sub(r"^([tv])e(m|ns)$", r"\1é\2", form) if prefix else form

    return {
        (prefix + verb.replace("ô", "o") if prefix else verb): {
            tense: [prefixed(prefix, form) for form in forms.split()]
            for tense, forms in entry.items()
            if tense != "prefixes"
        }
        for verb, entry in table("verbs")["irregular"].items()
        for prefix in ["", *entry.get("prefixes", "").split()]
    }


def conjugate(verb: str) -> dict[str, list[str]]:
    """Every tense of a verb, each with its forms for eu, tu, ele, nós and eles."""
    given = _irregular().get(verb, {})
    forms = _indicative(verb) | given
    plain = verb.replace("ô", "o")
    stem = forms["present"][EU][:-1]
    if "subjunctive" not in given and verb.endswith("ar"):
        forms["subjunctive"] = _attach(_respell(stem, _BEFORE_E), "e es e emos em")
        forms["subjunctive"][NOS] = _respell(verb[:-2], _BEFORE_E) + "emos"
    elif "subjunctive" not in given:
        forms["subjunctive"] = _attach(stem, "a as a amos am")
        forms["subjunctive"][NOS] = stem.replace("ú", "u") + "amos"
    past = forms["preterite"][TU].removesuffix("ste")
    stressed = "ê" if past[-1] == "e" and "preterite" not in given else _STRESSED[past[-1]]
    forms["past_subjunctive"] = _attach(past, "sse sses sse ssemos ssem")
    forms["past_subjunctive"][NOS] = past[:-1] + stressed + "ssemos"
    hiatus = past[-1] == "í"
    personal = _attach(plain[:-2], "ir íres ir irmos írem") if hiatus else [verb, plain + "es", verb]
    forms["personal_infinitive"] = personal if hiatus else personal + _attach(plain, "mos em")
    forms["future_subjunctive"] = personal if hiatus else _attach(past, "r res r rmos rem")
    future = given.get("future", [plain])[0]
    forms["future"] = _attach(future, "ei ás á emos ão")
    forms["conditional"] = _attach(future, "ia ias ia íamos iam")
    return forms | {"infinitive": [verb], "gerund": [plain[:-1] + "ndo"]}


def inflect(form: Form) -> str:
    """The word for a reading."""
    return conjugate(form.verb)[form.tense][form.person]


@cache
def _index() -> dict[str, tuple[Form, ...]]:
    verbs = table("verbs")
    swaps = table("vocabulary")["verbs"]
    index: dict[str, tuple[Form, ...]] = {}
    known = [*_irregular(), *verbs["first_person"], *verbs["regular"].split(), *swaps, *swaps.values()]
    for verb in dict.fromkeys(known):
        for tense, forms in conjugate(verb).items():
            for person, word in enumerate(forms):
                index[word] = (*index.get(word, ()), Form(verb, tense, person))
    return index


def readings(word: str) -> tuple[Form, ...]:
    """Every way to read a lower-case word as a known verb, the commonest verbs first."""
    return _index().get(word, ())
