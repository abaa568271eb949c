"""What lessons need of a Word paragraph and questions do not: its depth, size and bold words."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from bot.banks.formats.pictures import PICTURE
from bot.banks.formats.text.lines import Line
from bot.banks.lessons.typeset import BOLD, with_bold

USUAL_HALF_POINTS = 22
_STYLE_DEPTH = 10  # a damaged file's styles may be based on each other


def paragraph_lines(
    paragraph: Any,
    letters: Sequence[tuple[str, frozenset[str]]],
    place: str,
    styles: Mapping[str, Any],
) -> Iterator[Line]:
    """`styles` are the document's, by their ids."""
    inherited = [*_styles_of(paragraph, styles)]
    name = " ".join(inherited[0].xpath("w:name/@w:val")).lower() if inherited else ""
    heading = re.fullmatch(r"heading (\d)|title", name)  # unlike its id, the same in any language
    listed = re.fullmatch(r"list \w+ (\d)", name)
    depth = int(listed[1]) - 1 if listed else _number([paragraph], "w:pPr/w:numPr/w:ilvl") or 0
    size = _size(paragraph) or _number(inherited, "w:rPr/w:sz") or _default_size(styles)
    is_styled_bold = any(style.xpath("w:rPr/w:b[not(@w:val='0')]") for style in inherited[:1])
    text = with_bold((letter, cues >= BOLD) for letter, cues in letters)
    for index, row in enumerate(text.split("\n")):
        words = PICTURE.sub("", row).strip()
        is_bold = is_styled_bold or re.fullmatch(r"(?:\w{1,3}[.)] +)?\*\*[^*]+\*\*\W*", words)
        yield Line(
            "  " * min(depth, 8) * (not index) + row.strip(),
            place,
            heading=int(heading[1] or 0) + 1 if heading and words else 0,
            cues=BOLD if is_bold else frozenset(),
            size=size / 2,
        )


def _styles_of(paragraph: Any, styles: Mapping[str, Any]) -> Iterator[Any]:
    names = paragraph.xpath("w:pPr/w:pStyle/@w:val") or ["Normal"]
    for _ in range(_STYLE_DEPTH):
        if not names or names[0] not in styles:
            return
        yield styles[names[0]]
        names = styles[names[0]].xpath("w:basedOn/@w:val")


def _size(paragraph: Any) -> int | None:
    """That of most of its text, if the paragraph sets one."""
    sizes = Counter[int | None]()
    for run in paragraph.xpath("w:r | w:hyperlink/w:r"):
        sizes[_number([run], "w:rPr/w:sz")] += len(run.text.strip())
    return max(sizes, key=sizes.__getitem__, default=None)


def _default_size(styles: Mapping[str, Any]) -> int:
    named = [style for name, style in styles.items() if name][:1]
    return _number(named, "../w:docDefaults//w:sz") or USUAL_HALF_POINTS


def _number(elements: Sequence[Any], path: str) -> int | None:
    values = (value for element in elements for value in element.xpath(f"{path}/@w:val"))
    return next((int(value) for value in values if value.isdecimal()), None)
