"""Questions whose texts, options and keys lie side by side, each in a collection of its own."""

import re
from collections import defaultdict
from typing import Any

from bot.banks.formats.fields import Part, part_named
from bot.banks.formats.flattening import lists_options
from bot.banks.formats.profiles import Profile, asks, mostly, poses
from bot.banks.formats.shapes import (
    are_keys_of_rows,
    hold_their_keys,
    is_named_by_sentences,
    is_named_question,
    members,
)
from bot.banks.formats.variables import NUMBERED, mapping
from bot.domain.questions import MAX_OPTIONS

MAX_COLUMNS = 60

Columns = dict[str, list[Any]]


def side_by_side(data: Any) -> tuple[dict[str | int, Any], list[str]]:
    """The records, if there are any, and the names of what did not get into them."""
    if isinstance(data, list) and all(isinstance(each, dict) for each in data):
        data = {f"#{n}": each for n, each in enumerate(data, 1)}
    if not isinstance(data, dict) or is_named_question(data):
        return {}, []
    if mostly(map(asks, data)):
        return {}, []  # the names are the questions
    data = _aligned(_by_stem(data))
    texts = [name for name, each in data.items() if _holds_texts(name, each)][:MAX_COLUMNS]
    if not texts or max(map(_whole_questions, data.values())) >= max(len(data[n]) for n in texts):
        return {}, []  # beside whole questions, a few texts that ask are a program's prompts
    records, used = [], set()
    fitting = {name: _columns(data, len(data[name])) for name in texts}
    for name, others in _sets(data, fitting).items():
        listed, own = data[name], members(data[name])
        tag = set(_words(name)) if texts[1:] else set()  # as "easy" is in easy_options
        beside = ((_without(tag, n), fitting[name][n]) for n in others)
        columns = [("question", [*listed]), *((_title(n, each), each) for n, each in beside)]
        columns += [(_title("", own), own)] if isinstance(listed, dict) else []
        records += [mapping((n, each[at]) for n, each in columns) for at in range(len(listed))]
        used |= {name, *others}
    return dict(enumerate(records)), [name for name in data if name not in used]


def _whole_questions(data: Any) -> int:
    records = [each for each in members(data) if not isinstance(each, str)]
    asking = (any(isinstance(e, str) and poses(e) for e in members(each)) for each in records)
    return len(records) if mostly(asking) else 0


