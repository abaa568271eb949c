"""Patterns for what surrounds a part of a question, going by one that does.

The signs next to the part are taken to be the layout. Words and numbers may be layout too, or may
differ from question to question.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

SPACE, SPACES = r"[^\S\n]*+", r"[^\S\n]++"
WORD = re.compile(r"[^\W\d_]{2,}")

# The signs at either edge. A program may write a line break as two characters.
_START, _END = r"^(?:\\n|[\W_])+", r"(?:\\n|[\W_])+$"
_PIECE = re.compile(r"\\n|\d+|[^\W\d_]+|\S|\t")
_PADDING = r"[^\S\n\t]*+"


@dataclass(frozen=True, slots=True)
class Shapes:
    words: frozenset[str] | None  # that every question has; with None, even numbers may be words

    def before(self, gap: str, *, is_label: bool = True) -> str:
        """From the start of a line. In a label, one letter stands for any."""
        return SPACE * bool(gap.strip()) + self._shape(gap, _END, is_label=is_label)

    def after(self, gap: str, *, is_label: bool = True) -> str:
        """To the end of a line."""
        return self._shape(gap, _START, is_label=is_label)

    def between(self, gap: str, *, is_label: bool = True) -> str:
        return self._shape(gap, f"{_START}|{_END}", is_label=is_label)

    def is_fixed(self, text: str) -> bool:
        if self.words is None:
            return not any(map(str.isalnum, text))
        return self.words.issuperset(WORD.findall(text))

    def _shape(self, gap: str, edges: str, *, is_label: bool) -> str:
        if not gap.strip():
            return r" *+\t *+" if gap.count("\t") == 1 else SPACES if gap else ""
        touching = "".join(re.findall(edges, gap)).replace("\\n", "\\")
        signs, parts = re.escape("".join(sorted(set(touching) - {" "}))), list[str]()
        for piece in re.findall(rf"\\n|[^\n{signs}]+|.", gap.strip(" ")):
            if piece == "\\n" or self.is_fixed(piece):
                parts += (_alike(each, is_label) for each in _PIECE.findall(piece))
            else:
                parts.append(rf"[^\n{signs}]*+" if signs else r"[^\n]*?")
        # Only a space tells the X of "X Paris" or "Paris X" from a letter of another text.
        start = SPACES if re.match(r"[^\S\t]\w", gap) and _START in edges else _PADDING
        end = _PADDING if "\t" in gap else SPACE
        end = SPACES if re.search(r"(?:[^\W\d]|\s\d+)[^\S\t]$", gap) else end
        return start + _PADDING.join(parts) + end


def either(shapes: Iterable[str]) -> str:
    """The longest first, so that a mark is not left on the text."""
    return "(?:" + "|".join(sorted(set(shapes), key=lambda shape: (-len(shape), shape))) + ")"


def _alike(piece: str, is_label: bool) -> str:
    if piece.isdecimal():
        return r"\d++"
    return r"[^\W\d_]" if is_label and len(piece) == 1 and piece.isalpha() else re.escape(piece)
