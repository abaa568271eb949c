"""Nothing in a file goes missing without a word."""

import csv
import io
import json
import re
from dataclasses import asdict
from itertools import product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.formats.documents import Word, pdf, png, workbook, zipped
from tests.formats.summary import FRANCE, imported, outline, report
from tests.formats.test_round_trips import seeded

GOOD = "Capital of France?\nA. Rome\nB. Paris\nC. Oslo\nAnswer: B\n"
# Each @ becomes a word that the file has nowhere else.
PIECES = [
    *["Why @?\nA. @\nB. @\nAnswer: B", "1. Why @?\na) @\n*b) @", "Question 2\n@?\n- [x] @\n- [ ] @"]
    * 3,
    *("@", "Some @ here.", "And @?", "3. @", "A. @", "B. @", "D. @", "- @", "+ @", "i) @", "... @"),
    *(
        "Answer: @",
        "Answer: A - @",
        "Explanation: @",
        "Reference: @ https://example.org/@",
        "Topic: @",
    ),
    *(
        "# @",
        "## @",
        "```\n@\n```",
        "| @ | @ |",
        "~~@~~",
        "Level: @",
        "A. Correct. @",
        "<!-- @ -->",
    ),
    *("Answer key\n1. B - @\n7. A - @", "Your answer: @", "Read the passage @.", "@: @", "@\t@"),
    *("", "", "", "---"),
]
MADE_UP = "zq..x|zaz(?: z[qx]z){7}"


def with_own_words(text):
    words = (f"zq{chr(97 + n // 26)}{chr(97 + n % 26)}x" for n in range(676))
    return re.sub("@", lambda _: next(words), text)


def with_shared_words(text):
    """Each @ becomes a phrase of its own, whose words all the other lines have too."""
    phrases = (" ".join(["zaz", *words]) for words in product(["zqz", "zxz"], repeat=7))
    return re.sub("@", lambda _: next(phrases), text)


WORDINGS = st.sampled_from([with_own_words, with_shared_words])


def assert_accounted_for(text, result):
    """A word or phrase is in the bank, in a skipped question, or in a remark."""
    if result.bank is None and not any(item.place for item in result.skipped):  # refused whole
        assert result.refusal
        return
    bank = asdict(result.bank) if result.bank else ""
    told = f"{bank} {[item.content for item in result.skipped]} {result.remarks}"
    assert [word for word in re.findall(MADE_UP, text) if word not in told] == []


@settings(seeded, max_examples=600)
@given(
    pieces=st.lists(st.sampled_from(PIECES), max_size=12),
    suffix=st.sampled_from([".txt", ".md"]),
    worded=WORDINGS,
)
def test_no_line_goes_unaccounted_for(pieces, suffix, worded):
    text = worded("\n".join(pieces))
    assert_accounted_for(text, imported(text, "jumble" + suffix))


@pytest.mark.parametrize(
    "text",
    [
        f"Rome or Paris\n\n{GOOD}",
        f"{GOOD}Topic: Rome or Paris\nTopic: Maps",
        f"{GOOD}Source: Rome or Paris https://example.org/a",
    ],
)
def test_a_dropped_line_is_named_even_if_its_question_has_the_same_words(text):
    text = text.replace("Capital of France?", "Is it Paris or Rome?")
    assert "Rome or Paris" in report(imported(text))


PARTS = ["Why @?", "1. @", "@", "@", "- @", "+@", "B", "2", "1", "Answer: A", "@: @", "", "---"]


@settings(seeded, max_examples=150)
@given(
    record=st.lists(st.sampled_from(PARTS), min_size=1, max_size=6),
    strays=st.lists(st.tuples(st.integers(0, 40), st.sampled_from(PARTS)), max_size=3),
    sign=st.sampled_from(["\n", "\n", "#"]),
    worded=WORDINGS,
)
def test_no_line_of_a_repeating_record_goes_unaccounted_for(record, strays, sign, worded):
    lines = "\n".join([sign.join(["What @?", *record])] * 6).split("\n")
    for index, stray in strays:
        lines.insert(index, stray)
    text = worded("\n".join(lines))
    assert_accounted_for(text, imported(text))


