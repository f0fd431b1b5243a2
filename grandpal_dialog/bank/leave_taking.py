"""Notices a goodbye, or a refusal to go on, at the end of a turn that has been about something else."""

import re

from grandpal_dialog.bank.exchanges import FOLDER
from grandpal_dialog.portuguese.text import plain
from grandpal_dialog.tables import read_yaml

REFUSAL = "Não quero falar disso."
"""This takes leave of a subject, and holds even if that is a death."""
_CLAUSE_BREAK = re.compile(r"[,;:.!…]+|\b(?:agora|olhe|olha|pronto|então)\b", re.I)
_LAST_CLAUSES = 3
_QUOTING = re.compile(r"\b(?:disse|dizia|diz)\b[^.!]*\W*$")
_QUOTATION = 40  # characters
_GREETINGS = ("ola", "ora", "viva", "boa", "robo")
_OPENINGS = r"(?:(?:e|mas|que|eu|bem|va|ja|muito) )*"
_CLOSINGS = r"(?: (?:se deus quiser|obrigad[oa]|amig[oa]|um bocad\w+|um pouco|que .*))?"


class LeaveTaking:
    """The goodbye must be a clause of its own, so "Fica cá até amanhã" is none."""

    def __init__(self) -> None:
        self._patterns = {
            phrase: re.compile(f"{_OPENINGS}(?:{'|'.join(map(plain, wordings))}){_CLOSINGS}")
            for phrase, wordings in read_yaml(FOLDER / "leave_taking.yaml").items()
        }

    def phrase(self, text: str) -> str:
        """The bank's phrase for that goodbye, or empty. A turn's first clause is left to the bank itself."""
        if "?" in text or _QUOTING.search(text[-_QUOTATION:]):
            return ""
        clauses = [clause for clause in map(plain, _CLAUSE_BREAK.split(text)) if clause]
        for clause in reversed(clauses[1:][-_LAST_CLAUSES:]):
            # "Boa noite" is a goodbye only as the last words of a turn that began with no greeting.
            if clause.startswith("boa") and (clause != clauses[-1] or clauses[0].startswith(_GREETINGS)):
                continue
            for phrase, pattern in self._patterns.items():
                if pattern.fullmatch(clause):
                    return phrase
        return ""
