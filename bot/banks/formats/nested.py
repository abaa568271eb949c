"""Finding the records in nested data of any shape, and the sections that they lie in."""

import re
from dataclasses import dataclass, replace
from typing import Any

from babel import localedata

from bot.banks.document import KeyPath
from bot.banks.formats.fields import Part, part_named
from bot.banks.formats.flattening import flattened
from bot.banks.formats.parallel import side_by_side
from bot.banks.formats.profiles import asks, is_worded, mostly
from bot.banks.formats.shapes import (
    SAMPLE,
    is_a_row,
    is_a_section,
    lists_questions,
    under_their_questions,
    with_their_keys,
)
from bot.domain.questions import MAX_OPTIONS

MAX_HEADING_CHARS = 100
_NAMES_A_SECTION = re.compile(r"(?i)tit[lruoe]|nam|nom|nazw|назв|label|başlık|名|标题")
_CONTAINER = re.compile(r"(?i)(?:my|all)?_?(?:quiz|question|data|result|item|list|test)\w*|q\d+|.?")
_COMMON_LANGUAGES = ("en", "es", "fr", "de", "ru", "zh")
_LANGUAGE = re.compile(r"[a-z]{2}(?:[-_][A-Za-z]{2})?")


@dataclass(frozen=True, slots=True)
class Section:
    names: tuple[str, ...] = ()  # the outermost first
    passage: str = ""

    def part(self, name: str) -> "Section":
        return replace(self, names=tuple(dict.fromkeys([*self.names, name])))


@dataclass(frozen=True, slots=True)
class Item:
    """What may be one question: fields by name, or cells in a row."""

    path: KeyPath
    value: Any
    section: Section


class Outline:
    """The items of a document, in its order, and the names of all else that it holds."""

    def __init__(self, data: Any) -> None:
        self.items: list[Item] = []
        self.unused: list[str] = []
        self.title = ""
        self._inherited: dict[str, str] = {}  # the fields that hold sections' headings and passages
        self._visit(self._in_one_language(data), (), Section())

    def unused_beside(self, taken: list[Item]) -> list[str]:
        """The fields that head only sections from which no question was taken."""
        used = {text for item in taken for text in (*item.section.names, item.section.passage)}
        return [name for text, name in self._inherited.items() if text not in used]

    def _visit(self, data: Any, path: KeyPath, section: Section) -> None:
        if isinstance(data, str):
            self.unused += [name_at(path) or data] if data.strip() else []
            return
        records, unused = _records_in(data)
        if records:
            self.items += [Item((*path, at), record, section) for at, record in records.items()]
            self.unused += unused
        elif isinstance(data, dict) and is_a_section(data):
            self._visit_section(with_their_keys(data), path, section)
        elif isinstance(data, dict) or is_a_row(data):
            self.items.append(Item(path, flattened(data), section))
        else:
            shapes = _shapes_of_records(data)
            for index, each in enumerate(data):
                if isinstance(each, dict) and tuple(each) in shapes:
                    self.items.append(Item((*path, index), flattened(each), section))
                else:
                    self._visit(each, (*path, index), section)

    def _visit_section(self, data: dict[str, Any], path: KeyPath, section: Section) -> None:
        parts = [name for name, each in data.items() if lists_questions(name, each)]
        own = {name: each for name, each in data.items() if name not in parts}
        if path and any(map(_is_a_long_list, own.values())) and _asks_something(own):
            self.items.append(Item(path, flattened(own), section))  # with more inside it
            data = {name: data[name] for name in parts}
        texts = {name: each.strip() for name, each in data.items() if isinstance(each, str)}
        heading = _heading(texts)
        passage = next((name for name in texts if _is_a_passage(name, texts[name], path)), None)
        if passage is not None and len(texts[passage]) < len(max(texts.values(), key=len)) / 3:
            # Such as a scenario's name, beside its description
            heading, passage = heading or passage, max(texts, key=lambda name: len(texts[name]))
        if heading is not None and not path:
            self.title = texts[heading]
        elif heading is not None:
            section = section.part(texts[heading])
        if passage is not None:
            section = replace(section, passage=texts[passage])
        self._inherited |= {texts[n]: n for n in (heading, passage) if n is not None and path}
        for name, each in data.items():
            is_titled = name in parts and (len(parts) > 1 or len(data) == 1)
            if name not in (heading, passage):
                inner = section.part(name) if is_titled and not _is_a_container(name) else section
                self._visit(each, (*path, name), inner)

    def _in_one_language(self, data: Any) -> Any:
        """Of {"en": …, "fr": …}, the first is read."""
        if isinstance(data, list):
            is_vocabulary = len(data) > MAX_OPTIONS and _are_translations(data[0])
            return data if is_vocabulary else [*map(self._in_one_language, data)]
        if isinstance(data, str):
            return data
        if _are_translations(data):
            first, *others = data
            self.unused += others
            return self._in_one_language(data[first])
        return {name: self._in_one_language(each) for name, each in data.items()}


def name_at(path: KeyPath) -> str:
    return next((step for step in reversed(path) if isinstance(step, str) and step), "")


def _records_in(data: Any) -> tuple[dict[str | int, Any], list[str]]:
    """Those that the data holds in another form than a list, and the names of what is left."""
    if (found := side_by_side(data))[0] or not (records := under_their_questions(data)):
        return found
    if isinstance(data, list):
        return records, [name for at, each in enumerate(data) if at not in records for name in each]
    return records, [name for name in data if name not in records]


def _shapes_of_records(data: list[Any]) -> set[tuple[str, ...]]:
    """Objects with the same fields are of one kind, however odd the values of one may look."""
    alike: dict[tuple[str, ...], list[dict[str, Any]]] = {}
    for each in data:
        if isinstance(each, dict):
            alike.setdefault(tuple(each), []).append(each)
    return {
        shape
        for shape, objects in alike.items()
        if mostly(not (is_a_section(each) or _records_in(each)[0]) for each in objects[:SAMPLE])
    }


def _are_translations(data: Any) -> bool:
    """Since "si" and "no" are codes of languages too, a common one must be among them."""
    if not isinstance(data, dict) or len(data) < 2 or not all(map(_LANGUAGE.fullmatch, data)):
        return False
    codes = {name[:2] for name in data}
    return all(map(localedata.exists, codes)) and not codes.isdisjoint(_COMMON_LANGUAGES)


def _heading(texts: dict[str, str]) -> str | None:
    short = [
        name for name, text in texts.items() if is_worded(text) and len(text) <= MAX_HEADING_CHARS
    ]
    named = [name for name in short if part_named(name) is Part.TOPIC]
    named += [name for name in short if _NAMES_A_SECTION.search(name)]
    only = short if len(short) == 1 and not part_named(short[0]) else []
    return next(iter(named + only), None)


def _is_a_container(name: str) -> bool:
    """Such as "questions" or "data", which says nothing about what it holds."""
    return part_named(name) is Part.TEXT or bool(_CONTAINER.fullmatch(name))


def _is_a_passage(name: str, text: str, path: KeyPath) -> bool:
    """At the top of a file, a long text more likely describes the quiz."""
    part = part_named(name)
    is_long = part is Part.TITLE and len(text) > MAX_HEADING_CHARS
    return bool(text) and (part is Part.PASSAGE or bool(path and (part is Part.TEXT or is_long)))


def _is_a_long_list(data: Any) -> bool:
    return isinstance(data, list) and len(data) > 2


def _asks_something(data: dict[str, Any]) -> bool:
    return any(isinstance(each, str) and asks(each) for each in data.values())
