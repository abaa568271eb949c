"""Whether a text is a table, and which sign parts its cells."""

import re
from collections import Counter
from itertools import islice

from bot.banks.formats import delimited, places
from bot.banks.formats.draft import Reading
from bot.banks.formats.labels import OPTION_LINE
from bot.banks.formats.profiles import NEARLY_ALL, Profile, asks, is_key
from bot.banks.formats.sheets import HEADER_SEARCH_ROWS, MAX_TITLE_CHARS, named_header
from bot.banks.formats.workbook import Row
from bot.language import say_count

_DELIMITERS = ",;\t|"
_RARE_DELIMITERS = "#$~^@:"


def is_delimited(text: str, suffix: str) -> bool:
    if suffix in (".csv", ".tsv") or _delimiter_by_header(text) is not None:
        return True
    return (
        _is_tabbed(text)
        or any(_has_a_question_a_row(text, sign) for sign in ";|")
        or any(_has_keys_under_a_heading(text, sign) for sign in _DELIMITERS)
    )


def cut_rows(text: str, reading: Reading) -> list[Row]:
    delimiter = _delimiter_by_header(text) or _delimiter_by_regularity(text)
    headings = next((len(row) for row in _first_rows(text, delimiter) if named_header(row)), None)
    rows, mended = delimited.mended(text, delimiter, headings)
    if mended:
        remark = say_count(
            len(mended),
            "in {count} row, a '{sign}' with a space after it was taken as part of a text",
            "in {count} rows, a '{sign}' with a space after it was taken as part of a text",
            sign=delimiter,
        )
        reading.remarks.append(places.at(mended[0], remark))
    return rows


def unpacked(rows: list[Row], reading: Reading) -> list[Row]:
    """A spreadsheet that opens a CSV file by the wrong separator puts each row in one cell."""
    if any(cell.strip() for _, cells in rows for cell in cells[1:]):
        return rows
    text = "\n".join(cells[0] if cells else "" for _, cells in rows)
    is_cut = max(_regularity(text, delimiter) for delimiter in _DELIMITERS)[0] > 1.5
    return cut_rows(text, reading) if is_cut else rows


def _first_rows(text: str, delimiter: str) -> list[list[str]]:
    return [
        cells for _, cells in islice(delimited.split(text[:100_000], delimiter), HEADER_SEARCH_ROWS)
    ]


def _delimiter_by_header(text: str) -> str | None:
    for delimiter in _DELIMITERS:
        rows = _first_rows(text, delimiter)
        start = next((index for index, row in enumerate(rows) if named_header(row)), None)
        if start is None or (len(rows[start]) < 3 and start > 0):
            continue
        is_markdown = delimiter == "|" and re.search(r"^\|? ?:?---", text, re.MULTILINE)
        is_below_options = sum(bool(OPTION_LINE.match("".join(row))) for row in rows[:start]) > 3
        if not is_markdown and not is_below_options:
            return delimiter
    return None


def _delimiter_by_regularity(text: str) -> str:
    closing = [sign for sign in _DELIMITERS + _RARE_DELIMITERS if _ends_questions(text, sign)]
    usual = max(closing or _DELIMITERS, key=lambda sign: _regularity(text, sign))
    rare = max(_RARE_DELIMITERS, key=lambda sign: _regularity(text, sign))
    return rare if _regularity(text, usual)[0] < 1.2 and _regularity(text, rare)[0] > 1.7 else usual


def _ends_questions(text: str, delimiter: str) -> bool:
    """The options may have a regular sign of their own, but no question ends before it."""
    rows = [row for row in _first_rows(text, delimiter) if row]
    return 2 * sum(any(cell.endswith(("?", ":")) for cell in row[:-1]) for row in rows) > len(rows)


def _is_tabbed(text: str) -> bool:
    """Rows copied from a sheet, and not lines that are only laid out with tabs."""
    lines = [line for line in text[:100_000].split("\n")[:HEADER_SEARCH_ROWS] if line.strip()]
    tabs = [line.strip().count("\t") for line in lines if not OPTION_LINE.match(line)]
    return _are_rows([count + 1 for count in tabs], len(lines) - 1)


def _has_a_question_a_row(text: str, delimiter: str) -> bool:
    """Prose has these signs too, but not several on each line, and after a question."""
    rows = [row for row in _first_rows(text, delimiter) if row]
    titles = [row for row in rows if len(row) == 1 and len(row[0]) <= MAX_TITLE_CHARS]
    rows = [row for row in rows if row not in titles] if 4 * len(titles) <= len(rows) else rows
    asking = [any(map(asks, row[:3])) for row in rows if len(row) > 3]
    is_regular = _are_rows([len(row) for row in rows if row[0]], len(rows))
    is_lettered = any(re.match(r"\W{0,2}[Aa][.)]", cell) for row in rows for cell in row[1:3])
    is_keyed = Profile(row[-1] for row in rows).is_keys
    return is_regular and sum(asking) >= len(asking) / 2 and (is_keyed or not is_lettered)


def _are_rows(widths: list[int], lines: int) -> bool:
    """Many have cells for options. A statement needs only its kind, its text and its verdict."""
    with_options = sum(width > 3 for width in widths)
    is_cut = sum(width > 2 for width in widths) > NEARLY_ALL * lines
    return is_cut and with_options > max(1, lines / 3)


def _has_keys_under_a_heading(text: str, delimiter: str) -> bool:
    first, *others = [row for row in _first_rows(text, delimiter) if row] or [[]]
    alike = [row for row in others if len(row) == len(first) > 1]
    if len(alike) < 4 or len(alike) < NEARLY_ALL * len(others) or any(map(asks, first)):
        return False
    columns = zip(first, zip(*alike, strict=True), strict=True)
    return any(Profile(cells).is_keys and not is_key(name) for name, cells in columns)


def _regularity(text: str, delimiter: str) -> tuple[float, int]:
    """How many of the rows it cuts, and cuts alike; and into how many cells."""
    widths = Counter(len(row) for row in _first_rows(text, delimiter) if row)
    cut = sum(count for width, count in widths.items() if width > 1)
    usual, count = max(widths.items(), key=lambda pair: pair[::-1], default=(0, 0))
    return (cut + count) / widths.total() if usual > 1 else 0, usual
