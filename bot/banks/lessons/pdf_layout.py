"""A PDF as lessons need it: with its headings, the depth of its bullets, and its pictures."""

import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import groupby, takewhile
from statistics import median
from typing import Any

from bot.banks.formats import places
from bot.banks.formats.draft import Reading
from bot.banks.formats.embedded import Embedded
from bot.banks.formats.pictures import DRAWING
from bot.banks.formats.text.lines import Line
from bot.banks.lessons import reading as lessons
from bot.banks.lessons import typeset
from bot.banks.lessons.pdf_rows import BREAK, Row, paragraphs, rows_of

MIN_PICTURE_POINTS = 40  # a smaller one is an icon or a rule
PICTURE_PIXELS = 1280  # Telegram shows no more
STACKED_LETTERS = 12  # so many lines of one character are text that runs down a margin
EDGE_SHARE, FOOTER_PAGES = 0.1, 3  # of a page's height, and how many repeat its footer
LABEL_CHARS, LEAST_LABELS = 25, 6  # scattered over a slide, they belong to a diagram or a table
INDENT_POINTS = 8
SLIDE_CHARS = 1_500  # wide pages with more are a handout
_BROKEN = re.compile(rf"\w{{0,40}}{BREAK}\w*")


@dataclass(slots=True)
class _Page:
    number: int
    height: float
    rows: list[Row]


def read(data: bytes) -> Reading:
    import pypdfium2

    held = Embedded()
    with closing(pypdfium2.PdfDocument(data)) as document:
        pages = [
            _Page(number, page.get_height(), [*rows_of(page), *_pictures(page, held)])
            for number, page in enumerate(document, 1)
        ]
        is_wide = len(document) > 2 and all(p.get_width() > p.get_height() for p in document)
        is_a_deck = is_wide and median(map(_length, pages)) < SLIDE_CHARS
        left_out = _take_furniture(pages, is_a_deck=is_a_deck)
        usual = typeset.usual_size(_line(row, "") for page in pages for row in page.rows)
        lines: list[Line] = []
        for page, drawn in zip(pages, document, strict=True):
            place = places.page(page.number)
            title = _title_among(page.rows, usual) if is_a_deck else []
            if title:
                words = " ".join(row.text for row in title)
                lines.append(Line(words, place, heading=2 if page.number > 1 else 1))
            body = paragraphs(
                [r for r in page.rows if r.size and r not in title], drawn.get_width()
            )
            pictures = [row for row in page.rows if not row.size]
            if is_a_deck and page.number > 1 and (labels := _labels(body)):
                body, pictures = [r for r in body if r not in labels], [_whole_slide(drawn, held)]
            if not is_a_deck and lines and body and _runs_over(lines[-1], body[0]):
                lines[-1].text += f" {body.pop(0).text}"
            lines += (_line(row, place) for row in _among(pictures, _indented(body)))
    lines = _with_whole_words(lines)
    reading = lessons.read(lines if is_a_deck else typeset.with_headings(_with_whole_titles(lines)))
    reading.left_out += left_out
    return held.put_back(reading)


def _length(page: _Page) -> int:
    return sum(len(row.text) for row in page.rows if row.size)


def _line(row: Row, place: str) -> Line:
    return Line(row.text, place, cues=typeset.BOLD if row.is_bold else frozenset(), size=row.size)


def _take_furniture(pages: Sequence[_Page], *, is_a_deck: bool) -> list[tuple[str, str]]:
    """Removes page numbers, and what recurs: at an edge on some pages, or anywhere on most."""
    counts = Counter(shape for page in pages for shape in set(map(_shape, page.rows)))
    left_out: list[tuple[str, str]] = []
    for page in pages:
        stacked = [*_stacked_letters(page.rows)]
        taken, kept = ["".join(row.text for row in stacked)], []
        largest = max((row.size for row in page.rows), default=0)
        for row in (row for row in page.rows if row not in stacked):
            is_at_head = row.top > (1 - EDGE_SHARE) * page.height and not is_a_deck
            is_at_edge = bool(row.size) and (is_at_head or row.bottom < EDGE_SHARE * page.height)
            most = FOOTER_PAGES - 1 if is_at_edge else max(2, len(pages) / 2)
            is_title = is_a_deck and row.size == largest and not is_at_edge
            if row.text == str(page.number) and (is_a_deck or is_at_edge):
                continue
            if counts[_shape(row)] > most and not is_title and not row.is_item:
                taken.append(
                    row.text if not row.size else re.sub(r"^\d+ | \d+$|^\d+$", "", row.text)
                )
            else:
                kept.append(row)
        page.rows = kept
        left_out += ((places.page(page.number), text) for text in taken)
    return left_out


