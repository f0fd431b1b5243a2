"""Makes every action safe to repeat: a request with the key of an earlier one gets that one's answer."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import Any

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from starlette.middleware.base import RequestResponseEndpoint
from starlette.requests import ClientDisconnect

from grandpal_dialog.people.database import Database
from grandpal_dialog.web.access import STAFF_PAGES
from grandpal_dialog.web.digests import digest
from grandpal_dialog.web.writer import Writer

MAX_ACTIONS = 5000
KEPT = 600.0
"""Seconds that an answer stays in memory. Those to staff's forms are also in the database, for a day."""


@dataclass
class _Action:
    """One thing that a page asked for, however many requests carried it."""

    participant: str
    """The key in the browser's personal link."""
    time: float = field(default_factory=time.monotonic)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    answer: Response | None = None


class Repeats:
    """The pages send an `Idempotency-Key`, and get a redirect as `{"location": ...}`. No refusal is kept."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._actions: dict[str, _Action] = {}

    async def serve_once(self, request: Request, serve: RequestResponseEndpoint) -> Response:
        self._drop_old()
        if not (request.method == "POST" and (sent := request.headers.get("idempotency-key"))):
            return await serve(request)
        try:
            await request.body()  # Before the lock, or a request that stalls would hold up its own repeat.
        except ClientDisconnect:
            return Response(status_code=400)
        key = digest(sent, request.url.path)
        action = self._actions.setdefault(key, _Action(request.cookies.get("participant", "")))
        async with action.lock:
            answer = action.answer or await self._serve(key, request, serve)
            if answer.status_code < 400:
                action.answer = answer
            return answer

    def forget(self, participant: str) -> None:
        """The answers to a chat hold its words."""
        for action in list(self._actions.values()):
            if action.participant == participant:
                action.answer = None

    async def _serve(self, key: str, request: Request, serve: RequestResponseEndpoint) -> Response:
        query = "SELECT location FROM actions WHERE key = ?"
        if done := await run_in_threadpool(self._writer.reader.row, query, key):
            return JSONResponse(dict(done))
        response: Any = await serve(request)
        body = b"".join([part async for part in response.body_iterator])
        if not (location := response.headers.get("location")):
            return Response(body, response.status_code, media_type=response.headers.get("content-type"))
        answer = JSONResponse({"location": location})
        for cookie in (cookies := response.headers.getlist("set-cookie")):
            answer.headers.append("set-cookie", cookie)
        if request.url.path.startswith(STAFF_PAGES) and not cookies:
            self._writer.submit(lambda database: _note(database, key, location))
            await run_in_threadpool(self._writer.flush)
        return answer

    def _drop_old(self) -> None:
        for key, action in list(self._actions.items()):
            if len(self._actions) <= MAX_ACTIONS and time.monotonic() - action.time < KEPT:
                break
            del self._actions[key]


def _note(database: Database, key: str, location: str) -> None:
    with database.transaction() as connection:
        connection.execute("DELETE FROM actions WHERE time < datetime('now', '-1 day')")
        connection.execute("REPLACE INTO actions (key, location) VALUES (?, ?)", (key, location))
