"""`grandpal doctor`: whether this computer can run the robot. It downloads nothing."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.cli.models import add_report_options, report
from grandpal_dialog.cli.options import settings_from
from grandpal_dialog.settings import Settings, paths_in

# In a process of its own, since a broken middleware aborts.
_PING = """
import rclpy, std_msgs.msg, std_srvs.srv, diagnostic_msgs.msg
rclpy.init(args=[])
node, heard = rclpy.create_node("grandpal_doctor"), []
node.create_subscription(std_msgs.msg.String, "~/ping", heard.append, 1)
publisher = node.create_publisher(std_msgs.msg.String, "~/ping", 1)
while not heard:
    publisher.publish(std_msgs.msg.String())
    rclpy.spin_once(node, timeout_sec=0.1)
print(rclpy.utilities.get_rmw_implementation_identifier())
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_report_options(parser)


def run(args: argparse.Namespace) -> int:
    settings = settings_from(args)
    from grandpal_dialog.models.checkup import check_models

    rows = (dict(zip(("name", "status", "detail"), row, strict=True)) for row in _computer(settings))
    return 0 if report(chain(rows, check_models(settings)), args.json) else 1


def _computer(settings: Settings) -> Iterator[tuple[str, str, str]]:
    from grandpal_dialog.audio.devices import Microphone, Speaker
    from grandpal_dialog.runtime import cache

    yield "ros", *_ros(settings.network)
    yield "gpu", *_gpu(settings.device)
    devices = {"microphone": Microphone(settings.input_device), "speaker": Speaker(settings.output_device)}
    for name, device in devices.items():
        works = device.probe()
        yield name, "ok" if works else "warning", device.description if works else device.problem
    yield from _files(settings)
    root = cache.root()
    free = shutil.disk_usage(next(folder for folder in (root, *root.parents) if folder.exists())).free
    yield "cache", "ok" if free > 1e9 else "warning", f"{root}, {free / 1e9:.0f} GB free"


def _files(settings: Settings) -> Iterator[tuple[str, str, str]]:
    """The staff's own files. The robot starts without a bad one, so this is where to find out."""
    from grandpal_dialog.activities.items import read_items
    from grandpal_dialog.care.phrases import Phrases
    from grandpal_dialog.home.files import read_file
    from grandpal_dialog.intents.file import read_intents
    from grandpal_dialog.intents.tracker_file import read_tracker_file

    def read_tracker(path: Path) -> object:
        if not settings.intents_file:
            raise UserError(f"{path} is not used without an intents_file. Set that too.")
        return read_tracker_file(path, read_intents(Path(settings.intents_file).expanduser()))

    files: list[tuple[str, Callable[[Path], object], Path]] = [
        ("bank_files", read_file, path) for path in settings.bank_paths
    ]
    files += [("activity_files", read_items, path) for path in paths_in(settings.activity_files)]
    if settings.intents_file:
        files.append(("intents_file", read_intents, Path(settings.intents_file).expanduser()))
    if settings.tracker_file:
        files.append(("tracker_file", read_tracker, Path(settings.tracker_file).expanduser()))
    if settings.phrases_path:
        files.append(("phrases_file", Phrases, settings.phrases_path))
    for name, read, path in files:
        try:
            read(path)
        except UserError as error:
            yield name, "failed", str(error)
        else:
            yield name, "ok", str(path)


def _ros(network: str) -> tuple[str, str]:
    from grandpal_dialog.nodes.environment import prepare_environment

    if find_spec("rclpy") is None:
        return "failed", 'no rclpy. Source ROS\'s setup.bash or, without one, `pip install ".[jazzy]"`'
    if "ROS_DISTRO" in os.environ and find_spec("ros_wheels_bootstrapper"):
        return "failed", "the rclpy wheels are installed beside a sourced ROS. Use only one of the two"
    try:
        prepare_environment(network)
        ping = subprocess.run([sys.executable, "-c", _PING], capture_output=True, text=True, timeout=60)
    except UserError as error:
        return "failed", str(error)
    except subprocess.TimeoutExpired:
        return "failed", "a test message did not arrive. Check the DDS settings and the firewall"
    if ping.returncode:
        return "failed", ping.stderr.strip().rpartition("\n")[2]
    launcher = "ros2 launch" if find_spec("launch_ros") else "grandpal run"
    return "ok", f"{os.environ.get('ROS_DISTRO', 'wheels')}, {ping.stdout.strip()}; start with `{launcher}`"


def _gpu(device: str) -> tuple[str, str]:
    from grandpal_dialog.runtime.networks import choose_device, has_cuda_driver

    try:
        chosen = choose_device(device)
    except UserError as error:
        return "failed", str(error)
    if chosen == "cuda":
        import torch

        return "ok", torch.cuda.get_device_name()
    if device == "auto" and has_cuda_driver():
        return "warning", "there is an NVIDIA driver, but torch finds no GPU. Install a CUDA build of torch"
    return "ok", f"none in use; the models run on {len(os.sched_getaffinity(0))} cores"
