"""Turns the person's "A minha neta chama-se Rita" into the robot's "a sua neta se chama Rita"."""

from grandpal_dialog.memory.grammar import is_first_person, text_of, verbs
from grandpal_dialog.memory.mentions import mentions
from grandpal_dialog.memory.vocabulary import key, listed
from grandpal_dialog.portuguese.clitics import attach, bare
from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.tokens import Sentence
from grandpal_dialog.portuguese.verbs import ELE, ELES, EU, NOS, TU, Form, inflect

_SWAPS = {
    **{"meu": "seu", "minha": "sua", "meus": "seus", "minhas": "suas", "mim": "si", "comigo": "consigo"},
    **{"nosso": "vosso", "nossa": "vossa", "nossos": "vossos", "nossas": "vossas", "connosco": "convosco"},
}
_DOUBTFUL = {
    "tu",
    "te",
    "ti",
    "contigo",
    "teu",
    "tua",
    "voce",
    "si",
    "seu",
    "sua",
    "lhe",
    "mo",
    "ma",
    "deus",
    "isso",
    "isto",
}
_LONGEST = 25


def retell(text: str, gender: str = "", bygone: bool = False) -> str | None:
    """As it would follow "Disse-me que", or None if that is doubtful. `bygone` puts it in the past."""
    s = Sentence(text)
    forms = verbs(s)
    if (
        not forms
        or text.count(",") > 2
        or s[0].low in ("que", "quem")
        or len(s.tokens) > _LONGEST
        or any(key(t.low) in _DOUBTFUL or t.clitic == "te" for t in s.tokens)
    ):
        return None
    if any(form.person == TU for form in forms.values()) or any(
        t.low == "eu" and s[i + 1].low == "e" for i, t in enumerate(s.tokens)
    ):
        return None
    said: list[str] = []
    for i, token in enumerate(s.tokens):
        word: str | None = _SWAPS.get(token.low, token.text)
        if token.low in ("eu", "nós"):
            continue
        if i in forms:
            word = _verb(s, i, forms[i], gender, bygone)
        elif token.clitic == "me" or token.low == "me":
            word = _me_elsewhere(s, i, forms, gender)
        elif (token.clitic and not token.form("infinitive")) or token.form("preterite", person=EU):
            word = None  # A verb that was not recognised as one.
        elif i == 0 and word and not mentions(Sentence(token.text)) and key(word) not in listed("places"):
            word = word.lower()
        if word is None:
            return None
        said.append(token.space + word)
    return text_of(Sentence("".join(said)))


def _verb(s: Sentence, i: int, form: Form, gender: str, bygone: bool) -> str | None:
    """After "que", its pronoun goes before it."""
    token = s[i]
    person = {EU: ELE, NOS: ELES}.get(form.person, form.person)
    tense = "imperfect" if bygone and form.tense == "present" else form.tense
    verb = inflect(Form(form.verb, tense, person))
    if not token.clitic:
        return verb if "-" not in token.low else None
    pronoun = _for_me(form, gender) if token.clitic == "me" else bare(token.clitic)
    if token.clitic == "nos":
        pronoun = "se" if form.person == NOS else None
    return pronoun and f"{pronoun} {verb}"


def _me_elsewhere(s: Sentence, i: int, forms: dict[int, Form], gender: str) -> str | None:
    """Before a verb, or joined to an infinitive: "não me dói", "vem visitar-me"."""
    verb = s[i] if s[i].clitic else s[i + 1]
    own = forms.get(i + 1) if not s[i].clitic else None
    if not own:
        governing = next((form for at, form in reversed(forms.items()) if at < i), None)
        infinitive = verb.form("infinitive")
        if not (governing and infinitive):
            return None
        own = governing._replace(verb=infinitive.verb)
    pronoun = _for_me(own, gender)
    return attach(verb.host, pronoun) if pronoun and s[i].clitic else pronoun


def _for_me(form: Form, gender: str) -> str | None:
    if is_first_person(form) or (form.person == EU and form.verb in words("reflexive")):
        return "se"
    if form.verb in words("dative"):
        return "lhe"
    return {"female": "a", "male": "o"}.get(gender) if form.verb in ("visitar", "ver", "buscar") else None