HEADS = ["What @?", "## What @?", "**Why @?**", "<summary>@?</summary>", "Why @? [@]", "- Why @?"]
BELOW = ["@", "> @", "- @", "-@", "2. @", "### @", "```\n@\n```", "False, @", "Answer:", "", "---"]


@settings(seeded, max_examples=150)
@given(
    head=st.sampled_from(HEADS),
    answer=st.lists(st.sampled_from(BELOW), max_size=4),
    strays=st.lists(st.tuples(st.integers(0, 30), st.sampled_from(BELOW)), max_size=3),
    is_term_list=st.sampled_from([None, True, False]),
)
def test_no_line_of_open_questions_goes_unaccounted_for(head, answer, strays, is_term_list):
    lines = [head, *answer] * 6
    for index, stray in strays:
        lines.insert(index, stray)
    text = with_own_words("\n".join(lines))
    assert_accounted_for(text, imported(text, "a.md", is_term_list=is_term_list))


NAMES = [
    "Question",
    "A",
    "B",
    "C",
    "Answer",
    "Explanation",
    "Why",
    "Topic",
    "Tip",
    "Source",
    "Other",
]


@settings(seeded, max_examples=200)
@given(
    names=st.lists(st.sampled_from(NAMES), min_size=2, unique=True),
    is_json=st.booleans(),
    data=st.data(),
)
def test_no_cell_goes_unaccounted_for(names, is_json, data):
    cells = st.lists(
        st.sampled_from(["@", "@", "@?", "B", ""]), min_size=len(names), max_size=len(names)
    )
    rows = data.draw(st.lists(cells, min_size=1, max_size=4))
    rows = json.loads(with_own_words(json.dumps(rows)))
    sheet = io.StringIO()
    csv.writer(sheet).writerows([names, *rows])
    objects = json.dumps([dict(zip(names, row, strict=True)) for row in rows])
    result = imported(objects, "a.json") if is_json else imported(sheet.getvalue(), "a.csv")

    if "it has no headings" in report(result):
        names = "ABCDEFGHIJK"[: len(names)]
    unused = " ".join(remark for remark in result.remarks if "columns or fields" in remark)
    kept = [row[n] for row in rows for n, name in enumerate(names) if f"“{name}”" not in unused]
    assert_accounted_for(" ".join(kept), result)


FIELDS = ["question", "text", "options", "answer", "correct", "wrong", "name", "a", "b", "x", "y"]
NESTED = st.recursive(
    st.sampled_from(["@", "@", "Why @?", "1", "true", ""]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(FIELDS), inner, max_size=4)
    ),
    max_leaves=12,
)


def values_outside(data, unused):
    """Those that lie under no field which the report names."""
    if isinstance(data, dict):
        data = [value for name, value in data.items() if not re.search(rf"\b{name}\b", unused)]
    elif isinstance(data, list) and re.search("“[A-Z]”", unused):  # a row's cells go by letters
        return ""
    return data if isinstance(data, str) else " ".join(values_outside(d, unused) for d in data)


@settings(seeded, max_examples=300)
@given(data=st.lists(NESTED, min_size=1, max_size=3))
def test_no_value_of_nested_data_goes_unaccounted_for(data):
    text = with_own_words(json.dumps(data))
    result = imported(text, "a.json")
    unused = " ".join(r.partition("left out:")[2] for r in result.remarks if "or fields" in r)
    assert_accounted_for(values_outside(json.loads(text), unused), result)


def test_a_file_that_looks_like_questions_does_not_become_a_note_in_silence():
    result = imported(
        "Quiz\n" + "".join(f"What is case {n}? One thing or another thing\n" for n in range(5))
    )
    assert result.bank.notes
    assert ("looks like questions" in result.remarks[0], result.skipped) == (True, ())


