"""Whom a clause is about, also when it says "ela" or leaves the subject out."""

from typing import NamedTuple

from grandpal_dialog.memory.facts import DEATH
from grandpal_dialog.memory.grammar import ARTICLES, MINE, OF, PRONOUNS, is_first_person, text_of, verbs
from grandpal_dialog.memory.mentions import Mention, mentions
from grandpal_dialog.memory.people import SELF, Who, relations
from grandpal_dialog.memory.vocabulary import key, terms
from grandpal_dialog.portuguese.tokens import Sentence, Token
from grandpal_dialog.portuguese.verbs import ELE, ELES, EU

UNKNOWN = Who("?")
"""An "ele" or "ela" that fits nobody mentioned lately."""
_REPORTING = ("dizer", "contar", "falar", "saber", "lembrar", "recordar", "esquecer", "achar")
_IN_MIND = 4


class Focus(NamedTuple):
    """Someone who has been mentioned, and words that the person could use for them."""

    who: Who = SELF
    words: str = ""

    @classmethod
    def on(cls, who: Who, another: bool = False) -> "Focus":
        if who.name or who in (SELF, UNKNOWN) or " " in who.relation:
            return cls(who, f"{who.article} {who.name}" if who.name else "")
        other = f"outr{who.article} " if another else ""
        return cls(who, f"{who.article} {MINE[ARTICLES.index(who.article)]} {other}{who.relation}")

    @classmethod
    def of(cls, s: Sentence, mention: Mention) -> "Focus":
        said = text_of(s, mention.start, mention.end)
        if s[mention.start].low in ARTICLES and not mention.who.name:
            return cls(mention.who, said[:1].lower() + said[1:])
        return cls.on(mention.who, "outr" in said.lower())


class Context(NamedTuple):
    """What earlier clauses leave for the next."""

    subject: Focus = Focus()
    mentioned: tuple[Focus, ...] = ()
    """Latest first."""
    just_named: Focus | None = None
    """Someone whom the last clause named, although it was about the person."""

    def then(self, subject: Focus, others: list[Focus]) -> "Context":
        latest = [focus for focus in (*reversed(others), subject) if focus.who != SELF]
        return Context(
            subject,
            (*latest, *self.mentioned)[:_IN_MIND],
            latest[0] if latest and subject.who == SELF else None,
        )

    def meant_by(self, pronoun: str) -> Focus:
        article = pronoun.removeprefix("d").replace("ele", "o").replace("ela", "a")
        fitting = (f for f in (self.subject, *self.mentioned) if f.who != SELF and f.who.article == article)
        return next(fitting, Focus(UNKNOWN))


def own_verbs(s: Sentence) -> list[int]:
    """Where the person is the subject, leaving aside "eu disse-lhe" and "não sei"."""
    return [
        i
        for i, form in verbs(s).items()
        if form.verb not in _REPORTING
        and (is_first_person(form) or "eu" in (t.low for t in (s[i - 2], s[i - 1], s[i + 1])))
    ]


def named_subject(s: Sentence, people: list[Mention]) -> Mention | None:
    """The one whom a clause is about, if it names them. "Tenho uma neta" is about the granddaughter."""
    if not people or s[people[0].start - 1].low in ("com", "como"):
        return None
    first, forms, own = people[0], verbs(s), own_verbs(s)
    if (s[first.start - 2].low, s[first.start - 1].low) == ("eu", "e"):
        return None
    if not own or any(first.end <= i < own[0] for i in forms):
        return first
    has = forms[own[0]].verb in ("ter", "perder", "enterrar") or key(s[own[0]].low) in ("eramos", "somos")
    return (
        first if has and s[first.start - 1].low not in OF and s[own[0] + 1].low not in ("de", "que") else None
    )


def with_subject(
    s: Sentence, people: list[Mention], context: Context, opens_turn: bool
) -> tuple[Sentence, Focus]:
    """Whoever "ela", "que" or a bare verb means, and the clause with them named if that is certain."""
    at, form = next(iter(verbs(s).items()), (0, None))
    pronoun = next((i for i in range(at) if s[i].low in PRONOUNS and s[i - 1].low != "com"), None)
    if pronoun is not None and not any(mention.start < at for mention in people):
        focus = context.meant_by(s[pronoun].low)
        return _named(focus, text_of(s, pronoun + 1), text_of(s, 0, pronoun)) or s, focus
    if s[0].low == "que" and context.mentioned and not opens_turn:
        return _named(context.mentioned[0], text_of(s, 1)) or s, context.mentioned[0]
    is_lost = form and s[at].clitic in ("o", "a") and (form.verb == "perder" or DEATH in terms(s.tokens))
    if is_lost and (meant := context.meant_by(s[at].clitic)).who != UNKNOWN:  # "Perdi-o", "Deus levou-o"
        return s, meant
    if not form or is_first_person(form) or form.verb == "haver":
        return s, Focus()
    is_naming = form.verb == "chamar" and s[at].clitic == "se"
    focus = context.mentioned[0] if is_naming and context.mentioned else context.subject
    if context.just_named and form.person == ELE and not opens_turn:
        focus = context.just_named
    has_own = any(
        m.who.relation and s[m.start - 1].low not in ("com", *OF) and form.verb != "ter" for m in people
    )
    is_bare = all(token.adverb or token.low in ("se", "depois") for token in s.tokens[:at]) and not has_own
    if not is_bare or focus.who == SELF:
        return s, Focus()
    may_be_own = form.person == EU and opens_turn and not is_naming  # "Era costureira"
    if may_be_own or (form.person == ELES) != focus.who.is_plural:
        return s, focus
    text = text_of(s)
    return _named(focus, text[:1].lower() + text[1:]) or s, focus


def with_owners(text: str, names: frozenset[str]) -> str:
    """With "o marido da minha filha" for "o marido dela", if the text has said who she is."""
    s = Sentence(text)
    for i in range(len(s.tokens)):
        if s[i].low in ("dele", "dela") and s[i - 1].low in relations():
            article = "o" if s[i].low == "dele" else "a"
            owners = [m.who for m in mentions(s, names) if m.end < i and m.who.article == article]
            if owners:
                owner = Who(owners[-1].relation) if owners[-1].relation in ("filho", "filha") else owners[-1]
                s.tokens[i] = Token(f"d{Focus.on(owner).words}" if Focus.on(owner).words else s[i].text)
    return str(s)


def _named(focus: Focus, rest: str, before: str = "") -> Sentence | None:
    return Sentence(f"{before} {focus.words} {rest}".strip()) if focus.words else None
