"""ROS4HRI's and audio_common's messages, on topics of their own, where their packages are installed."""

import importlib
from collections.abc import Callable
from typing import Any

import numpy as np
from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data

from grandpal_dialog.core.records import Line


def _installed(package: str, name: str) -> Any:
    try:
        return getattr(importlib.import_module(f"{package}.msg"), name, None)
    except ImportError:
        return None


def subscribe(node: Node, text: Callable[[str], None], audio: Callable[[np.ndarray], None] | None) -> None:
    if speech := _installed("hri_msgs", "LiveSpeech"):
        node.create_subscription(
            speech, "live_speech_in", lambda heard: heard.final and text(heard.final), 10
        )
    if audio and (data := _installed("audio_common_msgs", "AudioData")):

        def receive(block: Any) -> None:
            audio(np.frombuffer(block.data, "<i2", len(block.data) // 2))

        node.create_subscription(data, "audio_data_in", receive, qos_profile_sensor_data)


def speech_publisher(node: Node) -> Callable[[Line], None]:
    if not (speech := _installed("hri_msgs", "LiveSpeech")):
        return lambda _: None
    publisher = node.create_publisher(speech, "live_speech", 10)

    def publish(line: Line) -> None:
        message = speech(incremental=line.text, final=line.text if line.final else "")
        message.header.stamp = node.get_clock().now().to_msg()
        publisher.publish(message)

    return publish


def audio_publisher(node: Node) -> Callable[[np.ndarray], None]:
    if not (data := _installed("audio_common_msgs", "AudioData")):
        return lambda _: None
    publisher = node.create_publisher(data, "audio_data_out", 100)
    return lambda pcm: publisher.publish(data(data=pcm.astype("<i2").tobytes()))
