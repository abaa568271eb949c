"""Finding the column that holds the key, or a right answer that stands apart from the options."""

import re
from collections import Counter
from itertools import pairwise
from statistics import median

from bot.banks.formats.draft import Draft
from bot.banks.formats.fields import Field, Part
from bot.banks.formats.headings import KEYS, OPTIONS
from bot.banks.formats.keys import read_key
from bot.banks.formats.profiles import NEARLY_ALL
from bot.banks.formats.trials import Table

_MANY_ROWS = 12  # enough for keys to spread over the options
_LOPSIDED = 0.65
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")


def find_keys(table: Table, text: int) -> list[int]:
    """The columns without a key's heading that could each be the key."""
    stated = table.where(*KEYS)
    if not table.where(Part.OPTION, Part.OPTIONS):
        if not stated:
            _take_lone_answer(table, text)
        return []
    if any(field and field.label for field in (table.header[n] for n in stated)):
        return []  # a yes or a no for each option
    fits = {n: table.fit(table.header, n) for n in stated}
    if len(stated) == 1 and fits[stated[0]] < NEARLY_ALL and _are_other_numbers(table, stated[0]):
        _set_apart(table, stated[0])
        return []
    is_keyed = max(fits.values(), default=0) >= 0.5 or table.where(Part.MARK)
    if is_keyed or table.is_marked(table.header):
        # Beside the key, an "Answer" or a "Solution" that names no option is a remark on it.
        idle = [n for n in stated if fits[n] < 1 - NEARLY_ALL and table.drafts(table.header, n)]
        table.release(n for n in idle if table.profiles[n].is_prose or _is_beside_options(table, n))
        return _rivals_of_a_fixed_key(table)
    keys = _fitting(table)
    # Levels and points are small numbers too, so any other candidate is more likely.
    keys = (
        [n for n in keys if table.hints[n] is Part.KEY]
        or [n for n in keys if not table.profiles[n].is_numbers]
        or ([] if stated else keys)
    )
    if keys:
        table.release(stated)
    else:
        _take_answer_apart(table, stated)
    return keys


def may_be_a_level(table: Table, column: int) -> bool:
    """Whether anything speaks against numbers that only their size makes a key."""
    if table.hints[column] is Part.KEY or not table.profiles[column].is_numbers:
        return False
    drafts = [draft for draft in table.drafts(table.header, column, every=True) if draft.answers]
    keys = [read_key(draft.answers[0], draft.choices) for draft in drafts]
    if all(key.text for key in keys):
        return False
    if not all(key.from_one for key in keys) and not all(key.from_zero for key in keys):
        return True
    numbers = Counter(key.typed for key in keys)
    options = _usual_options(drafts)
    repeated = sum(a.typed == b.typed for a, b in pairwise(keys))  # as when sorted by level
    is_lopsided = options > 2 and max(repeated, *numbers.values()) > _LOPSIDED * len(keys)
    return len(keys) >= _MANY_ROWS and (len(numbers) < options or is_lopsided)


def _usual_options(drafts: list[Draft]) -> float:
    return median(sum(bool(choice.text) for choice in draft.choices) for draft in drafts)


def _fitting(table: Table) -> list[int]:
    return [n for n in table.possible_keys() if table.fit(table.header, n) >= NEARLY_ALL]


def _rivals_of_a_fixed_key(table: Table) -> list[int]:
    """An "answer" that is always 0 may be where a program keeps what its player chose."""
    stated = table.where(*KEYS)
    if not stated or not all(table.profiles[n].distinct == 1 < len(table.rows) for n in stated):
        return []
    varying = [n for n in _fitting(table) if _varies_as_a_key(table, n)]
    if rivals := [n for n in varying if not may_be_a_level(table, n)]:
        table.release(stated)
    return rivals and stated + rivals


def _varies_as_a_key(table: Table, column: int) -> bool:
    """Unlike a group or a number of stars, it is named as one or reaches every option."""
    is_named = table.hints[column] is Part.KEY
    fewest = 2 if is_named else _usual_options(table.drafts(table.header, column))
    return table.profiles[column].distinct >= fewest


def _are_other_numbers(table: Table, column: int) -> bool:
    """Among sums, a small answer looks like a place. It is never one of its wrong answers."""
    if not all(table.profiles[n].is_numbers for n in [column, *table.where(*OPTIONS)]):
        return False
    drafts = [draft for draft in table.drafts(table.header, column) if draft.answers]
    keys = [read_key(draft.answers[0], draft.choices) for draft in drafts]
    no_places = {key.typed for key in keys if not key.position}  # one may be a slip, or "unknown"
    are_apart = all(_NUMBER.fullmatch(key.typed) and not key.text for key in keys)
    return len(keys) > 2 and len(no_places) > 1 and are_apart


def _set_apart(table: Table, answer: int) -> None:
    wrong = dict.fromkeys(table.where(Part.OPTION, Part.OPTIONS), Field(Part.WRONG))
    table.header = table.header_with(wrong | {answer: Field(Part.KEY)})


def _is_beside_options(table: Table, column: int) -> bool:
    """Unlike a column that answers only the questions that have none."""
    return 2 * len(table.drafts(table.header, column)) > len(table.profiles[column].values)


def _take_lone_answer(table: Table, text: int) -> None:
    """Where there are no options, or only wrong ones, the other or next text is the answer."""
    full = [n for n in table.free() if table.profiles[n].count >= NEARLY_ALL * len(table.rows)]
    is_pair = len(full) == 1 and table.profiles[full[0]].is_keys
    found = [n for n in full if table.hints[n] is Part.KEY] or [
        n
        for n in full
        if not table.hints[n]
        and not (n < text and table.profiles[n].counts_rows)
        and (table.profiles[n].is_varied or table.profiles[n].is_verdicts or is_pair)
    ]
    if table.profiles[text].asks_often and text + 1 in found:
        found = [text + 1]
    if len(found) == 1:
        table.header[found[0]] = Field(Part.KEY)


def _take_answer_apart(table: Table, stated: list[int]) -> None:
    """An answer that is like the options, but never one of them, is the missing right one."""
    options = table.where(Part.OPTION, Part.OPTIONS)
    first = table.profiles[options[0]]
    named = stated or [n for n in table.free() if table.hints[n] is Part.KEY]
    for column in named or [n for n in table.free() if not table.hints[n]]:
        answers = table.profiles[column]
        is_like = answers.is_like(first) or (stated and answers.repeats and first.repeats)
        if not is_like or _are_echoed(table.drafts(table.header, column)):
            continue
        if named or answers.count > first.count + 1:  # some questions have only this answer
            _set_apart(table, column)
        elif abs(column - options[0]) == 1:
            table.header[column] = Field(Part.OPTION)  # it comes first, and the owner is asked
        return


def _are_echoed(drafts: list[Draft]) -> bool:
    """Whether the answers do quote their options, if loosely."""
    exact = loose = 0
    for draft in drafts:
        answer = "".join(draft.answers).casefold()
        options = [choice.text.casefold() for choice in draft.choices if choice.text]
        exact += answer in options
        loose += any(len(each) > 3 and (answer in each or each in answer) for each in options)
    return 4 * exact >= len(drafts) or 2 * loose >= len(drafts)
