"""When a near phrase may be answered in place of the sentence. A wrong reply is worse than a general one."""

from grandpal_dialog.bank.index import Fit, Phrase
from grandpal_dialog.bank.reading import Reading, kind_of

LEAST_SCORE = 0.67
PARAPHRASE = 0.9
"""From this cosine on, two sentences mean the same even in other words."""


def is_close(reading: Reading, fit: Fit) -> bool:
    """Whether the sentence and the phrase say much the same, and little else."""
    alike = fit.similarity >= 0.8 and min(fit.heard, fit.explained) >= 0.65
    return bool(alike and reading.asks == fit.phrase.reading.asks)


def covers(reading: Reading, fit: Fit, courtesy: bool) -> bool:
    """Whether the sentence says what the phrase says, and not too much else."""
    phrase = fit.phrase.reading
    kinds = set(map(kind_of, reading.stems))
    if fit.score < LEAST_SCORE or fit.explained < 0.25:
        return False
    # A bare name, as in "com a minha irmã", answers a question that the bank does not know.
    if "" not in kinds and not reading.asks:
        return False
    if not set(map(kind_of, phrase.stems)) <= kinds | {"number"}:
        return False
    # Two sentences that name the same kind of thing are embedded alike, whatever they say of it.
    if fit.similarity >= PARAPHRASE and (fit.heard >= 0.65 or not any(kinds)):
        return fit.heard >= 0.45 and (fit.explained >= 0.65 or not courtesy)
    # The first word is mostly the verb, which tells who does what.
    verb = next((stem[:4] for stem in phrase.stems if not kind_of(stem)), "")
    if fit.heard < 0.72 or (verb and not any(stem[:4] == verb for stem in reading.stems)):
        return False
    # A statement may say more than its phrase. A question, a courtesy or a vague phrase then becomes another.
    strict = fit.vague or phrase.asks or courtesy
    return fit.explained >= 0.7 or (fit.similarity >= 0.68 and not strict)


def contradicts(reading: Reading, phrase: Phrase) -> bool:
    """Whether the phrase, however near, says something else than the sentence."""
    other = phrase.reading
    if reading.asks:
        return not other.asks or (reading.mood == "bad" and other.mood != "bad")
    return _feels_otherwise(reading, phrase) or _tells_otherwise(reading, phrase)


def _feels_otherwise(reading: Reading, phrase: Phrase) -> bool:
    """Whether the mood of the phrase, or of its reply, would be wrong for the sentence."""
    other = phrase.reading
    reply_mood = phrase.exchange.mood
    if reading.mourns != other.mourns:
        return True
    if reading.grave and not other.grave and reply_mood == "good":
        return True
    if reading.mood == other.mood:
        return False
    if "eased" in (reading.mood, other.mood) or other.mood == "bad":
        return True
    if reading.mood == "bad":
        return reply_mood != "bad"
    return reading.mood == "good" and reply_mood == "bad"


def _tells_otherwise(reading: Reading, phrase: Phrase) -> bool:
    """Whether the two differ on what happened, when, or to whom."""
    other = phrase.reading
    # "Não dormi bem" and "dormi mal" agree, though only one is negated.
    both_bad = reading.mood == other.mood == "bad"
    if reading.negated != other.negated and not both_bad:
        return True
    if {reading.tense, other.tense} == {"past", "future"}:
        return True
    states_a_fact = not other.unreal and other.tense != "future"
    if reading.unreal and states_a_fact and "good" in (other.mood, phrase.exchange.mood):
        return True
    return reading.about_other != other.about_other
