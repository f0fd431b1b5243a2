"""Finds the question's verb in an answer. Portuguese says yes by repeating it: "Foi?" "Fui."."""

import re
from collections import defaultdict
from functools import cache

from grandpal_dialog.answers.words import words
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.text import fold, plain
from grandpal_dialog.portuguese.verbs import EU, NOS, Form, _index, conjugate

SAME, LATER, DONE = "SAME", "LATER", "DONE"
_ASKING_ENDING = re.compile(r"(\w{3,}?)(?:(ou|aste|ar|as?)|(eu|este|er|es?)|(iu|iste|ir))")
_TENSES = ("present", "preterite", "imperfect", "conditional", "future", "infinitive", "subjunctive")


@cache
def _known_forms() -> dict[str, list[Form]]:
    forms = defaultdict(list)
    for word, readings in _index().items():
        forms[fold(word)] += [form for form in readings if form.tense in _TENSES]
    return dict(forms)


def is_verb(word: str) -> bool:
    return word not in words("function_words") and bool(_known_forms().get(word))


def _readings(word: str) -> list[Form]:
    """A verb that no list has is taken to be regular."""
    if word in _known_forms():
        return [form for form in _known_forms()[word] if form.tense != "subjunctive"]
    if not (ending := _ASKING_ENDING.fullmatch(word)):
        return []
    verb = ending[1] + ("ar" if ending[2] else "er" if ending[3] else "ir")
    return [form for spelling, form in _forms(verb) if spelling == word]


def _forms(verb: str) -> list[tuple[str, Form]]:
    tenses = conjugate(verb)
    return [(fold(word), Form(verb, t, person)) for t in _TENSES for person, word in enumerate(tenses[t])]


class Question:
    """What the words of a yes-or-no question tell about its answers."""

    def __init__(self, text: str) -> None:
        sentences = split_sentences(text) or [""]
        asked = next((sentence for sentence in reversed(sentences) if "?" in sentence), sentences[-1])
        self.words = plain(asked).split()
        verbs = [
            (place, forms)
            for place, (before, word) in enumerate(zip(["", *self.words], self.words, strict=False))
            if before not in words("determiners") - {"esta"} and word not in words("function_words")
            if (forms := [f for f in _readings(word) if f.person != EU or f.tense != "subjunctive"])
        ]
        known = [(place, forms) for place, forms in verbs if self.words[place] in _known_forms()]
        place, main = next(iter(verbs[:1] if _is_past(verbs[:1]) else known or verbs), (0, []))
        self.about_past = _is_past([(place, main)]) and "vamos" not in self.words
        self.negative = "nao" in self.words[:place]
        self.offers = not self.about_past and any(
            fold(form.verb) in words("offering_verbs") or form.person == EU for form in main
        )
        self.has_object = any(
            word not in words("function_words") | words("degrees") for word in self.words[place + 1 :]
        )
        self._roles: dict[str, str] = {}
        self._light: set[str] = set()
        for verb in dict.fromkeys(form.verb for _, forms in verbs for form in forms):
            for word, form in _forms(verb):
                if word not in words("function_words") and self._roles.get(word) != SAME:
                    self._roles[word] = self._role(form)
                    if fold(verb) in words("light_verbs"):
                        self._light.add(word)

    def marked(self, clause: list[str]) -> list[str]:
        """The clause with SAME, LATER or DONE for the question's verb, and without the verb's pronouns."""
        marked = []
        for place, word in enumerate(clause):
            role = self._roles.get(word)
            if role == SAME and self._changes_subject(word, clause[place + 1 :]):
                role = None if clause[place - 1 : place] != ["nao"] else role
            while role and marked and marked[-1] in words("clitics"):
                marked.pop()
            if role or not (word in ("me", "lhe", "se") and marked[-1:] in ([SAME], [LATER], [DONE])):
                marked.append(role or word)
        return marked

    def _role(self, form: Form) -> str:
        if self.about_past:
            return SAME if form.tense in ("preterite", "imperfect") else LATER
        return DONE if form.tense == "preterite" and form.person != NOS else SAME

    def _changes_subject(self, verb: str, rest: list[str]) -> bool:
        """Whether the verb is said of something else: "Quer chá?" "Quero dormir."."""
        if not (self.has_object or verb in self._light) or rest[:1] in (["e"], ["que"], ["com"]):
            return rest[:1] == ["e"] and verb in self._light and len(rest) > 1
        following = next((word for word in rest if word not in words("function_words")), "")
        harmless = (
            words("degrees")
            | words("negations")
            | words("conjunctions")
            | words("good")
            | {"mal", "pior", ""}
        )
        if (
            following in harmless
            or following in self._roles
            or any(w[:4] == following[:4] for w in self.words)
        ):
            return False
        return verb in self._light or rest[0] in ("o", "a", "os", "as", "um", "uma", following)


def _is_past(verbs: list[tuple[int, list[Form]]]) -> bool:
    return any(form.tense == "preterite" and form.person != NOS for _, forms in verbs for form in forms)
