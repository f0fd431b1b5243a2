"""Which words of a clause are its verbs, and what their forms tell."""

import re
from itertools import takewhile

from grandpal_dialog.memory.vocabulary import key, phrases
from grandpal_dialog.portuguese.inbound import restore_accents
from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.tokens import Sentence
from grandpal_dialog.portuguese.verbs import ELE, EU, NOS, Form

ARTICLES = ("o", "a", "os", "as")
MINE = ("meu", "minha", "meus", "minhas", "nosso", "nossa", "nossos", "nossas")
YOURS = ("seu", "sua", "seus", "suas")
PRONOUNS = ("ele", "ela", "eles", "elas")
OF = ("de", "do", "da", "dos", "das")
IN = ("em", "no", "na", "nos", "nas", "num", "numa")
_BEFORE_NOUN = {
    *ARTICLES,
    *MINE,
    *YOURS,
    *OF,
    *IN,
    "um",
    "uma",
    "ao",
    "à",
    "com",
    "por",
    "pelo",
    "pela",
    "sem",
    "para",
}
_TENSES = ("present", "preterite", "imperfect", "future", "conditional")
_UNKNOWN_PAST = re.compile(r"([a-zç]{3,})(ei|ou|ava)")


def standard_spelling(text: str) -> str:
    """With the accents that a keyboard left out, and "não" for the southern "nã"."""
    return restore_accents(re.sub(r"\b([Nn])ã\b", r"\1ão", text))


def verb_at(s: Sentence, i: int) -> Form | None:
    """The reading of a conjugated verb. Where "eu" and "ele" share a form, it is that for "eu"."""
    word, before = s[i], s[i - 1]
    if word.low == "como" and key(before.low) in ("eu", "nao", "nunca", "so"):
        return Form("comer", "present", EU)
    if before.low == "nos" and (own := word.form("present", "preterite", person=NOS)):
        return own
    if not word.clitic and (before.low in _BEFORE_NOUN or (i and word.text.istitle() and before.is_word)):
        return None
    if not word.forms and (past := _UNKNOWN_PAST.fullmatch(word.host)):
        verb = re.sub(r"qu$", "c", re.sub(r"gu$", "g", past[1])) + "ar"
        return Form(verb, "imperfect" if past[2] == "ava" else "preterite", ELE if past[2] == "ou" else EU)
    if not word.finite or word.low in words("not_verbs"):
        return None
    form = word.form(*_TENSES)
    is_complement = (
        before.is_verb(("ser", "estar", "ter", "fazer")) and before.finite and not word.is_verb(("ser",))
    )
    return None if form and form.tense == "present" and is_complement else form


def verbs(s: Sentence) -> dict[int, Form]:
    return {i: form for i in range(len(s.tokens)) if (form := verb_at(s, i))}


def is_first_person(form: Form) -> bool:
    """Certainly so: "era" may be anyone."""
    return form.person == NOS or (form.person == EU and form.tense not in ("imperfect", "conditional"))


def is_past(s: Sentence) -> bool:
    return any(form.tense in ("preterite", "imperfect") for form in verbs(s).values())


def is_negated(s: Sentence) -> bool:
    """Whether its first verb is denied or, without a verb, all of it."""
    first = next(iter(verbs(s)), 1)
    before = takewhile(lambda word: word != "mas", (key(token.low) for token in s.tokens[:first]))
    denied = any(word in ("nao", "nunca", "nem") for word in before)
    return denied and not phrases("not_negations").search(key(str(s)))


def text_of(s: Sentence, start: int = 0, end: int | None = None) -> str:
    """Some of its tokens, without punctuation at either end."""
    return "".join(token.space + token.text for token in s.tokens[start:end]).strip(" ,;:.!?…-–—")
