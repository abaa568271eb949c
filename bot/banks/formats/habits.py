"""What a file does again and again says more than any one question can, in any language."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile

from bot.banks.formats.draft import Choice, Draft, Reading
from bot.banks.formats.keys import read_key
from bot.banks.formats.labels import LETTER, named_by
from bot.banks.formats.marking import take_mark
from bot.banks.formats.option_edges import take_reasons
from bot.banks.formats.profiles import asks
from bot.banks.formats.text.numbering import drop_numbers
from bot.banks.formats.vocabulary import ORDERING
from bot.domain.questions import LETTERS
from bot.domain.shuffling import numbers_named
from bot.language import say

_SEQUENCE = re.compile(rf"(?:{LETTER}|\d\d?)(?:\s*(?:[,;→>–-]|->|\s)\s*(?:{LETTER}|\d\d?))+|[A-L]+")
_BETWEEN_STEPS = re.compile(r"\s?(?:[,;→\n]|->)\s*")
_PADDING = re.compile(r"null|NULL|nan")
FEWEST_PADDED = 3
_ASKS_FOR_ORDER = re.compile(ORDERING, re.IGNORECASE)


def apply_habits(reading: Reading) -> None:
    drafts = _with_options(reading)
    apply_mark(reading)
    drop_padding(reading)
    drop_count(reading)
    pin_stock_endings(drafts)
    for draft in drafts:
        read_as_order(draft)
        letter_references(draft)


def apply_mark(reading: Reading) -> None:
    take_reasons(_with_options(reading))
    if mark := take_mark(_with_options(reading)):
        reading.remarks.append(marked_right(mark))


def drop_count(reading: Reading) -> None:
    """Questions are dealt in any order, so the "12." that a cell or a field has would mislead."""
    # On cards that ask nothing, a number may be what is learned.
    are_asked = 4 * sum(asks(draft.text) for draft in reading.drafts) > len(reading.drafts)
    unnumbered = (draft for draft in reading.drafts if not draft.verbatim and draft.number is None)
    drafts = [draft for draft in unnumbered if draft.choices or draft.kind != "card" or are_asked]
    texts = [draft.text for draft in drafts]
    drop_numbers(drafts if len(drafts) > 2 else [])
    if texts != [draft.text for draft in drafts]:
        reading.remarks.append(say("the numbers that count its questions were left out"))


def drop_padding(reading: Reading) -> None:
    """A program that needs as many options each time may fill the last places with "null"."""
    drafts = _with_options(reading)
    padded = [draft for draft in drafts if _is_padding(draft.choices[-1])]
    is_an_option = any(_is_padding(choice) for draft in drafts for choice in draft.choices[:2])
    full = len(drafts) - len(padded)
    is_a_habit = min(full, len(padded)) >= FEWEST_PADDED and full <= 4 * len(padded)
    if not is_a_habit or is_an_option or any(map(_needs_its_last, padded)):
        return
    for draft in padded:
        choices = [*dropwhile(_is_padding, reversed(draft.choices))][::-1]
        reading.left_out += [(draft.place, each.text) for each in draft.choices[len(choices) :]]
        draft.choices = choices


def _is_padding(choice: Choice) -> bool:
    return bool(_PADDING.fullmatch(choice.text))


def _needs_its_last(draft: Draft) -> bool:
    """Its key may name that option, whichever way the file counts."""
    last, keys = len(draft.choices) - 1, [read_key(each, draft.choices) for each in draft.answers]
    named = (key.text or key.letter or key.from_one or key.from_zero or () for key in keys)
    is_marked = bool(draft.choices[last].correct)
    return not draft.has_key or is_marked or any(last in places for places in named)


def marked_right(mark: str) -> str:
    return say("options marked '{mark}' were taken as the right ones", mark=mark)


def _with_options(reading: Reading) -> list[Draft]:
    return [d for d in reading.drafts if len(d.choices) > 1 and not d.verbatim and not d.fault]


def pin_stock_endings(drafts: Sequence[Draft]) -> None:
    """An option that closes many different lists, and stands nowhere else, is "None of these"."""
    filled = [options for d in drafts if len(options := [c for c in d.choices if c.text]) > 2]
    lists = {tuple(choice.text for choice in options) for options in filled}
    endings = Counter(texts[-1] for texts in lists)
    elsewhere = {text for texts in lists for text in texts[:-1]}
    for *_, last in filled:
        is_a_phrase = " " in last.text or not last.text.isascii()
        last.pinned |= is_a_phrase and endings[last.text] > 2 and last.text not in elsewhere


def read_as_order(draft: Draft) -> None:
    """A key such as "C, A, B" is an order, and must never pass for three right options."""
    typed = draft.answers[0].strip(" .") if len(draft.answers) == 1 else ""
    named = _named_in_turn(typed, draft)
    filled = {index for index, choice in enumerate(draft.choices) if choice.text}
    order = [min(places) for places in named if len(places) == 1 and places <= filled]
    if len(order) < 3 or len(set(order)) < len(named):
        return
    is_sorted, is_asked = order == sorted(order), _ASKS_FOR_ORDER.search(draft.text)
    if len(order) == len(filled) and is_asked:
        draft.become("order", steps=[draft.choices[index].text for index in order])
    elif is_asked and not is_sorted:
        draft.fault = say("its key puts only some of the options in order; remove the others")
    elif not is_sorted:
        draft.remarks.append(
            say("its key '{key}' was read as several right options, not as an order", key=typed)
        )


def _named_in_turn(typed: str, draft: Draft) -> list[set[int]]:
    """What each part of a key may mean. Texts count only where an order is asked for."""
    if len(typed) < 3:
        return []
    if _SEQUENCE.fullmatch(typed) and not read_key(typed, draft.choices).text:
        printed = [choice.label for choice in draft.choices]
        return [
            {int(name) - 1} if name.isdecimal() else named_by(name, printed)
            for name in re.findall(rf"\d+|{LETTER}", typed)
        ]
    parts = _BETWEEN_STEPS.split(typed)
    if len(parts) != len(draft.choices) or not _ASKS_FOR_ORDER.search(draft.text):
        return []
    is_one_option = len(read_key(typed, draft.choices).text or ()) == 1
    return [] if is_one_option else [{*(read_key(e, draft.choices).text or ())} for e in parts]


def letter_references(draft: Draft) -> None:
    """Numbered options are shown with letters, so "Both 1 and 2" becomes "Both A and B"."""
    if not draft.choices or draft.choices[0].label != "1" or re.search(r"\b1[.)]", draft.text):
        return
    for index, choice in enumerate(draft.choices):
        named = numbers_named(choice.text, index)
        if named and not any(re.search(r"\d", draft.choices[n - 1].text) for n in named):
            before = choice.text
            choice.text = re.sub(r"\d+", lambda number: LETTERS[int(number[0]) - 1], before)
            draft.shuffle = False
            draft.remarks.append(
                say(
                    "'{before}' became '{after}', since options are shown with letters",
                    before=before,
                    after=choice.text,
                )
            )
