"""`grandpal web` in a process of its own, and short ways to do what an operator does."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import requests

PATIENCE = float(os.environ.get("GRANDPAL_TEST_TIMEOUT", 90))
BARE = ("--system", "none", "--no-robot")


@dataclass
class Server:
    url: str
    database: Path
    process: subprocess.Popen

    def get(self, path, client=requests, **options):
        return client.get(self.url + path, timeout=PATIENCE, **options)

    def post(self, path, client=requests, **options):
        return client.post(self.url + path, timeout=PATIENCE, **options)

    def enrol(self, name, consent=True, **details):
        """The path of the new participant's page, and that of their personal link."""
        page = self.post("/operator/participants", data={"name": name, **details})
        path = page.url.removeprefix(self.url)
        if consent:
            self.post(f"{path}/consent", data={"note": "Signed form"})
        return path, re.search(r'href="(/join/[^"]+)', page.text)[1]

    def stored(self):
        return b"".join(file.read_bytes() for file in self.database.parent.glob(f"{self.database.name}*"))


@contextmanager
def serving(folder, *arguments, environment=None):
    database = folder / "web.sqlite"
    command = [
        sys.executable,
        "-m",
        "grandpal_dialog",
        "web",
        "--port",
        0,
        "--database",
        database,
        *arguments,
    ]
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(
            list(map(str, command)), stdout=subprocess.PIPE, stderr=log, text=True, env=environment
        ) as process,
    ):
        try:
            address = re.search(r"http\S+(?=/)", process.stdout.readline())
            assert address, (folder / "log").read_text()
            yield Server(address[0], database, process)
        finally:
            process.terminate()
    assert "Traceback" not in (folder / "log").read_text(), (folder / "log").read_text()


def write_pairs(folder, count=20):
    rows = [f"I have {n} cats .,Tenho {n} gatos." for n in range(2, count + 2)]
    (folder / "cats.csv").write_text("\n".join(["English,Portuguese", *rows]))
    return folder / "cats.csv"
