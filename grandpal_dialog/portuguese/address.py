"""One polite form of address: the third person, with neither "tu" nor "você"."""

import re

from grandpal_dialog.portuguese.clitics import DIRECT, PERSONAL, attach, bare, with_object
from grandpal_dialog.portuguese.gender import Person
from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.tokens import Sentence, Token
from grandpal_dialog.portuguese.verbs import ELE, EU, TU, Form, inflect

_PRONOUNS = {
    "tu": "você",
    "ti": "você",
    "contigo": "com você",
    "teu": "seu",
    "tua": "sua",
    "teus": "seus",
    "tuas": "suas",
}
_UNKNOWN_VERB = {"aste": "ou", "avas": "ava", "asses": "asse"}
_QUESTION_WORDS = ("que", "onde", "quando", "como", "quem", "porque", "quanto", "aonde")


def leave_tu(s: Sentence, person: Person) -> None:
    """Move verbs, pronouns and orders from "tu" to the third person. `leave_voce` finishes the job."""
    for i in s.positions():
        polite = _polite_order(s, i) or _polite_verb(s, i)
        if polite:
            clitic = "se" if s[i].clitic == "te" else bare(s[i].clitic)
            s[i].addressee = True
            s.replace(i, attach(polite, clitic) if clitic else polite)
    for i in s.positions():
        if s[i].low in _PRONOUNS and not s[i].text.isupper():
            s.replace(i, _PRONOUNS[s[i].low])
        elif s[i].clitic == "te":
            s.replace(i, attach(s[i].host, _instead_of_te(s, i, person)))
        elif s[i].low == "te":
            s.replace(i, _instead_of_te(s, i + 1, person))


def mark_addressee(s: Sentence) -> None:
    """Note which verbs have "você" as their subject, for the rules that run after it has gone."""
    for i in s.positions():
        if s[i].low == "você" and (verb := _verb_after(s, i)):
            s[verb].addressee = True


def _polite_verb(s: Sentence, i: int) -> str:
    token, before = s[i], s[i - 1]
    if token.text[:1].isupper() and not s.opens(i):
        return ""
    form = token.form(person=TU)
    if not token.forms and token.host not in words("not_verbs"):
        ending = re.fullmatch(r"(\w{3,})(aste|avas|asses)", token.host)
        return ending[1] + _UNKNOWN_VERB[ending[2]] if ending else ""
    if not form:
        return ""
    certain = before.low in ("tu", "não", "me", "te", "lhe", "nunca") or bool(token.clitic)
    if token.form("present", person=ELE) or token.form("subjunctive", person=ELE):  # "veste", "viste"
        return ""
    if token.host in words("not_verbs") and not certain:
        opens = not before.is_word or before.low in words("clause_openers") - {"e", "ou", "como", "só", "mas"}
        hinted = s.english("you") or any(t.addressee or t.low in _PRONOUNS for t in s.tokens)
        hinted |= token.low in ("achas", "precisas", "gostes") or (before.low, s[i - 2].low) == ("que", "é")
        if not (opens and hinted) or (s[i + 1].finite and s[i + 1].form(person=4)) or not s[i + 1].text:
            return ""
        if before.low == "," or (s.opens(i) and not s.asks(i)):
            return inflect(form._replace(person=ELE)) if token.low in ("achas", "precisas") else ""
    elif before.low in words("determiners") and before.low not in (*DIRECT, "nos") and not certain:
        if form.tense in ("present", "subjunctive") and not token.is_verb(words("auxiliaries", "copulas")):
            return ""
    elif before.low in ("as", "os") and form.tense in ("present", "subjunctive"):
        if s[i - 2].low not in words("negatives") | {"tu"}:
            return ""
    return inflect(form._replace(person=ELE))


def _polite_order(s: Sentence, i: int) -> str:
    """An order to "tu" is spelt like a statement about someone else, so it takes a hint to tell."""
    token = s[i]
    form = token.form("present", person=ELE)
    lead = [t.low for t in s.clause_before(i)]
    if not form or s.asks(i) and not token.clitic and s[i + 1].low != ",":
        return ""
    if lead and lead not in (["favor", "por"], ["então"], ["mas"], ["agora"], ["e"]):
        return ""
    if token.clitic == "te":
        order = form.verb in words("reflexive") and not s.asks(i)
    elif token.clitic and f"{token.low}+infinitive" in words("orders"):
        order = bool(s[i + 1].form("infinitive"))
    else:
        order = token.low in words("orders") and (bool(token.clitic) or not s[i + 1].is_word)
        order &= not s.english("he|she") or not token.clitic
    if not order and s.opens(i - len(lead)) and not s.asks(i) and not token.form("subjunctive"):
        first = re.match(r"(?:(?:please|just|now|so|then|and|but)\W+)*(\w+)(?!'|\w| you\b| i\b)", s.source)
        order = bool(first and first[1] in words("english_orders")) and i == len(lead)
        order &= form.verb not in ("ser", "estar", "haver", "poder", "dever", "parecer", "valer")
        order &= token.low != "para" or s.english("stop")
    return inflect(Form(form.verb, "subjunctive", ELE)) if order else ""


