"""Declares a node's settings as described ROS parameters, and keeps the live ones current."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rcl_interfaces.msg import ParameterDescriptor, SetParametersResult
from rclpy.node import Node
from rclpy.parameter import Parameter

from grandpal_dialog import UserError
from grandpal_dialog.settings import FIELDS, Settings, check, resolve


class Parameters:
    def __init__(self, node: Node, role: str, changed: Callable[[], None]) -> None:
        self._node, self._changed = node, changed
        names = [name for name, field in FIELDS.items() if role in field.metadata["nodes"]]
        # Declared twice: the model set gives the defaults, and it is itself a parameter.
        loose = ParameterDescriptor(dynamic_typing=True)
        given = {name: node.declare_parameter(name, None, loose).value for name in names}
        self.settings: Settings = resolve({name: value for name, value in given.items() if value is not None})
        for name in names:
            node.undeclare_parameter(name)
            node.declare_parameter(name, getattr(self.settings, name), _describe(name), ignore_override=True)
        node.add_on_set_parameters_callback(self._on_set)

    def scale(self, name: str, factor: float) -> None:
        low, high = FIELDS[name].metadata["limits"]
        value = min(high, max(low, 0.1, getattr(self.settings, name) * factor))
        self._node.set_parameters([Parameter(name, value=round(float(value), 2))])

    def _on_set(self, parameters: list[Parameter]) -> SetParametersResult:
        try:
            values: dict[str, Any] = {p.name: check(p.name, p.value) for p in parameters if p.name in FIELDS}
        except UserError as error:
            return SetParametersResult(successful=False, reason=str(error))
        self.settings = replace(self.settings, **values)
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
