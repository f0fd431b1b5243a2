"""A node's process, from start to a quiet exit."""

import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from typing import Any, NoReturn

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions

from grandpal_dialog import UserError
from grandpal_dialog.nodes.base import DialogNode


class _RosLog(logging.Handler):
    def __init__(self, node: DialogNode) -> None:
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


def _crash(failure: Any) -> NoReturn:
    """A node with a dead thread would look well and do nothing. Exit, and be respawned."""
    threading.__excepthook__(failure)
    os._exit(1)


def run(make_node: Callable[[], DialogNode]) -> NoReturn:
    """The main thread only waits for a signal, so Ctrl-C is prompt whatever the others are doing."""
    signals = {signal.SIGINT, signal.SIGTERM}
    stopping: list[int] = []
    for number in signals:
        signal.signal(number, lambda number, _: stopping.append(number))
    threading.excepthook = _crash
    sys.setswitchinterval(0.001)  # Audio threads must not wait 5 ms for the interpreter.
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    try:
        node = make_node()
    except UserError as error:
        sys.exit(str(error))
    package_log = logging.getLogger("grandpal_dialog")
    package_log.addHandler(_RosLog(node))
    package_log.setLevel(logging.INFO)
    package_log.propagate = False
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    for work in (executor.spin, node.bring_up):
        threading.Thread(target=work, daemon=True).start()
    while not stopping:
        time.sleep(0.1)

    threading.excepthook = lambda _: None
    node.on_deactivate()
    time.sleep(0.05)  # For its last events to leave.
    executor.shutdown(timeout_sec=0.5)
    node.destroy_node()
    rclpy.shutdown()
    os._exit(0)  # A model may be mid-inference, and native threads abort the interpreter's own exit.
