"""Layouts that no word list knows, which the file's own regularity must explain."""

import random

import pytest

from bot.banks.formats.result import Unsure
from bot.banks.formats.text.bare.cutting import likely_cuts
from bot.banks.formats.text.lines import Line, split_lines
from bot.banks.formats.text.roles import classify
from bot.banks.formats.text.run_on import with_breaks
from tests.formats.summary import cards, imported, outline, reasons, report

QUESTIONS = [
    ("Which is a fruit?", ["Leek", "Plum", "Kale", "Oat"], 1),
    ("Which is a metal?", ["Zinc", "Oak", "Wool", "Clay"], 0),
    ("The capital of Peru is", ["Quito", "Bogota", "La Paz", "Lima"], 3),
    ("How many legs has an ant?", ["4", "8", "6", "10"], 2),
    ("Who wrote Emma?", ["Eliot", "Austen", "Woolf", "Shelley"], 1),
]
EXPECTED = [
    " | ".join([text, *("*" * (n == key) + option for n, option in enumerate(options))])
    for text, options, key in QUESTIONS
]


def written(record, option="{text}", right="", wrong="", between="\n"):
    """The five questions, each set out like `record`, with each option like `option`."""
    parts = []
    for number, (question, texts, key) in enumerate(QUESTIONS, 1):
        options = between.join(
            option.format(text=text, A="ABCD"[n], i=n + 1, mark=right if n == key else wrong)
            for n, text in enumerate(texts)
        )
        keys = {"B": "ABCD"[key], "one": key + 1, "zero": key, "right": texts[key]}
        bits = "".join(str(int(n == key)) for n in range(4))
        parts.append(record.format(n=number, q=question, options=options, bits=bits, **keys))
    return "".join(parts)


