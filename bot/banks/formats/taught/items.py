"""The questions that a template finds, each with all that stands around it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, dropwhile, pairwise

from bot.banks.formats import delimited
from bot.banks.formats.labels import places
from bot.banks.formats.taught.templates import BREAK, LINE, Template

Place = tuple[str, int, str, int]  # its side, its line there, how that is cut, and which cell

MOST_LINES_BELOW = 12
LINES_ABOVE = 2

_MARK = re.compile(r"\w+|\S")
_CELLS = (r".+", r"[^;|\t]+", r"[^;|\t#]+", r"[^,]+")
_QUOTED_CELL = re.compile(r'(?:^|(?<=[,;|\t])) ?((?:"[^"]*")+)(?=[,;|\t]|$)')
_CLOSING_RULES = re.compile(r"(?:\n[\W_]*)+\Z")


@dataclass(frozen=True, slots=True)
class Way:
    """To go through a file."""

    template: Template
    skipped: int = 0  # lines under a question that start no other, whatever they look like
    runs_on: bool = False  # an answer goes on as far as the next question


@dataclass
class Item:
    start: int
    is_apart: bool  # an empty line stands above it
    text: str
    options: list[str]  # or its answer alone
    edges: list[tuple[str, str]]  # what stands before and after each option
    inside: list[str]  # what stands before its text, after its options, then between the two
    above: list[str]  # the nearest line first
    below: list[str]  # as far as the next question

    @cached_property
    def labels(self) -> list[set[str]]:
        """Of the words and signs before each option, those that count it."""
        befores = enumerate(marks_in(before) for before, _ in self.edges)
        return [{each for each in marks if counts(each, index)} for index, marks in befores]

    @cached_property
    def marks(self) -> list[set[str]]:
        """All the others around each option. A space tells one after it from one before it."""
        return [
            marks_in(before) - (label if all(self.labels) else set())
            | {f" {mark}" for mark in marks_in(after)}
            for (before, after), label in zip(self.edges, self.labels, strict=True)
        ]

    @cached_property
    def cells(self) -> dict[Place, str]:
        """All that could hold its key: each line whole, and cut at the signs that programs use."""
        sides = {"inside": self.inside, "below": self.below[:MOST_LINES_BELOW], "above": self.above}
        return {
            (side, line, cell, index): text.strip()
            for side, lines in sides.items()
            for line, whole in enumerate(lines)
            for cell in _CELLS
            for index, text in enumerate(re.findall(cell, whole)[:MOST_LINES_BELOW])
        }


def items_in(source: str, way: Way, start: int = 0) -> Iterator[Item]:
    for match, following in pairwise(chain(_matches(source, way, start), [None])):
        assert match
        end = following.start() if following else len(source)
        parts, below = _options(match["options"], way.template), source[match.end() : end]
        text, *options = (part["text"] for part in [match, *parts])
        if way.template.separators:
            text, *options = map(_unquoted, [text, *options])
        if way.runs_on and options:
            cut = next((each.start() for each in way.template.head.finditer(below)), len(below))
            options, below = [_CLOSING_RULES.sub("", options[0] + below[:cut])], below[cut:]
        inside = [
            source[match.start() : match.start("text")],
            source[match.end("options") : match.end()],
            *source[match.end("text") : match.start("options")].split("\n"),
        ]
        above = source[max(0, match.start() - 300) : match.start()]
        yield Item(
            match.start(),
            above.endswith("\n\n") or not above.strip(),
            text,
            options,
            [edges_of(part) for part in parts],
            inside[:2] + _filled(inside[2:]),
            _filled(above.split("\n"))[: -LINES_ABOVE - 1 : -1],
            _filled(below.split("\n")),
        )


def _matches(source: str, way: Way, start: int) -> Iterator[re.Match[str]]:
    skipped = re.compile(rf"(?:{BREAK}{LINE}){{0,{way.skipped}}}")
    while match := _search(way.template.question, source, start):
        yield match
        start = (skipped.match(source, match.end()) or match).end()


@lru_cache(maxsize=1024)  # ways that skip more or fewer lines meet at the same places
def _search(question: re.Pattern[str], source: str, start: int) -> re.Match[str] | None:
    return question.search(source, start)


def _options(listed: str, template: Template) -> list[re.Match[str]]:
    """An empty one keeps its place, since a key may count it."""
    if not template.separators:
        return [*template.option.finditer(listed)]
    ways = [_cuts(listed, separator) for separator in template.separators]
    cuts = next((each for each in ways if len(each) + 1 == template.count), ways[0] or ways[-1])
    bounds = [0, *(end for cut in cuts for end in cut.span()), len(listed)]
    texts = [listed[a:b].strip() for a, b in zip(bounds[::2], bounds[1::2], strict=True)]
    filled = [*dropwhile(lambda text: not text, texts[::-1])][::-1]
    return [*filter(None, map(template.option.match, filled))]


def _cuts(listed: str, separator: re.Pattern[str]) -> list[re.Match[str]]:
    """Not inside quotes, and not at a label that is out of turn, as in "Plan B. It works"."""
    cells = [cell.span(1) for cell in _QUOTED_CELL.finditer(listed)]
    found = separator.finditer(listed)
    cuts = [cut for cut in found if not any(a < cut.start() < b - 1 for a, b in cells)]
    counted: list[re.Match[str]] = []
    for cut in cuts:
        words = re.findall(r"\w+", cut[0].replace("\\n", " "))
        if not words or any(counts(word, len(counted) + 1) for word in words):
            counted.append(cut)
    return counted or cuts


def _unquoted(text: str) -> str:
    """Only where its quotes hold a cell together."""
    is_held = _QUOTED_CELL.fullmatch(text) and re.search(r"[,;|\t]", text)
    return delimited.unquoted(text) if is_held else text


def edges_of(option: re.Match[str]) -> tuple[str, str]:
    start, end = (place - option.start() for place in option.span("text"))
    return option[0][:start], option[0][end:]


def marks_in(edge: str) -> set[str]:
    """A sign that comes twice also counts as a pair, since ".c." differs from "b." only in that."""
    uses = Counter(_MARK.findall(edge))
    return {*uses, *(2 * mark for mark in uses if uses[mark] > 1)}


def counts(label: str, index: int) -> bool:
    return label == str(index + 1) or (len(label) == 1 and index in places(label))


def _filled(lines: Sequence[str]) -> list[str]:
    return [line for line in lines if line.strip()]
