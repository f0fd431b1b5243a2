"""The systemd unit in examples/."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

UNIT = Path(__file__).parents[1] / "examples" / "grandpal.service"


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_finds_no_fault():
    result = subprocess.run(["systemd-analyze", "verify", UNIT], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert UNIT.name not in result.stderr  # A misspelt setting is only a warning.


@pytest.mark.parametrize(("setup", "started"), [("ros.sh", True), ("ros.sh missing.sh", False)])
def test_its_command_sources_the_files_and_passes_the_arguments(tmp_path, monkeypatch, setup, started):
    (tmp_path / ".venv").symlink_to(sys.prefix)
    (tmp_path / "ros.sh").write_text("echo sourced")
    monkeypatch.setenv("SETUP", setup)
    monkeypatch.setenv("ARGUMENTS", "system2 --help")
    command = re.findall(r"^ExecStart=(.*)", UNIT.read_text(), re.M)[0].replace("$$", "$")
    result = subprocess.run(shlex.split(command), cwd=tmp_path, capture_output=True, text=True)
    assert result.stdout.startswith("sourced\nusage: grandpal run") == started
    assert (result.returncode == 0) == started
