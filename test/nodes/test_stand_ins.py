"""The engines of the `paper` and `default` sets, through five real nodes."""

import shutil

import pytest
import soundfile
import stand_ins
from live import running, until

from grandpal_dialog import CONFIG
from grandpal_dialog.audio.files import read_audio


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
@pytest.mark.slow
def test_vosk_marian_dialogpt_and_espeak_hold_a_conversation(tmp_path):
    models = {
        "stt_model": stand_ins.flat_vosk(),
        "pt_en_model": stand_ins.marian(),
        "dialog_model": stand_ins.dialogpt(),
        "en_pt_model": stand_ins.tc_big(),
        "voice": "/no/such/voice.onnx | espeak-ng",
    }
    audio = {"audio_in": "topic", "audio_out": tmp_path}
    with running(models="paper", device="cpu", temperature=0, context=1, **models, **audio) as robot:
        robot.chat("O meu filho vê o comboio agora.")  # A reply may speak only of what has been mentioned.
        assert robot.chat("A enfermeira tem um cão agora.")["text"] == stand_ins.REPLY[1]
        until(lambda: robot.seen["robot_utterance"][-1:] == [stand_ins.REPLY[1]])
        assert soundfile.info(max(tmp_path.glob("*.wav"))).duration > 1

        robot.next_event(lambda: robot.speak(read_audio(CONFIG / "sample.ogg")))
        assert until(lambda: robot.seen["user_utterance"][2:])[0].endswith((".", "?"))

        assert robot.log().count("(onnxruntime int8 on cpu)") == 3
        assert "(vosk on cpu)" in robot.log()
        assert "Using espeak-ng instead" in robot.log()


def test_a_wrong_model_path_is_in_the_log_and_the_state():
    with running("system2", ready=False, dialog_model="/no/such/model") as robot:
        until(
            lambda: robot.state == "error" and "no model at /no/such/model. Give an existing" in robot.log()
        )
