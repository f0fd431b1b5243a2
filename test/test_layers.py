"""Imports run one way, so no two folders import each other."""

import ast
import sys
from pathlib import Path

import pytest

import grandpal_dialog

PACKAGE = Path(grandpal_dialog.__file__).parent
BOTTOM_UP = """
    turns codec tables folders portuguese settings parameter_file graph processes launching
    runtime audio asr translation generation tts people care attention bank
    answers intents home memory reminders activities dialogue inputs models
    nodes research web cli __main__
"""
HEIGHT = {name: height for height, name in enumerate(BOTTOM_UP.split())}
ROS = ("rclpy", "rcl_interfaces", "std_msgs", "std_srvs", "diagnostic_msgs", "grandpal_interfaces")


@pytest.fixture(scope="module")
def modules():
    """The syntax tree of each, by the parts of its name."""
    paths = [path for path in PACKAGE.rglob("*.py") if path != PACKAGE / "__init__.py"]
    return {p.relative_to(PACKAGE).with_suffix("").parts: ast.parse(p.read_text("utf-8")) for p in paths}


def imports(tree):
    """Dotted names, also of imports inside functions."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.fixture(scope="module")
def edges(modules):
    return [(source, name) for source, tree in modules.items() for name in imports(tree)]


def test_no_layer_imports_one_above_it(edges):
    ours = [(source, name[1]) for source, name in edges if name[0] == PACKAGE.name and name[1] in HEIGHT]
    assert [(source, layer) for source, layer in ours if HEIGHT[layer] > HEIGHT[source[0]]] == []


def test_only_nodes_import_ros(edges):
    assert {source[0] for source, name in edges if name[0] in ROS} == {"nodes"}


def test_the_rules_of_turns_have_no_libraries_threads_or_clock(edges):
    used = {name[0] for source, name in edges if source[0] == "turns"} - {PACKAGE.name}
    assert used <= sys.stdlib_module_names - {"threading", "time", "datetime", "asyncio"}


def test_every_class_says_what_it_is_for(modules):
    classes = [node for tree in modules.values() for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    assert [node.name for node in classes if not ast.get_docstring(node)] == []
