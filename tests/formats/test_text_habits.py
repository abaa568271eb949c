"""Numbers, keys, marks and separators that only a file's own habits explain."""

import pytest

from bot.banks.formats.affixes import leads, tails
from bot.banks.formats.result import Unsure
from bot.banks.formats.separators import cells_of, signs_in
from tests.formats.documents import pdf
from tests.formats.summary import cards, imported, outline, report
from tests.formats.test_text_records import EXPECTED, QUESTIONS, written

LETTERED = "{A}) {text}"
PAIRS = [(text, options[key]) for text, options, key in QUESTIONS]


def test_leads_grow_piece_by_piece_and_hide_their_numbers():
    assert [(lead.shape, lead.rest) for lead in leads("Q 12: Why")][:3] == [
        ("q", "12: Why"),
        ("q9", ": Why"),
        ("q9:", "Why"),
    ]
    assert [tail.typed for tail in tails("Oak [no]")][:3] == ["]", "no]", "[no]"]


def test_the_sign_after_a_question_mark_is_the_likeliest_separator():
    texts = ["Well, why? ~ Sun, Rain", "So, how? ~ Fast, Slow"]
    assert signs_in(texts) == ["~", ","]
    assert cells_of(["~"], texts)[0] == ["Well, why?", "Sun, Rain"]


LAYOUTS = {
    "a number and a tab": written("{n}\t{q}\n{options}\nAnswer: {B}\n", LETTERED),
    "a sign and a number": written("!{n} {q}\n{options}\nAnswer: {B}\n", LETTERED),
    "two dots": written("{n}.. {q}\n{options}\nAnswer: {B}\n", LETTERED),
    "the number in each label": written("{n}){q}\n{options}\nans{n}:{right}\n", "7{A}) {text}"),
    "a key under its label": written("{n}) {q}\n{options}\nResult [=]\n{B}\n", LETTERED),
    "a key after a row": written("{n}. {q}\n{options}\t\t{B}\n", LETTERED, between=" "),
    "two signs": written("::{q}::\n{options}\n\n", "{mark}{text}", "=", "~"),
    "two words": written("{n}. {q}\n{options}\n", "{A}. {text}  [{mark}]", "Bun", "Rau"),
    "marks on both sides": written("%# {q} #%\n{options}\n\n", "%{mark} {text} {mark}%", "@", "$"),
    "a mark behind a bullet": written("{q}\n{options}\n\n", "*{mark}{text}", "+"),
    "an arrow before the label": written("{n}. {q}\n{options}\n", "{mark}{A}) {text}", "->"),
    "a score below": written("{q}\n{options}\n", "{text}\n{mark}", "1", "0"),
    "a score above": written("{n}. {q}\n{options}\n", "{mark}\n{A}) {text}", "1", "0"),
    "hyphens for cells": written("{q}-{options}-{right}\n", between="-"),
    "two separators": written("{q} | {options}, {right}\n", between=", "),
    "a sign that ends each line": written("{q};\n{options}\n{right};\n|\n", "{text};"),
    "a caption": written("{n}. Single choice (2 pts)\n{q}\n{options}\nAnswer: {B}\n", LETTERED),
    "a text that repeats its title": written("Question {n}: {q}\n{q}\n{options}\n{B}\n", LETTERED),
}
MARKDOWN = {
    "options in a fence": written(
        "{n}. {q}\n```diff\n{options}\n```\n", "{mark} {A}) {text}", *"+-"
    ),
    "a key in a fence": written("{n}. {q}\n{options}\n\nJibu:\n```\n{B}\n```\n", LETTERED),
    "a list in HTML": written(
        '**Q. {q}**\n\n<ol type="a">\n{options}\n</ol>\n\nAnswer: {B}\n\n', "<li>{text}</li>"
    ),
    "a bold cross": written("### {n}. {q}\n{options}\n", "* {A}) {text}{mark}", " **X**"),
}


@pytest.mark.parametrize("layout", [*LAYOUTS, *MARKDOWN])
def test_a_habit_is_read_whatever_its_signs_and_words(layout):
    result = imported((LAYOUTS | MARKDOWN)[layout], "q.md" if layout in MARKDOWN else "q.txt")
    assert (outline(result), result.skipped, result.doubt) == (EXPECTED, (), None)


def test_a_number_in_another_style_is_known_by_the_count():
    text = written("Q.{n} {q}\n{options}\nAnswer: {B}\n", LETTERED).replace("Q.3 ", "3-")
    assert outline(imported(text)) == EXPECTED


