"""Of all the ways that give the example, the one that fits the rest of its file best."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.banks.formats.asking import ends_in_mark
from bot.banks.formats.profiles import asks, is_worded
from bot.banks.formats.taught.example import Example, Found, find
from bot.banks.formats.taught.items import MOST_LINES_BELOW, Item, Way, items_in
from bot.banks.formats.taught.keying import best_rules
from bot.banks.formats.taught.templates import templates
from bot.banks.formats.text.worth import KEYED, KEYLESS

TRIED_CHARS = 12_000
LONGEST_INTRODUCTION = 30  # in lines, where only their count tells where each question starts


@dataclass(frozen=True, slots=True)
class Trial:
    fit: float
    found: Found
    way: Way


def best_trial(example: Example, source: str) -> Trial | None:
    trials = (trial for found in find(example, source) for trial in _trials(found, source))
    return max((each for each in trials if each.fit > 0), key=lambda each: each.fit, default=None)


def all_items(trial: Trial, source: str) -> list[Item]:
    """From the first line at which going through the file leads to the example."""
    own = trial.found.start
    lines = [0, *(each.end() for each in re.finditer("\n", source[:own]))]

    def is_in_step(start: int) -> bool:
        starts = (item.start for item in items_in(source, trial.way, start))
        return next((each for each in starts if each >= own), None) == own

    start = next(filter(is_in_step, lines[:LONGEST_INTRODUCTION]), own)
    return [*items_in(source, trial.way, start)]


def _trials(found: Found, source: str) -> Iterator[Trial]:
    """Each is judged on the next few pages."""
    top, seen = source[: source.find("\n", found.end + TRIED_CHARS) + 1 or None], set[str]()
    for template in templates(found, source):
        ways = [Way(template, skipped) for skipped in range(MOST_LINES_BELOW + 1)]
        ways = ways if found.example.right else [Way(template, runs_on=True), *ways]
        for way in ways if template.question.match(top, found.start) else ():
            first = next(items_in(top, way, found.start))
            if not found.example.is_read_as(first.text, first.options):
                continue
            items = [*items_in(top, way, found.start)]
            if items[1:] and (result := str([(i.start, i.options) for i in items])) not in seen:
                seen.add(result)
                yield Trial(_fit(items, found) * (1 - template.looseness / 100), found, way)


def _fit(items: Sequence[Item], found: Found) -> float:
    """Wrong ways find more questions too, so each that is unlike the example counts against it."""
    own, right = items[0], found.example.right
    rules = best_rules(items, own, right) if right else []
    sound = [each for each in items if _is_like(each, own) and (not rules or rules[0].key(each))]
    if not rules and not found.gaps[0] and found.is_a_paragraph:  # nothing else tells a question
        sound = [item for item in sound if item.is_apart]
    fit = sum(_likeness(item, own) for item in sound) - (len(items) - len(sound))
    return fit * (KEYED if rules else KEYLESS)


def _is_like(item: Item, own: Item) -> bool:
    is_listed = len(set(item.options)) == len(item.options) >= min(2, len(own.options))
    is_long = is_worded(item.text) and 4 * len(item.text) > min(len(own.text), 60)
    return is_listed and (is_long or asks(item.text))


def _likeness(item: Item, own: Item) -> float:
    """About 1, unless it seems to have swallowed the next question. The rest only breaks ties."""
    is_alone = not any(map(ends_in_mark, item.options + item.below))
    is_as_long = len(item.below) == len(own.below)
    ties = 20 * asks(item.text) + 6 * len(item.options) + 5 * is_as_long - 2 * ("\n" in item.text)
    return (1 if is_alone else 0.3) + ties / 100
