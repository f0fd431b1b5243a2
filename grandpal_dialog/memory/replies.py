"""Decides whether a turn is for the robot's memory, and what it then says. Nothing here changes anything."""

from datetime import datetime
from typing import NamedTuple

from grandpal_dialog.memory.answering import answer, of_the_dead, summary
from grandpal_dialog.memory.clauses import has_tag
from grandpal_dialog.memory.facts import DEATH, EVENT, LIKE, Fact
from grandpal_dialog.memory.forgetting import mentions_forgetting, to_forget
from grandpal_dialog.memory.grammar import is_past, standard_spelling, verbs
from grandpal_dialog.memory.labels import Labeller
from grandpal_dialog.memory.mentions import mentions
from grandpal_dialog.memory.openers import avoided_terms, opener
from grandpal_dialog.memory.people import SELF, Who
from grandpal_dialog.memory.questions import looks_like_question, read_question
from grandpal_dialog.memory.recollection import Recollection
from grandpal_dialog.memory.subjects import Context
from grandpal_dialog.memory.vocabulary import is_topic, key, phrases, terms, topic
from grandpal_dialog.memory.wording import Wording, say
from grandpal_dialog.people.person import Person
from grandpal_dialog.portuguese.sentences import split_sentences
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.portuguese.tokens import Sentence

RECALL, NOT_TOLD, SUMMARY = "memory_recall", "memory_not_told", "memory_summary"
OPENER, MOURNED, CORRECTED = "memory_opener", "memory_mourned", "memory_corrected"
FORGET, CONFIRM, FORGET_ALL, KEEP = "memory_forget", "memory_confirm", "memory_forget_all", "memory_keep"
QUESTIONS = (RECALL, NOT_TOLD, SUMMARY)
"""Names of replies."""

SURE = 0.5
FAIRLY_SURE = 0.2
"""Scores of a request. The lower is enough for a question that a memory does answer."""
_SURE_IF_VAGUE = 0.4
"""For a question that names someone and nothing else."""
_ABOUT_SOMEONE = 0.15
"""Added for an open question about a relative or a known name, which the examples cannot all hold."""
_LONG = 15
"""Words. A longer turn is more often a story, so it must surely be a question."""
_LONGEST_AFTERTHOUGHT = 3
_LONGEST = 25
"""Words. A longer turn is a story, whatever questions it holds."""


class Moment(NamedTuple):
    """All that a reply depends on, besides the turn."""

    known: Recollection
    person: Person
    now: datetime
    context: Context
    recent: frozenset[str]
    is_kept: bool
    may_open: bool


class Proposal(NamedTuple):
    """A reply, and the keys of the memories that it speaks of or erases."""

    name: str
    text: str
    keys: tuple[str, ...] = ()


def propose(labeller: Labeller, moment: Moment, text: str) -> Proposal | None:
    if not 0 < len(text.split()) <= _LONGEST:
        return None
    text = standard_spelling(text)
    scores = labeller.requests(text)
    request = max(scores, key=scores.__getitem__)
    wording = Wording(moment.known, moment.now.date(), moment.person.gender)
    avoided = avoided_terms(moment.person.avoid)
    if sum(
        score for name, score in scores.items() if name.startswith("forget")
    ) >= SURE and mentions_forgetting(text):
        return _forget(moment, text, scores)
    if scores[request] >= SURE and request == "summary" and not mentions(Sentence(text), moment.known.names):
        told = summary(moment.known, wording, avoided)
        return Proposal(
            SUMMARY,
            told.text if moment.is_kept or not moment.known.facts else f"{told.text} {say('not_kept')}",
        )
    if scores[request] >= SURE and request in ("greeting", "lull"):
        return _opener(moment, wording, avoided, text if request == "greeting" else "")
    return (
        (_asks(text) and _recall(labeller, moment, wording, text, scores["recall"]))
        or _about_the_dead(moment, text, avoided)
        or None
    )


