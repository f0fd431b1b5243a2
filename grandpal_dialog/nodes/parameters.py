"""Declares a node's settings as described ROS parameters, and keeps the live ones current."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rcl_interfaces.msg import ParameterDescriptor, SetParametersResult
from rclpy.node import Node
from rclpy.parameter import Parameter

from grandpal_dialog import UserError
from grandpal_dialog.nodes.saved_state import SavedState
from grandpal_dialog.settings import FIELDS, Settings, check, resolve


class Parameters:
    """What an operator sets outlasts a respawn. A person's own settings end with the person."""

    def __init__(self, node: Node, role: str, saved: SavedState, changed: Callable[[], None]) -> None:
        self._node = node
        self._saved = saved
        self._changed = changed
        self._before_adjustment: dict[str, float] = {}
        self._profile: dict[str, float] = {}
        self._adjusting = False
        names = [name for name, field in FIELDS.items() if role in field.metadata["nodes"]]
        # Declared twice: the model set gives the defaults, and it is itself a parameter.
        loose = ParameterDescriptor(dynamic_typing=True)
        declared = {name: node.declare_parameter(name, None, loose).value for name in names}
        given = {name: value for name, value in declared.items() if value is not None}
        self.settings: Settings = resolve(given | {k: v for k, v in saved.values.items() if k in names})
        for name in names:
            node.undeclare_parameter(name)
            node.declare_parameter(name, getattr(self.settings, name), _describe(name), ignore_override=True)
        node.add_on_set_parameters_callback(self._on_set)

    def adjust(self, name: str, factor: float) -> None:
        """Multiply a setting, as the person asked, until `undo_adjustments`."""
        low, high = FIELDS[name].metadata["limits"]
        value = getattr(self.settings, name)
        self._before_adjustment.setdefault(name, value)
        self._set_for_person(name, round(float(min(high, max(low, 0.1, value * factor))), 2))

    def undo_adjustments(self) -> None:
        """Back to the person's profile and, where that is silent, to the operator's values."""
        while self._before_adjustment:
            self._set_for_person(*self._before_adjustment.popitem())
        for name, value in self._profile.items():
            self._before_adjustment[name] = getattr(self.settings, name)
            self._set_for_person(name, value)

    def take_profile(self, values: dict[str, float | None]) -> None:
        """The settings of the person who is there now. None is no preference."""
        self._profile = {name: value for name, value in values.items() if value is not None}
        self.undo_adjustments()

    def _set_for_person(self, name: str, value: float) -> None:
        self._adjusting = True
        try:
            self._node.set_parameters([Parameter(name, value=value)])
        finally:
            self._adjusting = False

    def _on_set(self, parameters: list[Parameter]) -> SetParametersResult:
        try:
            values: dict[str, Any] = {p.name: check(p.name, p.value) for p in parameters if p.name in FIELDS}
        except UserError as error:
            return SetParametersResult(successful=False, reason=str(error))
        self.settings = replace(self.settings, **values)
        if not self._adjusting:
            self._saved.update(**values)
            for name in values:
                self._before_adjustment.pop(name, None)
        self._changed()
        return SetParametersResult(successful=True)


def _describe(name: str) -> ParameterDescriptor:
    rules = FIELDS[name].metadata
    choices = ", ".join(choice or "empty" for choice in rules.get("choices", ()))
    return ParameterDescriptor(
        description=rules["meaning"],
        additional_constraints=" to ".join(f"{limit:.10g}" for limit in rules.get("limits", ())) or choices,
        read_only=not rules.get("live"),
        dynamic_typing=isinstance(FIELDS[name].default, float),  # So that 2 is as good as 2.0.
    )
