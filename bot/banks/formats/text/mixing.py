"""Files that have both open questions and choices: each is taken from the reading that fits it."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from bot.banks.formats.draft import Draft, Reading
from bot.banks.formats.keys import is_keyed
from bot.banks.formats.profiles import mostly
from bot.banks.formats.text.checks.ledger import lost_at_seams
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.optionless import BECAME_A_CARD
from bot.banks.formats.text.worth import are_answers

Stretches = dict[int, list[Draft]]  # drafts by the card in whose lines they start, from 1

# "(left out)" or "[2 points]", or a list as brief as options that have lost their key
_NO_ANSWER = re.compile(r"\**[(\[][^()]*[)\]]\**|(?:[-*•] [^\n.]{1,25}\n)+[-*•] [^\n.]{1,25}")


def mixed(choices: Reading, cards: Reading, lines: Sequence[Line]) -> tuple[Reading, Reading]:
    """The kind that most questions are of takes in the others. Cards that gave way are gone."""
    if not cards.drafts:
        return choices, cards
    are_points = are_answers([d for d in choices.drafts if d.choices and not d.is_labelled])
    keyed = [d for d in choices.drafts if is_keyed(d) and (d.is_labelled or not are_points)]
    # Where keys have a label, lines without one are more of the question.
    needs_label = bool(keyed[2:]) and mostly(draft.answers for draft in keyed)
    usable = [card for card in cards.drafts if _is_usable(card, needs_label=needs_label)]
    if 2 * len(keyed) >= len(cards.drafts) or (needs_label and len(keyed) > len(usable)):
        return _with_open_questions(choices, cards, usable, lines), Reading()
    return choices, _with_choices(cards, choices, lines)


def _is_usable(card: Draft, *, needs_label: bool) -> bool:
    """Among choices, a text of many lines more likely ends in options that went unread."""
    back = card.own.get("back")
    if not back or card.fault:
        return False
    if card.is_stated:
        return card.text.count("\n") < 3 or "```" in card.text
    return not (needs_label or card.remarks or _NO_ANSWER.fullmatch(back))


def _with_open_questions(
    choices: Reading, cards: Reading, usable: list[Draft], lines: Sequence[Line]
) -> Reading:
    """Cards stand in for what has no options, or only a list that is unlike the file's options."""
    are_labelled = mostly(draft.is_labelled for draft in choices.drafts if is_keyed(draft))

    def stands(draft: Draft, card: Draft) -> bool:
        has_options = draft.choices and (draft.is_labelled or not are_labelled)
        is_whole = draft.own and not (card.is_stated and card.size() > draft.size())
        return bool(has_options or is_whole or draft.fault or is_keyed(draft))

    starts, taken = [card.start for card in cards.drafts], Stretches()
    stretches = _by_stretch(choices.drafts, starts)
    for card in usable:
        index = bisect_right(starts, card.start)
        if (drafts := stretches[index]) and not any(stands(draft, card) for draft in drafts):
            remarks = [BECAME_A_CARD, *card.remarks]
            taken[index] = [replace(card, topic=drafts[0].topic, remarks=remarks)]
    return _swapped(choices, taken, cards, starts, lines)


def _with_choices(cards: Reading, choices: Reading, lines: Sequence[Line]) -> Reading:
    """Among answers, a list is options only if it has letters or boxes, and a key."""
    starts, taken = [card.start for card in cards.drafts], Stretches()
    for index, (draft, *_) in _by_stretch(choices.drafts, starts).items():
        card = cards.drafts[index - 1]
        is_listed = draft.is_labelled and is_keyed(draft) and not draft.choices[0].label.isdecimal()
        is_listed &= not any("\n- " in choice.text for choice in draft.choices)  # an outline
        if is_listed and draft.start == card.start:
            taken[index] = [replace(draft, topic=card.topic)]
    remarks = [*dict.fromkeys(cards.remarks + choices.remarks * bool(taken))]
    return replace(_swapped(cards, taken, choices, starts, lines), remarks=remarks)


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
    drafts = [draft for index in sorted(stretches) for draft in stretches[index]]
    inside = {(e.place, e.text) for e in lines if bisect_right(starts, e.index) in taken}
    left_out = [each for each in reading.left_out if each not in inside]
    left_out += [each for each in source.left_out if each in inside]
    named = {*left_out}
    lost = lost_at_seams(drafts, [draft for each in taken.values() for draft in each], lines)
    return replace(reading, drafts=drafts, left_out=left_out + [e for e in lost if e not in named])
