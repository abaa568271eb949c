"""YAML in which a text has a colon and no quotes, as in `question: Fill in: 2, 4, …`."""

import json
import re
from collections import deque

import yaml

from bot.banks.formats import places
from bot.language import say

MOST_CHARS = 5_000_000  # read in all, since the file is parsed again after each mend

_UNQUOTED = re.compile(r"""(\s*(?:- +)?[\w-]+: +)([^\s"'\[{|>&*#].*:(?: .*)?)""")
_ANOTHER_FIELD = re.compile(r"\b(?:answers?|options|choices|correct): ")


def with_texts_quoted(text: str) -> tuple[str, list[str]]:
    """Only lines at which the parser stops are changed, and each gets a remark."""
    lines, remarks = text.split("\n"), []
    for _ in range(MOST_CHARS // (len(text) + 1)):
        index = _line_with_a_stray_colon(text)
        found = index is not None and _UNQUOTED.fullmatch(lines[index].rstrip())
        if index is None or not found or _ANOTHER_FIELD.search(found[2]):
            break
        lines[index] = found[1] + json.dumps(found[2], ensure_ascii=False)
        text = "\n".join(lines)
        remarks.append(places.at(places.line(index + 1), say("missing quotes were supplied")))
    return text, remarks


def _line_with_a_stray_colon(text: str) -> int | None:
    try:
        deque(yaml.parse(text, Loader=yaml.CBaseLoader), maxlen=0)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        is_a_colon = mark and "mapping values" in str(error) and mark.line <= text.count("\n")
        return int(mark.line) if mark and is_a_colon else None
    return None
