"""Open questions, however their author set them apart from the answers."""

import io
import json

import pytest

from bot.banks.formats.result import Unsure
from bot.banks.formats.text.answered.outline import outline_of
from bot.banks.formats.text.lines import split_lines
from bot.banks.formats.text.roles import classify
from tests.formats.documents import Word, png
from tests.formats.summary import cards, imported, outline, reasons, report

ASKED = [
    ("Why does ice float?", "It is less dense than water."),
    ("What does a router do?", "It forwards packets.\nIt picks a route for each."),
    ("Name the largest planet.", "Jupiter"),
    ("How does a bat find moths?", "By their echoes."),
    ("What is 0 °C in kelvin?", "273 K, to the nearest degree"),
    ("Who wrote Emma?", "Jane Austen"),
]
ONE_LINE = [(text, answer.partition("\n")[0]) for text, answer in ASKED]
TASKS = [
    (f"Explain how {word} works.", f"It is about {word}.") for word in ("paging", "TCP", "DNS")
]
TASKS += [(f"Describe a {word}.", f"It holds a {word}.") for word in ("stack", "queue", "heap")]


def written(pattern, pairs=ASKED):
    return "".join(pattern.format(n=n, q=q, a=a) for n, (q, a) in enumerate(pairs, 1))


def starts(text):
    found = outline_of([*map(classify, split_lines(text, has_headings=True))])
    return [record[0].body for record in found.records]


def test_the_lines_set_like_those_that_ask_are_the_questions():
    text = "# Quiz\n\n" + written("## {q}\n\n### Notes\n\n- {a}\n- More\n\n")
    assert starts(text) == [text for text, _ in ASKED]


def test_subheadings_in_a_few_answers_open_no_question():
    text = written("## {q}\n\n{a}\n\n") + "### In short\n\nA novel.\n\n### At length\n\nA long one."
    assert starts(text) == [text for text, _ in ASKED]


def test_a_numbered_list_inside_an_answer_opens_no_question():
    text = written("{n}. {q}\n{a}\n1. First\n2. Second\n3. Third\n\n")
    assert starts(text) == [text for text, _ in ASKED]


SETTINGS = {
    "headings": written("### {q}\n\n{a}\n\n"),
    "numbered headings": "# Revision\n\nGood luck\n\n" + written("# {n}. {q}\n{a}\n"),
    "bold": written("**{n}) {q}**\n\n{a}\n\n"),
    "underscores": written("__{q}__\n\n{a}\n\n"),
    "numbers": written("{n} - {q}\n{a}\n"),
    "a dash before the answer": written("{n}. {q}\n\n– {a}\n\n\n"),
    "paragraphs": written("{q}\n{a}\n\n"),
    "every second paragraph": written("{q}\n\n{a}\n\n"),
    "rules": written("{q}\n\n{a}\n\n---\n\n"),
    "folds": written("### {q}\n<details><summary>Show answer</summary>\n\n{a}\n</details>\n\n"),
    "quoted answers": "# Quiz\n\nGood luck\n\n"
    + written("{q}\n\n> {a}\n\n").replace("\nIt p", "\n>It p"),
    "a number on its own line": written("#### Q{n}\n\n{q}\n\n{a}\n\n"),
}


@pytest.mark.parametrize("setting", SETTINGS)
def test_an_answer_ends_at_the_next_line_that_is_set_like_a_question(setting):
    result = imported(SETTINGS[setting], "a.md")
    assert (cards(result), result.skipped, result.doubt) == (ASKED, (), None)


def test_lists_without_a_key_may_be_answers():
    text = written("* {q}\n\n> * {a}\n> * Not {a}\n\n", ONE_LINE)
    assert imported(text, "a.md").doubt.about is Unsure.FIRST_OPTION
    assert imported(text, "a.md", first_is_right=False).doubt.about is Unsure.TERM_LIST
    unkeyed = imported(text, "a.md", first_is_right=False, is_term_list=False)
    assert (unkeyed.doubt, reasons(unkeyed)[0][:6]) == (None, "no key")
    result = imported(text, "a.md", first_is_right=False, is_term_list=True)
    assert cards(result) == [(q, f"* {a}\n* Not {a}") for q, a in ONE_LINE]


def test_the_headings_between_questions_become_topics():
    parts = (
        f"## {name}\n\n" + written("**{q}**\n{a}\n\n", ASKED[n::2]) for n, name in enumerate("XY")
    )
    result = imported("".join(parts), "a.md")
    assert [question.topic for question in result.bank.questions] == [*"XXXYYY"]


