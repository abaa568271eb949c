"""Whether a text asks something, in any script, from the loosest test to the strictest."""

import re

MARKS = "?？؟"  # for a set of characters

_MARK = re.compile(f"[{MARKS}]")
_MARK_OR_BLANK = re.compile(rf"[{MARKS}¿]|___|[(（]\s*[)）]")
_AT_THE_END = re.compile(rf"[{MARKS}][^\w{MARKS}]*$")


def has_mark_or_blank(text: str) -> bool:
    return bool(_MARK_OR_BLANK.search(text))


def has_mark(text: str) -> bool:
    return bool(_MARK.search(text))


def ends_in_mark(text: str) -> bool:
    """Quotes, brackets or stars may follow it."""
    return bool(_AT_THE_END.search(text))
