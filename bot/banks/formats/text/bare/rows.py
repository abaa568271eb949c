"""Records as the rows of a table, which has a column for each of their lines."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import mode

from bot.banks.formats.accounting import Contents
from bot.banks.formats.affixes import NEARLY_ALL
from bot.banks.formats.cells import titles
from bot.banks.formats.draft import Draft
from bot.banks.formats.fields import Field, Part
from bot.banks.formats.grid import Grid
from bot.banks.formats.headings import Header, has, where
from bot.banks.formats.profiles import is_key, sample
from bot.banks.formats.text.bare.cutting import Record, stated_count
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.roles import NOT_AN_ANSWER, Role, Token, text_of
from bot.domain.questions import LETTERS, MAX_OPTIONS, MIN_OPTIONS

_GAP = Token(Role.BLANK, Line("", ""))
_REMARKS = {Role.ANSWER: Part.KEY, Role.EXPLANATION: Part.EXPLANATION, Role.TOPIC: Part.TOPIC}
# A bullet, or a label such as "Jibu:" or "->"
_TAG = re.compile(r"(?:[•◦▪○·~^$#@]|[-–>=]>?(?!\d)|\*(?!\*.*\*)|[^\W\d]{2,12}[:：=]|\w\|)\s*(?=\S)")


class RecordTable:
    """Records of the usual length show what stands where. Others have more or fewer options."""

    def __init__(self, records: Sequence[Record], question: int) -> None:
        length = mode(len(record) for record in records if record[question + 1 :])
        usual = sample([record for record in records if len(record) == length])
        self.question, self._tags = question, _tags(usual, question)
        header: Header = [*map(_named_by_labels, zip(*usual, strict=True))]
        header[question] = Field(Part.TEXT)
        if count := _count_of_options(records, question + 1, length):
            header[question + 1] = Field(Part.GRADE)
        found = self._grid(header, usual).header
        keys = where(found, Part.KEY) if has(found, Part.OPTION) else []
        for place in keys:  # numbers may yet prove to be levels
            header[place] = header[place] if usual[0][place].body.isdecimal() else found[place]
        are_apart = has(found, Part.MARK, Part.WHY)
        places = [*range(question + 2, question + 2 + count)]
        places = places or ([] if are_apart else where(found, Part.OPTION))
        above, below = (header[: places[0]], header[places[-1] + 1 :]) if places else (header, [])
        self._below = len(below)
        self._lengths = _lengths(records, length, len(places))
        self._width = max([length, *(len(r) for r in records if len(r) in self._lengths)])
        between = range(self._width - len(above) - len(below))
        most = MAX_OPTIONS if places else 0
        options = [Field(Part.OPTION, LETTERS[n]) if n < most else None for n in between]
        self.grid = self._grid([*above, *options, *below], [*filter(None, map(self.row, records))])

    def row(self, record: Record) -> Record:
        """With gaps after its options, so that the lines below those stand in columns too."""
        end, gaps = len(record) - self._below, [_GAP] * (self._width - len(record))
        return [*record[:end], *gaps, *record[end:]] if len(record) in self._lengths else []

    def cells(self, row: Record) -> list[str]:
        return [*map(self._cell, row, self.grid.header)]

    def unused(self, row: Record, draft: Draft) -> Record:
        """Its lines in no column of the draft, and words where only a key could stand."""
        contents, spare = Contents(draft), self.grid.spare
        return [
            token
            for place, (token, field) in enumerate(zip(row, self.grid.header, strict=True))
            if place in spare or not (field or is_key(token.body) or contents.hold(token.body))
        ]

    def _grid(self, header: Header, rows: Sequence[Record]) -> Grid:
        values = [[*map(self._cell, row, header)] for row in rows]
        return Grid(header, titles([""] * len(header)), values, self.question)

    def _cell(self, token: Token, field: Field | None) -> str:
        if field and field.part is _REMARKS.get(token.role):
            return token.body
        text = text_of(token) if field == Field(Part.TEXT) else token.line.text.strip()
        tag = _tag(text)
        return text.removeprefix(tag).lstrip() if tag in self._tags else text


def _lengths(records: Sequence[Record], usual: int, options: int) -> range:
    """Those that a sound record can have, where the usual one has a line for so many options."""
    is_even = sum(len(record) == usual for record in records) >= NEARLY_ALL * len(records)
    more = min(2 if is_even else MAX_OPTIONS, MAX_OPTIONS - options)
    fewer = options - MIN_OPTIONS if options else usual // 2 - 1
    return range(usual - fewer, usual + more + 1)


def _tag(text: str) -> str:
    found = _TAG.match(text)
    return found[0].rstrip() if found else ""


def _tags(records: Sequence[Record], question: int) -> set[str]:
    """Those that go with a place in the record. One that moves about may be the key."""
    texts = [[token.line.text.strip() for token in each] for each in zip(*records, strict=True)]
    columns = [Counter(map(_tag, column)) for column in texts]
    fixed = [tag for uses in columns for tag in uses if tag and uses[tag] == len(records) > 1]
    moving = {tag for uses in columns for tag in uses if uses[tag] < len(records)}
    tags = {tag for tag in fixed if not NOT_AN_ANSWER.search(tag)} - moving
    if tags & {*columns[question]}:
        return tags
    # Prices, colours and formulas all start alike too, and a star may mark each first option.
    return tags - {*"~^$#@=>", "*" if fixed == ["*"] else ""}


def _named_by_labels(column: Sequence[Token]) -> Field | None:
    role = mode(token.role for token in column)
    is_usual = sum(t.role is role and not t.sign for t in column) >= NEARLY_ALL * len(column)
    return Field(_REMARKS[role]) if is_usual and role in _REMARKS else None


def _count_of_options(records: Sequence[Record], place: int, length: int) -> int:
    """In a record of this length, if the line at this place tells it in each. Otherwise 0."""
    stated = [(stated_count(record[place]), len(record)) for record in records if record[place:]]
    others = {lines - count if count else 0 for count, lines in stated}
    return length - min(others) if len(others) == 1 and min(others) > place else 0
