"""The tracker's second kind of weight, which adapting it to a home, a service or a language learns.

A cue pairs a trait of a candidate with a word of the turn, as in ("=neta", "joaninha"), or with no word.
"""

from collections.abc import Mapping, Sequence

from grandpal_dialog.intents.mentions import Role, Word

Cue = tuple[str, str]
CueWeights = Mapping[str, Mapping[Cue, float]]
"""By the name of the slot that they hold for, or `ANY_SLOT`."""
ANY_SLOT = "*"
NO_WORD = ""
VALUE = "="
"""Before a value, it makes the trait of being that value."""


def cues_of(
    value: str | None,
    words: Sequence[Word],
    mentions: Sequence[range] = (),
    asked: bool = False,
    offered: bool = False,
) -> list[Cue]:
    """Of one candidate, whose value the words name at `mentions`. None leaves the slot as it is."""
    trait = "unchanged" if value is None else VALUE + value
    said = [NO_WORD, *(word.text for word in words if word.role not in (Role.EMPTY, Role.PAUSE))]
    cues = [(trait, word) for word in said]
    if asked:
        cues.append((f"{trait}, asked", NO_WORD))
    if offered:
        cues += [("offered", word) for word in said]
    for span in mentions:
        cues += [("named after", word.text) for word in words[: span.start][-1:]]
        cues += [("named before", word.text) for word in words[span.stop :][:2]]
    return cues
