"""Files that have both open questions and choices: each is taken from the reading that fits it."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from bot.banks.formats.draft import Draft, Reading
from bot.banks.formats.keys import is_keyed
from bot.banks.formats.profiles import mostly
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.optionless import BECAME_A_CARD

Stretches = dict[int, list[Draft]]  # drafts by the card in whose lines they start, from 1

_IN_BRACKETS = re.compile(r"\**[(\[][^()]*[)\]]\**")  # "(left out)" or "[2 points]"


def mixed(
    choices: Reading, cards: Reading, lines: Sequence[Line]
) -> tuple[Reading, Reading | None]:
    """The kind that most questions are of takes in the others. The cards, if they are a rival."""
    keyed = [*filter(is_keyed, choices.drafts)]
    # Where keys have a label, lines without one are more of the question.
    are_stated = bool(keyed[2:]) and mostly(draft.answers for draft in keyed)
    usable = [
        card
        for card in cards.drafts
        if card.own.get("back") and not card.fault and (card.is_stated or not are_stated)
    ]
    if 2 * len(keyed) > len(cards.drafts) or (are_stated and len(keyed) > len(usable)):
        return _with_open_questions(choices, cards, usable, lines), None
    return choices, _with_choices(cards, choices, lines)


def _with_open_questions(
    choices: Reading, cards: Reading, usable: list[Draft], lines: Sequence[Line]
) -> Reading:
    """Cards stand in for what has no options, or only a list that is unlike the file's options."""
    are_labelled = mostly(draft.is_labelled for draft in choices.drafts if is_keyed(draft))

    def stands(draft: Draft) -> bool:
        has_options = draft.choices and (draft.is_labelled or not are_labelled)
        return bool(has_options or draft.fault or is_keyed(draft) or draft.own)

    starts, taken = [card.start for card in cards.drafts], Stretches()
    stretches = _by_stretch(choices.drafts, starts)
    for card in usable:
        index = bisect_right(starts, card.start)
        drafts, is_a_note = stretches[index], _IN_BRACKETS.fullmatch(card.own["back"])
        if drafts and not (card.remarks or is_a_note or any(map(stands, drafts))):
            taken[index] = [replace(card, topic=drafts[0].topic, remarks=[BECAME_A_CARD])]
    return _swapped(choices, taken, cards, starts, lines)


def _with_choices(cards: Reading, choices: Reading, lines: Sequence[Line]) -> Reading:
    """Among answers, a list is options only if it has letters or boxes, and a key."""
    starts, taken = [card.start for card in cards.drafts], Stretches()
    for index, (draft, *_) in _by_stretch(choices.drafts, starts).items():
        card = cards.drafts[index - 1]
        is_listed = draft.is_labelled and is_keyed(draft) and not draft.choices[0].label.isdecimal()
        if is_listed and draft.start == card.start:
            taken[index] = [replace(draft, topic=card.topic)]
    return _swapped(cards, taken, choices, starts, lines)


def _by_stretch(drafts: list[Draft], starts: list[int]) -> Stretches:
    found: defaultdict[int, list[Draft]] = defaultdict(list)
    for draft in drafts:
        found[bisect_right(starts, draft.start)].append(draft)
    return found


def _swapped(
    reading: Reading, taken: Stretches, source: Reading, starts: list[int], lines: Sequence[Line]
) -> Reading:
    """What is left out of the stretches that were taken is as their `source` has it."""
    if not taken:
        return reading
    stretches = _by_stretch(reading.drafts, starts) | taken
    inside = {(e.place, e.text) for e in lines if bisect_right(starts, e.index) in taken}
    return replace(
        reading,
        drafts=[draft for index in sorted(stretches) for draft in stretches[index]],
        left_out=[each for each in reading.left_out if each not in inside]
        + [each for each in source.left_out if each in inside],
    )
