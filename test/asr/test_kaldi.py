import numpy as np
import pytest
import stand_ins

from grandpal_dialog import CONFIG
from grandpal_dialog.asr.recognition import open_recogniser
from grandpal_dialog.audio.files import read_audio


@pytest.mark.parametrize("model", [lambda: stand_ins.VOSK, stand_ins.flat_vosk], ids=["nested", "flat"])
def test_either_layout_gives_punctuated_words_and_none_for_silence(model):
    recognise = open_recogniser(str(model()), "cpu")
    heard = recognise(read_audio(CONFIG / "sample.ogg"))
    assert heard.text[0].isalpha() and heard.text[-1] in ".?"
    assert 0 < heard.confidence <= 1
    assert recognise(np.zeros(16000, np.float32)).text == ""
