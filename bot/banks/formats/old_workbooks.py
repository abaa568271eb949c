"""XLS, ODS, XLSB and XML workbooks, with each cell as its author saw it where the format says."""

import io
import zipfile
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from bot.banks.formats import archives, limits, xml_data
from bot.banks.formats.draft import Reading
from bot.banks.formats.result import Unreadable
from bot.banks.formats.workbook import MAX_COLUMNS, UNREADABLE, Cell, Row, plain, row_place, shown
from bot.language import say

Sheets = dict[str, list[list[str]]]

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_SHEET = "{urn:schemas-microsoft-com:office:spreadsheet}"
_PLAIN_COLOURS = (8, 9, 64, 65, 32767)  # black, white and automatic in an XLS palette
# ODS writes a run of like rows once, and ends a sheet with a million empty ones.
_MAX_REPEATS = 100


def is_xml_workbook(text: str) -> bool:
    """Excel's "XML Spreadsheet 2003", which programs also export under the name .xls."""
    return text.startswith("<") and "<Workbook" in text[:500] and _SHEET[1:-1] in text[:2_000]


def read(data: bytes, reading: Reading) -> dict[str, list[Row]]:
    remark = say(
        "pictures and formats, such as 25% for 0.25, are read only from XLSX; "
        "if it has any, save it as that"
    )
    if data.startswith(b"<"):
        sheets = _xml(data.decode())
    elif not data.startswith(b"PK"):
        sheets = _xls(data)
        remark = say("pictures are read only from XLSX; if it has any, save it as that")
    elif "content.xml" in limits.archive_names(data):
        sheets = _ods(data)
        remark = say(
            "pictures, bold and colours are not read from ODS; if it has any, save it as XLSX"
        )
    else:
        sheets = _xlsb(data)
    reading.remarks.append(remark)
    return {
        name: [
            (row_place(name if len(sheets) > 1 else "", n), row) for n, row in enumerate(rows, 1)
        ]
        for name, rows in sheets.items()
    }


def _xls(data: bytes) -> Sheets:
    import xlrd  # type: ignore[import-untyped]

    try:
        book = xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=io.StringIO())
    except MemoryError:
        raise
    except Exception:  # it has no one class of errors
        raise Unreadable(UNREADABLE) from None
    return {
        sheet.name: [[_xls_cell(book, cell) for cell in row[:MAX_COLUMNS]] for row in sheet]
        for sheet in book.sheets()
    }


def _xls_cell(book: Any, cell: Any) -> str:
    import xlrd

    if cell.value == "":
        return ""
    style = book.xf_list[cell.xf_index]
    font, paper = book.font_list[style.font_index], style.background.pattern_colour_index
    value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
    number_format = book.format_map[style.format_key].format_str or "General"
    cues = {
        "bold": font.bold,
        "underline": font.underlined,
        f"colour {font.colour_index}": font.colour_index not in _PLAIN_COLOURS,
        f"highlight {paper}": paper not in _PLAIN_COLOURS,
    }
    text = shown(value, number_format, is_1904=bool(book.datemode))
    return Cell(text, frozenset(cue for cue, is_on in cues.items() if is_on))


def _ods(data: bytes) -> Sheets:
    """Beside its value, each cell holds the text that it shows."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            root = xml_data.parse(archive.read("content.xml").decode(errors="replace"))
    except archives.DAMAGE:
        raise Unreadable(UNREADABLE) from None
    return {
        table.get(f"{_TABLE}name", ""): [
            cells
            for row in table.iter(f"{_TABLE}table-row")
            for cells in [[*_ods_cells(row)][:MAX_COLUMNS]] * _repeats(row, "rows")
        ]
        for table in root.iter(f"{_TABLE}table")
    }


def _ods_cells(row: Element) -> Iterator[str]:
    for cell in row[:MAX_COLUMNS]:
        text = "\n".join(map(_ods_text, cell.findall(f"{_TEXT}p")))
        yield from [text] * _repeats(cell, "columns")


def _ods_text(paragraph: Element) -> str:
    for mark in paragraph.iter():
        if mark.tag == f"{_TEXT}s":
            mark.text = " " * _count(mark.get(f"{_TEXT}c"))
        elif mark.tag in (f"{_TEXT}line-break", f"{_TEXT}tab"):
            mark.text = "\t" if mark.tag.endswith("tab") else "\n"
    return "".join(paragraph.itertext())


def _repeats(element: Element, of: str) -> int:
    return _count(element.get(f"{_TABLE}number-{of}-repeated"))


def _count(stated: str | None) -> int:
    return min(int(stated[:9]), _MAX_REPEATS) if stated and stated.isdecimal() else 1


def _xml(text: str) -> Sheets:
    sheets: Sheets = {}
    for sheet in xml_data.parse(text).iter(f"{_SHEET}Worksheet"):
        rows = map(_xml_cells, sheet.iter(f"{_SHEET}Row"))
        sheets.setdefault(sheet.get(f"{_SHEET}Name", ""), []).extend(rows)
    return sheets


def _xml_cells(row: Element) -> list[str]:
    """Empty and merged cells are not written, so a cell says where it stands or how wide it is."""
    cells: list[str] = []
    for cell in row[:MAX_COLUMNS]:
        cells += [""] * (_count(cell.get(f"{_SHEET}Index")) - 1 - len(cells))
        cells.append("".join(text for e in cell.findall(f"{_SHEET}Data") for text in e.itertext()))
        cells += [""] * _count(cell.get(f"{_SHEET}MergeAcross", "0"))
    return cells[:MAX_COLUMNS]


def _xlsb(data: bytes) -> Sheets:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return {
            name: [
                [*map(plain, row)]
                for row in book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            ]
            for name in book.sheet_names
        }
    except CalamineError:
        raise Unreadable(UNREADABLE) from None
