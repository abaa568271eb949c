"""Choosing a reader by a file's content. Its name only breaks ties."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath

import chardet

from bot.banks.formats import (
    archives,
    gift,
    markdown,
    moodle,
    old_workbooks,
    pdf,
    structured,
    tables,
    webpage,
    word,
    xml_data,
)
from bot.banks.formats.affixes import FEWEST
from bot.banks.formats.asking import has_mark
from bot.banks.formats.decks import notes, package, terms
from bot.banks.formats.doubts import doubt_about
from bot.banks.formats.draft import Reading
from bot.banks.formats.limits import archive_names, check_rough_count
from bot.banks.formats.profiles import mostly
from bot.banks.formats.result import NO_REPLIES, Replies, Unreadable, Unsure
from bot.banks.formats.taught import reader as taught
from bot.banks.formats.taught.example import opening_of
from bot.banks.formats.text.reader import read_plain_text
from bot.banks.formats.vocabulary import QUIZ_NAME
from bot.banks.lessons import slides
from bot.banks.lessons.weighing import sample_of
from bot.language import say

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_EXACT_FORMATS = (
    (notes.recognises, notes.read),
    (moodle.recognises, moodle.read),
)
_NESTED_FORMATS = (
    (xml_data.is_xml, structured.read_xml),
    (structured.is_json, structured.read_json),
    (structured.is_yaml, structured.read_yaml),
)
_LATEX = re.compile(r"^\\(?:documentclass|begin\{(?:document|questions)\})", re.MULTILINE)
_ALL_IN_A_FENCE = re.compile(r"\s*```\w*\n((?!.*```.*```).*)```\s*", re.DOTALL)  # as chatbots reply
_SCRIPT = re.compile(r"<script\b[^<>]*>((?:[^<]|<(?!/?script))*+)</script>", re.IGNORECASE)
_NAMES_QUESTIONS = re.compile(QUIZ_NAME, re.IGNORECASE)
_INSERTS = re.compile(r"^INSERT INTO [^;]{1,500}\bVALUES\s*\(", re.IGNORECASE | re.MULTILINE)
_INVISIBLE = re.compile(r"[\0\ufeff]|\x1b\[[\d;]*m")


def read(name: str, data: bytes, replies: Replies = NO_REPLIES) -> Reading:
    if data.startswith(b"PK\x03\x04"):
        return _read_archive(data, replies)
    if data.startswith(_OLD_OFFICE):
        return tables.read_workbook(data, replies, _read_cells)
    if data.lstrip().startswith(b"%PDF-"):
        return pdf.read(data, replies.is_notes)
    if data.startswith(rb"{\rtf"):
        raise Unreadable(say("RTF files cannot be read; save it as DOCX"))
    encoding = _encoding(data)
    text = _decode(data, encoding)
    if not text.strip():
        raise Unreadable(say("the file is empty"))
    check_rough_count(text)
    if pasted := _ALL_IN_A_FENCE.fullmatch(text):
        text = "\n" + pasted[1]
    try:
        reading = _read_named(text, PurePath(name), replies)
    except Unreadable as error:
        error.opening = opening_of(text)
        raise
    is_exact = moodle.recognises(text, "") or any(draft.verbatim for draft in reading.drafts)
    reading.opening = "" if is_exact else opening_of(text)
    if not encoding.lower().startswith(("utf", "ascii")):
        remark = say(
            "it was read as {encoding}; if letters look wrong, save it as UTF-8", encoding=encoding
        )
        reading.remarks.append(remark)
    return reading


def _read_named(text: str, name: PurePath, replies: Replies) -> Reading:
    """The owner is asked before a file that may hold questions becomes notes."""
    if replies.example is not None:
        return taught.read(text, replies.example)
    suffix = name.suffix.lower()
    reading = _read_text(text, suffix, replies)
    became_lessons = reading.notes and not (reading.drafts or reading.doubt)
    is_named = _NAMES_QUESTIONS.search(f"{name.stem} {reading.title}")
    if became_lessons and replies.is_notes is None and (is_named or _asks_often(reading)):
        drafts = _read_text(text, suffix, replace(replies, is_notes=False)).drafts
        if drafts and (is_named or mostly(has_mark(draft.text) for draft in drafts)):
            reading.doubt = doubt_about(Unsure.NOTES, sample_of(drafts))
    return reading


def _asks_often(lessons: Reading) -> bool:
    """In its lines, as its warning says, or in its titles."""
    asking = sum(has_mark(note.title) for note in lessons.notes)
    return bool(lessons.warning) or asking >= max(FEWEST, len(lessons.notes) / 5)


def _read_text(text: str, suffix: str, replies: Replies) -> Reading:
    if text.lstrip().startswith(("\\", "%")) and _LATEX.search(text):
        raise Unreadable(
            say("LaTeX cannot be read; send the PDF that it makes, with the answers shown")
        )
    if old_workbooks.is_xml_workbook(text.lstrip()):
        return tables.read_workbook(text.lstrip().encode(), replies, _read_cells)
    for recognises, reader in _EXACT_FORMATS:
        if recognises(text, suffix):
            return reader(text)
    if webpage.recognises(text, suffix):
        return _read_page(text, replies)
    is_markdown = suffix == ".md" and markdown.has_front_matter(text)
    for recognises, read_nested in () if is_markdown else _NESTED_FORMATS:
        if recognises(text, suffix):
            return _read_nested(text, suffix, replies, read_nested)
    is_sql = suffix not in (".csv", ".tsv") and _INSERTS.search(text)
    if not replies.is_notes and not is_sql and tables.is_delimited(text, suffix):
        return tables.read_delimited(text, replies, _read_cells)
    if not replies.is_notes and gift.recognises(text, suffix):
        return gift.read(text)
    read_prose = markdown.read if markdown.recognises(text, suffix) else read_plain_text
    reading = read_prose(text, replies.is_notes)
    if replies.is_notes or any(draft.choices or draft.kind != "choice" for draft in reading.drafts):
        return reading
    return terms.instead_of(reading, text, replies.is_term_list)


def _read_nested(
    text: str, suffix: str, replies: Replies, read_nested: Callable[[str, Replies], Reading]
) -> Reading:
    """A text file may only open like data, and go on with questions that have labels."""
    try:
        return read_nested(text, replies)
    except Unreadable:
        reading = read_plain_text(text, replies.is_notes) if suffix == ".txt" else Reading()
        if mostly(draft.is_labelled and draft.is_answered for draft in reading.drafts):
            return reading
        raise


def _read_cells(text: str) -> Reading:
    """Running text in a sheet is never notes."""
    return read_plain_text(text, is_notes=False)


def _read_page(text: str, replies: Replies) -> Reading:
    """A quiz that runs in the browser keeps its questions in a script."""
    page = webpage.read(text, replies.is_notes)
    code = "\n".join(_SCRIPT.findall(text))
    with suppress(Unreadable):
        scripted = structured.read_json(code, replies) if code.strip() else Reading()
        if _with_options(scripted) > max(1, _with_options(page)):
            scripted.title = page.title or scripted.title
            scripted.remarks.append(say("its questions are in a script; the page was left out"))
            return scripted
    return page


def _with_options(reading: Reading) -> int:
    return sum(len(draft.choices) > 1 and draft.has_key for draft in reading.drafts)


def _encoding(data: bytes) -> str:
    era = chardet.EncodingEra.MODERN_WEB
    encoding = chardet.detect(data, encoding_era=era, max_bytes=len(data) + 1)["encoding"]
    if encoding is None:
        raise Unreadable(
            say("this is not a text, Word, Excel, PDF or Anki file; send one of those")
        )
    return encoding


def _decode(data: bytes, encoding: str) -> str:
    text = _INVISIBLE.sub("", data.decode(encoding, errors="replace"))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _read_archive(data: bytes, replies: Replies) -> Reading:
    try:
        names = archive_names(data)
    except archives.DAMAGE:
        raise Unreadable(archives.DAMAGED) from None
    if any(name.startswith("word/document") for name in names):
        return word.read(data, replies.is_notes)
    if any(name.startswith("ppt/presentation") for name in names):
        return slides.read(data, replies.is_notes)
    if re.search(rb"opendocument\.(?:text|presentation)", data[:100]):
        raise Unreadable(say("ODT and ODP files cannot be read; save it as DOCX or PPTX"))
    if names & {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}:
        return tables.read_workbook(data, replies, _read_cells)
    if any(name.startswith("collection.anki") for name in names):
        return package.read(data)
    raise Unreadable(
        say("it holds no Word file, workbook or deck; unpack it and send the question files")
    )
