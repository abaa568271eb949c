"""Flashcards from lists that the notes name as a whole set, and from tables of terms."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from bot.domain.drafting.grammar import shape
from bot.domain.drafting.meanings import is_term
from bot.domain.drafting.passages import LIST_ITEM, Passage, plain, sentences, without_marks
from bot.domain.drafting.wording import (
    Find,
    bare_heading,
    flashcard,
    stands_alone,
    stems,
)
from bot.domain.questions import Question

# Two items are seldom worth a card, and eight cannot be recalled as one answer.
COUNTS = {3: "three", 4: "four", 5: "five", 6: "six", 7: "seven"}
USES = 3  # of the thing whose parts they are
LIST_LINES = 100  # with what is said under each item
MEANING_CHARS, MEANING_WORDS, STEP_WORDS = 160, 4, 30

_COUNT = rf"(?P<count>{'|'.join(COUNTS.values())}|[3-7])"
_MEMBERS = (
    r"types|kinds|levels|layers|stages|phases|forms|steps|components|parts|properties|principles"
    r"|pillars|states|modes|models|categories|classes|elements|characteristics|functions|branches"
    r"|attributes|dimensions|methods|laws"
)
_COUNTED = rf"{_COUNT} (?:[\w-]+ ){{0,2}}(?P<members>{_MEMBERS})"
_WHOLE = r"(?P<whole>[\w /-]+?)"
_TAIL = r"(?:,? (?:which )?(?:are|is))?(?: listed)?(?: as follows| below)?"
_SETS = [
    re.compile(pattern + _TAIL, re.IGNORECASE)
    for pattern in (
        # "There are four main types of tissue"
        rf"(?:.* )?{_COUNTED} of {_WHOLE}",
        # "Costs are divided into three classes", "Matter has three states"
        rf"{_WHOLE} (?:has|have|consists? of|(?:is|are|can be|may be) (?:\w+ly )?"
        rf"(?:of|made up of|composed of|\w+ed into)) {_COUNTED}",
    )
]
_NAME_SHAPE = re.compile(r"D?[NJGPB#]{1,4}(?:[FCI]D?[NJGPB]{1,3})?")
_NO_NAME = re.compile(
    r"\b(?:others?|etc|(?:dis)?advantages|examples?|notes?|vs|combinations?)\b", re.IGNORECASE
)
_NAME_ENDS = re.compile(r" ?: | [-–—] | \(|\. |(?:,| and|, and|[.:;])$")
_RUN_IN = re.compile(
    r"(?P<lead>[^:]+?)(?::| [−–—]|,? namely,?| are) (?P<items>[^:;()]+ and [^:;(),]+?)\.?"
)
_A_PROCEDURE = re.compile(r"how to \w+ \w", re.IGNORECASE)
# Without such headings, two columns are more often two lists side by side.
_NAMES_TERMS = re.compile(
    r"(?:key )?(?:term|concept|command|component|property|state|principle|phase|stage|layer)s?",
    re.IGNORECASE,
)
_EXPLAINS = re.compile(r"description|meaning|means|definition|purpose|function", re.IGNORECASE)


def lists(found: Sequence[Passage]) -> Iterator[Find]:
    """Only a list that the notes count: of any other, each writer would make a different one."""
    for index, passage in enumerate(found):
        if passage.is_first and passage.depth == 1:
            items = _items(found[index : index + LIST_LINES], 1)
            yield from _procedure(passage.heading, items)
            yield from _set(passage.heading, bare_heading(passage.heading), _names(items), items)
        if not passage.is_code:
            lead = sentences(passage.text)[-1]
            rest = found[index + 1 : index + LIST_LINES]
            # On a slide, they may not be indented.
            is_flat = bool(rest) and rest[0].depth == passage.depth
            items = _items(rest, passage.depth if is_flat else passage.depth + 1)
            yield from _set(passage.heading, plain(lead), _names(items), [lead, *items])


def run_in_lists(found: Sequence[Passage]) -> Iterator[Find]:
    """Such as "Matter has three states: solid, liquid and gas"."""
    for passage in (each for each in found if not (each.is_code or each.is_cut)):
        for sentence in sentences(passage.text):
            match = _RUN_IN.fullmatch(plain(sentence))
            if match and re.search(_COUNT, match["lead"], re.IGNORECASE):
                names = re.split(r",? and (?!.*,)|, ", match["items"])
                yield from _set(passage.heading, match["lead"], names, [sentence])


def _items(rest: Sequence[Passage], depth: int) -> list[str]:
    run = takewhile(lambda each: each.depth >= depth and each.heading == rest[0].heading, rest)
    own = [each for each in run if each.depth == depth]
    is_whole = len(own) in COUNTS and not any(each.is_cut for each in own)
    return [each.text for each in own] if is_whole else []


def _names(items: Sequence[str]) -> list[str]:
    """Without what each one does."""
    return [_NAME_ENDS.split(LIST_ITEM.sub("", plain(item), 1))[0].strip() for item in items]


def _set(heading: str, lead: str, names: Sequence[str], evidence: Sequence[str]) -> Iterator[Find]:
    lead = lead.rstrip(":.–—- ")
    match = next(filter(None, (pattern.fullmatch(lead) for pattern in _SETS)), None)
    if not match or not _is_a_name(match["whole"]) or not stands_alone(match["whole"]):
        return
    count = match["count"].lower()
    is_whole = count in (COUNTS.get(len(names)), str(len(names)))
    # "Thread 1" and "Thread 2" are an example's parts, and "risk" is no part of risk.
    are_distinct = len({frozenset(stems(each)) for each in [*names, match["whole"]]}) > len(names)
    if is_whole and are_distinct and all(map(_is_a_name, names)):
        whole = re.sub(r"^(?:The|An?) ", lambda article: article[0].lower(), match["whole"])
        title = f"{COUNTS[len(names)]} {match['members'].lower()} of {whole}"
        yield Find(_card(title, names, evidence), heading, whole.split()[-1], USES)


def _procedure(heading: str, items: Sequence[str]) -> Iterator[Find]:
    steps = [sentences(without_marks(item))[0] for item in items]
    are_steps = all(
        re.fullmatch(r"[^:]+\.", step) and stands_alone(step) and len(step.split()) <= STEP_WORDS
        for step in steps
    )
    if _A_PROCEDURE.match(heading) and steps and are_steps:
        yield Find(_card(heading, steps, items), heading)


def _is_a_name(text: str) -> bool:
    return bool(_NAME_SHAPE.fullmatch(shape(text))) and not _NO_NAME.search(text)


def _card(title: str, names: Sequence[str], evidence: Sequence[str]) -> Question:
    gaps = (f"{n}. …" for n in range(1, len(names) + 1))
    front = "\n".join([f"{title[0].upper()}{title[1:]}:", *gaps])
    back = "\n".join(f"{n}. {name}" for n, name in enumerate(names, 1))
    return flashcard(front, back, *evidence)


def table_rows(found: Sequence[Passage]) -> Iterator[Find]:
    for is_table, group in groupby(found, lambda each: not each.is_code and " | " in each.text):
        head, *rows = group
        if not is_table:
            continue
        columns = [*map(plain, _cells(head))]
        has_terms = _NAMES_TERMS.fullmatch(columns[0]) and _EXPLAINS.fullmatch(columns[1])
        for row in rows if has_terms else ():
            cells = _cells(row)
            if len(cells) == len(columns) and _adds_to(*map(plain, cells[:2])):
                front = f"{columns[0]}: **{plain(cells[0])}**\n{columns[1]}: …?"
                card = flashcard(front, without_marks(cells[1]), *cells[:2])
                yield Find(card, row.heading)


def _cells(row: Passage) -> list[str]:
    """In a table that is lined up by hand, the widest cell may touch its bar."""
    return [cell.strip() for cell in re.split(r"(?<!\\)\| ", row.text)]


def _adds_to(term: str, meaning: str) -> bool:
    """False for "Chart name: the name of the chart"."""
    is_new = len(stems(meaning) - stems(term)) >= MEANING_WORDS
    return is_term(term) and is_new and stands_alone(meaning) and len(meaning) <= MEANING_CHARS
