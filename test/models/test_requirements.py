"""What is installed. That it can be installed on Python 3.10 is checked by .ci/resolve."""

import ast
import subprocess
from pathlib import Path

import pytest
from packaging.requirements import Requirement

CLONE = Path(__file__).parents[2]


def requirement(name):
    nodes = ast.walk(ast.parse((CLONE / "setup.py").read_text("utf-8")))
    listed = next(node.value for node in nodes if getattr(node, "arg", "") == "install_requires")
    return next(found for found in map(Requirement, ast.literal_eval(listed)) if found.name == name)


@pytest.mark.parametrize(
    ("name", "version"),
    [
        ("scipy", "1.8.0"),
        ("scipy", "1.11.4"),
        ("pillow", "9.0.1"),
        ("packaging", "21.3"),
        ("piper-tts", "1.4.2"),
    ],
)
def test_a_version_that_breaks_the_robot_is_replaced(name, version):
    assert version not in requirement(name).specifier


@pytest.mark.parametrize(
    ("distro", "numpy", "limits"),
    [
        ("humble", "1.21.5", {"numpy<2", "setuptools<80"}),
        ("later", "2.3.0", {"setuptools<80"}),
        ("", "1.26.4", set()),
    ],
)
def test_beside_a_system_ros_numpy_and_setuptools_stay_usable(distro, numpy, limits):
    command = ["make", "--dry-run", "--always-make", "setup-dev", f"ROS_DISTRO={distro}", f"NUMPY={numpy}"]
    lines = subprocess.check_output(command, cwd=CLONE, text=True).splitlines()
    installs = [line for line in lines if "--editable" in line]
    assert [{word.strip('"') for word in line.split() if "<" in word} for line in installs] == [
        limits,
        limits,
    ]
