"""Whether a file is better read by its labels, by its layout, or as flashcards."""

from collections.abc import Sequence
from statistics import mode

from bot.banks.formats.draft import Reading
from bot.banks.formats.habits import apply_mark
from bot.banks.formats.text.edges import tidy_edges
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.pairs import read_pairs
from bot.banks.formats.text.statements import read_statements
from bot.banks.formats.text.suspicion import hidden_questions
from bot.banks.formats.text.tabulating import read_tables
from bot.banks.formats.text.unlabelled import read_records

LINES_A_QUESTION = 8  # with more than this, labels may have missed questions


def best_reading(lines: Sequence[Line], labelled: Reading | None) -> Reading | None:
    """Labels decide where they account for the file. Another reading must do clearly better."""
    keyed, listed = _count(_finished(labelled))
    if not listed and (statements := read_statements(lines)):
        return statements
    has_labels = _has_labels(labelled, lines)
    if has_labels and keyed * LINES_A_QUESTION >= sum(bool(line.text) for line in lines):
        return labelled
    others = map(_finished, [read_records(lines), *read_tables(lines)])
    by_layout = max(others, key=_count)
    its_keyed, its_listed = _count(by_layout)
    finds_more = its_listed > listed * (2 if has_labels else 1) and its_keyed >= keyed
    best = by_layout if finds_more or its_keyed > 1.1 * keyed + 1 else labelled
    is_prose = not has_labels and _lists_answers(best)
    pairs = (
        read_pairs(lines) if is_prose or (best is labelled and not (has_labels and keyed)) else None
    )
    return pairs if pairs and len(pairs.drafts) > 3 * max(keyed, listed * (not is_prose)) else best


def _lists_answers(reading: Reading | None) -> bool:
    """Lists of all lengths, hardly any with a key, are the points of answers and not options."""
    drafts = [draft for draft in reading.drafts if draft.choices] if reading else []
    lengths = [len(draft.choices) for draft in drafts]
    is_keyless = 5 * sum(draft.has_key for draft in drafts) < len(drafts)
    return is_keyless and lengths.count(mode(lengths)) < 0.6 * len(lengths)


def _has_labels(reading: Reading | None, lines: Sequence[Line]) -> bool:
    """Letters, numbers or boxes before the options."""
    drafts = reading.drafts if reading else []
    has_boxes = bool(drafts) and sum("[ ] " in line.text for line in lines) >= len(drafts)
    return has_boxes or any(choice.label for draft in drafts for choice in draft.choices)


def _finished(reading: Reading | None) -> Reading | None:
    """With the keys that its habits give, and the remarks that count against it."""
    if reading:
        apply_mark(reading)
        tidy_edges(reading)
        for draft in reading.drafts:
            draft.remarks += hidden_questions(draft)
    return reading


def _count(reading: Reading | None) -> tuple[int, int]:
    """How many of its sound questions have a key, and how many have options."""
    drafts = reading.drafts if reading else []
    sound = [draft for draft in drafts if not draft.fault and (draft.own or not draft.remarks)]
    listed = [draft for draft in sound if sum(bool(choice.text) for choice in draft.choices) > 1]
    cards = sum(draft.kind != "choice" and draft.text.count("\n") < 2 for draft in sound)
    return cards + sum(draft.has_key for draft in listed), len(listed)
