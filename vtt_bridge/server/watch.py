"""Loads the packs again when one of their files is saved."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from vtt_bridge.catalog import sources
from vtt_bridge.catalog.load import load_catalog
from vtt_bridge.catalog.own import MAX_FAULTS
from vtt_bridge.errors import Problem
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.server.service import Service

# Polling sees network drives, container mounts and folders that don't exist yet.
PAUSE = 0.3

logger = logging.getLogger(__name__)


class Watcher:
    def __init__(self, given: list[Path], data: Path) -> None:
        self._given, self._data = given, data
        self._installed = list(sources.installed_packs())
        self._loaded: object = None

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

    def load(self) -> Catalog:
        self._loaded = self._stamps()
        return load_catalog(self._packs())

    async def keep_current(self, service: Service, say: Callable[[str], None]) -> None:
        earlier = self._loaded
        while True:
            await asyncio.sleep(PAUSE)
            stamps = await asyncio.to_thread(self._stamps)
            # Two looks must agree, so that a file is not read while it is half written.
            if stamps != self._loaded and stamps == earlier:
                try:
                    await self._reload(service, say)
                except Exception:  # One bad reload must not be the last.
                    logger.exception("Reloading the catalog failed")
            earlier = stamps

    async def _reload(self, service: Service, say: Callable[[str], None]) -> None:
        try:
            catalog = await asyncio.to_thread(self.load)
            say(f"Reloaded the catalog, which has {len(catalog.entries):,} entries.")
        except Problem as problem:
            say(f"The last good catalog stays in use, because of this:\n{problem}")
            faults = [{"message": line} for line in str(problem).splitlines()[:MAX_FAULTS]]
            catalog = replace(service.catalog, faults=faults)
        await service.use(catalog)
