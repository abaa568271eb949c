"""Nested data whose texts each hold a whole question, as "Why?|This|That|B" does."""

from collections.abc import Iterator
from typing import Any

from bot.banks.formats import places, tables
from bot.banks.formats.accounting import unused_fields
from bot.banks.formats.draft import Reading
from bot.banks.formats.result import Replies, Unreadable
from bot.banks.formats.text.reader import read_plain_text

_SIGNS = "\n|;\t#~$,"


def read_packed(data: Any, replies: Replies) -> Reading | None:
    """They are read as the file that they would make, if that gives keyed questions."""
    texts = [(name, text.strip()) for name, text in _texts(data or [], "") if text.strip()]
    sign = max(_SIGNS, key=lambda sign: sum(len(t) for _, t in texts if t.count(sign) > 2))
    packed = [text for _, text in texts if text.count(sign) > 1]
    if 2 * sum(map(len, packed)) <= sum(len(text) for _, text in texts):
        return None
    joined = ("\n\n" if sign == "\n" else "\n").join(packed)
    is_table = tables.is_delimited(joined, "")
    try:
        reading = tables.read_delimited(joined, replies) if is_table else read_plain_text(joined)
    except Unreadable:
        return None
    keyed = sum(draft.has_key and len(draft.choices) > 1 for draft in reading.drafts)
    if 2 * keyed <= max(len(packed), len(reading.drafts)):
        return None
    for number, draft in enumerate(reading.drafts, 1):
        draft.place = places.question(number)  # the lines of the joined text are not the file's
    reading.left_out = [("", text) for _, text in reading.left_out]
    reading.remarks += unused_fields(name or t for name, t in texts if t.count(sign) < 2)
    return reading


def _texts(data: Any, name: str) -> Iterator[tuple[str, str]]:
    """Each with the name that it lies under."""
    if isinstance(data, str):
        yield name, data
    else:
        for inner, each in data.items() if isinstance(data, dict) else ((name, e) for e in data):
            yield from _texts(each, inner)
