"""A saved web page: its text, read like any other."""

import re
from dataclasses import replace

from bs4.element import Tag

from bot.banks.formats.draft import Reading
from bot.banks.formats.markup import element_to_text, hidden_texts, parse_html
from bot.banks.formats.text.lines import Line, split_lines
from bot.banks.formats.text.reader import read_lines, without_struck
from bot.banks.lessons import reading as lessons

_DEEPER = "\ue000"  # marks a nested item, as the text of a page has no indents
_PAGE_START = re.compile(r"\s*(?:<[?!][^>]*>\s*)*<(?:!doctype html|html|head|body|meta)\b", re.I)
_BLOCK_START = re.compile(r"\s*<(?:div|p|ol|ul|h[1-6]|table|section|article|form)[ >]", re.I)


def recognises(text: str, suffix: str) -> bool:
    if _PAGE_START.match(text):
        return True
    if suffix in (".html", ".htm", ".xhtml"):
        return "</" in text
    return suffix != ".md" and bool(_BLOCK_START.match(text)) and text.rstrip().endswith(">")


def read(text: str, is_notes: bool | None = None) -> Reading:
    page = parse_html(text)
    title = page.title.get_text(" ", strip=True) if page.title else ""
    around = [each.extract().get_text(" ") for each in page.select("body > header, body > footer")]
    reading = read_lines(
        page_lines(page), has_markup=True, is_notes=is_notes, teach=lambda: _as_lessons(page)
    )
    reading.title = reading.title or title
    reading.left_out += [("", text) for text in [*around, *hidden_texts(page)]]
    return reading


def _as_lessons(page: Tag) -> Reading:
    """Only its main part, if it has one, and with the depth of its lists."""
    parts = page.find_all("main") or page.find_all("article")
    main = parts[0].extract() if len(parts) == 1 else page
    for item in main.find_all("li"):
        if words := item.find(string=re.compile(r"\S")):
            words.replace_with(_DEEPER * len(item.find_parents("li")) + words.lstrip(_DEEPER))
    lines = [
        replace(line, text="  " * line.text.count(_DEEPER) + line.text.replace(_DEEPER, ""))
        for line in without_struck(page_lines(main))
    ]
    reading = lessons.read(lines)
    if main is not page:
        reading.left_out += [("", text) for text in (element_to_text(page), *hidden_texts(main))]
    return reading


def page_lines(page: Tag) -> list[Line]:
    """The lines of the reduced page are not those of the file, so their places are empty."""
    return [*split_lines(element_to_text(page), has_headings=True, place="")]
