"""A small client for behaviours."""

import json
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any

import rclpy
from rclpy.duration import Duration
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions
from std_srvs.srv import SetBool, Trigger

from grandpal_dialog.codec import read_record
from grandpal_dialog.nodes.environment import prepare_environment
from grandpal_dialog.nodes.outputs import Alert, Answer, Intent, read_output
from grandpal_dialog.nodes.topics import TOPICS, content, message
from grandpal_dialog.turns.pending_requests import LOST, PendingRequests, pending_key
from grandpal_dialog.turns.records import new_id
from grandpal_dialog.turns.requests import DEFAULT_TIMEOUT

_INPUTS = ("say", "ask", "user_text")
_SERVICES = {"dialog/stop": Trigger, "dialog/reset": Trigger, "dialog/listen": SetBool}
_OUTCOMES: dict[str, Callable[[dict[str, Any]], object]] = {
    "dialog/events": lambda event: event["event"],
    "answer": lambda answer: Answer(answer["text"], answer.get("choice"), answer.get("reason")),
}
_POLL = 0.02


class Robot:
    """Has its own ROS context and thread, so it works in a plain script and beside any node.

    Callbacks run on that thread: they must not call a method that waits, such as `say` or `ask`.
    """

    def __init__(self, namespace: str = "") -> None:
        self._context = rclpy.Context()
        prepare_environment("environment")
        rclpy.init(args=[], context=self._context, signal_handler_options=SignalHandlerOptions.NO)
        self.node = rclpy.create_node(f"behaviour_{new_id()}", namespace=namespace, context=self._context)
        self.state = "loading"
        self._met = False
        self._all_working = False
        self._watching_alerts = False
        self._open_alerts: list[Alert] | None = None
        self._closed = threading.Event()
        self._futures: dict[str, Future[Any]] = {}
        # So that no call waits for ever, even for a request that reached no node.
        self._pending = PendingRequests(LOST + 2)
        self._lock = threading.RLock()
        self._publishers = {topic: self._advertise(topic) for topic in _INPUTS}
        self._clients = {name: self.node.create_client(kind, name) for name, kind in _SERVICES.items()}
        for topic in _OUTCOMES:
            self.on(topic, partial(self._on_outcome, topic))
        self.on("dialog/health", self._on_heartbeat)
        self.node.create_timer(1, partial(self._elapse, 1))
        self.on("dialog/state", self._on_state)
        self._executor = SingleThreadedExecutor(context=self._context)
        self._executor.add_node(self.node)
        self._thread = threading.Thread(target=self._spin, daemon=True)
        self._thread.start()

    def __enter__(self) -> "Robot":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()
        self._elapse(2 * LOST)
        self.node.destroy_node()
        self._context.shutdown()

    def wait_until_ready(self, timeout: float = 120) -> None:
        def ready() -> bool:
            connected = all(self._publishers[topic].get_subscription_count() for topic in _INPUTS)
            # A robot that has only lost its microphone or its speaker still takes requests.
            working = self._all_working if self.state == "error" else self.state != "loading"
            return connected and working

        self._wait(ready, timeout, "The robot is not ready")

    def say(self, text: str, priority: float | str = 0, wait: bool = True) -> Any:
        """Returns "done", "interrupted" or "failed"; without `wait`, a future of that."""
        future = self._request("say", {"text": text, "priority": priority})
        return future.result() if wait else future

    def ask(self, text: str, timeout: float = DEFAULT_TIMEOUT) -> str | None:
        """The person's answer, or None if they give none within `timeout` seconds of the question's end."""
        return self._request("ask", {"text": text, "timeout": timeout}).result().text

    def choose(self, text: str, choices: str | Sequence[str], timeout: float = DEFAULT_TIMEOUT) -> Answer:
        """Asks a question whose `choices` are "yes_no", "number", "time" or a list of texts."""
        listed = choices if isinstance(choices, str) else list(choices)
        return self._request("ask", {"text": text, "timeout": timeout, "choices": listed}).result()

    def person(self, identity: str) -> None:
        """Says who is there now, or "" for nobody known. The conversation starts afresh."""
        self.publish("dialog/person", identity)
        self._publishers["dialog/person"].wait_for_all_acked(Duration(seconds=10))
        self.reset()  # It answers after the change, which could otherwise silence the caller's next `say`.

    def acknowledge(self, alert_id: str) -> None:
        """Takes an alert off the open list. Call it only once a person has seen the alert."""
        self.publish("dialog/acknowledge", alert_id)

    def open_alerts(self) -> list[Alert]:
        """The alerts that nobody has acknowledged, as last published."""
        with self._lock:
            if not self._watching_alerts:
                self._watching_alerts = True
                self.on_open_alerts(partial(setattr, self, "_open_alerts"))
        self._wait(lambda: self._open_alerts is not None, 30, "The listening node is not running")
        return list(self._open_alerts or [])

    def stop(self) -> None:
        self._call("dialog/stop")

    def reset(self) -> None:
        self._call("dialog/reset")

    def listen(self, listening: bool) -> None:
        self._call("dialog/listen", data=listening)

    def on_utterance(self, callback: Callable[[str], object]) -> None:
        """The robot's own words: each sentence, as it starts to say it."""
        self.on("robot_utterance", callback)

    def on_heard(self, callback: Callable[[str], object]) -> None:
        """The person's words: each finished turn."""
        self.on("user_utterance", callback)

    def on_intent(self, callback: Callable[[Intent], object]) -> None:
        """Each request for something in the intents file."""
        self.on("intent", lambda text: callback(read_output(Intent, text)))

    def on_alert(self, callback: Callable[[str, str], object]) -> None:
        """The alert's kind, and what the person said."""
        self.on("dialog/alert", lambda text: callback((alert := json.loads(text))["kind"], alert["text"]))

    def on_whole_alert(self, callback: Callable[[Alert], object]) -> None:
        """Each alert, with its id, time, person, urgency and detail."""
        self.on("dialog/alert", lambda text: callback(read_output(Alert, text)))

    def on_open_alerts(self, callback: Callable[[list[Alert]], object]) -> None:
        """The alerts that nobody has acknowledged: at once, and at each change."""
        self.on("dialog/alerts", lambda text: callback(read_output(list[Alert], text)))

    def on(self, topic: str, callback: Callable[[Any], object]) -> None:
        """Any topic of the interface, as plain Python values."""
        kind, quality = TOPICS[topic]
        self.node.create_subscription(kind, topic, lambda received: callback(content(received)), quality)

    def publish(self, topic: str, value: Any) -> None:
        """Waits until a node is listening, so that the message is not lost."""
        if topic not in self._publishers:
            self._publishers[topic] = self._advertise(topic)
        self._wait(self._publishers[topic].get_subscription_count, 30, f"Nothing subscribes to {topic}")
        self._publishers[topic].publish(message(topic, value))

    def _advertise(self, topic: str) -> Any:
        kind, quality = TOPICS[topic]
        return self.node.create_publisher(kind, topic, quality)

    def _request(self, topic: str, values: dict[str, Any]) -> Future[Any]:
        # Once we have had its state, the speech node has found us too, and its answer will arrive.
        self._wait(lambda: self._met, 30, "The speech node is not running")
        identity = new_id()
        name = pending_key("answer" if topic == "ask" else "dialog/events", identity)
        future = self._futures[name] = Future()
        self.publish(topic, {"id": identity, **values})
        with self._lock:
            self._pending.listed([name])
        return future

    def _on_state(self, state: str) -> None:
        self.state = state
        self._met = True
        self._all_working = False

    def _on_heartbeat(self, text: str) -> None:
        health = read_record("dialog/health", text)
        if health.node == "tts":
            self._all_working = health.all_working
        with self._lock:
            self._pending.listed(health.pending)

    def _on_outcome(self, topic: str, text: str) -> None:
        self._settle(topic, json.loads(text))

    def _elapse(self, seconds: float) -> None:
        with self._lock:
            for topic, record in self._pending.elapse(seconds):
                self._settle(topic, record)

    def _settle(self, topic: str, record: dict[str, Any]) -> None:
        with self._lock:
            self._pending.closed(topic, record["id"])
        if future := self._futures.pop(pending_key(topic, record["id"]), None):
            future.set_result(_OUTCOMES[topic](record))

    def _call(self, name: str, **fields: Any) -> Any:
        self._wait(self._clients[name].service_is_ready, 10, f"{name} is not available")
        answered = threading.Event()
        call = self._clients[name].call_async(_SERVICES[name].Request(**fields))
        call.add_done_callback(lambda _: answered.set())
        if not answered.wait(10):
            raise TimeoutError(f"{name} did not answer")
        return call.result()

    def _wait(self, condition: Callable[[], object], timeout: float, problem: str) -> None:
        for _ in range(round(timeout / _POLL) + 1):
            if condition():
                return
            if self._closed.wait(_POLL):
                break
        raise TimeoutError(problem)

    def _spin(self) -> None:
        while not self._closed.is_set():
            try:
                self._executor.spin_once(0.2)  # Waking it does not make it return.
            except Exception as error:  # One faulty callback must not silence the others.
                self.node.get_logger().error(f"A callback raised {error!r}")
