"""Alerts and intents again, as messages of the optional interface package."""

from typing import Any

from builtin_interfaces.msg import Time
from grandpal_interfaces import msg

from grandpal_dialog.nodes.outputs import Alert, Intent, read_output
from grandpal_dialog.nodes.topics import TOPICS
from grandpal_dialog.nodes.wiring import WiredNode


def republish(node: WiredNode) -> None:
    """Each typed topic has the quality of service of the string topic that it follows."""

    def follow(topic: str, typed_topic: str, kind: Any, convert: Any) -> None:
        publisher = node.create_publisher(kind, typed_topic, TOPICS[topic][1])
        node.on(topic, lambda text: publisher.publish(convert(text)))

    follow("dialog/alert", "typed/alert", msg.Alert, lambda text: _alert(read_output(Alert, text)))
    follow("dialog/alerts", "typed/alerts", msg.AlertList, _alert_list)
    follow("intent", "typed/intent", msg.Intent, _intent)


def _alert(alert: Alert) -> Any:
    seconds = int(alert.time.timestamp())
    return msg.Alert(
        id=alert.id,
        time=Time(sec=seconds if 0 <= seconds < 2**31 else 0, nanosec=alert.time.microsecond * 1000),
        person=alert.person or "",
        kind=alert.kind,
        urgency=alert.urgency,
        detail=alert.detail or "",
        text=alert.text,
        withdrawn=alert.withdrawn,
    )


def _alert_list(text: str) -> Any:
    return msg.AlertList(alerts=[_alert(alert) for alert in read_output(list[Alert], text)])


def _intent(text: str) -> Any:
    intent = read_output(Intent, text)
    slots = [msg.Slot(name=name, value=str(value)) for name, value in intent.slots.items()]
    return msg.Intent(name=intent.name, slots=slots, text=intent.text, person=intent.person or "")
