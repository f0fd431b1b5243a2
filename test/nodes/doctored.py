"""Goes before a node's command. Its models fail on certain words, and audio_common_msgs seems installed."""

import runpy
import sys
import threading
import time
from types import SimpleNamespace

from std_msgs.msg import UInt8MultiArray

from grandpal_dialog.nodes import wiring
from grandpal_dialog.stages import dialogue, synthesis, translation, understanding


def dead_link(node, topic, value, emit=wiring.WiredNode.emit):
    if topic == "dialog/speech":
        node._outputs[topic] = SimpleNamespace(publish=lambda _: None)
    emit(node, topic, value)


def sabotage(owner, name, word):
    original = getattr(owner, name)

    def doctored(*arguments, **options):
        if f"{word} parte" in repr(arguments[:2]):
            raise RuntimeError(repr(arguments))
        if f"{word} encrava" in repr(arguments[:2]):
            threading.Event().wait()
        if f"{word} demora" in repr(arguments[:2]):
            time.sleep(4)
        if f"{word} morre" in repr(arguments[:2]):  # From now on, what this process generates goes nowhere.
            wiring.WiredNode.emit = dead_link
        return original(*arguments, **options)

    setattr(owner, name, doctored)


sabotage(translation.Translation, "line", "tradutor")
sabotage(dialogue.Dialogue, "lines", "gerador")
sabotage(dialogue.Dialogue, "lines", "ligação")
sabotage(understanding.Understanding, "__call__", "ouvido")
sabotage(synthesis, "silence", "voz")
# The same `uint8[] data` as AudioData, which has no wheel.
sys.modules["audio_common_msgs.msg"] = SimpleNamespace(AudioData=UInt8MultiArray)

_, _, _, module, *sys.argv[1:] = sys.argv
runpy.run_module(module, run_name="__main__")