def _asks(text: str) -> bool:
    """Not "Fui costureira, sabe?", nor one that they go on to answer: "Eu disse Faro? Ela vive em Beja"."""
    head = text.rpartition(",")[0]
    only_tag = has_tag(text) and not looks_like_question(head) and (not head or verbs(Sentence(head)))
    last = "".join(split_sentences(text)[-1:])
    goes_on = len(last.split()) > _LONGEST_AFTERTHOUGHT and not looks_like_question(last)
    if phrases("opinions").search(plain(last)):
        return False
    is_forgotten = phrases("evasions", "asking").search(plain(last))
    return looks_like_question(text) and not only_tag and not (goes_on and not is_forgotten)


def _recall(labeller: Labeller, moment: Moment, wording: Wording, text: str, score: float) -> Proposal | None:
    known, avoided = moment.known, avoided_terms(moment.person.avoid)
    asked = [sentence for sentence in split_sentences(text) if looks_like_question(sentence)] or [text]
    question = read_question(" ".join(asked), labeller, moment.context, known.names)
    score += _ABOUT_SOMEONE * bool(
        question.about
        and question.about != SELF
        and (question.terms or question.about.name)
        and question.is_open
    )
    least = FAIRLY_SURE if question.terms or question.value else _SURE_IF_VAGUE
    if score < (SURE if len(text.split()) > _LONG else least):
        return None
    found = answer(known, question, wording, moment.person.name)
    words = {term for term in question.terms if not is_topic(term) and score >= SURE}
    is_theirs = found and all(f.people or EVENT in f.terms or words & f.terms for f in found.facts)
    if found and not (question.is_personal or is_theirs):
        return None  # "Onde nasceu?" is asked of the robot.
    if found and _is_withheld(known, found.facts, question.about, avoided):
        return Proposal(NOT_TOLD, say("avoided"))
    if found:
        return Proposal(RECALL, found.text, tuple(fact.key for fact in found.facts))
    return Proposal(NOT_TOLD, say("not_told")) if question.is_personal and score >= SURE else None


def _is_withheld(
    known: Recollection, facts: tuple[Fact, ...], about: Who | None, avoided: frozenset[str]
) -> bool:
    """On a subject to avoid, it tells neither staff's notes nor of a death."""
    if facts:
        return any(
            fact.key in known.notes and not avoided.isdisjoint(known.words_for(fact)) for fact in facts
        )
    return about is not None and not avoided.isdisjoint({DEATH, *known.identify(about).words})


def _about_the_dead(moment: Moment, text: str, avoided: frozenset[str]) -> Proposal | None:
    """Other responders know of no death, and might answer "Tenho saudades do meu marido" with "Ligue-lhe"."""
    s, known = Sentence(text), moment.known
    dead = next((known.identify(m.who) for m in mentions(s, known.names) if known.is_dead(m.who)), None)
    said = terms(s.tokens)
    is_story = is_past(s) and not (looks_like_question(text) and said & {topic("visit"), topic("call")})
    if not dead or is_story or DEATH in said or phrases("mistakes").search(plain(text)):
        return None
    if _is_withheld(known, (), dead, avoided):
        return Proposal(MOURNED, say("with_you"))
    return Proposal(MOURNED, of_the_dead(dead, text))


def _forget(moment: Moment, text: str, scores: dict[str, float]) -> Proposal:
    facts = to_forget(moment.known, text)
    means_all = scores["forget_all"] > max(scores["forget_last"], scores["forget_subject"])
    if means_all and not facts and not mentions(Sentence(text), moment.known.names):
        return Proposal(CONFIRM, say("confirm_forget_all"))
    means_last = facts is None or (not facts and scores["forget_last"] > scores["forget_subject"])
    keys = tuple(sorted(moment.recent)) if means_last else tuple(fact.key for fact in facts or ())
    return Proposal(FORGET, say("forgotten" if keys else "nothing_to_forget"), keys)


def _opener(moment: Moment, wording: Wording, avoided: frozenset[str], greeting: str) -> Proposal | None:
    fact = opener(moment.known, moment.now.date(), avoided) if moment.may_open else None
    if not fact:
        return None
    same = next((words for words in ("Bom dia", "Boa tarde", "Boa noite") if key(words) in key(greeting)), "")
    hello = f"{same}!" if same else say("greeting") if greeting else ""
    question = say("tell_me_more" if LIKE in fact.terms and not fact.day else "how_did_it_go")
    return Proposal(OPENER, f"{hello} {wording.fact(fact)} {question}".strip(), (fact.key,))
