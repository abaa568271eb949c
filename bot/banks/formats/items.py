"""The items of nested data as tables: those of one shape share one reading of their fields."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any

from bot.banks.document import Document, KeyPath
from bot.banks.formats import columns, places
from bot.banks.formats.accounting import unused_fields
from bot.banks.formats.cells import titles
from bot.banks.formats.decks.term_maps import as_term_map
from bot.banks.formats.draft import Draft, Reading, take_numbers, texts_in
from bot.banks.formats.fields import ANSWERING, Part
from bot.banks.formats.grid import Grid, read_markup
from bot.banks.formats.headings import by_name, has
from bot.banks.formats.joins import joined_items
from bot.banks.formats.nested import Item, Outline, name_at
from bot.banks.formats.packed import read_packed
from bot.banks.formats.profiles import asks
from bot.banks.formats.result import Doubt, Replies, Unsure
from bot.banks.formats.sheets import read_sheet
from bot.banks.formats.short_answers import ask_without_options
from bot.banks.formats.workbook import Row

MAX_FIELDS = 200
MAX_SHAPES = 200


@dataclass(slots=True)
class _Table:
    names: dict[str, None] = field(default_factory=dict)  # none where its items are rows
    items: dict[int, Item] = field(default_factory=dict)  # by their order in the file
    reading: Reading = field(default_factory=Reading)
    drafts: dict[int, Draft] = field(default_factory=dict)
    unused: list[str] = field(default_factory=list)
    is_named: bool = False

    @property
    def is_sure(self) -> bool:
        """Unlike a list of colours or of players, which has columns too."""
        drafts = self.drafts.values()
        keyed = (draft.choices for draft in drafts if draft.has_key)
        is_keyed = any(sum(c.text not in ("true", "false") for c in each) > 1 for each in keyed)
        is_asked = 2 * sum(asks(draft.text) for draft in drafts) > len(drafts)
        return bool(drafts) and (self.is_named or is_asked or (is_keyed and len(drafts) > 1))


def place_of(document: Document, path: KeyPath, index: int) -> str:
    start = document.starts.get(path)
    return places.line(start[0] + 1) if start else places.question(index + 1)


def read_items(document: Document, replies: Replies) -> Reading:
    reading = _read_records(document, replies)
    # A list of packed texts passes for one row. Several records may have marks for keys.
    with_options = sum(len(draft.choices) > 1 for draft in reading.drafts)
    if with_options < 2 and not any(draft.is_answered for draft in reading.drafts):
        reading = read_packed(document.data, replies) or reading
    has_questions = any(draft.choices or draft.answers or draft.own for draft in reading.drafts)
    return reading if has_questions else as_term_map(document.data, replies) or reading


def _read_records(document: Document, replies: Replies) -> Reading:
    outline = Outline(document.data or [])
    reading, tables = Reading(title=outline.title), _tables(joined_items(outline.items))
    for table in tables:
        _read(table, replies)
    largest = sorted(tables, key=lambda table: len(table.items))[-1:]
    taken = [table for table in tables if table.is_sure] or largest
    found = sorted(
        (n, table.items[n], draft) for table in taken for n, draft in table.drafts.items()
    )
    levels = zip(*{item.section.names for _, item, _ in found}, strict=False)
    shared = [names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)]
    if shared and not reading.title:
        reading.title = " / ".join(shared)
    outline.unused += [name for name in shared if name not in reading.title]
    outline.unused += outline.unused_beside([item for _, item, _ in found])
    for index, (_, item, draft) in enumerate(found):
        section = " / ".join(item.section.names[len(shared) :])
        draft.place, draft.topic = place_of(document, item.path, index), draft.topic or section
        if section not in draft.topic:
            outline.unused.append(section)
        if item.section.passage:
            draft.text = f"{item.section.passage}\n\n{draft.text}"
        reading.add(draft)
    holders = {str(step) for _, item, _ in found for step in item.path}
    for table in tables:
        is_taken = any(table is each for each in taken)
        _account_for(table, reading, outline.unused, holders, is_taken=is_taken)
    ask_without_options(reading.drafts, reading)
    reading.remarks = [*dict.fromkeys(reading.remarks), *unused_fields(outline.unused)]
    return reading


def _account_for(
    table: _Table, reading: Reading, unused: list[str], holders: set[str], *, is_taken: bool
) -> None:
    """`holders` name the lists that gave questions. An odd item in one of those is quoted."""
    if is_taken:
        reading.remarks += table.reading.remarks
        reading.left_out += table.reading.left_out
        reading.doubt = reading.doubt or table.reading.doubt
        unused += table.unused
    if not is_taken or not table.drafts:
        for item in table.items.values():
            name = name_at(item.path)
            if name and name not in holders:
                unused.append(name)
            elif not name and table.names:
                unused += table.names
            else:
                reading.left_out.append(("", " | ".join(_quoted(item.value))))


def _quoted(value: Any) -> Iterable[str]:
    if not isinstance(value, dict):
        return texts_in(value)
    return (f"{name}: {', '.join(texts_in(each))}" for name, each in value.items())


def _tables(items: list[Item]) -> list[_Table]:
    """Objects belong together if they share most fields; rows, if they have the same form."""
    tables: list[_Table] = []
    known: dict[object, _Table] = {}
    for order, item in enumerate(items):
        if not any(text.strip() for text in texts_in(item.value)):
            continue
        names = dict.fromkeys(item.value) if isinstance(item.value, dict) else {}
        shape = tuple(names) or _form(item)
        if shape not in known:
            alike = (each for each in tables[:MAX_SHAPES] if _is_alike(names, each.names))
            known[shape] = next(alike, None) or _Table()
            tables += [] if known[shape].items else [known[shape]]
            known[shape].names |= names
        known[shape].items[order] = item
    return tables


def _form(row: Item) -> object:
    """A list with a name of its own, such as a game's prizes, is no row of a longer list."""
    lists = tuple(n for n, cell in enumerate(row.value) if not isinstance(cell, str))
    return lists, len(row.value) > 2, [*map(type, row.path[-1:])] == [str]


