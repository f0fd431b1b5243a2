"""Who may ask for what: known host names only, nothing from other sites, and staff's tokens."""

import ipaddress
import secrets
import socket
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse
from starlette.middleware.base import RequestResponseEndpoint

from grandpal_dialog import UserError

OPERATOR, CARERS = STAFF_PAGES = ("/operator", "/cuidadores")
_LASTING = ("rater", "carer")
"""The cookies that outlast the browser. Neither gives access to a conversation."""
_YEAR = 365 * 24 * 3600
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
    """The host names that the console answers to, and the tokens of the operator and of the carers."""

    token: str = ""
    """Empty only where nobody but this computer's users can connect."""
    names: tuple[str, ...] = ("localhost",)
    carers_token: str = ""
    """It opens the carers' pages only. The operator's token opens those too."""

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
        return not self.token or _same(token, self.token)

    def accepts_carer(self, token: str) -> bool:
        return not self.token or (bool(self.carers_token) and _same(token, self.carers_token))

    def is_carer(self, request: Request) -> bool:
        return self.accepts_carer(request.cookies.get("carer", "")) or self.is_operator(request)

    def is_operator(self, request: Request) -> bool:
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        return self.accepts(request.cookies.get("operator", "")) or self.accepts(bearer)

    async def guard(self, request: Request, serve: RequestResponseEndpoint) -> Response:
        request.state.cookies = {
            name: request.cookies.get(name) or fresh for name, fresh in new_visitor().items()
        }
        response = self._refusal(request) or await serve(request)
        response.headers.update(_HEADERS)
        for name, value in request.state.cookies.items():
            if response.status_code < 400 and value != request.cookies.get(name):
                remember(request, response, name, value)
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


def _same(given: str, token: str) -> bool:
    return secrets.compare_digest(given.encode(), token.encode())


def new_visitor() -> dict[str, str]:
    """The cookies that tell one browser's chats, and its ratings, from another's."""
    return {name: secrets.token_urlsafe(16) for name in ("visitor", "rater")}


def lasting_token(path: Path) -> str:
    """The one in the file, made if there is none: a restart must not sign out the tablet on the wall."""
    try:
        path.touch(mode=0o600)
        if not path.read_text("utf-8").strip():
            path.write_text("-".join(secrets.token_hex(2) for _ in range(4)) + "\n", "utf-8")
        return path.read_text("utf-8").strip()
    except (OSError, UnicodeError) as error:
        raise UserError(f"Cannot keep the carers' code in {path} ({error}).") from None


def remember(request: Request, response: Response, name: str, value: str) -> None:
    """A cookie that scripts cannot read."""
    age = _YEAR if name in _LASTING else None
    response.set_cookie(name, value, age, httponly=True, samesite="lax", secure=request.url.scheme == "https")
