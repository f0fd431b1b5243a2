"""What is taken for speech."""

import pytest

from grandpal_dialog.asr.recognition import is_speech
from grandpal_dialog.asr.transcript import Transcript


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Ah!", False), ("Iuhuuu!", False), ("Hihi.", False), ("Aiii!", True), ("Ai!", True), ("Hoje.", True)],
)
def test_a_faint_yelp_is_no_speech_but_a_cry_of_pain_is(text, expected):
    assert is_speech(Transcript(text, confidence=0.5), [0.7] * 20) == expected
