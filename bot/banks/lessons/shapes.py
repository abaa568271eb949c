"""A slide's shapes: the order in which to read them, and the rows of text that each holds."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from bot.banks.formats.embedded import Embedded
from bot.banks.formats.equations import from_word, subscript, superscript
from bot.banks.formats.pictures import DRAWING
from bot.banks.lessons.typeset import with_bold
from bot.domain.drafting.passages import LIST_ITEM

MOST_CUTS = 12


def shapes_of(slide: Any) -> list[Any]:
    """In reading order, without groups and the slide's number."""
    # A shape that has an equation is wrapped, with a picture of itself for older versions.
    for wrapper in [*slide.shapes.element.iter("{*}AlternateContent")]:
        for shape in _known(wrapper, "Choice") or _known(wrapper, "Fallback"):
            wrapper.addprevious(shape)
    return [*_ungrouped(slide.shapes)]


def _known(wrapper: Any, version: str) -> list[Any]:
    """Ink and other newer things are no shapes to the library."""
    found = wrapper.findall(f"{{*}}{version}/{{*}}*")
    return [each for each in found if each.tag.endswith(("}sp", "}pic", "}graphicFrame", "}grpSp"))]


def _ungrouped(shapes: Any) -> Iterator[Any]:
    for shape in _in_reading_order([*shapes]):
        if hasattr(shape, "shapes"):
            yield from _ungrouped(shape.shapes)
        elif role(shape) != "sldNum":
            yield shape


def _in_reading_order(shapes: Sequence[Any]) -> list[Any]:
    """Band by band from the top, and column by column within a band."""
    boxes = [(s.top or 0, s.left or 0, s.height or 0, s.width or 0) for s in shapes]

    def ordered(indexes: list[int], cuts: int) -> list[int]:
        for axis in (0, 1) if cuts < MOST_CUTS else ():
            parts: list[list[int]] = []
            end = 0.0
            for index in sorted(indexes, key=lambda index: boxes[index][axis]):
                start, length = boxes[index][axis], 0.9 * boxes[index][axis + 2]  # boxes overlap
                if not parts or start >= end:
                    parts.append([])
                parts[-1].append(index)
                end = max(end, start + length)
            if parts[1:]:
                return [index for part in parts for index in ordered(part, cuts + 1)]
        if len(indexes) < 2 or cuts >= MOST_CUTS:
            return sorted(indexes, key=boxes.__getitem__)
        # No gap parts them: the largest is a background, or a box with labels on it.
        largest = max(indexes, key=lambda index: boxes[index][2] * boxes[index][3])
        rest = ordered([index for index in indexes if index != largest], cuts + 1)
        above = [index for index in rest if boxes[index][0] < boxes[largest][0]]
        return [*above, largest, *(index for index in rest if index not in above)]

    return [shapes[index] for index in ordered([*range(len(shapes))], 0)]


def role(shape: Any) -> str:
    return str(shape.element.ph.get("type", "body")) if shape.is_placeholder else ""


def font_size(shape: Any) -> int:
    """Of its first words, or 0 where it is inherited."""
    sizes = shape.element.xpath("(.//a:p[a:r])[1]//*[self::a:rPr or self::a:defRPr]/@sz")
    return int(sizes[0]) if sizes and sizes[0].isdecimal() else 0


def rows_of(shape: Any, pictures: Embedded) -> Iterator[str]:
    if getattr(shape, "has_table", False):
        for row in shape.table.rows:
            cells = (" ".join(map(_text, cell._tc.iter("{*}p"))) for cell in row.cells)
            yield f"| {' | '.join(' '.join(cell.split()) for cell in cells)} |"
        return
    rows = [*_paragraphs(shape)] if shape.has_text_frame else [*_diagram(shape)]
    yield from rows
    # A picture may also fill a shape, or show an embedded object.
    references = [] if rows else shape.element.xpath(".//a:blip/@r:embed")
    if references and (link := shape.part.rels.get(references[0])) and not link.is_external:
        yield pictures.mark(link.target_part.blob)
    elif not rows and shape.element.tag.endswith(("}graphicFrame", "}pic")):
        yield DRAWING


def _diagram(shape: Any) -> Iterator[str]:
    """SmartArt is a list, which is kept in a part of its own."""
    from pptx.oxml import parse_xml

    for reference in shape.element.xpath(".//@r:dm"):
        if (link := shape.part.rels.get(reference)) and not link.is_external:
            for point in parse_xml(link.target_part.blob).iter("{*}pt"):
                if words := " ".join(map(_text, point.iter("{*}p"))).split():
                    yield f"- {' '.join(words)}"


def _paragraphs(shape: Any) -> Iterator[str]:
    """Bullets and numbers are not in the text, and a slide's body has bullets by default."""
    filled = [(p, text) for p in shape.text_frame.paragraphs if (text := _text(p._p)).strip()]
    is_all_bold = len(filled) > 2 and all(
        re.fullmatch(r"\s*\*\*[^*]+\*\*\s*", t) for _, t in filled
    )
    numbers: dict[int, int] = {}
    for paragraph, text in filled:
        marks = {each.tag.partition("}")[2]: each for each in paragraph._p.iter("{*}*")}
        is_listed = "buChar" in marks or (role(shape) == "body" and len(filled) > 1)
        label, level = "- " if is_listed and "buNone" not in marks else "", paragraph.level
        number = numbers.get(level, 0) + 1
        numbers = {above: count for above, count in numbers.items() if above < level}
        if (counter := marks.get("buAutoNum")) is not None:
            start = counter.get("startAt", "")
            numbers[level] = number = max(number, int(start) if start.isdecimal() else 1)
            is_lettered = counter.get("type", "").startswith("alpha")
            label = f"{chr(ord('A') + (number - 1) % 26) if is_lettered else number}. "
        words = " ".join((text.replace("**", "") if is_all_bold else text).split())
        label = "" if LIST_ITEM.match(words) and label == "- " else label  # it has one typed
        yield "  " * level * bool(LIST_ITEM.match(label + words)) + label + words


def _text(paragraph: Any) -> str:
    return with_bold(map(_run, paragraph.iterchildren("{*}r", "{*}fld", "{*}br", "{*}m")))


def _run(run: Any) -> tuple[str, bool]:
    """Its text, and whether that is bold."""
    if run.tag.endswith("}m"):
        return "".join(map(from_word, run)), False
    text = " " if run.tag.endswith("}br") else run.findtext("{*}t") or ""
    style = run.find("{*}rPr")
    if style is None:
        return text, False
    if shift := re.fullmatch(r"(-?)[1-9]\d*%?", style.get("baseline", "")):
        text = subscript(text) if shift[1] else superscript(text)
    return text, style.get("b") in ("1", "true")
