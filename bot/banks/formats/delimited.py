"""Cutting CSV and its kin into cells, and mending rows that an unquoted separator cut too often."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from bot.banks.formats import limits, places
from bot.banks.formats.profiles import SAMPLE_ROWS, asks, sample
from bot.banks.formats.workbook import Row

MAX_MENDED_CHARS = 5_000


def split(text: str, delimiter: str, *, keeps_spaces: bool = False) -> Iterator[Row]:
    csv.field_size_limit(limits.MAX_UNPACKED_BYTES)
    skips_spaces = delimiter != "\t" and not keeps_spaces
    lines = io.StringIO(text).readlines()
    quote = _quote(lines[:SAMPLE_ROWS], delimiter)
    rows = csv.reader(lines, delimiter=delimiter, quotechar=quote, skipinitialspace=skips_spaces)
    end = 0
    for number, cells in enumerate(rows, 1):
        typed, end = lines[end : rows.line_num], rows.line_num
        if quote == '"' and len(typed) == 1 and _is_misquoted(typed[0], rows.dialect):
            quoted = _with_their_quotes(typed[0], delimiter, skips_spaces)
            is_clear = len(quoted) <= len(cells) and not any(c.startswith('""') for c in quoted)
            cells[:] = quoted if is_clear else cells
        yield places.row(number), cells


def unquoted(cell: str) -> str:
    """Of a cell that has quotes around it, and so doubles those inside."""
    return cell[1:-1].replace('""', '"')


def _quote(lines: list[str], delimiter: str) -> str:
    """Single quotes may be part of a text, unless most rows need them to hold a cell together."""
    sign = re.escape(delimiter)
    cell = re.compile(rf"{sign}'[^'{sign}]*+{sign}[^']*+' *(?:{sign}|$)")
    held = sum(bool(cell.search(delimiter + line[:MAX_MENDED_CHARS])) for line in lines)
    is_double = any(f'{delimiter}"' in delimiter + line for line in lines)
    return "'" if 2 * held > len(lines) and not is_double else '"'


def _is_misquoted(line: str, dialect: Any) -> bool:
    if '"' not in line or len(line) > MAX_MENDED_CHARS:
        return False
    try:
        next(csv.reader([line], dialect, strict=True))
    except csv.Error:
        return True
    return False


def _with_their_quotes(line: str, delimiter: str, skips_spaces: bool) -> list[str]:
    """Quotes typed inside a cell are seldom doubled, and `csv` would drop or move them."""
    sign, gap = re.escape(delimiter), " *" if skips_spaces else ""
    quotation = rf'"(?!\s)[^"]*+(?<!{sign})"'
    cell = rf'{sign}{gap}(?:"((?:[^"]|{quotation})*?)" *(?={sign}|$)|([^{sign}]*))'
    found = re.findall(cell, delimiter + line.rstrip("\n"))
    return [bare or re.sub(r'["\\]"', '"', quoted) for quoted, bare in found]


def mended(text: str, delimiter: str, headings: int | None) -> tuple[list[Row], list[str]]:
    """The rows, and the places of those that were mended.

    In prose a space follows the sign, and between cells none does. That must tell exactly as many
    cuts from the rest as the row has too many, unless they lie before its question mark.
    """
    rows = [*split(text, delimiter)]
    widths = Counter(len(cells) for _, cells in rows if len(cells) > 1)
    width = headings or max(widths, key=lambda each: (widths[each], -each), default=0)
    typed = [cells for _, cells in split(text, delimiter, keeps_spaces=True)]
    regular = sample([cells for cells in typed if len(cells) == width])
    if len(typed) != len(rows):
        return rows, []
    is_spaced = 5 * sum(map(bool, map(_spaced, regular))) > max(5, len(regular))
    asking = Counter(n for cells in regular for n, cell in enumerate(cells) if asks(cell))
    text_at = [n for n, count in asking.most_common(1) if 2 * count >= len(regular)]
    places_mended = []
    for (place, cells), as_typed in zip(rows, typed, strict=True):
        cuts, surplus = _spaced(as_typed), len(cells) - width
        if is_spaced or len(cuts) != surplus:
            cuts = [cut for n in text_at for cut in _in_the_question(as_typed, n) if cut in cuts]
        # A row that leaves off its last cells has room for the pieces of its question.
        has_room = delimiter == "," and not is_spaced and 0 <= surplus < len(cuts)
        if cuts and len(cells) == len(as_typed) and (surplus == len(cuts) or has_room):
            for cut in reversed(cuts):
                cells[cut - 1 : cut + 1] = [f"{cells[cut - 1]}{delimiter} {cells[cut]}"]
            places_mended.append(place)
    return rows, places_mended


def _in_the_question(cells: list[str], start: int) -> range:
    """The cuts before its question mark."""
    end = next((n for n in range(start, len(cells)) if asks(cells[n])), start)
    return range(start + 1, end + 1 if "?" in "".join(cells[end : end + 1]) else 0)


def _spaced(cells: list[str]) -> list[int]:
    return [n for n, cell in enumerate(cells) if n and cell.startswith(" ") and cell.strip()]
