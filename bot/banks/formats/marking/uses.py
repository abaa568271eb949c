"""Where a mark stands through a file, and whether the keys that the file states bear it out."""

from collections.abc import Iterable, Sequence

from bot.banks.formats.draft import Draft
from bot.banks.formats.keys import read_key

BULLETS = "•◦▪■\uf000-\uf0fa"  # for a set of characters; the range is symbol fonts', short of ticks

Uses = dict[int, dict[int, str]]  # by question and option, the texts without a mark


def unmark(draft: Draft, texts: dict[int, str], right: Iterable[int]) -> None:
    for index, text in texts.items():
        draft.choices[index].text = text
    for index in right:
        draft.choices[index].correct = True


def agrees(drafts: Sequence[Draft], uses: Uses) -> bool:
    """Beside keys that the file states, a mark counts only if it points at the same options."""
    return all(_stated_key(drafts[n]) in (None, set(at)) for n, at in uses.items() if at)


def _stated_key(draft: Draft) -> frozenset[int] | None:
    if draft.answers:
        key = read_key(draft.answers[0], draft.choices)
        return key.position or key.text or frozenset()
    return frozenset(i for i, choice in enumerate(draft.choices) if choice.correct) or None
