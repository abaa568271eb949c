"""Which of the things around a question says what is right, as it does for the example."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.banks.formats.draft import Choice
from bot.banks.formats.keys import Key, read_key
from bot.banks.formats.taught.items import Item, Place
from bot.banks.formats.vocabulary import ANSWER_LABEL, says_yes
from bot.domain.questions import LETTERS

LEAST_KEYED = 0.6
FEWEST_ALIKE = 4  # so many letters or numbers that never change are no keys


@dataclass(frozen=True, slots=True)
class Mark:
    sign: str
    is_right: bool  # or else it stands on the wrong options

    def key(self, item: Item) -> Key:
        marks = item.marks
        key = frozenset(n for n, each in enumerate(marks) if (self.sign in each) == self.is_right)
        is_plain = self.is_right and len(self.sign) > 2 and says_yes(self.sign)  # it may be on all
        return key if is_plain or len(key) < len(marks) else frozenset()


@dataclass(frozen=True, slots=True)
class Cell:
    place: Place
    lead: str  # a pattern for its label, by which it is also found a line higher or lower
    way: str  # a field of `Readings`

    def key(self, item: Item) -> Key:
        typed, choices = self.typed(item), [Choice(text) for text in item.options]
        keys = (read_key(each, choices) for each in (typed, typed.rstrip(" ,;]})\"'*")))
        key: Key = next(filter(None, (getattr(each, self.way) for each in keys)), frozenset())
        return key or (_quoted(typed, item.options) if self.way == "text" else key)

    @property
    def may_be_a_label(self) -> bool:
        return self.way != "text" and not re.search(ANSWER_LABEL, self.lead, re.IGNORECASE)

    def fills(self, line: str, item: Item) -> bool:
        """Whether the line is the item's key and no more."""
        whole = re.fullmatch(rf"\s*{self.lead}\s*{re.escape(self.typed(item))}", line)
        return bool(whole and self.key(item))

    def typed(self, item: Item) -> str:
        cells = item.cells
        others = [cells[at] for at in cells if at[0] == self.place[0] and self.lead]
        found = (re.match(self.lead, cell) for cell in [cells.get(self.place, ""), *others])
        return next((each.string[each.end() :].strip() for each in found if each), "")


@dataclass(frozen=True, slots=True)
class Position:
    index: int

    def key(self, item: Item) -> Key:
        return frozenset(range(len(item.options))[self.index :][:1])


Rule = Mark | Cell | Position


def best_rules(items: Sequence[Item], example: Item, right: Key) -> list[Rule]:
    """Those that give the example its key, and most of the others one. Several disagree."""
    rules: list[Rule] = [*_marks(example, right), *_cells(example, right)]
    fitting: dict[tuple[Key, ...], Rule] = {}
    for rule in (rule for rule in rules if rule.key(example) == right):
        keys = tuple(map(rule.key, items))
        is_fixed = bool(keys[FEWEST_ALIKE:]) and {*filter(None, keys)} == {right}
        may_be_a_label = isinstance(rule, Cell) and rule.may_be_a_label
        if not (may_be_a_label and is_fixed) and not _counts_questions(rule, items):
            fitting.setdefault(keys, rule)
    cells = [keys for keys, rule in fitting.items() if isinstance(rule, Cell)]
    parts = {keys for keys in cells if any(_is_part(keys, each) for each in cells)}
    keyed = {keys: sum(map(bool, keys)) for keys in fitting if keys not in parts}
    most = max([LEAST_KEYED * len(items), *keyed.values()])
    best = [fitting[keys] for keys in keyed if keyed[keys] == most]
    # A level may match by chance, in a file that always has the right option first or last.
    ends = [Position(index) for index in (0, -1) if Position(index).key(example) == right]
    return [*best, *ends] if best and all(map(_is_a_number, best)) else best


def _counts_questions(rule: Rule, items: Sequence[Item]) -> bool:
    """A few keys may count up by chance, but not right before their questions."""
    if not isinstance(rule, Cell) or not rule.may_be_a_label:
        return False
    found = (re.match(r"\d{1,5}", rule.typed(item)) for item in items)
    numbers = [int(number[0]) for number in found if number]
    rises = all(below == above + 1 for above, below in pairwise(numbers))
    return rises and (len(numbers) > 3 or rule.place[:2] == ("inside", 0))


def _is_part(keys: tuple[Key, ...], others: tuple[Key, ...]) -> bool:
    """As when "A, C" is cut at its comma."""
    pairs = [(key, other) for key, other in zip(keys, others, strict=True) if key and other]
    is_within = all(key <= other for key, other in pairs)
    return is_within and any(key < other for key, other in pairs) and 2 * len(pairs) > len(keys)


def _is_a_number(rule: Rule) -> bool:
    return isinstance(rule, Cell) and rule.way.startswith("from")


def _marks(example: Item, right: Key) -> Iterator[Mark]:
    """What all its right options have and no wrong one, or the other way round."""
    rights = [marks for index, marks in enumerate(example.marks) if index in right]
    wrongs = [marks for index, marks in enumerate(example.marks) if index not in right]
    for is_right, marked, others in (True, rights, wrongs), (False, wrongs, rights):
        signs = set.intersection(*marked) - set.union(*others)
        yield from (Mark(sign, is_right) for sign in sorted(signs, key=lambda s: (len(s), s))[:9])


def _cells(example: Item, right: Key) -> Iterator[Cell]:
    """Each place at which its first right option is named, by its text, letter or number."""
    first = min(right)
    names = {
        "text": rf"(?i:{re.escape(example.options[first])})",
        "letter": rf"(?<![^\W\d])(?i:{LETTERS[first]})",
        "from_one": rf"(?<!\d){first + 1}",
        "from_zero": rf"(?<!\d){first}",
    }
    for place, cell in example.cells.items():
        for way, name in names.items():
            for found in [*re.finditer(name, cell)][:2]:
                lead = re.sub(r"\d+", r"\\d+", re.escape(cell[: found.start()].strip()))
                yield Cell(place, lead, way)


def _quoted(typed: str, options: Sequence[str]) -> Key:
    """The options that it lists, if no other words are left of it."""
    found = set[int]()
    for index, text in sorted(enumerate(options), key=lambda pair: -len(pair[1])):
        typed, uses = re.subn(rf"(?<!\w){re.escape(text)}(?!\w)", " ", typed)
        found |= {index} if uses else set()
    return frozenset(() if re.search(r"\w\w", typed) or len(found) == len(options) else found)
