"""Word documents: paragraphs with their automatic labels, emphasis and pictures."""

import email
import email.policy
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise
from typing import Any

from bot.banks.formats import gift, places, webpage
from bot.banks.formats.draft import Reading
from bot.banks.formats.embedded import Embedded
from bot.banks.formats.equations import from_word, subscript, superscript
from bot.banks.formats.labels import ALPHABETS, LATIN, OPTION_LINE
from bot.banks.formats.markup import parse_html
from bot.banks.formats.pictures import DRAWING, picture_mark
from bot.banks.formats.result import Unreadable
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.one_line import option_starts
from bot.banks.formats.text.reader import read_lines
from bot.banks.formats.vocabulary import ANSWER_LABEL, EXPLANATION
from bot.banks.lessons import reading as lessons
from bot.banks.lessons.typeset import with_headings
from bot.banks.lessons.word_layout import paragraph_lines
from bot.language import say

Letter = tuple[str, frozenset[str]]  # a character, and the ways it is emphasised

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_EMPHASIS = {"b": "bold", "highlight": "highlight", "shd": "highlight", "u": "underline"}
_EMPHASIS |= {"color": "colour"}
_OFF = {"0", "false", "none", "auto", "white", "000000", "FFFFFF"}
_LONE_LABEL = re.compile(r"\w{1,3}[.)]|[\w ]{1,20}:")
_BARE_LABEL = re.compile(rf"{ANSWER_LABEL}|{EXPLANATION}", re.IGNORECASE)
_RUNS = "(. | w:hyperlink | w:ins | w:smartTag | w:fldSimple | w:sdt/w:sdtContent)/w:r"
_RUNS += " | m:oMath | m:oMathPara/m:oMath"
_SHIFTS = {"superscript": superscript, "subscript": subscript}
_SYMBOLS = {
    "Wingdings": {"FC": "✓", "FB": "✗", "FE": "☑", "A8": "☐", "E0": "→"},
    "Symbol": {"61": "α", "62": "β", "44": "Δ", "6D": "μ", "70": "π", "57": "Ω", "B0": "°"}
    | {"A3": "≤", "B3": "≥", "B9": "≠", "B1": "±", "B4": "×", "B8": "÷", "AE": "→", "2D": "−"},
}
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_NUMERALS = {"Letter": LATIN.upper(), "russian": ALPHABETS[1], "Roman": _ROMAN}


def read(data: bytes, is_notes: bool | None = None) -> Reading:
    import docx

    try:
        document = docx.Document(io.BytesIO(data))
    except Exception:  # each layer of the package has errors of its own
        raise Unreadable(say("the Word file is damaged; save it again as DOCX")) from None
    pictures = Embedded()
    content = _Document(document, pictures)
    lines = list(content.lines())
    text = "\n".join(line.text for line in lines)
    if gift.recognises(text, ""):  # typed in Word, where a paragraph's spacing hides the gaps
        reading = gift.read(re.sub(r"\} *\n", "}\n\n", text))
    else:
        reading = read_lines(lines, is_notes=is_notes, teach=partial(_teach, document, pictures))
    reading.left_out += [*content.left_out, *_margins(document)]
    return pictures.put_back(reading)


def _teach(document: Any, pictures: Embedded) -> Reading:
    return lessons.read(with_headings([*_Document(document, pictures, is_notes=True).lines()]))


def _margins(document: Any) -> Iterator[tuple[str, str]]:
    """The texts of headers, footers, footnotes and comments."""
    from docx.oxml import parse_xml

    for link in document.part.rels.values():
        if (
            link.reltype.endswith(("header", "footer", "notes", "comments"))
            and not link.is_external
        ):
            for paragraph in parse_xml(link.target_part.blob).iter(_W + "p"):
                yield "", _plain_text(paragraph)


def _plain_text(element: Any) -> str:
    return "".join(each.text or "" for each in element.iter(_W + "t"))


def _value(element: Any, path: str) -> str | None:
    found = None if element is None else element.find("/".join(_W + p for p in path.split("/")))
    return None if found is None else str(found.get(_W + "val", ""))


