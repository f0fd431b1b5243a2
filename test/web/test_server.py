import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
import requests
from web.served import BARE, serving, write_pairs

from grandpal_dialog.cli import main
from grandpal_dialog.people.database import Database
from grandpal_dialog.web.access import Access
from grandpal_dialog.web.app import CARERS_PARTS, OPERATOR_PARTS
from grandpal_dialog.web.ratings import Ratings


def test_only_this_computer_needs_no_token():
    assert not any(Access.at(host).token for host in ["127.0.0.1", "::1", "localhost"])
    assert all(Access.at(host).token for host in ["0.0.0.0", "::", "", "192.0.2.1", "robot.test"])


def test_every_route_of_staff_s_needs_its_own_token(tmp_path):
    with serving(tmp_path, *BARE, "--allow-host", "robot.test") as server:
        token = [server.process.stdout.readline() for _ in range(2)][-1].split()[-1]
        carer = requests.Session()
        code = (tmp_path / "carers.token").read_text()
        assert server.post("/operator/login", carer, data={"token": code}).status_code == 401
        assert server.post("/cuidadores/entrar", carer, data={"token": "não"}).status_code == 401
        assert server.post("/cuidadores/entrar", carer, data={"token": code}).ok
        closed = [("/operator", OPERATOR_PARTS, requests), ("/operator", OPERATOR_PARTS, carer)]
        for prefix, parts, client in [*closed, ("/cuidadores", CARERS_PARTS, requests)]:
            for route in [route for part in parts for route in part.router.routes]:
                send = server.get if "GET" in route.methods else server.post
                assert send(prefix + re.sub(r"\{\w+\}", "1", route.path), client).status_code == 401
        assert server.get("/", headers={"Host": "robot.test"}).ok
        assert server.get("/operator/ratings.csv", headers={"Authorization": f"Bearer {token}"}).ok

        tablet = requests.Session()
        assert server.post("/operator/login", tablet, data={"token": "não"}).status_code == 401
        assert server.post("/operator/login", tablet, data={"token": token}).ok
        page = server.post("/operator/participants", tablet, data={"name": "<b>Gertrudes"}).text
        assert "<b>Gertrudes" not in page
        assert "Gertrudes" in server.post(re.search(r'href="(/join/[^"]+)', page)[1], tablet).text
        assert server.get("/operator", tablet).status_code == 401
        assert "/join/" not in server.get("/cuidadores/pessoas/1", carer).text
        assert server.post("/cuidadores/sair", carer).status_code == 401
        assert "Gertrudes" not in server.post("/leave", tablet).text


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.test"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "other.test"},
    ],
)
def test_other_sites_are_refused(console, headers):
    response = console.post("/operator/participants", data={"name": "Intruso"}, headers=headers)
    assert response.status_code in (400, 403)
    assert b"Intruso" not in console.stored()


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("/chat/free/say", {"json": {"text": "a" * 4001}}, 422),
        ("/chat/free/say", {"json": {"text": "\ud800 olá"}}, 422),
        ("/chat/free/say", {"json": {"text": ":)"}}, 422),
        ("/chat/free/say", {"json": [1]}, 422),
        ("/chat/free/speak", {"data": bytes(32001)}, 422),
        ("/chat/free/speak", {}, 422),
        ("/chat/free/speak", {"data": bytes(4_000_001)}, 413),
        ("/chat/rated/score", {"data": {"score": 11}}, 422),
        ("/translations", {"data": {"unknown": 5}}, 422),
        ("/replies", {"data": {"item": "unknown", "mark": "wrong"}}, 409),
        ("/join/unknown", {}, 404),
        ("/operator/participants", {"data": {"name": "  "}}, 422),
        (f"/operator/participants/{2**70}/erase", {}, 422),
        ("/operator/robot/say", {"json": {"text": "Olá."}}, 503),
    ],
)
def test_bad_requests_are_refused_plainly(console, path, body, status):
    assert console.post(path, **body).status_code == status


def test_the_system_to_rate_is_drawn_at_random(tmp_path):
    systems = ["--system", "system2", "system2:test", "system1", "--pt-en-model", tmp_path / "absent"]
    with serving(tmp_path, "--no-robot", "--no-speech", "--dialog-model", "none", *systems) as server:
        assert "There is no model at" in server.loaded()  # One system is missing, and the others serve.
        for _ in range(20):
            visitor = requests.Session()
            for _ in range(6):
                server.post("/chat/rated/say", visitor, json={"text": "Que horas são?"})
            assert server.post("/chat/rated/score", visitor, data={"score": 5}).ok
    summaries = Ratings(Database(server.database)).summaries("chat")
    assert [summary.system for summary in summaries] == ["system2", "system2:test"]


def test_twenty_raters_lose_nothing_when_the_server_is_killed(tmp_path):
    (tmp_path / "rclpy.py").write_text("raise ImportError")  # And all of it works without ROS.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    arguments = ["--system", "none", "--pairs", write_pairs(tmp_path, 1000)]
    acknowledged = []

    def rate(_):
        visitor = requests.Session()
        with suppress(requests.RequestException):
            while len(acknowledged) < 60:
                pairs = re.findall(r'name="(\w+)" value="7"', server.get("/translations", visitor).text)
                scores = dict.fromkeys(pairs, 7)
                assert server.post("/translations", visitor, data=scores, allow_redirects=False).is_redirect
                acknowledged.append(len(pairs))
        server.process.kill()

    with serving(tmp_path, *arguments, environment=environment) as server, ThreadPoolExecutor(20) as pool:
        assert "ROS 2 is not installed" in server.get("/operator").text
        list(pool.map(rate, range(20)))
    assert (
        Ratings(Database(server.database)).summaries("translation")[0].total >= sum(acknowledged) >= 60 * 14
    )


def test_a_port_in_use_is_named(console, capsys):
    assert main(["web", *BARE, "--port", console.url.rpartition(":")[2]]) == 1
    assert "Give another --port" in capsys.readouterr().err
