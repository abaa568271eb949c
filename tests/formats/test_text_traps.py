"""Text that invites a wrong key or a mangled question."""

# Each sample file is easier to compare on one line.
# ruff: noqa: E501

import pytest

from tests.formats.summary import BOTH, FRANCE, imported, keys_of, outline, reasons, report

OPTIONS = "A. Rome\nB. Paris\nC. Oslo\n"
GOOD = f"Capital of France?\n{OPTIONS}Answer: B\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Run it?\n```\nA. x()\nB. y()\nAnswer: A\n```\nA. 1\nB. 2\nAnswer: B",
            "Run it?\n```\nA. x()\nB. y()\nAnswer: A\n```",
        ),
        ("Run it?\na.push(1)\nb.push(2)\nA. 1\nB. 2\nAnswer: B", "Run it?\na.push(1)\nb.push(2)"),
        (
            "1. Given:\n1. Ice floats\n2. Lead floats\nWhich is false?\nA. 1\nB. 2\nAnswer: B",
            "Given:\n1. Ice floats\n2. Lead floats\nWhich is false?",
        ),
        (
            "1. Given:\na) ice\nb) lead\nWhich sinks?\nA. 1\nB. 2\nAnswer: B",
            "Given:\na) ice\nb) lead\nWhich sinks?",
        ),
        (
            "Q1. You need:\n- speed\n- safety\nHow many?\nA. 1\nB. 2\nAnswer: B",
            "You need:\n- speed\n- safety\nHow many?",
        ),
        ("A. Lincoln had how many terms?\nA. 1\nB. 2\nAnswer: B", "A. Lincoln had how many terms?"),
        (
            "A host is down.\n\nHow many are left?\nA. 1\nB. 2\nAnswer: B",
            "A host is down.\n\nHow many are left?",
        ),
        (
            "Question 1\nSolution: You add a node.\nHow many now?\nA. 1\nB. 2\nAnswer: B",
            "Solution: You add a node.\nHow many now?",
        ),
        (
            "Lines in <b>a_b</b> & \\n?\n# wc -l\nA. 1\nB. 2\nAnswer: B",
            "Lines in <b>a_b</b> & \\n?\n# wc -l",
        ),
    ],
)
def test_a_question_keeps_lines_that_look_like_options(text, expected):
    result = imported(text)
    assert outline(result) == [f"{expected} | 1 | *2"]
    assert not result.skipped