class _Document:
    def __init__(self, document: Any, pictures: Embedded, *, is_notes: bool = False) -> None:
        self._document, self._pictures, self._is_notes = document, pictures, is_notes
        self._styles = {style.get(_W + "styleId"): style for style in document.styles.element}
        self._lists = _Lists(document)
        self._paragraphs = 0
        self.left_out: list[tuple[str, str]] = []

    def lines(self, parent: Any = None) -> Iterator[Line]:
        for element in self._document.element.body if parent is None else parent:
            if element.tag == _W + "p":
                yield from self._paragraph(element)
            elif element.tag == _W + "tr":
                yield from self._row(element)
            elif element.tag == _W + "altChunk":
                yield from self._embedded_page(element)
            elif element.tag in (_W + "tbl", _W + "customXml", _W + "sdt", _W + "sdtContent"):
                yield from self.lines(element)

    def _embedded_page(self, element: Any) -> list[Line]:
        """Web sites make Word files by wrapping a page, which Word converts when it opens it."""
        reference = next((v for name, v in element.attrib.items() if name.endswith("}id")), "")
        part = self._document.part.related_parts.get(reference)
        message = email.message_from_bytes(part.blob if part else b"", policy=email.policy.default)
        body = message.get_body(("html",))
        html = body.get_content() if body else part.blob.decode(errors="replace") if part else ""
        if not re.search(r"(?i)<(?:html|body|p|div)\b", html):
            raise Unreadable(say("it wraps another document; open it in Word and save it again"))
        return webpage.page_lines(parse_html(html))

    def _row(self, row: Any) -> Iterator[Line]:
        """A table that only lays out a question is read cell by cell."""
        cells = [
            [line for line in self.lines(cell) if line.text] for cell in row.findall(_W + "tc")
        ]
        lines = [line for cell in cells for line in cell]
        is_one_cell = sum(map(bool, cells)) == 1 and not lines[0].text.isdecimal()
        if len(lines) == 2 and _LONE_LABEL.fullmatch(lines[0].text):
            yield replace(lines[1], text=f"{lines[0].text} {lines[1].text}")
        elif len(lines) == 2 and _BARE_LABEL.fullmatch(lines[0].text):
            yield replace(lines[1], text=f"{lines[0].text}: {lines[1].text}")
        elif is_one_cell or any(OPTION_LINE.match(line.text) for line in lines):
            yield from lines
        elif lines:
            texts = (" ".join(line.text for line in cell).replace("|", r"\|") for cell in cells)
            yield Line(f"| {' | '.join(texts)} |", lines[0].place)

    def _paragraph(self, paragraph: Any) -> Iterator[Line]:
        self._paragraphs += 1
        place = places.paragraph(self._paragraphs)
        style_id = _value(paragraph, "pPr/pStyle") or ""
        letters: list[Letter] = []
        for is_unseen, runs in groupby(paragraph.xpath(_RUNS), _is_struck_or_hidden):
            if is_unseen:
                self.left_out.append((place, f"~~{''.join(map(_plain_text, runs))}~~"))
            else:
                letters += [letter for run in runs for letter in self._letters(run)]
        text = "".join(character for character, _ in letters)
        label = self._lists.next_label(paragraph, self._styles.get(style_id))
        if label and text.strip() and not OPTION_LINE.match(text):
            letters = [(character, frozenset()) for character in f"{label} "] + letters
        if self._is_notes:
            yield from paragraph_lines(paragraph, letters, place, self._styles)
        else:
            yield from _question_lines(letters, place, style_id)
        # Word stores each text box twice, the second time for older versions.
        for box in paragraph.xpath(".//w:txbxContent[not(ancestor::*[local-name()='Fallback'])]"):
            yield from self.lines(box)

    def _letters(self, run: Any) -> Iterator[Letter]:
        text = run.text if run.tag == _W + "r" else str(from_word(run))
        text += "".join(map(_symbol, run.findall(_W + "sym")))
        if shift := _SHIFTS.get(_value(run, "rPr/vertAlign") or ""):
            text = shift(text)
        for reference in _picture_references(run):
            part = self._document.part.related_parts.get(reference)
            text += self._pictures.mark(part.blob) if part else picture_mark("picture")
        if _is_a_drawing(run):
            text += DRAWING
        cues = _emphasis(self._styles.get(_value(run, "rPr/rStyle") or "-")) | _emphasis(run)
        active = frozenset(cue for cue, is_on in cues.items() if is_on)
        return ((character, active) for character in text.replace("\xa0", " "))


def _question_lines(letters: list[Letter], place: str, style_id: str) -> Iterator[Line]:
    text = "".join(character for character, _ in letters)
    heading = re.fullmatch(r"Heading(\d)|Title", style_id)
    for start, end in pairwise([*_line_starts(text), len(text)]):
        yield Line(
            text[start:end].strip(),
            place,
            heading=int(heading[1] or 1) if heading else 0,
            cues=_cues(letters[start:end]),
        )


def _is_struck_or_hidden(run: Any) -> bool:
    marks = (_value(run, f"rPr/{name}") for name in ("strike", "dstrike", "vanish"))
    return any(mark is not None and mark not in _OFF for mark in marks)


