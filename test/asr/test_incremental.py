import numpy as np
import pytest

from grandpal_dialog.asr.incremental import IncrementalRecogniser
from grandpal_dialog.asr.transcript import MAX_SECONDS, Transcript
from grandpal_dialog.audio.mel import RATE


def test_a_turn_longer_than_the_window_is_cut_at_pauses_and_loses_nothing():
    def recogniser(audio, guess):
        assert len(audio) <= MAX_SECONDS * RATE
        return Transcript(f"{audio[0] / RATE:.0f}-{(audio[-1] + 1) / RATE:.0f}")

    dictation, audio = IncrementalRecogniser(recogniser), np.arange(90 * RATE)
    pauses = [seconds * RATE for seconds in (5, 20, 26, 31)]
    assert dictation(audio[: 28 * RATE], pauses[:3]).text == "0-28"
    assert dictation(audio, pauses).text == "0-26 26-55 55-84 84-90"


def dictate(words, *seconds):
    """Three words a second. Returns the last text, and the seconds of audio that were read for it."""
    read = []

    def recogniser(audio, guess):
        read.append(len(audio) / RATE)
        heard = words[3 * audio[0] // RATE : 3 * (audio[-1] + 1) // RATE]
        return Transcript(" ".join(["hã", *heard[1:]] if audio[0] else heard) + ".")

    dictation = IncrementalRecogniser(recogniser)
    for end in seconds[:-1]:
        dictation(np.arange(end * RATE), [])
    read.clear()
    return dictation.ending(np.arange(seconds[-1] * RATE), []).text, sum(read)


@pytest.mark.parametrize("seconds", [(18, 20), (20, 20), (12, 20), (28, 31)])
def test_only_the_end_of_a_long_turn_is_read_once_it_stops(seconds):
    words = [f"w{index}" for index in range(3 * seconds[-1])]
    text, read = dictate(words, *seconds)
    assert text == " ".join(words) + "."
    assert read <= 13


@pytest.mark.parametrize("period", [1, 2, 4, 5, 7, 11])
def test_a_person_who_repeats_themselves_loses_and_gains_no_word(period):
    words = [f"w{index % period}" for index in range(60)]
    assert dictate(words, 18, 20)[0] == " ".join(words) + "."


def test_audio_that_traps_the_recogniser_in_a_loop_is_read_in_parts():
    def recogniser(audio, guess):
        start, end = audio[0] // RATE, (audio[-1] + 1) // RATE
        return Transcript("de novo", ran_on=True) if end - start > 6 else Transcript(f"{start}-{end}")

    pauses = [seconds * RATE for seconds in (3, 6, 9, 12)]
    assert IncrementalRecogniser(recogniser)(np.arange(14 * RATE), pauses).text == "0-6 6-9 9-14"
