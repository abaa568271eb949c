"""What stands above a question's number and belongs to it: a picture, a passage or a scenario."""

import re
from itertools import pairwise

from bot.banks.formats.pictures import PICTURE
from bot.banks.formats.text.items import Item
from bot.banks.formats.text.roles import OPENERS, Role, Token, leading
from bot.banks.formats.vocabulary import AND, PASSAGE, QUESTION

SHORTEST_PASSAGE = 40
LONGEST_INTRODUCTION = 150

_RANGE = re.compile(
    rf"(\d+) *(?:[-–—~～,至]|to|through|a|à|al|bis|по|đến(?: câu)?|{AND}) *(\d+)\b"
    rf"(?:,? (?:{AND} )?(\d+))?"
)
_ONE_QUESTION = re.compile(rf"{QUESTION}\w? ?(\d+)", re.IGNORECASE)
_MENTIONS_QUESTIONS = re.compile(rf"\b(?:{QUESTION})\w{{0,2}}\b|questões|题|^\W*\d", re.IGNORECASE)
# In English, "a sacred text" is not "the text".
_MENTIONS_PASSAGE = re.compile(
    rf"(?:\b(?:the|this|above) |(?<![a-z])(?!text\b|story)){PASSAGE}(?![a-z])", re.IGNORECASE
)
_NAMES_PASSAGE = re.compile(
    rf"\W*(?:{PASSAGE} ?[\dIV]*(?:\W*$|[:：])"
    rf"|(?:read|use|lea|lee|leia|lisez|lies|прочита\w+|đọc|baca\w*|阅读)"
    rf".{{0,40}}{PASSAGE})",
    re.IGNORECASE,
)
_PROSE = (Role.TEXT, Role.BLANK, Role.CODE, Role.BULLET, Role.HEADING)


def share_out(items: list[Item]) -> None:
    passage: list[Token] = []
    last: int | None = None  # the number of the last question that the passage is for
    for above, item in pairwise(items):
        if item.run is None:
            continue
        _hand_down_pictures(above, item)
        if found := _take_passage(above, item):
            passage, last = found
        elif _ends_passage(above, item, last):
            passage = []
        item.passage = passage + item.passage


def _ends_passage(above: Item, item: Item, last: int | None) -> bool:
    is_new_section = above.opens_with(Role.HEADING) and above.run is None
    is_past = last is not None and not (above.number or 0) < (item.number or 0) <= last
    return is_new_section or is_past


def _spare_lines(item: Item) -> list[Token]:
    """The item's own list of the lines that end it, if the next question may claim them."""
    is_a_question = item.opens_with(*OPENERS) or item.kind
    return item.after if not item.is_open else [] if is_a_question else item.before


def _hand_down_pictures(above: Item, item: Item) -> None:
    """A picture between two questions goes with the one that it is nearer to."""
    spare = _spare_lines(above)
    ending = leading(reversed(spare), Role.BLANK, Role.TEXT)
    gap_below = len(leading(ending, Role.BLANK))
    count = next(
        (n for n, t in enumerate(ending) if t.body and PICTURE.sub("", t.body).strip()), len(ending)
    )
    pictures = [token for token in reversed(ending[:count]) if token.body]
    if not pictures or item.opener is None:
        return
    has_gap_above = not ending[count - 1].body
    follows_text = count < len(ending) or (
        spare[:-count] and spare[-count - 1].role is not Role.ANSWER
    )
    if above.is_open or (has_gap_above if gap_below else has_gap_above or not follows_text):
        item.passage = pictures
        del spare[-count:]


def _take_passage(above: Item, item: Item) -> tuple[list[Token], int | None] | None:
    """The passage that a line introduces, and the last question that it is for if it says so."""
    spare = _spare_lines(above)
    start = len(spare) - len(leading(reversed(spare), *_PROSE))
    heading = (
        [above.opener] if above.opener and above.is_open and above.opens_with(Role.HEADING) else []
    )
    candidates = [*((0, token) for token in heading), *enumerate(spare[start:], start)]
    for index, token in candidates:
        is_apart = above.is_open or not above.has_explanation or not spare[index - 1].body
        last = _last_question(token.body, item.number) if token.role is not Role.CODE else None
        if not (last or (is_apart and _NAMES_PASSAGE.match(token.body))):
            continue
        lines = spare[index:]
        is_only_a_notice = lines[:1] == [token] and len(token.body) <= LONGEST_INTRODUCTION
        passage = (
            lines[1:] if is_only_a_notice and _length(lines[1:]) >= SHORTEST_PASSAGE else lines
        )
        if _length(passage) >= SHORTEST_PASSAGE and (passage != [token] or not is_only_a_notice):
            del spare[index:]
            return passage, last
    is_referred_to = any(_MENTIONS_PASSAGE.search(t.body) for t in [item.opener, *item.before] if t)
    if above.is_open and is_referred_to and _length(spare) >= 2 * SHORTEST_PASSAGE:
        return list(spare), None
    return None


def _last_question(text: str, number: int | None) -> int | None:
    """The 5 of "Questions 3 to 5", if the next question is the third."""
    text = text[:LONGEST_INTRODUCTION]
    if number is None or not _MENTIONS_QUESTIONS.search(text):
        return None
    for found in _RANGE.finditer(text):
        if found[1] == str(number) and len(found[2]) < 6:
            return max(number, int((found[3] or found[2])[:6]))
    is_named = str(number) in _ONE_QUESTION.findall(text)
    return number if is_named else None


def _length(tokens: list[Token]) -> int:
    return sum(len(token.body) for token in tokens)
