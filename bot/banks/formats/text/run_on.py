"""Text that has lost its line breaks, as when it is copied from a page or a PDF."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from bot.banks.formats.text.lines import Line
from bot.banks.formats.vocabulary import ANSWER, ANSWER_LABEL, EXPLANATION, QUESTION

SHORTEST = 60  # two questions take more characters than this

_LABEL = re.compile(r"(?<!\()(?:[A-H]|(?<![^\W\d])[a-h])(?:\)|[.、．](?= |[^\x00-\x7f]))")
_REMARK = re.compile(rf"(?=[^\Wa-z])(?i:{ANSWER_LABEL}|{EXPLANATION}) ?[:：]")
_NUMBER = re.compile(rf"(?:(?i:{QUESTION}) ?|(?<![\d.,]))(\d{{1,4}})(?:[.):](?!\d)|[、．])")
_TURN = re.compile(
    rf"(?<!\S)\**(?:(?P<asks>P|(?i:{QUESTION}))|A|R|(?=[^\Wa-z])(?i:{ANSWER}))\d{{0,4}}\**:\** "
)
_SECOND_OPTION = re.compile(r"\s\W{0,2}[Bb][.:)]")


def with_breaks(line: Line) -> list[Line]:
    """Cuts a line that holds the options of several questions, or both "Q:" and "A:"."""
    pieces = [] if line.is_code else _questions(line.text) or _turns(line.text)
    return [replace(line, text=piece, heading=0) for piece in pieces if piece] or [line]


def _questions(text: str) -> list[str]:
    lists = [*_lists(text)] if len(text) > SHORTEST else []
    if len(lists) < 2:
        return []
    starts = {0, *(start for labels in lists for start in labels)}
    starts |= {found.start() for found in _REMARK.finditer(text, lists[0][-1])}
    starts |= set(_numbers(text, lists))
    return [text[start:end].strip() for start, end in pairwise([*sorted(starts), len(text)])]


def _turns(text: str) -> list[str]:
    """As in "Q: Why? | A: So", unless a B shows that its A is an option."""
    is_asked = _TURN.match(text) and not _SECOND_OPTION.search(text)
    labels = [*_TURN.finditer(text)] if is_asked else []
    turns = [bool(label["asks"]) for label in labels]
    if not turns or turns != [True, False] * (len(turns) // 2):
        return []
    starts = [*(label.start() for label in labels), len(text)]
    return [re.sub(r" [-–—|/;]$", "", text[start:end].strip()) for start, end in pairwise(starts)]


def _lists(text: str) -> Iterator[list[int]]:
    """Where the labels stand in each list that counts A, B, C."""
    labels: list[re.Match[str]] = []
    for found in _LABEL.finditer(text):
        if found[0][0] in "Aa":
            yield from [[label.start() for label in labels]] if labels[2:] else []
            labels = [found]
        elif labels and found[0] == chr(ord(labels[-1][0][0]) + 1) + labels[-1][0][1:]:
            labels.append(found)
    yield from [[label.start() for label in labels]] if labels[2:] else []


def _numbers(text: str, lists: list[list[int]]) -> Iterator[int]:
    """Where each question's number stands: the next in the count, or else the last before it."""
    expected = None
    for start, labels in zip([0, *(labels[-1] for labels in lists)], lists, strict=False):
        found = [*_NUMBER.finditer(text, start, labels[0])]
        found = [each for each in found if not each[0][0].isdecimal()] or found  # "Q1." beats "1."
        for number in [each for each in found if int(each[1]) == expected][:1] or found[-1:]:
            expected = int(number[1]) + 1
            yield number.start()
