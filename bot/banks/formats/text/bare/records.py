"""Files of bare lines, in which a question is a record with its parts in fixed places.

Such a file is a table with a line for each cell, so its parts are told apart as columns are.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from bot.banks.formats.affixes import NEARLY_ALL
from bot.banks.formats.draft import Draft, Reading, take_numbers
from bot.banks.formats.fields import Part
from bot.banks.formats.headings import OPTIONS, where
from bot.banks.formats.marking import take_mark
from bot.banks.formats.option_edges import drop_bullets
from bot.banks.formats.profiles import is_key, mostly
from bot.banks.formats.separators import parted_by, scattered_signs
from bot.banks.formats.short_answers import ask_without_options
from bot.banks.formats.text.bare.cutting import Cut, Record, likely_cuts, opens
from bot.banks.formats.text.bare.rows import RecordTable
from bot.banks.formats.text.checks.suspicion import ODD_OPTION, UNLIKE_THE_OTHERS
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.marks import Marked, apply_cues, read_marks
from bot.banks.formats.text.roles import (
    GAPS,
    LABELS,
    Role,
    Token,
    classify,
    joined,
    reread,
    text_of,
    typed_number,
)
from bot.banks.formats.text.runs import Entry, Kind, Run
from bot.banks.formats.text.stems import asks, poses
from bot.banks.formats.text.surroundings import is_a_title
from bot.banks.formats.text.worth import KEYED, KEYLESS, keys_vary, well_keyed
from bot.language import say


class Trial(NamedTuple):
    worth: float  # of one record, on average
    cut: Cut
    tokens: list[Token]


def read_records(lines: Sequence[Line]) -> Reading | None:
    """The cut that gives most questions wins, and those with keys count for more."""
    tokens = [*map(classify, lines)]
    cells = _cut_at_signs(tokens)
    trials = [Trial(_worth(cut.sample), cut, tokens) for cut in likely_cuts(tokens)]
    further = (Trial(_worth(cut.sample), cut, cells) for cut in likely_cuts(cells))
    trials += [each for each in further if each.worth > KEYLESS]  # only keys vouch for the signs
    if not any(trial.worth for trial in trials):
        return None
    _, cut, tokens = max(trials, key=lambda trial: trial.worth * trial.cut.size)
    reading = _read(cut)
    above = tokens[: tokens.index(cut.records[0][0])]
    reading.left_out += _texts([token for token in above if token.role not in GAPS])
    return reading


def _cut_at_signs(tokens: list[Token]) -> list[Token]:
    """Empty unless many lines have signs that may part their cells, as "Why?|2" has."""
    texts = [token.line.text for token in tokens if token.body and not token.line.is_code]
    if not (signs := scattered_signs(texts)):
        return []
    cut = ([t] if t.line.is_code else reread(t, parted_by(signs, t.line.text)) for t in tokens)
    return [cell for cells in cut for cell in cells]


def _worth(cut: Cut) -> float:
    """Without a key, they must ask, since a manual leads into lists too."""
    heads = [token for record in cut.records for token in record[cut.question :][:1]]
    is_posed = fmean(map(poses, heads)) >= 0.6
    is_asked = is_posed and fmean(asks([head]) for head in heads) >= 0.15
    drafts = _read(cut).drafts if is_posed or cut.is_regular else []
    sound = [draft for draft in drafts if not (draft.fault or draft.remarks)]
    are_cards = _has_a_score(cut) and not mostly(draft.choices for draft in sound)
    sound = [draft for draft in sound if draft.choices or are_cards]
    if len(sound) < max(2, 0.7 * len(cut.records)):
        return 0
    # Of two lines, one would often differ from the other by chance.
    if fmean(len(draft.choices) for draft in sound) > 2.5 and (is_asked or heads[4:]):
        take_mark(sound)
    if (keyed := len(well_keyed(sound))) >= NEARLY_ALL * len(sound):
        return (KEYED if keys_vary(sound) else KEYLESS) * keyed / len(cut.records)
    is_a_quiz = (is_asked or are_cards) and cut.is_regular
    return KEYLESS * len(sound) / len(cut.records) if is_a_quiz else 0


def _has_a_score(cut: Cut) -> bool:
    """Without a line for a program, such as points, all below a question is its answer."""
    below = (record[cut.question + 2 :] for record in cut.records)
    are_scored = all(any(token.body.isdecimal() for token in lines) for lines in below)
    return are_scored and cut.evenness > NEARLY_ALL


def _read(cut: Cut) -> Reading:
    reading = Reading()
    records = [*_mended(cut, reading)]
    table, marked = RecordTable(records, cut.question), list[Marked]()
    for record in records:
        if row := table.row(record):
            marked.append(_draft(row, table))
            reading.add(marked[-1].draft)
            reading.left_out += _texts(table.unused(row, marked[-1].draft))
        elif any(map(poses, record)):
            reading.add(Draft(record[0].line.place, joined(record), fault=UNLIKE_THE_OTHERS))
        else:
            reading.left_out += _texts(record)
    drafts = [each.draft for each in marked]
    take_numbers(drafts)
    drop_bullets([draft for draft in drafts if draft.choices])
    reading.remarks += [*_about_keys(drafts), *apply_cues(marked)]
    ask_without_options(drafts, reading)
    for draft in drafts:
        if len(draft.choices) < 2 and not draft.own:
            draft.fault = UNLIKE_THE_OTHERS
    return reading


def _mended(cut: Cut, reading: Reading) -> Iterator[Record]:
    """Without a title or a closing line, and with each question's text in one place."""
    first, *others, last = cut.records
    if not cut.question and len(first) > cut.usual and is_a_title(*first[:2]):
        reading.left_out += _texts(first[:1])
        first = first[1:]
    are_alike = all(len(record) == cut.usual for record in [first, *others])
    if are_alike and all(is_key(record[: cut.usual][-1].body) for record in (first, last)):
        reading.left_out += _texts(last[cut.usual :])
        last = last[: cut.usual]
    sign = first[-1].line.text  # one that stands between records closes all but the last
    is_between = others and all(record[-1].line.text == sign for record in others)
    if is_between and not re.search(r"\w", sign) and last[-1].line.text != sign:
        last = [*last, first[-1]]
    for record in [first, *others, last]:
        yield _with_question_joined(record, cut.question, len(record) - cut.usual)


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


