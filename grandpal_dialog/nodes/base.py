"""What all the nodes share: a lifecycle that brings itself up, a worker for the models, and a heartbeat."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.lifecycle import LifecycleState, TransitionCallbackReturn

from grandpal_dialog import UserError
from grandpal_dialog.codec import read_record
from grandpal_dialog.nodes.parameters import Parameters
from grandpal_dialog.nodes.saved_state import SavedState
from grandpal_dialog.nodes.wiring import WiredNode
from grandpal_dialog.runtime.worker import Worker
from grandpal_dialog.settings import Settings
from grandpal_dialog.turns.records import Health, SharedSettings

TICK = 0.1
_HEARTBEAT = 0.5
log = logging.getLogger(__name__)


class BaseNode(WiredNode):
    """A node with several `roles` takes the one that it is named after."""

    def __init__(self, *roles: str) -> None:
        super().__init__(roles[0])
        self.role = self.get_name() if len(roles) > 1 else roles[0]
        if self.role not in roles:
            raise UserError(f"This node must be named one of {', '.join(roles)}.")
        self.saved = SavedState(self.role)
        self.active = False
        self.problem = ""
        self.model = ""
        self.runtime = ""
        self.parameters = Parameters(self, self.role, self.saved, self.reconfigure)
        self.worker = Worker()
        self._was_active = False
        self._born = time.monotonic()
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self.publishes("dialog/health")
        self.on("dialog/restart", self._restart)

    @property
    def settings(self) -> Settings:
        return self.parameters.settings

    @property
    def muted(self) -> bool:
        return self.saved.values.get("muted", False)

    @property
    def health(self) -> str:
        if self.problem:
            return "error"
        if self.active and self.connected():
            return "muted" if self.muted else "ready"
        return "inactive" if self._was_active and not self.active else "loading"

    # For each node to fill in.

    def load(self) -> None:
        """Load the models. Runs on the worker, like all later use of them."""

    def unload(self) -> None: ...

    def reconfigure(self) -> None:
        """A live parameter changed."""

    def tick(self, seconds: float) -> None:
        """Called ten times a second."""

    def pause(self) -> None:
        """The node is no longer active: drop whatever is under way."""

    def impaired(self) -> str:
        """Why the node cannot hear or cannot speak, for the robot's state and the diagnostics."""
        return ""

    def trouble(self) -> str:
        """What is wrong with a file or another node, for the diagnostics."""
        return ""

    def notice(self) -> str:
        """Why the node is doing less than it might, for the diagnostics."""
        return ""

    def heartbeat(self) -> Health:
        return Health(
            self.role,
            self.health,
            round(time.monotonic() - self._born, 1),
            impaired=self.impaired(),
            sent=dict(self.last_sent),
            received=dict(self.last_received),
        )

    def on_record(self, topic: str, handle: Callable[[Any], object], when_inactive: bool = False) -> None:
        """Records that come while the node is not active are usually dropped: they would be stale by then."""

        def receive(text: str) -> None:
            if self.active or when_inactive:
                handle(read_record(topic, text))

        self.on(topic, receive)

    def share(self, *names: str, **values: Any) -> None:
        """Tell the dialogue manager these settings of ours, now and whenever it starts."""
        if not self.publishing("dialog/settings"):
            self.publishes("dialog/settings")
        values |= {name: getattr(self.settings, name) for name in names}
        self.show("dialog/settings", SharedSettings(self.role, values))

    def _restart(self, node: str) -> None:
        if node == self.role:
            raise UserError("Messages between this node and another have stopped arriving.")

    # Lifecycle.

    def bring_up(self) -> None:
        threading.Thread(target=self._beat, daemon=True).start()
        if self.trigger_configure() == TransitionCallbackReturn.SUCCESS:
            self.trigger_activate()

    def on_configure(self, state: LifecycleState) -> TransitionCallbackReturn:
        outcome: Future[str] = Future()

        def load() -> None:
            try:
                self.load()
            except Exception as error:  # rclpy would swallow it.
                outcome.set_result(str(error) if isinstance(error, UserError) else f"Cannot load: {error!r}")
            else:
                outcome.set_result("")

        self.problem = ""
        self.worker.submit(load, timed=False)
        self.problem = outcome.result()
        if self.problem:
            log.error(self.problem)
            return TransitionCallbackReturn.FAILURE
        log.info("Loaded %s (%s)", self.model or "no model", self.runtime or "cpu")
        return TransitionCallbackReturn.SUCCESS

    def on_activate(self, state: LifecycleState) -> TransitionCallbackReturn:
        self.active = self._was_active = True
        return TransitionCallbackReturn.SUCCESS

    def on_deactivate(self, state: LifecycleState | None = None) -> TransitionCallbackReturn:
        if self.active:
            self.active = False
            self.pause()
        return TransitionCallbackReturn.SUCCESS

    def on_cleanup(self, state: LifecycleState) -> TransitionCallbackReturn:
        self.on_deactivate()
        self.worker.submit(self.unload)
        self.model = self.runtime = ""
        return TransitionCallbackReturn.SUCCESS

    on_shutdown = on_cleanup

    def _LifecycleNodeMixin__on_change_state(self, request: Any, response: Any) -> Any:
        """Humble's and Jazzy's own handler raises on an invalid transition, which ends the node."""
        try:
            return super()._LifecycleNodeMixin__on_change_state(request, response)
        except RuntimeError:
            response.success = False
            return response

    def _beat(self) -> None:
        """On a thread and the wall clock, so that neither a busy executor nor simulated time can stop it."""
        last = time.monotonic()
        reported = Health("", "")
        due = 0.0
        diagnosed = ("", 0)
        while True:
            now = time.monotonic()
            self.tick(min(now - last, 1.0))
            last = now
            if self.worker.stuck(self.settings.inference_timeout):
                raise UserError("A model has hung.")
            if (health := self.heartbeat()) != reported or now >= due:
                reported = health
                due = now + _HEARTBEAT - TICK / 2
                self.emit("dialog/health", health)
            if diagnosed != (diagnosed := (health.state, int(now))):
                self._diagnose(health.state)
            time.sleep(TICK)

    def _diagnose(self, health: str) -> None:
        fault = self.problem or self.impaired() or self.trouble()
        notice = self.notice()
        level = DiagnosticStatus.OK if health in ("ready", "muted") and not notice else DiagnosticStatus.WARN
        values = {
            "state": health,
            "model": self.model,
            "device": self.runtime.rpartition(" ")[2] or "cpu",
            "runtime": self.runtime,
            "latency_ms": f"{self.worker.latency * 1000:.0f}",
        }
        status = DiagnosticStatus(
            level=DiagnosticStatus.ERROR if fault else level,
            name=self.get_fully_qualified_name(),
            message=fault or notice or health,
            hardware_id="grandpal_dialog",
            values=[KeyValue(key=key, value=value) for key, value in values.items()],
        )
        report = DiagnosticArray(status=[status])
        report.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(report)
