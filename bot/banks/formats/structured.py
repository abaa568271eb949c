"""JSON, YAML, XML and scripts: each is parsed to nested data, whose records are read as tables."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from bot.banks.document import Document, read_document
from bot.banks.formats import limits, native, places, scripts, xml_data
from bot.banks.formats.draft import Draft, Reading
from bot.banks.formats.fields import field_named
from bot.banks.formats.items import place_of, read_items
from bot.banks.formats.records import Record, draft_from
from bot.banks.formats.result import NO_REPLIES, Replies, Unreadable
from bot.banks.formats.slips import mended
from bot.banks.formats.unquoted import with_texts_quoted
from bot.banks.formats.variables import mapping
from bot.banks.problems import BankError
from bot.banks.schema import OptionSpec, QuestionSpec
from bot.language import say

_JSON_START = re.compile(r"""\s*(?:(?:\[\s*)*\{\s*(?:["']|\w+\s*:)|\[\s*[\[(]\s*["'])""")
_FRAGMENT = re.compile(r'\s*"[^"\n]*"\s*:\s*(?:\[\s*)?[\[{]\s*"')  # cut out of an object
# Where a script gives its list of questions a name
_ASSIGNMENT = re.compile(
    r"(?:\s*(?://|#|import |from ).*\n)*\s*"
    r"(?:(?:export +)?(?:const|let|var) +\w+(?: *:[^=\n]+)? *=|export default|[\w.]+ *=)\s*[\[{(]"
    r"""\s*(?://.*\s*)*(?:[\[{("']|\w+ *[:(]|new )"""
)
_YAML_LIST = re.compile(
    r"^(?:questions|notes|glossary): *\n\s*(?:#.*\n\s*)*-\s+\{?\w+:|^- \w+: .*\n +\w+:", re.M
)
_OPTION_KEYS = OptionSpec.model_fields.keys()
_COMMENT = re.compile(r" +(#.*)")
_TWO_TEXTS = re.compile(r'(?<! )(?<!\\n)"\s*"(?! |\\n)')
_SPACE = re.compile(r"\s*")


def is_json(text: str, suffix: str) -> bool:
    """Scripts count too."""
    is_named = suffix in (".json", ".jsonl") and text.lstrip().startswith(("{", "[", "//", "/*"))
    is_script = suffix in scripts.SUFFIXES or _ASSIGNMENT.match(text[:10_000])
    return is_named or bool(is_script or _JSON_START.match(text) or _is_a_fragment(text, suffix))


def _is_a_fragment(text: str, suffix: str) -> bool:
    return suffix not in (".yaml", ".yml") and bool(_FRAGMENT.match(text))


def is_yaml(text: str, suffix: str) -> bool:
    starts_as_yaml = re.match(r"(?:\s*#.*\n)*\s*(?:---|-\s|[\w-]+:)", text)
    return suffix in (".yaml", ".yml") or bool(starts_as_yaml and _YAML_LIST.search(text))


def read_json(text: str, replies: Replies = NO_REPLIES) -> Reading:
    text = f"{{{text}" + "\n}" if _FRAGMENT.match(text) else text
    is_script = not re.match(r"(?:\s|//.*\n|/\*(?s:.*?)\*/)*+[\[{]", text)
    try:
        data, slips = _despite_slips(text, is_script=is_script)
    except RecursionError:
        limits.check_nesting(limits.MAX_NESTING + 1)
    reading = _read(Document("", data, {}), replies)
    reading.take(slips)
    if is_script:
        reading.remarks.append(say("it is a script, so its code and comments were left out"))
    return reading


def _despite_slips(text: str, *, is_script: bool) -> tuple[Any, Reading]:
    """The data, and an account of what was broken in it."""
    parse = scripts.literals if is_script else _json_value
    try:
        return scripts.as_typed(parse(text)), Reading()
    except Unreadable:
        with suppress(Unreadable):
            sound, slips = mended(text, is_script=is_script)
            if slips.drafts or slips.remarks:
                return scripts.as_typed(parse(sound)), slips
        raise


def read_yaml(text: str, replies: Replies = NO_REPLIES) -> Reading:
    text, quoted = with_texts_quoted(text)
    try:
        document = read_document(text, "", limits.MAX_UNPACKED_BYTES, may_be_several=True)
        reading = _read(document, replies)
    except BankError as error:
        problem = error.problems[0]
        raise Unreadable(places.at(places.line(problem.line), problem.message)) from None
    reading.remarks += quoted
    reading.left_out += _comments_on_texts(text)
    return reading


def _comments_on_texts(text: str) -> Iterator[tuple[str, str]]:
    """Without quotes, YAML ends "Who is #1?" after its second word."""
    for event in yaml.parse(text, Loader=yaml.CBaseLoader) if " #" in text else ():
        is_bare = isinstance(event, yaml.ScalarEvent) and event.value and not event.style
        if is_bare and (end := event.end_mark) and (comment := _COMMENT.match(text, end.index)):
            yield places.line(end.line + 1), comment[1]


def read_xml(text: str, replies: Replies = NO_REPLIES) -> Reading:
    return read_items(Document("", xml_data.as_data(xml_data.parse(text)), {}), replies)


def _json_value(text: str) -> Any:
    try:
        values = list(_json_values(text))
    except json.JSONDecodeError as error:
        # Python would join "Rome" "Paris", and a key would then name the option after its own.
        lacks_comma = _TWO_TEXTS.match(text, len(text[: error.pos].rstrip()) - 1)
        if not lacks_comma and (value := scripts.literal(text)) is not None:
            return value
        raise Unreadable(
            say(
                "the JSON is broken at {place} ({problem}); mend it there",
                place=places.line(error.lineno),
                problem=error.msg,
            )
        ) from None
    return values[0] if len(values) == 1 else values


def _json_values(text: str) -> Iterator[Any]:
    """One value, or one after another as in JSON Lines."""
    decoder = json.JSONDecoder(
        object_pairs_hook=mapping,
        parse_int=str,
        parse_float=str,
        parse_constant=str,
        strict=False,
    )
    end = 0
    while (space := _SPACE.match(text, end)) and space.end() < len(text):
        value, end = decoder.raw_decode(text, space.end())
        yield value


def _read(document: Document, replies: Replies) -> Reading:
    if not native.is_native(data := document.data):
        return read_items(document, replies)
    reading = Reading()
    for index, question in enumerate(data.get("questions") or []):
        reading.add(_own_draft(question, place_of(document, ("questions", index), index)))
    native.read_head(data, reading)
    native.imply_topics(reading)
    return reading


def _own_draft(question: Any, place: str) -> Draft:
    if not isinstance(question, dict):
        return Draft(place, str(question), fault=say("no options were found"))
    if question.get("kind", "choice") != "choice":
        native.take_keys(question, draft := Draft(place, verbatim=True))
        return draft
    record = Record((field_named(name), value) for name, value in question.items())
    draft = draft_from(record, place, verbatim=True)
    native.take_keys({key: question.get(key, "") for key in ("concept", "evidence")}, draft)
    options = question.get("options")
    unknown = set(question.keys() - QuestionSpec.model_fields.keys())
    for option in options if isinstance(options, list) else []:
        if isinstance(option, dict):  # in {text: red, green}, YAML takes "green" for a key
            unknown |= {
                name for name, value in option.items() if not value and name not in _OPTION_KEYS
            }
    if unknown:
        draft.fault = say(
            "unknown key '{key}'; if it is part of a text, put that in quotes", key=min(unknown)
        )
    return draft
