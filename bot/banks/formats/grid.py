"""Records that share their columns, as drafts: the rows of a sheet, or a list of objects."""

import re
from collections.abc import Sequence
from typing import Any

from bot.banks.formats import columns, scripts
from bot.banks.formats.bank_text import has_entities, without_entities
from bot.banks.formats.draft import Draft, texts_in
from bot.banks.formats.fields import Part
from bot.banks.formats.habits import marked_right
from bot.banks.formats.headings import KEYS, OPTIONS, Header, Rows, has, where
from bot.banks.formats.keys import read_key
from bot.banks.formats.markup import html_to_text
from bot.banks.formats.option_columns import passed_over_for_fixed
from bot.banks.formats.option_marks import option_mark
from bot.banks.formats.profiles import Profile, sample
from bot.banks.formats.records import Record, about_media, draft_from, unused_names, with_pictures
from bot.banks.formats.trials import Table
from bot.banks.formats.vocabulary import truth
from bot.language import say

_TAG = re.compile(r"</?([A-Za-z]\w*)[^<>]*>")
_FORMATTING = {"b", "i", "u", "em", "strong", "br", "sub", "sup", "code", "pre", "span", "p", "img"}
_IS_FORMATTED = re.compile(r"</?br ?/?>|<(\w+)[^<>]*>.+</\1>|<img [^<>]*src=", re.DOTALL)
_ABOUT_MARKUP = re.compile(r"(?i)html|xml|\bjsx\b|\btags?\b|entit|innerText|`")


class Grid:
    """Works out what the header leaves open, and remembers the columns that went unused."""

    def __init__(self, header: Header, names: Sequence[str], rows: Rows, text: int) -> None:
        self._names = names
        lists = [n for n, f in enumerate(header) if not f or f.part in (Part.OPTIONS, Part.ANSWERS)]
        self._spelled = [n for n in lists if Profile(r[n] for r in rows).share(_objects_in) > 0.8]
        unkeyed = [n for n in lists if set(where(header, *KEYS)) <= {n}]
        self._marks = {
            n: mark for n in unkeyed if (mark := option_mark(sample([r[n] for r in rows])))
        }
        rows = [*map(self._parsed, rows)]
        self.header, self._rival_keys = columns.complete(header, names, rows, text)
        # Levels and points agree with each other by chance, and prove nothing by it.
        self._is_thin = all(Profile(r[n] for r in rows).is_numbers for n in self._rival_keys)
        self._inferred = [n for n, field in enumerate(self.header) if field and not header[n]]
        self._is_apart = has(self.header, Part.WRONG) and not has(header, Part.WRONG)
        self._is_unnamed = not has(header, *OPTIONS)
        self._passed_over = passed_over_for_fixed(Table(self.header, names, sample(rows)))
        self.unused: list[str] = []

    @property
    def spare(self) -> list[int]:
        """The columns that no question has a place for."""
        free = (n for n, field in enumerate(self.header) if not field or field.part is Part.GRADE)
        return [n for n in free if n not in self._rival_keys]

    def _parsed(self, values: Sequence[Any]) -> list[Any]:
        parsed = [(n in self._spelled and _objects_in(v)) or v for n, v in enumerate(values)]
        for column, mark in self._marks.items():
            parsed[column] = mark.spelled_out(parsed[column])
        return parsed

    def draft(self, values: Sequence[Any], place: str) -> Draft:
        values = self._parsed(values)
        fields = with_pictures(self.header, [*values], self._names)
        draft = draft_from(Record(zip(fields, values, strict=True)), place)
        draft.remarks += about_media(values, draft)
        filled = [choice.text for choice in draft.choices if choice.text]
        is_unkeyed = not draft.has_key or draft.answers == filled
        is_answer = self._is_unnamed or any(truth(text) is not None for text in filled)
        if len(filled) == 1 and is_unkeyed and is_answer:
            draft.choices, draft.answers = [], filled  # among rows with options, it has none
        keys: set[int] = set()
        for column in self._rival_keys:
            key = read_key(", ".join(texts_in(values[column])).strip(), draft.choices)
            ways = {"": key.text or key.letter, " from 0": key.from_zero, " from 1": key.from_one}
            draft.rivals |= {self._names[column] + way: at for way, at in ways.items() if at}
            keys |= {column} if any(ways.values()) else set()
        if len(set(draft.rivals.values())) == 1 and not self._is_thin:
            for index in draft.rivals.popitem()[1]:
                draft.choices[index].correct = True
            draft.rivals = {}
        used = zip(self._names, fields, values, strict=True)
        self.unused += unused_names((u for n, u in enumerate(used) if n not in keys), draft)
        return draft

    def remarks(self) -> list[str]:
        """What was inferred."""

        def named(*parts: Part) -> str:
            found = (n for n in self._inferred if (f := self.header[n]) and f.part in parts)
            return ", ".join(f"“{self._names[n]}”" for n in found)

        text, options, key = named(Part.TEXT), named(Part.OPTION, Part.OPTIONS), named(Part.KEY)
        explanation, topic = named(Part.EXPLANATION, Part.WHY), named(Part.TOPIC)
        is_listed = has(self.header, Part.OPTION, Part.OPTIONS)
        passed_over = ", ".join(f"“{self._names[n]}”" for n in self._passed_over)
        remarks = [
            passed_over
            and say(
                "nearly all its questions have the same options; if the real ones are in "
                "{columns}, name those Option A, Option B, … and remove the others",
                columns=passed_over,
            ),
            text and say("the question was taken from {column}", column=text),
            options and say("the options were taken from {columns}", columns=options),
            key
            and is_listed
            and say("the key was taken from {column}, which always names an option", column=key),
            key and not is_listed and say("the answer was taken from {column}", column=key),
            *(marked_right(mark.word) for mark in self._marks.values()),
            self._is_apart
            and say("its answers are not among its options, so those were taken as the wrong ones"),
            has(self.header, Part.PASSAGE) and say("each passage was put above its question"),
            explanation and say("the explanation was taken from {column}", column=explanation),
            topic and say("the topic was taken from {column}", column=topic),
        ]
        return [remark for remark in remarks if isinstance(remark, str) and remark]


