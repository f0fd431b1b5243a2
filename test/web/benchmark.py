"""Page times with 100,000 stored turns and as many ratings: `python test/web/benchmark.py`."""

import random
import re
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import requests
from served import BARE, serving, write_pairs

from grandpal_dialog.people.database import Database
from grandpal_dialog.people.participants import People, Talk
from grandpal_dialog.web.ratings import SCORES, Item, Ratings

PAGES = ["", "/participants", "/participants/1", "/talks/1", "/results", "/live", "/wizard"]


def fill(path):
    database = Database(path)
    database.write("PRAGMA synchronous = OFF")
    people = People(database)
    for _ in range(100):
        people.consent(person := people.add("Maria da Luz", other_names="Rui, Bia"), "Signed form")
        for talk in (Talk(person, "robot") for _ in range(20)):
            for turn in range(50):
                text = "Hum, a Bia vem cá às 15h e depois vamos ao Dr. dos olhos."
                people.record(talk, str(turn), ["person", "robot"][turn % 2], text)
    items = (Item("translation", str(n), f"system{n % 3}") for n in range(100_000))
    Ratings(database).add("rater", None, ((item, random.choice(SCORES)) for item in items))
    database.close()


def timed(send, *arguments, **options):
    start = time.perf_counter()
    response = send(*arguments, **options)
    response.raise_for_status()
    return 1000 * (time.perf_counter() - start), response


def report(name, times):
    print(f"{name:32} median {statistics.median(times):6.0f} ms, slowest {max(times):6.0f} ms")


def rate(server):
    visitor, times = requests.Session(), []
    for _ in range(5):
        shown, page = timed(server.get, "/translations", visitor)
        scores = dict.fromkeys(re.findall(r'name="(\w+)" value="7"', page.text), 7)
        times += [shown, timed(server.post, "/translations", visitor, data=scores, allow_redirects=False)[0]]
    return times


def main(folder):
    fill(folder / "web.sqlite")
    with serving(folder, *BARE, "--pairs", write_pairs(folder, 8000)) as server:
        server.post("/operator/wizard/participant", data={"participant": 1})
        for path in ["/", "/translations", *(f"/operator{page}" for page in PAGES)]:
            report(path, [timed(server.get, path)[0] for _ in range(20)])
        with ThreadPoolExecutor(20) as pool:
            report("20 raters at once", [t for times in pool.map(rate, [server] * 20) for t in times])
        for path in ["/operator/ratings.csv", "/operator/corpus.jsonl"]:
            report(path, [timed(server.get, path)[0]])
        report("erasing a participant", [timed(server.post, "/operator/participants/2/erase")[0]])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
