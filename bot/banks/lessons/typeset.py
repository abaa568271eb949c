"""Headings that only their type marks as such: larger than the text, or in bold."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from bot.banks.formats.pictures import PICTURE
from bot.banks.formats.text.lines import Line
from bot.domain.drafting.passages import BULLETS, LIST_ITEM, plain

LARGER = 1.1  # than the usual text
LARGE_CHARS, BOLD_CHARS = 120, 80
BOLD = frozenset({"bold"})

_NUMBER = re.compile(r"(?:\d+\.)*\d+(?=[.) ])|[a-z](?=[.)] )", re.IGNORECASE)
_NO_HEADING = re.compile(
    rf"^(?:{BULLETS} |\||(?i:fig(?:ure)?|table|exhibit|source)\b[ .:]*[\d:])|[,;=]$| = "
)


class Look(NamedTuple):
    size: float
    is_label: bool  # such as "Example:", which heads a paragraph and not a section
    is_bold: bool
    is_upper: bool
    numbering: str  # "0.0" for "3.1"


def with_headings(lines: Sequence[Line]) -> list[Line]:
    """They rank below the headings that are marked, by size and then as they first appear."""
    filled = [line for line in lines if words_in(line)]
    body = usual_size(filled)
    is_bold_rare = 2 * _length(filter(_is_bold, filled)) < _length(filled)
    found = [
        line
        for line, following in pairwise(filled)
        if not line.heading and _stands_out(line, following, body, is_bold_rare=is_bold_rare)
    ]
    listed = {id(line) for line in _listed(found, filled)}
    found = [line for line in found if id(line) not in listed]
    marked = [line.heading for line in lines if line.heading]
    if found and found[0] is filled[1] and _is_a_name(filled[0]):
        found.insert(0, filled[0])  # a title need not stand out
    levels = {id(filled[0]): 1} if found and found[0] is filled[0] else {}
    top = max(marked, default=0) if marked[1:] else 1
    ranks = _ranks([_look(line) for line in found[len(levels) :]])
    if levels and len(marked) < 2 and _has_equals(found):
        levels, ranks, top = {}, _ranks([*map(_look, found)]), 0
    levels = {id(line): top + ranks.get(_look(line), 0) for line in found} | levels
    return [
        replace(line, text=as_bullet(line.text))
        if id(line) in listed
        else replace(line, heading=levels.get(id(line), line.heading))
        for line in lines
    ]


def as_bullet(text: str) -> str:
    words = plain(text)
    return words if LIST_ITEM.match(words) else f"- {words}"


def usual_size(lines: Iterable[Line]) -> float:
    sizes = Counter[float]()
    for line in lines:
        sizes[line.size] += len(words_in(line))
    return max(sizes, key=sizes.__getitem__, default=0)


def _stands_out(line: Line, following: Line, body: float, *, is_bold_rare: bool) -> bool:
    text = words_in(line)
    if _NO_HEADING.search(text) or not re.search(r"[^\W\d_]{2}", text):
        return False
    if line.size > LARGER * body:
        return len(text) <= (BOLD_CHARS if text.endswith(".") else LARGE_CHARS)
    if not (is_bold_rare and _is_bold(line)) or line.size < body / LARGER:
        return False
    leads_a_list = text.endswith(":") and LIST_ITEM.match(following.text)
    is_a_label = leads_a_list and not _is_bold(following)
    return len(text) <= BOLD_CHARS and not (text.endswith(".") or is_a_label)


def _is_a_name(line: Line) -> bool:
    text = words_in(line)
    is_short = len(text) <= BOLD_CHARS and not text.endswith(".")
    return is_short and not (line.heading or _NO_HEADING.search(text))


def _listed(found: Sequence[Line], filled: Sequence[Line]) -> list[Line]:
    """Of several alike in a row, only the last has anything to head, unless they open the file."""
    looks = {id(line): _look(line) for line in found}
    runs = [[*run] for look, run in groupby(filled, lambda line: looks.get(id(line))) if look]
    return [line for run in runs if run[2:] and run[0] is not filled[0] for line in run[:-1]]


def _has_equals(found: Sequence[Line]) -> bool:
    """A first line that looks like many others opens a section, and is no title."""
    return [*map(_look, found[1:])].count(_look(found[0])) > 2


def _ranks(looks: Sequence[Look]) -> dict[Look, int]:
    """From 1. A look that is used once divides nothing, so it shares the next one's rank."""
    counts, ranks, rank = Counter(looks), {}, 1
    for look in sorted(counts, key=lambda look: (-look.size, look.is_label)):
        ranks[look] = rank
        rank += counts[look] > 1
    return ranks


def _look(line: Line) -> Look:
    number = _NUMBER.match(text := words_in(line))
    shape = re.sub(r"\d+", "0", re.sub("[A-Za-z]", "a", number[0])) if number else ""
    is_label = text.endswith(":") and not number
    return Look(line.size, is_label, _is_bold(line), text.isupper(), shape)


def _is_bold(line: Line) -> bool:
    return line.cues >= BOLD


def words_in(line: Line) -> str:
    """Without its marks and pictures."""
    return plain(PICTURE.sub("", line.text))


def _length(lines: Iterable[Line]) -> int:
    return sum(len(words_in(line)) for line in lines)


def with_bold(runs: Iterable[tuple[str, bool]]) -> str:
    """Pieces of text as one, in which those that are bold keep that as Markdown."""
    text = ""
    for is_bold, group in groupby(runs, lambda run: run[1]):
        piece = "".join(words for words, _ in group)
        words = piece.strip()
        is_markable = is_bold and re.search(r"\w", words) and not re.search(r"[*\n]|!\[", words)
        text += piece.replace(words, f"**{words}**", 1) if is_markable else piece
    return text
