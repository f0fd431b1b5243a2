"""What a reminder is about, in the person's own words."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.numbers import searchable
from grandpal_dialog.portuguese.text import cased_like
from grandpal_dialog.portuguese.tokens import Sentence, Token
from grandpal_dialog.portuguese.verbs import ELE, EU, inflect
from grandpal_dialog.reminders.rules import rule
from grandpal_dialog.reminders.schedule import Span, blanked
from grandpal_dialog.reminders.wording import WAKE

_THEIRS = {"meu": "seu", "minha": "sua", "meus": "seus", "minhas": "suas", "mim": "si", "comigo": "consigo"}
_BEFORE_A_VERB = (
    *("", "que", "eu", "não", "nao", "me", "se", "lhe", "porque", "quando", "já", "ainda", "senão"),
    *("hoje", "amanhã", "amanha", "logo", "depois"),
)
_SENTENCE_END = re.compile(r"(?<!\bd)(?<!\b[ds]r)(?<!\b[ds]ra)\.(?!\d)|[!?;]")


def find_requests(text: str) -> list[Span]:
    """Where `text` says "lembre-me", "não me deixe esquecer" or the like."""
    folded = searchable(text)
    found = [match.span() for match in rule("request").finditer(folded)]
    return found or [match.span() for match in rule("plain_request").finditer(folded)][:1]


def read_subject(text: str, requests: Sequence[Span], schedule: Sequence[Span]) -> str | None:
    """What follows the request or, failing that, precedes it. `text` must be in its NFC form."""
    rest = blanked(text, [*schedule, *requests])
    cuts = {
        0,
        len(text),
        *(end for _, end in requests),
        *(m.end() for m in _SENTENCE_END.finditer(searchable(rest))),
    }
    pieces = list(pairwise(sorted(cuts)))
    last = requests[-1][1] if requests else 0
    first = requests[0][1] if requests else 0
    after = [piece for piece in pieces if piece[0] >= last] + [p for p in pieces if first <= p[0] < last]
    before = [piece for piece in reversed(pieces) if piece[0] < first]
    waking = any(rule("waking").search(searchable(text[start:end])) for start, end in requests)
    for start, end in after if waking else after + before:
        if subject := _trimmed(rest[start:end]):
            return (
                f"{WAKE} para {_addressed(subject)}"
                if waking and _is_aim(rest[start:end])
                else _addressed(subject)
            )
    return WAKE if waking else None


def _is_aim(piece: str) -> bool:
    return searchable(piece).split()[0] in ("para", "pra")


@cache
def _edges() -> tuple[re.Pattern[str], re.Pattern[str]]:
    padding, lead_in = rule("padding").pattern, rule("lead_in").pattern
    start = re.compile(rf"\W+|(?!nao \w|ouve \w|antes d)(?:{padding})|{lead_in}|d(?=(?:[oa]s?|aquel\w+) )")
    return start, re.compile(
        rf"(?:[^\w)%]+|(?!(?:la|antes|cedo|isso|isto)$){padding}|\b(?:de|para|que|por|se))$"
    )


def _trimmed(piece: str) -> str:
    """Without politeness, asides and joining words."""
    clauses = re.split(
        r"[,:](?!\d)|(?= (?:que|porque|sen[ãa]o) (?:eu )?(?:me |ando |sou )?(?:muito )?esque)", piece
    )
    kept = [
        clause for clause in clauses if not rule("aside").search(searchable(clause)) and _stripped(clause)
    ]
    return _stripped(",".join(kept))


def _stripped(piece: str) -> str:
    start, end = _edges()
    text = re.sub(r" (?=,)", "", " ".join(piece.split()))
    while match := start.match(searchable(text)):
        text = text[match.end() :]
    while match := end.search(searchable(text)):
        text = text[: match.start()]
    return text


def _addressed(subject: str) -> str:
    """As the robot says it back: "que vou ver a minha filha" becomes "que vai ver a sua filha"."""
    sentence = Sentence(subject)
    said = []
    for place, token in enumerate(sentence.tokens):
        word = _THEIRS.get(token.low, token.text)
        follows = sentence[place - 1].low
        verb = token.form("present", "preterite", "future", person=EU) if follows in _BEFORE_A_VERB else None
        if verb and not token.clitic and token.finite and (token.text.islower() or place == 0):
            word = inflect(verb._replace(person=ELE))
        elif token.low == "me":
            word = _pronoun(sentence[place + 1])
        elif token.clitic == "me":
            word = token.text[:-2] + _pronoun(token)
        if token.low != "eu":
            said.append(token.space + (cased_like(token.text, word) if place else word))
    first = sentence[0]
    if first.forms or first.low in words("determiners") or first.low in ("que", "não"):
        said[:1] = [word.lower() for word in said[:1]]
    verb_first = sentence[1] if first.low == "não" else first
    is_clause = first.low == "eu" or (
        verb_first.finite and first.low not in words("not_verbs", "determiners")
    )
    return ("que " if is_clause else "") + "".join(said).strip()


def _pronoun(verb: Token) -> str:
    """What "me" becomes beside this verb."""
    is_theirs = verb.form("infinitive") or verb.form("present", person=EU) or verb.host.endswith("r")
    return "se" if is_theirs else "lhe"
