"""Signs that belong to a text, though the format gives them a meaning."""

import json

import pytest

from tests.formats.summary import BOTH, cards, imported, outline, report

HEADINGS = "Question,Options,Answer\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "arrays.csv",
            HEADINGS + 'Capital of France?,"{Rome,""Paris"",Oslo}",{Paris}\n'
            'Which are prime?,"{two,four,five}","{two,five}"',
        ),
        (
            "single quotes.csv",
            HEADINGS + "Capital of France?,'Rome, Paris, Oslo',B\n"
            "Which are prime?,'two, four, five',AC",
        ),
        (
            "documents.yaml",
            "---\nquestion: Capital of France?\noptions: [Rome, Paris, Oslo]\nanswer: B\n"
            "---\nquestion: Which are prime?\noptions: [two, four, five]\nanswer: [A, C]\n---\n",
        ),
        (
            "labels in the text.json",
            json.dumps(
                [
                    {"question": "Capital of France?(A)Rome(B)\nParis(C)Oslo", "answer": "B"},
                    {"question": "Which are prime? (A)two\n(B)four(C)five", "answer": "AC"},
                ]
            ),
        ),
    ],
)
def test_options_are_found_however_they_are_packed(name, content):
    result = imported(content, name)
    assert (outline(result), result.skipped) == (BOTH, ())


def test_quotes_and_braces_stay_where_they_are_part_of_an_option():
    rows = "Question,A,B,Answer\nWhat is 'a' * 2?,'aa','a2',A\nWhich is a set?,[1],{1},{1}"
    assert outline(imported(rows, "code.csv")) == [
        "What is 'a' * 2? | *'aa' | 'a2'",
        "Which is a set? | [1] | *{1}",
    ]


@pytest.mark.parametrize(
    "rows",
    [
        "Question, Answer\nWho barks?, Dogs\nAt sea, who sings?, Whales\nWho purrs?, Cats",
        "Question,Answer,Topic\nWho barks?,Dogs,\nAt sea, who sings?,Whales\nWho purrs?,Cats,",
    ],
)
def test_a_comma_before_the_question_mark_is_part_of_the_question(rows):
    result = imported(rows, "animals.csv")
    assert cards(result)[1] == ("At sea, who sings?", "Whales")
    assert "row 3: in 1 row, a ','" in report(result)


@pytest.mark.parametrize(
    "layout",
    ["{0}|{1}||{2}|{3}", "{0};{3};{1}", "{3},{0},{1},Think of the {1} that you heard once."],
)
def test_a_level_a_subject_or_a_hint_beside_an_answer_is_no_option(layout):
    rows = [
        ("Who barks?", "Dogs", 1, "Land"),
        ("Who sings?", "Whales", 2, "Sea"),
        ("Who purrs?", "Cats", 1, "Land"),
        ("Who clicks?", "Dolphins", 2, "Sea"),
        ("Who moos?", "Cows", 1, "Land"),
        ("Who hoots?", "Owls", 2, "Land"),
    ]
    result = imported("\n".join(layout.format(*row) for row in rows), "animals.csv")
    assert cards(result) == [row[:2] for row in rows]


def test_options_may_share_a_cell_that_holds_only_a_verdict_in_other_rows():
    rows = ["Who barks?|Cats;Dogs|Dogs", "Cows moo.|true|true", "Who purrs?|Cats;Dogs|Cats"]
    assert outline(imported("\n".join(rows), "animals.csv")) == [
        "Who barks? | Cats | *Dogs",
        "Cows moo. | *True | False",
        "Who purrs? | *Cats | Dogs",
    ]


def test_of_two_labelled_answers_the_first_is_the_back():
    animals = {"barks": "Dogs", "sings": "Whales", "purrs": "Cats", "moos": "Cows"}
    result = imported(
        "\n\n".join(
            f"{n}.\nDomanda: Who {verb}?\nRisposta Breve: {name}\n"
            f"Risposta Completa: {name} do, most of all at night, when they are heard far off."
            f"\nSuggerimento: It {verb}."
            for n, (verb, name) in enumerate(animals.items(), 1)
        )
    )
    assert cards(result) == [(f"Who {verb}?", name) for verb, name in animals.items()]


def test_a_csv_file_of_one_column_may_hold_cards():
    result = imported("Who barks?\nDogs\nWho sings?\nWhales\nWho purrs?\nCats", "animals.csv")
    assert cards(result)[1:] == [("Who sings?", "Whales"), ("Who purrs?", "Cats")]


