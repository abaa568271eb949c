"""The text of a PDF, without its page furniture and with wrapped lines joined."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing

from bot.banks.formats import places
from bot.banks.formats.draft import Reading
from bot.banks.formats.limits import MAX_PDF_PAGES
from bot.banks.formats.result import OverLimit, Unreadable
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.reader import read_lines
from bot.banks.formats.text.roles import Role, classify
from bot.banks.lessons import pdf_layout
from bot.language import say

EDGE_LINES = 3
FULL_LINE_SHARE = 0.75
_PAGE_NUMBER = re.compile(r"[-– ]*(?:page )?\d+(?: ?(?:/|of) ?\d+)?[-– ]*", re.IGNORECASE)


def read(data: bytes, is_notes: bool | None = None) -> Reading:
    pages, illustrated = _pages(data)
    if not any(pages):
        raise Unreadable(say("the PDF has no text, only pictures of it; run it through OCR first"))
    furniture = _furniture(pages)
    lines = [
        Line(text, places.page(number))
        for number, page in enumerate(pages, 1)
        for text in _body(page, furniture)
    ]
    taught: list[Reading] = []

    def teach() -> Reading:
        taught.append(pdf_layout.read(data))
        return taught[0]

    reading = read_lines(list(_unwrap(lines)), is_notes=is_notes, teach=teach)
    if taught:  # lessons keep their pictures, and account for the furniture themselves
        reading.remarks.append(say("a PDF's formulas and tables may be garbled; check them"))
        return reading
    for number, page in enumerate(pages, 1):
        edges = Counter(page) - Counter(_body(page, furniture))
        worded = (text for text in edges if not _PAGE_NUMBER.fullmatch(text))
        reading.left_out += [(places.page(number), text) for text in worded]
    if illustrated:
        listed = ", ".join(map(str, illustrated))
        reading.remarks.append(
            say("the pictures on these pages were left out: {pages}", pages=listed)
        )
    reading.remarks.append(
        say("a PDF gives only its plain text; check any formulas, and marks such as bold")
    )
    return reading


def _pages(data: bytes) -> tuple[list[list[str]], list[int]]:
    """The lines of each page, and the numbers of those that have a picture."""
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(data)) as document:
            if len(document) > MAX_PDF_PAGES:
                raise OverLimit(
                    say("A PDF can have up to {limit} pages. Split it.", limit=MAX_PDF_PAGES)
                )
            texts = [page.get_textpage().get_text_range() for page in document]
            picture = [pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]
            illustrated = [n for n, page in enumerate(document, 1) if [*page.get_objects(picture)]]
    except pypdfium2.PdfiumError:
        raise Unreadable(say("the PDF is damaged or has a password; save an open copy")) from None
    # PDFium marks the hyphen of a word that it rejoined across lines.
    texts = [re.sub("[\x02\ufffe]", "-", text) for text in texts]
    pages = [[line.strip() for line in text.splitlines() if line.strip()] for text in texts]
    return pages, illustrated


def _shape(text: str) -> str:
    return re.sub(r"\d+", "0", text)


def _furniture(pages: list[list[str]]) -> set[str]:
    """The shapes of lines that many pages have at an edge, and no page has elsewhere.

    A book has one header on its left pages, and another on its right.
    """
    edges = Counter(
        shape
        for page in pages
        for shape in set(map(_shape, page[:EDGE_LINES] + page[-EDGE_LINES:]))
    )
    inside = {_shape(text) for page in pages for text in page[EDGE_LINES:-EDGE_LINES]}
    enough = max(1, min(len(pages) / 2, max(2, len(pages) / 4)))
    return {shape for shape, count in edges.items() if count > enough} - inside


def _body(page: list[str], furniture: set[str]) -> list[str]:
    def is_furniture(text: str) -> bool:
        if _PAGE_NUMBER.fullmatch(text) and (not text.isdecimal() or "0" in furniture):
            return True
        return _shape(text) in furniture and classify(Line(text, "")).role is Role.TEXT

    start, end = 0, len(page)
    while start < end and is_furniture(page[start]):
        start += 1
    while start < end and is_furniture(page[end - 1]):
        end -= 1
    return page[start:end]


def _unwrap(lines: list[Line]) -> Iterator[Line]:
    """A line runs on from one that reached the margin, unless it starts a part of its own."""
    if not lines:
        return
    widths = sorted(len(line.text) for line in lines)
    full = max(40, FULL_LINE_SHARE * widths[len(widths) * 49 // 50])
    current, last = lines[0], lines[0].text
    for line in lines[1:]:
        runs_on = line.text[0].islower() or not last.endswith((".", "?", "!", ":"))
        if len(last) >= full and runs_on and classify(line).role is Role.TEXT:
            current = Line(f"{current.text} {line.text}", current.place)
        else:
            yield current
            current = line
        last = line.text
    yield current
