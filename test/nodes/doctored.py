"""Goes before a node's command. Its models fail on certain words, and audio_common_msgs seems installed."""

import runpy
import sys
import threading
from types import SimpleNamespace

from std_msgs.msg import UInt8MultiArray

from grandpal_dialog.stages import dialogue, synthesis, translation


def sabotage(owner, name, word):
    original = getattr(owner, name)

    def doctored(*arguments, **options):
        if f"{word} parte" in repr(arguments[:2]):
            raise RuntimeError(repr(arguments))
        if f"{word} encrava" in repr(arguments[:2]):
            threading.Event().wait()
        return original(*arguments, **options)

    setattr(owner, name, doctored)


sabotage(translation.Translation, "line", "tradutor")
sabotage(dialogue.Dialogue, "lines", "gerador")
sabotage(synthesis, "silence", "voz")
# The same `uint8[] data` as AudioData, which has no wheel.
sys.modules["audio_common_msgs.msg"] = SimpleNamespace(AudioData=UInt8MultiArray)

_, _, _, module, *sys.argv[1:] = sys.argv
runpy.run_module(module, run_name="__main__")
