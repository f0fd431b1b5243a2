"""`grandpal web` in a process of its own, and short ways to do what an operator does."""

import csv
import io
import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import requests

PATIENCE = float(os.environ.get("GRANDPAL_TEST_TIMEOUT", 90))
BARE = ("--system", "none", "--no-robot")


class Server:
    def __init__(self, folder, arguments):
        self.folder, self.arguments = folder, arguments
        self.database = folder / "web.sqlite"
        self.url = ":0"

    def start(self, environment=None):
        """On the port that it had before, if any."""
        command = [sys.executable, "-m", "grandpal_dialog", "web", "--port", self.url.rpartition(":")[2]]
        command = list(map(str, [*command, "--database", self.database, *self.arguments]))
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=log, text=True, env=environment
            )
        address = re.search(r"http\S+(?=/)", self.process.stdout.readline())
        assert address, (self.folder / "log").read_text()
        self.url = address[0]

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def loaded(self):
        """The overview, once no model is still loading."""
        deadline = time.monotonic() + 10 * PATIENCE
        while ">loading<" in (page := self.get("/operator").text) and time.monotonic() < deadline:
            time.sleep(0.2)
        return page

    def ratings(self, task):
        rows = csv.DictReader(io.StringIO(self.get("/operator/ratings.csv").content.decode("utf-8-sig")))
        return [row for row in rows if row["task"] == task]

    def rows(self, query, *values):
        with closing(sqlite3.connect(self.database)) as database:
            return database.execute(query, values).fetchall()

    @contextmanager
    def locked(self):
        with closing(sqlite3.connect(self.database, timeout=PATIENCE)) as database:
            database.execute("BEGIN IMMEDIATE")
            yield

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
    server = Server(folder, arguments)
    try:
        server.start(environment)
        yield server
    finally:
        server.kill()
    assert "Traceback" not in (folder / "log").read_text(), (folder / "log").read_text()


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return result


def write_pairs(folder, count=20):
    rows = [f"I have {n} cats .,Tenho {n} gatos." for n in range(2, count + 2)]
    rows += [row.replace(" .,", ".,") for row in rows[:5]]  # The same pairs, with other spacing.
    (folder / "cats.csv").write_text("\n".join(["English,Portuguese", *rows]))
    return folder / "cats.csv"
