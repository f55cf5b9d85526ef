"""The product with its work taken out, to show how fast its libraries would let it be.

Each kind of command is carried out once. After that its updates and reply are only sent again.
"""

from typing import Any

from vtt_bridge.cli.main import app
from vtt_bridge.commands.run import Result
from vtt_bridge.errors import Json
from vtt_bridge.server import service
from vtt_bridge.store.keys import Holder

SET_UP = 8  # commands, as in `play.set_up`


class Replaying(service.Service):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._first: dict[tuple[str, str], tuple[Result, Json]] = {}

    async def _commit(
        self, seat: service.Seat, key: str, event: str, request: Any, result: Result
    ) -> Json:
        reply = await super()._commit(seat, key, event, request, result)
        if seat.table.header.logged > SET_UP:
            self._first[seat.table.id, event] = result, reply
        return reply

    async def answer(self, holder: Holder, key: str, event: Any, payload: Any) -> Json:
        if not (first := self._first.get((holder.table_id, event))) or not self.publish:
            return await super().answer(holder, key, event, payload)
        await self.publish(first[0])
        return first[1]


service.Service = Replaying  # type: ignore[misc, assignment]
app()
