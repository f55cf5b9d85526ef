"""The Foundry module's files, as a folder or as a manifest and a zip."""

import io
import json
import re
import zipfile
from importlib.metadata import version

from vtt_bridge.errors import Json
from vtt_bridge.paths import STATIC
from vtt_bridge.rules.catalog import Catalog

MODULE_ID = "vtt-bridge"
BUILT = STATIC / "foundry"


def _icons(catalog: Catalog) -> list[str]:
    """Those that the script or a condition names. Players can't fetch the rest from us."""
    script = (BUILT / "main.js").read_text(encoding="utf-8")
    named = {
        *re.findall(r'(?<=")[a-z0-9-]+(?=")', script),
        *(condition.icon for condition in catalog.conditions.values()),
    }
    return sorted(named & {path.stem for path in (STATIC / "icons").glob("*.svg")})


def _for_tokens(svg: str) -> str:
    """Foundry draws an effect's icon as it is, on a dark ground."""
    svg = re.sub(r"<!--.*?-->", "", svg).replace("currentColor", "#fff")
    return " ".join(re.sub(r'(?<=\s)(width|height)="24"', r'\1="128"', svg).split())


def manifest(catalog: Catalog, origin: str | None = None) -> Json:
    """With the server's `origin`, Foundry can install it and look for updates."""
    fields: Json = json.loads((BUILT / "module.json").read_bytes())
    fields |= {"version": version("vtt-bridge"), "flags": {MODULE_ID: {"icons": _icons(catalog)}}}
    if origin:
        fields["manifest"] = f"{origin}/module/module.json"
        fields["download"] = f"{origin}/module/module.zip"
    return fields


def files(catalog: Catalog, origin: str | None = None) -> dict[str, bytes]:
    found = {
        path.relative_to(BUILT).as_posix(): path.read_bytes()
        for path in sorted(BUILT.rglob("*"))
        if path.is_file()
    }
    for name in _icons(catalog):
        svg = (STATIC / "icons" / f"{name}.svg").read_text(encoding="utf-8")
        found[f"icons/{name}.svg"] = _for_tokens(svg).encode()
    return found | {"module.json": json.dumps(manifest(catalog, origin), indent=2).encode()}


def zipped(catalog: Catalog, origin: str) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files(catalog, origin).items():
            archive.writestr(name, content)
    return buffer.getvalue()
