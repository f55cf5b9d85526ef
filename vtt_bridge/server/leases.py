"""Which connection may write to each table's host. Two writers would deal damage twice."""


class Leases:
    """The first to ask holds the lease, and the rest wait in line. A restart forgets them all."""

    def __init__(self) -> None:
        self._lines: dict[str, list[str]] = {}

    def holder(self, table_id: str) -> str | None:
        return next(iter(self._lines.get(table_id, ())), None)

    def join(self, table_id: str, sid: str) -> None:
        line = self._lines.setdefault(table_id, [])
        if sid not in line:
            line.append(sid)

    def leave(self, table_id: str, sid: str) -> str | None:
        """Returns the connection that the lease passes to, if it passes."""
        held = self.holder(table_id) == sid
        line = [other for other in self._lines.pop(table_id, ()) if other != sid]
        if line:
            self._lines[table_id] = line
        return self.holder(table_id) if held else None
