"""The web console's link to a running robot."""

from std_msgs.msg import String

from grandpal_dialog.nodes.client import Robot
from grandpal_dialog.nodes.topics import message


class Console(Robot):
    """Unlike a behaviour, it never waits for a subscriber: the robot may well be switched off."""

    def __init__(self, namespace: str = "") -> None:
        super().__init__(namespace)
        self._takeover = self._advertise("dialog/takeover")
        self._gesture = self.node.create_publisher(String, "gesture", 10)

    def take_over(self, taken: bool) -> None:
        """Each `True` holds for a few seconds only."""
        self._takeover.publish(message("dialog/takeover", taken))

    def start_afresh(self) -> str:
        """Reset the robot. Returns the id by which that reset appears among its turns."""
        return self._call("dialog/reset").message

    def gesture(self, name: str) -> bool:
        """Whether anything is listening."""
        self._gesture.publish(String(data=name))
        return self._gesture.get_subscription_count() > 0