def _instead_of_te(s: Sentence, i: int, person: Person) -> str:
    """ "se", "lhe", "o" or "a", by the verb at `i` and by whose verb it is."""
    verb, governor = s[i], s[i]
    if not verb.finite and not verb.addressee:
        governor = next((t for t in s.clause_before(i) if t.finite or t.addressee), verb)
    speaker = governor.form(person=EU) and not governor.form(person=ELE)
    if governor.addressee or _has_subject_voce(s, governor):
        return "se"
    if not verb.finite and not speaker and verb.is_verb(words("reflexive") - {"chamar", "lembrar", "manter"}):
        return "se"
    while verb.is_verb(words("auxiliaries")) and s[i + 1 + (s[i + 1].low in ("a", "de"))].form(
        "infinitive", "participle"
    ):
        i += 1 + (s[i + 1].low in ("a", "de"))
        verb = s[i]
    return _object_pronoun(s, i, person)


def _has_subject_voce(s: Sentence, verb: Token) -> bool:
    return any(s[i].low == "você" and s[_verb_after(s, i)] is verb for i in s.positions())


def _object_pronoun(s: Sentence, i: int, person: Person) -> str:
    after = s[s.skip_adverbs(i + 1 + (s[i + 1].low == "você"))]
    if s[i].is_verb(("fazer",)) and (after.form("infinitive") or after.low in ("feliz", "triste")):
        return person.article  # "fá-lo sorrir"
    has_object = after.low in ("um", "uma", "algo", "isso", "isto") and s[i].is_verb(("deixar", "levar"))
    return "lhe" if has_object or s[i].is_verb(words("dative")) else person.article


def _verb_after(s: Sentence, i: int) -> int:
    """Where the verb is of which the pronoun at `i` is the subject; 0 if there is none."""
    j = i + 1
    while s[j].adverb or s[j].low in PERSONAL or (s[j].low in DIRECT and s[j + 1].finite):
        j += 1
    person = 4 if s[i].low == "vocês" else ELE
    if s[j].low in words("prepositions", "determiners") or s[j].low in ("como", "nada"):
        return 0
    if s[j].forms:
        return j if s[j].form(person=person) or s[j].form("gerund") else 0
    guessed = re.search(r"\w{2}(ou|eu|iu|ava|ia|asse|ará|[aei]r)$", s[j].host) or s[j - 1].low in (
        "não",
        "se",
    )
    return j if s[j].is_word and guessed else 0


def leave_voce(s: Sentence, person: Person) -> None:
    """Drop "você" as a subject; elsewhere use "si", "consigo", an object pronoun or the person's title."""
    for i in s.positions():
        if s[i].low == "vocês":
            _plural(s, i)
        elif s[i].low == "você":
            _singular(s, i, person)


def _plural(s: Sentence, i: int) -> None:
    if s[i - 1].low == "com":
        s.replace(i - 1, "convosco", 2)
    elif _verb_after(s, i) and s[i - 1].low not in words("prepositions"):
        s.replace(i, "")


def _singular(s: Sentence, i: int, person: Person) -> None:
    before, verb = s[i - 1], _verb_after(s, i)
    infinitive = bool(verb) and not s[verb].finite
    if before.low == "com":
        s.replace(i - 1, "consigo", 2)
    elif before.low in words("prepositions") and not (infinitive and before.low != "a"):
        _after_preposition(s, i, person)
    elif _takes_object(s, i - 1) and (not verb or (infinitive and before.is_verb(_CAUSATIVES))):
        clitic, at = _object_pronoun(s, i - 1, person), i - 1
        if before.form("participle"):
            at = next((j for j in (i - 2, i - 3) if s[j].is_verb(("ter",))), at)
        s.replace(i, "")
        s.replace(at, with_object(s, at, clitic))
    elif verb:
        asking = before.low in _QUESTION_WORDS and s.asks(i) and not any(t.finite for t in s.clause_before(i))
        greeting = before.low == "como" and s[verb].is_verb(("estar", "ir", "sentir", "chamar"))
        s.replace(i, "é que" if asking and not greeting else "")
    elif s[i + 1].low in ("mesmo", "mesma", "próprio", "própria"):
        s.replace(i, f"{person.title} {s[i + 1].low[:-1]}{person.article}", 2)
    elif before.is_verb(("estar", "ir")) and s[i - 2].low in _QUESTION_WORDS:
        s.replace(i, "")
    elif not person.gender and before.low == "e" and s[i + 1].low in ("?", ",") and not s[i - 2].is_word:
        s.replace(i, "quanto a si")
    elif not person.gender and s.opens(i) and s[i + 1].low == "também" and not s[i + 2].is_word:
        s.replace(i, "igualmente", 2)
    else:
        s.replace(i, person.title)


_CAUSATIVES = ("fazer", "deixar", "ver", "ouvir", "ajudar", "mandar")


def _takes_object(s: Sentence, i: int) -> bool:
    verb = s[i]
    if verb.clitic or verb.is_verb(("ser", "estar", "ir", "parecer", "ficar")):
        return False
    is_verb = verb.finite or verb.form("infinitive", "gerund") or s[i - 1].is_verb(("ter",))
    return bool(verb.forms and is_verb) and s[i - 1].low not in words("determiners") - {"a"}


def _after_preposition(s: Sentence, i: int, person: Person) -> None:
    verb = s[i - 2]
    told = verb.is_verb(("dizer", "contar", "perguntar", "pedir", "mostrar", "dar", "ligar", "telefonar"))
    if told and s[i - 1].low in ("a", "para") and _takes_object(s, i - 2) and not verb.form("participle"):
        s.replace(i - 2, with_object(s, i - 2, "lhe"), 3)
    elif s[i + 1].low in ("mesmo", "mesma") and person.gender:
        s.replace(i, f"si mesm{person.article}", 2)
    else:
        s.replace(i, "si")
