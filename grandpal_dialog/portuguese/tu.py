"""From the familiar "tu" to the polite third person."""

import re

from grandpal_dialog.portuguese.clitics import attach, bare
from grandpal_dialog.portuguese.gender import Person
from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.tokens import Sentence
from grandpal_dialog.portuguese.verbs import ELE, EU, TU, Form, inflect
from grandpal_dialog.portuguese.voce import object_pronoun

_PRONOUNS = {"tu": "você", "ti": "você", "contigo": "com você"}
_PRONOUNS |= {"teu": "seu", "tua": "sua", "teus": "seus", "tuas": "suas"}
_UNKNOWN_VERB = {"aste": "ou", "avas": "ava", "asses": "asse"}
_BEFORE_ORDER = ("", "por favor", "então", "mas", "agora", "e")
_NEVER_ORDERS = ("ser", "estar", "haver", "poder", "dever", "parecer", "valer", "bastar", "forçar", "faltar")
_ENGLISH_FIRST_WORD = re.compile(r"(?:(?:please|just|now|so|then|and|but)\W+)*(\w+)(?!'|\w| you\b| i\b)")


def leave_tu(s: Sentence) -> None:
    """Reword verbs, orders and stressed pronouns. "Tu" becomes "você", which a later rule removes."""
    ordered = False
    for i in s.positions():
        order = _polite_order(s, i, ordered and not s.opens(i))
        if order:
            ordered = True
        if polite := order or _polite_verb(s, i):
            clitic = "se" if s[i].clitic == "te" else bare(s[i].clitic)
            s[i].addressee = True
            s.replace(i, attach(polite, clitic) if clitic else polite)
    for i in s.positions():
        if s[i].low in _PRONOUNS and not s[i].text.isupper():
            s.replace(i, _PRONOUNS[s[i].low])


def _polite_verb(s: Sentence, i: int) -> str:
    token = s[i]
    if token.text[:1].isupper() and not s.opens(i):
        return ""
    if not token.forms and token.host not in words("not_verbs"):
        ending = re.fullmatch(r"(\w{3,})(aste|avas|asses)", token.host)
        return ending[1] + _UNKNOWN_VERB[ending[2]] if ending else ""
    form = token.form(person=TU)
    if not form or token.form(person=ELE):  # "veste" is also the third person of "vestir"
        return ""
    return inflect(form._replace(person=ELE)) if _is_verb_here(s, i) else ""


def _is_verb_here(s: Sentence, i: int) -> bool:
    """Many forms for "tu" are also plural nouns: "contas", "compras", "livrarias"."""
    token, before = s[i], s[i - 1]
    if token.clitic or before.low in ("tu", "não", "me", "te", "lhe", "nunca"):
        return True
    if token.host not in words("not_verbs"):
        article = before.low in words("determiners") and before.low.endswith("s") and before.low != "nos"
        return not article or s[i - 2].low in words("attractors") | {"tu"}
    lead = s.skip_adverbs(i - 1, -1)
    if s[i + 1].finite or any(t.low == "você" for t in s.tokens):
        return False
    if s[lead].low == "que":
        opened = s[lead - 1].low in ("o", "é") or s[lead - 1].finite
    elif s[lead].is_word:
        opened = s[lead].low in ("se", "quando", "onde", "porque")
    else:
        opened = token.low == "precisas" or (s.opens(lead + 1) and s.asks(i))
    familiar = any(t.addressee or t.low in _PRONOUNS for t in s.tokens) or token.low == "precisas"
    return opened and (familiar or s.english("you") or (s[lead - 1].low, s[lead].low) == ("é", "que"))


def _polite_order(s: Sentence, i: int, after_order: bool) -> str:
    """An order to "tu" is spelt like a statement about someone else, so it takes a hint to tell."""
    token = s[i]
    form = token.form("present", person=ELE)
    if not form or form.verb in _NEVER_ORDERS or (s.asks(i) and s[i + 1].low != ","):
        return ""
    lead = [t.low for t in s.clause_before(i)]
    if " ".join(reversed(lead)) not in _BEFORE_ORDER or (token.low == "para" and not s.english("^stop")):
        return ""
    if token.clitic == "te":
        order = form.verb in words("reflexive")
    elif f"{token.low}+infinitive" in words("orders"):
        order = bool(s[i + 1].form("infinitive"))
    else:
        order = token.low in words("orders") and (not s[i + 1].is_word or bool(token.clitic))
    if s.english("he|she"):
        order = False
    if not token.form("subjunctive") and token.clitic != "se":
        first = _ENGLISH_FIRST_WORD.match(s.english_of(i)) if s.source and s.opens(i - len(lead)) else None
        follows_order = after_order and (lead == ["e"] or bool(token.clitic))
        order_in_english = bool(first and first[1] in words("english_orders"))
        order = order or follows_order or order_in_english
    return inflect(Form(form.verb, "subjunctive", ELE)) if order else ""


def replace_te(s: Sentence, person: Person) -> None:
    """The pronoun "te" becomes "se", "lhe", "o" or "a", by its verb and by whose verb that is."""
    for i in s.positions():
        if s[i].clitic == "te":
            s.replace(i, attach(s[i].host, _instead_of_te(s, i, person)))
        elif s[i].low == "te":
            s.replace(i, _instead_of_te(s, i + 1, person))


def _instead_of_te(s: Sentence, i: int, person: Person) -> str:
    verb = governor = s[i]
    if not verb.finite and not verb.addressee:
        governor = next((t for t in s.clause_before(i) if t.finite or t.addressee), verb)
    if governor.addressee and governor.clitic != "me":
        return "se"
    speaker = governor.clitic == "me" or (governor.form(person=EU) and not governor.form(person=ELE))
    if not (verb.finite or speaker) and verb.is_verb(words("reflexive") - {"chamar", "lembrar", "manter"}):
        return "se"
    while s[i].is_verb(words("auxiliaries")):
        main = i + 2 if s[i + 1].low in ("a", "de") else i + 1
        if not s[main].form("infinitive", "participle"):
            break
        i = main
    return object_pronoun(s, i, person)
