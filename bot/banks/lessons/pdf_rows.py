"""A PDF's rows of text as they are printed, and the paragraphs and bullets that they make."""

import ctypes
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.domain.drafting.passages import BULLETS

BREAK = "\ufffe"  # PDFium's mark for the hyphen of a word that it rejoined across lines
SAME_SIZE = 0.9
LEADING = 0.75  # of the type's size: with a wider gap between them, two rows are not one text
WIDE_SHARE = 0.45  # of the page, for a row to have been wrapped at its margin
LONG_CHARS = 45  # a label is shorter, and a text that is double-spaced is not
_BOLD = re.compile(rb"bold|black|heavy|demi|-medi|bx\d", re.IGNORECASE)
_BULLET = re.compile(rf"(?:[-–*+] +|(?![-–*+])(?:{BULLETS}|[▶‣✓✔□❑]) *|[o§Øü] +(?=[A-Z]))(?=\S)")
_LABEL = re.compile(r"- |\(?(?:\d{1,2}(?:\.\d+)*|[A-Za-z]|[ivx]+)[.)] |\d+(?:\.\d+)+ ")
_UNFINISHED = re.compile(r"(?:[,&(]|\b(?:the|an?|of|and|or|to|in|for|with|by|is|are|that))$")


@dataclass(frozen=True, slots=True)
class Row:
    """Distances are in points, from the page's lower left corner."""

    text: str
    top: float
    bottom: float = 0
    left: float = 0
    right: float = 0
    size: float = 0  # none for a picture
    is_bold: bool = False

    @property
    def is_item(self) -> bool:
        return bool(_LABEL.match(self.text))


def rows_of(page: Any) -> Iterator[Row]:
    text, start = page.get_textpage(), 0
    for row in text.get_text_range().splitlines(keepends=True):
        shown = [i for i, each in enumerate(row) if not each.isspace()]
        letters = [i for i in shown if row[i].isalpha()] or shown
        if shown:
            probes = (shown[0], shown[-1], letters[0], letters[len(letters) // 2], letters[-1])
            first, last, *samples = (_character(text, start + index) for index in probes)
            left = text.get_charbox(first, loose=True)[0]
            right = text.get_charbox(last, loose=True)[2]
            _, _, _, top = text.get_charbox(samples[0], loose=True)
            _, bottom, _, _ = text.get_charbox(samples[-1], loose=True)
            size = sorted(_size(text, index) for index in samples)[1]
            is_bold = all(_is_bold(text, index) for index in samples)
            yield Row(row.replace("\x02", BREAK).strip(), top, bottom, left, right, size, is_bold)
        start += len(row.encode("utf-16-le", "surrogatepass")) // 2


def _character(text: Any, offset: int) -> int:
    import pypdfium2.raw as pdfium

    index = pdfium.FPDFText_GetCharIndexFromTextIndex(text, offset)
    return int(index if index >= 0 else min(offset, text.count_chars() - 1))


def _size(text: Any, index: int) -> float:
    """Some programs set all type at one point, and scale it."""
    import pypdfium2.raw as pdfium

    matrix = pdfium.FS_MATRIX(1, 0, 0, 1, 0, 0)
    pdfium.FPDFText_GetMatrix(text, index, matrix)
    size = pdfium.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)
    return max(1, round(abs(float(size)))) if math.isfinite(size) else 1


def _is_bold(text: Any, index: int) -> bool:
    import pypdfium2.raw as pdfium

    name = ctypes.create_string_buffer(200)
    pdfium.FPDFText_GetFontInfo(text, index, name, len(name), None)
    return bool(_BOLD.search(name.value))


def paragraphs(rows: Sequence[Row], page_width: float) -> list[Row]:
    """Each has its first row's top and left, and its last row's bottom and right."""
    lines = [replace(row, text=_with_plain_bullet(row.text)) for row in _on_one_line(rows)]
    margin = sorted(row.right for row in lines)[len(lines) * 9 // 10] if lines else 0
    joined: list[Row] = []
    for above, row in zip([None, *lines], lines, strict=False):
        if above and _runs_on(above, row, margin, page_width):
            joined[-1] = _join(joined[-1], row)
        else:
            joined.append(row)
    return joined


def _join(first: Row, second: Row, gap: str = " ") -> Row:
    text, is_bold = first.text + gap + second.text, first.is_bold and second.is_bold
    return replace(first, text=text, bottom=second.bottom, right=second.right, is_bold=is_bold)


def _with_plain_bullet(text: str) -> str:
    return f"- {text[bullet.end() :]}" if (bullet := _BULLET.match(text)) else text


def _on_one_line(rows: Sequence[Row]) -> list[Row]:
    """PDFium starts a row after a raised letter, and after some bullets."""
    lines: list[Row] = []
    for row in rows:
        last = lines[-1] if lines else row
        is_level = min(last.top, row.top) - max(last.bottom, row.bottom) > row.size / 4
        gap, reach = row.left - last.right, row.size * (3 if len(last.text) < 3 else 1)
        if lines and is_level and -row.size / 2 < gap < reach:
            longer = max(last, row, key=lambda each: len(each.text))
            lines[-1] = replace(_join(last, row, " " * (gap > row.size / 8)), size=longer.size)
        else:
            lines.append(row)
    return lines


def _runs_on(above: Row, row: Row, margin: float, page_width: float) -> bool:
    is_alike = min(above.size, row.size) >= SAME_SIZE * max(above.size, row.size)
    is_below = row.top < above.top and row.left < above.right and above.left < row.right
    gap = (above.bottom - row.top) / row.size
    if row.is_item or not (is_alike and is_below):
        return False
    first_word = row.size * (len(row.text.split()[0]) + 3) / 2
    is_wide = above.right - above.left > WIDE_SHARE * page_width or BREAK in above.text
    is_full = is_wide and above.right + first_word > margin
    if above.text.endswith((".", "?", "!", ":")):
        is_hanging = above.is_item and row.left > above.left + 1
        return is_full and gap < LEADING and (is_hanging or row.text[0].islower())
    if row.text[0].islower() or _UNFINISHED.search(above.text):
        could_not_fit = above.right + first_word > row.right
        is_long = len(above.text) > LONG_CHARS
        return gap < (2 if is_long else 1) * LEADING and (is_full or could_not_fit)
    return is_full and gap < LEADING and (above.is_bold == row.is_bold or above.text[0] == "-")
