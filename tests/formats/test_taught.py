"""Layouts that no rule knows, read by one question that the owner types as it should be."""

import random
import re

import pytest

from bot.banks.formats.result import Unsure
from tests.formats.documents import pdf
from tests.formats.summary import cards, imported, outline, reasons, report
from tests.formats.test_text_records import EXPECTED, QUESTIONS, written

EXAMPLE = "Which is a fruit?\nLeek\n*Plum\nKale\nOat"
GLUED = written("//\n*1.{n}\n!M\n#{q}\n{options}\n?{B}\n", "{A}{text}")
LAYOUTS = {
    "labels glued to their texts": GLUED,
    "a list in brackets": written("{q}[{options}]\n{B}\n", "{A}) {text}", between=", "),
    "a key from zero beside labels from one": written(
        "**Swali:** {q}\n\n**Chaguo:**\n{options}\n\n**Nafasi:** {zero}\n\n", "{i}. {text}"
    ),
    "a letter for a mark": written("{n})\n{q}\n\n{options}\n\n", "{mark}{text}", "X ", "", "\n\n"),
    "a second dot for a mark": written("{n}. {q}\n{options}\n", "{mark}{A}. {text}", "."),
    "the key before the options": written("- {q}: {right}\n* {options}\n", between=" / "),
    "further cells": written("art;{n};{q};{options};{one};4.{n}\n", between=";"),
    "bare lines": written("{q}\n{options}\n{B}\n10\nTry again\n"),
    "all on a line": written("{n}. {q} {options} Jibu: {B}\n", "{A}. {text}", between=" "),
    "braces": written('{{\n"Swali": {q}\n{{\n{options}\n}}\n"Jibu": {B}\n}},\n', '"{A}": {text}'),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_example_is_enough(layout):
    result = imported(LAYOUTS[layout], example=EXAMPLE)
    assert (outline(result), result.skipped, result.doubt) == (EXPECTED, (), None)


@pytest.mark.parametrize(
    "example",
    [
        "which is a  fruit?\n\nleek\nplum *\nkale\noat\n",
        "Which is a fruit?\na) Leek\n*b) Plum\nc) Kale\nd) Oat",
        "How many legs has an ant?\n4\n8\n* 6\n10",
    ],
)
def test_the_example_may_be_typed_loosely_and_be_any_question(example):
    assert outline(imported(GLUED, example=example)) == EXPECTED


def made_up_layout(chance):
    """Each part has signs of its own, so that no rule could know them."""
    a, b, c, d = chance.sample(["@", "%%", "~>", "$", "::", "<>", "^", "&&", "=|"], 4)
    option = chance.choice(["{text}", c + "{text}", "{A}" + c + " {text}", "{text} " + c])
    between = chance.choice(["\n", "\n\n"] if "{A}" in option else ["\n"])
    if chance.random() < 0.4:
        option, between = "{text}", c
    head = chance.choice(["", a, "{n}" + a, "Swali {n} " + a + " "])
    first, last = ("\n", "\n" + d) if "\n" in between else (b, d)
    key = chance.choice(["{B}", "{right}", "{one}", "{zero}"])
    end = chance.choice(["\n", "\n\n", "\n100 pointi\n"])
    return written(f"{head}{{q}}{first}{{options}}{last}{key}{end}", option, between=between)


@pytest.mark.parametrize("seed", range(60))
def test_layouts_made_up_at_random_are_read_whole(seed):
    assert outline(imported(made_up_layout(random.Random(seed)), example=EXAMPLE)) == EXPECTED


@pytest.mark.parametrize("seed", range(40))
def test_no_line_that_is_put_in_goes_unaccounted_for(seed):
    chance = random.Random(seed)
    lines = made_up_layout(chance).split("\n")
    start = next(n for n, line in enumerate(lines) if "metal" in line)
    for word in ("Quokka", "Wombat"):
        lines.insert(chance.choice([0, *range(start, len(lines))]), f"{word} was here")
    result = imported("\n".join(lines), example=EXAMPLE)
    said = "\n".join([*outline(result), report(result), *(each.content for each in result.skipped)])
    texts = [text for question, options, _ in QUESTIONS for text in [question, *options]]
    assert [text for text in ["Quokka", "Wombat", *texts] if text not in said] == []


def test_other_questions_may_have_more_options_and_several_keys():
    text = GLUED.replace("DClay\n?A", "DClay\nETin\n?A, E")
    assert outline(imported(text, example=EXAMPLE))[1] == EXPECTED[1] + " | *Tin"


def test_a_key_that_lists_options_is_not_cut_at_their_separator():
    text = written("{n};{q};{options};{right};x\n", between="#").replace(";Zinc;", ";Zinc#Oak;")
    assert "*Zinc | *Oak | Wool" in outline(imported(text, example=EXAMPLE))[1]


def test_other_questions_may_take_several_lines():
    text = written("@ {q}\n{options}\n= {B}\n", "~ {text}").replace("Who", "It is a novel.\nWho")
    assert outline(imported(text, example=EXAMPLE))[4] == "It is a novel.\n" + EXPECTED[4]


def first_is_right(levels):
    return "".join(f"Case {n}?\n{level}\na{n}\nb{n}\nc{n}\n\n" for n, level in enumerate(levels))


def test_a_level_that_fits_the_example_by_chance_is_not_taken_for_the_key():
    text, example = first_is_right("123213"), "Case 0?\n*a0\nb0\nc0"
    assert imported(text, example=example).doubt.about is Unsure.RIGHT_OPTION
    keyed = outline(imported(text, example=example, right_option=0))
    assert keyed == [f"Case {n}? | *a{n} | b{n} | c{n}" for n in range(6)]


def test_one_example_does_not_show_that_the_first_option_is_always_right():
    result = imported(first_is_right("111111"), example="Case 0?\n*a0\nb0\nc0")
    assert result.doubt.about is Unsure.FIRST_OPTION


@pytest.mark.parametrize("layout", ["{n};{q};{right};x.png\n", "===\n{n}\n{q}\n|{right}\n"])
@pytest.mark.parametrize("answer", ["Plum", "*Plum"])
def test_an_example_with_an_answer_gives_flashcards(layout, answer):
    result = imported(written(layout), example=f"Which is a fruit?\n{answer}")
    assert cards(result) == [(question, options[key]) for question, options, key in QUESTIONS]


def test_an_answer_runs_on_as_far_as_the_next_question():
    text = written("%% {q}\n{right}\n\n").replace("Lima", "Lima\n\nOn the coast")
    assert cards(imported(text, example="Which is a fruit?\nPlum"))[2][1] == "Lima\n\nOn the coast"


@pytest.mark.parametrize(
    ("sign", "pair"),
    [
        (" - ", ("mother-in-law", "suegra")),
        (" - ", ("What is 5 - 3?", "2")),
        (": ", ("Is 12:00 noon", "Sure")),
    ],
)
def test_a_text_may_hold_the_sign_that_ends_it(sign, pair):
    pairs = [("What is a cat?", "gato"), pair, ("What is a dog?", "perro")]
    text = "\n".join(map(sign.join, pairs))
    assert cards(imported(text, example="What is a cat?\ngato")) == pairs


def test_quotes_hold_a_cell_together():
    text = written("{q},{options},{one}\n", between=",")
    text = text.replace("Who wrote Emma?,Eliot", '"So, who wrote Emma?","Eliot, G."')
    [*_, last] = outline(imported(text, "a.csv", example=EXAMPLE))
    assert last == "So, who wrote Emma? | Eliot, G. | *Austen | Woolf | Shelley"


@pytest.mark.parametrize(
    "text",
    [
        written("{q}\n{options}\nJibu: {B}\n", "{A}. {text}").replace(
            "A. Eliot\nB.", "B. Eliot\nA."
        ),
        written("{q}|{options}|{one}\n", between="|").replace("Eliot", ""),
    ],
)
def test_a_key_is_not_counted_past_a_wrong_label_or_an_empty_cell(text):
    result = imported(text, example=EXAMPLE)
    assert (outline(result), len(result.skipped)) == (EXPECTED[:4], 1)


def test_the_number_of_a_question_is_not_its_key():
    result = imported(written("{n}. {q}\n{options}\n\n", "{A}. {text}"), example=EXAMPLE)
    assert outline(result) == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Why?;So\nHow?;Thus\nFirst primes?;2;3;5\n", "left out: “;3;5”"),
        (
            "1. Why?\nSo\n2. How?\n1. Wet\n2. Soap\n3. Dry\n3. Who?\nI\n4. When?\nNow",
            "asks nothing",
        ),
        ("% Why?\nSo\n% How?\nThus\nWho?\nI\n% When?\nNow", "may hold another question"),
    ],
)
def test_an_answer_that_is_cut_short_or_runs_too_far_is_named(text, said):
    assert said in report(imported(text, example="Why?\nSo"))


