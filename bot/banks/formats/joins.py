"""Options or keys that have a table of their own, and name their question by its id."""

from collections import defaultdict
from dataclasses import replace
from itertools import chain, permutations, product
from typing import Any

from bot.banks.formats import places
from bot.banks.formats.cells import padded
from bot.banks.formats.draft import Reading
from bot.banks.formats.fields import Part, part_named, words_of
from bot.banks.formats.nested import Item
from bot.banks.formats.profiles import NEARLY_ALL, Profile
from bot.banks.formats.variables import mapping
from bot.banks.formats.workbook import Row
from bot.domain.questions import MAX_OPTIONS
from bot.language import say

MAX_TABLES = 5
MAX_FIELDS = 30

Table = dict[int, dict[str, Any]]  # by each record's place among the items


def joined_sheets(sheets: dict[str, list[Row]], reading: Reading) -> dict[str, list[Row]]:
    """A sheet of keys becomes more columns of the sheet whose first column it repeats."""
    filled = {name: [row for row in rows if any(row[1])] for name, rows in sheets.items()}
    names = [name for name, rows in filled.items() if len(rows) > 2]
    if len(names) > MAX_TABLES:
        return sheets
    pairs = [(a, b) for a, b in permutations(names, 2) if _are_keys_of(filled[a], filled[b])]
    if len(pairs) != 1:
        return sheets
    [(keys, questions)] = pairs
    ids = {cells[0] for _, cells in filled[questions]}
    by_id = {cells[0]: cells[1:] for _, cells in filled[keys]}
    width = max(len(cells) for _, cells in filled[questions])
    rows = [(at, padded(cells, width) + by_id.get(cells[0], [])) for at, cells in filled[questions]]
    reading.left_out += [(at, " | ".join(c)) for at, c in filled[keys] if c[0] not in ids]
    reading.remarks.append(say("the answer was taken from {column}", column=places.sheet(keys)))
    return {name: each for name, each in sheets.items() if name != keys} | {questions: rows}


def _are_keys_of(keys: list[Row], questions: list[Row]) -> bool:
    ids, asked = ([cells[0] for _, cells in rows] for rows in (keys, questions))
    if len(set(ids)) < len(ids) or len(set(asked)) < len(asked):
        return False
    is_narrow = all(not any(cells[3:]) for _, cells in keys)  # an id, a key and an explanation
    is_shared = len(set(ids) & set(asked)) >= NEARLY_ALL * (len(asked) - 1)
    return is_narrow and is_shared and Profile(padded(c, 2)[1] for _, c in keys).is_keys


def joined_items(items: list[Item]) -> list[Item]:
    """Records of options, or of keys, move into their questions."""
    shapes: defaultdict[tuple[str, ...], Table] = defaultdict(dict)
    for index, item in enumerate(items):
        if isinstance(item.value, dict) and len(item.value) <= MAX_FIELDS:
            shapes[tuple(item.value)][index] = item.value
    tables = sorted(shapes.values(), key=len, reverse=True)[:MAX_TABLES]
    asking, others = list[Table](), list[Table]()
    for table in tables:
        (asking if _asks(table) else others).append(table)
    together = [{n: each for table in asking for n, each in table.items()}] if asking[1:] else []
    for questions, parts in product(together + asking, others):
        if joined := _joined(questions, parts):
            kept = ((n, item) for n, item in enumerate(items) if n not in parts)
            return [replace(item, value=joined.get(n, item.value)) for n, item in kept]
    return items


def _columns(table: Table) -> dict[str, list[Any]]:
    names = next(iter(table.values()))
    return {name: [each.get(name, "") for each in table.values()] for name in names}


def _asks(table: Table) -> bool:
    return any(Profile(values).asks_often for values in _columns(table).values())


def _joined(questions: Table, parts: Table) -> Table:
    """Empty unless some field of the parts always holds the id of a question."""
    columns = ([*map(str, values)] for values in _columns(questions).values())
    ids = [values for values in columns if len(set(values)) == len(values) > 1]
    for link, values in _columns(parts).items():
        groups: defaultdict[str, list[Any]] = defaultdict(list)
        for value, part in zip(values, parts.values(), strict=True):
            groups[str(value)].append({name: each for name, each in part.items() if name != link})
        own = next((each for each in ids if groups.keys() <= set(each)), None)
        are_options = all(1 < len(group) <= MAX_OPTIONS for group in groups.values())
        are_keys = len(groups) == len(parts) and _only_key(parts, link) and not _has_keys(questions)
        if own and 2 * len(groups) > len(own) and (are_options or are_keys):
            found = (
                [("all options", groups[at])]
                if are_options
                else [*chain(*map(dict.items, groups[at]))]
                for at in own
            )
            pairs = zip(found, questions.items(), strict=True)
            return {n: mapping([*question.items(), *more]) for more, (n, question) in pairs}
    return {}


def _only_key(parts: Table, link: str) -> bool:
    """Records of attempts and scores have more fields, and do not call theirs the right answer."""
    names = [name for name in _columns(parts) if name != link]
    return len(names) == 1 and _says_right_answer(names[0])


def _says_right_answer(name: str) -> bool:
    """As `correct_answer` does. A bare `correct` may be a score."""
    return part_named(name) is Part.KEY and " " in words_of(name)


def _has_keys(questions: Table) -> bool:
    return any(part_named(name) is Part.KEY or name == "answer" for name in _columns(questions))
