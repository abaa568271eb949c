"""What the headings say that the columns are for, as far as the values bear them out."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.banks.formats import labels
from bot.banks.formats.fields import Field, Part, field_named, hint_in, is_label
from bot.banks.formats.options import rank
from bot.banks.formats.profiles import Profile, is_flag
from bot.domain.questions import LETTERS, MAX_OPTIONS

Header = list[Field | None]
Rows = Sequence[Sequence[Any]]

OPTIONS = (Part.OPTION, Part.OPTIONS, Part.WRONG)
KEYS = (Part.KEY, Part.ANSWERS, Part.BACK)
_LABELLED = re.compile(
    rf"(?P<stem>.*?)(?:[\W_]+|(?<=[a-z])(?=[A-Z\d])|(?<=\D)(?=\d)|(?<=[^\0-\u052f]))"
    rf"(?P<label>{labels.LETTER}|\d\d?)\)?"
)


def has(header: Header, *parts: Part) -> bool:
    return bool(where(header, *parts))


def where(header: Header, *parts: Part) -> list[int]:
    return [n for n, field in enumerate(header) if field and field.part in parts]


def by_name(names: Sequence[str], rows: Rows = ()) -> Header:
    header = [field_named(name) for name in names]
    profiles = profiles_of(rows, len(names))
    _key_repeated_letter(header, names, profiles)
    _drop_stray_letters(header, names, profiles)
    if rows:
        header = [_borne_out(*pair) for pair in zip(header, profiles, strict=True)]
    _drop_variant_numbers(header, profiles)
    _spread(header, names, profiles)
    _add_families(header, names, profiles)
    return [each and replace(each, name=name) for each, name in zip(header, names, strict=True)]


def _drop_variant_numbers(header: Header, profiles: Sequence[Profile]) -> None:
    """Beside wrong answers, numbers under "Variant" tell a paper's version, and are no options."""
    if has(header, Part.WRONG):
        for column in where(header, Part.OPTIONS):
            if profiles[column].is_numbers:
                header[column] = None


def profiles_of(rows: Rows, width: int) -> list[Profile]:
    return [Profile(row[n] for row in rows) for n in range(width)]


def _borne_out(field: Field | None, values: Profile) -> Field | None:
    """A "Question" may hold its number or its type, and a "Content" its options."""
    if field is None or not values.count:
        return field
    if field.part is Part.TEXT and values.share(lambda v: str(v).strip(" .)").isdecimal()) > 0.9:
        return None
    if field.part is Part.TEXT and values.repeats and values.length < 4 and not values.asking:
        return None
    return None if field.part is Part.TITLE and values.is_list else field


def _key_repeated_letter(header: Header, names: Sequence[str], profiles: list[Profile]) -> None:
    """A second "A" is short for "Answer"."""
    for column in where(header, Part.OPTION):
        is_again = names[column].strip() in map(str.strip, names[:column])
        if is_again and is_label(names[column]) and profiles[column].is_keys:
            header[column] = Field(Part.KEY)


def _drop_stray_letters(header: Header, names: Sequence[str], profiles: list[Profile]) -> None:
    """In {q, o, a, e} no letter is an option: options start with the first, and leave no gap."""
    bare = {n: rank(names[n].strip()) for n in where(header, Part.OPTION) if is_label(names[n])}
    digits = [n for n in bare if names[n].strip().isdecimal()]
    for column in digits if 2 * len(digits) < len(bare) else ():  # a "2" after a, b, c and d
        header[column] = None
        del bare[column]
    lists = [n for n in bare if profiles[n].share(lambda value: isinstance(value, list)) > 0.5]
    ranks = {place for n, place in bare.items() if n not in lists or len(lists) > 2}
    start = 0 if 0 in ranks else 1
    end = next(place for place in range(start, 200) if place not in ranks)
    for column, place in bare.items():
        if end - start < 2 or place > end + 1:
            is_asked = any(each.is_worded for n, each in enumerate(profiles) if n != column)
            is_answer = (
                names[column].lower() == "a" and is_asked and not profiles[column].asks_often
            )
            header[column] = Field(Part.ANSWERS) if is_answer else None
    if len(lone := where(header, Part.OPTION)) == 1 and profiles[lone[0]].is_list:
        header[lone[0]] = None


def _spread(header: Header, names: Sequence[str], profiles: list[Profile]) -> None:
    """One heading may stand over several columns, merged or repeated."""
    for first in where(header, Part.OPTIONS, Part.ANSWERS, Part.WRONG):
        field, run = header[first], [first]
        for n in range(first + 1, min(len(names), first + MAX_OPTIONS)):
            is_under = not names[n].strip() and field != Field(Part.ANSWERS) and profiles[n].count
            if names[n] != names[first] and not is_under:
                break
            run.append(n)
        if field and field.part is not Part.OPTION and len(run) > 1:
            for column, letter in zip(run, LETTERS, strict=False):
                header[column] = field if field.part is Part.WRONG else Field(Part.OPTION, letter)


def _add_families(header: Header, names: Sequence[str], profiles: list[Profile]) -> None:
    """Names that differ only in a label, as alt_a and alt_b do, are options or their marks."""
    families: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for column, name in enumerate(names):
        if header[column] is None and (found := _LABELLED.fullmatch(name.strip()[:40])):
            families[found["stem"].casefold()][column] = found["label"].upper()
    for stem, family in families.items():
        if len(set(family.values())) < 2 or min(map(rank, family.values())) > 1:
            continue
        if hint_in(stem) is Part.EXPLANATION:
            part = Part.WHY
        elif hint_in(stem) in (Part.PICTURE, Part.GRADE) and not has(header, *OPTIONS):
            continue
        elif not has(header, *OPTIONS) and not any(profiles[n].is_list for n in family):
            part = Part.OPTION
        elif all(profiles[n].is_numbers or profiles[n].share(is_flag) == 1 for n in family):
            part = Part.MARK
        else:
            continue
        for column, label in family.items():
            header[column] = Field(part, label)
