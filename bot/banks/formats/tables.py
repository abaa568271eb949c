"""Questions in rows: CSV, TSV, workbooks, and tables inside documents."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import islice, pairwise, zip_longest

from bot.banks.formats import delimited, limits, old_workbooks, places, workbook
from bot.banks.formats.draft import Draft, Reading
from bot.banks.formats.fields import Part, is_label, part_named
from bot.banks.formats.headings import Header as Header
from bot.banks.formats.labels import OPTION_LINE
from bot.banks.formats.options import rank
from bot.banks.formats.profiles import NEARLY_ALL, Profile, asks, is_key
from bot.banks.formats.result import NO_REPLIES, Replies, Unreadable
from bot.banks.formats.sheets import HEADER_SEARCH_ROWS as HEADER_SEARCH_ROWS
from bot.banks.formats.sheets import Sheet, named_header, read_sheet
from bot.banks.formats.workbook import Row as Row
from bot.language import say, say_count

ReadText = Callable[[str], Reading]

NO_HEADER = say(
    "no row of headings was found; name the columns Question, Option A, Option B, … and Answer"
)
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


def read_delimited(
    text: str, replies: Replies = NO_REPLIES, read_text: ReadText | None = None
) -> Reading:
    reading = Reading()
    sheets = {"": _upright(_rows(text, reading))}
    return _as_running_text(sheets, read_text, text) or _read_sheets(sheets, reading, replies)


def read_workbook(
    data: bytes, replies: Replies = NO_REPLIES, read_text: ReadText | None = None
) -> Reading:
    reading = Reading()
    is_xlsx = data.startswith(b"PK") and "xl/workbook.xml" in limits.archive_names(data)
    sheets = (workbook.xlsx_sheets if is_xlsx else old_workbooks.read)(data, reading)
    sheets = {name: _upright(rows) for name, rows in sheets.items()}
    if prose := _as_running_text(sheets, read_text):
        prose.remarks += reading.remarks
        prose.left_out += reading.left_out
    return prose or _read_sheets(sheets, reading, replies)


def _upright(rows: list[Row]) -> list[Row]:
    """Headings may run down the first column, with a column for each question."""
    filled = [cells for _, cells in rows if any(cells)]
    firsts = [cells[0] for cells in filled]
    if not 2 < len(set(firsts)) == len(firsts) < HEADER_SEARCH_ROWS:
        return rows
    if 2 * sum(map(bool, named_header(firsts))) <= len(firsts) or any(map(named_header, filled)):
        return rows
    turned = zip_longest(*filled, fillvalue="")
    return [(places.question(number), [*cells]) for number, cells in enumerate(turned)]


def _as_running_text(
    sheets: dict[str, list[Row]], read_text: ReadText | None, text: str = ""
) -> Reading | None:
    """A document pasted into a sheet has a row for each of its lines, and so for each option."""
    rows = [cells for each in sheets.values() for _, cells in each]
    filled = [[*filter(None, map(str.strip, cells))] for cells in rows]
    is_labelled = _counts_options([cells[0] for cells in filled if cells])
    lines = [*map(_as_labelled_line if is_labelled else " ".join, filled)]
    is_lettered = 3 * sum(bool(OPTION_LINE.match(line)) for line in lines) > len(
        [*filter(None, lines)]
    )
    is_one_column = not any(cell.strip() for cells in rows for cell in cells[1:])
    has_headings = any(map(named_header, rows[:HEADER_SEARCH_ROWS]))
    if read_text is None or has_headings or not (is_lettered or is_one_column):
        return None
    reading = read_text(text if text and not is_labelled else "\n".join(lines))
    whole = sum(len(draft.choices) > 1 for draft in reading.drafts)
    return reading if 2 * whole > len(reading.drafts) else None


def _counts_options(firsts: list[str]) -> bool:
    """Whether the first cells keep running A, B, C, which a column of keys does not."""
    ranks = [rank(cell) if is_label(cell) and cell.isalpha() else -2 for cell in firsts]
    return 3 * sum(b == a + 1 for a, b in pairwise(ranks)) > len(firsts)


def _as_labelled_line(cells: list[str]) -> str:
    is_named = cells[1:] and (part_named(cells[0]) or cells[0].isdecimal())
    sign = ". " if is_named and is_label(cells[0]) else ": " if is_named else " "
    return " ".join(cells[:1]).rstrip(":" if is_named else "") + sign + " ".join(cells[1:])


def _rows(text: str, reading: Reading) -> list[Row]:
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


def _unpacked(rows: list[Row], reading: Reading) -> list[Row]:
    """A spreadsheet that opens a CSV file by the wrong separator puts each row in one cell."""
    if any(cell.strip() for _, cells in rows for cell in cells[1:]):
        return rows
    text = "\n".join(cells[0] if cells else "" for _, cells in rows)
    is_cut = max(_regularity(text, delimiter) for delimiter in _DELIMITERS)[0] > 1.5
    return _rows(text, reading) if is_cut else rows


def read_table(rows: Iterable[Row], reading: Reading) -> bool:
    """Adds the questions under a row of headings, and says whether there was such a row."""
    rows = list(rows)
    has_header = any(named_header(cells) for _, cells in rows[:HEADER_SEARCH_ROWS])
    return has_header and read_sheet(rows, reading, NO_REPLIES)


def lists_options(headings: Sequence[str]) -> bool:
    """Tells a table of questions from an answer key, which also has Question and Answer."""
    named = {field for field in named_header(headings) if field}
    parts = [field.part for field in named]
    has_options = parts.count(Part.OPTION) > 1 or Part.OPTIONS in parts or Part.WRONG in parts
    return has_options and (Part.KEY in parts or Part.ANSWERS in parts)


def _read_sheets(sheets: dict[str, list[Row]], reading: Reading, replies: Replies) -> Reading:
    """Beside a sheet with known headings, one without headings or keys is only instructions."""
    parsed = {name: Sheet(_unpacked(rows, reading)) for name, rows in sheets.items()}
    needs_keys = any(sheet.is_named for sheet in parsed.values())
    found: dict[str, list[Draft]] = {}
    for name, sheet in parsed.items():
        start, is_sure = len(reading.drafts), sheet.is_named or len(parsed) == 1
        own = reading if is_sure else Reading()
        is_read = sheet.read(own, replies)
        if is_read and not is_sure and (is_read := _holds_questions(own, needs_keys=needs_keys)):
            reading.take(own)
        if is_read:
            found[name] = reading.drafts[start:]
        elif sheet.rows:
            reading.doubt = reading.doubt or (None if needs_keys else own.doubt)
            reading.remarks.append(
                say(
                    "no questions were found from {place} on, so that sheet was left out",
                    place=sheet.rows[0][0],
                )
            )
    if not found and not reading.doubt:
        raise Unreadable(NO_HEADER)
    for name, drafts in found.items() if sum(map(bool, found.values())) > 1 else ():
        for draft in drafts:
            draft.topic = draft.topic or name
    reading.remarks = [*dict.fromkeys(reading.remarks)]
    return reading


def _holds_questions(sheet: Reading, *, needs_keys: bool) -> bool:
    with_options = [d for d in sheet.drafts if d.text and any(c.text for c in d.choices)]
    if needs_keys:
        return 2 * sum(draft.has_key for draft in with_options) > len(sheet.drafts)
    return bool(with_options) or any(draft.own or draft.answers for draft in sheet.drafts)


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
    usual = max(
        _DELIMITERS, key=lambda sign: (_ends_questions(text, sign), _regularity(text, sign))
    )
    rare = max(_RARE_DELIMITERS, key=lambda sign: _regularity(text, sign))
    return rare if _regularity(text, usual)[0] < 1.2 and _regularity(text, rare)[0] > 1.7 else usual


def _ends_questions(text: str, delimiter: str) -> bool:
    """The options may have a regular sign of their own, but no question mark stands before it."""
    rows = [row for row in _first_rows(text, delimiter) if row]
    return 2 * sum(any(cell.endswith("?") for cell in row[:-1]) for row in rows) > len(rows)


def _is_tabbed(text: str) -> bool:
    """Rows copied from a sheet, and not lines that are only laid out with tabs."""
    lines = [line for line in text[:100_000].split("\n")[:HEADER_SEARCH_ROWS] if line.strip()]
    tabs = [line.strip().count("\t") for line in lines if not OPTION_LINE.match(line)]
    return _are_rows([count + 1 for count in tabs], len(lines) - 1)


def _has_a_question_a_row(text: str, delimiter: str) -> bool:
    """Prose has these signs too, but not several on each line, and after a question."""
    rows = [row for row in _first_rows(text, delimiter) if row]
    asking = [any(map(asks, row[:3])) for row in rows if len(row) > 3]
    is_regular = _are_rows([len(row) for row in rows if row[0]], len(rows))
    is_lettered = any(OPTION_LINE.match(cell) for row in rows for cell in row[1:3])
    return is_regular and sum(asking) >= len(asking) / 2 and not is_lettered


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
