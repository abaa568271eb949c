"""Where an open question ends, where its answer ends, and open questions among choices."""

import pytest

from bot.banks.formats.result import Unsure
from tests.formats.summary import cards, imported, outline, reasons, report
from tests.formats.test_text_cards import ASKED, ONE_LINE, TASKS, written

LONG = [
    (
        f"What is in box {n}?",
        f"Tools:\n\n1. A saw\n2. A file of size {n}\n\nAnd these too.\n- Pens\n- Ink",
    )
    for n in range(6)
]


def choices(count, pattern="{n}. Case {n}?\nA. Ash\nB. Elm\nC. Oak\nAnswer: B\n\n"):
    return "".join(pattern.format(n=n) for n in range(1, count + 1))


def keyed(count):
    return [f"Case {n}? | Ash | *Elm | Oak" for n in range(1, count + 1)]


@pytest.mark.parametrize(
    "label", ["Jibu: ", "*Jibu:* ", "**Jibu**: ", "- Jibu {n}: ", "#### Jibu:\n", "Ans. ", "=> "]
)
def test_what_opens_most_answers_is_their_label(label):
    result = imported(written(f"### {{q}}\n\n{label}{{a}}\n\n"), "a.md")
    assert cards(result) == ASKED
    assert ("'Jibu:' were taken" in report(result)) == ("Jibu" in label)


@pytest.mark.parametrize("opening", ["Yes. ", "Hint: ", "A. "])
def test_a_verdict_a_hint_or_an_initial_is_no_label(opening):
    pairs = [(text, f"{opening}Smith said so.") for text, _ in ASKED]
    assert cards(imported(written("### {q}\n\n{a}\n\n", pairs), "a.md")) == pairs


def test_a_question_runs_down_to_its_label():
    pairs = [
        (f"Topic {n}\nTake a list.\nReverse it.\nWhat is first?", f"Item {n}") for n in range(5)
    ]
    text = written("## {n}. {q}\n### Answer:\n{a}\n\n", pairs)
    assert cards(imported(text, "a.md")) == pairs


def test_a_labelled_answer_keeps_its_lists_and_paragraphs():
    assert cards(imported(written("### Q{n}: {q}\n**Answer:** {a}\n\n", LONG), "a.md")) == LONG


def test_what_follows_most_answers_under_a_label_is_not_on_the_card():
    text = written(
        "{n}. {q}\nAnswer: {a}\nExplanation: See above.\nSource: https://example.org\n\n"
    )
    result = imported(text)
    assert cards(result) == ASKED
    told = {(question.explanation, question.sources) for question in result.bank.questions}
    assert told == {("See above.", ("https://example.org",))}


@pytest.mark.parametrize("count", [2, 6])
def test_a_power_in_an_answer_is_not_taken_for_bold(count):
    pairs = [(f"How is {n} cubed?", f"{n}**3") for n in range(count)]
    assert cards(imported(written("Q: {q}\nAnswer: {a}\n\n", pairs))) == pairs


@pytest.mark.parametrize("answer", ["{a}", "- {a}", "    {a}"])
def test_questions_without_a_look_are_known_by_that_of_their_answers(answer):
    pairs = ONE_LINE + TASKS[:3]
    assert cards(imported(written(f"{{q}}\n\n{answer}\n\n", pairs), is_notes=False)) == pairs


@pytest.mark.parametrize("start", ["Zoezi {n}: ", "Zoezi {n}\n", "2.{n} ", "{n}. ### "])
def test_any_count_opens_questions_even_if_they_ask_nothing(start):
    text = written(f"{start}{{q}}\n{{a}}\nMore on that.\n\n", TASKS)
    found = cards(imported(text, "a.md", is_notes=False))
    assert found == [(task, f"{answer}\nMore on that.") for task, answer in TASKS]


def test_a_title_with_its_introduction_is_no_question():
    result = imported("Revision\nThese were collected in class.\n\n" + written("{q}\n{a}\n\n"))
    assert cards(result) == ASKED
    assert "left out: “These were collected in class.”" in report(result)


@pytest.mark.parametrize("title", ["{}\n\n", "Category: {}\n"])
def test_the_titles_between_answers_become_topics_where_the_count_starts_again(title):
    parts = {"Nature": ASKED, "Computers and networks": TASKS}
    text = "".join(
        title.format(n) + written("{n}) {q}\n{a}\n\n", each) for n, each in parts.items()
    )
    result = imported(text, is_notes=False)
    assert cards(result) == ASKED + TASKS
    assert [q.topic for q in result.bank.questions] == [name for name in parts for _ in ASKED]


