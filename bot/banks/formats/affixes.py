"""The ways in which a text's edge could be a label or a mark, in no particular language.

One text proves nothing. Callers count the shapes through a file, and believe those that recur.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

NEARLY_ALL = 0.8  # of a file's questions or lines, for something to be its habit
FEWEST = 3  # two questions may share anything by chance
MOST_PIECES, MOST_WORDS = 9, 4
NUMBER = "9"  # stands for any number in a shape

UNSPACED = "\u3040-\u9fff"  # Chinese and Japanese, where no space ends a word
_KEY_CAP = "\ufe0f?\u20e3"  # makes an emoji of a digit
_PIECE = re.compile(
    rf"\s*(?:(?P<number>(?:\d{_KEY_CAP}){{1,3}}|🔟|\d{{1,5}}(?!\d))"
    rf"|(?P<word>[{UNSPACED}]{{1,20}}+|[^\W\d_{UNSPACED}]{{1,20}}+)|(?P<sign>[^\w\s]|_))"
)
_BRACKETS = str.maketrans("()[]{}<>（）【】", ")(][}{><）（】【")


@dataclass(frozen=True, slots=True)
class Affix:
    typed: str  # "Q 12:"
    rest: str
    shape: str  # "q9:", which other affixes may share
    words: int = 0
    number: int | None = None  # its last

    @property
    def inside(self) -> str:
        """The rest, without the signs that close the lead again, as "#%" closes "%#"."""
        closing = self.typed[::-1].translate(_BRACKETS) if self.typed[1:] else ""
        return self.rest.removesuffix(closing).rstrip()


def leads(text: str) -> Iterator[Affix]:
    """From the shortest: "Q", "Q12" and "Q12:" for "Q12: Why?"."""
    shape, words, number, end = "", 0, None, 0
    for piece in islice(_PIECE.finditer(text), MOST_PIECES):
        words += bool(piece["word"])
        if piece.start() != end or words > MOST_WORDS:
            return
        end, number = piece.end(), _value(piece["number"]) if piece["number"] else number
        shape += NUMBER if piece["number"] else piece[0].strip().casefold()
        yield Affix(text[:end].strip(), text[end:].lstrip(), shape, words, number)


def _value(number: str) -> int:
    return int(re.sub(_KEY_CAP, "", number).replace("🔟", "10"))


def tails(text: str) -> Iterator[Affix]:
    for lead in leads(text[::-1]):
        yield Affix(lead.typed[::-1], lead.rest[::-1], lead.shape[::-1], lead.words)
