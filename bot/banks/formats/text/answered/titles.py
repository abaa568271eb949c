"""Plain text has no headings, so the titles of its sections would end up in the answers above."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, pairwise

from bot.banks.formats.text.roles import GAPS, Role, Token
from bot.banks.formats.text.stems import poses
from bot.banks.formats.text.surroundings import reads_like_a_title

LEVEL = 2
_PART = re.compile(r"([^\W\d]{3,}) \w{1,5}(?:(?::| [-–—]) [^?.]{1,60})?")


def with_parts_titled(tokens: list[Token]) -> list[Token]:
    """Lines such as "Part 1" and "Part 2" that stand alone."""
    is_gap = [True, *(token.role in GAPS for token in tokens), True]
    alike: defaultdict[str, list[int]] = defaultdict(list)
    for index, token in enumerate(tokens):
        is_alone = token.role is Role.TEXT and is_gap[index] and is_gap[index + 2]
        if is_alone and (title := _PART.fullmatch(token.body.strip())):
            alike[title[1]].append(index)
    posing = [index for index, token in enumerate(tokens) if poses(token)]
    # Answers may be alike too, as "Henry V" and "Henry VIII" are, but none opens the file.
    parts = (at for at in alike.values() if 1 < len(at) <= len(posing) / 2 and at[0] < posing[0])
    return _titled(tokens, {*chain(*parts)})


def with_sections_titled(tokens: Sequence[Token], starts: Sequence[int]) -> list[Token]:
    """A few words between an answer and the next question, if the first question has some too."""
    filled = [
        [n for n in range(start, end) if tokens[n].body] for start, end in pairwise([0, *starts])
    ]
    named = {n for at in filled for n in at[-1:] if tokens[n].role is Role.TOPIC}
    first = [n for n in filled[0][-1:] if reads_like_a_title(tokens[n])]
    later = [at[-1] for at in filled[1:] if at[2:] and _is_a_title(tokens, *at[-2:])]
    restarts = any(tokens[start].number == 1 for start in starts[1:])
    is_clear = restarts or any(tokens[n].body.isupper() or _leans_down(tokens, n) for n in later)
    are_titles = first and later and (later[1:] or is_clear)
    titles = named or ({*first, *later} if are_titles else set())
    is_plain = not any(token.line.heading for token in tokens)
    return _titled(tokens, titles if is_plain and 3 * (len(titles) - 1) <= len(starts) else set())


def _leans_down(tokens: Sequence[Token], index: int) -> bool:
    return tokens[index - 1].role in GAPS and tokens[index + 1].role not in GAPS


def _is_a_title(tokens: Sequence[Token], above: int, index: int) -> bool:
    is_new = index > above + 1 or tokens[above].body.endswith((".", ";", "}", "。"))
    return is_new and not poses(tokens[above]) and reads_like_a_title(tokens[index])


def _titled(tokens: Sequence[Token], titles: set[int]) -> list[Token]:
    return [
        Token(Role.HEADING, replace(token.line, heading=LEVEL), token.body)
        if index in titles
        else token
        for index, token in enumerate(tokens)
    ]
