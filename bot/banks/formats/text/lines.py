"""Text as lines that know their place. A block of code is one line, so nothing looks inside it."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.banks.formats import places
from bot.banks.formats.affixes import NEARLY_ALL
from bot.banks.formats.markup import fenced

_OPENING = re.compile(r"\s*(?:(`{3,}|~{3,})\s*([\w+#.-]*)[^`]*|<pre>\s*(?:<code\b[^<>]*>)?)$")
_CODE_TAG = re.compile(r"\A\s*<code\b[^<>]*>")
_DIRECTION_MARKS = "\u200e\u200f\u202a\u202b\u202c"  # around lines copied from Arabic or Hebrew
_PLAIN_FENCE = re.compile(r"(`{3,})(?:diff|te?xt|plain\w*|markdown|md)?\n(.*)\n\1", re.DOTALL)
_FRAMED = re.compile(r"={3,}+ ++(\w{0,10} ?\d++[.:)] [^=]++)={3,}")
_HEADING = re.compile(r" {0,3}(?P<number>\d+\. +(?=###))?(?P<level>#{1,6}) +(?P<text>\S.*)")


@dataclass(slots=True)
class Line:
    text: str
    place: str
    is_code: bool = False
    heading: int = 0  # its level
    cues: frozenset[str] = frozenset()  # emphasis that may mark a right option: "bold", …
    size: float = 0  # of its type in points, where lessons need it to tell a heading
    is_quoted: bool = False
    is_fold: bool = False  # a tap on it shows the lines below
    is_outside_folds: bool = False  # in a file whose folds all close
    index: int = 0  # in its file, where several readings of that are compared


def split_lines(
    text: str, *, has_headings: bool = False, place: str | None = None
) -> Iterator[Line]:
    """`place` is a pattern for each line's place, where that is not its number."""
    visible = text.replace("\xa0", " ").replace("\u200b", "")
    rows = [row.strip(_DIRECTION_MARKS).rstrip() for row in visible.split("\n")]
    unclosed: set[str] = set()
    index = 0
    while index < len(rows):
        row, where = (
            rows[index],
            places.line(index + 1) if place is None else place.format(index + 1),
        )
        opening = _OPENING.match(row)
        end = _closing(rows, index, opening[1] or "</pre>", unclosed) if opening else None
        if opening and end:
            code, rest = "\n".join(rows[index + 1 : end]), ""
            if not opening[1]:
                last, _, rest = rows[end].partition("</pre>")
                code = _without_code_tags(f"{code}\n{last}")
            yield Line(fenced(textwrap.dedent(code), opening[2] or ""), where, is_code=True)
            rows[end] = rest
            index = end - 1 if rest else end  # what follows the tag is read next
        elif has_headings and (heading := _HEADING.match(row)):
            yield Line(heading.expand(r"\g<number>\g<text>"), where, heading=len(heading["level"]))
        elif has_headings and _is_underlined(rows, index):
            yield Line(row.strip(), where, heading=1)
            index += 1
        else:
            yield Line(row, where)
        index += 1


def _without_code_tags(html: str) -> str:
    code = html.rstrip().removesuffix("</code>").rstrip()
    return _CODE_TAG.sub("", code).lstrip("\n")


def _is_underlined(rows: list[str], index: int) -> bool:
    """With equals signs. Hyphens under a line are more often a rule that ends a question."""
    is_alone = rows[index] and not (index and rows[index - 1])
    return bool(is_alone and re.fullmatch("={3,}", "".join(rows[index + 1 : index + 2])))


def without_frames(lines: Sequence[Line]) -> list[Line]:
    """Those around numbered lines, such as "=== Q1: Why? ===", which then count as headings."""
    found = ((line, _FRAMED.fullmatch(line.text)) for line in lines)
    return [replace(line, text=f[1].rstrip(), heading=2) if f else line for line, f in found]


def without_ending(lines: Sequence[Line]) -> Sequence[Line]:
    """A sign that closes nearly every line, even after a sentence's end, is there for a program."""
    texts = [line.text for line in lines if len(line.text) > 1]
    sign = next((text[-1] for text in texts if text[-2] in "?." and text[-1] in ";,|#$~\\"), "")
    if not sign or sum(text.endswith(sign) for text in texts) < NEARLY_ALL * len(texts):
        return lines
    return [replace(line, text=line.text.removesuffix(sign).rstrip()) for line in lines]


def without_plain_fences(lines: Sequence[Line]) -> list[Line]:
    """Authors also fence options and keys, for their looks. Empty if no fence is of that sort."""
    opened: list[Line] = []
    for line in lines:
        found = _PLAIN_FENCE.fullmatch(line.text) if line.is_code else None
        rows = found[2].split("\n") if found else []
        opened += [replace(line, text=row, is_code=False) for row in rows] or [line]
    return opened if opened != lines else []


def _closing(rows: list[str], start: int, mark: str, unclosed: set[str]) -> int | None:
    """`unclosed` remembers failed searches, which would otherwise take quadratic time."""
    if mark not in unclosed:
        for index in range(start + 1, len(rows)):
            if rows[index].strip().startswith(mark) and not rows[index].strip(" \t`" + mark):
                return index
            if mark == "</pre>" and mark in rows[index]:
                return index
            if (opening := _OPENING.match(rows[index])) and opening[1] == mark:
                return None  # a stray fence must not swallow the questions up to the next block
        unclosed.add(mark)
    return None
