"""The real `ros2 launch`, on the package as colcon installed it."""

import os
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from live import PATIENCE, Observer, until

from grandpal_dialog.graph import plan
from grandpal_dialog.models.needs import get_all
from grandpal_dialog.turns.records import new_id

pytest.importorskip("launch_ros", reason="`launch` comes only with a ROS installation")
if not shutil.which("ros2") or "grandpal_dialog" not in os.environ.get("AMENT_PREFIX_PATH", ""):
    pytest.skip("needs a colcon build of the package, sourced", allow_module_level=True)

TEXT_ONLY = {"models": "test", "audio_in": "none", "audio_out": "none"}


def command(system, arguments):
    words = [f"{name}:={value}" for name, value in arguments.items()]
    return ["ros2", "launch", "grandpal_dialog", f"{system}.launch.py", *words]


@contextmanager
def launched(system, log, **arguments):
    """Ends with Ctrl-C as a terminal sends it, to the whole group, which must then go quietly."""
    arguments = TEXT_ONLY | {"namespace": f"test_{new_id()}"} | arguments
    get_all((node.settings, node.name) for node in plan(system, TEXT_ONLY))
    with log.open("w") as output, Observer(arguments["namespace"]) as robot:
        launch = subprocess.Popen(
            command(system, arguments),
            stdout=output,
            stderr=output,
            start_new_session=True,
            env=os.environ | {"PYTHONUNBUFFERED": "1"},
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        try:
            yield robot
            os.killpg(launch.pid, signal.SIGINT)
            assert launch.wait(PATIENCE) == 0
            with pytest.raises(ProcessLookupError):
                os.killpg(launch.pid, 0)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(launch.pid, signal.SIGKILL)
            print(log.read_text())
    assert "Traceback" not in log.read_text()


@pytest.mark.parametrize(("system", "nodes"), [("system1", 5), ("system2", 3)])
def test_answers_and_stops_on_ctrl_c(tmp_path, system, nodes):
    with launched(system, tmp_path / "log") as robot:
        robot.wait_until_ready(PATIENCE)
        assert robot.chat("Ontem li um livro sobre vulcões.")["event"] == "done"
        until(lambda: robot.seen["robot_utterance"])
    assert (tmp_path / "log").read_text().count("process has finished cleanly") == nodes


def pids(log):
    return {name: int(pid) for name, pid in re.findall(r"\[(\w+)-\d\]: .* with pid \[(\d+)", log.read_text())}


def test_stops_quietly_in_the_middle_of_its_imports(tmp_path):
    with launched("system1", log := tmp_path / "log"):
        until(lambda: len(pids(log)) == 5)
        until(lambda: all("librcl" in Path(f"/proc/{pid}/maps").read_text() for pid in pids(log).values()))


def test_a_dead_node_is_respawned_and_arguments_stay_text(tmp_path):
    log = tmp_path / "log"
    odd = {"input_device": "USB Audio: - (hw:1,0)", "output_device": "123E5", "persona": "no", "modles": "x"}
    (tmp_path / "params.yaml").write_text("/**: {ros__parameters: {volume: 2}}")
    with launched("system2", log, params_file=tmp_path / "params.yaml", **odd) as robot:
        robot.wait_until_ready(PATIENCE)
        os.kill(pids(log)["dialog"], signal.SIGKILL)
        until(lambda: log.read_text().count("Loaded phrase bank") == 2)
        robot.wait_until_ready(PATIENCE)
        assert robot.chat("Bom dia!")["event"] == "done"
        assert "volume:=2.0" in Path(f"/proc/{pids(log)['tts']}/cmdline").read_text()
    assert "Did you mean models?" in log.read_text()


@pytest.mark.parametrize(
    ("argument", "message"),
    [({"params_file": "nowhere.yaml"}, "no params_file nowhere.yaml"), ({"top_k": "no"}, "whole number")],
)
def test_a_wrong_argument_stops_the_launch(argument, message):
    result = subprocess.run(command("system1", argument), capture_output=True, text=True, timeout=PATIENCE)
    assert result.returncode
    assert message in result.stdout + result.stderr
    assert "process started" not in result.stdout
