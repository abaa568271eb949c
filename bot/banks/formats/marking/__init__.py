"""Marks on options that only the whole file shows to be its keys."""

import re
from collections.abc import Sequence

from bot.banks.formats.draft import Draft, take_labels
from bot.banks.formats.marking.faint import doubt_faint
from bot.banks.formats.marking.lone import take_lone
from bot.banks.formats.marking.paired import take_pair
from bot.banks.formats.marking.uses import NEARLY_ALL

_BULLET = re.compile(r"(?:[•◦▪○·~]|[-–](?![->\d])|\*(?= |[^*]*$)|>(?= )) *(?=\S)")


def take_mark(drafts: Sequence[Draft]) -> str:
    """Keys the questions, and returns the mark that did so."""
    drop_bullets(drafts)
    mark = take_pair(drafts) or take_lone(drafts)
    doubt_faint(drafts)
    for draft in drafts if mark else ():
        take_labels(draft.choices)  # a mark in front may have hidden one
    return mark


def drop_bullets(drafts: Sequence[Draft]) -> None:
    """A sign before every option of nearly every question tells them from nothing."""
    listed = [d for d in drafts if all(_BULLET.match(c.text) for c in d.choices if c.text)]
    for draft in listed if len(listed) >= max(2, NEARLY_ALL * len(drafts)) else ():
        for choice in draft.choices:
            choice.text = _BULLET.sub("", choice.text, count=1)
