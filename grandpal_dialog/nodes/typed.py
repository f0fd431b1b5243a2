"""Adds the typed interfaces to a node, wherever their packages are installed."""

import logging
from importlib.util import find_spec

from grandpal_dialog.nodes import conventions
from grandpal_dialog.nodes.base import BaseNode

log = logging.getLogger(__name__)


class TypedInterfaces:
    """The actions are `tts`'s. The messages are `stt`'s, so that they too outlast the death of `tts`."""

    def __init__(self, node: BaseNode) -> None:
        self._actions = None
        if node.role == "stt":
            conventions.republish_intents(node)
        if not find_spec("grandpal_interfaces"):
            return
        try:
            if node.role == "tts":
                from grandpal_dialog.nodes.actions import ActionServers

                self._actions = ActionServers(node)
            elif node.role == "stt":
                from grandpal_dialog.nodes.typed_messages import republish

                republish(node)
        except Exception as error:  # A stale or broken build of an optional package must not stop the robot.
            log.error("Going on without grandpal_interfaces. Build it again: %r", error)

    def close(self) -> None:
        """Ends every open goal, whose client would otherwise wait for ever."""
        if self._actions:
            self._actions.close(timeout=1.0)
