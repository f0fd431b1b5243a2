"""Whether the person has already told what a question asks."""

import re

from grandpal_dialog.bank.reading import Reader, kind_of
from grandpal_dialog.portuguese.text import plain

_PLACE = re.compile(r"\b(?:em|n[oa]s?|para(?: [oa]s?)?|de|d[oa]s?|a|ao|à) [A-ZÀ-Ú]")
_NAME = re.compile(r"\bchama|\bnome\b|[a-zà-ú],? [A-ZÀ-Ú]")
_ASKS_NUMBER = re.compile(r"\b(?:quant[oa]s?|que idade|que ano)\b")
_ASKS_PLACE = re.compile(r"\b(?:a?onde|que (?:terra|pais|sitio|cidade|zona|lugar))\b")
_ASKS_NAME = re.compile(r"\bse chama|\bnome\b")
_ASKS_PERSON = re.compile(r"\bquem\b")
_ASKS_REASON = re.compile(r"\b(?:porque|razao|levou)\b")
_OPEN = re.compile(r"\b(?:como|que|qual|quais|quem|a?onde|quando|quant[oa]s?)\b")
_STEM = 4  # letters


def is_answered(question: str, told: str, reader: Reader) -> bool:
    """It errs toward yes, since there is always another question."""
    asked, stems = plain(question), reader.read(told).stems
    kinds = set(map(kind_of, stems))
    question_s = set(reader.read(question).stems)
    others = {kind_of(stem) for stem in stems if stem not in question_s}
    if _ASKS_NUMBER.search(asked):
        return "number" in kinds
    if _ASKS_PLACE.search(asked):
        return "place" in kinds or bool(_PLACE.search(told))
    if _ASKS_NAME.search(asked):
        return bool(_NAME.search(told))
    if _ASKS_PERSON.search(asked) and others & {"person", "spouse", "elder"}:
        return True
    if _ASKS_REASON.search(asked) and _ASKS_REASON.search(plain(told)):
        return True
    new = {stem[:_STEM] for stem in question_s if not _OPEN.fullmatch(stem)} - {
        stem[:_STEM] for stem in stems
    }
    return len(new) <= (0 if _OPEN.search(asked) else 1)