def test_numbers_that_are_what_is_asked_about_stay():
    text = "".join(f"{n} + 1 = ?\nA. {n}\nB. {n + 1}\nAnswer: B\n" for n in range(1, 6))
    assert outline(imported(text))[2] == "3 + 1 = ? | 3 | *4"


def test_a_number_that_ends_a_text_is_no_key():
    text = "".join(f"{n}. The parts of organ {n}:\n- skin\n- bone\n- fat\n" for n in (1, 2, 3))
    assert "*" not in "".join(outline(imported(text)))


@pytest.mark.parametrize("title", ["@Birds ========", "--- Birds ---", "#Birds"])
def test_a_ruled_or_tagged_title_names_a_topic(title):
    questions = written("{q}\n{options}\nAnswer: {B}\n\n", LETTERED)
    text = f"{title.replace('Birds', 'Fruit')}\n" + questions.replace("How", f"{title}\nHow")
    result = imported(text)
    assert outline(result) == EXPECTED
    assert [question.topic for question in result.bank.questions][2:4] == ["Fruit", "Birds"]


def test_a_full_stop_is_the_key_only_if_the_owner_says_so():
    text = written("{n}. {q}\n{options}\n", "{A}) {text}{mark}", ".")
    assert (imported(text).bank, imported(text).doubt.about) == (None, Unsure.RIGHT_OPTION)
    assert outline(imported(text, right_option=1)) == EXPECTED


def test_the_owner_is_asked_where_the_mark_that_says_true_is_not_the_lone_one():
    text = written("{n}. {q}\n{options}\n", "{text} [{mark}]", "false", "true")
    assert imported(text).doubt.about is Unsure.RIGHT_OPTION
    assert outline(imported(text, right_option=1)) == EXPECTED


def test_a_book_has_one_header_on_its_left_pages_and_another_on_its_right():
    blocks = written("{n}. {q}\n{options}\nAnswer: {B}\n\n", LETTERED).split("\n\n")[:5]
    heads = ["Fruit and metals", "A first quiz book"]
    pages = [[f"{heads[n % 2]} {n + 1}", *block.split("\n")] for n, block in enumerate(blocks)]
    result = imported(pdf(*pages, [f"{heads[1]} 6", "The end"]), "book.pdf")
    assert outline(result) == EXPECTED
    assert not any(question.explanation for question in result.bank.questions)
    assert "A first quiz book 4" in report(result)


def test_a_full_stop_that_ends_each_list_is_not_asked_about():
    text = written("{n}. {q}\n{options}.\n", LETTERED)
    assert imported(text).doubt.about is Unsure.FIRST_OPTION


def test_bold_on_all_options_but_one_is_not_taken_for_their_key():
    text = written("{n}. {q}\n{options}\n", "- {A}) {mark}{text}{mark}", wrong="**")
    assert imported(text, "quiz.md").bank is None


def test_numbers_that_never_name_some_option_may_be_levels():
    levels = "2112312213"
    text = "".join(
        f"Case {n}?\n{level}\nw{n}\nx{n}\ny{n}\nz{n}\n\n" for n, level in enumerate(levels)
    )
    assert imported(text).doubt.about is Unsure.RIGHT_OPTION
    assert imported(text, right_option=0).doubt.about is Unsure.FIRST_OPTION
    keyed = outline(imported(text, right_option=0, first_is_right=True))
    assert keyed == [f"Case {n}? | *w{n} | x{n} | y{n} | z{n}" for n in range(10)]


@pytest.mark.parametrize(
    "text",
    [
        written("{q}///{right}\n"),
        written("{n}|||{q}|||{right}\n"),
        written("Question {q}\nAnswer {right}\n\n"),
        written("{n}.\nSwali: {q}\nAnswer: {right}\nRound: first\n\n"),
        written("{n}. {q}\n") + "\nMajibu\n" + written("{n}. {right}\n"),
    ],
)
def test_answers_without_options_become_cards(text):
    assert cards(imported(text)) == PAIRS


KEYED = written("{q}\n{options}\nAnswer: {B}\n\n", LETTERED)


