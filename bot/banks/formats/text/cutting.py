"""The ways in which a file might be cut into records, one for each question.

Nothing here decides. `layouts` tries each way, and keeps the one whose records make most sense.
"""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import mode

from bot.banks.formats.habits import NEARLY_ALL
from bot.banks.formats.labels import LETTER
from bot.banks.formats.text.roles import Role, Token
from bot.banks.formats.text.stems import poses

Record = list[Token]

FIRST_LINES = 50  # enough to rule a way out without the cost of a long file
LONGEST_PERIOD = 14
MOST_LINES_ABOVE = 3  # a title or a count above the file, or a number and a topic above a question

_GAPS = (Role.BLANK, Role.RULE)
_SHORT_KEY = re.compile(rf"{LETTER}|\d")
_CLEAR_SIGNS = re.compile(r"\t|[|#;@~^$*&/\\]+|::+")  # prose seldom has these on every line


def cuts(tokens: Sequence[Token]) -> Iterator[list[Record]]:
    """The likeliest first, since it wins a tie."""
    filled = [token for token in tokens if token.role not in _GAPS]
    yield from _at_gaps(tokens)
    for is_anchor in (_is_numbered, poses):
        anchors = [index for index, token in enumerate(filled) if is_anchor(token)]
        for above in range(MOST_LINES_ABOVE):
            yield _at([index - above for index in anchors], filled)
    keys = _short_keys(filled)
    for shift in (1, 0, -1):  # the key closes its record, opens it, or follows its question
        yield _at([0] * (shift > 0) + [index + shift for index in keys], filled)
    for period in range(2, LONGEST_PERIOD + 1):
        for start in range(MOST_LINES_ABOVE + 1):
            yield _at(range(start, len(filled), period), filled)


def cells_of(texts: Sequence[str], *, fewest: int) -> list[list[str]] | None:
    """Each text in its parts, if the same signs part nearly all of them."""
    found = {sign for text in texts[:5] for sign in _CLEAR_SIGNS.findall(text)}
    signs = [s for s in found if sum(s in text for text in texts) >= NEARLY_ALL * len(texts)]
    any_sign = "|".join(map(re.escape, sorted(signs, key=len, reverse=True)))
    for sign in filter(None, [any_sign, ",", ":"]):
        rows = [_cells(text, sign) for text in texts]
        widths = [width for row in rows if (width := sum(map(bool, row))) >= fewest]
        if len(widths) >= NEARLY_ALL * len(rows) and (sign == any_sign or is_regular(widths)):
            return rows
    return None


def is_regular(lengths: list[int]) -> bool:
    """Questions differ by an option or two. Sentences and paragraphs differ by more."""
    usual = mode(lengths)
    near = sum(abs(length - usual) <= 2 for length in lengths)
    return lengths.count(usual) >= 0.4 * len(lengths) and near >= NEARLY_ALL * len(lengths)


def _cells(text: str, sign: str) -> list[str]:
    """Between commas, quotes hold a cell together."""
    is_quoted = sign == "," and len(text) < csv.field_size_limit()  # a picture's line is longer
    is_quoted = is_quoted and text.count('"') % 2 == 0 and "\n" not in text
    cells = next(csv.reader([text], skipinitialspace=True)) if is_quoted else re.split(sign, text)
    return [cell.strip() for cell in cells]


def _at_gaps(tokens: Sequence[Token]) -> Iterator[list[Record]]:
    """At each gap, and then only at wide ones, for files that have a gap after every line."""
    stretches = [
        (is_gap, [*lines]) for is_gap, lines in groupby(tokens, lambda token: token.role in _GAPS)
    ]
    yield [lines for is_gap, lines in stretches if not is_gap]
    records: list[Record] = [[]]
    for is_gap, lines in stretches:
        if not is_gap:
            records[-1] += lines
        elif lines[1:] or lines[0].role is Role.RULE:
            records.append([])
    yield [record for record in records if record]


def _at(starts: Sequence[int], filled: list[Token]) -> list[Record]:
    inside = [start for start in starts if 0 <= start < len(filled)]
    return [filled[start:end] for start, end in pairwise([*inside, len(filled)]) if start < end]


def _is_numbered(token: Token) -> bool:
    return token.role in (Role.START, Role.NUMBERED, Role.HEADING)


def _short_keys(filled: list[Token]) -> list[int]:
    """Options may be single digits too, so only the last of several such lines counts."""
    are_short = [bool(_SHORT_KEY.fullmatch(token.line.text.strip())) for token in filled]
    return [n for n, pair in enumerate(pairwise([*are_short, False])) if pair == (True, False)]
