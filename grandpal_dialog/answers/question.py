"""A yes-or-no question, and its verb in an answer. Portuguese says yes by repeating it: "Foi?" "Fui."."""

from collections.abc import Sequence

from grandpal_dialog.answers.verb_forms import (
    forms_of,
    guessed_readings,
    is_finite_verb,
    known_readings,
    participles,
)
from grandpal_dialog.answers.words import key, table, words, written_words
from grandpal_dialog.portuguese.numbers import find_numbers
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.verbs import ELE, ELES, EU, NOS, TU, Form

ROLES = ("SAME", "LATER", "DONE", "WOULD", "PARTICIPLE", "MYSELF")
SAME, LATER, DONE, WOULD, PARTICIPLE, MYSELF = ROLES
"""What stands for the verb in config/answers/phrases.yaml."""
_WISHING = ("imperfect", "conditional")
_OPENERS = {"ja", "ainda", "eu"}
_TOWARDS = ("à", "ao", "às", "aos", "para")


class Question:
    """What the words of a question tell about its answers."""

    def __init__(self, text: str) -> None:
        sentences = split_sentences(text) or [""]
        asked = next((sentence for sentence in reversed(sentences) if "?" in sentence), sentences[-1])
        written = written_words(asked)
        self.words = [key(word) for word in written]
        verbs = _verbs(written)
        place, main = next(iter(verbs.items()), (0, []))
        self._about_past = any(form.tense == "preterite" and form.person != NOS for form in main)
        self._asks_wish = all(form.tense in _WISHING for form in main)
        self.about_state = any(form.verb in words("state_verbs") for form in main)
        self._any_object = not words("any_object").isdisjoint(self.words)
        self._asks_all = not words("wholes").isdisjoint(self.words)
        self.negative = "nao" in self.words[:place]
        self.kind = "other"
        """`offer`, `done` if it asks whether something has happened, or `other`."""
        if not self._about_past and any(map(_offers, main)):
            self.kind = "offer"
        elif self._about_past or "ja" in self.words:
            self.kind = "done"
        self._has_object = not words("function_words", "additions").issuperset(self.words[place + 1 :])
        towards = set(_TOWARDS).intersection(written[place + 1 : place + 3])
        self._before_objects = words("articles") | ({"ao", "aos", "para"} if towards else set())
        self._forms: dict[str, list[Form]] = {}
        self._other_roles: dict[str, str] = {}
        robot_acts = self.kind == "offer" and ("que" in written or any(form.person == EU for form in main))
        own = [form.verb for forms in verbs.values() for form in forms]
        alike = [other for verb in own for other in table()["verbs_alike"].get(verb, "").split()]
        for verb in dict.fromkeys(own + alike):
            if self.kind == "done":
                self._other_roles |= dict.fromkeys(participles(verb), PARTICIPLE)
            for word, form in forms_of(verb):
                # "Posso abrir?" is answered with the subjunctive, "Abra".
                # "Abro eu" is no yes to it.
                refuses = (
                    robot_acts and form.finite and form.person == EU and verb not in words("offering_verbs")
                )
                if (form.tense != "subjunctive" or robot_acts) and not refuses:
                    self._forms.setdefault(word, []).append(form)
                elif refuses and form.tense in ("present", "preterite"):
                    self._other_roles[word] = MYSELF

    def has_verb(self, word: str) -> bool:
        return word in self._forms

    def is_topic(self, word: str) -> bool:
        return word in self.words and not self.has_verb(word) and word not in words("denials")

    def is_superlative(self, word: str) -> bool:
        stem, ending, _ = word.replace("quissim", "cissim").partition("issim")
        return bool(ending) and any(asked.rstrip("aeos") == stem for asked in self.words)

    def in_first_person(self, word: str) -> bool:
        return any(form.finite and form.person == EU for form in self._forms.get(word, ()))

    def marked(self, clause: Sequence[str]) -> tuple[str, ...]:
        """The clause with one of `ROLES` for the question's verb, unless that is said of something else."""
        clause = [word if self.has_verb(word) else self._other_roles.get(word, word) for word in clause]
        any_time = self._about_past and {"ja", "hoje", "esta", "este"}.isdisjoint(self.words)
        if words("other_times").intersection(clause).difference(self.words) and not any_time:
            return tuple(word if self._role(word) != LATER else LATER for word in clause)
        if self._about_past and "se" in clause[1:2] and self._is_imperfect(clause[0]):  # "Dormia se pudesse."
            return (LATER, *clause[1:])
        return tuple(
            word
            if not self.has_verb(word) or self._has_other_object(word, clause[place + 1 :])
            else self._role(word)
            for place, word in enumerate(clause)
        )

    def _is_imperfect(self, word: str) -> bool:
        return any(form.tense == "imperfect" for form in self._forms.get(word, ()))

    def _role(self, word: str) -> str:
        if not (forms := self._forms.get(word)):
            return word
        if self._about_past:
            return SAME if any(form.tense in ("preterite", "imperfect") for form in forms) else LATER
        if all(form.tense in _WISHING for form in forms) and not self._asks_wish:
            return WOULD
        return DONE if all(form.tense == "preterite" for form in forms) else SAME

    def _has_other_object(self, verb: str, rest: Sequence[str]) -> bool:
        """As in "Quer chá?" "Quero dormir.", or "Tomou o comprimido?" "Tomei o pequeno-almoço."."""
        light = any(form.verb in words("light_verbs") for form in self._forms[verb])
        if rest[1:] and rest[0] == "foi" and rest[1] in words("determiners"):  # "Veio foi a minha nora."
            return True
        if self._asks_all and not words("parts").isdisjoint(rest[:2]):  # "Comeu tudo?" "Comi só a sopa."
            return True
        if self._any_object:  # "Precisa de alguma coisa?" "Preciso dos óculos."
            return False
        if not rest or rest[0] in ("e", "que") or not (light or self._has_object):
            return False
        if rest[0] == "é":  # "Quero é dormir."
            return light and len(rest) > 1
        place = next((n for n, word in enumerate(rest) if word not in words("function_words")), None)
        if place is None or self._adds_to_the_verb(rest[place], after_pause=set(rest[:place]) <= _OPENERS):
            return False
        return light or not place or not self._before_objects.isdisjoint(rest[:place][-2:][:1])

    def _adds_to_the_verb(self, word: str, after_pause: bool) -> bool:
        return (
            word in words("additions", "negations")
            or word.endswith("mente")
            or self.has_verb(word)
            or any(asked[:4] == word[:4] for asked in self.words)
            or bool(find_numbers(word))
            or (after_pause and is_finite_verb(word))
        )


def _verbs(written: list[str]) -> dict[int, list[Form]]:
    """The readings of each word that may be a verb, by its place."""
    verbs: dict[int, list[Form]] = {}
    for place, (before, word) in enumerate(zip(["", *written], written, strict=False)):
        forms = known_readings(word) or guessed_readings(word)
        if before != "está" and key(before) in words("determiners"):  # Only "Está a ouvir?" has a verb there.
            forms = [form for form in forms if before == "a" and not form.finite]
        if key(before) in words("prepositions"):  # The "ajuda" of "Precisa de ajuda?" is a noun.
            forms = [form for form in forms if not form.finite]
        if not known_readings(word):  # A name or a noun looks like a verb in the present.
            forms = [form for form in forms if form.tense != "present" or not (verbs or place > 1)]
        if before != "que" and "que" not in written[:place]:
            forms = [form for form in forms if form.tense != "subjunctive"]
        if forms:
            verbs[place] = forms
    return verbs


def _offers(form: Form) -> bool:
    """ "Quer chá?", "Apago a luz?" and "Gostava de sair?" do."""
    if form.tense in _WISHING:
        return form.verb in ("gostar", "querer", "poder")
    return form.verb in words("offering_verbs") or (form.finite and form.person not in (TU, ELE, ELES))
