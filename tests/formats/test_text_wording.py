"""Wording that recurs through a file, and is still no label, mark or separator."""

import json

import pytest

from bot.banks.formats.result import NONE_OF_THEM, Unsure
from tests.formats.summary import cards, imported, outline


def lettered(questions, number="{n}. ", key="Answer: B\n"):
    return "\n".join(
        f"{number.format(n=n)}{text}\n"
        + "".join(f"{letter}. {option}\n" for letter, option in zip("ABC", options, strict=False))
        + key
        for n, (text, options) in enumerate(questions, 1)
    )


def as_typed(questions, right=1):
    return [
        " | ".join([text, *("*" * (n == right) + option for n, option in enumerate(options))])
        for text, options in questions
    ]


OPTIONS = [
    ["-v", "-i", "-r"],
    ["> 70%", "> 95%", "> 80%"],
    ["~4 km", "~40 km", "~400 km"],
    ["x < 2", "x > 2", "x < 4"],
    ["No, it swims", "Yes, it has wings"],
    ["o casa", "a casa"],
    ["y = 0", "x = 1"],
    ["50 °F", "100 °C", "110 °F"],
    ["-2", "+3", "-8"],
    ["Cl-", "Na+", "OH-"],
    ["Error: no name", "Error: bad type"],
]


@pytest.mark.parametrize("options", OPTIONS)
def test_options_stay_as_typed_with_a_key_and_without(options):
    questions = [(f"Which fits case {name}?", options) for name in ("one", "two", "six")]
    records = json.dumps([{"q": text, "options": options} for text, _ in questions])
    assert outline(imported(lettered(questions))) == as_typed(questions)
    for text, name in ((lettered(questions, key=""), "q.txt"), (records, "q.json")):
        assert imported(text, name).bank is None
        assert outline(imported(text, name, first_is_right=True)) == as_typed(questions, right=0)


TEXTS = [
    "In 191{n}, which war began?",
    "191{n} saw which war?",
    "Apollo 1{n}: who led it?",
    "Layer {n} (OSI) is called what?",
    "{m} times 7 is what?",
    "-{n} + 5 = ?",
    "{m}.5 L is how many mL?",
    "... is the capital of land {n}.",
    "Translate: Where is gate {n}?",
    "What is the sum of this list?\n[{n}, 5]",
    "She ___ to school {n}.\n(go)",
    "What does this word mean?\nWord: Hund{n}",
]


@pytest.mark.parametrize("number", ["{n}. ", ""])
@pytest.mark.parametrize("text", TEXTS)
def test_texts_that_start_alike_or_count_up_stay_whole(text, number):
    questions = [(text.format(n=n, m=n + 1), ["Ash", "Elm"]) for n in (1, 2, 3)]
    assert outline(imported(lettered(questions, number))) == as_typed(questions)


@pytest.mark.parametrize("label", ["Hint: not {}", "Common mistake: {}", "Chapter: {n}"])
def test_a_letter_or_number_under_another_label_is_no_key(label):
    text = "".join(
        f"Case {n}?\nA. Ash\nB. Elm\nC. Oak\n{label.format('ABC'[n - 1], n=n)}\n\n"
        for n in (1, 3, 2, 1)
    )
    assert imported(text).bank is None


def test_a_letter_that_ends_a_sentence_or_a_formula_is_no_key():
    for ending in ("is rich in vitamin {}", "has what P({})?"):
        questions = [(f"Food {n} {ending.format(n)}", ["Ash", "Elm", "Oak"]) for n in "ABC"]
        assert imported(lettered(questions, key="")).bank is None


@pytest.mark.parametrize("reply", [{"first_is_right": True}, {"right_option": NONE_OF_THEM}])
def test_a_faint_mark_that_the_owner_disowns_is_wording(reply):
    questions = [(f"Case {n}?", ["Ash", "Elm.", "Oak"]) for n in range(5)]
    text = lettered(questions, key="")
    assert imported(text).doubt.about is Unsure.RIGHT_OPTION
    result = imported(text, **reply | {"first_is_right": True})
    assert outline(result) == as_typed(questions, right=0)


@pytest.mark.parametrize(
    ("line", "front", "back"),
    [
        ("speed{n} - m/s", "speed1", "m/s"),
        ("TCP/IP{n}\tthe protocols", "TCP/IP1", "the protocols"),
        ("{n} × 3 = many", "1 × 3", "many"),
        ("R&D{n} - research", "R&D1", "research"),
        ("1{n}/07/1789 - a storming", "11/07/1789", "a storming"),
        ("std::list{n} - a chain", "std::list1", "a chain"),
        ("cat{n} /kat/ - Katze", "cat1 /kat/", "Katze"),
    ],
)
def test_a_list_of_terms_is_cut_at_its_separator_and_no_other_sign(line, front, back):
    text = "\n".join(line.format(n=n) for n in (1, 2, 3, 4))
    assert cards(imported(text))[0] == (front, back)


def test_of_one_letter_labels_the_one_that_asks_is_the_question():
    text = "".join(f"T: Trees\nP: Which is tree {n}?\nR: Ash {n}\n\n" for n in range(4))
    assert cards(imported(text))[0] == ("Which is tree 0?", "Ash 0")
