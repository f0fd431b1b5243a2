"""The table of nodes, and the command line of each. The launch files and `grandpal run` both read it."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.folders import log_folder
from grandpal_dialog.settings import FIELDS, Settings, check, resolve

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
_NAME = r"/?[A-Za-z_]\w*(/[A-Za-z_]\w*)*"


@dataclass(frozen=True)
class NodePlan:
    """All that is needed to start one node."""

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
    log_folder()
    parameter_file = None
    if file := arguments.get("params_file"):
        # Not at the top: `ros2 launch` runs in a Python that may lack what reading users' files takes.
        from grandpal_dialog.parameter_file import ParameterFile

        parameter_file = ParameterFile(Path(file).expanduser())

    plans = []
    for name in _chosen(system, arguments.get("nodes", "")):
        address = f"{namespace.rstrip('/')}/{name}"
        stored = parameter_file.values_for(address) if parameter_file else {}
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
        if name == "tts" and settings.phrases_path and not settings.phrases_path.is_file():
            raise UserError(f"There is no phrases_file {settings.phrases_file}.")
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