def test_a_wrapped_question_is_read_to_its_end():
    pairs = [(f"Which gas of kind {n} makes up\nmost of the air?", f"Gas {n}") for n in range(5)]
    assert cards(imported(written("{n}. {q}\n{a}\n", pairs))) == pairs


def test_code_goes_with_a_question_that_points_at_it():
    code = "```\nprint(2 ** 3)\n```"
    pairs = [(f"What does the code below show?\n{code}", "It shows 8.")]
    pairs += [("How do you cube two?", f"{code}\nStars raise it."), *ASKED]
    assert cards(imported(written("### {q}\n{a}\n\n", pairs), "a.md")) == pairs


def test_a_verdict_among_answers_makes_a_true_or_false_question():
    result = imported(written("{n}. {q}\n\n{a}\n\n", [*ASKED, ("Cats bark.", "False, they meow.")]))
    assert outline(result)[-1] == "Cats bark. | True | *False"
    assert result.bank.questions[-1].explanation == "they meow."


def test_headings_that_set_tasks_are_asked_about():
    text = written("## {q}\n\n{a}\n\n", TASKS)
    assert imported(text, "a.md").doubt.about is Unsure.NOTES
    assert cards(imported(text, "a.md", is_notes=False)) == TASKS


def test_titles_are_notes_unless_the_owner_or_the_files_name_says_otherwise():
    terms = [(word.title(), f"It holds a {word}.") for word in ("set", "map", "bag", "row", "key")]
    text = written("## {q}\n\n{a}\n\n", terms)

    lecture = imported(text, "lecture.md")
    assert (lecture.doubt, lecture.bank.questions) == (None, ())
    assert imported(text, "flashcards.md").doubt.about is Unsure.NOTES
    assert cards(imported(text, "lecture.md", is_notes=False)) == terms


def test_answers_that_could_be_options_are_shown_to_the_owner():
    pairs = [(f"What is in box {n}?", "\n".join("abcdefghij"[: 3 + 7 * (n % 2)])) for n in range(6)]
    pairs = [(text, answer.replace("\n", " pen\n") + " pen") for text, answer in pairs]
    text = written("{q}\n{a}\n\n", pairs)

    assert imported(text).doubt.about is Unsure.TERM_LIST
    agreed = imported(text, is_term_list=True)
    assert (cards(agreed), agreed.doubt) == (pairs, None)
    refused = imported(text, is_term_list=False)
    assert (refused.bank, refused.doubt, len(refused.skipped)) == (None, None, 6)
    assert "could not be told apart" in reasons(refused)[0]


@pytest.mark.parametrize("pattern", ["{q};{a}\n", "{q} : {a}\n", "{q} [{a}]\n", "{n}. {q} | {a}\n"])
def test_a_question_of_any_length_may_share_a_line_with_its_answer(pattern):
    pairs = [*ONE_LINE, ("Name the river " + "that is very long and " * 6 + "wide.", "Nile")]
    assert cards(imported(written(pattern, pairs), is_term_list=True)) == pairs


def test_a_question_mark_alone_parts_them_if_the_owner_agrees():
    pairs = [pair for pair in ONE_LINE if "?" in pair[0]]
    text = written("{q} {a}\n", pairs)
    assert imported(text).doubt.about is Unsure.TERM_LIST
    assert cards(imported(text, is_term_list=True)) == pairs


def test_a_title_after_a_gap_is_no_part_of_the_answer_above():
    result = imported(
        written("{q} | {a}\n", ONE_LINE) + "\nPart two\n" + written("{q} | {a}\n", TASKS),
        is_term_list=True,
    )
    assert cards(result) == ONE_LINE + TASKS
    assert "left out: “Part two”" in report(result)


def test_each_fold_is_a_card_even_if_its_title_asks_nothing():
    terms = [(word.title(), f"It holds a {word}.") for word in ("set", "map", "bag", "row", "key")]
    fold = "<details><summary><b>{q}</b></summary>\n<table><tr><td>\n\n{a}\n\n</td></tr></table>\n"
    text = written(fold + "</details>\n", terms)
    assert cards(imported(text, "a.md", is_notes=False)) == terms


def test_under_a_bare_number_the_question_runs_down_to_its_quoted_answer():
    pairs = [(f"Take list {n}.\n\nReverse it.\n\nWhat is first?", f"Item {n}") for n in range(5)]
    assert cards(imported(written("## Question {n}\n\n{q}\n\n> {a}\n\n", pairs), "a.md")) == pairs