@pytest.mark.parametrize(
    ("options", "key", "expected"),
    [
        ("A. red\nB. blue\nC. red, blue", "red, blue", "red | blue | *red, blue"),
        ("A. C\nB. Java\nC. Go", "C", "C | Java | *Go"),
        ("A. A hub\nB. A switch", "A switch", "A hub | *A switch"),
        ("A. good\nB. bad\nC. so\nD. odd", "bad", "good | *bad | so | odd"),
        ("A. SELECT *\nB. SELECT ALL", "B", "SELECT * | *SELECT ALL"),
        ("A. *p\nB. &p", "A", "**p | &p"),
        (
            "A. Plan B. It works\nB. Infection with C. diff",
            "B",
            "Plan B. It works | *Infection with C. diff",
        ),
        ("A. -v\nB. -V", "-V", "-v | *-V"),
        ("A. no\nB. 010\nC. 1.10", "1.10", "no | 010 | *1.10"),
        ("A. a long\noption\nB. another long\none", "A", "*a long option | another long one"),
        ("A. x\nB. y\nC. x", "B", "x | *y"),
    ],
)
def test_options_stay_as_typed(options, key, expected):
    assert outline(imported(f"Which?\n{options}\nAnswer: {key}")) == [f"Which? | {expected}"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"Which?\n{OPTIONS}", "no key"),
        (f"Which?\n{OPTIONS}Answer: E", "does not name an option"),
        (f"Which?\n{OPTIONS}Answer: A or B", "does not name an option"),
        (f"Which?\n{OPTIONS}Answer: B. Oslo", "does not name an option"),
        (f"Which?\n{OPTIONS}Answer: A big city", "does not name an option"),
        (f"Which?\n{OPTIONS}Answer: A-C", "does not name an option"),
        (f"Which?\n{OPTIONS}Answer: A - old; C - cold", "does not name an option"),
        (f"Which?\n{OPTIONS}Answer: C, A, B", "does not name an option"),
        (f"Which?\n*{OPTIONS}Answer: B", "two different keys"),
        (f"Which?\n{OPTIONS}Answer: B\nCorrect answer: C", "two different keys"),
        (
            f"Which?\n{OPTIONS}Answer: B\nExplanation: The correct answer is C.",
            "two different keys",
        ),
        (
            f"Which?\n{OPTIONS}Answer: B\nA. Correct. It is.\nB. Incorrect. It is not.",
            "two different keys",
        ),
        (f"Which? (Choose two.)\n{OPTIONS}Answer: B", "asks for 2 answers"),
        ("Which?\nA. Rome\nB. Paris\nD. Oslo\nAnswer: D", "labelled A, B, D"),
        ("Which?\nA.\nB. Paris\nAnswer: B", "empty options"),
        ("Which?\nА) Rome\nБ) Paris\nВ) Oslo\nОтвет: B", "does not name an option"),
        ("Which?\n1) 2\n2) 4\n3) 6\nAnswer: 2", "position or its text"),
        ("Which?\nA. x\nB. x\nC. y\nAnswer: B", "both right and wrong"),
        (f"Refer to the exhibit. Which?\n{OPTIONS}Answer: B", "picture"),
        (f"Which?\n![map](map.png)\n{OPTIONS}Answer: B", "picture 'map.png' is missing"),
        ("Who wrote it?\nAnswer: C", "no options"),
    ],
)
@pytest.mark.parametrize("order", ["{0}\n\n{1}", "{1}\n\n{0}"])
def test_a_doubtful_question_is_skipped_and_its_neighbour_kept(text, cause, order):
    result = imported(order.format(text, GOOD))
    assert outline(result) == [FRANCE]
    [reason] = reasons(result)
    assert cause in reason


def test_an_answer_is_not_borrowed_from_the_next_question():
    result = imported(f"Which?\n{OPTIONS}\nHow many moons has Mars?\nAnswer: 2")
    assert result.bank is None
    assert len(result.skipped) == 2


def test_a_key_at_the_end_is_not_used_where_numbers_repeat():
    result = imported(f"1. Which?\n{OPTIONS}\n1. And which?\n{OPTIONS}\nAnswer key\n1. B\n2. C")
    assert result.bank is None


def test_a_gap_in_the_key_shifts_nothing():
    result = imported(f"1. Which?\n{OPTIONS}\n2. Capital of France?\n{OPTIONS}\nAnswer key\n2. B")
    assert outline(result) == [FRANCE]
    assert result.skipped[0].place == "question 1, line 1"


def test_text_under_the_last_option_does_not_give_the_answer_away():
    [question] = imported("Which?\nA. Rome\n*B. Paris\nParis is on the Seine.").bank.questions
    assert (question.options[1].text, question.explanation) == ("Paris", "Paris is on the Seine.")


def test_markdown_is_reduced_to_bank_text():
    result = imported(
        "#### Q1. Is a\\_b &lt; `x<br>`, _really_?<br/>Say.\n\n- [x] <div>\n- [ ] `__init__`\n- [ ] C\n",
        "q.md",
    )
    assert outline(result) == ["Is a_b < `x<br>`, *really*?\nSay. | *<div> | `__init__` | C"]


def test_an_option_may_be_a_block_of_code():
    result = imported("### 1. Which?\n\n- [ ] A\n\n```sh\nls\n```\n\n- [x] B\n\n```sh\npwd\n```\n")
    assert outline(result) == ["Which? | ```sh\nls\n``` | *```sh\npwd\n```"]


def test_the_count_is_taken_off_the_front_of_the_text():
    result = imported("Question 1\nSelect 2Which are prime?\nA. two\nB. four\nC. five\nAnswer: AC")
    assert outline(result) == BOTH[1:]


