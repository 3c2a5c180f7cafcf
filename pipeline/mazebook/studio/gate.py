"""Every request passes this gate, because other programs and web pages on this machine can reach the port too."""

import hmac

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mazebook.files import MEGABYTE

TOKEN_HEADER = "x-studio-token"
MOST_UPLOAD, _MOST_OTHER = 200 * MEGABYTE, 4 * MEGABYTE
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_ON_EVERY_ANSWER = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cross-origin-resource-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
}


class Gate:
    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._token = app, token.encode()
        self._hosts = {host + f":{port}" * (port != 80) for host in ("127.0.0.1", "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-store" if scope["path"].startswith("/api/") else "no-cache"
                MutableHeaders(scope=message).update(_ON_EVERY_ANSWER | {"cache-control": caching})
            await send(message)

        if scope["type"] == "http":
            refusal = self._refusal(scope["method"], scope["path"], Headers(scope=scope))
            await (PlainTextResponse(refusal[1], refusal[0]) if refusal else self._app)(scope, receive, send_guarded)

    def _refusal(self, method: str, path: str, headers: Headers) -> tuple[int, str] | None:
        if (host := headers.get("host")) not in self._hosts:
            return 403, "The studio answers only at its own address."
        is_reading = method in ("GET", "HEAD")
        if is_reading and not path.startswith("/api/"):  # The page's own files are the same for everyone.
            return None
        if not hmac.compare_digest(headers.get(TOKEN_HEADER, "").encode(), self._token):
            return 403, "This tab is from before the studio was last started."
        origin, site = headers.get("origin", f"http://{host}"), headers.get("sec-fetch-site", "same-origin")
        if origin != f"http://{host}" or site != "same-origin":
            return 403, "The studio answers only its own page."
        if "transfer-encoding" in headers:
            return 411, "A request must give its length."
        most = MOST_UPLOAD if path == "/api/files" else _MOST_OTHER
        if int(headers.get("content-length", 0)) > most:
            return 413, f"This is over the limit of {most // MEGABYTE} MB."
        return None
