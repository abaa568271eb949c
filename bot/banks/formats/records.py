"""A spreadsheet's row or a JSON object, as a draft."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from bot.banks.formats.accounting import Contents
from bot.banks.formats.draft import (
    Draft,
    not_a_choice,
    take_labels,
    texts_in,
    true_or_false,
)
from bot.banks.formats.fields import Field, Part, part_named, words_of
from bot.banks.formats.markup import fenced, html_to_text
from bot.banks.formats.pictures import names_a_picture
from bot.banks.formats.profiles import is_flag
from bot.banks.formats.record import Record as Record
from bot.banks.formats.record import as_list
from bot.banks.formats.record_choices import add_choices
from bot.banks.formats.vocabulary import ANSWER, EXPLANATION, OTHER_KINDS, truth
from bot.language import say

_OTHER_KIND = re.compile(OTHER_KINDS, re.IGNORECASE)
_KINDS = {
    "order": re.compile(r"(?:ord[eir]|jumble|sequenc|sort|reihenf).*|排序题?", re.IGNORECASE),
    "text": re.compile(r"short.?answer|fill.*|open.?ended|text|typed", re.IGNORECASE),
    "number": re.compile(r"numeric(?:al)?|number", re.IGNORECASE),
}
_CHOICE_KIND = re.compile(r"(?i)^\W*$|multi|choice|single|true|bool|mc|select|radio|check|选|判断")
_ARRANGES = re.compile(r"order|match|drag|survey|poll", re.IGNORECASE)
_OF_THE_ANSWER = re.compile(rf"\b(?:{ANSWER}|{EXPLANATION})\b", re.IGNORECASE)
_MEDIA = re.compile(r"[^\n]{1,300}\.(?:mp[34]|m4a|wav|ogg|flac|webm|mov|avi)", re.IGNORECASE)
_SETTINGS = (Part.KEY, Part.MARK, Part.KIND, Part.SHUFFLE, Part.PINNED, Part.ID, Part.BANK)
_LISTS = (Part.OPTION, Part.OPTIONS, Part.ANSWERS, Part.WRONG)


def draft_from(record: Record, place: str, *, verbatim: bool = False) -> Draft:
    draft = Draft(
        place,
        text=max(record.wholes(Part.TEXT), key=len, default=""),  # "Question" may hold its number
        explanation="\n".join(dict.fromkeys(record.texts(Part.EXPLANATION))),
        sources=record.texts(Part.SOURCES),
        topic=record.text(Part.TOPIC),
        pictures=record.texts(Part.PICTURE),
        shuffle=truth(record.text(Part.SHUFFLE)) is not False and record.text(Part.SHUFFLE) != "no",
        verbatim=verbatim,
    )
    add_choices(draft, record)
    is_bare = len(draft.answers) == 1 and not any(choice.text for choice in draft.choices)
    if is_bare and verbatim and (answer := truth(draft.answers[0])) is not None:
        draft.choices, draft.answers = true_or_false(answer), []
    if verbatim:  # another tool's ids are mostly row numbers, which shift
        draft.id, draft.objective = record.text(Part.ID), record.text(Part.OBJECTIVE)
    else:
        _tidy(draft, record)
        _take_kind(draft, record)
    return draft


def unused_names(values: Iterable[tuple[str, Field | None, Any]], draft: Draft) -> list[str]:
    """The columns or fields of a record whose text did not get into its draft."""
    contents, names = Contents(draft), []
    for name, field, value in values:
        # A key in words shows on the options, which a matching question does not have.
        is_stray_key = draft.kind == "match" and field == Field(Part.KEY)
        is_unread = is_stray_key or not isinstance(value, str)
        if field and field.part in (_LISTS + _SETTINGS if is_unread else _LISTS):
            names += _unused_in_options(name, value, contents)
        elif field and field.part is Part.KIND:  # a "type" may as well be a subject
            is_read = draft.kind != "choice" and any(k.fullmatch(value) for k in _KINDS.values())
            names += [] if is_read or _CHOICE_KIND.search(value) else [name]
        elif not (field and field.part in _SETTINGS):
            texts = [text for text in texts_in(value) if text.strip()]
            names += [name] if texts and not (field and all(map(contents.hold, texts))) else []
    return names


def _unused_in_options(listed: str, value: Any, contents: Contents) -> list[str]:
    """Marks, numbers and labels are kept in other ways than as text."""
    return [
        name
        for option in (value.values() if isinstance(value, dict) else as_list(value))
        for name, each in (option.items() if isinstance(option, dict) else [(listed, option)])
        if not name.lower().endswith("id")
        for text in texts_in(each)
        if re.search(r"[^\W\d]{2}", text) and not is_flag(text) and not contents.hold(text)
        if not (part_named(name) is Part.KEY and text.isalpha())
    ]


def with_pictures(
    fields: list[Field | None], values: list[Any], names: Sequence[str]
) -> list[Field | None]:
    """A value that names a picture is the question's picture, unless it may show the answer."""
    return [
        field or (Field(Part.PICTURE) if _names_pictures(value) and not _reveals(name) else None)
        for field, value, name in zip(fields, values, names, strict=True)
    ]


