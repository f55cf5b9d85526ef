"""A block as Foundry stores it, as a page shows it, and as it comes out of a PDF."""

import re
from html import unescape

from benchmarks.importer.reference import DAMAGE, ROLL

COLUMN = 46


def page(html: str) -> str:
    text = re.sub(DAMAGE, lambda match: match[2] or _damage(match[1]), html)
    text = re.sub(ROLL, lambda match: match[2] or match[1], text)
    text = re.sub(r"@(\w+)\[([^\]]*)\](?:\{([^}]*)\})?", _link, text)
    text = re.sub(r"<[^>]*>", "", re.sub(r"</p>|</li>|<hr ?/?>|<br ?/?>|</h\d>", "\n", text))
    return re.sub(r"\n+", "\n", unescape(text)).strip()


def pdf(html: str) -> str:
    """Fields run together with semicolons, in a narrow column with broken words and ligatures."""
    text = re.sub(r";?\n(?=Onset|Maximum Duration|Stage \d)", "; ", page(html))
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            room = COLUMN - len(line) - 1
            if len(word) > room and 3 <= room <= len(word) - 3 and word[: room + 2].isalpha():
                lines.append(f"{line} {word[:room]}-")
                line = word[room:]
            elif len(word) > room:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}".lstrip()
        lines.append(line)
    text = "\r\n".join(lines)
    return text.replace("fi", "\ufb01").replace("fl", "\ufb02").replace("'", "’")


def _damage(formula: str) -> str:
    parts = re.findall(r"([^\[\],]+)\[([^\]]*)\]", formula)
    spelled = [f"{dice.strip('()')} {types.replace(',', ' ')}" for dice, types in parts]
    return " + ".join(spelled).replace(" untyped", "") or formula.partition("|")[0]


def _link(match: re.Match[str]) -> str:
    kind, body, label = match.groups()
    first = body.partition("|")[0]
    if kind == "Check" and not label:
        dc = "".join(f"DC {number} " for number in re.findall(r"dc:(\d+)", body))
        return dc + first.capitalize()
    return str(label or first.rpartition(".")[2])


FORMS = {"Foundry's HTML": lambda html: html, "Page text": page, "PDF text": pdf}
