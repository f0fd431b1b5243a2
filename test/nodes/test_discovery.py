"""Who can hear the robot, when ROS's own setup script has opened the subnet."""

import os
import shutil
import subprocess
import sys

import pytest
from computers import ADDRESSES, two_computers

from grandpal_dialog.graph import plan
from grandpal_dialog.processes import Processes

pytestmark = pytest.mark.skipif(os.geteuid() or not shutil.which("ip"), reason="needs root and iproute2")
AS_ROS_SETS_IT = "ROS_AUTOMATIC_DISCOVERY_RANGE=SUBNET"
# A /dev/shm of its own, or shared memory would go round the link.
APART = ["unshare", "--mount", "sh", "-c", 'mount -t tmpfs none /dev/shm && exec "$@"', "sh"]
SUBSCRIBER = """
import sys, time, rclpy
from diagnostic_msgs.msg import DiagnosticArray
rclpy.init(args=[])
node, heard, deadline = rclpy.create_node("stranger"), [], time.monotonic() + float(sys.argv[1])
node.create_subscription(DiagnosticArray, "/diagnostics", heard.append, 1)
while not heard and time.monotonic() < deadline:
    rclpy.spin_once(node, timeout_sec=0.1)
print(len(heard))
"""


@pytest.fixture(scope="module")
def computers():
    with two_computers() as names:
        yield names


def on(computer, *variables):
    return ["ip", "netns", "exec", computer, "env", AS_ROS_SETS_IT, *variables]


def robot(prefix, **arguments):
    arguments |= {"models": "test", "nodes": "tts", "audio_in": "none", "audio_out": "none"}
    return Processes(plan("system2", arguments), prefix=prefix)


def hears(prefix, seconds=60):
    return subprocess.check_output([*prefix, sys.executable, "-c", SUBSCRIBER, str(seconds)]).strip() != b"0"


def test_by_default_only_this_computer_hears_it(computers):
    here, there = computers
    with robot(on(here)):
        assert hears(on(here))
        assert not hears([*on(there, f"ROS_STATIC_PEERS={ADDRESSES[0]}"), *APART], seconds=6)


def test_with_static_peers_the_other_computer_does(computers):
    here, there = computers
    local = "ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST"
    with robot(on(here, local, f"ROS_STATIC_PEERS={ADDRESSES[1]}")):
        assert hears([*on(there, local, f"ROS_STATIC_PEERS={ADDRESSES[0]}"), *APART])


def test_the_environment_decides_when_asked_to(computers):
    here, there = computers
    with robot(on(here), network="environment"):
        assert hears([*on(there), *APART])
