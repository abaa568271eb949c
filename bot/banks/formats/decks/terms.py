"""A list with a card on each line, as Quizlet exports it and people type it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from bot.banks.formats import places
from bot.banks.formats.decks.notes import add_note
from bot.banks.formats.delimited import unquoted
from bot.banks.formats.draft import Draft, Reading
from bot.banks.formats.profiles import asks, mostly
from bot.banks.formats.result import Doubt, Unsure
from bot.banks.formats.separators import IN_PROSE, signs_in
from bot.banks.formats.text.checks.oddities import name_odd_ones
from bot.banks.formats.text.checks.suspicion import ODD_ANSWER
from bot.banks.formats.text.numbering import drop_numbers
from bot.language import say

Pair = tuple[str, str, str]  # a place, a term and its meaning

MAX_TERM_CHARS = 120
MAX_TERM_CHARS_IN_PROSE = 30  # before a sign that sentences have too
LEAST_SHARE, SURE_SHARE = 0.6, 0.9  # of the lines, those that hold a card

_CLEAR = ("\t", " - ", " – ", " — ", " = ", "::", "||")
_AMBIGUOUS = (": ", "：", ";", "|", ",")  # prose has these too
_BRACKETS, _QUESTION_MARK = "[]", "?"  # "Why? [So]" and "Why? So" have no sign between the two
_PARTED = {
    _BRACKETS: re.compile(r"(.*?\S) *((?:\[[^\[\]]+\] *)+|\{[^{}]+\}|(?<=[?.] )\([^()]+\))"),
    _QUESTION_MARK: re.compile(r"(.*(?:\?(?= )|？)) *([^?？]+)"),
}
_LIST_ITEM = re.compile(r"^(?:[-*•]|(?P<number>\d{1,6})[.)])\s+")
# A paragraph of comments above the list. A term may start with "# of", for "number of".
_COMMENTS = re.compile(r"(?:(?:#|//) (?!of )[^\t\n]*\n){2,}\n")
_QUOTED = re.compile(r'(?:"[^"]*")+')
_FROM_ANKI = re.compile(r"\{\{c\d+::|<br ?/?>|</(?:div|b|i|span)>|<img ")


@dataclass(slots=True)
class _Split:
    pairs: list[Pair] = field(default_factory=list)
    left_out: list[tuple[str, str]] = field(default_factory=list)
    share: float = 0  # of the lines, those that start a pair

    @property
    def asks_often(self) -> bool:
        return mostly(asks(front.strip()) for _, front, _ in self.pairs)


def add_cards(reading: Reading, pairs: Iterable[Pair]) -> None:
    for place, front, back in pairs:
        if _FROM_ANKI.search(front + back):
            add_note(reading, place, [front, back], {})
        else:
            reading.add(Draft(place, front.strip(), kind="card", own={"back": back.strip()}))


def instead_of(prose: Reading, text: str, is_term_list: bool | None) -> Reading:
    """Flashcards, where text without questions is a list. If it only may be, that is asked."""
    if is_term_list is False:
        return prose
    for separator, is_clear in _separators(text):
        split = _split(text, separator, is_known=False)
        if len(split.pairs) < (2 if separator == "\t" else 3) or split.share < LEAST_SHARE:
            continue
        if 2 * len({term.strip() for _, term, _ in split.pairs}) < len(split.pairs):
            continue  # those are bullets, which a word processor parts from their text by a tab
        split = _split(text, separator, is_known=True)
        is_clear |= split.asks_often and separator not in _PARTED
        if not (is_term_list or separator == "\t" or (is_clear and split.share >= SURE_SHARE)):
            _, term, meaning = split.pairs[0]
            prose.doubt = Doubt(Unsure.TERM_LIST, term, (meaning,))
            return prose
        reading = Reading(left_out=split.left_out)
        add_cards(reading, _unquoted(split.pairs))
        drop_numbers(reading.drafts if split.asks_often else [])
        _name_joined_lines(reading.drafts, separator)
        reading.remarks.append(say("it is a list of terms, so each became a flashcard"))
        return reading
    return prose


def _unquoted(pairs: list[Pair]) -> list[Pair]:
    """A spreadsheet may put quotes around every cell."""
    if not all(_QUOTED.fullmatch(cell.strip()) for _, *cells in pairs for cell in cells):
        return pairs
    return [(at, unquoted(front.strip()), unquoted(back.strip())) for at, front, back in pairs]


def _separators(text: str) -> Iterator[tuple[str, bool]]:
    """From the likeliest, each with whether prose would lack it."""
    lines = [*filter(str.strip, text[:50_000].split("\n"))]
    usual = signs_in(lines)
    own = [sign for sign in usual if sign not in (*IN_PROSE, *_CLEAR, *_AMBIGUOUS)]
    # "m/s" and "R&D" have a sign too, so a single one is sure only after a question mark.
    closing = [sign for sign in usual if mostly(map(_closed(sign).search, lines))]
    yield from ((sign, True) for sign in closing if sign not in IN_PROSE)
    yield from ((sign, True) for sign in _CLEAR if sign in text)
    yield from ((sign, True) for sign in own if sign[1:])
    yield from ((sign, False) for sign in (_BRACKETS, *_AMBIGUOUS, *own, _QUESTION_MARK))


def _closed(separator: str) -> re.Pattern[str]:
    return re.compile(rf"(?<=[?？]) *{re.escape(separator)}")


def _name_joined_lines(cards: list[Draft], separator: str) -> None:
    name_odd_ones(cards)
    for card in cards if separator not in (*_CLEAR[1:], *_AMBIGUOUS, *_PARTED) else ():
        if separator in card.own.get("back", "") and not card.remarks:
            card.remarks.append(ODD_ANSWER)


def _split(text: str, separator: str, *, is_known: bool) -> _Split:
    """Until the text `is_known` to be a list, a long term is more likely a sentence."""
    is_one_line = "\n" not in text.strip() and separator != ";"  # Quizlet can part cards by ;
    rows = text.split(";" if is_one_line else "\n")
    filled = [row for row in rows if row.strip()]
    is_a_list = _is_a_list(filled)
    parts = [_parted(_LIST_ITEM.sub("", row) if is_a_list else row, separator) for row in rows]
    is_spaced = separator[-1] in " ：" or 2 * text.count(f"{separator} ") > text.count(separator)
    is_in_prose = separator in _AMBIGUOUS and separator != "|" and is_spaced
    longest = MAX_TERM_CHARS_IN_PROSE if is_in_prose else MAX_TERM_CHARS
    if separator == "\t" or (is_known and sum(map(bool, parts)) >= SURE_SHARE * len(filled)):
        longest = len(text)
    split, place = _Split(), places.card if is_one_line else places.line
    comments = found[0].count("\n") - 1 if (found := _COMMENTS.match(text)) else 0
    below: list[list[str]] = []  # the further lines of each meaning
    for number, (row, parted) in enumerate(zip(rows, parts, strict=True), 1):
        if number <= comments:
            split.left_out.append((place(number), row))
        elif parted and (len(parted[0]) <= longest or asks(parted[0].strip())):
            split.pairs.append((place(number), *parted))
            below.append([])
        elif below and row.strip() and (separator == "\t" or rows[number - 2].strip()):
            below[-1].append(row)
        elif row.strip():
            split.left_out.append((place(number), row))
    pairs = zip(split.pairs, below, strict=True)
    split.pairs = [(at, term, "\n".join([first, *more])) for (at, term, first), more in pairs]
    has_a_title = bool(split.left_out)
    split.share = len(split.pairs) / max(1, len(filled) - max(comments, has_a_title))
    return split


def _is_a_list(rows: list[str]) -> bool:
    """Its rows have bullets, or numbers that count them, unlike "3. Mai" and "24. Juni"."""
    items = [found for row in rows if (found := _LIST_ITEM.match(row))]
    numbers = [int(item["number"]) for item in items if item["number"]]
    jumps = sum(below not in (1, above + 1) for above, below in pairwise(numbers))
    return 2 * len(items) >= len(rows) and 2 * jumps <= len(numbers)


def _parted(row: str, separator: str) -> tuple[str, str] | None:
    """A question may hold the sign too, so one after its question mark comes first."""
    if pattern := _PARTED.get(separator):
        found = pattern.fullmatch(row.strip()) if len(row) < 2_000 else None
        if found and separator == _BRACKETS:
            return found[1], re.sub(r"\] *\[", " / ", found[2].strip()[1:-1])
        return (found[1], found[2]) if found else None
    front, *back = _closed(separator).split(row, 1) if "?" in row else [row]
    front, *back = [front, *back] if back and separator not in front else row.split(separator, 1)
    is_in_a_table = front.startswith("|")
    return (
        (front, back[0]) if "".join(back).strip() and front.strip() and not is_in_a_table else None
    )
