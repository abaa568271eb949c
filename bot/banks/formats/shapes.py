"""Telling questions from the sections around them and the options in them, by their shape."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from bot.banks.formats.draft import texts_in
from bot.banks.formats.fields import ANSWERING, Part, hint_in, is_label, part_named
from bot.banks.formats.flattening import flattened, lists_options
from bot.banks.formats.profiles import FEW_ROWS, asks, is_flag, is_key, is_worded, mostly
from bot.banks.formats.variables import mapping
from bot.domain.questions import MAX_OPTIONS

SAMPLE = 20
MAX_KEY_LISTS = 200
# Not Part.OPTION, since "1" and "2" number questions as often as options
_ANSWERING = (Part.OPTIONS, Part.ANSWERS, Part.KEY, Part.WRONG, Part.BACK, Part.PAIRS)


def members(data: Any) -> list[Any]:
    return [] if isinstance(data, str) else [*(data.values() if isinstance(data, dict) else data)]


def is_named_question(data: Any) -> bool:
    fields = data.items() if isinstance(data, dict) else ()
    return any(
        part_named(name) is Part.TEXT
        and is_worded(value.get("text") if isinstance(value, dict) else value)
        for name, value in fields
    )


def _could_be_a_question(data: Any) -> bool:
    """It has more to it than an option, which is a text with a mark, a label and a reason."""
    parts = members(data)
    texts = [each for each in parts if is_worded(each) and len(each) > 1 and not is_flag(each)]
    has_list = any(len(members(each)) > 1 for each in parts)
    is_asked = len(parts) > 1 and any(map(asks, texts[:2]))
    return is_named_question(data) or is_asked or len(texts) > 3 or bool(texts and has_list)


def lists_questions(name: str, data: Any) -> bool:
    fields = data.items() if isinstance(data, dict) else ()
    has_options = any(part_named(n) is Part.OPTIONS and isinstance(e, list) for n, e in fields)
    inner = [each for each in members(data)[:SAMPLE] if not isinstance(each, str)]
    if part_named(name) in _ANSWERING or (has_options and not inner[1:]) or is_named_question(data):
        return False
    if isinstance(data, dict) and is_named_by_sentences(data):
        return True
    is_many = part_named(name) is Part.TEXT or len(inner) > MAX_OPTIONS
    return bool(inner) and (
        (is_many and isinstance(data, list))
        or mostly(map(_could_be_a_question, inner))
        or any(lists_questions("", each) for each in inner)
    )


def is_a_section(data: dict[str, Any]) -> bool:
    is_asked = is_named_question(data)
    if is_asked and any(part_named(name) in ANSWERING for name in data):
        return False
    if any(lists_questions(name, each) for name, each in data.items()):
        return True
    inner = [
        each
        for name, each in data.items()
        if isinstance(each, dict | list) and part_named(name) in (None, Part.OPTION)
    ]
    if is_asked or not inner:
        return False
    is_only_a_wrapper = len(inner) == len(data)
    is_collection = len(inner) > 1 and mostly(map(_could_be_a_question, inner))
    return is_only_a_wrapper or is_collection or any(map(is_named_question, inner))


def is_a_row(data: list[Any]) -> bool:
    cells = flattened(data)
    return (
        len(cells) > 1
        and any(isinstance(cell, str) for cell in cells)
        and not any(lists_questions("", cell) or is_named_question(cell) for cell in cells)
    )


def under_their_questions(data: Any) -> dict[str | int, Any]:
    """{"Why?": its answer, its options, or its other fields}, or a list of such entries."""
    if isinstance(data, dict):
        entries: list[tuple[str | int, str, Any]] = [(n, n, each) for n, each in data.items()]
    elif all(isinstance(each, dict) and len(each) == 1 for each in data):
        entries = [(at, n, each[n]) for at, each in enumerate(data) for n in each]
    else:
        return {}
    lack_texts = len(entries) > FEW_ROWS and all(
        _lacks_its_text(*entry[1:]) for entry in entries[:SAMPLE]
    )
    if not lack_texts and not is_named_by_sentences(text for _, text, _ in entries):
        return {}
    rests = [rest for _, _, rest in entries[:SAMPLE] if not _is_options_and_key(rest)]
    if any(is_named_question(rest) or lists_questions("", rest) for rest in rests):
        return {}  # the names are those of sections
    lengths = [len(each) for _, _, each in entries if isinstance(each, list)]
    # Nearly every question has several options, but few answers have as many spellings.
    listed = "options" if sum(n > 2 for n in lengths) > max(1, 0.85 * len(lengths)) else "accept"
    are_keyed = listed == "options" and hold_their_keys(each for _, _, each in entries)
    return {
        at: [text, *rest]
        if are_keyed and isinstance(rest, list)
        else _with_text(text, rest, listed)
        for at, text, rest in entries
        if not re.fullmatch("[A-Z_]+", text)  # a setting, such as AUTHOR
    }


def _lacks_its_text(name: str, fields: Any) -> bool:
    """It has options and a key and no other words, so its name is what is asked about."""
    parts = {*map(part_named, fields)} if isinstance(fields, dict) else set()
    is_answered = len(parts & {*_ANSWERING}) > 1 and parts <= {*_ANSWERING, Part.EXPLANATION}
    return is_answered and not re.search(r"\d", name)


def is_named_by_sentences(data: Iterable[str]) -> bool:
    names = [*data][:SAMPLE]
    are_long = mostly(asks(name) or name.count(" ") > 2 for name in names)
    return mostly(map(asks, names)) or (are_long and not any(map(part_named, names)))


def _with_text(text: str, rest: Any, listed: str) -> Any:
    if isinstance(rest, str):
        return {"question": text, "answer": rest}
    if isinstance(rest, dict):
        return flattened({"question": text, "options" if lists_options(rest) else "": rest})
    if _is_options_and_key(rest):
        return [text, *rest]
    if listed == "accept" and all(isinstance(each, str) for each in rest):
        return {"question": text, "type": "text", "answer": rest}
    return {"question": text, "options": rest}


def _is_options_and_key(rest: Any) -> bool:
    lists = [each for each in members(rest) if not isinstance(each, str)]
    return isinstance(rest, list) and len(lists) == 1 < len(rest) and str in map(type, rest)


def hold_their_keys(rests: Iterable[Any]) -> bool:
    """Only all of them together tell: in one list, a last "A" may as well be an option."""
    lists = [each for each in rests if isinstance(each, list) and any(map(is_worded, each))]
    return any(
        mostly(each.count(each[end]) > 1 or is_label(str(each[end])) for each in lists)
        for end in (0, -1)
    )


def with_their_keys(section: dict[str, Any]) -> dict[str, Any]:
    """Keys that are listed beside the questions, in order or by their ids, move into them."""
    listed = [name for name, each in section.items() if lists_questions(name, each)]
    keyed = [name for name in section if part_named(name) in (Part.KEY, Part.ANSWERS)]
    if len(listed) == len(keyed) == 1:
        return _with_field(section, listed[0], keyed[0], "correct answer")
    # Any list that follows may be the keys: it becomes a field, which its values must prove.
    pairs = [
        (name, after)
        for name, after in pairwise(section)
        if name in listed and after not in listed and len(section[name]) == len(section[after])
    ]
    for name, after in pairs[:MAX_KEY_LISTS]:
        section = _with_field(section, name, after, field=pairs[0][1])
    return section


def _with_field(section: dict[str, Any], listed: str, keyed: str, field: str) -> dict[str, Any]:
    questions, keys = section[listed], section[keyed]
    if isinstance(keys, str) or len(keys) != len(questions):
        return section
    others = {name: each for name, each in section.items() if name != keyed}
    hint = hint_in(keyed)
    may_be_keys = hint is Part.KEY or not (hint or hold_their_keys(members(questions)))
    if may_be_keys and are_keys_of_rows(keys, questions):
        return others | {listed: [[*row, key] for row, key in zip(questions, keys, strict=True)]}
    if not _are_unkeyed(questions):
        return section
    in_order = _in_order_of(questions, keys)
    if not in_order or any(isinstance(key, dict) for key in in_order):
        return section
    pairs = zip(questions, in_order, strict=True)
    joined = [mapping([*each.items(), (field, key)]) for each, key in pairs]
    return others | {listed: joined}


def are_keys_of_rows(keys: Any, rows: Any) -> bool:
    """Unlike prizes, they are labels or quote their rows."""
    if not all(isinstance(each, list) for each in [keys, rows, *rows]):
        return False
    return mostly(is_key(key) or key in texts_in(row) for key, row in zip(keys, rows, strict=True))


def _are_unkeyed(questions: Any) -> bool:
    return isinstance(questions, list) and all(
        isinstance(each, dict) and Part.KEY not in map(part_named, each) for each in questions
    )


def _in_order_of(questions: list[dict[str, Any]], keys: Any) -> list[Any]:
    if isinstance(keys, list):
        return keys
    for field in questions[0]:
        ids = [str(each.get(field)) for each in questions]
        if set(ids) == keys.keys():
            return [keys[each] for each in ids]
    return []
