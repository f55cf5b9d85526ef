"""The web application: the map's files, the Foundry module, the health check and the socket."""

import asyncio

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from vtt_bridge.paths import STATIC
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.server import foundry
from vtt_bridge.server.backlog import Backlogs
from vtt_bridge.server.service import Service
from vtt_bridge.server.sockets import Sockets

CATALOG = web.AppKey("catalog", Catalog)
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; style-src-attr 'unsafe-inline'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",  # After an upgrade, an old script must not meet a new server.
}


@web.middleware
async def _no_compression(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Updates are small, and compressing them costs a fifth of the CPU. Engine.IO has no switch."""
    if hdrs.SEC_WEBSOCKET_EXTENSIONS in request.headers:
        headers = request.headers.copy()
        del headers[hdrs.SEC_WEBSOCKET_EXTENSIONS]
        request = request.clone(headers=headers)
    return await handler(request)


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


async def _page(_: web.Request) -> web.StreamResponse:
    return web.FileResponse(STATIC / "index.html")


async def _health(_: web.Request) -> web.Response:
    return web.json_response({"ok": True})


def _origin(request: web.Request) -> str:
    """As the caller sees us. It goes back to the caller alone, so its headers can be believed."""
    secure = request.headers.get(hdrs.X_FORWARDED_PROTO, request.scheme).startswith("https")
    return f"{'https' if secure else 'http'}://{request.host}"


async def _manifest(request: web.Request) -> web.Response:
    fields = await asyncio.to_thread(foundry.manifest, request.app[CATALOG], _origin(request))
    return web.json_response(fields)


async def _zip(request: web.Request) -> web.Response:
    body = await asyncio.to_thread(foundry.zipped, request.app[CATALOG], _origin(request))
    return web.Response(body=body, content_type="application/zip")


def application(service: Service) -> web.Application:
    app = web.Application(middlewares=[_no_compression])
    app.on_response_prepare.append(_add_headers)
    app.add_routes([web.get("/", _page), web.get("/health", _health)])
    app[CATALOG] = service.catalog
    app.add_routes([web.get("/module/module.json", _manifest), web.get("/module/module.zip", _zip)])
    app.router.add_static("/static", STATIC)
    io = Sockets(service).io
    io.attach(app)
    app.middlewares.append(Backlogs(io).note_upgrades)
    return app
