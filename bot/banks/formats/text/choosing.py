"""A file is read in several ways, and the reading that gives most sound questions is kept."""

from collections.abc import Iterator, Sequence
from statistics import median, mode

from bot.banks.formats.doubts import NOT_TOLD_APART
from bot.banks.formats.draft import Draft, Reading
from bot.banks.formats.habits import apply_mark
from bot.banks.formats.keys import is_keyed
from bot.banks.formats.pictures import PICTURE
from bot.banks.formats.profiles import mostly
from bot.banks.formats.text.answered.cards import read_cards
from bot.banks.formats.text.answered.finding import find_questions
from bot.banks.formats.text.answered.listed import read_listed
from bot.banks.formats.text.bare.quoted import is_code, read_quoted
from bot.banks.formats.text.bare.records import read_records
from bot.banks.formats.text.bare.statements import read_statements
from bot.banks.formats.text.bare.tabulating import read_tables
from bot.banks.formats.text.checks.oddities import name_odd_ones, name_stock_answers
from bot.banks.formats.text.checks.suspicion import answers_by_a_key, hidden_questions
from bot.banks.formats.text.edges import tidy_edges
from bot.banks.formats.text.labelled import read_labels
from bot.banks.formats.text.lines import Line, without_plain_fences
from bot.banks.formats.text.mixing import mixed
from bot.banks.formats.text.optionless import BECAME_A_CARD

LINES_A_QUESTION = 8  # with more than this, labels may have missed questions
MOSTLY_READ = 0.6  # unless their questions hold this much of the text
# What a sound question is worth: more can go wrong in the last. A label states a card's answer.
CARD, KEYLESS, STATED, KEYED = 1, 2, 2.2, 3
LABELS_WORTH = 1.3  # a layout may fit by chance, so it must do this much better than labels
LEAST_SOUND, LEAST_READ = 0.6, 0.3  # of its questions and of the text, for a layout to count
SENTENCE_CHARS = 70  # most options are shorter


def best_reading(lines: Sequence[Line], *, has_questions: bool = False) -> Reading | None:
    labelled = _finished(read_labels(lines))
    size = sum(len(PICTURE.sub("", line.text).strip()) for line in lines)
    keyed = [draft for draft in _sound(labelled) if draft.is_labelled and draft.has_key]
    is_dense = len(keyed) * LINES_A_QUESTION >= sum(bool(line.text) for line in lines)
    is_clear = is_dense or (keyed[2:] and sum(map(Draft.size, keyed)) >= MOSTLY_READ * size)
    if labelled and is_clear and all(map(is_keyed, labelled.drafts)):
        return labelled
    parted = find_questions(lines, has_questions=has_questions)
    cards = _finished(read_cards(parted, has_questions=has_questions))
    if labelled and cards:
        labelled, cards = mixed(labelled, cards, lines)
    if is_clear:
        return labelled
    found = [
        *map(_finished, _by_layout(lines)),
        _finished(read_listed(parted) if parted else None),
        cards,
    ]
    readings = [each for each in found if _explains(each, size)]
    if (opened := without_plain_fences(lines)) and 3 * len(keyed) < _fences(lines):
        readings += filter(_has_keys, [_finished(read_labels(opened))])
    most_asked = max(map(_asked, [labelled, *readings]))
    # One that has most of the lines that ask among its options or answers was cut wrongly.
    rivals = [each for each in [labelled, *readings] if 2 * _asked(each) >= most_asked - 2]
    best = max(rivals, key=_worth)
    if not best or not _worth(best):
        return labelled
    if not any(draft.is_answered or draft.is_labelled for draft in best.drafts):
        best.as_cards = next((each for each in readings if each and each.drafts[0].own), None)
    return best


