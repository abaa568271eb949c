"""Lines under each question that are its options, however many, since a mark picks among them."""

from copy import deepcopy
from dataclasses import replace
from itertools import groupby

from bot.banks.formats.affixes import NEARLY_ALL
from bot.banks.formats.draft import Choice, Reading, take_labels
from bot.banks.formats.habits import apply_mark
from bot.banks.formats.option_edges import drop_bullets
from bot.banks.formats.profiles import mostly
from bot.banks.formats.text.answered.finding import Parted
from bot.banks.formats.text.bare.cutting import Record
from bot.banks.formats.text.marks import apply_cues, read_marks
from bot.banks.formats.text.roles import GAPS, joined
from bot.banks.formats.text.runs import Entry, Kind, Run


def read_listed(parted: Parted) -> Reading | None:
    """None unless nearly every question has a key that way."""
    reading, listed = Reading(left_out=[*parted.left_out]), []
    if not parted.questions:
        return None
    are_together = mostly(len(_first_paragraph(answer)) > 1 for _, answer in parted.questions)
    for question, answer in parted.questions:
        filled = [token for token in answer if token.role not in GAPS]
        options = _first_paragraph(answer) if are_together else filled
        draft = deepcopy(question)
        draft.choices = [Choice(token.line.text.strip()) for token in options]
        if below := filled[len(options) :]:
            draft.explanation = joined(answer[answer.index(below[0]) :])
        take_labels(draft.choices)
        listed.append((draft, Run(Kind.BARE, [Entry(replace(each, sign="")) for each in options])))
        reading.add(draft)
    listed = [(draft, run) for draft, run in listed if draft.choices]
    drop_bullets([draft for draft, _ in listed])
    reading.remarks += apply_cues([read_marks(draft, run) for draft, run in listed])
    apply_mark(reading)
    keys = [[n for n, c in enumerate(draft.choices) if c.correct] for draft in reading.drafts]
    is_keyed = sum(map(bool, keys)) >= NEARLY_ALL * len(keys)
    # The first line of an answer is often set off too, as its summary.
    are_varied = mostly(len(key) == 1 for key in keys) and keys.count([0]) < NEARLY_ALL * len(keys)
    return reading if is_keyed and are_varied else None


def _first_paragraph(answer: Record) -> Record:
    paragraphs = groupby(answer, lambda token: token.role in GAPS)
    return next(([*lines] for is_gap, lines in paragraphs if not is_gap), [])
