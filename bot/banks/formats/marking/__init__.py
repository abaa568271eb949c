"""Marks on options that only the whole file shows to be its keys."""

from collections.abc import Sequence

from bot.banks.formats.draft import Draft, take_labels
from bot.banks.formats.marking.faint import doubt_faint
from bot.banks.formats.marking.lone import take_lone
from bot.banks.formats.marking.paired import take_pair


def take_mark(drafts: Sequence[Draft]) -> str:
    """Keys the questions, and returns the mark that did so."""
    mark = take_pair(drafts) or take_lone(drafts)
    doubt_faint(drafts)
    if mark:
        for draft in drafts:
            take_labels(draft.choices)  # a mark in front may have hidden one
    return mark
