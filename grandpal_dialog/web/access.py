"""Who may ask for what: known host names only, nothing from other sites, and the operator's token."""

import ipaddress
import secrets
import socket
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse
from starlette.middleware.base import RequestResponseEndpoint

MAX_BODY = 4_000_000
"""Bytes in a request: two minutes of speech."""
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


@dataclass(frozen=True)
class Access:
    """The host names that the console answers to, and the operator's token."""

    token: str = ""
    """Empty only where nobody but this computer's users can connect."""
    names: tuple[str, ...] = ("localhost",)

    @classmethod
    def at(cls, host: str, names: Sequence[str] = (), token: str = "") -> "Access":
        """Other `names` for a loopback address mean a proxy, and so other people."""
        address = _address(host)
        if not names and (address.is_loopback if address else host == "localhost"):
            return cls(token)
        own = socket.gethostname()
        known = ("localhost", host, own, f"{own}.local", *names)
        return cls(token or secrets.token_urlsafe(16), tuple(name.lower() for name in known))

    def accepts(self, token: str) -> bool:
        return not self.token or secrets.compare_digest(token.encode(), self.token.encode())

    def is_operator(self, request: Request) -> bool:
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        return self.accepts(request.cookies.get("operator", "")) or self.accepts(bearer)

    async def guard(self, request: Request, serve: RequestResponseEndpoint) -> Response:
        request.state.visitor = request.cookies.get("visitor") or secrets.token_urlsafe(16)
        response = self._refusal(request) or await serve(request)
        response.headers.update(_HEADERS)
        if response.status_code < 400 and request.state.visitor != request.cookies.get("visitor"):
            remember(request, response, "visitor", request.state.visitor)
        return response

    def _refusal(self, request: Request) -> Response | None:
        headers = request.headers
        host = request.headers.get("host", "")
        try:
            name = urlsplit(f"//{host}").hostname or ""
            origin = urlsplit(headers.get("origin", f"//{host}"))
        except ValueError:
            return PlainTextResponse("The Host or Origin header is malformed.", 400)
        # A stranger's domain can be pointed at this computer, and its pages would then count as ours.
        if name not in self.names and not _address(name):
            return PlainTextResponse("Unknown host name. Use the address, or start with --allow-host.", 400)
        foreign = origin.netloc != host or headers.get("sec-fetch-site") in ("cross-site", "same-site")
        followed_link = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
        if foreign and not followed_link:
            return PlainTextResponse("Requests from other sites are refused.", 403)
        if "transfer-encoding" in headers:
            return PlainTextResponse("A request must state its Content-Length.", 411)
        if int(headers.get("content-length", 0)) > MAX_BODY:
            return PlainTextResponse(f"A request may have at most {MAX_BODY // 10**6} MB.", 413)
        return None


def remember(request: Request, response: Response, name: str, value: str) -> None:
    """A cookie that scripts cannot read, and that lasts until the browser is closed."""
    response.set_cookie(name, value, httponly=True, samesite="lax", secure=request.url.scheme == "https")