@pytest.mark.parametrize(
    "body",
    [
        "A cluster joins several hosts.\n1. Rack them.\n2. Cable them.\n- Check the links\n- Check the power",
        "## What is a cluster?\n\nSeveral hosts, joined:\n\n- by cable\n- by software\n\nReference: the manual.",
        "Follow these steps to the end, in order:\n1. Rack the hosts:\na. Lift them.\nb. Bolt them.\n2. Rest.",
        "Before you begin, go through this list of things.\n- [x] Order cables\n- [ ] Label cables\n",
    ],
)
def test_a_reference_page_becomes_a_study_note(body):
    result = imported(f"Clusters\n{body}")
    assert [note.title for note in result.bank.notes] == ["Clusters"]
    assert (outline(result), result.skipped) == ([], ())
    assert "study note" in result.remarks[0]


def test_a_long_page_becomes_several_notes_and_loses_nothing():
    notes = imported("Manual\n" + "Check every cable twice.\n\n" * 2000).bank.notes
    assert len(notes) > 1
    assert sum(page.text.count("cable") for note in notes for page in note.pages) == 2000


@pytest.mark.parametrize("key", ["Answers: B, A, C", "Answer key\nB\nA\nC"])
def test_closing_letters_are_not_taken_for_the_last_questions_key(key):
    result = imported("".join(f"Case {n}?\n{OPTIONS}\n" for n in range(3)) + key)
    assert [question.key for question in result.bank.questions] == [{1}, {0}, {2}]


def test_a_stray_fence_does_not_swallow_questions():
    text = f"1. Run it?\n```\n{OPTIONS}Answer: A\n\n2. {GOOD}\n3. And?\n```sh\nls\n```\n{OPTIONS}"
    assert FRANCE in outline(imported(text))


def test_short_ticked_options_do_not_join_the_next_question():
    result = imported("Two and two make\n- [ ] 3\n- [x] 4\nTwo and three make\n- [x] 5\n- [ ] 6")
    assert outline(result) == ["Two and two make | 3 | *4", "Two and three make | *5 | 6"]


def test_an_unknown_word_for_answer_is_learned_and_named():
    result = imported(GOOD.replace("Answer", "Jibu"))
    assert outline(result) == [FRANCE]
    assert "'Jibu:'" in result.remarks[0]
    assert imported(GOOD.replace("Answer", "Level")).bank is None


@pytest.mark.parametrize(
    "text",
    [
        f"Question #1Topic 1\n{GOOD}",
        f"NEW QUESTION 1\n- (Exam Topic 1)\n{GOOD}",
        f"Question 1\nIncorrect\nMark 0.00 out of 1.00\nFlag question\nQuestion text\n{GOOD}",
        "? Capital of France?\n-Rome\n+Paris\n-Oslo",
        "1.- Capital of France?\na.- Rome\nb.- Paris\nc.- Oslo\nRespuesta: b",
        "1. Capital of France?\na. Rome\t\tc. Oslo\nb. Paris\nANS: B\tPTS: 1",
        f"1. Capital of France?\n{OPTIONS}Selected Answer: A\nAnswer: B",
        f"1. Capital of France?\n{OPTIONS}Page 3 of 10\nAnswer: B",
        f"1. Capital of France?\n{OPTIONS}Answer & Explanation\nAnswer: B\n2. Name a river.",
        "\u200f1. Capital of France?\n\u200bA. Rome\n\u200fB. Paris\nC. Oslo\nAnswer: B\u200b",
        "1. Capital of France?\n\uf0b7 Rome\n\uf0b7 Paris\n\uf0b7 Oslo\nAnswer: Paris",
        f"1. Capital of France?\n{OPTIONS}Difficulty: Easy\nAnswer: B",
        f"1. Capital of France?\n{OPTIONS}\nAnswers\nChapter 1\n1. B",
        f"## Question 1\nCapital of France?\n{OPTIONS}<details><summary>Show answer</summary>\n\n**B** - on the Seine\n</details>",
        f"## Question 1\nCapital of France?\n{OPTIONS}> [!success]- Answer\n> B",
        "1. Capital of France?\n    1. Rome\n    1. **Paris**\n    1. Oslo\n## End",
    ],
)
def test_a_page_s_furniture_stays_out_of_the_question(text):
    assert outline(imported(text)) == [FRANCE]