def test_a_question_without_an_answer_does_not_take_the_next_for_one():
    text = "## Why?\nSo\n## How?\n## Who?\nMe\n## When?\nNow\n"
    result = imported(text, example="Why?\nSo")
    assert cards(result)[1:] == [("Who?", "Me"), ("When?", "Now")]
    assert cards(result)[0] == ("Why?", "So")
    assert "line 3: " in report(result)


def test_a_full_stop_that_the_example_leaves_off_may_be_missing_elsewhere():
    result = imported("Why? So.\nHow? Thus\nWho? Me.\n", example="Why?\nSo")
    assert cards(result) == [("Why?", "So"), ("How?", "Thus"), ("Who?", "Me")]


def test_a_question_that_is_laid_out_otherwise_is_named():
    result = imported(GLUED.replace("#Who", "Who"), example=EXAMPLE)
    assert (outline(result), len(reasons(result))) == (EXPECTED[:4], 1)
    assert "line 40: it is not laid out" in report(result)


@pytest.mark.parametrize(
    ("example", "said"),
    [
        ("Which is a fruit?", "has one line"),
        (" \n", "has one line"),
        ("Which is a tree?\nOak", "“Which is a tree?” was not found"),
        (EXAMPLE.replace("Kale", "Kail"), "“Kail” was not found"),
        (EXAMPLE.removesuffix("\nOat"), "lacks the option “Oat”"),
        ("Why?\n" + "x" * 5_000, "too long"),
        ("Which is a fruit?\nShelley", "no other question"),
    ],
)
def test_an_example_that_cannot_be_used_says_why(example, said):
    result = imported(GLUED, example=example)
    assert (result.bank, said in result.refusal) == (None, True)


def test_only_a_text_file_offers_its_first_lines():
    intro = "".join(f"Line {n} of the rules.\n" for n in range(30))
    assert re.match(r"\*1\.1\n!M\n#Which is a fruit\?\n", imported(intro + GLUED).opening)
    assert imported("a: [", "a.yaml").opening == "a: ["
    assert imported(pdf(["Why?", "A. x", "B. y", "Answer: B"]), "a.pdf").opening == ""
