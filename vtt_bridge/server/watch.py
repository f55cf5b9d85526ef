"""Loads the packs again when one of their files is saved."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from vtt_bridge.catalog import sources
from vtt_bridge.catalog.load import Shelf
from vtt_bridge.catalog.own import MAX_FAULTS
from vtt_bridge.server.service import Service

# Polling sees network drives, container mounts and folders that don't exist yet.
PAUSE = 0.3

logger = logging.getLogger(__name__)


class Watcher:
    def __init__(self, given: list[Path], data: Path) -> None:
        self._given, self._data = given, data
        self._installed = list(sources.installed_packs())
        self._loaded = self._stamps()
        self.shelf = Shelf(self._packs())

    def _packs(self) -> list[Path]:
        return [*self._installed, *sources.packs_in(self._data), *self._given]

    def _stamps(self) -> object:
        try:
            stats = ((file, file.stat()) for _, file in sources.files(self._packs()))
            return [
                (file, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size) for file, stat in stats
            ]
        except OSError as error:  # Loading will say what is wrong.
            return str(error)

    async def keep_current(self, service: Service, say: Callable[[str], None]) -> None:
        earlier = self._loaded
        while True:
            await asyncio.sleep(PAUSE)
            stamps = await asyncio.to_thread(self._stamps)
            # Two looks must agree, so that a file is not read while it is half written.
            if stamps != self._loaded and stamps == earlier:
                self._loaded = stamps
                try:
                    await self._reload(service, say)
                except Exception:  # One bad reload must not be the last.
                    logger.exception("Reloading the catalog failed")
            earlier = stamps

    async def _reload(self, service: Service, say: Callable[[str], None]) -> None:
        faults = await asyncio.to_thread(self.shelf.reload, self._packs())
        catalog = self.shelf.catalog
        say(f"Reloaded the catalog, which has {len(catalog.entries):,} entries.")
        if faults:
            say("\n".join(["A pack stays at its last good version, because of this:", *faults]))
        views = [{"message": line} for line in faults[:MAX_FAULTS]]
        await service.use(replace(catalog, faults=views))