def test_a_key_of_0_shows_that_keys_are_places_and_not_ids():
    options = [{"id": n, "text": text} for n, text in enumerate(["Dogs", "Cats", "Cows"], 1)]
    asked = enumerate(["Who barks?", "Who purrs?"])
    records = [{"question": text, "options": options, "correct": n} for n, text in asked]
    assert outline(imported(json.dumps(records), "ids.json")) == [
        "Who barks? | *Dogs | Cats | Cows",
        "Who purrs? | Dogs | *Cats | Cows",
    ]


def test_of_two_marks_one_known_word_is_enough():
    options = [{"text": "Cats", "correct": "nah"}, {"text": "Dogs", "correct": "yes"}]
    result = imported(json.dumps([{"question": "Who barks?", "options": options}]), "marks.json")
    assert (outline(result), report(result)) == (["Who barks? | Cats | *Dogs"], "")


def test_yaml_loses_no_part_of_a_bare_text_in_silence():
    result = imported(
        "- question: Which café is #1?\n  options:\n  - Ours\n  - Neither: both shut\n  answer: A",
        "bare.yaml",
    )
    assert outline(result) == ["Which café is | *Ours | Neither: both shut"]
    assert "line 1: left out: “#1?”" in report(result)


def test_the_report_names_an_encoding_that_is_not_unicode():
    rows = "Question,A,B,Answer\nГде зимуют раки?,В норах на дне,На деревьях,A"
    assert "it was read as" in report(imported(rows.encode("cp1251"), "old.csv"))
    assert not report(imported(rows.encode("utf-16"), "new.csv"))


def test_moodle_options_lose_their_letters():
    result = imported(
        '<quiz><question type="multichoice"><questiontext><text>Who barks?</text></questiontext>'
        '<answer fraction="0"><text>A) Cats</text></answer>'
        '<answer fraction="100"><text>B) Dogs</text></answer></question></quiz>',
        "moodle.xml",
    )
    assert outline(result) == ["Who barks? | Cats | *Dogs"]


def test_options_that_are_numbers_are_not_their_own_marks():
    options = [{"antwoord": legs, "correct": legs == 6} for legs in (4, 6, 8)]
    unmarked = [{"id": label, "antwoord": legs} for label, legs in (("a", 2), ("b", 4))]
    records = [
        {"vraag": "Legs of an ant?", "opties": options},
        {"vraag": "Legs of a hen?", "opties": unmarked, "correct": "a"},
    ]
    assert outline(imported(json.dumps(records), "legs.json")) == [
        "Legs of an ant? | 4 | *6 | 8",
        "Legs of a hen? | *2 | 4",
    ]


def test_a_scenario_with_a_name_is_told_by_its_description():
    story = "You wake at night, and something barks in the yard behind the barn."
    asked = [{"question": "Who barks?", "options": ["Cats", "Dogs"], "answer": "Dogs"}]
    sections = [{"scenario": "The yard", "description": story, "questions": asked}]
    assert outline(imported(json.dumps(sections), "yard.json")) == [
        f"{story}\n\nWho barks? | Cats | *Dogs"
    ]


def test_records_with_differently_spelled_fields_stay_apart():
    records = [
        {"kind": "pets", "question": "Who barks?", "answer": "Dogs", "wrong": ["Cats"]},
        {"set": "pets", "prompt": "Cows moo.", "correct": "Yes", "incorrect": ["No"]},
    ]
    assert outline(imported(json.dumps(records), "pets.json")) == [
        "Who barks? | *Dogs | Cats",
        "Cows moo. | *Yes | No",
    ]


@pytest.mark.parametrize("longest", ["", ";C)Owls;D)Bats;E)Eels"])
def test_a_line_that_runs_into_the_next_spoils_no_others(longest):
    lines = [f"Who barks at {n}?;A)Cats;B)Dogs{longest * (n > 8)};{'AB'[n % 2]}" for n in range(13)]
    result = imported("\n".join([*lines[:3], lines[3] + lines[4], *lines[5:]]))
    assert (len(outline(result)), [item.place for item in result.skipped]) == (11, ["row 4"])


def test_tables_side_by_side_are_read_one_after_the_other():
    text = "Question,Answer,,Question,Answer\nWho barks?,Dogs,,Who moos?,Cows\nWho hoots?,Owls,,,\n"
    assert cards(imported(text, "a.csv")) == [
        ("Who barks?", "Dogs"),
        ("Who hoots?", "Owls"),
        ("Who moos?", "Cows"),
    ]


def test_the_sign_after_the_question_parts_the_cells_even_if_it_is_a_rare_one():
    text = "Who barks?#Cats, Dogs, Owls#Dogs\nWho moos?#Cows, Ants, Cod#Cows\n"
    assert outline(imported(text, "a.csv"))[0] == "Who barks? | Cats | *Dogs | Owls"
