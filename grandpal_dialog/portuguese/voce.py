"""Polite address without "você", which many people in Portugal find rude."""

import re

from grandpal_dialog.portuguese.clitics import DIRECT, PERSONAL, with_object
from grandpal_dialog.portuguese.gender import Person, in_gender
from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.tokens import Sentence
from grandpal_dialog.portuguese.verbs import ELE, ELES

_QUESTION_WORDS = ("que", "onde", "quando", "como", "quem", "porque", "quanto", "aonde")
_CAUSATIVES = ("fazer", "deixar", "ver", "ouvir", "ajudar", "mandar")
_TELLING = ("dizer", "contar", "perguntar", "pedir", "mostrar", "dar", "ligar", "telefonar")


def mark_addressee(s: Sentence) -> None:
    """Note which verbs have "você" as their subject, for the rules that run after it has gone."""
    for i in s.positions():
        if s[i].low == "você" and (verb := _verb_after(s, i)):
            s[verb].addressee = True


def leave_voce(s: Sentence, person: Person) -> None:
    """Drop "você" as a subject; elsewhere use "si", "consigo", an object pronoun or the person's title."""
    for i in s.positions():
        if s[i].low == "vocês":
            _plural(s, i)
        elif s[i].low == "você":
            _singular(s, i, person)


def object_pronoun(s: Sentence, i: int, person: Person) -> str:
    """The pronoun ("lhe", "o" or "a") for the person as the object of the verb at `i`."""
    after = s[s.skip_adverbs(i + 2 if s[i + 1].low == "você" else i + 1)]
    described = after.low in ("feliz", "triste") or in_gender(after.low, False) in words("human_adjectives")
    if s[i].is_verb(("fazer",)) and (described or after.form("infinitive")):
        return person.article  # "fá-lo sorrir"
    has_object = after.low in ("um", "uma", "algo", "isso", "isto") and s[i].is_verb(("deixar", "levar"))
    return "lhe" if has_object or s[i].is_verb(words("dative")) else person.article


def _verb_after(s: Sentence, i: int) -> int:
    """Where the verb is of which the pronoun at `i` is the subject; 0 if there is none."""
    j = i + 1
    while s[j].adverb or s[j].low in PERSONAL or (s[j].low in DIRECT and s[j + 1].finite):
        j += 1
    if s[j].low in words("prepositions", "determiners") or s[j].low in ("como", "nada"):
        return 0
    if s[j].forms:
        return j if s[j].form(person=ELES if s[i].low == "vocês" else ELE) or s[j].form("gerund") else 0
    guessed = re.search(r"\w{2}(ou|eu|iu|ava|ia|asse|ará|[aei]r)$", s[j].host) or s[j - 1].low in (
        "não",
        "se",
    )
    return j if s[j].is_word and guessed else 0


def _plural(s: Sentence, i: int) -> None:
    before = s[i - 1].low
    if before == "com":
        s.replace(i - 1, "convosco", 2)
    elif before in ("para", "sem", "sobre", "entre"):
        s.replace(i, "os senhores")
    elif _verb_after(s, i) and before not in (*words("prepositions"), "e", "todos"):
        s.replace(i, "")


def _singular(s: Sentence, i: int, person: Person) -> None:
    before = s[i - 1]
    after = s[i + 1]
    verb = _verb_after(s, i)
    infinitive = bool(verb) and not s[verb].finite
    if before.low == "com":
        s.replace(i - 1, "consigo", 2)
    elif before.low in words("prepositions") and not (infinitive and before.low != "a"):
        if before.low in ("a", "para") and s[i - 2].is_verb(_TELLING) and _takes_object(s, i - 2):
            s.replace(i - 1, "", 2)
            _give_object(s, i - 2, "lhe")
        else:
            s.replace(i, "si")
    elif _takes_object(s, i - 1) and (not verb or (infinitive and before.is_verb(_CAUSATIVES))):
        clitic = object_pronoun(s, i - 1, person)
        s.replace(i, "")
        _give_object(s, i - 1, clitic)
    elif after.low in ("mesmo", "mesma", "próprio", "própria"):
        s.replace(i, f"{person.title} {in_gender(after.low, person.female)}", 2)
    elif before.low in ("só", "apenas", "somente"):
        s.replace(i, person.title)
    elif verb:
        s.replace(i, "é que" if _opens_question(s, i, verb) else "")
    else:
        s.replace(i, _without_verb(s, i, person))
        if s[i].low == "igualmente":
            s.replace(i + 1, "")


def _without_verb(s: Sentence, i: int, person: Person) -> str:
    before, after = s[i - 1], s[i + 1]
    if before.low in ("está", "vai") and s[i - 2].low in _QUESTION_WORDS:
        return ""
    if s.opens(i) and after.is_word and after.low not in ("e", "ou", "que", "também"):
        return ""  # its verb is unknown, or further on
    if not person.gender and before.low == "e" and after.low in ("?", ",") and not s[i - 2].is_word:
        return "quanto a si"
    if not person.gender and s.opens(i) and after.low == "também" and not s[i + 2].is_word:
        return "igualmente"
    return person.title


def _opens_question(s: Sentence, i: int, verb: int) -> bool:
    """For example, "Onde você mora?" is best said "Onde é que mora?"."""
    word = s[i - 1].low
    if word not in _QUESTION_WORDS or not s.asks(i) or any(t.finite for t in s.clause_before(i)):
        return False
    if word in ("quando", "como") and any(t.low == "," for t in s.tokens[i:]):
        return False  # "Quando você era jovem, ...?"
    if word == "que" and s[i - 2].low not in ("", "o", "de", "em", "com", "a", "para"):
        return False
    return not (word == "como" and s[verb].is_verb(("estar", "ir", "sentir", "chamar")))


def _takes_object(s: Sentence, i: int) -> bool:
    verb = s[i]
    if verb.clitic or verb.is_verb(("ser", "estar", "ir", "parecer", "ficar")):
        return False
    is_verb = verb.finite or verb.form("infinitive", "gerund") or s[i - 1].is_verb(("ter",))
    noun = s[i - 1].low != "a" and in_gender(s[i - 1].low, female=False) and not s[i - 1].forms
    return bool(verb.form("infinitive") or (verb.forms and is_verb and not noun))


def _give_object(s: Sentence, i: int, clitic: str) -> None:
    if s[i].form("participle") and s[i - 1].is_verb(("ter",)):
        i -= 1
    s.replace(i, with_object(s, i, clitic))
