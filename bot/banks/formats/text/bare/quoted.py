"""Questions inside a program of any language, or in SQL: all that counts stands in quotes."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, takewhile

from bot.banks.formats.draft import Reading
from bot.banks.formats.keys import is_keyed
from bot.banks.formats.profiles import mostly
from bot.banks.formats.text.answered.cards import read_cards
from bot.banks.formats.text.answered.finding import find_questions
from bot.banks.formats.text.bare.records import read_records
from bot.banks.formats.text.labelled import read_labels
from bot.banks.formats.text.lines import Line
from bot.language import say

LEAST_QUOTED = 0.3  # of a file's characters
LEAST_VALUES = 12
PUT_TOGETHER = say("its program puts a text together from parts; check it")

_TEXT = r"""(?:"(?:\\.|[^"\\]){0,5000}+"|'(?:\\.|''|[^'\\]){0,5000}+')"""
_JOINT = r"\s*+(?:[+.]|\|\|)\s*+"
_VARIABLE = r"[$\w][\w.()\[\]]{0,40}"
_PART = re.compile(
    r"(?:^|(?<=[\s,;]))(?://|-- |# ).*|/\*(?s:.*?)(?:\*/|\Z)"  # comments, to be passed over
    rf"|(?<![\w\\])(?P<texts>{_TEXT}(?:{_JOINT}(?:{_VARIABLE}{_JOINT})?{_TEXT})*+)(?!\w)"
    r"(?P<as_key> *+(?:=>|:))?"
    r"|(?:^|(?<=[,:=(>\[{])) *+(?P<bare>-?\d++(?:\.\d+)?|(?i:true|false))(?= *+(?:[,;)}\]]|$))",
    re.MULTILINE,
)
_PIECE = re.compile(rf"({_TEXT})(?:{_JOINT}(?:({_VARIABLE}){_JOINT})?)?")
_CLOSES = re.compile(r"""\s*[,;)\]}]| +=?["']""")
_NAME = re.compile(r"\w+(?:[- ]\w+)?")
_ESCAPE = re.compile(r"""\\(?:[nt"'\\]|u(?![dD][89a-fA-F]|00[01])[\da-fA-F]{4})""")
_STILL_QUOTED = re.compile(r"""(?:[\w. ]*\()*(["']).*\1\W*""", re.DOTALL)


def read_quoted(lines: Sequence[Line]) -> Reading | None:
    """Its values are read like a file that has each on a line."""
    source = "\n".join(line.text for line in lines)
    parts = [part for part in _PART.finditer(source) if part["texts"] or part["bare"]]
    if not _is_a_program(parts, size=sum(len(line.text.strip()) for line in lines)):
        return None
    found = [*_values(parts, lines)]
    values = [value for value, _ in found]
    reading = _read_as_lines(values) or read_records(values) or _read_below_names(values)
    if not (reading := reading or read_cards(find_questions(values))):
        return None
    reading.remarks.append(say("it is a script, so its code and comments were left out"))
    with_variables = {value.text for value, has_variable in found if has_variable}
    for draft in reading.drafts:
        if with_variables & {draft.text, *(choice.text for choice in draft.choices)}:
            draft.remarks.append(PUT_TOGETHER)
    return reading


def is_code(reading: Reading) -> bool:
    """Its questions still have their quotes, so a program was cut as if it were a table."""
    return mostly(_STILL_QUOTED.fullmatch(draft.text[:500]) for draft in reading.drafts)


def _is_a_program(parts: list[re.Match[str]], *, size: int) -> bool:
    """A story has quotes too, but they stand among words and not among signs."""
    are_listed = mostly(
        bool(part["as_key"] or _CLOSES.match(part.string, part.end()))
        or part.string.endswith(("=", "= "), 0, part.start())
        for part in parts
    )
    is_quoted = sum(len(part[0]) for part in parts) >= LEAST_QUOTED * size
    return is_quoted and len(parts) >= LEAST_VALUES and are_listed


def _read_as_lines(values: list[Line]) -> Reading | None:
    """A program may print each question with its lettered options, from one text."""
    if not mostly("\n" in value.text for value in values if len(value.text) > 20):
        return None
    reading = read_labels([replace(v, text=row) for v in values for row in v.text.split("\n")])
    return reading if reading and mostly(map(is_keyed, reading.drafts)) else None


def _read_below_names(values: list[Line]) -> Reading | None:
    """Single words above the first question name modules or columns."""
    names = [*takewhile(lambda value: not re.search(r"\S \S|[^\0-\u3000]", value.text), values)]
    if reading := read_records(values[len(names) :]):
        reading.left_out += [(name.place, name.text) for name in names]
    return reading


def _values(parts: list[re.Match[str]], lines: Sequence[Line]) -> Iterator[tuple[Line, bool]]:
    """Each text, number and verdict but a field's name, and whether it has a variable in it."""
    ends = [*accumulate(len(line.text) + 1 for line in lines)]
    for index, part in enumerate(parts):
        pieces = _PIECE.findall(part["texts"] or "")
        texts = (_unquoted(text) + (variable and f"{{{variable}}}") for text, variable in pieces)
        text = part["bare"] or "".join(texts).strip()
        if text and not (part["as_key"] and _NAME.fullmatch(text)):
            place = lines[bisect_right(ends, part.start())].place
            yield Line(text, place, index=index), any(variable for _, variable in pieces)


def _unquoted(typed: str) -> str:
    text = typed[1:-1].replace("''", "'") if typed[0] == "'" else typed[1:-1]
    return _ESCAPE.sub(lambda escape: escape[0].encode().decode("unicode_escape"), text)