def test_a_fold_that_asks_holds_its_headings_and_inner_folds():
    fold = "<details><summary>{q}</summary>\n\n## Notes\n{a}\n</details>\n\n"
    inner = "Austen\n<details><summary>More</summary>\nSee above.\n</details>"
    result = imported(written(fold, ONE_LINE).replace("Austen", inner), "a.md")
    backs = [back for _, back in cards(result)]
    assert backs[:5] == [f"**Notes**\n{answer}" for _, answer in ONE_LINE[:5]]
    assert backs[5:] == ["**Notes**\nJane Austen\nMore\nSee above."]


def test_a_catalogue_that_is_only_begun_gives_the_answers_that_it_has():
    unanswered = "".join(f"### What is in box {n}?\n\n" for n in range(12))
    result = imported(written("### {q}\n{a}\n\n") + unanswered, "a.md")
    assert (cards(result), len(result.skipped)) == (ASKED, 12)


def test_the_letters_of_a_test_that_kept_only_its_right_options_are_dropped():
    text = "".join(
        f"{n}. {text}\n- **Answer:** ✅ {letter}. {answer}\n\n"
        for n, (letter, (text, answer)) in enumerate(zip("bcabdc", ONE_LINE, strict=True), 1)
    )
    assert cards(imported(text, "a.md")) == ONE_LINE


def test_a_list_of_answers_may_give_each_question_again():
    text = written("{n}. {q}\n", TASKS) + "\n# Part two\n\n" + written("{n}. {q}\n{a}\n", TASKS)
    assert cards(imported(text, "a.md", is_notes=False)) == TASKS


def test_an_answer_that_is_a_picture_is_linked_or_named():
    pairs = [
        *ASKED,
        ("Draw a cell?", "![](https://example.org/c.png)"),
        ("And a leaf?", "![](l.png)"),
    ]
    result = imported(written("### {q}\n\n{a}\n\n", pairs), "a.md")
    assert cards(result)[-1] == ("Draw a cell?", "[🖼](https://example.org/c.png)")
    assert reasons(result) == ["its answer is a picture, and answers can only be text"]


def test_a_file_that_is_named_for_questions_is_asked_about_before_it_becomes_notes():
    pairs = [
        (f"Layer {name}", f"It carries the frames of {name} to the next hop.") for name in "abcde"
    ]
    text = written("{q}\n{a}\n\n", pairs)
    assert imported(text, "lecture.txt").doubt is None
    assert imported(text, "Fragenkatalog.txt").doubt.about is Unsure.NOTES


def test_open_questions_among_choices_become_cards_and_say_so():
    marked = choices(5, "{n}. Case {n}?\na) Ash\nb) Elm ✔\nc) Oak\n\n")
    result = imported(marked + "6. Why is it so?\n- It is old.\n- It is tall.\n")
    assert (outline(result)[:5], result.skipped) == (keyed(5), ())
    assert cards(result)[5] == ("Why is it so?", "- It is old.\n- It is tall.")
    assert "it became a flashcard" in report(result)


@pytest.mark.parametrize("below", ["(Left out this year)", "a) Ash\nb) Elm\nc) Oak"])
def test_a_note_or_options_without_a_key_answer_nothing(below):
    marked = choices(5, "{n}. Case {n}?\na) Ash\nb) Elm ✔\nc) Oak\n\n")
    result = imported(f"{marked}6. Why is it so?\n{below}\n")
    assert (outline(result), len(result.skipped)) == (keyed(5), 1)


def test_where_keys_have_a_label_an_open_answer_needs_one_too():
    result = imported(
        choices(5) + "6. Why?\nWrite a page.\n\n7. How?\nAnswer: By these:\n- Sun\n- Rain\n"
    )
    assert cards(result)[5:] == [("How?", "By these:\n- Sun\n- Rain")]
    assert [item.place for item in result.skipped] == ["question 6, line 31"]


def test_choices_among_open_questions_keep_their_options():
    text = written("{n}. {q}\n{a}\n\n") + "7. Case 1?\n- [ ] Ash\n- [x] Elm\n- [ ] Oak\n"
    result = imported(text, "a.md")
    assert (cards(result)[:6], outline(result)[6:]) == (ASKED, keyed(1))


def test_an_answer_that_names_a_line_of_its_question_makes_no_card():
    text = "".join(f"Q: Case {n}?\nAsh\nElm\nOak\nA: 2\n\n" for n in range(3))
    result = imported(text)
    assert not any(question.back for question in (result.bank.questions if result.bank else ()))


def test_marks_make_options_of_any_number_of_bare_lines():
    lists = [
        ["Yes X", "No"],
        ["Ash", "Elm", "Oak X"],
        ["No", "Yes X"],
        ["Yes", "No X"],
        ["A X", "I"],
    ]
    text = "".join(f"Q {n} Case {n}\n" + "\n".join(each) + "\n" for n, each in enumerate(lists, 1))
    assert outline(imported(text))[:3] == [
        "Case 1 | *Yes | No",
        "Case 2 | Ash | Elm | *Oak",
        "Case 3 | No | *Yes",
    ]


