"""Turn the Brazilian gerund into "a" and an infinitive."""

import re

from grandpal_dialog.portuguese.clitics import PERSONAL, attach, bare
from grandpal_dialog.portuguese.lexicon import words
from grandpal_dialog.portuguese.tokens import Sentence, Token


def reword_gerunds(s: Sentence) -> None:
    """Make "está se sentindo" "está a sentir-se". Adverbial gerunds are European too, and stay."""
    reworded = False
    for i in s.positions():
        infinitive = _infinitive(s[i])
        if not infinitive:
            continue
        start = i - 1 if s[i - 1].low in PERSONAL else i
        if _is_progressive(s, start, s[i]) or (reworded and s[start - 1].low in ("e", "ou")):
            clitic = s[start].low if start < i else bare(s[i].clitic)
            s.replace(start, "a " + (attach(infinitive, clitic) if clitic else infinitive), i - start + 1)
            reworded = True


def _infinitive(token: Token) -> str:
    if not token.text.islower() or token.low in words("not_gerunds"):
        return ""
    if token.forms:
        gerund = token.form("gerund")
        return gerund.verb if gerund else ""
    return token.host[:-3] + "r" if re.fullmatch(r"\w{2,}[aei]ndo", token.host) else ""


def _is_progressive(s: Sentence, i: int, gerund: Token) -> bool:
    head = s.skip_adverbs(i - 1, -1)
    if s[head].is_verb(words("progressive")):
        return True
    if s[head].is_verb(("ir", "vir", "acabar", "ter")) or s[i - 1].low in ("não", "mesmo", "e", "em", "como"):
        return False
    if gerund.finite or gerund.low in ("sendo", "tendo", "usando", "tremendo", "vindo"):
        return False
    return any(token.is_verb(words("progressive", "take_progressive")) for token in s.clause_before(i))
