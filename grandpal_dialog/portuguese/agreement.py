"""Make what is said about the person agree with their gender."""

from grandpal_dialog.portuguese.clitics import PERSONAL, attach, bare
from grandpal_dialog.portuguese.gender import Person, in_gender
from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.tokens import Sentence
from grandpal_dialog.portuguese.verbs import ELE

_THIRD_PARTY = "he|him|his|she|her|they|them|someone|somebody|anyone|everyone|who"
_YOU_AS_OBJECT = (
    r"(?!(?:do|did|are|were|have|can|could|would|will|should|if|that|when|what|thank|hope|think|t) )\w+ you"
    r"(?!'| (?:are|can|will|have|should))"
)
_LINKS = (*PERSONAL, "a", "de", "que")


def agree_with_person(s: Sentence, person: Person) -> None:
    """Make "Parece cansado" "Parece cansada" for a woman. With no gender, "solitário" becomes "só"."""
    for i in s.positions():
        if s[i].addressee:
            _predicate(s, i, person, certain=True)
        elif _has_no_subject(s, i):
            _predicate(s, i, person, certain=False)
        if person.gender:
            _vocative(s, i, person)
            _object(s, i, person)


def _has_no_subject(s: Sentence, i: int) -> bool:
    """A verb that, with nobody else in the sentence, can only be about the person."""
    verb, before = s[i], s[i - 2 if s[i - 1].low in PERSONAL else i - 1]
    if not verb.form(person=ELE) or s.english(_THIRD_PARTY):
        return False
    if s.source and not s.english("you|yourself") and s.english("i|it|that|this|is|was"):
        return verb.is_verb(("sentir",)) and "se" in (verb.clitic, s[i - 1].low) and not verb.finite
    if any(t.low in ("ele", "ela", "quem") or t.text in words("men", "women") for t in s.tokens[:i]):
        return False
    if before.low == "eu":
        return False
    if not verb.finite:
        return verb.is_verb(("sentir",)) and "se" in (verb.clitic, s[i - 1].low)
    if verb.form(person=0) and not verb.form("subjunctive") and not s.english("you"):
        return False  # "estava" may be "I was"
    clause = s.clause_before(i)
    if any(token.low in words("determiners") - {"o"} for token in clause):
        return False
    if before.low in ("que", "se", "quando", "porque") and s.english("you"):
        return True
    return all(t.adverb or t.low in words("clause_openers") or t.low in PERSONAL for t in clause[:2])


def _predicate(s: Sentence, i: int, person: Person, certain: bool) -> None:
    """Follow a chain of verbs ("deve estar a sentir-se") to the adjectives after its copula."""
    while True:
        verb = s[i]
        linked = verb.is_verb(words("copulas"))
        ahead = s.skip_adverbs(i + 1)
        while s[ahead].low in _LINKS:
            ahead = s.skip_adverbs(ahead + 1)
        compound = verb.is_verb(("ter", "haver")) and s[ahead].form("participle")
        if not (compound or s[ahead].form("infinitive", "gerund")):
            break
        i = ahead
    if verb.is_verb(("sentir",)) and not any("se" in (t.low, t.clitic) for t in s.tokens[: i + 1]):
        return
    i = s.skip_adverbs(i + 1)
    if linked and certain and person.gender and verb.is_verb(("ser", "parecer", "tornar")):
        _noun_phrase(s, i, person)
    while linked or s[i].low in ("sozinho", "sozinha"):
        i = s.skip_adverbs(i + 2 if (s[i].low, s[i + 1].low) == ("um", "pouco") else i)
        masculine = in_gender(s[i].low, female=False)
        if masculine == "solitário":
            s.replace(i, in_gender("sozinho", person.female) if person.gender else "só")
        elif masculine in words("human_adjectives") or (certain and _is_adjective(s, i)):
            if person.gender:
                s.replace(i, in_gender(s[i].low, person.female))
        elif not s[i].low.endswith(("e", "z", "l")) or s[i].forms or s[i].low in words("prepositions"):
            return
        if s[i + 1].low not in ("e", "ou", ","):
            return
        i = s.skip_adverbs(i + 2)


def _is_adjective(s: Sentence, i: int) -> bool:
    word = s[i].low
    excluded = word in words("determiners", "person_nouns") or word in ("todo", "pouco", "tanto", "quanto")
    return bool(in_gender(word, female=False)) and not excluded and not word.endswith("s")


def _noun_phrase(s: Sentence, i: int, person: Person) -> None:
    """For example, "um bom amigo", but not "uma boa pessoa"."""
    end = i
    while in_gender(s[end].low, False) or s[end].low in ("grande", "melhor", "excelente", "tão"):
        end += 1
    the_best = end == i + 2 and s[i + 1].low == "melhor" and not s[end].is_word
    if the_best or any(in_gender(s[j].low, False) in words("person_nouns") for j in range(i, end)):
        for j in range(i, end):
            if s[j].low in words("determiners") and j > i and s[j - 1].low not in words("determiners"):
                return
            if not s[j].adverb:
                s.replace(j, in_gender(s[j].low, person.female) or s[j].text)


def _vocative(s: Sentence, i: int, person: Person) -> None:
    """For example, "Bom dia, meu amigo", "Bem-vindo!"."""
    if s[i - 1].is_word:
        return
    if in_gender(s[i].low, False) == "bem-vindo":
        s.replace(i, in_gender(s[i].low, person.female))
    end = i
    while in_gender(s[end].low, False) in ("meu", "caro", "bom", "velho", "querido", "amigo", "senhor"):
        end += 1
    called = in_gender(s[end - 1].low, False) in ("querido", "amigo", "senhor")
    if end > i and called and not s[end].is_word and "," in (s[i - 1].low, s[end].low):
        for j in range(i, end):
            s.replace(j, in_gender(s[j].low, person.female))


def _object(s: Sentence, i: int, person: Person) -> None:
    """Mend "Posso ajudá-lo?" where the English has "help you" and nothing else for "o" to stand for."""
    if s[i].low == "si" and s[i + 1].low in ("mesmo", "próprio") and s.english("yourself"):
        s.replace(i + 1, in_gender(s[i + 1].low, person.female))
    attached = s[i].forms and bare(s[i].clitic) in ("o", "a")
    leading = s[i].low in ("o", "a") and s[i + 1].finite and s[i - 1].low in words("negatives") | {"que"}
    if (
        not (attached or leading)
        or not s.english(_YOU_AS_OBJECT)
        or s.english(r"him|her|(?<!^)it(?!'s| is| was)")
    ):
        return
    if leading and not (s[i + 1].form("preterite", "imperfect", "future") or s[i + 1].form(person=ELE)):
        return
    s.replace(i, attach(s[i].host, person.article) if attached else person.article)
    j = i + 2 if leading else i + 1
    j = s.skip_adverbs(j + 1 if s[j].is_verb(words("copulas")) else j)
    if in_gender(s[j].low, False) in words("human_adjectives"):
        s.replace(j, in_gender(s[j].low, person.female))