LAYOUTS = {
    "a letter under the question": written("{q}\n{B}\n{options}\n"),
    "a number under the options": written("{q}\n{options}\n{one}\n"),
    "a number from zero": written("{q}\n{options}\n{zero}\n\n"),
    "the right text again": written("{q}\n{options}\n{right}\n"),
    "the right option again": written("{q}\n{options}\n* {right}\n\n", "- {text}"),
    "the key first": written("{B}\n{q}\n{options}\n"),
    "a count, and numbers above": "5\n" + written("{n}\n{q}\n{options}\n{one}\n", "{A}) {text}"),
    "counts on top that could be a key": "5\n4\n" + written("{q}\n{options}\n{one}\n"),
    "a topic and points": written("Biology\n{q}\n{options}\n{one}\n10\n"),
    "a digit for each option": written("X{bits}\n{q}\n{options}\n\n"),
    "options on one line": written("{q}\n{options}\n{one}\n", between=";"),
    "options after a word": written("Q: {q}\nOptions: {options}\nAnswer: {right}\n", between=", "),
    "a question a line": written("{q}#{options}|{one}\n", "{i}) {text}", between="#"),
    "no line breaks": written("Q{n}. {q}{options}Réponse : {B}", "{A}) {text} ", between=""),
    "bare options under an answer line": written("{n}. {q}\n{options}\nAnswer: {B}\n\n"),
    "unknown words": written("Swali {n}: {q}\n{options}\nJibu: {right}\n", "{A}) {text}"),
    "a sign before the key": written("{q}\n{options}\n-> {B}\n\n", "{A}) {text}"),
    "a word before each label": written("{q}\n{options}\nCorrect: {one}\n", "Answer {i}: {text}"),
    "hyphens after labels": written("{n}-{q}\n{options}\n{B}\n", "{A}-{text}"),
    "options in a table": written("{n}. {q}\n\n{options}\n\n", "| {mark} | {A}. | {text} |", "*"),
    "the key in the text": written("{n}. {q} ({B})\n{options}\n", "{A}. {text}"),
    "the key before the number": written("( {B} ) {n}. {q}\n{options}\n", "{A}. {text}"),
    "a row of keys on top": "2, 1, 4, 3, 2\n\n" + written("{n}. {q}\n{options}\n", "{A}) {text}"),
    "a setting": written("{q}\n{options}\nAnswer: {B}\nPoints: 1\n", "{A}) {text}"),
    "a number above": written("{n}.\nFrage: {q}\n{options}\nRichtig: {B}\n", "{A}: {text}"),
    "a tag before each question": written("#{q}\n{options}\n\n", "{mark}{text}", "+", "-"),
    "a plus among bare lines": written("{q}\n{options}\n", "{mark}{text}", "+"),
    "plus and minus one": written("{q}\n{options}\n\n", "{text} {mark}", "+1", "-1"),
    "right and wrong": written("{q}\n{options}\n\n", "{mark}: {text}", "Correct", "Wrong"),
    "a mark before the label": written("{n}. {q}\n{options}\n", "{mark}{A}) {text}", "#"),
    "a word after the right line": written(
        "{n}. {q}\n\n{options}\n\n\n", "{text}{mark}", " - Helyes válasz."
    ),
    "worded labels on one line": written(
        "{n}. {q} {options} Answer: {B}\n", "Option {A}: {text}", between=" "
    ),
    "a tag for each part": written("$ {q}\n^ {options}\n* {right}\n\n", between=", "),
    "tags with a bar": written("Q|{q}\n{options}\n\n", "A|{text}|{mark}", "1", "0"),
    "a count of the options": written("{q}\n4\n{options}\n{zero}\n0\n"),
    "the key beside the question": written("{q}|{one}\n{options}\n", between=" @n "),
    "all on one line": written("{q}*{options}*{one}@", between="_"),
    "options between colons": written("{q}_{options}_{right}\n", between=":"),
    "a written line break": written("{q} \\n{options} | {right}\n", between=" / "),
    "three signs": written("{q}:{options}|{right}\n", between=","),
    "slashes after a word": written(
        "{q}\nOptions: {options}\nAnswer: {B}\n", "{A}) {text}", between=" / "
    ),
    "an arrow after the right line": written("{q}\n{options}\n\n", "- {text}{mark}", " <-"),
    "a key glued to the last option": written("{n}. {q}\n{options}标准答案：{B}\n", "{A}. {text}"),
    "boxes with signs": written("{n}. {q}\n{options}\n", "•\t[{mark}] {A}) {text}", "+", "-"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_regular_file_explains_itself(layout):
    result = imported(LAYOUTS[layout])
    assert (outline(result), result.skipped) == (EXPECTED, ())
    assert not any(question.explanation for question in result.bank.questions)


def test_the_likeliest_cut_has_one_question_in_each_record():
    [cut, *_] = likely_cuts([*map(classify, split_lines(LAYOUTS["a topic and points"]))])
    assert ([*map(len, cut.records)], cut.question) == ([8] * 5, 1)


def test_only_a_line_with_the_options_of_several_questions_is_broken_up():
    one = "1. Which of these is a fruit? A) Leek B) Plum C) Kale Answer: B "
    assert len(with_breaks(Line(one, ""))) == 1
    assert [line.text for line in with_breaks(Line(one + one.replace("1", "2"), ""))][3:6] == [
        "C) Kale",
        "Answer: B",
        "2. Which of these is a fruit?",
    ]


def test_the_lines_of_a_record_that_no_question_needs_are_named():
    said = report(imported("Spring quiz\n" + LAYOUTS["a topic and points"]))
    assert all(text in said for text in ("“Spring quiz”", "5 times: “Biology”", "5 times: “10”"))


def test_records_without_a_key_ask_whether_the_first_option_is_right():
    text = written("{q}\n{options}\n")
    assert imported(text).doubt.about is Unsure.FIRST_OPTION
    assert outline(imported(text, first_is_right=True))[0].endswith("*Leek | Plum | Kale | Oat")


def test_the_owner_says_which_of_two_numbers_is_the_key():
    text = written("{q}\n{options}\n{one}\n@\n\n").replace("@", "{}").format(*"31223")
    doubt = imported(text).doubt
    [(_, _, key)] = [question for question in QUESTIONS if question[0] == doubt.text]
    assert outline(imported(text, right_option=key)) == EXPECTED


def test_a_count_under_each_question_says_where_its_options_end():
    lists = [["Ash", "Elm"], ["2", "4", "6", "8"], ["Red", "Tan", "Blue"]] * 2
    text = "".join(
        "\n".join([f"What is case {n}?", str(len(texts)), *texts, "ab"[n % 2], "1\n"])
        for n, texts in enumerate(lists)
    )
    assert outline(imported(text))[1:3] == [
        "What is case 1? | 2 | *4 | 6 | 8",
        "What is case 2? | *Red | Tan | Blue",
    ]


def test_nothing_but_its_question_mark_may_end_a_question():
    text = written("{q} {options}, {right}\n", between=", ").replace("Peru is", "Peru is?")
    assert outline(imported(text)) == [each.replace("Peru is", "Peru is?") for each in EXPECTED]


def test_a_sheet_of_one_row_may_hold_one_question_after_another():
    text = written("{q};{one};{options};", between=";") + "Why?;1;So;No;Oh;Ah"
    assert outline(imported(text, "a.csv"))[:5] == EXPECTED


@pytest.mark.parametrize("sign", ["#", ":"])
def test_several_right_options_are_parted_like_the_options(sign):
    keys = [f"b{n}" if n % 2 else f"a{n}#c{n}" for n in range(6)]
    rows = (f"Case {n}?;a{n}#b{n}#c{n};{key}\n" for n, key in enumerate(keys))
    result = imported("".join(rows).replace("#", sign))
    assert outline(result)[:2] == ["Case 0? | *a0 | b0 | *c0", "Case 1? | a1 | *b1 | c1"]


def test_an_x_beside_another_letter_is_not_taken_to_say_yes():
    text = written("{q}\n{options}\n\n", "{text}|{mark}", "V", "X")
    text = text.replace("Leek|X", "Leek|V").replace("Oak|X", "Oak|V").replace("Quito|X", "Quito|V")
    doubt = imported(text).doubt
    right = next(n for n, option in enumerate(doubt.options) if option.endswith("V"))
    assert outline(imported(text, right_option=right))[::4] == [
        "Which is a fruit? | *Leek | *Plum | Kale | Oat",
        EXPECTED[4],
    ]


def test_a_record_with_points_and_one_answer_is_a_flashcard():
    result = imported(written("~\nNature\n{q}\n{right}s\n{n}00\n\n"))
    assert cards(result) == [(q, texts[key] + "s") for q, texts, key in QUESTIONS]
    assert "left out: “300”" in report(result)


def test_options_that_only_fill_a_place_are_left_out():
    lasts = ["null", "c1", "null", "c3", "c4", "null", "c6", "c7"]
    text = "".join(f"Case {n}?\na{n}\nb{n}\n{c}\n{'AB'[n % 2]}\n" for n, c in enumerate(lasts))
    assert outline(result := imported(text))[:2] == [
        "Case 0? | *a0 | b0",
        "Case 1? | a1 | *b1 | c1",
    ]
    assert "left out 3 times: “null”" in report(result)
    assert outline(imported(text.replace("null\nB", "null\nC")))[0].endswith("b0 | null")


def test_a_key_of_zero_beside_labels_from_one_makes_the_import_ask():
    text = written("{q}\n{options}\nNafasi: {zero}\n\n", "{i}. {text}")
    doubt = imported(text).doubt
    [(_, _, key)] = [question for question in QUESTIONS if question[0] == doubt.text]
    assert outline(imported(text, right_option=key)) == EXPECTED


@pytest.mark.parametrize("layout", ["{q}\n{options}\n", "{q};{options};Nature\n"])
def test_answers_that_all_list_as_many_things_may_be_options(layout):
    text = written(layout, between=", ")
    assert imported(text).doubt.about is Unsure.FIRST_OPTION
    assert outline(imported(text, first_is_right=True))[1] == EXPECTED[1]


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("last", ["Good luck!", "Which swims?\nEel\nOwl\nCat\nAnt"])
def test_an_odd_last_record_does_not_give_each_key_to_the_next_question(gap, last):
    for size in range(4, 40, 3):
        keys = random.Random(size).choices(range(4), k=size)
        options = [[f"{word} {n}" for word in ("Ash", "Elm", "Oak", "Fir")] for n in range(size)]
        records = ([f"Case {n}?", *options[n], "ABCD"[key], gap] for n, key in enumerate(keys))
        result = imported("".join("\n".join(record) for record in records) + last)
        found = [[o.correct for o in q.options].index(True) for q in result.bank.questions]
        assert found == keys


@pytest.mark.parametrize("sign", "$#=@")
def test_a_sign_that_all_options_start_with_stays(sign):
    [first, *_] = outline(imported(written("{q}\n{options}\n{B}\n\n", sign + "{text}")))
    assert first == "Which is a fruit? | $Leek | *$Plum | $Kale | $Oat".replace("$", sign)


def test_a_level_that_grows_through_the_file_is_no_key():
    text = "".join(f"Case {n}?\nx{n}\ny{n}\nz{n}\n{1 + n // 4}\n" for n in range(12))
    assert imported(text).doubt.about is Unsure.FIRST_OPTION
    assert outline(imported(text, first_is_right=True))[-1] == "Case 11? | *x11 | y11 | z11"


def test_a_question_of_two_lines_does_not_shift_a_numbered_key():
    text = written("{q}\n{options}\n{one}\n\n").replace("Who wrote", "It is a novel.\nWho wrote")
    assert outline(imported(text)) == [*EXPECTED[:4], "It is a novel.\n" + EXPECTED[4]]


def test_a_record_with_a_spare_line_is_named():
    text = written("{q}\n{options}\n{one}\n\n").replace("Eliot", "George\nEliot")
    assert "more options than the other questions" in report(imported(text))


@pytest.mark.parametrize(
    "pair", ["P: {}\nR: {}\n", "F: {}\nA: {}\n\n", "{}\n{}\n", "{}\n\n- {}\n\n", "## {}\n\n{}\n\n"]
)
def test_questions_with_only_answers_become_flashcards(pair):
    cities = ("Ulm", "Hof", "Kiel", "Bonn", "Jena")
    pairs = [(f"Wo liegt {city}?", f"Am Fluss {city[::-1]}") for city in cities]
    assert cards(imported("".join(pair.format(*each) for each in pairs))) == pairs


def test_statements_with_verdicts_do_not_vanish_into_the_question_above():
    result = imported(
        "1. 哪个是水果？\nA. 葱\nB. 李子\n答案：B\n\n二、判断题\n"
        "  1. 冰会浮。\n         [答案] 对\n2. 铅会浮。\n（错误）\n题目：木会浮。 答案：正确"
    )
    assert outline(result)[1:] == [
        "冰会浮。 | *True | False",
        "铅会浮。 | True | *False",
        "木会浮。 | *True | False",
    ]
    assert result.bank.questions[0].explanation == ""


def test_an_open_question_among_choices_is_a_flashcard_or_is_named():
    result = imported(
        "1. Why?\nA. x\nB. y\nC. z\nAnswer: B\n2. Who wrote Emma? Answer: Austen\n\n1. And Ulysses?"
    )
    assert cards(result)[1] == ("Who wrote Emma?", "Austen")
    assert reasons(result) == ["no options were found; list them as A., B., C."]


def test_a_question_that_ends_up_in_an_explanation_is_named():
    result = imported("Why?\nA. x\nB. y\nAnswer: B\nExplanation: So.\nHow? a.p b.q e.r c.s")
    assert "may hold another question" in report(result)


def test_a_title_under_one_question_of_many_is_not_its_explanation():
    text = written("{n}. {q}\n{options}\nAnswer: {B}\n\n", "{A}. {text}")
    result = imported(text.replace("4. How", "Unit 2. Animals.\n\n4. How"))
    assert not any(question.explanation for question in result.bank.questions)
    assert "left out: “Unit 2. Animals.”" in report(result)


@pytest.mark.parametrize(
    ("title", "entry"),
    [("Majibu", "{n}) {B}\n"), ("Answers", "{B}\n"), ("## Solutions", "### Answer {n}\n**{B}**\n")],
)
def test_a_list_of_keys_is_found_under_any_title(title, entry):
    questions = written("{n}. {q}\n{options}\n\n", "{A}) {text}")
    assert outline(imported(f"{questions}{title}\n{written(entry)}")) == EXPECTED


MARKDOWN = {
    "colour": written("{n}. {q}\n{options}\n", "- {A}. {mark}{text}", "<font color='red'>"),
    "a highlighted label": written("### {q}\n{options}\n\n", "- {mark}{A}. {text}{mark}", "=="),
    "bold labels in boxes, and a fold": written(
        "## {q}\n{options}\n<details><summary>📝 <b>Ver respuesta</b></summary>\n\n"
        "- **Respuesta correcta:** {B}) {right}\n</details>\n\n",
        "- [ ] **{A})** {text}",
    ),
    "paragraphs above a quoted key": written(
        '{n}) {q}\n\n{options}\n\n<p class="key">CORRECTA: {right}</p>\n\n', between="\n\n"
    ),
}


@pytest.mark.parametrize("layout", MARKDOWN)
def test_markup_around_options_and_keys_is_read_as_it_looks(layout):
    assert outline(imported(MARKDOWN[layout], "quiz.md")) == EXPECTED


def test_a_remark_after_a_quoted_key_is_its_explanation():
    [question] = imported("Lead floats.\n- True\n- False\nAnswer: False (it sinks)").bank.questions
    assert (question.options[1].correct, question.explanation) == (True, "(it sinks)")


@pytest.mark.parametrize("option", ["11 (km/s)", "Na +"])
def test_a_unit_or_a_charge_is_no_key(option):
    text = f"Why?\nA. x\nB. {option}\nC. z\n\nHow?\nA. {option}\nB. y\nC. z\n\n"
    keyed = "".join(f"Case {n}?\nA. x *\nB. y\nC. z\n\n" for n in range(4)) * option.endswith("+")
    assert reasons(imported(text + keyed)) == 2 * [
        "no key: no option is marked as right; add the answer"
    ]


def test_notes_with_lists_are_not_taken_for_records():
    page = "".join(f"Part {n} needs:\nflour\nwater\nsalt\n\n" for n in "ABCDE")
    assert imported(page).bank.notes
