"""Wording that only looks like a label: a sum's first number, a minus sign, an initial."""

import re
from itertools import groupby, pairwise

from bot.banks.formats.labels import places
from bot.banks.formats.text.roles import Role, Token

_LOOSE_NUMBER = re.compile(r"\D{1,20}[:：]\W{0,3}\d+ +(?:[-+*/×÷=^<>:] |[a-z])|\s*\d+ [-–] \d")
_NAME = re.compile(r"[A-M]\. [A-Z][a-z]+\W*$")


def keep_sums_whole(tokens: list[Token]) -> None:
    """The first number of "Question: 3 + 5" or "10 - 7 is what?" stays, unless those count up."""
    loose = [t for t in tokens if t.number is not None and _LOOSE_NUMBER.match(t.line.text)]
    numbers = [token.number or 0 for token in tokens if token.number is not None]
    steps = sum(below == above + 1 for above, below in pairwise(numbers))
    for token in loose if 2 * steps < len(numbers) else ():
        start = token.line.text.index(token.label)
        token.role = Role.START if start else Role.TEXT
        token.label, token.body = "", token.line.text[start:]


def keep_minus_signs(tokens: list[Token]) -> None:
    """The dash of "-2" is a bullet only in a file that also has it right before words."""
    glued = [t for t in tokens if t.role is Role.BULLET and t.line.text.strip() == f"-{t.body}"]
    for token in glued if all(token.body[0].isdecimal() for token in glued) else ():
        token.role, token.body, token.sign = Role.TEXT, token.line.text, ""


def keep_initials(tokens: list[Token]) -> None:
    """In bullets that do not start with an A, the letter of "- J. Adams" is no label."""
    for is_bulleted, group in groupby(tokens, lambda token: token.sign == "-"):
        first, *others = lines = [*group]
        is_lettered = first.role is Role.OPTION and 0 in places(first.label)
        names = [t for t in lines if t.role is Role.OPTION and _NAME.search(t.line.text)]
        is_named = names and (len(names) == len(lines) or "A" not in [t.label for t in others[:1]])
        for token in names if is_bulleted and is_named and not is_lettered else ():
            token.role, token.body = Role.BULLET, token.line.text.strip().removeprefix("-").strip()
            token.label = token.style = ""