def test_right_as_a_side_is_no_mark():
    text = "Which pumps to the body?\nA. Ventricle (left)\nB. Ventricle (right)\nC. Atrium - right\nAnswer: A"
    assert outline(imported(text)) == [
        "Which pumps to the body? | *Ventricle (left) | Ventricle (right) | Atrium - right"
    ]


def test_true_and_false_as_bare_lines_are_not_part_of_the_text():
    text = "1. The sun is a star.\nTrue\nFalse\nAnswer: True"
    assert outline(imported(text)) == ["The sun is a star. | *True | False"]


PROSE = "A river carries water from the hills down to the sea. " * 8
PAGE = f"Rivers of Europe\n{PROSE}\nSprings\n{PROSE}\nFalls\n{PROSE}\nDeltas\n{PROSE}"
SECOND = f"Question 2\nCapital of Norway?\n{OPTIONS}Answer: C"


@pytest.mark.parametrize("joint", ["", "\n", "\n\n", "\nExplanation: It lies on a fjord."])
def test_a_reference_page_after_the_questions_becomes_a_note(joint):
    result = imported(f"Question 1\n{GOOD}{SECOND}{joint}{PAGE}")

    assert outline(result) == [FRANCE, "Capital of Norway? | Rome | Paris | *Oslo"]
    assert "river" not in result.bank.questions[1].explanation
    assert [note.title for note in result.bank.notes][::3] == ["Rivers of Europe", "Deltas"]
    assert "study note" in result.remarks[0]


def test_long_explanations_with_headings_stay_with_their_questions():
    bank = imported(f"Question 1\n{GOOD}{PAGE}\n{SECOND}\n{PAGE}").bank

    assert not bank.notes
    assert all("Deltas" in question.explanation for question in bank.questions)


def test_one_long_explanation_that_discusses_the_options_stays():
    bank = imported(f"{GOOD}{PAGE}\nOption A is in Italy.").bank

    assert not bank.notes
    assert "Deltas" in bank.questions[0].explanation


@pytest.mark.parametrize(
    "key", ["1\t2\t3\nB\tC\tA", "Question\t1\t2\t3\nAnswer\tB\tC\tA", "1\tB\t3\tA\n2\tC"]
)
def test_a_key_table_copied_with_tabs_is_read(key):
    questions = "".join(f"{number}. Capital {number}?\n{OPTIONS}\n" for number in (1, 2, 3))
    bank = imported(f"{questions}Answer key\n{key}").bank

    assert [question.key for question in bank.questions] == [{1}, {2}, {0}]


def test_letters_that_are_also_an_option_s_text_are_not_guessed():
    result = imported(
        f"{GOOD}\nWhich are in Europe?\nA. Rome\nB. Oslo\nC. A and B\nAnswer: A and B"
    )

    assert outline(result) == [FRANCE]
    assert "position or its text" in reasons(result)[0]


def test_a_wrapped_option_without_dots_keeps_the_options_after_it():
    text = (
        "Which class?\n*A Knight\nB Guard of\nthe light\nC Mage\n\nWhich one?\nA x\n*B y\nC z\nD w"
    )

    first, second = imported(text).bank.questions

    assert [option.text for option in first.options] == ["Knight", "Guard of the light", "Mage"]
    assert (len(second.options), second.key) == (4, {1})


CITIES = [("France", "Paris"), ("Norway", "Oslo"), ("Italy", "Rome"), ("Peru", "Lima")] * 2
NAMES = ["Paris", "Oslo", "Rome", "Lima"]
CAPITALS = [
    " | ".join([f"Capital {n} of {land}?", *("*" * (name == city) + name for name in NAMES)])
    for n, (land, city) in enumerate(CITIES, 1)
]


def capitals(layout):
    return "".join(
        layout.format(*NAMES, n=n, q=f"Capital {n} of {land}?", city=city, points=n % 3 + 1)
        for n, (land, city) in enumerate(CITIES, 1)
    )


def test_a_number_may_end_in_a_colon_and_a_dash():
    text = capitals("{n}:- {q}\na) {0}\nb) {1}\nc) {2}\nd) {3}\nAnswer: {city}\n\n")

    assert outline(imported(text)) == CAPITALS


