"""Socket.IO: who is connected, with which key, and who is sent what."""

from typing import Any, NamedTuple

import socketio

from vtt_bridge.commands.run import Result
from vtt_bridge.errors import Json, Problem, Refusal
from vtt_bridge.server import rates, wire
from vtt_bridge.server.leases import Leases
from vtt_bridge.server.service import Service
from vtt_bridge.store import keys
from vtt_bridge.store.keys import Holder
from vtt_bridge.table.state import GM


class Connection(NamedTuple):
    holder: Holder
    key: str


class Sockets(socketio.AsyncNamespace):  # type: ignore[misc]
    def __init__(self, service: Service) -> None:
        super().__init__("/")
        self._service = service
        self._connections: dict[str, Connection] = {}
        self._present: dict[Holder, list[str]] = {}
        self._leases = Leases()
        self._store_version = 0
        service.publish, service.progress = self._publish, self._progress
        self.io = socketio.AsyncServer(
            async_mode="aiohttp",
            async_handlers=False,  # One client's commands run in the order sent.
            ping_timeout=60,  # Its pongs wait behind its command, and the longest skip is slow.
            cors_allowed_origins="*",  # There are no cookies, so an origin has nothing to ride on.
            cors_credentials=False,
            allow_binary_packets=False,
            max_http_buffer_size=wire.HANG_UP_AT,
            serializer=wire.Packet,
            json=wire,
        )
        self.io.register_namespace(self)

    async def trigger_event(self, event: Any, sid: str, *arguments: Any) -> Json | None:
        """All events come here, so that each gets an answer whatever a client has named it."""
        if self.io.manager.is_connected(sid, "/"):
            return await self._paced(event, sid, *arguments)
        if event == "connect":
            self._connect(sid, *arguments)
        else:
            await self._forget(sid)
        return None

    def _connect(self, sid: str, _environ: Any, auth: Any) -> None:
        key = auth.get("key") if isinstance(auth, dict) else None
        if not isinstance(key, str):
            raise socketio.exceptions.ConnectionRefusedError("Connect with `auth: {key}`.")
        holder = keys.holder_of(self._service.db, key)
        if holder is None:
            raise socketio.exceptions.ConnectionRefusedError("That key is unknown or revoked.")
        try:
            self._service.seat(holder.table_id)
        except Problem as problem:
            # The cause may quote something that the table keeps secret.
            why = str(problem) if holder.viewer == GM else "This table can't be opened."
            raise socketio.exceptions.ConnectionRefusedError(why) from None
        if holder.viewer != GM and len(self._present.get(holder, ())) >= rates.MAX_CONNECTIONS:
            why = f"A player can have at most {rates.MAX_CONNECTIONS} connections open."
            raise socketio.exceptions.ConnectionRefusedError(why)
        self._connections[sid] = Connection(holder, key)
        self._present.setdefault(holder, []).append(sid)

    async def _forget(self, sid: str) -> None:
        if connection := self._connections.pop(sid, None):
            self._present[connection.holder].remove(sid)
            if not self._present[connection.holder]:
                del self._present[connection.holder]
            await self._give_up_lease(connection.holder.table_id, sid)

    async def _give_up_lease(self, table_id: str, sid: str) -> None:
        if heir := self._leases.leave(table_id, sid):
            await self.io.emit("lease", {"held": True}, to=heir)

    async def _paced(self, event: Any, sid: str, *payloads: Any) -> Json:
        connection = self._connections.get(sid)
        if connection is None or connection.holder.viewer == GM:
            return await self._event(event, sid, *payloads)
        try:
            async with self._service.rates.paced(connection.holder):
                return await self._event(event, sid, *payloads)
        except Refusal as refusal:
            return refusal.reply()

    async def _event(self, event: Any, sid: str, *payloads: Any) -> Json:
        await self._notice_other_programs()
        if sid not in self._connections:
            return Refusal("forbidden", "That key has been revoked.").reply()
        if isinstance(event, Refusal):  # See `wire.Packet`.
            return event.reply()
        if len(payloads) != 1:
            return Refusal("invalid", "Expected an event with one object.").reply()
        holder, key = self._connections[sid]
        reply = await self._service.answer(holder, key, event, payloads[0])
        if event == "host.lease" and reply["ok"]:
            if payloads[0].get("release"):
                await self._give_up_lease(holder.table_id, sid)
            else:
                self._leases.join(holder.table_id, sid)
            reply["held"] = self._leases.holder(holder.table_id) == sid
        return reply

    async def _publish(self, result: Result) -> None:
        if result.draft.revoked:
            await self._drop_revoked()
        table = result.draft.table
        relayed = table.header.world.players if table.header.world else ()
        for viewer, updates in result.told.updates.items():
            if present := self._present.get(Holder(table.id, viewer)):
                for update in updates:
                    await self._emit("update", update, present)
            if viewer in relayed and (relay := self._leases.holder(table.id)):
                for update in updates:
                    await self._emit("relay", {"user": viewer, "update": update}, [relay])

    async def _progress(self, table_id: str, done: float | None) -> None:
        """For GMs alone, since how long a skip takes hints at what is hidden."""
        news = {} if done is None else {"done": done}
        await self._emit("progress", news, self._present.get(Holder(table_id, GM), []))

    async def _emit(self, event: str, data: Json, sids: list[str]) -> None:
        """As `io.emit`, without the task that it makes and waits for, for each recipient."""
        packet = self.io.packet_class(socketio.packet.EVENT, [event, data], binary=False).encode()
        for sid in list(sids):
            await self.io.eio.send(self.io.manager.eio_sid_from_sid(sid, "/"), packet)

    async def _notice_other_programs(self) -> None:
        """The command line can revoke a key while we serve."""
        (version,) = self._service.db.execute("PRAGMA data_version").fetchone()
        if version != self._store_version:
            self._store_version = version
            await self._drop_revoked()

    async def _drop_revoked(self) -> None:
        for sid, connection in list(self._connections.items()):
            if keys.holder_of(self._service.db, connection.key) is None:
                await self._forget(sid)
                await self.io.disconnect(sid)
