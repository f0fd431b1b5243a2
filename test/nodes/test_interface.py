"""docs/interface.md says what the running graph does. A failure shows the row to put there."""

import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import pytest
from live import running, until
from rcl_interfaces.srv import DescribeParameters, ListParameters
from rclpy.qos import DurabilityPolicy

from grandpal_dialog import codec
from grandpal_dialog.audio.source import MAX_BLOCK
from grandpal_dialog.care import cries
from grandpal_dialog.graph import ARGUMENTS, BRIDGES, SYSTEMS
from grandpal_dialog.settings import FIELDS
from grandpal_dialog.turns import records, requests, scheduler

PAGE = (Path(__file__).parents[2] / "docs" / "interface.md").read_text(encoding="utf-8")
NODES = (*SYSTEMS["system1"], *BRIDGES)
OF_ROS = re.compile(r"rosout|parameter_events|transition_event|use_sim_time|start_type_description|qos_over")
OPTIONAL = ("live_speech", "audio_data")


def table(heading, columns):
    section = PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| (.*) \|$", section, re.M)[1:]
    return {tuple(cell.strip() for cell in row.replace("`", "").split("|")[:columns]) for row in rows}


@pytest.fixture(scope="module")
def robot():
    audio = {
        "audio_in": "topic",
        "audio_out": "topic",
        "input_device": "none such",
        "output_device": "none such",
    }
    with running(nodes=",".join(NODES), **audio) as robot:
        robot.address = robot.node.get_namespace()
        until(
            lambda: {(name, robot.address) for name in NODES} <= {*robot.node.get_node_names_and_namespaces()}
        )
        yield robot


def entries(robot, listing):
    """The node, the relative name and the type of each topic or service of ours."""
    for node in NODES:
        for name, (kind,) in listing(node, robot.address):
            if not OF_ROS.search(name) and not any(word in name for word in OPTIONAL):
                yield node, name.removeprefix(robot.address + "/"), re.sub("/(msg|srv)/", "/", kind)


def topics(robot):
    ends = defaultdict(lambda: ([], []))
    graph = robot.node
    for side, listing in enumerate(
        [graph.get_publisher_names_and_types_by_node, graph.get_subscriber_names_and_types_by_node]
    ):
        for node, name, kind in entries(robot, listing):
            publishers = graph.get_publishers_info_by_topic(name)
            latched = any(p.qos_profile.durability == DurabilityPolicy.TRANSIENT_LOCAL for p in publishers)
            ends[name, kind + ", latched" * latched][side].append(node)
    return {
        (*topic, *("all" if len(nodes) == len(NODES) else ", ".join(nodes) for nodes in sides))
        for topic, sides in ends.items()
    }


def test_topics(robot):
    expected = table("Topics", 4) | table("Topics between the nodes", 4)
    # A node is discovered before its topics, and the robot is ready before its bridges.
    with suppress(AssertionError):
        until(lambda: topics(robot) == expected, 30)
    assert topics(robot) == expected


def test_services(robot):
    services = entries(robot, robot.node.get_service_names_and_types_by_node)
    assert table("Services", 3) == {
        (n, kind, node) for node, n, kind in services if not n.startswith(node + "/") or "std_" in kind
    }


def test_parameters(robot):
    nodes = defaultdict(list)
    for node in NODES:
        names = [
            n
            for n in robot.call(ListParameters, f"{node}/list_parameters").result.names
            if not OF_ROS.match(n)
        ]
        for p in robot.call(DescribeParameters, f"{node}/describe_parameters", names=names).descriptors:
            default = FIELDS[p.name].default
            shown = f"{default:g}" if isinstance(default, float) else str(default)
            shown = shown.lower() if isinstance(default, bool) else shown
            live = "" if p.read_only else "yes"
            nodes[
                p.name,
                "built in" if len(shown) > 40 else shown,
                p.additional_constraints,
                live,
                p.description,
            ].append(node)
    assert {row[0] for row in nodes} == FIELDS.keys()
    assert table("Parameters", 6) == {(row[0], ", ".join(names), *row[1:]) for row, names in nodes.items()}


def test_launch_arguments():
    assert table("Launch arguments", 2) == set(ARGUMENTS.items())


def test_events_and_answers(robot):
    robot.next_event(lambda: robot.publish("ask", {"id": 1}))
    assert table("Events", 1) == {(key,) for key in robot.seen["dialog/events"][0]}
    assert until(lambda: robot.seen["answer"]) == [
        {"id": 1, "text": None, "choice": None, "reason": "failed"}
    ]
    assert all(f"`{kind}`" in PAGE for kind in cries.DETAILS)


def test_priorities_and_limits():
    assert table("Priorities", 2) == {(name, str(number)) for name, number in requests.PRIORITIES.items()}
    assert {(what, int(limit.replace(",", ""))) for what, limit in table("Limits", 2)} == {
        ("Characters in a turn", records.MAX_TURN),
        ("Characters in a say or ask", requests.MAX_TEXT),
        ("Characters in an id", requests.MAX_ID),
        ("Requests waiting", scheduler.MAX_QUEUE),
        ("Seconds of timeout", requests.MAX_TIMEOUT),
        ("Seconds in one audio_in block", MAX_BLOCK),
        ("Characters in a record between nodes", codec.MAX_RECORD),
    }
