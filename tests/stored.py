"""A short campaign that stores something of every kind, and the sample of a format made from it.

`python -m tests.stored` writes the sample for the present format. Run it once for each new format:
an older sample is never written again, since it stands for the stores that people have.
"""

import json
import sqlite3
from contextlib import closing

from tests.game import Game
from tests.harness import ROOT
from tests.moves import TOKENS
from vtt_bridge.store.database import MIGRATIONS

SAMPLES = ROOT / "tests" / "formats"
HOMEBREW = "id: recovery/bog-water\nextends: recovery/rattlesnake\nname: Bog water\n"


def play_a_campaign(do):
    for user in ("pat", "sam"):
        do("player.invite", user=user)
    hardy = {"health": {"value": 900, "max": 900}}
    do("token.sync", tokens=[token | hardy for token in TOKENS])
    do("token.sync", tokens=[{"id": "bo", "applied": 0, "conditions": [{"id": "fever"}]} | hardy])
    do("entry.save", text=HOMEBREW)
    do("table.configure", settings={"start_hour": 8})
    for token, entry, dice in [
        ("ana", "recovery/bog-water", [1]),
        ("ana", "symptom/opium", None),
        ("bo", "srd5/pale-tincture", [1, 3]),
        ("bo", "virulence/lead", None),
        ("cy", "recovery/leprosy", [1]),
    ]:
        do("affliction.expose", token=token, affliction=entry, **({"dice": dice} if dice else {}))
    do("affliction.reveal", token="cy", affliction="recovery/leprosy", users=["sam"])
    do("token.sync", tokens=[{"id": "ana", "stats": TOKENS[0]["stats"] | {"stamina": -30}}])
    do("clock.advance", by="2 days", rests=True)
    taken = {"applied": 1, "taken": [{"change": 1, "amount": -1}]}
    do("token.sync", tokens=[{"id": "bo", "health": {"value": 899, "max": 900}} | taken])
    do("affliction.expose", token="cy", affliction="staged/fen-shakes", secret=True)
    do("history.amend", outcome="failure")
    do("dose.give", token="ana", affliction="recovery/curare", count=3)
    do("dose.give", token="ana", affliction="recovery/phosgene")
    do("dose.give", token="ana", treatment="antivenom")
    do("weapon.coat", token="ana", weapon="dagger", affliction="srd5/basic-poison")
    do("weapon.coat", token="bo", weapon="fangs", affliction="recovery/king-cobra", natural=True)
    do("bait.prepare", token="ana", bait="Wine", affliction="recovery/ricin")
    gas = {"affliction": "recovery/phosgene", "position": {"x": 3, "y": 1}, "radius": 0}
    do("cloud.place", **gas, lasts="1 hour")
    do("cloud.place", **gas, **{"as": "pat"})
    do("token.remove", token="dee")
    do("combat.start", tokens=["ana", "bo", "cy"])
    do("combat.turn")


def rows_of(db, table_id):
    """All that is stored of a table, by SQL table, with `sample` for its id."""
    names = [name for (name,) in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    rows = {name: db.execute(f"SELECT * FROM {name} ORDER BY rowid") for name in names}
    return {
        name: [["sample" if v == table_id else v for v in row] for row in found if table_id in row]
        for name, found in rows.items()
    }


def _literal(value):
    if value is None:
        return "NULL"
    if isinstance(value, bytes):
        try:
            json.loads(value)
        except ValueError:
            return f"X'{value.hex()}'"
        return f"CAST({_literal(value.decode())} AS BLOB)"
    return "'" + value.replace("'", "''") + "'" if isinstance(value, str) else str(value)


def write_sample():
    game = Game(secret=b"the sample of a format")
    play_a_campaign(game.do)
    lines = ["-- Written by `python -m tests.stored`.", f"PRAGMA user_version = {len(MIGRATIONS)};"]
    lines += (f"{sql};" for (sql,) in game.db.execute("SELECT sql FROM sqlite_schema") if sql)
    for name, rows in rows_of(game.db, game.table).items():
        assert rows, f"The campaign stores nothing in {name}."
        for row in rows:
            lines.append(f"INSERT INTO {name} VALUES ({', '.join(map(_literal, row))});")
    SAMPLES.mkdir(exist_ok=True)
    (SAMPLES / f"{len(MIGRATIONS)}.sql").write_text("\n".join(lines) + "\n", encoding="utf-8")


def restore_sample(sample, data):
    data.mkdir()
    with closing(sqlite3.connect(data / "tables.sqlite3")) as db:
        db.executescript(sample.read_text(encoding="utf-8"))


if __name__ == "__main__":
    write_sample()
