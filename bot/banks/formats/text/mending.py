"""Typing slips in a few questions, mended by how the file's other questions are labelled."""

import re
from collections.abc import Iterator
from dataclasses import replace
from statistics import mode

from bot.banks.formats.labels import ALPHABETS, SIGN, places
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.marks import VERDICT
from bot.banks.formats.text.roles import OPENERS, Role, Token, classify
from bot.banks.formats.text.stems import poses
from bot.banks.formats.vocabulary import QUESTION

MOST_GAPS = 2  # in one list

_MAY_HOLD_OPTION = (Role.TEXT, Role.OPTION, Role.HEADING, *OPENERS)
_NUMBER_INSIDE = re.compile(
    rf" (?:(?=[^\Wa-zа-я])(?i:{QUESTION}) ?(\d{{1,4}})[:.](?: .*)?|(\d{{1,4}})[.)] .+[?:]\W*)$"
)


def mend(tokens: list[Token]) -> list[Token]:
    """Finds the labels that a count skips: typed without their dot, or on the line above."""
    tokens = [*_mend_numbers(tokens)]
    filled = [token for token in tokens if token.role is not Role.BLANK]
    lists = [*_lists(filled)]
    usual = mode(map(len, lists)) if len(lists) > 2 else 0
    pieces: dict[int, list[Token]] = {}
    for indexes in lists:
        for label, index, near in _gaps(filled, indexes, usual):
            *kept, last = pieces.get(id(filled[index]), [filled[index]])
            if found := _with_label(last, label, near, may_open=len(indexes) > 1):
                pieces[id(filled[index])] = kept + found
    return [piece for token in tokens for piece in pieces.get(id(token), [token])]


def _mend_numbers(tokens: list[Token]) -> Iterator[Token]:
    """After question 3, finds a 4 that has run into the line above."""
    expected = None
    for index, token in enumerate(tokens):
        below = next((t.role for t in tokens[index + 1 : index + 3] if t.body), None)
        pieces = _with_number(token, expected, below) if expected else [token]
        if pieces[-1].number is not None:
            expected = pieces[-1].number + 1
        yield from pieces


def _with_number(token: Token, number: int, below: Role | None) -> list[Token]:
    text, has_options = token.line.text, below in (Role.OPTION, Role.TASK)
    if token.role in (Role.OPTION, Role.ANSWER) and f"{number}" in token.body[1:]:
        found = _NUMBER_INSIDE.search(text)
        if found and int(found[1] or found[2]) == number and (found[1] or has_options):
            own = replace(token.line, text=text[: found.start()])
            pieces = [classify(own), classify(Line(found[0].strip(), own.place, index=own.index))]
            return pieces if pieces[0].body else [token]
    return [token]


def _lists(tokens: list[Token]) -> Iterator[list[int]]:
    """Where the options of each list stand. Their letters rise, but may skip."""
    indexes: list[int] = []
    for index, token in enumerate(tokens):
        is_option = token.role is Role.OPTION
        goes_on = is_option and indexes and token.label > tokens[indexes[-1]].label
        if (
            indexes
            and token.role is not Role.TEXT
            and not (goes_on and 0 not in places(token.label))
        ):
            yield indexes
            indexes = []
        indexes += [index] * is_option
    yield from filter(None, [indexes])


def _gaps(tokens: list[Token], indexes: list[int], usual: int) -> Iterator[tuple[str, int, Token]]:
    """Each letter that a list lacks, with each line that may hold it and an option beside that."""
    first = tokens[indexes[0]]
    at = {tokens[index].label.lower(): index for index in indexes}
    letters = next((each for each in ALPHABETS if at.keys() <= set(each)), "")
    length = letters.find(tokens[indexes[-1]].label.lower()) + 1
    length = usual if length < usual <= len(at) + MOST_GAPS else length
    above = None
    for letter in letters[:length] if length <= len(at) + MOST_GAPS else "":
        if letter in at:
            above = at[letter]
            continue
        start = indexes[0] - 1 if above is None else above
        for index in range(max(start, 0), min(start + 2, len(tokens))):
            if index == start or index not in indexes:
                yield letter.upper() if first.label.isupper() else letter, index, first


def _with_label(token: Token, label: str, like: Token, *, may_open: bool) -> list[Token]:
    """The line, or its two parts, with the label typed like the others. Empty if it has none."""
    text = token.line.text
    if token.role not in _MAY_HOLD_OPTION:
        return []
    if inside := re.search(
        rf"(?<=\S)\s+(?=(?:- )?\*?\(?{label}{re.escape(like.style)}(?:\s+\S|[^\0-\u3000]))", text
    ):
        texts = [text[: inside.start()], text[inside.end() :]]
    elif opening := re.match(rf"(\s*{SIGN}{label})(?:[\s,;]+|(?=[\u4e00-\u9fff]))(?=\S)", text):
        rest = text[opening.end() :]
        if not may_open or token.role is not Role.TEXT or poses(token) or VERDICT.match(rest):
            return []
        return [classify(replace(token.line, text=f"{opening[1]}{like.style} {rest}"))]
    else:
        return []
    return [classify(replace(token.line, text=each, cues=frozenset())) for each in texts]
