"""The table of nodes, and the command line of each. The launch files and `grandpal run` both read it."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from grandpal_dialog import UserError
from grandpal_dialog.settings import FIELDS, Settings, check, resolve, similar

SYSTEMS = {"system1": ("stt", "pt_en", "dialog", "en_pt", "tts"), "system2": ("stt", "dialog", "tts")}
MODULES = {"pt_en": "translate", "en_pt": "translate"}
BRIDGES = ("microphone", "speaker")
ARGUMENTS = {
    "nodes": "all, or those to start here, comma-separated; microphone and speaker only start if named",
    "namespace": "The namespace of the nodes and their topics",
    "params_file": "A ROS parameter file; launch arguments win over it",
    "remap": "Comma-separated remappings, each FROM:=TO",
}
RESPAWN_DELAY = 1.0
_ROS_PARAMETERS = ("use_sim_time", "start_type_description_service", "qos_overrides")
_NAME = r"/?[A-Za-z_]\w*(/[A-Za-z_]\w*)*"


@dataclass(frozen=True)
class NodePlan:
    name: str
    namespace: str
    settings: Settings
    ros_arguments: list[str]

    @property
    def module(self) -> str:
        return MODULES.get(self.name, self.name)


def plan(system: str, arguments: Mapping[str, str]) -> list[NodePlan]:
    """Check everything here, at the edge, so that a mistake stops the launch and not one node."""
    given = {name: check(name, value) for name, value in arguments.items() if name not in ARGUMENTS}
    namespace = "/" + arguments.get("namespace", "").strip("/")
    if namespace != "/" and not re.fullmatch(_NAME, namespace, re.ASCII):
        raise UserError(f"{namespace} is not a ROS namespace: use letters, digits and _, a letter first.")
    remaps = _split(arguments.get("remap", ""))
    if wrong := [remap for remap in remaps if not re.fullmatch(f"{_NAME}:={_NAME}", remap, re.ASCII)]:
        raise UserError(f"Write the remapping {wrong[0]!r} as FROM:=TO.")
    sections = _read_parameters(Path(file).expanduser()) if (file := arguments.get("params_file")) else {}

    plans = []
    for name in _chosen(system, arguments.get("nodes", "")):
        address = f"{namespace.rstrip('/')}/{name}"
        stored = {
            k: v for key, values in sections.items() if _covers(key, address) for k, v in values.items()
        }
        values = stored | given | {"system": system}
        settings = resolve(values)
        words = [word for remap in remaps for word in ("-r", remap)]
        for key, value in values.items():
            if name in FIELDS[key].metadata["nodes"]:
                # ROS reads each value as YAML, so text is quoted to stay text.
                words += ["-p", f"{key}:={json.dumps(value, ensure_ascii=False)}"]
        plans.append(NodePlan(name, namespace, settings, words))
        if name == "stt":
            _check_source(settings.audio_in)
    return plans


def _split(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def _chosen(system: str, nodes: str) -> list[str]:
    names = [
        n for name in _split(nodes.lower()) or ["all"] for n in (SYSTEMS[system] if name == "all" else [name])
    ]
    known = (*SYSTEMS[system], *BRIDGES)
    if unknown := [name for name in names if name not in known]:
        raise UserError(f"{system} has no node called {unknown[0]}. Choose among {', '.join(known)}.")
    return list(dict.fromkeys(names))


def _check_source(source: str) -> None:
    if source not in ("microphone", "topic", "none") and not (source and Path(source).expanduser().exists()):
        raise UserError(
            f"audio_in must be microphone, topic, none, or an existing file or folder, not {source!r}."
        )


def _covers(key: str, address: str) -> bool:
    """As in ROS, but a bare node name fits in any namespace, so that one file serves several robots."""
    pattern = re.escape(key).replace(r"/\*\*", "(/[^/]+)*").replace(r"\*", "[^/]+")
    return bool(re.fullmatch(pattern, address)) or key == "/" + address.rpartition("/")[2]


def _read_parameters(path: Path) -> dict[str, dict[str, Any]]:
    """Our nodes' sections by name, wildcards first. The file may hold the rest of the robot's as well."""
    if not path.is_file():
        raise UserError(f"There is no params_file {path}.")
    from grandpal_dialog.tables import read_yaml

    ours = (*SYSTEMS["system1"], *BRIDGES, "*", "**")
    tree = read_yaml(path)
    try:
        found = [(key, values) for key, values in _sections(tree) if key.rpartition("/")[2] in ours]
        if not found:
            raise UserError("nothing is set here. Write `/**:` or a node's name, then `ros__parameters:`.")
        return {
            key: {name: check(name, value) for name, value in values.items() if _is_ours(name, key)}
            for key, values in sorted(found, key=lambda section: not section[0].endswith("*"))
        }
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def _is_ours(name: str, section: str) -> bool:
    """Under a wildcard, a name unlike any of ours is for another node of the robot."""
    node = section.rpartition("/")[2]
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
