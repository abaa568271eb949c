"""A list of terms and their meanings, as Quizlet exports it and people type it."""

import re
from collections.abc import Iterable

from bot.banks.formats import places
from bot.banks.formats.decks.notes import add_note
from bot.banks.formats.draft import Draft, Reading
from bot.banks.formats.result import Doubt, Unsure
from bot.banks.formats.separators import IN_PROSE, signs_in
from bot.banks.formats.text.oddities import name_odd_ones
from bot.banks.formats.text.suspicion import ODD_ANSWER
from bot.language import say

Pair = tuple[str, str, str]  # a place, a term and its meaning

MAX_TERM_CHARS = 120
_CLEAR = ("\t", " - ", " – ", " — ", " = ", "::")
_AMBIGUOUS = (": ", "：", ";", "|", ",")  # prose has these too
_LIST_ITEM = re.compile(r"^(?:[-*•]|\d+[.)])\s+")
_FROM_ANKI = re.compile(r"\{\{c\d+::|<br ?/?>|</(?:div|b|i|span)>|<img ")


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
    own = signs_in([*filter(str.strip, text[:50_000].split("\n"))])
    own = [sign for sign in own if sign not in (*IN_PROSE, *_CLEAR, *_AMBIGUOUS)]
    # "m/s" and "R&D" have a sign too, so a single one is sure only after a question mark.
    sure = [sign for sign in own if sign[1:] or 2 * text.count(f"?{sign}") > text.count("\n")]
    for separator in (*_CLEAR, *sure, *_AMBIGUOUS, *own):
        if separator not in text:
            continue
        above, pairs, share = _split(text, separator)
        if len(pairs) < (2 if separator == "\t" else 3) or share < 0.6:
            continue
        is_sure = separator == "\t" or (separator in (*sure, *_CLEAR) and share >= 0.9)
        if not (is_term_list or is_sure):
            prose.doubt = Doubt(Unsure.TERM_LIST, pairs[0][1], (pairs[0][2],))
            return prose
        reading = Reading(left_out=above)
        add_cards(reading, pairs)
        _name_joined_lines(reading.drafts, separator)
        reading.remarks.append(say("it is a list of terms, so each became a flashcard"))
        return reading
    return prose


def _name_joined_lines(cards: list[Draft], separator: str) -> None:
    name_odd_ones(cards)
    for card in cards if separator not in (*_CLEAR[1:], *_AMBIGUOUS) else ():
        if separator in card.own.get("back", "") and not card.remarks:
            card.remarks.append(ODD_ANSWER)


def _split(text: str, separator: str) -> tuple[list[tuple[str, str]], list[Pair], float]:
    """The lines above the list, its pairs, and the share of its lines that start a pair."""
    is_one_line = "\n" not in text.strip() and separator != ";"  # Quizlet can part cards by ;
    rows = [
        (n, row) for n, row in enumerate(text.split(";" if is_one_line else "\n"), 1) if row.strip()
    ]
    is_in_prose = separator in _AMBIGUOUS and separator != "|"
    longest = len(text) if separator == "\t" else 30 if is_in_prose else MAX_TERM_CHARS
    above: list[tuple[str, str]] = []
    found_pairs: list[tuple[str, str, list[str]]] = []
    place = places.card if is_one_line else places.line
    is_a_list = 2 * sum(bool(_LIST_ITEM.match(row)) for _, row in rows) >= len(rows)
    for number, row in rows:
        front, found, back = (_LIST_ITEM.sub("", row) if is_a_list else row).partition(separator)
        is_a_pair = found and front.strip() and not front.startswith("|")  # unlike a table's row
        if is_a_pair and (len(front) <= longest or front.rstrip().endswith("?")):
            found_pairs.append((place(number), front, [back]))
        elif found_pairs:  # a meaning of several lines
            found_pairs[-1][2].append(row)
        else:
            above.append((place(number), row))
    pairs = [(where, front, "\n".join(back)) for where, front, back in found_pairs]
    return above, pairs, len(pairs) / max(1, len(rows) - len(above[:1]))
