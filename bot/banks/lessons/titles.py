"""A cover's lines: which names the subject, and which only a college, a lecturer or a week."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bot.banks.formats.pictures import PICTURE
from bot.banks.formats.text.lines import Line
from bot.domain.drafting.passages import LIST_ITEM, plain

COVER_LINES, TITLE_CHARS = 10, 80
UNIT = r"(?:lecture|chapter|week|unit|module|part|lesson|topic|session)[ -]+(?:no\.? ?)?\w{1,5}\b"

_ONLY_A_UNIT = re.compile(rf"{UNIT}\W*", re.IGNORECASE)
_UNFINISHED = re.compile(r".* (?:to|of|and|on|in)", re.IGNORECASE)
_NO_SUBJECT = re.compile(
    r"(?i:\b(?:universi\w+|college|polytechnic|(?:institute|faculty|department|school) of)\b"
    r"|^(?:dr|prof|mr|ms|mrs)\b|\b(?:professor|lecturer|instructor|semester|credits?)\b"
    r"|^(?:\w+ )?by\b|^(?:\w+ )?(?:disclaimer|examination|programme|notes|slides|subject|topic)$)"
    r"|\b20\d\d$|\d{5}|\d/\d|@|://|(?i:\b(?:code|no\.?) ?:)"
)


def take_subject(title: Line, below: Sequence[Line]) -> tuple[str, list[Line]]:
    """The document's name and its other lines. "Unit 3" is joined by the line that says of what."""
    is_a_unit = bool(_ONLY_A_UNIT.fullmatch(title.text))
    is_unfinished = bool(_UNFINISHED.fullmatch(title.text))
    if not (is_a_unit or is_unfinished) and not _NO_SUBJECT.search(title.text):
        return title.text, [*below]
    subject = next(filter(_names_a_subject, _cover(below)), None)
    as_text = Line(title.text, title.place)
    if subject is None:  # the file's name says more than a lecturer's
        is_numbered = re.match(UNIT, title.text, re.IGNORECASE)
        return (title.text, [*below]) if is_numbered else ("", [as_text, *below])
    words = plain(subject.text).rstrip(":")
    rest = [line for line in below if line is not subject]
    if is_a_unit:
        return f"{title.text.rstrip(' :.-')}: {words}", rest
    return (f"{title.text} {words}", rest) if is_unfinished else (words, [as_text, *rest])


def _cover(below: Sequence[Line]) -> list[Line]:
    """The short lines under the title, as far as the first text or the first section."""
    filled = [line for line in below if PICTURE.sub("", line.text).strip()][: COVER_LINES + 1]
    cover: list[Line] = []
    for line, following in pairwise(filled):
        opens_a_section = line.heading and not 0 < following.heading <= line.heading
        if opens_a_section or len(plain(line.text)) > TITLE_CHARS or line.is_code:
            break
        cover.append(line)
    return cover


def _names_a_subject(line: Line) -> bool:
    text = plain(line.text)
    is_a_name = text[:1].isalpha() and not text.endswith((".", ",")) and not LIST_ITEM.match(text)
    return is_a_name and not _NO_SUBJECT.search(text) and not _ONLY_A_UNIT.fullmatch(text)
