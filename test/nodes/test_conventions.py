"""hri_msgs has no wheel, so a class with the fields of its LiveSpeech.msg stands in, without DDS."""

import sys
from dataclasses import dataclass, field
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
from builtin_interfaces.msg import Time
from std_msgs.msg import Header

from grandpal_dialog.nodes import conventions
from grandpal_dialog.turns.records import UserTurn


@dataclass(slots=True)
class LiveSpeech:
    header: Header = field(default_factory=Header)
    incremental: str = ""
    final: str = ""
    confidence: float = 0.0

    @classmethod
    def get_fields_and_field_types(cls):
        return cls.__annotations__


def test_live_speech_goes_both_ways(monkeypatch):
    monkeypatch.setitem(sys.modules, "hri_msgs.msg", SimpleNamespace(LiveSpeech=LiveSpeech))
    node, turns = Mock(), []
    node.get_clock().now().to_msg.return_value = Time(sec=5)
    conventions.subscribe(node, turns.append, None)
    receive = node.create_subscription.call_args.args[2]
    receive(LiveSpeech(incremental="Bom"))
    receive(LiveSpeech(incremental="Bom dia", final="Bom dia"))
    assert turns == ["Bom dia"]

    publish = conventions.speech_publisher(node)
    publish(UserTurn("1", "Bom"))
    publish(UserTurn("2", "Bom dia", final=True))
    sent = [call.args[0] for call in node.create_publisher().publish.call_args_list]
    assert [(m.incremental, m.final, m.header.stamp.sec) for m in sent] == [
        ("Bom", "", 5),
        ("Bom dia", "Bom dia", 5),
    ]


def test_a_missing_package_or_a_namesake_with_other_fields_is_left_alone(monkeypatch):
    monkeypatch.setitem(sys.modules, "hri_msgs.msg", None)
    monkeypatch.setitem(sys.modules, "audio_common_msgs.msg", SimpleNamespace(AudioData=Header))
    node = Mock()
    conventions.subscribe(node, print, print)
    conventions.speech_publisher(node)(UserTurn("1", "Olá"))
    conventions.audio_publisher(node)(np.zeros(320, np.int16))
    assert node.mock_calls == []
