"""Put unstressed pronouns where European Portuguese has them."""

import re

from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.tokens import Sentence, Token
from grandpal_dialog.portuguese.verbs import ELE, ELES, NOS, TU, conjugate

PERSONAL = ("me", "te", "se", "lhe", "lhes", "nos")
DIRECT = ("o", "a", "os", "as")
_WITHOUT_CONSONANT = {"a": "á", "e": "ê", "o": "ô"}


def attach(verb: str, clitic: str) -> str:
    """A verb with its pronoun after it ("vê-lo") or, in the future and conditional, inside it."""
    form = Token(verb).form()
    if form and form.tense in ("future", "conditional") and not Token(verb).form("imperfect", "present"):
        stem = conjugate(form.verb)["future"][0].removesuffix("ei")
        return f"{attach(stem, clitic)}-{verb[len(stem) :]}"
    if clitic in DIRECT and verb[-1] in "rsz":
        stem = verb[:-1]
        if verb[-1] != "s":
            stem = re.sub(
                r"(?<=a)i$|(?<=[^gq]u)i$", "í", stem[:-1] + _WITHOUT_CONSONANT.get(stem[-1], stem[-1])
            )
        return f"{stem}-l{clitic}"
    if clitic in DIRECT and verb.endswith(("m", "ão", "õe")):
        return f"{verb}-n{clitic}"
    if clitic == "nos" and verb.endswith("mos"):
        return f"{verb[:-1]}-nos"
    return f"{verb}-{clitic}"


def bare(clitic: str) -> str:
    """An attached pronoun as it is written alone: "lo" is "o"."""
    return clitic if clitic in PERSONAL else clitic.lstrip("ln")


def attracted(s: Sentence, i: int) -> bool:
    """Whether something earlier in the clause pulls a pronoun in front of the verb at `i`."""
    before = s.clause_before(i)
    for token in before:
        if token.low in words("attractors"):
            return True
        if token.low == "mas":
            return False
    # An aside between commas does not break the pull: "que, no fundo, me ama".
    return any(s[j].low in ("que", "se", "quando", "porque") and s[j + 1].low == "," for j in range(i))


def with_object(s: Sentence, i: int, clitic: str) -> str:
    """The verb at `i` with a new pronoun on the proper side."""
    verb = s[i].low
    return f"{clitic} {verb}" if s[i].finite and attracted(s, i) else attach(verb, clitic)


def place_clitics(s: Sentence) -> None:
    """For example, "Eu me chamo" becomes "Eu chamo-me", and "vou te dar" becomes "vou dar-te"."""
    for i in s.positions():
        pronoun, verb = s[i], s[i + 1]
        if pronoun.clitic and pronoun.finite and s[i - 1].low in ("não", "nunca"):
            s.replace(i, f"{bare(pronoun.clitic)} {pronoun.host}")
        if pronoun.low not in PERSONAL + DIRECT or verb.clitic or not verb.text.islower():
            continue
        if verb.form("infinitive") or (not verb.forms and re.search(r"[aei]r$", verb.low)):
            if _follows_infinitive(s, i):
                s.replace(i, attach(verb.low, pronoun.low), 2)
        elif verb.form("participle") and s[i - 1].is_verb(("ter", "haver")) and pronoun.low in PERSONAL:
            if not s[i - 1].clitic:
                s.replace(i - 1, with_object(s, i - 1, pronoun.low), 2)
        elif _is_pronoun(s, i) and not attracted(s, i):
            s.replace(i, attach(verb.low, pronoun.low), 2)


def _follows_infinitive(s: Sentence, i: int) -> bool:
    pronoun = s[i].low
    verb = s[i + 1]
    before = s[s.skip_adverbs(i - 1, -1)]
    if pronoun in DIRECT or s[i - 1].low in words("attractors"):
        return False
    if pronoun == "se":  # it may mean "if", before a future subjunctive: "pode se quiser"
        governed = before.is_verb(words("auxiliaries")) and not before.is_verb(("saber",))
        return (governed and bool(verb.forms)) or before.low == "a" or _adjective_before(s, i)
    if pronoun == "nos" and not verb.forms:
        return False
    if before.low == "a" or (before.forms and before.low not in words("prepositions", "attractors")):
        return True
    return not attracted(s, i) and not any(t.low in words("prepositions") for t in s.clause_before(i))


def _adjective_before(s: Sentence, i: int) -> bool:
    """For example, "É normal se sentir assim"."""
    return s[i + 1].is_verb(words("reflexive")) and s[s.skip_adverbs(i - 2, -1)].low in ("é", "era", "ser")


def _is_pronoun(s: Sentence, i: int) -> bool:
    """Tell a pronoun before a finite verb from "se" as "if", "nos" as "in the" and "o" as "the"."""
    pronoun = s[i].low
    verb = s[i + 1]
    before = s.clause_before(i)
    indicative = verb.form("present", "preterite", "imperfect", "future", "conditional")
    subject = s[s.skip_adverbs(i - 1, -1)]
    if pronoun in DIRECT:
        named = subject.text in words("men", "women") and len(before) <= 2
        if named or subject.low in ("isso", "isto"):  # "o" and a present tense could be a noun phrase
            return bool(verb.form("preterite", "imperfect", "future")) and not verb.form(person=TU)
        return bool(indicative) and verb.finite and subject.low in words("subjects") and len(before) <= 2
    if not verb.forms:
        unknown_past = re.search(r"\w{3}(ou|ei|aram|ava)$", verb.low)
        return pronoun in ("me", "te", "lhe") or bool(unknown_past and subject.is_word and len(before) <= 3)
    order = not indicative and (not before or before[0].low in ("favor", "então", "e"))
    if not verb.finite or not (indicative or (order and verb.form("subjunctive"))):
        return False
    if pronoun == "nos":
        return not verb.form(person=TU) or bool(verb.form(person=NOS))
    if pronoun != "se":
        return True
    if not (verb.form(person=ELE) or verb.form(person=ELES)):
        return False
    if not before or before[0].low in ("e", "mas", "ou", "então", "favor"):
        past_or_order = verb.form("subjunctive") or (before and verb.form("preterite") and len(before) > 2)
        return bool(past_or_order) and verb.is_verb(words("reflexive")) and not s.english("if|whether")
    verbs = [t for n, t in enumerate(before) if t.forms and not _after_determiner(before, n)]
    alone = not any(t.finite or t.form("infinitive") for t in verbs)
    return subject.low in ("você", "vocês") or (alone and not verb.is_verb(("ser", "estar", "haver")))


def _after_determiner(backwards: list[Token], n: int) -> bool:
    return n + 1 < len(backwards) and backwards[n + 1].low in words("determiners", "prepositions")
