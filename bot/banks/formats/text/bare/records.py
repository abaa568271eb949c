"""Files of bare lines, in which a question is a record with its parts in fixed places."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean, mode

from bot.banks.formats.affixes import NEARLY_ALL
from bot.banks.formats.draft import Draft, Reading, take_labels
from bot.banks.formats.separators import cells_of
from bot.banks.formats.text.bare.cutting import Record, cuts
from bot.banks.formats.text.bare.layouts import (
    Layout,
    asking_share,
    layout_of,
    may_be_levels,
    names_a_picture,
)
from bot.banks.formats.text.bold import without_bold
from bot.banks.formats.text.checks.suspicion import ODD_OPTION, UNLIKE_THE_OTHERS
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.marks import apply_cues, read_marks
from bot.banks.formats.text.roles import (
    OPENERS,
    Role,
    Token,
    classify,
    joined,
    reread,
    typed_number,
)
from bot.banks.formats.text.runs import Entry, Kind, Run
from bot.banks.formats.text.stems import poses
from bot.banks.formats.text.surroundings import is_a_title
from bot.language import say

KEYED_WORTH = 1.5  # of a question without a key
STRETCH = 8
SHORTEST_EXPLANATION = 25

_BULLET = re.compile(r"(?:[•◦▪○·]|[-–](?![->\d])|\*(?= |[^*]*$)|[>~](?= \D)) *(?=\S)")
_SCORES = {"0": "0", "1": "1", "false": "0", "true": "1"}


def read_records(lines: Sequence[Line]) -> Reading | None:
    """The cut that gives most questions wins, and those with keys count for more."""
    tokens = [*map(classify, lines)]
    found = [
        (records, layout)
        for cut in cuts(tokens)
        if len(cut) > 1
        for records in _with_options_apart(cut)
        if (layout := layout_of(_sample(records)))
    ]
    if not found:
        return None
    records, layout = max(found, key=lambda pair: _worth(*pair))
    reading = _read(records, layout)
    reading.left_out += _above(records, tokens)
    return reading


def _sample(records: list[Record]) -> list[Record]:
    """In stretches, since every nth record of a wrong cut may well look right."""
    step = max(STRETCH, len(records) // 4)
    return [r for start in range(0, len(records), step) for r in records[start : start + STRETCH]]


def _with_options_apart(records: list[Record]) -> Iterator[list[Record]]:
    """The records as they are, and then with a line cut up, for each that may list the options."""
    sample = _sample(records)
    are_scored = fmean(bool(_scored_options(record)) for record in sample) >= NEARLY_ALL
    yield [*map(_with_scores_joined, records)] if are_scored else records
    usual = mode(map(len, sample))
    for place in range(1, min(usual, 4)) if usual <= 6 else ():
        if asking_share(sample, place - 1) < 0.4:
            continue
        whole = [record for record in records if len(record) > place]
        if cells := cells_of([record[place].body for record in whole], fewest=3):
            parts = (_pieces(r[place], texts) for r, texts in zip(whole, cells, strict=True))
            yield [[*r[:place], *next(parts), *r[place + 1 :]] if r[place:] else r for r in records]


def _scored_options(record: Record) -> range:
    """Where the pairs start, if each option has a 1 or a 0 on the line above or below it."""
    digits = "".join(_SCORES.get(token.line.text.strip(), "-") for token in record)
    found = re.search("^(?:[01]-){3,}(?![01])|(?:.[01]){3,}(?![01])", digits[1:])
    return range(found.start() + 1, found.end(), 2) if found else range(0)


def _with_scores_joined(record: Record) -> Record:
    if not (places := _scored_options(record)):
        return record
    pairs = ([token.line.text.strip() for token in record[n : n + 2]] for n in places)
    first, second = (token.line.text.strip() for token in record[places[0] : places[0] + 2])
    is_above = first in _SCORES and second[1:]
    texts = [" ".join(pair[::-1] if is_above else pair) for pair in pairs]
    return [*record[: places[0]], *_pieces(record[places[0]], texts), *record[places[-1] + 2 :]]


def _pieces(token: Token, texts: list[str]) -> list[Token]:
    return reread(token, filter(None, texts))


def _worth(records: list[Record], layout: Layout) -> tuple[float, int, int]:
    """A key under each question also stands above the next. Only the file's end tells which."""
    usual = mode(map(len, records))
    sound = [record for record in records if layout.is_sound(record) and len(record) < usual + 3]
    keyed = [r for r in sound if not layout.keys or layout.meanings(r, layout.keys[0])]
    ends_in_a_key = len(records[-1]) != usual and len(records[-1][-1].body) < 3
    is_shifted = ends_in_a_key and any(0 <= place < layout.question for place in layout.keys)
    each = KEYED_WORTH if layout.keys or layout.is_marked else 1
    count = len(keyed) * each * (0.5 if is_shifted else 1)
    return count, bool(layout.keys), sum(len(record) == usual for record in keyed)


