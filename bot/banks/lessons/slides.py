"""A PowerPoint deck as lines: each slide's title is a heading."""

import io
from collections import Counter
from collections.abc import Iterator
from typing import Any

from bot.banks.formats import places
from bot.banks.formats.draft import Reading
from bot.banks.formats.pictures import picture_mark
from bot.banks.formats.result import Unreadable
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.reader import read_lines
from bot.banks.images import data_url
from bot.language import say

_TITLE, _SECTION, _SLIDE = 1, 2, 3
_FURNITURE = {"sldNum", "ftr", "dt", "hdr"}
_TITLES = {"title", "ctrTitle"}
_LOGO_SLIDES = 3  # a picture on more slides than this, and on most, is decoration
_FOOT_STARTS = 0.88  # of the way down a slide


def read(data: bytes, is_notes: bool | None = None) -> Reading:
    import pptx

    try:
        deck = pptx.Presentation(io.BytesIO(data))
        slides = list(deck.slides)
    except Exception:  # each layer of the package has errors of its own
        raise Unreadable(say("the slides are damaged; save them again as PPTX")) from None
    left_out: list[tuple[str, str]] = []
    shown: list[list[Line]] = []
    footers = _footer_corners(slides, deck.slide_height or 0)
    for number, slide in enumerate(slides, 1):
        place = places.slide(number)
        lines = _slide(slide, place, footers, is_first=number == 1)
        lines = [line for line in lines if line.text != str(number)]  # typed in a box of its own
        if slide.element.get("show") in ("0", "false"):
            left_out += [(place, line.text) for line in lines]
        else:
            shown.append(lines)
    reading = read_lines(_without_logos(shown), is_notes=is_notes)
    reading.left_out += left_out
    return reading


def _footer_corners(slides: list[Any], height: int) -> set[tuple[int, int]]:
    """Where most slides have a box at their foot: a footer or a number, though not marked so."""
    counts = Counter(
        _corner(shape)
        for slide in slides
        for shape in _in_reading_order(slide.shapes)
        if shape.has_text_frame and 0 < _FOOT_STARTS * height < (shape.top or 0)
    )
    return {corner for corner, count in counts.items() if count > max(2, len(slides) / 2)}


def _corner(shape: Any) -> tuple[int, int]:
    return shape.top or 0, shape.left or 0


def _without_logos(slides: list[list[Line]]) -> list[Line]:
    counts: dict[str, int] = {}
    for text in (text for lines in slides for text in {line.text for line in lines}):
        counts[text] = counts.get(text, 0) + text.startswith("![](data:image")
    most = max(_LOGO_SLIDES, len(slides) / 2)
    return [line for lines in slides for line in lines if counts[line.text] <= most]


def _slide(slide: Any, place: str, footers: set[tuple[int, int]], *, is_first: bool) -> list[Line]:
    shapes = [shape for shape in _in_reading_order(slide.shapes) if _corner(shape) not in footers]
    titles = [shape for shape in shapes if _role(shape) in _TITLES and shape.has_text_frame]
    body = [row for shape in shapes if shape not in titles[:1] for row in _rows(shape)]
    title = " ".join(titles[0].text_frame.text.split()) if titles else ""
    if not titles and body[1:] and len(body[0]) < 80 and body[0][0].isalnum():
        title = body.pop(0)  # a deck made of text boxes
    layout = slide.slide_layout.element.get("type")
    is_divider = layout in ("title", "secHead") or not body
    level = _SLIDE if not is_divider else _TITLE if is_first else _SECTION
    if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame):
        body += filter(str.strip, notes.text.splitlines())
    heading = [Line(title, place, heading=level)] if title else []
    return [*heading, *(Line(row, place) for row in body)]


def _in_reading_order(shapes: Any) -> Iterator[Any]:
    for shape in sorted(shapes, key=_corner):
        if hasattr(shape, "shapes"):
            yield from _in_reading_order(shape.shapes)
        elif _role(shape) not in _FURNITURE:
            yield shape


def _role(shape: Any) -> str:
    return str(shape.element.ph.get("type", "body")) if shape.is_placeholder else ""


def _rows(shape: Any) -> Iterator[str]:
    if shape.has_text_frame:
        yield from _paragraphs(shape)
    elif getattr(shape, "has_table", False):
        for row in shape.table.rows:
            yield f"| {' | '.join(' '.join(cell.text.split()) for cell in row.cells)} |"
    elif reference := getattr(shape.element, "blip_rId", None):
        yield picture_mark(data_url(shape.part.related_part(reference).blob))
    elif shape.element.tag.endswith(("}graphicFrame", "}pic")):
        yield picture_mark("data:,drawing")  # a chart or a diagram, which only PowerPoint can draw


def _paragraphs(shape: Any) -> Iterator[str]:
    """Bullets and numbers are not in the text, and a slide's body has bullets by default."""
    filled = [paragraph for paragraph in shape.text_frame.paragraphs if paragraph.text.strip()]
    number = 0
    for paragraph in filled:
        marks = {each.tag.partition("}")[2]: each for each in paragraph._p.iter("{*}*")}
        is_listed = "buChar" in marks or (_role(shape) == "body" and len(filled) > 1)
        label = "- " if is_listed and "buNone" not in marks else ""
        if "buAutoNum" in marks:
            number += 1
            is_lettered = marks["buAutoNum"].get("type", "").startswith("alpha")
            label = f"{chr(ord('A') + (number - 1) % 26) if is_lettered else number}. "
        elif not paragraph.level:
            number = 0
        yield "  " * bool(label and paragraph.level) + label + " ".join(paragraph.text.split())
