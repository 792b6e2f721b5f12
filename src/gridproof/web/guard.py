"""Keeps other sites out, and tells the browser to load nothing from them.

Any site that the user visits can send requests to their machine. The browser then names that site
in Origin or, if the site has pointed its own name at this machine, in Host.
"""

import json
import re
from collections.abc import Mapping

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gridproof.core.errors import InputError, quote
from gridproof.core.records import error_record

JSON = "application/json"
LOOPBACK = {"localhost", "127.0.0.1", "::1"}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"  # so that no string can ever be assigned as HTML
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",  # or modules of two releases could meet after an upgrade
}

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([^:]+))(?::[0-9]+)?")


def refusal(
    status: int, cause: InputError | str, headers: Mapping[str, str] | None = None
) -> Response:
    """A record of the kind `error`."""
    error = cause if isinstance(cause, InputError) else InputError(cause)
    return Response(json.dumps(error_record(error)), status, headers, JSON)


class Guard:
    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app = app
        self._names = LOOPBACK | {host.lower()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        objection = self._objection(scope) if scope["type"] == "http" else None
        app = refusal(403, objection) if objection else self._app
        await app(scope, receive, send_with_headers)

    def _objection(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        match = _HOST.fullmatch(host)
        reached_at = scope["server"][0]  # one of the machine's addresses, if it listens on all
        if not match or (match[1] or match[2]) not in {*self._names, reached_at}:
            return f"the Host {quote(host)} is not this server; open it by its address"
        if origin is not None and origin.lower() != f"http://{host}":
            return f"the Origin {quote(origin)} is another site; only this server's page may ask"
        return None
