"""Articles before possessives and first names."""

from grandpal_dialog.portuguese.gender import Person
from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.tokens import Sentence

_POSSESSIVES = {
    **dict.fromkeys(("meu", "seu", "nosso"), "o"),
    **dict.fromkeys(("minha", "sua", "nossa"), "a"),
    **dict.fromkeys(("meus", "seus", "nossos"), "os"),
    **dict.fromkeys(("minhas", "suas", "nossas"), "as"),
}
_CONTRACTED = {"de": "d", "em": "n", "por": "pel", "a": "a"}
_POINTERS = (
    "qual",
    "quais",
    "este",
    "esta",
    "esse",
    "essa",
    "aquele",
    "aquela",
    "estes",
    "estas",
    "como",
    "onde",
)


def add_articles(s: Sentence, person: Person) -> None:
    """For example, "Minha irmã gosta de Tom" becomes "A minha irmã gosta do Tom"."""
    for i in s.positions():
        if s[i].low in _POSSESSIVES:
            if _possessive_needs_article(s, i):
                _insert(s, i, _POSSESSIVES[s[i].low], s[i].low)
        elif (article := _article_of_name(s, i, person)) and _name_needs_article(s, i, article):
            _insert(
                s, i, article, s[i].text.lower() if s[i].text.isalpha() and _is_title(s, i) else s[i].text
            )


def _insert(s: Sentence, i: int, article: str, word: str) -> None:
    preposition = s[i - 1].low
    if preposition in _CONTRACTED:
        joined = (_CONTRACTED[preposition] + article).replace("aa", "à")
        s.replace(i - 1, f"{joined} {word}", 2)
    else:
        s.replace(i, f"{article} {word}")


def _has_determiner(s: Sentence, i: int, article: str) -> bool:
    """For example, "a" before a masculine or a plural is the preposition."""
    return s[i - 1].low in words("determiners") and (s[i - 1].low != "a" or article == "a")


def _possessive_needs_article(s: Sentence, i: int) -> bool:
    before, noun = s[i - 1], s[i + 1]
    if not noun.is_word or _has_determiner(s, i, _POSSESSIVES[s[i].low]):
        return False
    if noun.low in words("prepositions", "clause_openers", "determiners") or noun.low in ("é", "foi", "está"):
        return False  # it follows its noun, or stands alone: "um amigo meu que..."
    if noun.text[0].isupper() and noun.low in words("bare_possessives"):
        return False
    if not before.is_word:
        end = i + 3 if s[i + 2].is_word and not s[i + 2].forms and not s[i + 3].is_word else i + 2
        return s[end].is_word or (s[end].low == "?" and s.opens(i))  # not a vocative: "..., meu amigo."
    if before.low in ("em", "por", "de", "a", "para") and noun.low in words("bare_possessives"):
        return before.low == "de" and noun.low not in ("casa", "autoria", "parte")
    if (before.low, noun.low) == ("a", "tempo"):
        return False
    head = s[s.skip_adverbs(i - 1, -1)]
    if head.is_verb(("ser", "tornar")) and not head.is_verb(("ver",)):  # "é meu amigo" is European too
        pointed = s[s.skip_adverbs(i - 2, -1)].low in _POINTERS
        return (pointed and noun.low != "culpa") or noun.low.startswith(
            ("melhor", "primeir", "últim", "únic", "maior")
        )
    if s[i - 2].low in words("determiners") and before.low not in words("prepositions", "clause_openers"):
        return noun.low not in words("adverbs") and not (
            noun.finite and noun.low not in words("bare_possessives")
        )
    return before.low not in ("olá", "adeus", "caro", "querido", "querida", "oh", "ó", "ai", "obrigado")


def _is_title(s: Sentence, i: int) -> bool:
    return s[i].low in words("men_titles", "women_titles") and s[i + 1].text[:1].isupper()


def _article_of_name(s: Sentence, i: int, person: Person) -> str:
    word = s[i].text
    if _is_title(s, i):
        if s[i].low == "d.":
            return ""
        return "a" if s[i].low in words("women_titles") else "o"
    if s[i + 1].text[:1].isupper() or s[i + 1].low in ("de", "da", "von"):
        return ""  # a full name is most often a public figure, who takes no article
    if person.gender and word == person.name:
        return person.article
    if word in words("men"):
        return "o"
    return "a" if word in words("women") else ""


def _name_needs_article(s: Sentence, i: int, article: str) -> bool:
    before = s[i - 1]
    after = s[i + 2] if _is_title(s, i) else s[i + 1]
    if _has_determiner(s, i, article) or (before.text[:1].isupper() and not s.opens(i - 1)):
        return False
    if any(t.low in words("naming") or t.is_verb(words("naming")) for t in s.clause_before(i)[:3]):
        return False
    if not before.is_word:
        if s.english("name") and after.low == "é":
            return False
        if s[i].low in ("ali", "linda", "rosa", "clara", "graça") and not s.english(s[i].low):
            return False
        return (after.is_word and s.opens(i)) or after.finite or after.low in ("e", "não")
    if before.low in words("prepositions"):
        return not (before.low == "a" and s.opens(i - 1))
    if before.low in words("clause_openers"):
        return before.low != "não" and (after.is_word or before.low in ("e", "ou", "que", "como"))
    return (
        bool(before.forms)
        and s[i - 2].low not in words("determiners") - {"a"}
        and before.low != "são"
        and (before.low not in ("obrigado", "desculpe", "querido", "amigo"))
    )