def _draft(row: Record, table: RecordTable) -> Marked:
    head, cells = row[table.question], table.cells(row)
    draft = table.grid.draft(cells, head.line.place)
    draft.number, draft.numbered_as = head.number, typed_number(head)
    draft.choices = [choice for choice in draft.choices if choice.text]
    places = [n for n in where(table.grid.header, Part.OPTION) if cells[n]]
    if any(_is_no_option(row[n]) for n in where(table.grid.header, *OPTIONS)):
        draft.remarks.append(ODD_OPTION)
    if not places or len(places) != len(draft.choices):
        return Marked(draft)
    options = [row[n] for n in places]
    is_counted = [token.label for token in options] == [str(n + 1) for n in range(len(options))]
    for choice, token, place in zip(draft.choices, options, places, strict=True):
        if is_counted:
            choice.label, choice.text = token.label, token.body.strip()
        elif choice.text == cells[place]:
            choice.label = ""  # it was only its column's letter
    return read_marks(draft, Run(Kind.BARE, [Entry(replace(each, sign="")) for each in options]))


def _is_no_option(token: Token) -> bool:
    if token.role is Role.ANSWER:
        return not token.body or bool(LABELS.fullmatch(token.body))
    return opens(token) or (token.role is Role.OPTION and not token.body)


def _about_keys(drafts: list[Draft]) -> Iterator[str]:
    if key := next((draft.answers[0] for draft in drafts if draft.answers and draft.choices), ""):
        yield say(
            "the part of each question that names an option, as '{key}' does in the first, "
            "was taken as the key",
            key=key[:40],
        )


def _texts(tokens: Record) -> list[tuple[str, str]]:
    return [(token.line.place, token.line.text) for token in tokens]
