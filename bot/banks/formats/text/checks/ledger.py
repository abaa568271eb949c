"""Which lines got into a question. The rest are reported, whatever stage dropped them."""

from collections.abc import Iterable, Iterator

from bot.banks.formats.accounting import Contents
from bot.banks.formats.draft import Draft
from bot.banks.formats.text.items import Item
from bot.banks.formats.text.roles import GAPS, Role, Token
from bot.banks.formats.vocabulary import truth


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
