"""HTML, Markdown's emphasis, and text out of a PDF, all made into plain paragraphs."""

import html
import re
import unicodedata
from itertools import pairwise

from vtt_bridge.catalog.importer.enrichers import spelled_out
from vtt_bridge.catalog.importer.terms import OTHER_LABEL

_BLOCKS = "p|div|br|hr|li|ul|ol|h[1-6]|tr|table|section|blockquote|dt|dd|title|body|html"
_IS_HTML = re.compile(rf"</?(?:{_BLOCKS}|b|i|a|em|strong|span)\b[^<>]*>", re.I)
_UNSEEN = re.compile(r"<(script|style|head)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.S)
_GLYPH = re.compile(r"<span[^<>]{0,80}(?:action-glyph|pf2-icon)[^<>]{0,80}>(\w)</span>", re.I)
_ACTIONS = {"1": "1 action", "2": "2 actions", "3": "3 actions", "r": "reaction", "f": "free"}
_ACTIONS |= {"a": _ACTIONS["1"], "d": _ACTIONS["2"], "t": _ACTIONS["3"]}
_BLOCK_TAG = re.compile(rf"</?(?:{_BLOCKS})\b[^<>]*>", re.I)
# A label's tags may be all that parts it from its value.
_PARTING_TAG = re.compile(r"</(?:strong|b|td|th)>(?=[\w@\[<])|<(?:strong|b)>", re.I)
_TAG = re.compile(r"<[/!a-zA-Z][^<>]*>")
_ENTITY = re.compile(r"&#?\w{1,10};")
_MARKDOWN = re.compile(r"\*+|(?<!\w)_{1,3}|_{1,3}(?!\w)|^ ?(?:#{1,6}|>|[-•]) |^-{3,}$|•", re.M)

_PLAIN = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc", "'")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-")
    | dict.fromkeys("\u200b\u2060\ufeff", "")
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
# No word ends in fi or fl, so a space after one is the PDF's.
_LIGATURE_GAP = re.compile("(?<=[\ufb01\ufb02\ufb03\ufb04]) (?=[a-z])")
_SOFT_HYPHEN = re.compile(r"\xad\s{0,3}")
_BROKEN_WORD = re.compile(r"(?<=[a-z])-(?:\n| (?!(?:and|or|to) )(?<=[a-z]{2}- ))(?=[a-z])", re.I)
# Where paragraphs were run together with nothing between them.
_GLUED_LABEL = re.compile(r"(?<=[a-z0-9])(?=Stage [0-9]|Saving Throw|Onset|Maximum Duration)")
_RUNS_ON = re.compile(
    r"(?:[,(+-]|\b(?:and|or|plus|an?|the|of|to|as|at|is|for|with|dc|saving|maximum|stage))$", re.I
)
_CARRIES_ON = re.compile(r"[(0-9]|(?:and|AND|plus|PLUS) ")
_WIDEST_COLUMN = 140  # Longer lines are whole paragraphs.
_FULL_LINE = 0.7  # of the longest: type is not all of one width


def plain(source: str) -> tuple[str, list[str]]:
    """One paragraph a line, and any traits that were only in the markup."""
    source = _SOFT_HYPHEN.sub("", source)
    is_html = bool(_IS_HTML.search(source))
    if is_html:
        source = _UNSEEN.sub("", " ".join(source.split()))
        source = _GLYPH.sub(lambda glyph: _ACTIONS.get(glyph[1].lower(), glyph[1]), source)
        source = _BLOCK_TAG.sub("\n", source)
        source = _TAG.sub("", _PARTING_TAG.sub(" ", source))
    source = _ENTITY.sub(lambda entity: html.unescape(entity[0]), source)
    source = _LIGATURE_GAP.sub("", _SOFT_HYPHEN.sub("", source))
    source = unicodedata.normalize("NFKC", source).translate(_PLAIN)
    text = "\n".join(_lines(_GLUED_LABEL.sub("\n", source)))
    text, traits = spelled_out(text if is_html else _unwrapped(text))
    return "\n".join(filter(None, _lines(_MARKDOWN.sub("", text)))), traits


def _lines(text: str) -> list[str]:
    return [" ".join(_CONTROL.sub(" ", line).split()) for line in text.splitlines()]


def _unwrapped(text: str) -> str:
    """Join the lines that were broken only because they were full."""
    width = max(map(len, text.splitlines()), default=0)
    lines = re.sub(r"\n\n{1,3}(?=[a-z])", "\n", text).split("\n")
    parts = lines[:1]
    for line, following in pairwise(lines):
        parts += ("\n" if line.endswith("-") else _joint(line, following, width), following)
    # A hyphen that is left ends a line as part of its word: 10-foot.
    return re.sub(r"(?<=\w-)\n(?=\w)", "", _BROKEN_WORD.sub("", "".join(parts)))


def _joint(line: str, following: str, width: int) -> str:
    if not line or not following:
        return "\n"
    if _RUNS_ON.search(line[-12:]) or _CARRIES_ON.match(following):
        return " "
    if line.istitle() and following[0].isupper():
        return "\n"
    full = len(line) + len(following.partition(" ")[0]) >= width * _FULL_LINE
    ended = line[-1] in ".)!?" or width > _WIDEST_COLUMN or OTHER_LABEL.match(following)
    closed = ended and not following[0].islower()
    return " " if full and not closed else "\n"
