"""Imports run one way."""

import ast
import sys
from pathlib import Path

import pytest

import grandpal_dialog

PACKAGE = Path(grandpal_dialog.__file__).parent
LAYERS = [
    "core tables folders",
    "portuguese settings",
    "parameter_file",
    "graph",
    "processes launching",
    "care bank engines models",
    "stages",
    "nodes",
    "training",
    "evaluation bench web",
    "cli",
    "__main__",
]
HEIGHT = {name: height for height, names in enumerate(LAYERS) for name in names.split()}
ROS = ("rclpy", "rcl_interfaces", "std_msgs", "std_srvs", "diagnostic_msgs")


def imports(path):
    """Dotted names, also of imports inside functions."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.fixture(scope="module")
def edges():
    paths = [path for path in PACKAGE.rglob("*.py") if path != PACKAGE / "__init__.py"]
    return [(p.relative_to(PACKAGE).with_suffix("").parts, name) for p in paths for name in imports(p)]


def test_no_layer_imports_one_above_it(edges):
    ours = [(source, name[1]) for source, name in edges if name[0] == PACKAGE.name and name[1] in HEIGHT]
    assert [(source, layer) for source, layer in ours if HEIGHT[layer] > HEIGHT[source[0]]] == []


def test_only_nodes_import_ros(edges):
    assert {source[0] for source, name in edges if name[0] in ROS} == {"nodes"}


def test_the_core_has_no_libraries_threads_or_clock(edges):
    used = {name[0] for source, name in edges if source[0] == "core"} - {PACKAGE.name}
    assert used <= sys.stdlib_module_names - {"threading", "time", "datetime", "asyncio"}
