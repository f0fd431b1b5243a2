"""The Say and Ask actions, as a translation to and from the string topics."""

import math
import threading
from dataclasses import dataclass, field
from typing import Any

from grandpal_interfaces.action import Ask, Say
from rclpy.action import ActionServer, CancelResponse
from rclpy.clock import Clock
from rclpy.task import Future

from grandpal_dialog.nodes.outputs import Answer, read_output
from grandpal_dialog.nodes.wiring import WiredNode
from grandpal_dialog.turns.json_text import parse_object
from grandpal_dialog.turns.records import closing_event, new_id

_RESULT_KEPT = 60
"""Seconds. A result holds the person's words, so it is not kept for ROS's quarter of an hour."""


@dataclass
class _Goal:
    """A goal, and what the topics have said of its request so far."""

    handle: Any
    ended: Future
    action: Any
    sentences: list[str] = field(default_factory=list)
    event: dict[str, Any] | None = None
    answer: Answer | None = None

    def is_next(self, sentence: str) -> bool:
        """Whether this goal's text goes on with that sentence. `robot_utterance` carries no id."""
        return _letters(self.handle.request.text).startswith(_letters("".join([*self.sentences, sentence])))

    def report(self) -> None:
        """Sends feedback or, once the topics have closed the request, ends the goal."""
        if self.ended.done():
            return
        if self.event and (self.answer or self.action is Say):
            self.ended.set_result(None)
            return
        state = "listening" if self.event else "speaking" if self.sentences else "waiting"
        self.handle.publish_feedback(self.action.Feedback(state=state, sentence="".join(self.sentences[-1:])))


class ActionServers:
    """Part of the speech node, so that a client which finds a server has found that node."""

    def __init__(self, node: WiredNode) -> None:
        self._node = node
        self._goals: dict[str, _Goal] = {}
        self._closing = False
        self._closed = threading.Event()
        node.publishes("say", "ask", "dialog/cancel")
        node.on("robot_utterance", self._on_sentence)
        node.on("dialog/events", self._on_event)
        node.on("answer", self._on_answer)
        node.create_timer(1, self._each_second, clock=Clock())
        for action, name, execute in ((Say, "say", self._say), (Ask, "ask", self._ask)):
            ActionServer(
                node, action, name, execute, cancel_callback=self._cancel, result_timeout=_RESULT_KEPT
            )

    def close(self, timeout: float) -> None:
        """Aborts the open goals. Call it from another thread, while the executor still runs."""
        self._node.executor.create_task(self._abort_all)
        self._closed.wait(timeout)

    async def _say(self, handle: Any) -> Any:
        event, _ = await self._request(handle, Say, "say")
        _finish(handle, event["event"] == "done")
        return Say.Result(outcome=event["event"], spoken=event["text"], problem=event.get("reason", ""))

    async def _ask(self, handle: Any) -> Any:
        goal = handle.request
        if goal.kind and goal.options:
            handle.abort()
            return Ask.Result(number=math.nan, reason="failed", problem="it has both a kind and options")
        choices = goal.kind or list(goal.options) or None
        event, answer = await self._request(handle, Ask, "ask", timeout=goal.timeout, choices=choices)
        _finish(handle, answer.text is not None)
        return Ask.Result(
            text=answer.text or "",
            choice="" if answer.choice is None else str(answer.choice),
            number=float(answer.choice) if isinstance(answer.choice, int | float) else math.nan,
            reason=answer.reason or "",
            problem=event.get("reason", ""),
        )

    async def _request(self, handle: Any, action: Any, topic: str, **values: Any) -> tuple[Any, Answer]:
        identity = new_id()
        goal = _Goal(handle, Future(executor=self._node.executor), action)
        if not self._closing:
            self._goals[identity] = goal
            request = {"id": identity, "text": handle.request.text, "priority": handle.request.priority}
            self._node.emit(topic, request | values)
            goal.report()
            await goal.ended
            del self._goals[identity]
            self._note_if_closed()
        stopped = closing_event(
            identity, problem="the speech node was stopped", text=" ".join(goal.sentences)
        )
        return goal.event or stopped, goal.answer or Answer(reason="stopped")

    def _cancel(self, handle: Any) -> CancelResponse:
        for identity, goal in self._goals.items():
            if goal.handle is handle:
                self._node.emit("dialog/cancel", identity)
        return CancelResponse.ACCEPT

    def _each_second(self) -> None:
        """Feedback shows a client that the node lives. A cancel is repeated, as it may pass its request."""
        for identity, goal in self._goals.items():
            goal.report()
            if goal.handle.is_cancel_requested:
                self._node.emit("dialog/cancel", identity)

    def _on_sentence(self, sentence: str) -> None:
        goals = [goal for goal in self._goals.values() if goal.is_next(sentence)]
        if goals:
            goal = max(goals, key=lambda goal: (len(goal.sentences), goal.handle.request.priority))
            goal.sentences.append(sentence)
            goal.report()

    def _on_event(self, text: str) -> None:
        event = parse_object(text)
        if goal := self._goals.get(str(event.get("id"))):
            goal.event = event
            goal.report()

    def _on_answer(self, text: str) -> None:
        if goal := self._goals.get(str(parse_object(text).get("id"))):
            goal.answer = read_output(Answer, text)
            goal.report()

    def _abort_all(self) -> None:
        self._closing = True
        for goal in self._goals.values():
            goal.ended.set_result(None)
        self._note_if_closed()

    def _note_if_closed(self) -> None:
        if self._closing and not self._goals:
            self._node.executor.create_task(self._closed.set)  # A task, to let the last goal finish first.


def _finish(handle: Any, succeeded: bool) -> None:
    if succeeded:
        handle.succeed()
    elif handle.is_cancel_requested:
        handle.canceled()
    else:
        handle.abort()


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
