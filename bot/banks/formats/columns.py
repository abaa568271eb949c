"""What the columns of a sheet, or the fields of a list of objects, are for.

A known heading counts where the values bear it out. The rest is judged by the values, in any
language: first the question, then the options, then the key, and then what goes with them.
"""

from collections.abc import Sequence

from bot.banks.formats.fields import Field, Part
from bot.banks.formats.headings import KEYS, OPTIONS, Header, Rows, has, where
from bot.banks.formats.key_columns import find_keys, may_be_a_level
from bot.banks.formats.option_columns import find_options
from bot.banks.formats.pictures import names_a_picture
from bot.banks.formats.profiles import is_flag
from bot.banks.formats.trials import Table


def question_column(header: Header, rows: Rows) -> int | None:
    """The one that asks, or else the first that is long, or that options and a key follow."""
    if known := where(header, Part.TEXT):
        return known[0]
    table = Table(header, [""] * len(header), rows)
    profiles, titles = table.profiles, table.where(Part.TITLE)
    worded = [
        n
        for n in sorted(table.free() + titles)
        if profiles[n].is_worded and 2 * profiles[n].count > len(table.rows)
        if not profiles[n].is_codes
    ]
    most, second, *_ = sorted([0, 0, *(profiles[n].asking for n in worded)], reverse=True)
    if most >= 0.3 and second < most / 2:
        return max(worded, key=lambda n: profiles[n].asking)
    if titles:
        return max(titles, key=lambda n: profiles[n].length)
    lengths = {n: profiles[n].length for n in worded if profiles[n].is_varied}
    if not lengths:
        return None
    first, *later = lengths
    if lengths[first] > 1.3 * max((lengths[n] for n in later), default=0):
        return first
    first = next(n for n in lengths if lengths[n] >= max(lengths.values()) / 4)
    found, keys = complete(header, table.names, rows, first)
    return first if keys or has(header, *OPTIONS) or has(found, Part.KEY, Part.OPTIONS) else None


def complete(
    header: Header, names: Sequence[str], rows: Rows, text: int
) -> tuple[Header, list[int]]:
    """Adds what the names leave open, and lists the columns that may or may not be the key."""
    table = Table(header, names, rows)
    if not table.where(Part.TEXT):
        table.release(n for n in table.where(Part.TITLE) if n != text)
        table.header[text] = table.header[text] or Field(Part.TEXT)
    _keep_what_varies(table, table.where(Part.TEXT))
    _keep_what_varies(table, table.where(Part.TOPIC))
    find_options(table, text)
    keys = find_keys(table, text)
    for column in table.free():
        part = None if column in keys else _extra(table, column)
        if part and not table.where(part):
            table.header[column] = Field(part)
    if len(keys) == 1 and not may_be_a_level(table, keys[0]):
        table.header[keys.pop()] = Field(Part.KEY)
    return table.header, keys


def _keep_what_varies(table: Table, rivals: list[int]) -> None:
    """The whole file's subject is no topic, and its standing instruction is no question."""
    constant = [n for n in rivals if table.profiles[n].distinct == 1 < table.profiles[n].count]
    if any(table.profiles[n].distinct > 1 for n in rivals):
        table.release(constant)


def _extra(table: Table, column: int) -> Part | None:
    """A few words that recur are a topic, and sentences after the options explain them."""
    values, hint = table.profiles[column], table.hints[column]
    is_code = values.is_codes and hint is not Part.TOPIC
    is_no_text = values.share(is_flag) == 1 or values.share(names_a_picture) == 1
    if not values.is_worded or is_code or is_no_text:
        return None
    if hint in (Part.TOPIC, Part.EXPLANATION):
        return hint
    is_unnamed = len(table.names[column]) < 2
    if is_unnamed and values.repeats and values.distinct > 1 and values.length > 3:
        return Part.TOPIC
    comes_after = column > min(table.where(*OPTIONS, *KEYS), default=column)
    explains = comes_after and values.is_prose and values.is_varied and not values.asks_often
    return Part.EXPLANATION if explains and hint in (None, Part.KEY) else None