def _sets(data: dict[str, Any], fitting: dict[str, Columns]) -> dict[str, list[str]]:
    """What goes with each collection of questions: by a word in both names, or by their order."""
    texts = [*fitting]
    names = [n for n in data if n in texts or any(n in each for each in fitting.values())]
    size, rest = divmod(len(names), len(texts))
    kinds = [(name in texts, type(members(data[name])[0])) for name in names]
    is_regular = not rest and kinds == kinds[:size] * len(texts)
    sets: defaultdict[str, list[str]] = defaultdict(list)
    for at, name in enumerate(names):
        if name not in texts:
            placed = texts[at // size] if is_regular else None
            ranks = {
                t: (len({*_words(t)} & {*_words(name)}), t == placed, part_named(t) is Part.TEXT)
                for t in texts
                if name in fitting[t]
            }
            sets[max(ranks, key=ranks.__getitem__)].append(name)
    return sets


def _words(name: str) -> list[str]:
    return [word.casefold() for word in re.findall(r"\d+|[A-Z]*[^\W\dA-Z_]+|[A-Z]+", name)]


def _without(tag: set[str], name: str) -> str:
    kept = [word for word in _words(name) if word not in tag]
    return " ".join(kept) if kept and kept != _words(name) else name


def _holds_texts(name: str, listed: Any) -> bool:
    """As a list, or as the names in a mapping to their keys or to their options."""
    if isinstance(listed, str) or len(listed) < 2 or not all(isinstance(e, str) for e in listed):
        return False
    if isinstance(listed, list):
        is_named = part_named(name) is Part.TEXT and not Profile(listed).is_keys
        return is_named or mostly(map(poses, listed))
    are_plain = all(isinstance(text, str) for each in listed.values() for text in members(each))
    are_records = any(isinstance(e, dict) and not lists_options(e) for e in listed.values())
    is_whole = are_records or not are_plain or hold_their_keys(listed.values())
    return mostly(map(poses, listed)) and not is_whole


def _title(name: str, column: list[Any]) -> str:
    """A mapping that is named for its questions holds something else about them."""
    if name and part_named(name) is not Part.TEXT:
        return name
    return "answer" if mostly(isinstance(each, str) for each in column) else "options"


def _columns(data: dict[str, Any], questions: int) -> Columns:
    """The lists with an entry for each question. The options of all may run on in one list."""
    lists = {name: each for name, each in data.items() if isinstance(each, list)}
    columns = {name: each for name, each in lists.items() if len(each) == questions}
    if questions < 3 or any(Profile(each).is_list for each in columns.values()):
        return columns
    keys = [*columns.values()][:MAX_COLUMNS]
    for name, listed in lists.items():
        size, rest = divmod(len(listed), questions)
        are_texts = all(isinstance(each, str) for each in listed)
        if not rest and 1 < size <= MAX_OPTIONS and are_texts:
            rows = [listed[n : n + size] for n in range(0, len(listed), size)]
            if part_named(name) is Part.OPTIONS or any(are_keys_of_rows(k, rows) for k in keys):
                columns[name] = rows
    return columns


def _by_stem(data: dict[str, Any]) -> dict[str, Any]:
    """Of q1, key1, q2 and key2, the mappings "q" and "key", by number."""
    stems: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for name in data:
        if found := NUMBERED.fullmatch(name):
            stems[found[1] + found[3]][found[2]] = name
    families = {stem: names for stem, names in stems.items() if len(names) > 1}
    taken = {name for names in families.values() for name in names.values()}
    if len(families) < 2 or not any(isinstance(data[name], str) for name in taken):
        return data
    joined = [
        (stem, {n: data[name] for n, name in each.items()}) for stem, each in families.items()
    ]
    return mapping([*joined, *(pair for pair in data.items() if pair[0] not in taken)])


def _aligned(data: dict[str, Any]) -> dict[str, Any]:
    """Mappings by the same numbers or the same questions become lists in one order."""
    maps = {name: each for name, each in data.items() if _is_a_column(each)}
    longest: dict[str, Any] = max(maps.values(), key=len, default={})
    alike = [name for name, each in maps.items() if mostly(key in each for key in longest)]
    lists = {name: _as_list(each) for name, each in data.items()}
    if not 1 < len(alike) <= MAX_COLUMNS:
        return lists
    keys = dict.fromkeys(key for name in alike for key in maps[name])
    lists |= {name: [maps[name].get(key, "") for key in keys] for name in alike}
    if is_named_by_sentences(keys):
        lists[alike[0]] = dict(zip(keys, lists[alike[0]], strict=True))
    return lists


def _is_a_column(data: Any) -> bool:
    """Unlike a record, it names all its values in one way."""
    if not isinstance(data, dict) or len(data) < 2 or is_named_question(data):
        return False
    return len({re.sub(r"\d+", "1", name) for name in data}) == 1 or is_named_by_sentences(data)


def _as_list(data: Any) -> Any:
    """A mapping that only counts its values is one, and each value may have brackets to itself."""
    if isinstance(data, dict) and data and (first := next(iter(data))) in ("0", "1"):
        is_counted = [*data] == [str(n) for n, _ in enumerate(data, int(first))]
        return [*data.values()] if is_counted else data
    is_wrapped = isinstance(data, list) and all(isinstance(e, list) and len(e) == 1 for e in data)
    return [each[0] for each in data] if is_wrapped else data