def _is_alike(names: dict[str, None], others: dict[str, None]) -> bool:
    shared = len(names.keys() & others.keys())
    is_close = shared > 1 and 2 * shared >= min(len(names), len(others))
    return is_close and len(names | others) <= MAX_FIELDS


def _read(table: _Table, replies: Replies) -> None:
    values = [item.value for item in table.items.values()]
    names = [*table.names]
    if not names and all(isinstance(cell, str) for row in values for cell in row):
        _read_as_sheet(table, replies)
        return
    if names:
        rows = [[value.get(name, "") for name in names] for value in values]
    else:
        names = [""] * max(map(len, values))
        rows = [value + [""] * (len(names) - len(value)) for value in values]
    if len(names) > MAX_FIELDS:
        return
    header = by_name(names, rows)
    table.is_named = has(header, Part.TEXT) or (has(header, Part.TITLE) and has(header, *ANSWERING))
    text = columns.question_column(header, rows)
    if text is None and len(names) == 2 and not any(header) and len(rows) > 1:
        _read_as_sheet(table, replies)
        return
    if text is None and len(rows) > 1:
        text = replies.question_column
        if text is None:
            cells = tuple(", ".join(texts_in(cell)) for cell in rows[0])
            table.reading.doubt = Doubt(Unsure.QUESTION_COLUMN, "", cells)
    if text is None or not 0 <= text < len(names):
        return
    grid = Grid(header, titles(names), rows, text)
    if table.is_named or has(grid.header, *ANSWERING):
        table.drafts = {n: grid.draft(row, "") for n, row in zip(table.items, rows, strict=True)}
        table.reading.remarks += [*grid.remarks(), *read_markup([*table.drafts.values()])]
        take_numbers([*table.drafts.values()])
        _doubt_ids([*table.drafts.values()])
        table.unused = grid.unused


def _doubt_ids(drafts: list[Draft]) -> None:
    """A key of 0 beside options with the ids 1, 2, 3 shows that keys may be places instead."""
    counted = [d for d in drafts if all(c.label == str(n) for n, c in enumerate(d.choices, 1))]
    if any(draft.choices and draft.answers == ["0"] for draft in counted):
        for draft in counted:
            ids = ", ".join(choice.label for choice in draft.choices if choice.correct)
            draft.answers = [ids] if ids else draft.answers
            draft.choices = [replace(each, label="", correct=None) for each in draft.choices]


def _read_as_sheet(table: _Table, replies: Replies) -> None:
    rows: dict[int, Row] = {
        order: (places.row(number), _cells(item.value))
        for number, (order, item) in enumerate(table.items.items(), 1)
    }
    if read_sheet([*rows.values()], table.reading, replies):
        orders = {place: order for order, (place, _) in rows.items()}
        table.drafts = {orders[draft.place]: draft for draft in table.reading.drafts}


def _cells(value: Any) -> list[str]:
    return ["\n".join(texts_in(c)) for c in (value.values() if isinstance(value, dict) else value)]