def _above(records: list[Record], tokens: list[Token]) -> list[tuple[str, str]]:
    """The lines above the first record, which are all that a cut leaves out."""
    first = next((n for n, token in enumerate(tokens) if token is records[0][0]), 0)
    return [(t.line.place, t.line.text) for t in tokens[:first] if t.role is not Role.RULE]


def _read(records: list[Record], layout: Layout) -> Reading:
    reading, listed = Reading(), []
    lengths = [len(record) for record in records]
    usual = mode(lengths)
    is_regular = lengths.count(usual) >= NEARLY_ALL * len(records)
    is_sure = len(layout.keys) == 1 and not may_be_levels(layout, records)
    for record in records:
        if record is records[0] and len(record) > usual > 1 and is_a_title(*record[:2]):
            title, *record = record
            reading.left_out.append((title.line.place, title.line.text))
        if len(record) > usual:
            record = _with_question_joined(record, layout.question, len(record) - usual)
        if not layout.fits(record):
            _report(record, reading)
            continue
        draft = _draft(record, layout, reading, is_sure=is_sure)
        if is_regular and len(record) > usual + 2:
            draft.fault = UNLIKE_THE_OTHERS
        elif not (layout.keys or layout.is_sound(record)):
            draft.remarks.append(ODD_OPTION)
        heads = [Entry(replace(token, sign="")) for token in layout.options(record)]
        listed.append((draft, Run(Kind.BARE, heads)))
        reading.add(draft)
    drop_bullets([draft for draft, _ in listed])
    if is_sure:
        reading.remarks.append(
            say(
                "the part of each question that names an option, as '{key}' does in the first, "
                "was taken as the key",
                key=next((draft.answers[0][:40] for draft in reading.drafts if draft.answers), ""),
            )
        )
    reading.remarks += apply_cues([read_marks(draft, run) for draft, run in listed])
    return reading


def drop_bullets(drafts: list[Draft]) -> None:
    """A sign before every bare option of nearly every question is no part of them."""
    bare = [draft for draft in drafts if not draft.choices[0].label]
    listed = [draft for draft in bare if all(_BULLET.match(c.text) for c in draft.choices)]
    for draft in listed if len(listed) >= max(2, NEARLY_ALL * len(drafts)) else ():
        for choice in draft.choices:
            choice.text = _BULLET.sub("", choice.text, count=1)
        take_labels(draft.choices)


def _with_question_joined(record: Record, start: int, spare: int) -> Record:
    """A question that only asks on a later line, or that has code below it, takes several."""
    ends = [
        n
        for n in range(start + 1, min(len(record), start + spare + 1))
        if poses(record[n]) or record[n].role is Role.CODE
    ]
    if not ends or (poses(record[start]) and ends[0] > start + 1):
        return record
    text = "\n".join([text_of(record[start]), joined(record[start + 1 : ends[-1] + 1])])
    whole = Token(Role.TEXT, replace(record[start].line, text=text), text)
    return [*record[:start], whole, *record[ends[-1] + 1 :]]


def _report(record: Record, reading: Reading) -> None:
    if any(map(poses, record)):
        reading.add(Draft(record[0].line.place, joined(record), fault=UNLIKE_THE_OTHERS))
    else:
        reading.left_out += [(token.line.place, token.line.text) for token in record]


def _draft(record: Record, layout: Layout, reading: Reading, *, is_sure: bool) -> Draft:
    """`is_sure` where one place is known to hold the key."""
    question = record[layout.question]
    draft = Draft(question.line.place, text_of(question), layout.choices(record))
    draft.number, draft.numbered_as = question.number, typed_number(question)
    if is_sure:
        draft.answers = [layout.key(record, layout.keys[0])]
    else:
        draft.rivals = {
            f"{place} {way}": key
            for place in layout.keys
            for way, key in layout.meanings(record, place).items()
        }
    for place in [*range(layout.first_option), *range(-layout.below, 0)]:
        token = record[place]
        if place == layout.question or layout.keys == (place,):
            continue
        if not _add_extra(draft, token, is_below=place < 0):
            reading.left_out.append((token.line.place, token.line.text))
    return draft


def _add_extra(draft: Draft, token: Token, *, is_below: bool) -> bool:
    """Says whether the draft had a place for the line."""
    text = token.line.text.strip()
    if token.role is Role.TOPIC:
        draft.topic = token.body
    elif names_a_picture(text):
        draft.pictures.append(text)
    elif token.role is Role.EXPLANATION or (is_below and len(text) >= SHORTEST_EXPLANATION):
        text = token.body if token.role is Role.EXPLANATION else text
        draft.explanation = f"{draft.explanation}\n{text}".strip()
    else:
        return False
    return True


def text_of(token: Token) -> str:
    has_label = token.body and (token.is_bold or token.role in OPENERS)
    return without_bold((token.body if has_label else token.line.text).strip())
