"""`vtt-bridge serve`."""

import gc
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vtt_bridge.cli.options import (
    DEFAULT_DATA,
    DEFAULT_PORT,
    Catalogs,
    Data,
)
from vtt_bridge.cli.output import link, say
from vtt_bridge.errors import Problem

if TYPE_CHECKING:
    from vtt_bridge.server.service import Service
    from vtt_bridge.server.watch import Watcher


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N")] = DEFAULT_PORT,
    host: Annotated[
        str, typer.Option(metavar="H", help="Give 0.0.0.0 to let other machines connect.")
    ] = "127.0.0.1",
    data: Data = DEFAULT_DATA,
    catalog: Catalogs = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the map.")] = False,
) -> None:
    """Start the server, and open the map as the GM."""
    import asyncio
    import contextlib

    import filelock

    from vtt_bridge.server.service import Service
    from vtt_bridge.server.watch import Watcher
    from vtt_bridge.store.database import open_folder

    watcher = Watcher(catalog or [], data)
    service = Service(open_folder(data), watcher.shelf.catalog)
    try:
        # Two servers would each keep their own idea of a table.
        lock = filelock.FileLock(data / "server.lock").acquire(blocking=False)
    except filelock.Timeout:
        raise Problem(f"Another vtt-bridge is already serving {data}.") from None
    if sys.platform == "win32":
        run = asyncio.run
    else:
        from uvloop import run
    with lock, contextlib.closing(service.db), contextlib.suppress(KeyboardInterrupt):
        run(_serve(service, watcher, host, port, data, not no_browser))


async def _serve(
    service: "Service", watcher: "Watcher", host: str, port: int, data: Path, browser: bool
) -> None:
    import asyncio
    import signal
    import threading
    import webbrowser

    from aiohttp import web

    from vtt_bridge.server.http import application
    from vtt_bridge.server.sample import create_sample
    from vtt_bridge.store import keys, tables
    from vtt_bridge.table.state import GM

    table_id = tables.last_played(service.db) or create_sample(service.db, service.catalog)
    # What was acknowledged is on disk, so there is nothing to wait for at the end.
    runner = web.AppRunner(application(service), access_log=None, shutdown_timeout=0.05)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        why = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise Problem(f"Can't listen on {host}:{port}: {why}. Try --port or --host.") from None

    port = runner.addresses[0][1]
    own = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    address = f"http://[{own}]:{port}" if ":" in own else f"http://{own}:{port}"
    say(f"vtt-bridge is serving {address}, with its tables in {data}. Ctrl+C stops it.")
    say(f"Foundry VTT installs the module from {address}/module/module.json")
    # Only hashes are stored, so each start that shows a link makes a new key for it.
    if browser or sys.stdout.isatty():
        gm_link = link(address, table_id, keys.issue(service.db, keys.Holder(table_id, GM)))
    if browser:  # A text browser would not return until it is closed.
        threading.Thread(target=webbrowser.open, args=(gm_link,), daemon=True).start()
    if sys.stdout.isatty():
        say(f"The GM's link, which is for you alone:\n\n  {gm_link}\n")
    else:
        where = f'--port {port} --data "{data}"'
        say(f"Keys stay out of logs. For the GM's link, run: vtt-bridge table link {where}")

    # Full collections would walk all that is loaded, and every event of a skip, again and again.
    gc.freeze()
    gc.set_threshold(20_000, 10, 100)
    stopping = asyncio.Event()
    if sys.platform != "win32":
        for stop in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop, stopping.set)
    watching = asyncio.create_task(watcher.keep_current(service, say))
    try:
        await stopping.wait()
    finally:
        watching.cancel()
        await runner.cleanup()
