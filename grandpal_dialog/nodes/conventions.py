"""ROS4HRI's and audio_common's messages, on topics of their own, where their packages are installed."""

import importlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data

from grandpal_dialog.nodes.outputs import Intent, read_output
from grandpal_dialog.nodes.wiring import WiredNode
from grandpal_dialog.turns.json_text import write_object
from grandpal_dialog.turns.records import UserTurn


def _installed(package: str, name: str, field: str) -> Any:
    """None also for a namesake without that field: two projects ship an audio_common_msgs."""
    try:
        kind = getattr(importlib.import_module(f"{package}.msg"), name, None)
    except ImportError:
        return None
    return kind if kind and field in kind.get_fields_and_field_types() else None


_speech = partial(_installed, "hri_msgs", "LiveSpeech", "final")
_audio = partial(_installed, "audio_common_msgs", "AudioData", "data")
_intent = partial(_installed, "hri_actions_msgs", "Intent", "intent")
_DEFAULT_PRIORITY = 128


def subscribe(node: Node, text: Callable[[str], object], audio: Callable[[np.ndarray], None] | None) -> None:
    if speech := _speech():
        node.create_subscription(
            speech, "live_speech_in", lambda heard: heard.final and text(heard.final), 10
        )
    if audio and (data := _audio()):

        def receive(block: Any) -> None:
            with suppress(ValueError):  # Minutes of audio in one block.
                audio(np.frombuffer(block.data, "<i2", len(block.data) // 2))

        node.create_subscription(data, "audio_data_in", receive, qos_profile_sensor_data)


def speech_publisher(node: Node) -> Callable[[UserTurn], None]:
    if not (speech := _speech()):
        return lambda _: None
    publisher = node.create_publisher(speech, "live_speech", 10)

    def publish(turn: UserTurn) -> None:
        message = speech(incremental=turn.text, final=turn.text if turn.final else "")
        message.header.stamp = node.get_clock().now().to_msg()
        publisher.publish(message)

    return publish


def republish_intents(node: WiredNode) -> None:
    if not (kind := _intent()):
        return
    publisher = node.create_publisher(kind, "intents", 10)

    def publish(text: str) -> None:
        intent = read_output(Intent, text)
        message = kind(
            intent=intent.name,
            data=write_object(intent.slots),
            source=intent.person or kind.UNKNOWN_AGENT,
            modality=kind.MODALITY_SPEECH,
            priority=_DEFAULT_PRIORITY,
            confidence=1.0,  # Ours are sent or not. The default, 0, would mean "not to be believed".
        )
        publisher.publish(message)

    node.on("intent", publish)


def audio_publisher(node: Node) -> Callable[[np.ndarray], None]:
    if not (data := _audio()):
        return lambda _: None
    publisher = node.create_publisher(data, "audio_data_out", 100)
    return lambda pcm: publisher.publish(data(data=pcm.astype("<i2").tobytes()))
