"""The web console's link to every robot in the ROS graph."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rclpy.node import Node

from grandpal_dialog.nodes.topics import TOPICS, message

_SIGN = "/dialog/alerts"
_FOLLOWED = ("dialog/alerts", "dialog/state", "dialog/current_person", "dialog/health")
_SENT = ("dialog/acknowledge", "dialog/person")
_LOOK_EVERY = 1.0


class Fleet:
    """A robot is a namespace in which `dialog/alerts` is published. No topic followed here carries words."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self.own: str = node.get_namespace()
        self._publishers: dict[str, dict[str, Any]] = {}

    def start(self, receive: Callable[[str, str, str], None]) -> None:
        """`receive` gets a robot's namespace, a topic and its text, on the node's thread."""
        self._receive = receive
        self._follow(self.own)
        self._node.create_timer(_LOOK_EVERY, self._look)

    def send(self, robot: str, topic: str, text: str) -> None:
        """It never waits, so the message is lost if the robot is not listening."""
        self._publishers[robot][topic].publish(message(topic, text))

    def _look(self) -> None:
        for topic, _ in self._node.get_topic_names_and_types():
            robot = topic.removesuffix(_SIGN) or "/"
            if topic.endswith(_SIGN) and robot not in self._publishers and self._node.count_publishers(topic):
                self._follow(robot)

    def _follow(self, robot: str) -> None:
        prefix = robot.rstrip("/")
        self._publishers[robot] = {
            topic: self._node.create_publisher(TOPICS[topic][0], f"{prefix}/{topic}", TOPICS[topic][1])
            for topic in _SENT
        }
        for topic in _FOLLOWED:
            kind, quality = TOPICS[topic]
            receive = partial(self._pass_on, robot, topic)
            self._node.create_subscription(kind, f"{prefix}/{topic}", receive, quality)

    def _pass_on(self, robot: str, topic: str, received: Any) -> None:
        self._receive(robot, topic, received.data)
