"""A database's dump, in which the options have a table of their own and name their question."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from bot.banks.formats.nested import Item
from bot.banks.formats.profiles import Profile
from bot.domain.questions import MAX_OPTIONS

MAX_TABLES = 20
MAX_FIELDS = 30

Table = dict[int, dict[str, Any]]  # by each record's place among the items


def with_their_options(items: list[Item]) -> list[Item]:
    """The options leave the items, for a list in their questions."""
    shapes: defaultdict[tuple[str, ...], Table] = defaultdict(dict)
    for index, item in enumerate(items):
        if isinstance(item.value, dict) and len(item.value) <= MAX_FIELDS:
            shapes[tuple(item.value)][index] = item.value
    tables = sorted(shapes.values(), key=len, reverse=True)[:MAX_TABLES]
    for options in tables[:1]:  # no other table has as many records
        for questions in tables[1:]:
            if _asks(questions) and not _asks(options) and (joined := _joined(questions, options)):
                kept = ((n, item) for n, item in enumerate(items) if n not in options)
                return [replace(item, value=joined.get(n, item.value)) for n, item in kept]
    return items


def _columns(table: Table) -> dict[str, list[Any]]:
    return {name: [each[name] for each in table.values()] for name in next(iter(table.values()))}


def _asks(table: Table) -> bool:
    return any(Profile(values).asks_often for values in _columns(table).values())


def _joined(questions: Table, options: Table) -> Table:
    """Empty unless some field of the options always holds the id of a question."""
    ids = [[*map(str, values)] for values in _columns(questions).values()]
    for link, values in _columns(options).items():
        groups: defaultdict[str, list[Any]] = defaultdict(list)
        for value, option in zip(values, options.values(), strict=True):
            groups[str(value)].append({n: each for n, each in option.items() if n != link})
        sizes = [*map(len, groups.values())]
        if min(sizes) < 2 or max(sizes) > MAX_OPTIONS or 2 * len(groups) <= len(questions):
            continue
        for own in ids:
            if len(set(own)) == len(own) and groups.keys() <= set(own):
                pairs = zip(own, questions.items(), strict=True)
                return {n: each | {"all options": groups[name]} for name, (n, each) in pairs}
    return {}