def test_the_points_beside_a_question_s_number_are_not_the_key_of_the_one_above():
    options = "".join(f"-{name}\n" for name in NAMES)
    text = "".join(
        f"zad {n} ({points})\nName a city of list {'abcdef'[n - 1]}\n{options}\n"
        for n, points in enumerate([1, 1, 3, 3, 2, 2], 1)
    )

    assert outline(imported(text)) == []


def test_the_last_record_needs_no_sign_below_it():
    text = capitals("{q}\n{0}\n{1}\n{2}\n{3}\n{city}\n|\n").removesuffix("|\n")

    assert outline(imported(text)) == CAPITALS


def test_a_label_for_the_options_may_stand_above_the_question_s_code():
    text = f"{GOOD}\n2. What is shown? Answers:\n\n```\nprint(1)\n```\n\n- [x] 1\n- [ ] 2\n"

    assert outline(imported(text, "q.md"))[1] == "What is shown?\n\n```\nprint(1)\n``` | *1 | 2"


def test_a_key_into_options_that_stayed_in_the_text_makes_no_flashcard():
    result = imported(capitals("Q{n}. {q} 1 {0} 2 {1} 3 {2} 4 {3}\nAnswer: {points}\n\n"))

    assert result.bank is None
    assert "could not be told apart" in reasons(result)[0]


def test_options_that_kept_some_of_their_scanned_letters_are_named():
    text = capitals("{q}\n{0}\n{1}\n{2}\n{3}\nAnswer: B\n\n")
    scanned = "Capital of Chad?\nA Paris\nOslo\nC Rome\nLima\nAnswer: B\n"

    assert "line 57: one of its options may hold" in report(imported(text + scanned))


def test_questions_that_only_lead_in_may_have_any_number_of_scored_options():
    keys = [{n for n in range(3 + q % 4) if n % 3 == q % 3} for q in range(8)]
    text = "".join(
        f"In group {q} there are:\n"
        + "".join(f"{int(n in key)} Metal {'abcdefgh'[q]}{'ijklmn'[n]}\n" for n in range(3 + q % 4))
        + "\n"
        for q, key in enumerate(keys)
    )

    assert [question.key for question in imported(text).bank.questions] == keys


def test_words_in_the_place_of_a_record_s_key_are_named():
    keys = ["1", "2", "3", "2", "2 or maybe the other", "1", "3", "2"]
    text = "".join(
        f"Which is in cage {n}?\nOwl {n}\nTit {n}\nJay {n}\n{key}\n" for n, key in enumerate(keys)
    )

    assert "line 25: left out: “2 or maybe the other”" in report(imported(text))


def test_notes_with_more_lines_in_a_section_than_options_have_letters_are_read():
    def owls(first, last):
        return "".join(f"Owl {n}\n" for n in range(first, last + 1))

    code, label = "```java\n```\n", "**Explanation:**\n"
    text = (
        f"# Owl 0\n# Owl 1\n{code}Why 4:\n```\nOwl 6\n```\n{label}{owls(9, 11)}"
        f"# Owl 12\n{code}Why 15:\nOwl 16\n{label}# {owls(18, 20)}# {owls(21, 36)}"
    )

    assert "Owl 36" in str(imported(text, "a.md").bank.notes)


@pytest.mark.parametrize("steps", [["one", "two", "three"], ["9", "10", "11"]])
def test_a_key_that_quotes_every_option_under_a_call_to_order_them_is_an_order(steps):
    listed = "".join(f"- {step}\n" for step in reversed(steps))
    text = f"{GOOD}\nArrange these from least to greatest:\n{listed}Answer: {', '.join(steps)}\n"

    assert keys_of(imported(text))[1]["steps"] == steps


def test_bullets_with_a_tab_after_them_are_no_terms():
    text = "".join(f"•\tThe oak number {n} is tall\n" for n in range(8))

    assert imported(text).bank.questions == ()


def test_a_short_term_in_a_list_of_questions_is_not_taken_for_a_subheading():
    text = "".join(f"Which tree is {n}?\tOak {n}\n" for n in range(8)) + "Tallest tree\tRedwood\n"
    result = imported(text)

    assert len(result.bank.questions) == 9
    assert "asks nothing" not in report(result)