def _reveals(name: str) -> bool:
    return bool(_OF_THE_ANSWER.search(words_of(name)))


def about_media(values: Iterable[Any], draft: Draft) -> list[str]:
    """A question may ask about a sound or a film, which a bank cannot hold."""
    files = [text for value in values for text in texts_in(value) if _MEDIA.fullmatch(text)]
    content = draft.content() if files else ""
    name = next((name[-60:] for name in files if name not in content), "")
    if not name:
        return []
    return [say("its sound or video '{name}' was left out; check that it needs none", name=name)]


def _names_pictures(value: Any) -> bool:
    return bool(value) and all(map(names_a_picture, as_list(value)))


def _take_kind(draft: Draft, record: Record) -> None:
    named, options = record.text(Part.KIND), [c.text for c in draft.choices if c.text]
    kind = next((kind for kind, name in _KINDS.items() if name.fullmatch(named)), "")
    keys = record.texts(Part.KEY)
    if record.fields(Part.BACK) and not options and not keys:
        draft.become("card", back="\n".join(record.texts(Part.BACK)))
    elif pairs := _pairs(record):
        draft.become("match", pairs=pairs)
    elif kind == "order" and (steps := _in_order(options, keys)):
        draft.become("order", steps=steps)
    elif kind == "order" and len(keys) > 1:
        draft.fault = not_a_choice(named.lower())
    elif (
        kind == "text"
        and bool(keys) != bool(options)
        and not any(c.correct is False for c in draft.choices)
    ):
        draft.become("text", accept=keys or options)
    elif kind == "number" and len(keys) == 1 and not options:
        draft.become("number", value=keys[0])
    elif _OTHER_KIND.fullmatch(named) and (_ARRANGES.match(named) or not draft.has_key):
        draft.fault = not_a_choice(named.lower())


def _pairs(record: Record) -> list[list[str]]:
    listed = next((value for _, value in record.fields(Part.PAIRS) if value), "")
    members = [*map(list, listed.items())] if isinstance(listed, dict) else as_list(listed)
    pairs = [[*texts_in(each)] for each in members]
    return pairs if all(len(pair) == 2 for pair in pairs) else []


def _in_order(options: list[str], keys: list[str]) -> list[str]:
    """Empty unless the key is absent, or lists every option once by its text or its number."""
    if not keys:
        return options
    if len(keys) > 1 and (not options or sorted(keys) == sorted(options)):
        return keys
    for first in (0, 1):
        by_number = {str(number): option for number, option in enumerate(options, first)}
        if sorted(keys) == sorted(by_number):
            return [by_number[key] for key in keys]
    return []


def _tidy(draft: Draft, record: Record) -> None:
    if re.fullmatch(r"<(p|div)\b.*</\1>", draft.text, re.DOTALL):
        draft.convert(html_to_text)
    if passage := "\n\n".join(record.wholes(Part.PASSAGE)):
        draft.text = f"{passage}\n\n{draft.text}"
    draft.pictures = [each for each in draft.pictures if re.search(r"[./]\w", each)]
    take_labels(draft.choices)
    draft.sources = [source.strip("'\"") for source in draft.sources]
    for extra in record.wholes(Part.CODE):
        if extra.startswith("data:image/"):
            draft.pictures.append(extra)
        elif extra.startswith("http"):
            draft.sources.append(extra)
        elif not re.fullmatch(r"[\w.-]+", extra):  # a catalogue code is not a program
            draft.text += "\n" + (extra if "```" in extra else fenced(extra))
    starred = [choice for choice in draft.choices if re.match(r"\*[^*]+$", choice.text)]
    is_unkeyed = not record.fields(Part.KEY) and all(c.correct is None for c in draft.choices)
    are_bullets = starred[1:] and len(starred) == sum(bool(c.text) for c in draft.choices)
    if is_unkeyed and not are_bullets:
        for choice in starred:
            choice.text, choice.correct = choice.text[1:].strip(), True