def test_code_under_a_bare_label_answers_an_open_question_among_choices():
    choices = "".join(f"{n}. Case {n}?\nA. x\nB. y\nAnswer: B\n\n" for n in (1, 2, 3))
    result = imported(choices + "4. Print a star.\nAnswer:\n```\nprint('*')\n```\n")
    assert cards(result)[-1] == ("Print a star.", "```\nprint('*')\n```")


def test_a_table_that_asks_is_read_under_any_headings():
    rows = written("| L‑{n} | {q} | {a} |\n", ONE_LINE)
    assert cards(imported(f"| # | Swali | Jibu |\n|---|---|---|\n{rows}", "a.md")) == ONE_LINE


def test_a_manual_with_two_headings_that_ask_is_notes():
    titles = ["What is it?", "Why another one?", "Install", "Usage", "Help out", "Licence"]
    result = imported("".join(f"## {title}\n\nSome words.\n\n" for title in titles), "README.md")
    assert (result.doubt, result.bank.questions, len(result.bank.notes)) == (None, (), 6)


@pytest.mark.parametrize("is_notes", [None, True])
def test_the_headings_that_ask_in_notes_do_not_become_cards(is_notes):
    titles = ["What is a cell?", "Parts", "Why divide?", "Mitosis", "How fast?", "Summary"]
    text = "".join(f"## {title}\n\nSome words.\n\n" for title in titles)
    result = imported(text, "a.md", is_notes=is_notes)
    assert (result.bank.questions, len(result.bank.notes)) == ((), 6)


def test_steps_that_ask_nothing_are_notes_until_the_owner_says_otherwise():
    steps = [(f"Open valve {n} and wait for the gauge.", f"It reads {n} bar.") for n in range(6)]
    text = written("{n}. {q}\n{a}\n\n", steps)

    unsure = imported(text)
    assert (unsure.doubt.about, unsure.bank.questions) == (Unsure.NOTES, ())
    assert imported(text, is_notes=True).bank.notes == unsure.bank.notes
    assert cards(imported(text, is_notes=False)) == steps


def test_the_word_above_a_list_of_answers_is_no_part_of_the_last_question():
    text = written("{n}. {q}\n", ONE_LINE) + "\nAnswers\n" + written("{n}. {a}\n", ONE_LINE)
    assert cards(imported(text)) == ONE_LINE


@pytest.mark.parametrize("pattern", ["{q}\n{a}\n\n", "{n}. {q}\n{a}\n\n"])
def test_the_parts_of_plain_text_become_topics(pattern):
    text = f"Part One\n\n{written(pattern, ASKED[:3])}Part Two\n\n{written(pattern, ASKED[3:])}"
    result = imported(text)
    assert cards(result) == ASKED
    assert [q.topic for q in result.bank.questions] == ["Part One"] * 3 + ["Part Two"] * 3


@pytest.mark.parametrize("answer", ["-a", "+4", "-5", "True, False and None", "Henry V"])
def test_an_answer_that_looks_like_a_bullet_a_verdict_or_a_title_is_kept(answer):
    pairs = [*ASKED, ("What is meant here?", answer), ("Who came later?", "Henry VIII")]
    assert cards(imported(written("{n}. {q}\n\n{a}\n\n", pairs))) == pairs


def test_a_task_that_joined_the_answer_above_is_named():
    pairs = [(f"What is in box {n}?", f"A pen of size {n}.") for n in range(8)]
    pairs[3] = ("What is in the bag?", "A key.\n\nDefine entropy.")
    assert "line 13: its answer may hold" in report(imported(written("{q}\n\n{a}\n\n", pairs)))


def test_the_title_that_names_the_bank_is_not_said_to_be_left_out():
    result = imported("# Revision\n\n" + written("## {q}\n\n{a}\n\n"), "a.md")
    assert (result.bank.title, "left out" in report(result)) == ("Revision", False)


def test_lists_that_were_answers_keep_what_is_said_of_the_file():
    text = "<!-- Draft -->\n" + written("* {q}\n\n> * {a} ~~Old~~\n> * And more\n\n", ONE_LINE)
    result = imported(text, "a.md", first_is_right=False, is_term_list=True)
    assert len(cards(result)) == len(ONE_LINE)
    assert ("Draft" in report(result), "Old" in report(result)) == (True, True)


def test_numbers_that_do_not_count_the_terms_are_a_part_of_them():
    pairs = [("1. Mai", "Labour Day"), ("3. Oktober", "Unity Day"), ("24. Juni", "Midsummer")]
    assert cards(imported(written("{q}\t{a}\n", pairs))) == pairs