def _objects_in(cell: Any) -> Any:
    """A program may write a mapping of options, or a list of objects, into one cell."""
    is_spelled = isinstance(cell, str) and re.match(r"""\s*\[?\s*\{\s*["']""", cell)
    return scripts.as_typed(scripts.literal(cell)) if is_spelled else None


def read_markup(drafts: Sequence[Draft]) -> list[str]:
    """Text that was written for a web page is read as the page shows it. Returns the remarks."""
    remarks = []
    # In a quiz about HTML, the tags are what is asked about.
    teaches_tags = any(_TAG.fullmatch(choice.text) for draft in drafts for choice in draft.choices)
    for draft in drafts:
        texts = [draft.text, *(choice.text for choice in draft.choices)]
        is_plain = not teaches_tags and not any(map(_ABOUT_MARKUP.search, texts))
        if is_plain and _is_formatted(draft.content()):
            draft.convert(_as_shown)
            remarks.append(say("HTML tags in its texts were read as formatting"))
        elif has_entities(texts):
            draft.convert(without_entities)
            remarks.append(say("HTML entities in its texts, such as &amp;, were read as signs"))
    return [*dict.fromkeys(remarks)]


def _is_formatted(text: str) -> bool:
    is_tagged = "<" in text and bool(_IS_FORMATTED.search(text))
    return is_tagged and {tag.lower() for tag in _TAG.findall(text)} <= _FORMATTING


def _as_shown(text: str) -> str:
    if not _is_formatted(text):
        return without_entities(text)
    escaped = re.sub(r"<(?!/?[A-Za-z][^<>]*>)", "&lt;", text.replace("</br>", "<br>"))
    return html_to_text(escaped if "<pre" in text else re.sub(r"(?<!>)\n", "<br>", escaped))
