"""Which lines got into a question. The rest are reported, whatever stage dropped them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from bot.banks.formats.accounting import Contents
from bot.banks.formats.draft import Draft
from bot.banks.formats.text.items import Item
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.roles import GAPS, Role, Token, classify
from bot.banks.formats.vocabulary import truth

_LISTED = (Role.OPTION, Role.TASK)


def _is_a_verdict(token: Token) -> bool:
    """The key of a true-or-false question becomes a mark on an option."""
    return token.role is Role.ANSWER and truth(token.body) is not None


class Ledger:
    def __init__(self, tokens: Iterable[Token]) -> None:
        self._open = {id(t.line): t for t in tokens if t.role not in GAPS}

    def settle(self, tokens: Iterable[Token]) -> None:
        for token in tokens:
            self._open.pop(id(token.line), None)

    def check(self, item: Item, draft: Draft) -> None:
        """Settles the item's lines, but for those that a stage put in `item.unused`.

        In case a stage forgot to, the draft must also hold each line's wording.
        """
        contents, run = Contents(draft), item.run
        self.settle(entry.head for entry in (run.entries if run else ()))
        inside = [token for entry in (run.entries if run else ()) for token in entry.more]
        tokens = [*filter(None, [item.opener]), *item.passage, *item.before, *inside, *item.after]
        unused = set(map(id, item.unused))
        tokens = [token for token in tokens if id(token) not in unused]
        self.settle(token for token in tokens if contents.hold(token.body) or _is_a_verdict(token))

    def left_out(self, names: set[str]) -> Iterator[tuple[str, str]]:
        """`names` are those of the bank and its topics, which headings gave."""
        for token in self._open.values():
            if not token.line.heading or token.body not in names:
                yield token.line.place, token.line.text


def lost_at_seams(
    drafts: Sequence[Draft], added: Sequence[Draft], lines: Sequence[Line]
) -> Iterator[tuple[str, str]]:
    """Drafts that were `added` from another reading may end sooner than those they stand for."""
    are_added = set(map(id, added))
    for draft, below in zip_longest(drafts, drafts[1:]):
        if id(draft) in are_added:
            holders = [Contents(each) for each in (draft, below) if each]
            for token in map(classify, lines[draft.start : below.start if below else None]):
                if not any(map(str.isalnum, token.body)) or _is_key_or_option(token, draft):
                    continue
                if not any(each.hold(token.body) for each in holders):
                    yield token.line.place, token.line.text


def _is_key_or_option(token: Token, draft: Draft) -> bool:
    """Either may have a label or a mark that only its file explains."""
    is_an_option = token.role in _LISTED and any(c.text in token.body for c in draft.choices)
    return is_an_option or _is_a_verdict(token) or token.body.endswith(tuple(draft.answers))
