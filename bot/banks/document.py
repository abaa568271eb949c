"""YAML read as text, lists and mappings that remember their lines.

No scalar is converted, so that `no`, `010` and `1.10` stay as typed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from bot.banks.problems import BankError, Problem
from bot.language import say

MAX_BYTES = 20 * 1024 * 1024
MAX_DEPTH = 10
MAX_VALUES = 3_000_000  # counting each use of an alias, which could otherwise explode
QUOTE_IT = "put the text in quotes"  # kept for programs written against 0.1.0

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    data: Any
    starts: dict[KeyPath, tuple[int, int]]  # line and column, both from 0

    def problem(self, path: Sequence[str | int], message: str) -> Problem:
        """A problem at the nearest part of the path that the file has."""
        known = tuple(path)
        while known and known not in self.starts:
            known = known[:-1]
        return Problem(self.name, self.starts.get(known, (0, 0))[0] + 1, message)


def read_document(
    content: str | bytes, name: str, max_bytes: int = MAX_BYTES, *, may_be_several: bool = False
) -> Document:
    """Several documents, where they are allowed, are read as a list."""
    if len(content) > max_bytes:
        raise BankError([Problem(name, 1, say("the file is over 20 MB; split it into a folder"))])
    try:
        return _Reader(content, name).read(may_be_several=may_be_several)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        message = say(
            "not valid YAML ({problem}); indent with spaces, and quote text that "
            "holds ': ' or starts with a symbol",
            problem=error.problem,
        )
        raise BankError([Problem(name, line, message)]) from None
    except yaml.reader.ReaderError as error:
        before = content[: error.position]
        line = (before.count(b"\n") if isinstance(before, bytes) else before.count("\n")) + 1
        message = say(
            "unreadable character ({problem}); save the file as UTF-8 text", problem=error.reason
        )
        raise BankError([Problem(name, line, message)]) from None


class _Reader:
    def __init__(self, content: str | bytes, name: str) -> None:
        self._events: Iterator[Any] = yaml.parse(content, Loader=yaml.CBaseLoader)
        self._name = name
        self._starts: dict[KeyPath, tuple[int, int]] = {}
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # with its values and characters
        self._unused_anchors: dict[str, Any] = {}
        self._values = self._characters = 0
        self._max_characters = max(MAX_BYTES, len(content))

    def read(self, *, may_be_several: bool) -> Document:
        found: list[Document] = []
        value = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                self._starts = {}
                value = self._value(event, ())
                if found and value and not may_be_several:
                    raise self._error(event, say("a second document starts here; remove the '---'"))
                found += [Document(self._name, value, self._starts)] if value else []
        for anchor, event in self._unused_anchors.items():
            raise self._error(event, _would_drop(f"&{anchor}"))
        if len(found) > 1:
            starts = {(n, *to): at for n, d in enumerate(found) for to, at in d.starts.items()}
            return Document(self._name, [each.data for each in found], starts)
        return found[0] if found else Document(self._name, value, self._starts)

    def _value(self, event: Any, path: KeyPath) -> Any:
        self._starts.setdefault(path, (event.start_mark.line, event.start_mark.column))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise self._error(event, _would_drop(event.tag))
        if len(path) > MAX_DEPTH:
            raise self._error(
                event, say("nested deeper than {limit} levels; check the brackets", limit=MAX_DEPTH)
            )
        values_before, characters_before = self._values, self._characters
        self._values += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = event.value
            self._characters += len(value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*path, index)) for index, item in enumerate(self._items())]
        else:
            value = self._mapping(path)
        if event.anchor:
            size = self._values - values_before, self._characters - characters_before
            self._anchors[event.anchor] = value, *size
            self._unused_anchors[event.anchor] = event
        return value

    def _items(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, path: KeyPath) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self._items():
            if not isinstance(key, yaml.ScalarEvent):
                raise self._error(
                    key, say("brackets or braces are out of place here; put the text in quotes")
                )
            if key.value in mapping:
                raise self._error(
                    key, say("'{key}' is given twice; is a '- ' missing above?", key=key.value)
                )
            assert key.start_mark is not None
            self._starts[*path, key.value] = key.start_mark.line, key.start_mark.column
            mapping[key.value] = self._value(next(self._events), (*path, key.value))
        return mapping

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise self._error(
                event,
                say("YAML reads '*{name}' as an alias; put the text in quotes", name=event.anchor),
            )
        value, values, characters = self._anchors[event.anchor]
        self._unused_anchors.pop(event.anchor, None)
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES or self._characters > self._max_characters:
            raise self._error(
                event, say("aliases make the file too large once they are written out; split it")
            )
        return value

    def _error(self, event: Any, message: str) -> BankError:
        return BankError([Problem(self._name, event.start_mark.line + 1, message)])


def _would_drop(mark: str) -> str:
    return say("YAML would drop '{mark}'; put the text in quotes", mark=mark)
