"""Files with a statement and its verdict on each line: "Ice floats:True"."""

import re
from collections.abc import Sequence

from bot.banks.formats.affixes import FEWEST, NEARLY_ALL
from bot.banks.formats.draft import Draft, Reading
from bot.banks.formats.profiles import is_flag
from bot.banks.formats.short_answers import ask_without_options
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.roles import Role, classify, text_of
from bot.banks.formats.vocabulary import truth

_JUDGED = re.compile(r"(.*\S)\s*(?:[:：;；,|=\t#→]|[-=]>| [-–—]+(?!\d))\s*(\w{1,12}|[√×✓✗])\.?")
_SEVERAL_WORDS = re.compile(r"\S +\S|[\u3040-\u9fff]{3}")  # unlike "debug: true"


def read_statements(lines: Sequence[Line]) -> Reading | None:
    filled = [line for line in lines if line.text.strip()]
    reading = Reading()
    for line in filled:
        if draft := _statement(line):
            reading.add(draft)
        else:
            reading.left_out.append((line.place, line.text))
    is_usual = len(reading.drafts) >= max(FEWEST, NEARLY_ALL * (len(filled) - 1))
    if not is_usual or not _are_verdicts({d.answers[0].casefold() for d in reading.drafts}):
        return None
    ask_without_options(reading.drafts, reading)
    return reading if all(draft.choices for draft in reading.drafts) else None


def _statement(line: Line) -> Draft | None:
    token = classify(line)
    text = token.body if token.role is Role.BULLET and " " in line.text[:2] else text_of(token)
    found = _JUDGED.fullmatch(text) if len(text) < 2000 else None
    if not found or not _SEVERAL_WORDS.search(found[1]):
        return None
    return Draft(line.place, found[1].rstrip(":|=#\t ").removesuffix(" -"), answers=[found[2]])


def _are_verdicts(words: set[str]) -> bool:
    """Of two words, knowing one is enough: the other is its opposite."""
    is_a_pair = len(words) == 2 and any(map(is_flag, words))
    return is_a_pair or all(truth(word) is not None for word in words)