def test_bulleted_answers_do_not_pass_for_the_questions():
    text = "".join(f"Box {n} holds:{{\n* A pen of size {n}\n}}\n\n" for n in range(8))
    result = imported(text, "a.md", is_notes=False)
    assert not [q for q in result.bank.questions if q.text.startswith("A pen")]


def test_a_short_question_is_not_the_label_of_a_number_in_it():
    pairs = [(f"Which king?\n{n}. Dynasty", f"King {n}") for n in range(1, 6)]
    text = written("Q: {q}\nAntwoord: {a}\n", pairs)
    assert [front.split("\n")[0] for front, _ in cards(imported(text))] == ["Which king?"] * 5


def test_a_document_keeps_its_picture_when_its_lists_are_answers():
    word = Word()
    for n in range(6):
        [run] = word.add(f"What is in box {n}?")
        if n == 0:
            run.add_picture(io.BytesIO(png()))
        for line in (f"Pen {n}", f"Cup {n}", ""):
            word.add(line)
    bank = imported(word.saved(), "a.docx", first_is_right=False, is_term_list=True).bank
    assert [question.back for question in bank.questions][:2] == ["Pen 0\nCup 0", "Pen 1\nCup 1"]
    assert bank.images[bank.questions[0].image] == png()


def test_a_link_back_to_the_top_is_no_part_of_an_answer():
    result = imported(written("### {q}\n\n{a}\n\n**[⬆ Back to the top](#top)**\n\n"), "a.md")
    assert cards(result) == ASKED
    assert "left out 6 times: “**⬆ Back to the top**”" in report(result)


def test_an_answer_that_many_questions_share_is_named():
    pairs = [*ASKED, *((f"What is case {n}?", "To be written later") for n in range(4))]
    told = report(imported(written("### {q}\n\n{a}\n\n", pairs), "a.md"))
    assert "have the same answer, “To be written later”" in told


def test_a_lone_t_among_answers_in_words_is_no_verdict():
    pairs = [*ONE_LINE, ("What is the symbol of the tesla?", "T")]
    records = json.dumps([{"question": text, "answer": answer} for text, answer in pairs])
    assert cards(imported(records, "a.json")) == pairs
    text = written("{n}. {q}\nAnswer: {a}\n\n", pairs)
    assert "line 19: its answer was read as true or false; check it" in report(imported(text))


def test_a_bare_title_that_ends_up_in_an_answer_is_named():
    pairs = [(text, f"It is so.\nSee page {n}.") for n, (text, _) in enumerate(ASKED)]
    text = written("{n}. {q}\n{a}\n\n", pairs).replace("4. How", "Animal Senses\n4. How")
    told = report(imported(text, is_term_list=True))
    assert "the line “Animal Senses” was taken as part of it" in told


def test_a_bullet_above_each_answer_line_opens_a_question():
    text = "".join(f"- Is case {n} so?\n  Answer: False\n\n  It never is.\n\n" for n in range(4))
    result = imported(text, "a.md")
    assert outline(result) == [f"Is case {n} so? | True | *False" for n in range(4)]
    assert {question.explanation for question in result.bank.questions} == {"It never is."}


@pytest.mark.parametrize("pattern", ["{q}\n> {a}\n\n", "{q}\n// {a}\n\n", "P: {q}\nR: {a}\n\n"])
@pytest.mark.parametrize("count", [2, 6])
def test_what_sets_off_each_answer_of_a_paste_is_no_part_of_it(pattern, count):
    pairs = [(f"What is in box {n}?", f"A pen of size {n}") for n in range(count)]
    assert cards(imported(written(pattern, pairs), "pasted")) == pairs


def test_a_question_that_lost_its_bullet_is_still_one():
    pairs = [(f"What is in box {n}?", f"A pen of size {n}") for n in range(8)]
    text = written("- {q}\n    {a}\n", pairs).replace("- What is in box 3", "What is in box 3")
    assert cards(imported(text)) == pairs


def test_a_numbered_task_may_have_its_answer_on_its_line():
    pairs = [(f"Name metal {n}.", f"Tin {n}") for n in range(4)]
    assert cards(imported(written("{n}. {q} Answer: {a}\n", pairs))) == pairs


def test_a_numbered_task_whose_heading_slips_a_level_is_still_one():
    pairs = [(f"Describe metal number {n}.", f"Tin {n}") for n in range(6)]
    text = written("### {n}. {q}\n{a}\n\n", pairs).replace("### 2.", "#### 2.")
    assert cards(imported(text, "a.md", is_notes=False)) == pairs
