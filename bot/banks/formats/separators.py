"""The signs that part a text's lines into cells: whichever nearly all of its lines have."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from statistics import mode

from bot.banks.formats.affixes import NEARLY_ALL
from bot.banks.formats.profiles import mostly

FIRST_LINES = 50
MOST_SIGNS = 3  # between a question, its options and its key
FEWEST_SCATTERED = 4
IN_PROSE = (",", ":", "-", "‑", "–", "—", "=", "+", "，", "：", "、", "_")
QUESTION_MARK = "?"  # it ends a cell, and stays in it

# A run of signs, but none of those that close a sentence or a quotation; or a wide gap
_SIGN = r"""[^\w\s?？!.…。'"‘’“”«»`()（）\[\]{}¿¡°]"""
_QUOTED = re.compile(r'^"([^"]*)"$')
_RUNS_ON = re.compile(r"\? ?\w")
_PATTERNS = {"   ": " {3,}", "_": "(?<!_)_(?!_)"}  # unlike the blank in "It is ___"
_SIGNS = re.compile(
    rf"\t|(?<=\S)(?:   +(?=\S)| ?\\n| {_SIGN}[a-z](?= )| ?{_SIGN}+|(?<=\?)__(?!_)|(?<!_)_(?!_))"
)


def signs_in(texts: Sequence[str]) -> list[str]:
    """From the likeliest: one that follows question marks, then those that prose lacks."""
    first = [text.strip(" ") for text in texts[:FIRST_LINES]]
    found = [[*_found(text)] for text in first]
    uses = Counter(sign for signs in found for sign in dict.fromkeys(sign for sign, _ in signs))
    closing = Counter(sign for signs in found for sign, ends_question in signs if ends_question)
    usual = [sign for sign, count in uses.items() if count >= max(2, NEARLY_ALL * len(first))]
    return sorted(usual, key=lambda sign: (2 * closing[sign] < len(first), sign in IN_PROSE))


def scattered_signs(texts: Sequence[str]) -> list[str]:
    """Where a question takes more lines than one, or less: signs that come as often as it does."""
    if any(ways_to_cut(texts)):
        return []
    first = [text[:5_000].replace("**", "") for text in texts[:FIRST_LINES]]  # bold parts nothing
    uses = Counter(sign for text in first for sign, _ in _found(text) if sign not in IN_PROSE)
    enough = max(FEWEST_SCATTERED, len(first) / 8, sum(map(len, first)) / 500)
    return [sign for sign, count in uses.most_common(MOST_SIGNS) if count >= enough]


def ways_to_cut(texts: Sequence[str]) -> Iterator[list[str]]:
    """The sets of signs that cut nearly every text into three cells or more, likeliest first."""
    first, signs = texts[:FIRST_LINES], signs_in(texts)[:MOST_SIGNS]
    clear = [sign for sign in signs if sign not in IN_PROSE]
    ways = [[*way] for size in range(len(signs)) for way in combinations(signs, size + 1)]
    ways = sorted(ways, key=lambda way: way != clear or way[0] != signs[0])
    seen = []
    runs_on = mostly(map(_RUNS_ON.search, first))
    for way in ways + [[*way, QUESTION_MARK] for way in ways if runs_on]:
        rows = [parted_by(way, text) for text in first]
        if rows not in seen and _are_cut(rows, way):
            seen.append(rows)
            yield way


def cells_of(signs: list[str], texts: Sequence[str]) -> list[list[str]]:
    rows = [parted_by(signs, text) for text in texts]
    return _with_questions_whole(rows) if signs == [","] else rows


def _with_questions_whole(rows: list[list[str]]) -> list[list[str]]:
    """A row has too many cells if its question has commas, which its question mark shows."""
    usual = mode(map(len, rows))
    asking = [n for cells in rows if len(cells) == usual for n, c in enumerate(cells) if "?" in c]
    start = mode(asking or [0])
    for cells in rows:
        end = start + len(cells) - usual + 1
        if (
            end > start + 1
            and cells[end - 1].endswith("?")
            and "?" not in "".join(cells[: end - 1])
        ):
            cells[start:end] = [", ".join(cells[start:end])]
    return rows


def is_regular(lengths: list[int]) -> bool:
    """Questions differ by an option or two. Sentences and paragraphs differ by more."""
    usual = mode(lengths)
    near = sum(abs(length - usual) <= 2 for length in lengths)
    return lengths.count(usual) >= 0.4 * len(lengths) and near >= NEARLY_ALL * len(lengths)


def _found(text: str) -> Iterator[tuple[str, bool]]:
    """Each sign that has more after it, and whether a question mark stands before it."""
    for found in _SIGNS.finditer(text):
        if text[found.end() :].strip():
            yield found[0].strip(" ") or "   ", text[: found.start()].endswith(("?", "？"))


def _are_cut(rows: list[list[str]], signs: list[str]) -> bool:
    widths = [width for row in rows if (width := sum(map(bool, row))) > 2]
    is_usual = len(widths) >= NEARLY_ALL * len(rows)
    return is_usual and (signs[0] not in IN_PROSE or is_regular(widths))


def parted_by(signs: list[str], text: str) -> list[str]:
    """Quotes hold a cell together, as in a CSV file."""
    is_quoted = len("".join(signs)) == 1 and '"' in text and text.count('"') % 2 == 0
    if is_quoted and "\n" not in text and len(text) < csv.field_size_limit():
        with suppress(csv.Error):  # a quotation that only opens a text keeps its marks
            [cells] = csv.reader([text], delimiter=signs[0], skipinitialspace=True, strict=True)
            return [cell.strip() for cell in cells]
    asked, mark, _ = text.partition("?") if QUESTION_MARK in signs else ("", "", "")
    question = [asked + mark] if mark else []
    others = sorted(set(signs) - {QUESTION_MARK}, key=len, reverse=True)
    pattern = "|".join(_PATTERNS.get(sign, re.escape(sign)) for sign in others)
    cells = question + re.split(pattern, text.removeprefix("".join(question)).strip(" "))
    return [_QUOTED.sub(r"\1", cell.strip()) if is_quoted else cell.strip() for cell in cells]
