"""Goes before a node's command. Its models fail on certain words, and audio_common_msgs seems installed.

With CLOCK_FILE in the environment, the time is what that file says.
"""

import os
import runpy
import sys
import threading
import time
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

from std_msgs.msg import UInt8MultiArray

from grandpal_dialog.dialogue.manager import DialogueManager
from grandpal_dialog.dialogue.reply_writer import ReplyWriter
from grandpal_dialog.nodes import wiring
from grandpal_dialog.translation.stage import Translation
from grandpal_dialog.tts import synthesis


def dead_link(node, topic, value, emit=wiring.WiredNode.emit):
    if topic == "dialog/generated":
        node._outputs[topic] = SimpleNamespace(publish=lambda _: None)
    emit(node, topic, value)


def with_a_set_clock(manager, *arguments, start=DialogueManager.__init__):
    start(manager, *arguments)
    manager.update(clock=lambda: datetime.fromisoformat(Path(os.environ["CLOCK_FILE"]).read_text()))


def sabotage(owner, name, word):
    original = getattr(owner, name)

    def doctored(*arguments, **options):
        request = arguments[1]
        text = repr(request.messages[-1:] if hasattr(request, "messages") else arguments[:2])
        text = text.replace("The generator", "gerador parte")  # What System 1's generator is given.
        if f"{word} parte" in text:
            raise RuntimeError(repr(arguments))
        if f"{word} encrava" in text:
            threading.Event().wait()
        if f"{word} demora" in text:
            time.sleep(4)
        if f"{word} morre" in text:  # From now on, what this process generates goes nowhere.
            wiring.WiredNode.emit = dead_link
        return original(*arguments, **options)

    setattr(owner, name, doctored)


sabotage(Translation, "translate_request", "tradutor")
sabotage(ReplyWriter, "write", "gerador")
sabotage(ReplyWriter, "write", "ligação")
sabotage(DialogueManager, "propose", "ouvido")
sabotage(synthesis, "silence", "voz")
if "CLOCK_FILE" in os.environ:
    DialogueManager.__init__ = with_a_set_clock
# The same `uint8[] data` as AudioData, which has no wheel.
sys.modules["audio_common_msgs.msg"] = SimpleNamespace(AudioData=UInt8MultiArray)

_, _, _, module, *sys.argv[1:] = sys.argv
runpy.run_module(module, run_name="__main__")
