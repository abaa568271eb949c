"""A file's questions, by the template that gives its example and fits the rest best."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from bot.banks.formats import places
from bot.banks.formats.draft import Choice, Draft, Reading
from bot.banks.formats.profiles import asks, is_worded
from bot.banks.formats.result import Unreadable
from bot.banks.formats.short_answers import ask_without_options
from bot.banks.formats.taught.example import Example, Found, find, read_example
from bot.banks.formats.taught.items import MOST_LINES_BELOW, Item, Way, items_in
from bot.banks.formats.taught.keying import Cell, Rule, best_rules
from bot.banks.formats.taught.shapes import WORD
from bot.banks.formats.taught.templates import templates
from bot.banks.formats.text.checks.oddities import name_odd_ones
from bot.banks.formats.text.checks.suspicion import UNLIKE_THE_OTHERS, hidden_questions
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.roles import Role, classify
from bot.language import say

TRIED_CHARS = 12_000
MOST_LINES_ABOVE = 30  # the first question, where only their count tells them
KEYED_WORTH = 1.5  # of a question without a key

_ENDS_BY_ASKING = re.compile(r"[?？؟]\W{0,3}$")


def read(text: str, typed: str) -> Reading:
    source = "\n".join(line.rstrip() for line in text.split("\n")) + "\n\n"
    example = read_example(typed)
    trials = [trial for found in find(example, source) for trial in _trials(found, source)]
    fit, found, way = max(trials, key=lambda trial: trial[0], default=(0, None, None))
    if fit <= 0 or not found or not way:
        raise Unreadable(say("no other question in it is laid out like the example"))
    items = _in_step(found, way, source)
    [own] = [item for item in items if item.start == found.start]
    return _reading(
        items, best_rules(items, own, example.right) if example.right else [], example, source
    )


def _trials(found: Found, source: str) -> Iterator[tuple[float, Found, Way]]:
    """Each way that gives the example, with how well it fits the next few pages."""
    top, seen = _top(found, source), set[str]()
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
                yield _fit(items, found.example) * (1 - template.looseness / 50), found, way


def _top(found: Found, source: str) -> str:
    return source[: source.find("\n", found.end + TRIED_CHARS) + 1 or None]


def _fit(items: Sequence[Item], example: Example) -> float:
    """Wrong ways find more questions too, so each that is unlike the example counts against it."""
    rules = best_rules(items, items[0], example.right) if example.right else []
    sound = [
        item for item in items if _is_like(item, example) and (not rules or rules[0].key(item))
    ]
    fit = sum(_likeness(item, items[0]) for item in sound) - (len(items) - len(sound))
    return fit * (KEYED_WORTH if rules else 1)


def _is_like(item: Item, example: Example) -> bool:
    is_listed = len(set(item.options)) == len(item.options) > bool(example.right)
    is_long = is_worded(item.text) and 4 * len(item.text) > min(len(example.text), 60)
    return is_listed and (is_long or asks(item.text))


def _likeness(item: Item, example: Item) -> float:
    """About 1, unless it seems to have swallowed the next question. The rest only breaks ties."""
    is_alone = not any(map(_ENDS_BY_ASKING.search, item.options + item.below))
    is_as_long = len(item.below) == len(example.below)
    ties = 20 * asks(item.text) + 10 * is_as_long + len(item.options) - 5 * ("\n" in item.text)
    return (1 if is_alone else 0.3) + ties / 100


def _in_step(found: Found, way: Way, source: str) -> list[Item]:
    """From the first line at which a count of lines leads to the example."""
    above = [0, *(each.end() for each in re.finditer("\n", source[: found.start]))]
    for start in [*above[:MOST_LINES_ABOVE], found.start]:
        starts = (item.start for item in items_in(source, way, start))
        if next((each for each in starts if each >= found.start), None) == found.start:
            break
    return [*items_in(source, way, start)]


def _reading(items: list[Item], rules: list[Rule], example: Example, source: str) -> Reading:
    reading = Reading(remarks=[say("it was read the way that your example is laid out")])
    ends = [each.end() for each in re.finditer("\n", source)]
    for number, line in enumerate(source[: items[0].start].split("\n"), 1):
        _leave_out(line, places.line(number), reading)
    for item in items:
        draft = _draft(item, rules, places.line(bisect_right(ends, item.start) + 1), example)
        reading.add(draft)
        keys = {rule.typed(item) for rule in rules if isinstance(rule, Cell)} - {""}
        around = [*item.inside, *(edge for edges in item.edges for edge in edges)]
        reading.left_out += [(draft.place, each) for each in around if WORD.search(each)]
        for line in item.below:
            token = classify(Line(line, draft.place))
            if token.role is Role.EXPLANATION and token.body:
                draft.explanation = f"{draft.explanation}\n{token.body}".strip()
            elif not any(line.rstrip().endswith(key) and len(line) < len(key) + 30 for key in keys):
                _leave_out(line, draft.place, reading)
    drafts = [draft for draft in reading.drafts if not draft.fault]
    ask_without_options(drafts, reading)
    for draft in drafts:
        draft.remarks += hidden_questions(draft)
    name_odd_ones(drafts)
    return reading


def _draft(item: Item, rules: list[Rule], place: str, example: Example) -> Draft:
    if not example.right:
        return Draft(place, item.text, answers=item.options)
    keys = {str(rule): key for rule in rules if (key := rule.key(item))}
    right = next(iter(keys.values())) if len(set(keys.values())) == 1 else frozenset()
    choices = [Choice(text, index in right or None) for index, text in enumerate(item.options)]
    return Draft(place, item.text, choices, rivals={} if right else keys)


def _leave_out(line: str, place: str, reading: Reading) -> None:
    if _ENDS_BY_ASKING.search(line):
        reading.add(Draft(place, line.strip(), fault=UNLIKE_THE_OTHERS))
    elif any(map(str.isalnum, line)):
        reading.left_out.append((place, line))
