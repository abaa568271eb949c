"""Layouts put together at random from common habits, since it is their meeting that goes wrong."""

import random

import pytest

from tests.formats.summary import cards, imported, outline
from tests.formats.test_text_cards import ASKED, TASKS
from tests.formats.test_text_records import EXPECTED, QUESTIONS

STARTS = ["{n}. {q}", "{n}) {q}", "Question {n}\n{q}", "Zoezi {n}: {q}", "Q{n}. {q}"]
LOOKS = ["{}", "### {}", "**{}**", "*{}*", "## **{}**"]
LABELS = ["Answer: {}", "**Jibu:** {}", "*Odp:* {}", "> Answer: {}", "Answer:\n{}"]
OPTIONS = ["{A}. {text}", "{a}) {text}", "- {A}) {text}", "   {a}. {text}"]
MARKS = ["{} ✅", "**{}**", "***{}***", "{} (correct)", "{} <-- correct"]
OPENINGS = ["", "# Revision\n\n", "# Revision\n\nThese were collected in class.\n\n"]
GAPS = ["\n\n", "\n\n\n", "\n\n---\n\n"]


def composed(chance, questions):
    """Each question is its text and the lines below it."""
    start, look, gap = chance.choice(STARTS), chance.choice(LOOKS), chance.choice(["\n", "\n\n"])
    parts = []
    for n, (text, below) in enumerate(questions, 1):
        first, *more = start.format(n=n, q=text).split("\n")
        parts.append("\n".join([look.format(first), *more]) + gap + below)
    return chance.choice(OPENINGS) + chance.choice(GAPS).join(parts) + "\n"


@pytest.mark.parametrize("seed", range(60))
def test_open_questions_are_read_whole(seed):
    chance, pairs = random.Random(seed), ASKED + TASKS[:2]
    label = chance.choice(["{}", *LABELS]).replace("> ", "")
    text = composed(chance, [(question, label.format(answer)) for question, answer in pairs])
    assert cards(imported(text, "a.md", is_notes=False)) == pairs


@pytest.mark.parametrize("seed", range(60))
def test_choices_are_read_whole(seed):
    chance, questions = random.Random(seed), []
    option, label, mark = (chance.choice(each) for each in (OPTIONS, LABELS, MARKS))
    is_marked = chance.random() < 0.5
    for question, texts, key in QUESTIONS:
        shown = [mark.format(t) if is_marked and n == key else t for n, t in enumerate(texts)]
        lines = [option.format(A="ABCD"[n], a="abcd"[n], text=t) for n, t in enumerate(shown)]
        lines += [] if is_marked else [label.format("ABCD"[key])]
        questions.append((question, "\n".join(lines)))
    text = composed(chance, questions)
    assert outline(imported(text, "a.md")) == EXPECTED
