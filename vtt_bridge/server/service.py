"""Answers events: schema, permission, table, store, and only then the news. It knows no socket."""

import asyncio
import logging
import secrets
import sqlite3
from collections.abc import Awaitable, Callable, Generator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from vtt_bridge.catalog.own import with_packs
from vtt_bridge.commands import COMMANDS, QUERIES, packs
from vtt_bridge.commands.registry import check_sender
from vtt_bridge.commands.request import Request
from vtt_bridge.commands.run import Result, run
from vtt_bridge.errors import Json, Refusal, did_you_mean, quoted
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.server.rates import Rates
from vtt_bridge.server.slices import in_slices
from vtt_bridge.store import keys, tables
from vtt_bridge.store.commits import Commits
from vtt_bridge.store.keys import Holder
from vtt_bridge.store.log import Log
from vtt_bridge.table.state import GM, Table
from vtt_bridge.validation import schema

Publish = Callable[[Result], Awaitable[None]]

logger = logging.getLogger(__name__)


@dataclass(slots=True)
class Seat:
    """A table in memory. Commands take turns, and queries read the last one committed."""

    table: Table
    catalog: Catalog  # the server's, with the table's own packs
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Service:
    def __init__(self, db: sqlite3.Connection, catalog: Catalog) -> None:
        self.db, self.catalog = db, catalog
        self.publish: Publish | None = None
        self.progress: Callable[[str, float | None], Awaitable[None]] | None = None
        self._log, self._commits = Log(db), Commits(db)
        self._seats: dict[str, Seat] = {}
        self.rates = Rates()

    def seat(self, table_id: str) -> Seat:
        if table_id not in self._seats:
            with tables.reading(table_id):
                catalog = with_packs(self.catalog, tables.packs(self.db, table_id))
                self._seats[table_id] = Seat(tables.load(self.db, table_id, catalog), catalog)
        return self._seats[table_id]

    async def use(self, catalog: Catalog) -> None:
        """Change the server's catalog, and tell each table in memory."""
        self.catalog = catalog
        latest = tables.last_played(self.db)  # It is told last, so that it stays so.
        for seat in sorted(self._seats.values(), key=lambda seat: seat.table.id == latest):
            async with seat.turn:
                fields = {"id": secrets.token_hex(8)}
                request = Request(GM, fields, seat.table, seat.catalog, self._log)
                result = await in_slices(packs.reload(request, catalog))
                await self._commit(seat, "", "catalog", request, result)

    async def answer(self, holder: Holder, key: str, event: Any, payload: Any) -> Json:
        """The acknowledgement. It never raises, since then the client would get none."""
        try:
            return await self._answer(holder, key, event, payload)
        except Refusal as refusal:
            return refusal.reply()
        except sqlite3.Error as error:
            logger.error("The store failed on %s: %s", event, error)
            return Refusal("store", f"The store failed, so nothing changed: {error}.").reply()
        except Exception:
            logger.exception("%s failed", event)
            return Refusal("internal", "The server met a fault of its own.").reply()

    async def _answer(self, holder: Holder, key: str, event: Any, payload: Any) -> Json:
        if not isinstance(event, str) or not (event in COMMANDS or event in QUERIES):
            hint = did_you_mean(str(event), [*COMMANDS, *QUERIES])
            raise Refusal("unknown-event", f"There is no event {quoted(event)}.{hint}")
        schema(f"commands/{event}.json").check_message(payload)
        seat = self.seat(holder.table_id)
        request = Request(holder.viewer, payload, seat.table, seat.catalog, self._log)
        request.gm_only("as")
        request.viewer = payload.get("as", holder.viewer)
        request.gm_only("dice")
        check_sender(event, request)
        if event in QUERIES:
            found = QUERIES[event].reader(request)
            if isinstance(found, Generator):
                report = partial(self._tell_progress, request) if request.from_gm else None
                found = await in_slices(found, report)
            return _accepted(request.viewer, request.table) | found

        async with seat.turn:
            if request.table is not seat.table and _revoked(holder, request.table, seat.table):
                raise Refusal("forbidden", "That key has been revoked.")
            request.table, request.catalog = seat.table, seat.catalog
            reply = self._log.reply_to(seat.table, request.viewer, str(payload["id"]))
            reply = reply or await self._carry_out(seat, key, event, request)
        return self._with_key(reply, key) if "salt" in reply else reply

    async def _carry_out(self, seat: Seat, key: str, event: str, request: Request) -> Json:
        result = await in_slices(run(event, request), partial(self._tell_progress, request))
        if not request.from_gm:
            self.rates.store_one(Holder(seat.table.id, request.viewer))
        return await self._commit(seat, key, event, request, result)

    async def _tell_progress(self, request: Request, finished: bool) -> None:
        if self.progress:
            await self.progress(request.table.id, None if finished else request.done())

    async def _commit(
        self, seat: Seat, key: str, event: str, request: Request, result: Result
    ) -> Json:
        draft = result.draft
        reply = _accepted(request.viewer, draft.table) | result.extras
        if draft.invited:
            reply["salt"] = secrets.token_hex(16)

        def write() -> None:
            tables.save(self.db, draft)
            self._log.append(request.viewer, str(request["id"]), event, reply, result)
            if draft.invited:
                invited = Holder(draft.table.id, draft.invited)
                keys.add(self.db, keys.derived_key(key, reply["salt"]), invited)
            if draft.revoked:
                keys.revoke(self.db, Holder(draft.table.id, draft.revoked))

        await self._commits.commit(write)
        seat.table, seat.catalog = draft.table, draft.game.catalog
        if self.publish:
            await self.publish(result)
        return reply

    def _with_key(self, reply: Json, gm_key: str) -> Json:
        """An invite's reply is remembered with a salt in place of its key."""
        key = keys.derived_key(gm_key, reply.pop("salt"))
        if keys.holder_of(self.db, key) is None:
            reason = "That invite was revoked, or made with another key. Send it with a new id."
            raise Refusal("forbidden", reason, "id")
        return reply | {"key": key}

    async def as_gm(self, table_id: str, event: str, fields: Json) -> Json:
        """Send a command from inside the program."""
        payload = {"id": secrets.token_hex(8), **fields}
        return await self.answer(Holder(table_id, GM), keys.new_key(), event, payload)


def _revoked(holder: Holder, on_arrival: Table, now: Table) -> bool:
    """While their command waited for its turn."""
    return holder.viewer in on_arrival.header.players and holder.viewer not in now.header.players


def _accepted(viewer: str, table: Table) -> Json:
    return {"ok": True, "seq": table.header.seqs.get(viewer, 0), "time": table.header.scene.time}
