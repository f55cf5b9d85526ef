"""Writes data as YAML, laid out as an author would."""

from collections.abc import Iterator
from typing import Any

import yaml

from vtt_bridge.catalog.text import needs_quotes
from vtt_bridge.errors import Json


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _list(dumper: _Dumper, items: list[Any]) -> yaml.Node:
    short = not any(isinstance(item, dict | list) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=short)


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    style = '"' if needs_quotes(text) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(list, _list)
_Dumper.add_representer(str, _text)


def as_yaml(data: Any) -> str:
    """Text that reads back as `data`."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)


def pack_in_parts(content: Json) -> Iterator[str]:
    """The same text an item at a time, since a large pack takes a second to write."""
    for section, items in content.items():
        if not items or not isinstance(items, list):
            yield as_yaml({section: items})
            continue
        yield f"{section}:\n"
        for item in items:
            yield as_yaml({section: [item]}).partition("\n")[2]