def test_a_table_of_contents_is_not_a_topic():
    questions = "".join(f"### Case {n}?\n\n- [x] x\n- [ ] y\n\n" for n in (1, 2))
    links = "| No. | Question |\n|---|---|\n| 1 | [Case 1?](#a) |\n| 2 | [Case 2?](#b) |\n"
    result = imported(
        f"# Exam\n\n## About\n\nWhy?\nA. x\n*B. y\n\n## Table of Contents\n\n{links}\n{questions}",
        "README.md",
    )

    assert len(result.bank.questions) == 3
    assert "Table of Contents" not in [topic.title for topic in result.bank.topics]
    assert "table of contents was left out" in report(result)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", GOOD.replace("Answer: B", "Answer: ~~A~~ B")),
        (
            "a.html",
            "<p>" + GOOD.replace("Answer: B", "Answer: <s>A</s> B").replace("\n", "<br>") + "</p>",
        ),
    ],
)
def test_struck_out_text_is_left_out_and_named(name, content):
    result = imported(content, name)
    assert outline(result) == [FRANCE]
    assert "struck out, so left out: “A”" in report(result)


def test_the_headers_of_a_word_file_and_a_pdf_are_named():
    word = Word()
    word.document.sections[0].header.paragraphs[0].text = "Spring term"
    for line in GOOD.splitlines():
        word.add(line)
    pages = (["Spring term", *GOOD.replace("?", f" {n}?").splitlines()] for n in (1, 2))

    assert "Spring term" in report(imported(word.saved()))
    assert "Spring term" in report(imported(pdf(*pages)))


def test_a_sheet_and_a_picture_that_no_question_uses_are_named():
    rows = [["Question", "A", "B", "Answer"], ["Why?", "x", "y", "A"]]
    result = imported(
        zipped({"a.xlsx": workbook([["Read", "me"], ["and", "me"]], rows), "spare.png": png()})
    )

    assert outline(result) == ["Why? | *x | y"]
    assert "that sheet was left out" in report(result)
    assert "'spare.png' belongs to no question" in report(result)


def test_pictures_of_one_name_in_a_zip_go_with_their_own_files():
    files = {f"{c}/q.md": GOOD.replace("?", f" in {c}? ![](a.png)") for c in ("red", "blue")}
    bank = imported(zipped(files | {f"{c}/a.png": png(c) for c in ("red", "blue")})).bank
    assert [bank.images[question.image] for question in bank.questions] == [png("blue"), png("red")]


def test_a_heading_whose_sections_are_all_empty_is_named():
    result = imported("# Notes\n\n## Birds\n\nThey fly.\n\n## Fish\n\n### Cod\n\n### Eel\n", "a.md")
    assert "left out: “Fish”" in report(result)


def test_a_tag_that_every_option_loses_is_named():
    result = imported("".join(f"Case {n}?\nA. m: x\nB. m: y\nAnswer: B\n\n" for n in range(3)))
    assert outline(result)[0] == "Case 0? | x | *y"
    assert "left out 6 times: “m:”" in report(result)


KINDS = [
    *("1. Why @?\nA. @\nB. @\nAnswer: B", "Why @?\nA. @\n*B. @", "## Why @?\na) @\n*b) @"),
    *("Why @?\nAnswer: @", "What @?\nAnswer: A", "## Why @?\n@", "Why @?\n@", "Why @?\n-> @"),
]
BETWEEN = ["@", "What @?", "1. @", "+@\n- @", "Answer: A", "A. @\n*B. @", "", "## @", "Topic: @"]


@settings(seeded, max_examples=400)
@given(
    kinds=st.lists(st.sampled_from(KINDS), min_size=2, max_size=2),
    turns=st.lists(st.booleans(), min_size=4, max_size=9),
    strays=st.lists(st.tuples(st.integers(0, 12), st.sampled_from(BETWEEN)), max_size=5),
    suffix=st.sampled_from([".txt", ".md"]),
)
@example(
    kinds=["Why @?\n@\n", "Why @?\nA. @\n*B. @\n"],
    turns=[False, False, True],
    strays=[(3, "Topic: @\n1. @")],
    suffix=".txt",
)
def test_no_line_between_questions_of_two_kinds_goes_unaccounted_for(kinds, turns, strays, suffix):
    pieces = [kinds[turn] for turn in turns]
    for index, stray in strays:
        pieces.insert(index, stray)
    text = with_own_words("\n".join(pieces))
    assert_accounted_for(text, imported(text, "a" + suffix))
