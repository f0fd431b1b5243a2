"""Builds the launch description of a system from the table of nodes."""

import atexit
import shutil
import tempfile
from difflib import get_close_matches

from launch.actions import DeclareLaunchArgument, OpaqueFunction
from launch.logging import get_logger
from launch_ros.actions import Node

from grandpal_dialog.folders import RUN_FOLDER
from grandpal_dialog.graph import ARGUMENTS, RESPAWN_DELAY, plan
from grandpal_dialog.settings import FIELDS
from launch import LaunchContext, LaunchDescription

_DESCRIPTIONS = ARGUMENTS | {
    name: field.metadata["meaning"] for name, field in FIELDS.items() if name != "system"
}


def describe(system: str) -> LaunchDescription:
    def nodes(context: LaunchContext) -> list[Node]:
        given = {name: value for name in _DESCRIPTIONS if (value := context.launch_configurations[name])}
        # Launch accepts any name, and an including file has its own, so a near miss is all we can tell.
        for name in context.launch_configurations.keys() - _DESCRIPTIONS.keys():
            for meant in get_close_matches(name, _DESCRIPTIONS, 1, 0.8):
                get_logger("grandpal_dialog").warning(f"Ignoring the argument {name}. Did you mean {meant}?")
        run_folder = tempfile.mkdtemp(prefix="grandpal-")
        atexit.register(shutil.rmtree, run_folder, ignore_errors=True)
        return [
            Node(
                package="grandpal_dialog",
                executable=f"{node.module}_node",
                name=node.name,
                namespace=node.namespace.lstrip("/") or None,  # Relative, so that it nests when included.
                exec_name=node.name,
                arguments=["--ros-args", *node.ros_arguments, "--"],
                additional_env={RUN_FOLDER: run_folder},
                output="screen",
                respawn=True,
                respawn_delay=RESPAWN_DELAY,
            )
            for node in plan(system, given)
        ]

    # Empty means not given, which leaves the say to params_file and the model set.
    arguments = [
        DeclareLaunchArgument(name, default_value="", description=text)
        for name, text in _DESCRIPTIONS.items()
    ]
    return LaunchDescription([*arguments, OpaqueFunction(function=nodes)])
