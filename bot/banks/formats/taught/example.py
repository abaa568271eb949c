"""One question as its owner typed it, and where its parts stand in their file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import nsmallest
from itertools import islice, pairwise, zip_longest

from bot.banks.formats.asking import has_mark
from bot.banks.formats.draft import Choice, take_labels
from bot.banks.formats.keys import Key
from bot.banks.formats.result import Unreadable
from bot.domain.questions import MAX_OPTIONS, normalise
from bot.language import say

Span = tuple[int, int]

MAX_EXAMPLE_CHARS = 4_096  # a message in Telegram
REACH = 3_000  # in characters, from one part of a question to the next
MOST_PLACES, MOST_WAYS = 4, 20
OPENING_LINES, OPENING_CHARS = 18, 900

_STARRED = re.compile(r"\* ?(?!\*)(.+)|(.+?) ?(?<!\*)\*")
_QUOTES = "'\"‘’“”«»„"  # phones curl them as they are typed


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    options: tuple[str, ...]  # or its answer alone
    right: Key  # empty for an answer

    def is_read_as(self, text: str, options: Sequence[str]) -> bool:
        parts = zip_longest([self.text, *self.options], [text, *options], fillvalue="")
        return all(_pattern(typed).fullmatch(found) for typed, found in parts)


@dataclass(frozen=True, slots=True)
class Found:
    """The example in its file. Gaps are what stands before, between and after its parts."""

    example: Example
    start: int  # of its first line
    end: int  # of its last
    gaps: tuple[str, ...]
    is_a_paragraph: bool  # a short one, with no other question in it


def opening_of(source: str) -> str:
    """Enough for its owner to copy a question from, without a long introduction."""
    lines = source[:50_000].strip("\n").split("\n")
    first = next((index for index, line in enumerate(lines) if has_mark(line)), 0)
    shown = lines[first - 2 if first > OPENING_LINES / 3 else 0 :][:OPENING_LINES]
    return "\n".join(shown)[:OPENING_CHARS].strip("\n")


def read_example(typed: str) -> Example:
    """Its text on the first line. Below that its answer, or its options with stars."""
    if len(typed) > MAX_EXAMPLE_CHARS:
        raise Unreadable(say("the example is too long; choose a shorter question"))
    text, *lines = [line.strip() for line in typed.split("\n") if line.strip()] or [""]
    if not lines:
        raise Unreadable(say("the example has one line; put its answer or options below that"))
    stars = [_STARRED.fullmatch(line) for line in lines]
    if not lines[1:] and stars[0]:
        return Example(text, (stars[0][1] or stars[0][2],), frozenset())
    if not any(stars) or all(stars) or lines[MAX_OPTIONS:]:
        return Example(text, ("\n".join(lines),), frozenset())
    choices = [Choice(s[1] or s[2] if s else line) for s, line in zip(stars, lines, strict=True)]
    take_labels(choices)
    right = frozenset(index for index, star in enumerate(stars) if star)
    return Example(text, tuple(choice.text for choice in choices), right)


def find(example: Example, source: str) -> list[Found]:
    """At the first few places where its text stands, since a list of contents may repeat it."""
    found, missing = list[Found](), example.text
    for text in islice(_pattern(example.text).finditer(source), MOST_PLACES):
        ways = [[text.span()]]
        for option in example.options:
            longer = [[*way, at] for way in ways for at in _places(option, source, way[-1][1])]
            missing = option if ways and not longer else missing
            ways = nsmallest(MOST_WAYS, longer, key=lambda way: _disorder(way, source))
        found += [_found(example, way, source) for way in ways[:1]]
    if not found:
        raise Unreadable(
            say(
                "“{text}” was not found in it; copy each part from the file, in the file's order",
                text=normalise(missing)[:60],
            )
        )
    return found


@lru_cache(maxsize=32)
def _pattern(text: str) -> re.Pattern[str]:
    """Spacing, letter case and the kind of quotes may differ."""
    signs = (f"[{_QUOTES}]" if s in _QUOTES else re.escape(s) for s in "".join(text.split()))
    return re.compile(r"\s*".join(signs), re.IGNORECASE)


def _places(text: str, source: str, start: int) -> list[Span]:
    """Inside a longer word or number only if nowhere else, as when a label is glued to it."""
    end = start + REACH + len(text)
    found = [each.span() for each in _pattern(text).finditer(source, start, end)]
    whole = [at for at in found if not any(source[n - 1 : n + 1].isalnum() for n in at)]
    return (whole or found)[:MOST_PLACES]


def _disorder(way: list[Span], source: str) -> tuple[int, int]:
    """An option's text may also be in a key or a label. Between real ones, the gaps are alike."""
    gaps = (source[above[1] : below[0]] for above, below in pairwise(way[1:]))
    return len({re.sub(r"[\w *]+", "", gap) for gap in gaps}), way[-1][1] - way[1][0]


def _found(example: Example, way: list[Span], source: str) -> Found:
    start = source.rfind("\n", 0, way[0][0]) + 1
    end = source.find("\n", way[-1][1])
    spans = pairwise([(start, start), *way, (end, end)])
    gaps = tuple(source[above[1] : below[0]] for above, below in spans)
    above, below = source[:start], source[end : source.find("\n\n", end)]
    is_apart = (above.endswith("\n\n") or not above.strip()) and source.count("\n\n") > 2
    is_alone = below.count("\n") < MAX_OPTIONS and not has_mark(below)
    return Found(example, start, end, gaps, is_apart and is_alone)
