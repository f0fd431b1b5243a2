"""Every topic's type and quality of service, and the conversion of values to and from messages."""

import array
from typing import Any

import numpy as np
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from std_msgs.msg import Bool, Float32, Int16MultiArray, String

from grandpal_dialog.codec import TURN_TOPICS, encode
from grandpal_dialog.turns.json_text import write_object

_LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
_TEXT = (String, QoSProfile(depth=100))
_NEVER_LOST = (String, QoSProfile(depth=1000))
_AUDIO = (Int16MultiArray, QoSProfile(depth=3000))

INPUTS = ("user_text", "audio_in", "say", "ask")
TOPICS: dict[str, tuple[Any, QoSProfile]] = {
    "robot_utterance": _TEXT,
    "user_utterance": _TEXT,
    "user_text": (String, QoSProfile(depth=10_000)),
    "audio_in": _AUDIO,
    "audio_out": _AUDIO,
    "say": _NEVER_LOST,
    "ask": _NEVER_LOST,
    "answer": _NEVER_LOST,
    "robot_speaking": (Bool, _LATCHED),
    "user_speaking": (Bool, _LATCHED),
    "dialog/nod": (Bool, QoSProfile(depth=1)),
    "mouth_open": (Float32, QoSProfile(depth=1)),
    "dialog/state": (String, _LATCHED),
    "dialog/events": _NEVER_LOST,
    "dialog/alert": _NEVER_LOST,
    "dialog/alerts": (String, _LATCHED),
    "dialog/acknowledge": _NEVER_LOST,
    "dialog/person": _TEXT,
    "dialog/current_person": (String, _LATCHED),
    "intent": _NEVER_LOST,
    "dialog/cancel": _NEVER_LOST,
    "dialog/attention": (Bool, QoSProfile(depth=10)),
    "dialog/takeover": (Bool, QoSProfile(depth=1)),
    # Between the nodes only.
    **dict.fromkeys(TURN_TOPICS, _TEXT),
    "dialog/question": (String, _LATCHED),
    "dialog/voice": (String, _LATCHED),
    # A reader's depth is shared by all the writers.
    "dialog/settings": (String, QoSProfile(depth=10, durability=DurabilityPolicy.TRANSIENT_LOCAL)),
    "dialog/restart": _TEXT,
    # A heartbeat is repeated anyway, and waiting for a lost one would hold up the next.
    "dialog/health": (String, QoSProfile(depth=20, reliability=ReliabilityPolicy.BEST_EFFORT)),
    "dialog/playback": (Int16MultiArray, QoSProfile(depth=50)),
}


def message(topic: str, value: Any) -> Any:
    """Audio is int16 samples. Records, dictionaries and lists become JSON."""
    kind = TOPICS[topic][0]
    if kind is Int16MultiArray:
        value = array.array("h", value.tobytes())
    elif isinstance(value, dict | list):
        value = write_object(value)
    elif kind is String and not isinstance(value, str):
        value = encode(value)
    return kind(data=value)


def content(received: Any) -> Any:
    return np.frombuffer(received.data, np.int16) if isinstance(received, Int16MultiArray) else received.data
