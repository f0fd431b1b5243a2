"""A node's process, from start to a quiet exit."""

import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions

from grandpal_dialog import UserError
from grandpal_dialog.nodes.base import BaseNode
from grandpal_dialog.nodes.environment import prepare_environment
from grandpal_dialog.nodes.typed import TypedInterfaces
from grandpal_dialog.runtime.worker import discreetly
from grandpal_dialog.settings import Settings, check

_LAST_WORDS = 0.05
log = logging.getLogger(__name__)


class _RosLog(logging.Handler):
    """Passes Python's log records to a node's ROS logger."""

    def __init__(self, node: BaseNode) -> None:
        super().__init__()
        self._logger = node.get_logger()

    def emit(self, record: logging.LogRecord) -> None:
        # rclpy ties a severity to each call site, so each needs a line of its own.
        if record.levelno >= logging.ERROR:
            self._logger.error(record.getMessage())
        elif record.levelno >= logging.WARNING:
            self._logger.warning(record.getMessage())
        else:
            self._logger.info(record.getMessage())


def _network_argument() -> str:
    """The `network` parameter. It is needed before there is a node to ask."""
    given = [word.removeprefix("network:=") for word in sys.argv if word.startswith("network:=")]
    return check("network", given[-1].strip("\"'")) if given else Settings.network


def run(make_node: Callable[[], BaseNode]) -> NoReturn:
    """The main thread only waits for the end, so Ctrl-C is prompt whatever the others are doing."""
    statuses: list[int] = []

    def crashed(failure: Any) -> None:
        """A node with a dead thread would look well and do nothing. Exit, and be respawned."""
        if not statuses:
            error = failure.exc_value
            log.error("Exiting. %s", error if isinstance(error, UserError) else discreetly(error))
            statuses.append(1)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: statuses.append(0))
    threading.excepthook = crashed
    sys.setswitchinterval(0.001)  # Audio threads must not wait 5 ms for the interpreter.
    try:
        prepare_environment(network := _network_argument())
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
        node = make_node()
        if node.settings.network != network:
            raise UserError("Give this node its network as `-p network:=environment`, not in a file.")
    except UserError as error:
        sys.exit(str(error))
    package_log = logging.getLogger("grandpal_dialog")
    package_log.addHandler(_RosLog(node))
    package_log.setLevel(logging.INFO)
    package_log.propagate = False
    typed = TypedInterfaces(node)
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    for work in (executor.spin, node.bring_up):
        threading.Thread(target=work, daemon=True).start()
    while not statuses:
        time.sleep(0.1)

    signal.alarm(2)  # Ends the process if what follows hangs.
    with suppress(Exception):
        node.on_deactivate()
        typed.close()
        time.sleep(_LAST_WORDS)
        executor.shutdown(timeout_sec=0.5)
        node.destroy_node()  # Frees the shared memory of DDS, which outlives a killed process.
        rclpy.shutdown()
    os._exit(statuses[0])  # A model may be mid-inference, and native threads abort the interpreter's exit.