def test_a_list_typed_with_ones_counts_its_questions():
    text = (
        written("1. **{q}**\n\n   {a}\n\n", ONE_LINE)
        + "1. **Case 1?**\n\n   - [ ] Ash\n   - [x] Elm\n   - [ ] Oak\n"
    )
    result = imported(text, "a.md")
    assert (cards(result)[:6], outline(result)[6:]) == (ONE_LINE, keyed(1))


def test_headings_without_a_space_are_headings():
    assert cards(imported(written("###{q}\n{a}\n\n"), "a.md")) == ASKED


def test_a_label_among_the_points_of_one_answer_is_a_part_of_it():
    pairs = [*ASKED, ("Is it safe?", "* Trap: it looks so\n* Correct answer: it is not")]
    assert cards(imported(written("**{n}. {q}**\n{a}\n\n", pairs), "a.md")) == pairs


def test_code_and_an_answer_below_it_are_not_two_options():
    pairs = [
        (f"What does the code below show?\n```\nprint({n})\n```", f"*Case {n}*") for n in "abcde"
    ]
    assert cards(imported(written("{n}. {q}\n\n> {a}\n\n", pairs), "a.md")) == pairs


def test_a_paragraph_that_sets_a_task_among_those_that_ask_is_a_question():
    pairs = [*ASKED[:2], *ASKED[3:], ("Give an example of a thing that floats.", "A cork")]
    assert cards(imported("Nature\n" + written("{q}\n{a}\n\n", pairs))) == pairs


@pytest.mark.parametrize("tag", ["<details>", "<summary>", "<mark>"])
def test_a_tag_that_a_sentence_speaks_of_stays(tag):
    pairs = [*ASKED, (f"What is the {tag} tag for?", f"Like <em>, {tag} is for text")]
    assert cards(imported(written("{n}. {q}\n   Answer: {a}\n\n", pairs), "a.md")) == pairs


def test_where_answers_are_tags_an_img_is_no_picture():
    tags = ["<nav>", "<ol>", "<h1>", '<img src="cat.jpg">']
    pairs = [(f"Which tag is for job {n}?", tag) for n, tag in enumerate(tags)]
    assert cards(imported(written("{n}. {q}\n   - {a}\n\n", pairs), "a.md")) == pairs


@pytest.mark.parametrize(
    ("record", "name"),
    [
        ("### {q}\n{a}\n\n", "a.md"),
        ("Q: {q}\nAnswer: {a}\n\n", "a.txt"),
        ('{{"question": "{q}", "answer": "{a}"}}\n', "a.jsonl"),
    ],
)
@pytest.mark.parametrize(("count", "named"), [(1, 1), (3, 3), (12, 0)])
def test_the_few_answers_that_became_true_or_false_are_named(record, name, count, named):
    verdicts = [(f"What is {n} == 1?", str(n == 1).lower()) for n in range(count)]
    sums = [(f"What is {n} in words?", word) for n, word in enumerate(["zero", "one", "two"])]
    result = imported(written(record, ONE_LINE + sums + verdicts), name)
    assert sum(bool(question.options) for question in result.bank.questions) == count
    assert report(result).count("read as true or false") == named


@pytest.mark.parametrize("start", ["### {q}", "**{q}**", "{n}. {q}", "- {q}", "{q}"])
@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_short_file_is_questions_if_all_of_it_asks(start, count):
    pairs = ONE_LINE[:count]
    assert cards(imported(written(start + "\n{a}\n\n", pairs), "a.md")) == pairs


def test_a_short_file_is_notes_if_it_has_a_title_among_what_asks():
    pairs = [*ONE_LINE[:2], ("Planets", "They go round the sun.")]
    assert cards(imported(written("### {q}\n{a}\n\n", pairs), "a.md")) == []


@pytest.mark.parametrize(
    "record",
    [
        "Q: {q} A: {a}\n",
        "Q: {q} | A: {a}\n",
        "Q{n}: {q} - A{n}: {a}\n",
        "P: {q} R: {a}\n",
        "**Q:** {q} **A:** {a}\n\n",
        "Question: {q} | Answer: {a}\n",
        "Q: {q} A: {a} ",
    ],
)
def test_a_question_and_its_answer_may_share_a_line_with_their_labels(record):
    result = imported(written(record, ONE_LINE))
    assert (cards(result), result.doubt) == (ONE_LINE, None)


def test_an_a_on_the_questions_line_is_no_answer_before_a_b():
    result = imported(written("Q: Case {n}? A: Ash B: Elm\n", ONE_LINE))
    found = result.bank.questions if result.bank else ()
    assert not any(question.back.startswith("Ash") for question in found)
