"""hri_actions_msgs has no wheel, so a class with the fields of its Intent.msg stands in, without DDS."""

import sys
from dataclasses import dataclass
from types import SimpleNamespace
from unittest.mock import Mock

from grandpal_dialog.nodes import conventions


@dataclass(slots=True)
class HriIntent:
    UNKNOWN_AGENT = "__unknown_agent__"
    MODALITY_SPEECH = "__modality_speech__"
    intent: str = ""
    data: str = ""
    source: str = ""
    modality: str = ""
    priority: int = 0
    confidence: float = 0.0

    @classmethod
    def get_fields_and_field_types(cls):
        return cls.__annotations__


def test_intents_go_out_in_the_form_of_ros4hri(monkeypatch):
    monkeypatch.setitem(sys.modules, "hri_actions_msgs.msg", SimpleNamespace(Intent=HriIntent))
    conventions.republish_intents(node := Mock())
    receive = node.on.call_args.args[1]
    receive('{"name": "call_family", "slots": {"who": "irmã"}, "text": "Ligue-lhe", "person": "p1"}')
    receive('{"name": "lights", "slots": {}, "text": "Acenda a luz", "person": ""}')
    assert [call.args[0] for call in node.create_publisher().publish.call_args_list] == [
        HriIntent("call_family", '{"who": "irmã"}', "p1", HriIntent.MODALITY_SPEECH, 128, 1.0),
        HriIntent("lights", "{}", HriIntent.UNKNOWN_AGENT, HriIntent.MODALITY_SPEECH, 128, 1.0),
    ]
