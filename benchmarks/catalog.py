"""uv run python -m benchmarks.catalog"""

import subprocess
import tempfile
import time
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.servers import PRODUCT, SERVERS
from vtt_bridge.catalog.load import load_catalog
from vtt_bridge.catalog.text import as_yaml

ROUNDS = 7
ENTRIES = 2000


def check(pack: Path) -> float:
    start = time.perf_counter()
    subprocess.run([*PRODUCT, "catalog", "check", pack], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def serve(data: str, *options: str) -> float:
    """Until the first line, which it prints once it is listening."""
    command = [*SERVERS["vtt-bridge"], "--port", "0", "--data", data, *options]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout and b"is serving" in process.stdout.readline()
        took = time.perf_counter() - start
        process.terminate()
    return took


with tempfile.TemporaryDirectory() as folder:
    models = islice(cycle(load_catalog().entries.values()), ENTRIES)
    entries = [entry.data | {"id": f"{entry.id}-x{n}"} for n, entry in enumerate(models)]
    pack = Path(folder, "pack.yaml")
    pack.write_text(as_yaml({"entries": entries}), encoding="utf-8")
    for work, measure in {
        f"catalog check, {ENTRIES:,} entries, {pack.stat().st_size:,} bytes": partial(check, pack),
        "serve": partial(serve, folder),
        "serve, with that pack": partial(serve, folder, "--catalog", str(pack)),
    }.items():
        print(f"{work:<52}{median(measure() for _ in range(ROUNDS)) * 1000:8.0f} ms", flush=True)