def _by_layout(lines: Sequence[Line]) -> Iterator[Reading | None]:
    """The first wins a tie."""
    yield read_statements(lines)
    quoted = read_quoted(lines)
    yield from (table for table in read_tables(lines) if not (quoted and is_code(table)))
    yield quoted
    if (records := read_records(lines)) and not (quoted and is_code(records)):
        yield records


def _finished(reading: Reading | None) -> Reading | None:
    """With the keys that its habits give, and the remarks that count against it."""
    if reading:
        apply_mark(reading)
        tidy_edges(reading)
        for draft in reading.drafts:
            draft.remarks += hidden_questions(draft)
            draft.fault = draft.fault or (NOT_TOLD_APART if answers_by_a_key(draft) else "")
        name_odd_ones(reading.drafts)
        name_stock_answers(reading)
    return reading


def _explains(reading: Reading | None, size: int) -> bool:
    sound = _sound(reading)
    # A question that its author has yet to answer says nothing against the layout.
    judged = [d for d in reading.drafts if d.own.get("back") != ""] if reading else []
    is_sound = bool(sound) and len(sound) >= LEAST_SOUND * len(judged)
    return is_sound and sum(draft.size() for draft in sound) >= LEAST_READ * size


def _worth(reading: Reading | None) -> float:
    """Labels prove a question to be one, even if it has a fault."""
    labelled = [*filter(_is_proved, reading.drafts)] if reading else []
    others = [draft for draft in _sound(reading) if not _is_proved(draft)]
    listed = [draft for draft in others if draft.choices]
    are_stray = 2 * len(listed) < len(others) and not any(map(is_keyed, listed))
    choices = labelled + ([] if are_stray or _are_answers(listed) else listed)
    cards = sum(STATED if draft.is_stated else CARD for draft in others if draft.own)
    return cards + sum(
        (KEYED if _is_keyed(draft) else KEYLESS) * (LABELS_WORTH if draft.is_labelled else 1)
        for draft in choices
    )


def _is_proved(draft: Draft) -> bool:
    """Numbers also count the steps of an answer, so they need a key."""
    is_counted = any(choice.label.isdecimal() for choice in draft.choices)
    return draft.is_labelled and (draft.has_key or not is_counted)


def _asked(reading: Reading | None) -> int:
    return sum("?" in draft.text for draft in reading.drafts) if reading else 0


def _sound(reading: Reading | None) -> list[Draft]:
    drafts = reading.drafts if reading else []
    whole = (d for d in drafts if any(d.own.values()) or sum(bool(c.text) for c in d.choices) > 1)
    return [draft for draft in whole if not draft.fault and set(draft.remarks) <= {BECAME_A_CARD}]


def _are_answers(drafts: Sequence[Draft]) -> bool:
    """Lists of all lengths, few of them with a key, are the points of answers and not options."""
    if not drafts:
        return False
    lengths = [len(draft.choices) for draft in drafts]
    # An answer's first point is often set off, as its summary.
    are_led_in = all(
        draft.choices[0].correct and not draft.answers for draft in drafts[:20] if draft.has_key
    )
    is_keyless = are_led_in or not mostly(draft.has_key for draft in drafts)
    # So are lines that all open with the same label, such as "In short:".
    leads = [draft.choices[0].text.partition(": ") for draft in drafts]
    are_fields = len(leads) > 2 and all(sign and lead == leads[0][0] for lead, sign, _ in leads)
    are_long = median(len(choice.text) for d in drafts for choice in d.choices) > SENTENCE_CHARS
    are_ragged = lengths.count(mode(lengths)) < 0.6 * len(lengths)
    return is_keyless and (are_fields or are_long or are_ragged)


def _is_keyed(draft: Draft) -> bool:
    return bool(draft.own) or is_keyed(draft)


def _has_keys(reading: Reading | None) -> bool:
    sound = _sound(reading)
    return 2 * sum(draft.has_key for draft in sound) > len(sound)


def _fences(lines: Sequence[Line]) -> int:
    return sum(line.is_code for line in lines)
