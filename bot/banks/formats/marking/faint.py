"""Marks that may as well be punctuation, about which the owner is asked."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from bot.banks.formats.affixes import NEARLY_ALL, leads, tails
from bot.banks.formats.draft import Draft
from bot.banks.formats.marking.uses import BULLETS, Uses
from bot.banks.formats.profiles import sample

FEWEST_FAINT = 5

_FAINT = re.compile(rf"[^\w{BULLETS})\]\"\\]+")


def doubt_faint(drafts: Sequence[Draft]) -> None:
    """Even a full stop can be the key in a file that has no other, if its owner says so.

    Not so on most lists' last items, which often have punctuation of their own.
    """
    if len(drafts) < FEWEST_FAINT or any(draft.has_key for draft in drafts):
        return
    tried = sample(drafts)
    usual = (m for m, uses in _faint_uses(tried).items() if len(uses) >= NEARLY_ALL * len(tried))
    mark = max(usual, key=len, default="")
    uses = _faint_uses(drafts)[mark] if mark else {}
    if 2 * sum(len(drafts[n].choices) - 1 in at for n, at in uses.items()) < len(uses):
        for number, options in uses.items():
            drafts[number].rivals = {mark: frozenset(options)}
            drafts[number].unmarked = options


def _faint_uses(drafts: Sequence[Draft]) -> dict[str, Uses]:
    """Where just one of three options or more has each mark."""
    found: defaultdict[str, Uses] = defaultdict(dict)
    for number, draft in enumerate(drafts):
        edges = [_faint_marks(choice.text) for choice in draft.choices if draft.choices[2:]]
        counts = Counter(mark for marks in edges for mark in marks)
        for index, marks in enumerate(edges):
            for mark in (mark for mark in marks if counts[mark] == 1):
                found[mark][number] = {index: marks[mark]}
    return found


def _faint_marks(text: str) -> dict[str, str]:
    """Its last word, and each edge that a sign sets off.

    A space on its inner side tells a mark at the start from the same one at the end.
    """
    starts = {f"{a.typed} ": a.rest for a in leads(text) if a.rest and _FAINT.fullmatch(a.typed)}
    ends = {f" {a.typed}": a.rest for a in tails(text) if _FAINT.match(a.typed[0]) and a.rest}
    rest, _, word = text.rpartition(" ")
    return starts | ends | ({f" {word}": rest.rstrip()} if rest and word.isalpha() else {})
