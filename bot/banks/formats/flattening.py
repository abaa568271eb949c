"""A nested object as one record."""

import re
from collections.abc import Iterator
from typing import Any

from bot.banks.formats.draft import texts_in
from bot.banks.formats.fields import Part, hint_in, is_label, part_named
from bot.banks.formats.profiles import is_flag, is_worded

_OWN_TEXT = ("text", "value", "content", "html", "src", "url")
_FORMS_OF_A_KEY = ("index", "letter")
_KEYS = (Part.KEY, Part.ANSWERS)
_LISTS = (Part.OPTIONS, Part.ANSWERS, Part.WRONG)
_NO_WORDING = (Part.ANSWERS, Part.SOURCES, Part.PICTURE, Part.TOPIC)
_NOTE = re.compile(r"instructions?|hints?", re.IGNORECASE)  # a "comment" may be the answer itself


def flattened(data: Any) -> Any:
    """What is only grouped, as in {question: {text: …, image: …}}, becomes fields of its own."""
    if isinstance(data, list):
        is_grouped = data and isinstance(data[0], list) and any(isinstance(e, str) for e in data)
        return [*data[0], *data[1:]] if is_grouped else data
    flat: dict[str, Any] = {}
    for name, value in data.items():
        for inner, each in _fields(name, value, data):
            is_taken = inner in flat or (inner != name and inner in data)
            full = f"{name} {inner}" if is_taken else inner
            flat[f"{full} (#{len(flat)})" if full in flat else full] = each
    return flat


def _fields(name: str, value: Any, record: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    part = part_named(name)
    if not isinstance(value, dict) or part in (Part.OPTION, Part.PAIRS):
        yield name, value
    elif part is Part.EXPLANATION and (all(map(is_label, value)) or _is_all_wording(value)):
        yield from _explanations(name, value, record)
    elif part in _KEYS and _wraps_one_value(value):
        yield from ((name, each) for each in value.values())
    elif part in _KEYS and (own := _beside_notes(value)):
        yield from ((name if inner == own else inner, each) for inner, each in value.items())
    elif lists_options(value) or (part in _LISTS and not _groups_fields(name, value)):
        yield name, value
    else:
        for inner, each in flattened(value).items():
            yield _name_inside(name, inner) or inner, each


def _name_inside(outer: str, inner: str) -> str:
    """Empty unless the inner name only says in what form the outer one's value is given."""
    if outer and inner.lower() in _OWN_TEXT:
        return outer
    is_a_form = part_named(outer) in _KEYS and inner.lower() in _FORMS_OF_A_KEY
    return f"{outer} {inner}" if is_a_form else ""


def _beside_notes(data: dict[str, Any]) -> str:
    """The one field of an answer that is no note on it, as in {main: "Paris", hint: "…"}."""
    others = [name for name in data if not _NOTE.fullmatch(name)]
    is_alone = len(others) == 1 and not (part_named(others[0]) or hint_in(others[0]))
    return others[0] if is_alone and not any(map(is_flag, texts_in(data))) else ""


def _groups_fields(name: str, data: dict[str, Any]) -> bool:
    return any(
        part_named(inner) in (*_LISTS, Part.KEY) or _name_inside(name, inner) for inner in data
    )


def _is_all_wording(data: dict[str, Any]) -> bool:
    """As in {correct: "Well done", incorrect: "Think of the Seine"}, which holds no key."""
    are_texts = all(is_worded(text) and len(text) > 1 for text in texts_in(data) if text)
    return are_texts and not any(part_named(n) in _NO_WORDING or n in _OWN_TEXT for n in data)


def _explanations(
    name: str, parts: dict[str, Any], record: dict[str, Any]
) -> Iterator[tuple[str, Any]]:
    """A part named by a letter is that option's reason. One named by an option keeps its name."""
    options, general = set(texts_in(record)), []
    for inner, each in _innermost(parts):
        if is_label(inner):
            yield f"explanation {inner}", each
        else:
            general += [f"{inner}: {text}" if inner in options else text for text in texts_in(each)]
    yield name, general


def _innermost(data: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in data.items():
        yield from (
            _innermost(value) if isinstance(value, dict) and not is_label(name) else [(name, value)]
        )


def _wraps_one_value(data: dict[str, Any]) -> bool:
    """As {"$numberInt": "2"} does. In {"B": "Paris"} and {"Paris": true} the name counts too."""
    name = next(iter(data), "")
    return len(data) == 1 and (name.startswith("$") or (len(name) == 1 and not is_label(name)))


def lists_options(data: dict[str, Any]) -> bool:
    is_columns = isinstance(data.get("text"), list)  # {text: […], label: […]}
    are_marked = all(each in ("true", "false") for each in data.values())
    return is_columns or (len(data) > 1 and (all(map(is_label, data)) or are_marked))
