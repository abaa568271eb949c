"""Questions in rows: CSV, TSV, workbooks, and tables inside documents."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise, zip_longest

from bot.banks.formats import limits, old_workbooks, places, workbook
from bot.banks.formats.delimiters import cut_rows, unpacked
from bot.banks.formats.delimiters import is_delimited as is_delimited
from bot.banks.formats.draft import Draft, Reading
from bot.banks.formats.fields import Part, hint_in, is_label, part_named
from bot.banks.formats.headings import Header as Header
from bot.banks.formats.joins import joined_sheets
from bot.banks.formats.labels import OPTION_LINE
from bot.banks.formats.options import rank
from bot.banks.formats.result import NO_REPLIES, Replies, Unreadable
from bot.banks.formats.sheets import HEADER_SEARCH_ROWS as HEADER_SEARCH_ROWS
from bot.banks.formats.sheets import Sheet, named_header, read_sheet
from bot.banks.formats.workbook import Row as Row
from bot.language import say

ReadText = Callable[[str], Reading]

LONGEST_ROW = 30  # in cells: a lone row with more holds one question after another
NO_HEADER = say(
    "no row of headings was found; name the columns Question, Option A, Option B, … and Answer"
)


def read_delimited(
    text: str, replies: Replies = NO_REPLIES, read_text: ReadText | None = None
) -> Reading:
    reading = Reading()
    sheets = {"": _stacked(_upright(cut_rows(text, reading)))}
    return _as_running_text(sheets, read_text, text) or _read_sheets(sheets, reading, replies)


def read_workbook(
    data: bytes, replies: Replies = NO_REPLIES, read_text: ReadText | None = None
) -> Reading:
    reading = Reading()
    is_xlsx = data.startswith(b"PK") and "xl/workbook.xml" in limits.archive_names(data)
    sheets = (workbook.xlsx_sheets if is_xlsx else old_workbooks.read)(data, reading)
    sheets = {name: _stacked(_upright(rows)) for name, rows in sheets.items()}
    sheets = joined_sheets(sheets, reading)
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


def _stacked(rows: list[Row]) -> list[Row]:
    """Tables with the same headings may stand side by side. Each is put below the one before."""
    place, names = next((row for row in rows if any(row[1])), ("", []))
    first = next(filter(None, names), "")
    starts = [column for column, name in enumerate(names) if name == first]
    spans = [slice(*span) for span in pairwise([*starts, None])]
    if len({tuple(filter(None, names[span])) for span in spans}) != 1 or len(spans) < 2:
        return rows
    if not named_header(names[spans[0]]):
        return rows
    body = [(where, cells[span]) for span in spans for where, cells in rows if where != place]
    return [(place, names[spans[0]]), *body]


def _as_running_text(
    sheets: dict[str, list[Row]], read_text: ReadText | None, text: str = ""
) -> Reading | None:
    """A document pasted into a sheet has a row for each of its lines, and so for each option."""
    rows = [cells for each in sheets.values() for _, cells in each]
    if len(single := [*filter(any, rows)]) == 1 and len(single[0]) > LONGEST_ROW:
        rows, text = [[cell] for cell in single[0]], ""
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
    whole = sum(len(d.choices) > 1 or (is_one_column and bool(d.own)) for d in reading.drafts)
    return reading if 2 * whole > len(reading.drafts) else None


def _counts_options(firsts: list[str]) -> bool:
    """Whether the first cells keep running A, B, C, which a column of keys does not."""
    ranks = [rank(cell) if is_label(cell) and cell.isalpha() else -2 for cell in firsts]
    return 3 * sum(b == a + 1 for a, b in pairwise(ranks)) > len(firsts)


def _as_labelled_line(cells: list[str]) -> str:
    is_named = cells[1:] and (part_named(cells[0]) or cells[0].isdecimal())
    sign = ". " if is_named and is_label(cells[0]) else ": " if is_named else " "
    return " ".join(cells[:1]).rstrip(":" if is_named else "") + sign + " ".join(cells[1:])


def read_table(rows: Iterable[Row], reading: Reading) -> bool:
    """Adds the questions under a row of headings, and says whether there was such a row.

    Kept for programs written against 0.1.0.
    """
    rows = list(rows)
    has_header = any(named_header(cells) for _, cells in rows[:HEADER_SEARCH_ROWS])
    return has_header and read_sheet(rows, reading, NO_REPLIES)


def lists_options(headings: Sequence[str]) -> bool:
    """Tells a table of questions from an answer key, which also has Question and Answer."""
    named = {field for field in named_header(headings) if field}
    parts = [field.part for field in named]
    others = sum(hint_in(name) is Part.KEY for name in headings if not part_named(name))
    are_several = max(parts.count(Part.OPTION), others) > 1  # such as "Further answer"
    has_options = are_several or Part.OPTIONS in parts or Part.WRONG in parts
    return has_options and (Part.KEY in parts or Part.ANSWERS in parts)


def _read_sheets(sheets: dict[str, list[Row]], reading: Reading, replies: Replies) -> Reading:
    """Beside a sheet with known headings, one without headings or keys is only instructions."""
    parsed = {name: Sheet(unpacked(rows, reading)) for name, rows in sheets.items()}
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
