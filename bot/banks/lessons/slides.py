"""A PowerPoint deck as lines: each slide's title is a heading."""

import io
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.banks.formats import places
from bot.banks.formats.draft import Reading
from bot.banks.formats.embedded import Embedded
from bot.banks.formats.pictures import PICTURE
from bot.banks.formats.result import Unreadable
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.reader import read_lines
from bot.banks.lessons import reading as lessons
from bot.banks.lessons.shapes import font_size, role, rows_of, shapes_of
from bot.banks.lessons.titles import TITLE_CHARS
from bot.language import say

Box = tuple[Any, list[str]]  # a shape, and its rows

_TITLE, _SECTION, _SLIDE = 1, 2, 3
_TITLES = {"title", "ctrTitle"}
_LOGO_SLIDES = 3  # what is on more slides than this, and on most, is decoration
_FOOT_STARTS = 0.88  # of the way down a slide
_ICON_SHARE = 0.1  # of a slide's height
_TITLE_BOXES = 3  # a title in a plain text box is among the first so many
_COVER_CHARS = 400


def read(data: bytes, is_notes: bool | None = None) -> Reading:
    import pptx

    try:
        deck = pptx.Presentation(io.BytesIO(data))
        slides = [(slide, shapes_of(slide)) for slide in deck.slides]
    except Exception:  # each layer of the package has errors of its own
        raise Unreadable(say("the slides are damaged; save them again as PPTX")) from None
    height, pictures = deck.slide_height or 0, Embedded()
    footers = _footer_corners([shapes for _, shapes in slides], height)
    left_out: list[Line] = []
    shown: list[list[Line]] = []
    for number, (slide, shapes) in enumerate(slides, 1):
        place = places.slide(number)
        trim = [each for each in shapes if _corner(each) in footers or _is_trim(each, height)]
        left_out += (
            Line(r, place) for each in trim for r in rows_of(each, pictures) if not r.isdecimal()
        )
        boxes = [(s, rows) for s in shapes if s not in trim and (rows := [*rows_of(s, pictures)])]
        lines = _slide(slide, boxes, place, is_first=not shown)
        lines = [line for line in lines if line.text != str(number)]  # typed in a box of its own
        if slide.element.get("show") in ("0", "false"):
            left_out += lines
        else:
            shown.append(lines)
    logos = _logos(shown)
    left_out += (line for lines in shown for line in lines if line.text in logos)
    reading = _read_lines([x for lines in shown for x in lines if x.text not in logos], is_notes)
    reading.left_out += [(line.place, line.text) for line in left_out]
    return pictures.put_back(reading)


def _read_lines(lines: Sequence[Line], is_notes: bool | None) -> Reading:
    unmarked = [replace(line, text=line.text.replace("**", "")) for line in lines]
    reading = read_lines(unmarked, is_notes=is_notes, teach=lambda: lessons.read(lines))
    is_only_pictures = not (reading.drafts or reading.notes) and any(
        PICTURE.match(line.text) for line in lines
    )
    return lessons.read(lines) if is_only_pictures else reading


def _footer_corners(slides: Sequence[Sequence[Any]], height: int) -> set[tuple[int, int]]:
    """Where most slides have a box at their foot: a footer or a number, though not marked so."""
    counts = Counter(
        _corner(shape)
        for shapes in slides
        for shape in shapes
        if shape.has_text_frame and 0 < _FOOT_STARTS * height < (shape.top or 0)
    )
    return {corner for corner, count in counts.items() if count > max(2, len(slides) / 2)}


def _corner(shape: Any) -> tuple[int, int]:
    return shape.top or 0, shape.left or 0


def _is_trim(shape: Any, height: int) -> bool:
    """A marked footer, or an icon. In a group, sizes are to a scale of its own."""
    if role(shape) in ("ftr", "dt", "hdr"):
        return True
    is_loose = shape.element.tag.endswith("}pic") and shape.element.getparent().tag.endswith("Tree")
    return is_loose and 0 < max(shape.height or 0, shape.width or 0) < _ICON_SHARE * height


def _logos(slides: Sequence[Sequence[Line]]) -> set[str]:
    counts = Counter(text for lines in slides for text in {line.text for line in lines})
    most = max(_LOGO_SLIDES, len(slides) / 2)
    return {text for text, count in counts.items() if count > most and PICTURE.match(text)}


def _slide(slide: Any, boxes: Sequence[Box], place: str, *, is_first: bool) -> list[Line]:
    title = _take_title(boxes, is_first=is_first)
    body = [row for _, rows in boxes for row in rows]
    is_brief = sum(len(PICTURE.sub("", row)) for row in body) < _COVER_CHARS
    layout = slide.slide_layout.element.get("type")
    is_divider = (layout in ("title", "secHead") and is_brief) or not body
    teaches = not is_brief or any(row.startswith("- ") or row.endswith(".") for row in body)
    is_cover = is_first and (layout == "title" or not teaches)
    level = _TITLE if is_cover else _SECTION if is_divider else _SLIDE
    if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame):
        body += filter(str.strip, notes.text.splitlines())
    heading = [Line(title, place, heading=level)] if title else []
    return [*heading, *(Line(row, place) for row in body)]


def _take_title(boxes: Sequence[Box], *, is_first: bool) -> str:
    """A deck that is made of plain text boxes has it in the largest type near the top."""
    worded = [box for box in boxes if box[0].has_text_frame and not PICTURE.match(box[1][0])]
    if titles := [rows for shape, rows in worded if role(shape) in _TITLES]:
        title = " ".join(titles[0])
        titles[0].clear()
        return title
    worded.sort(key=lambda box: _corner(box[0]))
    likely = [box for box in worded[:_TITLE_BOXES] if _may_be_a_title(box[1][0])]
    if not likely or (not is_first and sum(len(rows) for _, rows in boxes) < 2):
        return ""
    shape, rows = max(likely, key=lambda box: font_size(box[0]))
    is_on_top = shape is worded[0][0]
    return rows.pop(0) if is_on_top or font_size(shape) > font_size(worded[0][0]) else ""


def _may_be_a_title(row: str) -> bool:
    is_listed = row.lstrip().startswith(("- ", "|"))
    return len(row) < TITLE_CHARS and not is_listed and bool(re.search(r"[^\W\d]{2}", row))
