"""Questions that each have their answer below them, and no options: flashcards."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from bot.banks.formats.affixes import NEARLY_ALL
from bot.banks.formats.draft import Draft, Reading
from bot.banks.formats.short_answers import BECAME_CARDS
from bot.banks.formats.text.cutting import Record, cuts
from bot.banks.formats.text.layouts import asking_share
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.roles import OPENERS, Role, Token, classify, joined
from bot.banks.formats.text.stems import asks
from bot.banks.formats.text.suspicion import ODD_ANSWER
from bot.banks.formats.text.unlabelled import text_of
from bot.language import say

FEWEST_TITLED = 5  # a lesson may have a few headings that ask
_KEY = re.compile(r"[1-5]{1,3}|[A-Ea-e]")


def read_pairs(lines: Sequence[Line]) -> Reading | None:
    tokens = [*map(classify, lines)]
    records = _listed_apart(tokens) or _under_titles(tokens)
    records = records or max(filter(_are_pairs, cuts(tokens)), key=len, default=[])
    if not records or sum(map(_has_options, records)) > len(records) / 2:
        return None
    reading = Reading(left_out=_unused(records, tokens))
    for question, *answer in records:
        if question.line.heading and not asks([question]) and not joined(answer):
            reading.left_out.append((question.line.place, question.line.text))
            continue
        draft = Draft(question.line.place, text_of(question), kind="card")
        draft.number = question.number
        draft.own = {"back": _back(answer)}
        if sum(token.role is Role.OPTION for token in answer) > 2:
            draft.remarks.append(say("its answer may be a list of options; check it"))
        elif any(asks([token]) for token in answer):
            draft.remarks.append(ODD_ANSWER)
        reading.add(draft)
    reading.remarks.append(BECAME_CARDS)
    return reading


def _unused(records: list[Record], tokens: list[Token]) -> list[tuple[str, str]]:
    """An answer that has lost its number is known by its words."""
    used = {token.body for record in records for token in record}
    spare = (token for token in tokens if token.body not in used and token.role is not Role.RULE)
    return [(token.line.place, token.line.text) for token in spare]


def _has_options(record: Record) -> bool:
    """As several lines above an answer line must be."""
    roles = [token.role for token in record if token.body]
    return Role.ANSWER in roles[3:]


def _are_pairs(records: list[Record]) -> bool:
    if len(records) < 3 or fmean(len(record) == 2 for record in records) < 0.6:
        return False
    if all(_KEY.fullmatch(record[-1].body) for record in records):
        return False  # the options are in another file
    return asking_share(records, 0) >= 0.7 and asking_share(records, 1) < 0.2


def _listed_apart(tokens: list[Token]) -> list[Record]:
    """Numbered questions, and then their answers under the same numbers, once or in each part."""
    lists: list[dict[int, Record]] = []
    record: Record = []
    for token in tokens:
        if token.number is not None:
            if not lists or token.number <= max(lists[-1]):
                lists.append({})
            record = lists[-1][token.number] = [token]
        elif token.role is Role.TEXT:
            record.append(token)
        else:
            record = []
    return [
        [asked[number][0], _unnumbered(first), *more]
        for asked, answered in pairwise(lists)
        if _answers(answered, asked)
        for number, (first, *more) in answered.items()
        if number in asked
    ]


def _unnumbered(token: Token) -> Token:
    return Token(Role.TEXT, replace(token.line, text=token.body), token.body)


def _answers(answered: dict[int, Record], asked: dict[int, Record]) -> bool:
    is_alike = len(asked.keys() & answered.keys()) >= max(2, NEARLY_ALL * len(asked))
    are_lone = sum(len(record) == 1 for record in asked.values()) >= NEARLY_ALL * len(asked)
    asking, answering = ([record[:1] for record in each.values()] for each in (asked, answered))
    return is_alike and are_lone and asking_share(asking, 0) > 0.6 > 3 * asking_share(answering, 0)


def _under_titles(tokens: list[Token]) -> list[Record]:
    """An answer of any length ends at the next line that is set like the questions are."""
    shapes = Counter(_shape(token) for token in tokens if asks([token]) and any(_shape(token)))
    if not shapes:
        return []
    [(shape, asking)] = shapes.most_common(1)
    starts = _starts(tokens, shape)
    records = [tokens[start:end] for start, end in pairwise([*starts, len(tokens)])]
    answered = sum(any(token.body for token in record[1:]) for record in records)
    is_a_list = min(asking, answered) >= max(FEWEST_TITLED, 0.6 * len(records))
    return records if is_a_list and starts[0] < (1 - NEARLY_ALL) * len(tokens) + 3 else []


def _starts(tokens: list[Token], shape: tuple[int, bool, bool]) -> list[int]:
    """A higher heading ends an answer too. A numbered step inside one does not."""
    starts, number = list[int](), 0
    for index, token in enumerate(tokens):
        is_next = token.label == str(number + 1)
        is_a_step = shape == (0, False, True) and not (is_next or asks([token]))
        is_higher = 0 < token.line.heading < (shape[0] or 7)
        if is_higher or (_shape(token) == shape and not is_a_step):
            starts.append(index)
            number = int(token.label) if token.label.isdecimal() else number
    return starts


def _shape(token: Token) -> tuple[int, bool, bool]:
    """Its level as a heading, or else whether it is bold and whether it is numbered."""
    if token.line.heading:
        return token.line.heading, False, False
    return 0, token.is_bold, token.role in OPENERS


def _back(answer: list[Token]) -> str:
    filled = [token for token in answer if token.body]
    is_labelled = len(filled) == 1 and filled[0].role in (Role.BULLET, Role.ANSWER)
    return filled[0].body if is_labelled and not _is_negative(filled[0]) else joined(answer)


def _is_negative(token: Token) -> bool:
    return token.line.text.strip() == f"-{token.body}" and token.body[:1].isdecimal()
