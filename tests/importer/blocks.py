"""Stat blocks of our own, and a short way to read one."""

from tests.game import built_in
from vtt_bridge.catalog.importer import Hints, read_block

LINK = "@UUID[Compendium.pf2e.conditionitems.Item"
NEWT_HTML = f"""\
<p><strong>Ditch Newt Venom</strong> (injury, poison)</p>
<p><strong>Saving Throw</strong> @Check[fortitude|dc:19]</p><hr />
<p><strong>Onset</strong> [[/gmr 1d4 #rounds]]{{1d4 rounds}}</p>
<p><strong>Maximum Duration</strong> 6 rounds</p>
<p><strong>Stage 1</strong> @Damage[1d6[poison]] damage and {LINK}.Off-Guard] (1 round)</p>
<p><strong>Stage 2</strong> @Damage[(2d6+1)[poison],1d4[persistent,fire]], off-guard, and
{LINK}.Stupefied]{{Stupefied 2}} (2 rounds)</p>
<p><strong>Stage 3</strong> {LINK}.Enfeebled]{{Enfeebled 3}} and can&#39;t whistle (1 minute)</p>
"""
NEWT_TEXT = """\
Ditch Newt Venom (injury, poison)
Saving Throw DC 19 Fortitude
Onset 1d4 rounds
Maximum Duration 6 rounds
Stage 1 1d6 poison damage and off-guard (1 round)
Stage 2 2d6+1 poison damage plus 1d4 persistent fire damage, off-guard, and stupefied 2 (2 rounds)
Stage 3 enfeebled 3 and can't whistle (1 minute)
"""
NEWT_PDF = """\
Ditch Newt Venom (injury, poison) Saving
Throw DC 19 Fortitude; Onset 1d4 rounds; Maxi-
mum Duration 6 rounds; Stage 1 1d6 poi\xad
son damage and \ufb02at-footed (1 round); Stage
2 2d6 + 1 poison damage plus 1d4 persistent
\ufb01 re damage, off-
guard, and stupe\ufb01ed
2 (2 rounds); Stage 3 enfeebled 3 and can’t
whistle (1
minute)
"""
NEWT = {
    "id": "staged/ditch-newt-venom",
    "name": "Ditch Newt Venom",
    "kind": "poison",
    "vectors": ["injury"],
    "dc": 19,
    "onset": "1d4 rounds",
    "max_duration": "6 rounds",
    "stages": [
        {
            "damage": [{"dice": "1d6", "type": "poison"}],
            "conditions": ["off-guard"],
            "duration": "1 round",
        },
        {
            "damage": [
                {"dice": "2d6+1", "type": "poison"},
                {"dice": "1d4", "type": "fire", "persistent": True},
            ],
            "conditions": ["off-guard", "stupefied:2"],
            "duration": "2 rounds",
        },
        {"conditions": ["enfeebled:3"], "duration": "1 minute", "notes": ["can't whistle"]},
    ],
}
TOADSTOOL = """\
Grey Toadstool (Ingested). A creature that swallows this poison must make a DC 12 Constitution
saving throw. On a failed save, it takes 7 (2d6) poison damage and is poisoned for 8 hours. On a
successful save, it takes half damage and isn't poisoned. The victim can't taste salt.
"""
CANAL_FEVER = """\
Canal Fever (disease)
EXPOSURE ROLL: Stamina + Resolve vs. difficulty 13
INTERVAL: Every day
RECOVERY ROLL: Difficulty 14
RECOVERY TARGET: 10 successes
DAMAGE: 2 per interval
CONDITIONS: Sick (moderate), fever, hiccups and extreme pain
"""


def read(text, **hints):
    return read_block(text, built_in(), Hints(**hints))


def entry(text, **hints):
    result = read(text, **hints)
    assert result.entry, result.remarks
    return result.entry.data
