"""The one way out for generated sentences, in both systems."""

from dataclasses import replace
from functools import lru_cache

from grandpal_dialog.care.filter import unfit
from grandpal_dialog.dialogue.state import DialogueState
from grandpal_dialog.portuguese.variety import Variety
from grandpal_dialog.turns.records import ReplyEnd, ReplyPart

_variety_for = lru_cache(8)(Variety)


def prepare_output(part: ReplyPart, state: DialogueState, variety: bool) -> ReplyPart:
    """The sentence in polite European Portuguese, with the person's name and gender.

    One that is blank, or must never be said, ends the reply instead: going on would leave a gap in it.
    """
    if isinstance(part, ReplyEnd):
        return part
    text = part.text
    if text and variety:
        text = _variety_for(state.person_name, state.person_gender).outbound(text, part.english)
    if not text or unfit(text, "pt"):
        return ReplyEnd(part.turn, part.index, timings=part.timings)
    return replace(part, text=text)