def _shape(row: Row) -> tuple[str, int]:
    """Its words, and roughly where they stand. A picture is the same anywhere."""
    return (re.sub(r"\d+", "", row.text).strip(), int(row.top / 20)) if row.size else (row.text, 0)


def _stacked_letters(rows: Iterable[Row]) -> Iterator[Row]:
    for is_letter, group in groupby(
        rows, lambda row: max(map(len, row.text.split()), default=0) == 1
    ):
        run = [*group]
        if is_letter and len(run) >= STACKED_LETTERS:
            yield from run


def _title_among(rows: Sequence[Row], usual: float) -> list[Row]:
    """A slide's title is its top text, if that is its largest, wherever the file draws it."""
    worded = [row for row in rows if row.size and re.search(r"[^\W\d]{2}", row.text)]
    least = max([usual, *(row.size for row in worded)]) / typeset.LARGER
    by_top = sorted(worded, key=lambda row: -row.top)
    title = [*takewhile(lambda row: least <= row.size == by_top[0].size, by_top)]
    return title if sum(len(row.text) for row in title) <= typeset.LARGE_CHARS else []


def _labels(rows: Sequence[Row]) -> list[Row]:
    short = [row for row in rows if len(row.text) <= LABEL_CHARS and not row.is_item]
    is_scattered = len({row.left // (2 * INDENT_POINTS) for row in short}) > 2
    return short if is_scattered and len(short) >= LEAST_LABELS else []


def _runs_over(last: Line, first: Row) -> bool:
    """From the foot of one page to the head of the next."""
    is_open = last.size == first.size and not last.text.endswith((".", "?", "!", ":"))
    return is_open and first.text[0].islower() and not first.is_item


def _indented(rows: Sequence[Row]) -> list[Row]:
    """A list's items get spaces for how far in they stand."""
    return [
        replace(row, text=" " * max(0, int(row.left / INDENT_POINTS)) + row.text)
        if row.is_item
        else row
        for row in rows
    ]


def _among(pictures: Sequence[Row], body: Sequence[Row]) -> list[Row]:
    rows = [*body]
    for picture in pictures:
        below = (index for index, row in enumerate(rows) if row.top < picture.top)
        rows.insert(next(below, len(rows)), picture)
    return rows


def _pictures(page: Any, held: Embedded) -> Iterator[Row]:
    import pypdfium2

    for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
        left, bottom, right, top = image.get_bounds()
        if min(right - left, top - bottom) < MIN_PICTURE_POINTS:
            continue
        mark = DRAWING
        with suppress(pypdfium2.PdfiumError):
            mark = held.mark(_saved(image.get_bitmap(render=True)))
        yield Row(mark, (top + bottom) / 2)


def _whole_slide(page: Any, held: Embedded) -> Row:
    bitmap = page.render(scale=PICTURE_PIXELS / page.get_width(), may_draw_forms=False)
    return Row(held.mark(_saved(bitmap)), page.get_height())


def _saved(bitmap: Any) -> bytes:
    """As JPEG, which is far quicker to write than PNG, and what Telegram shows anyway."""
    from PIL import Image

    picture, content = bitmap.to_pil(), io.BytesIO()
    picture.thumbnail((PICTURE_PIXELS, PICTURE_PIXELS))
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    paper.save(content, "JPEG", quality=85)
    return content.getvalue()


def _with_whole_words(lines: Sequence[Line]) -> list[Line]:
    """A hyphen at the end of a line stays, unless the word is found elsewhere without one."""
    worded = (line.text.lower() for line in lines if line.size or line.heading)
    known = {word for text in worded for word in re.findall(r"\w+", text)}

    def mended(found: re.Match[str]) -> str:
        whole = found[0].replace(BREAK, "")
        return whole if whole.lower() in known else found[0].replace(BREAK, "-")

    return [replace(e, text=_BROKEN.sub(mended, e.text)) if BREAK in e.text else e for e in lines]


def _with_whole_titles(lines: Sequence[Line]) -> list[Line]:
    """Large type is wrapped short of the margin, as when it is centred."""
    least = 1.25 * typeset.usual_size(lines)
    whole: list[Line] = []
    for line in lines:
        is_same = whole and (whole[-1].size, whole[-1].place) == (line.size, line.place)
        if is_same and line.size > least and line.text[0].isalpha():
            whole[-1] = replace(whole[-1], text=f"{whole[-1].text} {line.text}")
        else:
            whole.append(line)
    return whole