@pytest.mark.parametrize(
    ("text", "typed", "slip", "said"),
    [
        (KEYED, "How many", "Small animals\nHow many", "the line “Small animals” was taken"),
        (KEYED, "ant?\n", "ant?\nPage of insects\n", "the line “Page of insects” was taken"),
        (KEYED, "D) Clay", "D) Clay\nGood luck", "the line “Good luck” was taken"),
        (written("{q}///{right}\n"), "Lima\n", "Lima\nThe end\n", "the line “The end” was taken"),
        (
            written("{n}. {q}\n{options}\n", "{A}) {text}{mark}", " @@"),
            "4. How many legs has an ant?\n",
            "",
            "its text may hold another question",
        ),
    ],
)
def test_a_line_that_the_other_questions_lack_is_named(text, typed, slip, said):
    assert "check" not in report(imported(text))
    result = imported(text.replace(typed, slip), is_term_list=True)
    assert said in report(result)


def test_a_title_is_no_passage_for_a_question_about_some_text():
    intro = (
        "Here are five questions that were made for the evening class on the old books of Asia.\n"
    )
    text = intro + written("{n}. {q}\n{options}\nAnswer: {B}\n", LETTERED)
    result = imported(text.replace("Which is a fruit?", "Which fruit does a sacred text name?"))
    assert outline(result)[1:] == EXPECTED[1:]


def test_a_word_after_one_option_of_each_question_is_asked_about():
    text = written("{n}. {q}\n{options}\n", "{A}) {text}{mark}", " R")
    assert imported(text).doubt.about is Unsure.RIGHT_OPTION
    assert outline(imported(text, right_option=1)) == EXPECTED


def test_a_verdict_may_open_the_reason_under_a_statement():
    result = imported(
        "1- Ice floats\n\nTrue, it is light.\n\n2- Cats bark\n\nFalse, they meow.\n\n"
        "3- Cod fly\n\nFalse: they swim.\n"
    )
    assert outline(result)[:2] == ["Ice floats | *True | False", "Cats bark | True | *False"]
    assert result.bank.questions[1].explanation == "they meow."


def test_a_numbered_question_that_joins_one_without_options_is_named():
    text = written("Q.{n} {q}\n{options}\nAnswer: {B}\n\n", LETTERED)
    result = imported(text.replace("Q.2 ", "Q.2 Explain rust.\n\n10. "))
    assert "its text may hold another question" in report(result)


def test_a_sign_off_is_named_in_a_file_of_two_questions_too():
    long = "It is held up by the air that is trapped under it when the lake freezes over"
    result = imported(f"1. Why?\n*A. So\nB. No\n\n2. How?\n*A. So\nB. {long}\nthanks for playing")
    assert "the line “thanks for playing” was taken" in report(result)


@pytest.mark.parametrize(
    "text",
    [
        written("Q: {q}\nA: {B}\n{options}\n\n", "O: {text}"),
        written("{n}. {q}\n{options}\nAnswer: {B}\n", "{A}. {A}. {text}"),
        written("### Question {n}\n\n{n}. {q}\n{options}\nAnswer: {B}\n", LETTERED),
        written("{n}. {q}\n\n{options}\n\n", "- {text}{mark}", " ✓\n\n> Well done.\n"),
    ],
    ids=["a tag on each option", "letters twice", "numbers twice", "quoted feedback"],
)
def test_what_every_question_repeats_is_no_part_of_it(text):
    assert outline(imported(text, "a.md")) == EXPECTED


def test_a_label_that_repeats_inside_each_record_lists_its_options():
    text = "".join(
        f"<?quiz?>\nquestion: Which of these fits case {n}?\n"
        f"answer-correct: x{n}\nanswer: y{n}\nanswer: z{n}\n<?/quiz?>\n\n"
        for n in range(4)
    )
    found = [sorted(each.split(" | ")) for each in outline(imported(text, "a.md"))]
    assert found == [
        [f"*x{n}", f"Which of these fits case {n}?", f"y{n}", f"z{n}"] for n in range(4)
    ]


@pytest.mark.parametrize(
    ("mark", "typed", "text"),
    [(" €", "12 €", "12"), ("*", "Oslo (*)", "Oslo"), (" X", "Oslo x.", "Oslo.")],
)
def test_a_known_mark_counts_where_it_alone_could_be_wording(mark, typed, text):
    usual = "".join(f"{n}. Case {n}?\nA) Rome{mark}\nB) Bern\nC) Riga\n\n" for n in range(1, 9))
    result = imported(f"{usual}9. And this?\nA) 7\nB) {typed}\nC) 9\n")
    assert outline(result)[7:] == ["Case 8? | *Rome | Bern | Riga", f"And this? | 7 | *{text} | 9"]


