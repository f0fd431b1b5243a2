"""Reads our nodes' part of a ROS parameter file, which may hold the rest of the robot's as well."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from grandpal_dialog import UserError
from grandpal_dialog.settings import FIELDS, NODES, check, similar
from grandpal_dialog.tables import parse_yaml, read_text

_ROS_PARAMETERS = ("use_sim_time", "start_type_description_service", "qos_overrides")


class ParameterFile:
    """The file's sections for our nodes, checked."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise UserError(f"There is no params_file {path}.")
        text = read_text(path)
        tree = parse_yaml(text, path)
        try:
            _refuse_repeats(yaml.compose(text, yaml.SafeLoader))
            self._sections = _our_sections(list(_sections(tree)))
        except UserError as error:
            raise UserError(f"{path}: {error}") from None

    def values_for(self, address: str) -> dict[str, Any]:
        """The settings of the node with this full name. Its own section wins over a wildcard's."""
        values: dict[str, Any] = {}
        for key, section in sorted(self._sections.items(), key=lambda item: not item[0].endswith("*")):
            if _covers(key, address):
                values |= section
        return values


def _covers(key: str, address: str) -> bool:
    """As in ROS, but a bare node name fits in any namespace, so that one file serves several robots."""
    pattern = re.escape(key).replace(r"/\*\*", "(/[^/]+)*").replace(r"\*", "[^/]+")
    return bool(re.fullmatch(pattern, address)) or key == "/" + _node_name(address)


def _node_name(key: str) -> str:
    return key.rpartition("/")[2]


def _is_for_us(key: str) -> bool:
    return _node_name(key) in (*NODES, "*", "**")


def _our_sections(sections: list[tuple[str, dict[str, Any]]]) -> dict[str, dict[str, Any]]:
    for key, values in sections:
        if not _is_for_us(key):
            _refuse_misspelling(_node_name(key), values)
    ours = [(key, values) for key, values in sections if _is_for_us(key)]
    if not ours:
        raise UserError("nothing is set here. Write `/**:` or a node's name, then `ros__parameters:`.")
    for key, count in Counter(key for key, _ in ours).items():
        if count > 1:
            raise UserError(f"{key} is written twice. Put its parameters together.")
    return {
        key: {name: check(name, value) for name, value in values.items() if _is_our_setting(name, key)}
        for key, values in ours
    }


def _refuse_misspelling(node: str, values: dict[str, Any]) -> None:
    """A name like one of ours, over nothing but our settings, is a slip and not another node."""
    names = [name for name in values if name not in _ROS_PARAMETERS]
    if not names or not all(name in FIELDS for name in names):
        return
    readers = [ours for ours in NODES if any(ours in FIELDS[name].metadata["nodes"] for name in names)]
    if meant := get_close_matches(node.lower().removesuffix("_node"), readers, 1, 0.6):
        raise UserError(f"there is no node called {node}. Did you mean {meant[0]}?")


def _refuse_repeats(tree: yaml.Node | None, prefix: str = "") -> None:
    """YAML keeps the last of two equal keys, and drops the first without a word."""
    if not isinstance(tree, yaml.MappingNode):
        return
    seen = set()
    for key, value in tree.value:
        path = f"{prefix}/{str(key.value).strip('/')}"
        if path in seen and _concerns_us(path, value):
            line = key.start_mark.line + 1
            raise UserError(f"{key.value} is written twice, again on line {line}. Put the two together.")
        seen.add(path)
        _refuse_repeats(value, path)


def _concerns_us(path: str, value: yaml.Node) -> bool:
    """Whether the key is in a section of ours, or is a namespace."""
    section, *parameters = path.split("/ros__parameters")
    children = [key.value for key, _ in value.value] if isinstance(value, yaml.MappingNode) else []
    return _is_for_us(section) or not (parameters or "ros__parameters" in children)


def _is_our_setting(name: str, section: str) -> bool:
    """Under a wildcard, a name unlike any of ours is for another node of the robot."""
    node = _node_name(section)
    if node.startswith("*"):
        return bool(similar(name))
    if name in FIELDS and node not in (readers := FIELDS[name].metadata["nodes"]):
        raise UserError(f"{name} belongs under {' and '.join(readers)}, not under {node}.")
    return name not in _ROS_PARAMETERS


def _sections(tree: Any, prefix: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    for key, value in tree.items() if isinstance(tree, dict) else ():
        if key == "ros__parameters" and isinstance(value or {}, dict):
            yield prefix, {str(name).strip().lower(): setting for name, setting in (value or {}).items()}
        elif str(key).lower() in FIELDS and not isinstance(value, dict):
            raise UserError(f"{key} must be indented under a node's name and `ros__parameters:`.")
        else:
            yield from _sections(value, f"{prefix}/{str(key).strip('/')}")