def _is_a_drawing(run: Any) -> bool:
    """A chart or a group of shapes, which only Word can show."""
    return next(run.iter("{*}chart", "{*}relIds", "{*}wgp"), None) is not None


def _symbol(element: Any) -> str:
    """A character of a symbol font has a private code, which would show as an empty box."""
    code = element.get(_W + "char", "")[-2:].upper()
    return _SYMBOLS.get(element.get(_W + "font"), {}).get(code, "\ufffd")


def _picture_references(run: Any) -> list[str]:
    pictures = run.iter("{*}blip", "{*}imagedata")
    named = (item for picture in pictures for item in picture.attrib.items())
    return [value for name, value in named if name.endswith(("}embed", "}id", "}link"))]


def _emphasis(element: Any) -> dict[str, bool]:
    properties = None if element is None else element.find(_W + "rPr")
    cues: dict[str, bool] = {}
    for each in () if properties is None else properties:
        if cue := _EMPHASIS.get(str(each.tag).removeprefix(_W)):
            value = each.get(_W + "fill", each.get(_W + "val", ""))
            shade = _shade(value)
            cues[cue] = cues.get(cue) or (value not in _OFF and shade != "grey")
            if cues[cue] and shade and cue in ("colour", "highlight"):
                cues[f"{cue} {shade}"] = True  # green may mark the key, and red a wrong pick
    return cues


def _shade(value: str) -> str:
    """A colour's name, or its strongest channel. Text pasted from the web is often dark grey."""
    if not re.fullmatch(r"[0-9A-Fa-f]{6}", value):
        return value
    channels = list(bytes.fromhex(value))
    is_grey = max(channels) - min(channels) < 32 and not 110 < max(channels) < 235
    return "grey" if is_grey else ("red", "green", "blue")[channels.index(max(channels))]


def _line_starts(text: str) -> Iterator[int]:
    """A paragraph may hold several lines, and a line several options."""
    offset = 0
    for line in text.split("\n"):
        yield from (offset + start for start in option_starts(line))
        offset += len(line) + 1


def _cues(letters: list[Letter]) -> frozenset[str]:
    """The emphasis on most of an option's words, or else on its label alone."""
    option = OPTION_LINE.match("".join(character for character, _ in letters))
    label, body = (
        (letters[option.start("label")][1], letters[option.end() :]) if option else ((), letters)
    )
    visible = [cues for character, cues in body if not character.isspace()]
    counts = Counter(cue for cues in visible for cue in cues)
    whole = {cue for cue, count in counts.items() if count > 0.7 * len(visible)}
    return frozenset(whole | {f"{cue} label" for cue in label})


class _Lists:
    """Counts through Word's automatic lists, whose labels are not in the text."""

    def __init__(self, document: Any) -> None:
        parts = (link.target_part for link in document.part.rels.values() if not link.is_external)
        root = next((p.element for p in parts if p.partname.endswith("numbering.xml")), None)
        shapes = [] if root is None else root.findall(_W + "abstractNum")
        by_id = {shape.get(_W + "abstractNumId"): shape for shape in shapes}
        self._levels = {
            (instance.get(_W + "numId"), level.get(_W + "ilvl")): level
            for instance in ([] if root is None else root.findall(_W + "num"))
            for source in (by_id.get(_value(instance, "abstractNumId"), instance), instance)
            for level in source.iter(_W + "lvl")
        }
        self._counts: defaultdict[str, dict[str, int]] = defaultdict(dict)

    def next_label(self, paragraph: Any, style: Any) -> str:
        list_id = _value(paragraph, "pPr/numPr/numId") or _value(style, "pPr/numPr/numId") or ""
        depth = _value(paragraph, "pPr/numPr/ilvl") or _value(style, "pPr/numPr/ilvl") or "0"
        level = self._levels.get((list_id, depth))
        if level is None:
            return ""
        counts = {above: n for above, n in self._counts[list_id].items() if above <= depth}
        counts[depth] = counts.get(depth, int(_value(level, "start") or 1) - 1) + 1
        self._counts[list_id] = counts
        kind = _value(level, "numFmt") or ""
        if kind in ("bullet", "none"):
            return "-" if kind == "bullet" else ""
        numerals = next((row for name, row in _NUMERALS.items() if name in kind), None)
        numeral = numerals[(counts[depth] - 1) % len(numerals)] if numerals else str(counts[depth])
        return f"{numeral})" if ")" in (_value(level, "lvlText") or "") else f"{numeral}."