def test_a_sum_keeps_its_first_number():
    text = written("{q}\n{options}\n{B}\n\n") + "250 – 75 = ?\n165\n175\n185\n195\nB\n"
    assert outline(imported(text))[-1] == "250 – 75 = ? | 165 | *175 | 185 | 195"


def test_numbers_that_outnumber_the_options_may_be_levels():
    text = "".join(
        f"Case {n}?\n{level}\nw{n}\nx{n}\ny{n}\n\n" for n, level in enumerate("12313201")
    )
    assert imported(text).doubt.about is Unsure.RIGHT_OPTION


def test_two_letters_that_share_out_the_options_are_marks_if_the_owner_agrees():
    text = written("{n}. {q}\n{options}\n", "{mark} {text}", "s", "t")
    doubt = imported(text).doubt
    right = [option[0] for option in doubt.options].index("s")
    assert outline(imported(text, right_option=right)) == EXPECTED


def test_a_learned_label_is_known_with_one_more_word():
    text = written("{n}. {q}\n{options}\nJibu: {B}\n\n", LETTERED)
    assert outline(imported(text.replace("Jibu", "Sahihi jibu", 1))) == EXPECTED


def test_the_first_option_may_be_the_one_that_is_repeated():
    text = written("{q}\n\n{options}\n\n{B}) {right}\n\n\n", LETTERED)
    assert "Answer" not in text
    assert outline(imported(text)) == EXPECTED


def test_a_key_keeps_the_brace_that_ends_it():
    text = "".join(
        f"## Case {n}?\n\n- `p {{}}`\n- `b {{}}`\n\n- Answer: b {{}}\n\n" for n in range(3)
    )
    assert outline(imported(text, "a.md"))[2] == "Case 2? | `p {}` | *`b {}`"


def test_a_tick_or_a_cross_in_brackets_judges_its_statement():
    result = imported("1. 冰会浮在水上。（✓）\n\n2. 猫会飞。（✗）\n")
    assert outline(result) == ["冰会浮在水上。 | *True | False", "猫会飞。 | True | *False"]


def test_the_count_comes_off_questions_in_cells_too():
    rows = "".join(f"{n}. Case {'xyz'[n - 1]}?,a,b,A\n" for n in (1, 2, 3))
    result = imported(f"Question,A,B,Answer\n{rows}", "a.csv")
    assert outline(result)[0] == "Case x? | *a | b"
    assert "the numbers that count its questions were left out" in report(result)


def test_an_option_that_lacks_the_dot_of_its_label_loses_the_label_too():
    text = '[{"question": "Why?", "options": ["A. Sun", "B Rain", "C. Wind"], "answer": "B"}]'
    assert outline(imported(text, "a.json")) == ["Why? | Sun | *Rain | Wind"]


@pytest.mark.parametrize(("broken", "is_warned"), [(2, False), (3, True)])
def test_a_file_that_loses_many_questions_is_said_to_be_in_doubt(broken, is_warned):
    text = "".join(f"Case {n}?\nA. x\nB. y\nAnswer: {'BE'[n < broken]}\n\n" for n in range(12))
    assert ("the others may be misread too" in report(imported(text))) is is_warned


def test_a_mark_that_may_be_wording_is_named():
    starred = "".join(f"{n}. Case {n}?\na) Red *\nb) Blue\nc) Tan\n\n" for n in range(1, 9))
    result = imported(starred + "9. Which is a pointer?\na) int\nb) char*\nc) long\n")
    assert "'*' in 'char*' was taken as a mark" in report(result)


def test_the_last_option_may_be_right_beside_numbers_that_are_no_keys():
    text = "".join(f"Which is box {n}?\nRed\nBlue\nGreen\n{n % 2 + 1}\n\n" for n in range(12))
    result = imported(text, last_is_right=True)
    assert outline(result) == [f"Which is box {n}? | Red | Blue | *Green" for n in range(12)]


def test_a_comma_in_a_question_cuts_no_cell_of_its_row():
    rows = [f"Case {n}?, x{n}, y{n}, z{n}, {n % 3 + 1}" for n in range(9)]
    result = imported("\n".join(["9", *rows, "If it rains, what falls?, Ash, Water, Sand, 2"]))
    assert outline(result)[-1] == "If it rains, what falls? | Ash | *Water | Sand"


def test_a_quotation_that_opens_a_cell_keeps_its_marks():
    rows = [f'"Case {n}" is which?/x{n}/y{n}/z{n}/{"ABC"[n % 3]}' for n in range(6)]
    assert outline(imported("\n".join(rows)))[0] == '"Case 0" is which? | *x0 | y0 | z0'
