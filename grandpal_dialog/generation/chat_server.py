"""A client for any server that offers OpenAI's chat completions, such as llama.cpp, vLLM or Ollama."""

import http.client
import json
import socket
import threading
import time
from collections.abc import Generator
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from typing import Any
from urllib.parse import unquote, urlsplit

from grandpal_dialog.runtime.job import cancellable

_POLL = 0.02
"""Seconds between looks at whether the job has been cancelled."""
_LONGEST_LINE = 2**20


class ServerError(Exception):
    """The server is gone, slow or refusing. The message never quotes the conversation."""


class ChatServer:
    """`address` ends in `/v1`, or has no path. `#NAME` after it chooses among the server's models."""

    def __init__(self, address: str, key: str = "") -> None:
        self._url = urlsplit(address)
        self._path = self._url.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
        self._model = unquote(self._url.fragment)
        self._headers = {"Content-Type": "application/json"}
        if key:
            self._headers["Authorization"] = f"Bearer {key}"

    def complete(self, request: dict[str, Any], timeout: float) -> Generator[str, None, None]:
        """The reply's text, in pieces. Closing the iterator, or cancelling the job, stops the server."""
        deadline = time.monotonic() + timeout
        self._model = self._model or self._first_model(timeout)
        body = request | {"model": self._model, "stream": True}
        with closing(self._lines("POST", f"{self._path}/chat/completions", body, deadline)) as lines:
            for line in lines:
                data = line.removeprefix(b"data:").strip()
                if data == b"[DONE]":
                    return
                if line.startswith(b"data:") and (text := _content(data)):
                    yield text
        raise ServerError("it broke off its reply")

    def call(self, method: str, path: str, body: dict[str, Any] | None, timeout: float) -> Any:
        """Any other request that is answered in JSON."""
        try:
            return json.loads(b"".join(self._lines(method, path, body, time.monotonic() + timeout)))
        except ValueError:
            raise ServerError("its answer is not JSON") from None

    def _first_model(self, timeout: float) -> str:
        try:
            return self.call("GET", f"{self._path}/models", None, timeout)["data"][0]["id"]
        except (LookupError, TypeError):
            raise ServerError("it lists no model") from None

    def _lines(
        self, method: str, path: str, body: dict[str, Any] | None, deadline: float
    ) -> Generator[bytes, None, None]:
        """The lines of the response. A thread reads them, since a blocked read could not be cancelled."""
        kind = http.client.HTTPSConnection if self._url.scheme == "https" else http.client.HTTPConnection
        connection = kind(self._url.netloc, timeout=max(deadline - time.monotonic(), 0) + 1)
        received: SimpleQueue[bytes | ServerError | None] = SimpleQueue()
        sockets: list[socket.socket] = []

        def read() -> None:
            try:
                with closing(connection):
                    connection.request(method, path, json.dumps(body) if body else None, self._headers)
                    sockets.append(connection.sock)
                    response = connection.getresponse()
                    if response.status != 200:
                        received.put(ServerError(f"it answered with status {response.status}"))
                    while line := response.readline(_LONGEST_LINE):
                        received.put(line)
            except (OSError, http.client.HTTPException) as error:
                received.put(ServerError(getattr(error, "strerror", None) or type(error).__name__))
            received.put(None)

        threading.Thread(target=read, daemon=True).start()
        try:
            while (line := _next(received, deadline)) is not None:
                yield line
        finally:
            for opened in sockets:
                with suppress(OSError):
                    opened.shutdown(socket.SHUT_RDWR)


def _next(received: "SimpleQueue[bytes | ServerError | None]", deadline: float) -> bytes | None:
    while time.monotonic() < deadline:
        with cancellable(), suppress(Empty):
            item = received.get(timeout=_POLL)
            if isinstance(item, ServerError):
                raise item
            return item
    raise ServerError("it was too slow")


def _content(data: bytes) -> str:
    """The spoken part of one event. Servers send a model's thinking in a field of its own."""
    try:
        choices = json.loads(data)["choices"]
        return str(choices[0]["delta"].get("content") or "") if choices else ""
    except (ValueError, LookupError, TypeError, AttributeError):
        raise ServerError("it sent an error instead of text") from None
