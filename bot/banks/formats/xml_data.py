"""XML as texts, lists and mappings, which is how JSON and YAML arrive too."""

import html
import re
import textwrap
from collections import Counter
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from bot.banks.formats import limits
from bot.banks.formats.fields import Part, part_named
from bot.banks.formats.markup import html_to_text
from bot.banks.formats.result import Unreadable
from bot.language import say

Repeated = set[tuple[str, str]]  # a parent's tag and its child's

_INLINE = {"b", "i", "u", "em", "strong", "br", "sub", "sup", "code", "pre", "span", "p"}
_ONE_ELEMENT = re.compile(r"<(?!details)([\w:-]+)[\s>].*</\1>", re.DOTALL)
_ENTITY_OR_DATA = re.compile(r"<!\[CDATA\[.*?\]\]>|&(?!#)(?:\w+;)?", re.DOTALL)


def is_xml(text: str, suffix: str) -> bool:
    """Markdown may lie wholly in one tag too, such as <details>."""
    is_declared = suffix == ".xml" or re.match(r"\s*<(?:\?xml|!DOCTYPE)", text)
    is_whole = suffix != ".md" and _ONE_ELEMENT.fullmatch(text.strip())
    return text.lstrip().startswith("<") and bool(is_declared or is_whole)


def parse(text: str) -> Element:
    try:
        root: Element = ElementTree.fromstring(_ENTITY_OR_DATA.sub(_as_xml, text.lstrip()))
    except ParseError as error:
        raise Unreadable(
            say("the XML is broken ({problem}); export it again", problem=str(error))
        ) from None
    except DefusedXmlException:
        raise Unreadable(
            say("the XML declares entities, which are not read; export it again")
        ) from None
    return root


def _as_xml(found: re.Match[str]) -> str:
    """People type HTML's &copy; and a bare & in XML too, which knows neither."""
    return found[0] if found[0].startswith("<") else html.escape(html.unescape(found[0]))


def as_data(root: Element) -> Any:
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    _fill_bare_marks(root)
    repeated = {
        (parent.tag, tag)
        for parent in root.iter()
        for tag, count in Counter(child.tag for child in parent).items()
        if count > 1
    }
    return _value(root, repeated, 0)


def _fill_bare_marks(root: Element) -> None:
    """As in HTML, correct="" says yes by being there, in a file that has no other key."""
    marked = [(e, name) for e in root.iter() for name in e.attrib if part_named(name) is Part.KEY]
    if len(marked) < 2 or any(element.get(name) for element, name in marked):
        return
    tags = {element.tag for element, _ in marked}
    are_few = 2 * len(marked) <= sum(element.tag in tags for element in root.iter())
    others = {element.tag for element in root.iter() if not len(element)} - tags
    has_keys = any(part_named(tag) in (Part.KEY, Part.ANSWERS) for tag in others)
    if are_few and not has_keys:
        for element, name in marked:
            element.set(name, "true")


def _value(element: Element, repeated: Repeated, depth: int) -> Any:
    limits.check_nesting(depth)
    fields: dict[str, Any] = {name: value for name, value in element.items() if "}" not in name}
    children = [*element]
    text = _own_text(element)
    if children and all(map(_is_inline, children)) and _is_prose(element):
        text, children = html_to_text(ElementTree.tostring(element, "unicode", "html")), []
    if not fields and not children:
        return text
    if text:
        fields["value" if "text" in fields else "text"] = text
    if named := _named_cells(children):
        return fields | {name: _value(cell, repeated, depth + 1) for name, cell in named.items()}
    if runs := _runs(children):
        return fields | {"": [_fields(run, _twice(run), repeated, depth) for run in runs]}
    listed = {tag for parent, tag in repeated if parent == element.tag}
    inner = _fields(children, listed, repeated, depth)
    if not fields and len(inner) == 1 and inner.keys() <= listed:  # <options><option>…
        return inner.popitem()[1]
    return fields | {f"{tag} " if tag in fields else tag: value for tag, value in inner.items()}


def _fields(
    children: list[Element], listed: set[str], repeated: Repeated, depth: int
) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for child in children:
        value = _value(child, repeated, depth + 1)
        if child.tag in listed:
            fields.setdefault(child.tag, []).append(value)
        else:
            fields[child.tag] = value
    return fields


def _named_cells(children: list[Element]) -> dict[str, Element]:
    """A field's name may be data too: <column name="answer">, or a <key> before its value."""
    if children and all(child.tag == "key" for child in children[::2]):
        pairs = zip(children[::2], children[1::2], strict=False)
        named = {key.text or "": cell for key, cell in pairs}
        return named if 2 * len(named) == len(children) > 2 else {}
    named = {child.get("name", ""): child for child in children if child.keys() == ["name"]}
    are_cells = all((len(c) or c.text) and len({e.tag for e in c.iter()}) < 3 for c in children)
    if len(named) < max(2, len(children)) or not are_cells:
        return {}
    for child in children:
        child.attrib.clear()  # the name is no part of the value
    return named


def _runs(children: list[Element]) -> list[list[Element]]:
    """<q/><a/><q/><a/> is two records, though nothing encloses them."""
    runs: list[list[Element]] = []
    for child in children:
        if child.tag == children[0].tag:
            runs.append([])
        runs[-1].append(child)
    return runs if len(runs) > 1 and all(len(run) > 1 for run in runs) else []


def _twice(run: list[Element]) -> set[str]:
    return {tag for tag, count in Counter(child.tag for child in run).items() if count > 1}


def _is_inline(element: Element) -> bool:
    """Without an address, <a> is more likely an answer than a link."""
    return element.tag in _INLINE or (element.tag == "a" and "href" in element.attrib)


def _is_prose(element: Element) -> bool:
    return bool(_own_text(element)) or element[0].tag in ("p", "pre", "code")


def _own_text(element: Element) -> str:
    """Without the indentation that only lays the file out."""
    text = " ".join(filter(None, [element.text, *(child.tail for child in element)]))
    first, _, rest = text.strip().partition("\n")
    return f"{first}\n{textwrap.dedent(rest)}".strip()
