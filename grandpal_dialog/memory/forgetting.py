"""Which memories "Esqueça o que lhe disse do meu filho" means."""

from grandpal_dialog.memory.facts import Fact, clause_terms
from grandpal_dialog.memory.mentions import mentions
from grandpal_dialog.memory.recollection import Recollection
from grandpal_dialog.memory.vocabulary import listed, stem
from grandpal_dialog.portuguese.tokens import Sentence


def to_forget(known: Recollection, request: str) -> list[Fact] | None:
    """All that involves whoever it names or, naming nobody, is on its subject. None if it has no subject."""
    s = Sentence(request)
    people = mentions(s, known.names)
    wanted = clause_terms(s, people) - set(map(stem, listed("forgetting", "forgetting_words")))
    if not (people or wanted):
        return None
    facts = [fact for fact in known.facts if fact.key not in known.notes]
    if people:
        facts = [fact for fact in facts if any(known.involves(fact, mention.who) for mention in people)]
    on_subject = [fact for fact in facts if wanted <= fact.terms]
    return on_subject or (facts if people else [])


def mentions_forgetting(request: str) -> bool:
    """Whether it holds a word that could ask for it. Nothing is erased on a classifier's word alone."""
    stems = set(map(stem, listed("forgetting")))
    return any(stem(token.host) in stems for token in Sentence(request).tokens)
