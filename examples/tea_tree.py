"""A py_trees tree that offers tea, and gives up while an alert is open. Argument: the robot's namespace.

It needs py_trees and grandpal_interfaces, and nothing of grandpal_dialog.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

import rclpy
from action_msgs.msg import GoalStatus
from grandpal_interfaces.action import Ask, Say
from grandpal_interfaces.msg import AlertList
from py_trees.behaviour import Behaviour
from py_trees.common import Status
from py_trees.composites import Selector, Sequence
from rclpy.action import ActionClient
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile

SILENCE = 15
"""Seconds without feedback after which the speech node is taken for dead."""


class Goal(Behaviour):
    """Sends one goal. It succeeds if the goal does and `accept` likes the result."""

    def __init__(self, client: ActionClient, goal: Any, accept: Callable[[Any], bool] = lambda _: True):
        super().__init__(goal.text)
        self.client, self.goal, self.accept = client, goal, accept

    def initialise(self) -> None:
        self.note_life()
        self.sent = self.client.send_goal_async(self.goal, self.note_life)
        self.ended = None

    def note_life(self, feedback: Any = None) -> None:
        self.last_feedback = time.monotonic()

    def update(self) -> Status:
        if self.sent.done() and self.ended is None:
            self.ended = self.sent.result().get_result_async()
        if self.ended is not None and self.ended.done():
            response = self.ended.result()
            good = response.status == GoalStatus.STATUS_SUCCEEDED and self.accept(response.result)
            return Status.SUCCESS if good else Status.FAILURE
        return Status.RUNNING if time.monotonic() - self.last_feedback < SILENCE else Status.FAILURE

    def terminate(self, new_status: Status) -> None:
        if self.status == Status.RUNNING and new_status == Status.INVALID:  # Another branch took over.
            rclpy.spin_until_future_complete(node, self.sent, timeout_sec=SILENCE)
            if self.sent.done():
                cancelled = self.sent.result().cancel_goal_async()
                rclpy.spin_until_future_complete(node, cancelled, timeout_sec=SILENCE)


class AlertIsOpen(Behaviour):
    """Succeeds while there is an alert that nobody has acknowledged."""

    def __init__(self, node: Node):
        super().__init__("An alert is open")
        self.alerts: list[Any] = []
        latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        node.create_subscription(AlertList, "typed/alerts", self.take, latched)

    def take(self, message: AlertList) -> None:
        self.alerts = message.alerts

    def update(self) -> Status:
        return Status.SUCCESS if self.alerts else Status.FAILURE


rclpy.init(args=[])
node = rclpy.create_node("tea_tree", namespace="".join(sys.argv[1:2]))
alert_is_open = AlertIsOpen(node)
say, ask = ActionClient(node, Say, "say"), ActionClient(node, Ask, "ask")
if not (say.wait_for_server(120) and ask.wait_for_server(120)):
    sys.exit("The robot is not running, or was started without grandpal_interfaces.")

question = Ask.Goal(text="Quer um chá?", kind=Ask.Goal.YES_NO, timeout=60.0)
wants_tea = Goal(ask, question, lambda result: result.choice == Ask.Result.YES)
tea = Sequence("Tea", memory=True, children=[wants_tea, Goal(say, Say.Goal(text="Vou pedir o seu chá."))])
offer = Selector("Offer", memory=True, children=[tea, Goal(say, Say.Goal(text="Fica para outra altura."))])
tree = Selector("Root", memory=False, children=[alert_is_open, offer])

while tree.status not in (Status.SUCCESS, Status.FAILURE):
    rclpy.spin_once(node, timeout_sec=0.1)
    tree.tick_once()
print(f"{tree.status.value}: {tree.tip().name}")
node.destroy_node()
rclpy.shutdown()
