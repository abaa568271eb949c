"""Ordinary content that looks like a label, a mark or a title, and must stay as it was typed."""

import pytest

from bot.banks.formats.result import Unsure
from tests.formats.summary import cards, imported, outline, reasons
from tests.formats.test_text_cards import ASKED, written

BACKS = [
    ["E. coli", "H. pylori", "C. albicans"],
    ["John 11:35", "John 1:1", "John 3:16"],
    ["Dr. No", "Dr. Who", "Dr. Watson"],
    ["Article 5: liberty", "Article 12: marriage", "Article 2: life"],
    ["//div", "//a", "//li"],
]


@pytest.mark.parametrize("pattern", ["{q}\n{a}\n\n", "Q: {q}\nA: {a}\n\n"])
@pytest.mark.parametrize("backs", BACKS)
def test_answers_that_start_alike_stay_whole(backs, pattern):
    pairs = [(f"What is case {name}?", back) for name, back in zip("xyz", backs, strict=True)]
    assert cards(imported(written(pattern, pairs))) == pairs


def test_an_answer_may_end_in_a_quotation():
    pairs = [(f"Why {n}?", f"Because {n}, as the book says:\n\nLine {n}.") for n in range(5)]
    text = written("**{q}**\n\n{a}\n\n", pairs).replace("Line", "> Line")
    assert cards(imported(text, "a.md")) == pairs


def test_the_last_line_of_one_answer_is_no_title():
    pairs = [("Which cities lie on the Seine?", "Paris\n\nRouen")]
    pairs += [(f"Why {n}?", f"So {n}.") for n in range(6)]
    assert cards(imported("Rivers\n\n" + written("{q}\n{a}\n\n", pairs))) == pairs


@pytest.mark.parametrize("label", ["Note:", "Example:", "→"])
def test_a_label_under_each_step_does_not_make_notes_into_questions(label):
    text = "".join(
        f"{n}. Keep flask {n} clean and dry.\n{label} it is hot\n\n" for n in range(1, 6)
    )
    assert imported(text).doubt.about is Unsure.NOTES


CHOICES = [
    ("1. Sides?\nA. BC\nB. CD\nC. AD\nD. AC\nAnswer: A B C\n", "Sides? | *BC | *CD | *AD | AC"),
    ("1. Which?\nA) kw\nB) **kw\nC) *args\nAnswer: **kw\n", "Which? | kw | ***kw | *args"),
    (
        "**1. Is `**kw` 2**3 or 5 * 3?**\nA) So\nB) No\nAnswer: A",
        "Is `**kw` 2**3 or 5 * 3? | *So | No",
    ),
    ("1. What is 1-3?\n-2\n-1\n-4\nAnswer: A\n", "What is 1-3? | *-2 | -1 | -4"),
    (
        "1. Is \\(2^3\\) so?\nA) \\(8\\)\nB) $\\{6\\}$\nAnswer: A",
        "Is \\(2^3\\) so? | *\\(8\\) | $\\{6\\}$",
    ),
    (
        "1. What does <br> do to f[i](x)?\nA) So\nB) No\nAnswer: A",
        "What does <br> do to f[i](x)? | *So | No",
    ),
    ("1. Which?\n- a = 1\n- **b = 2**\n- c = 3\n", "Which? | a = 1 | *b = 2 | c = 3"),
    ("1. Which?\n- 1 : 2\n- **2 : 3**\n- 3 : 4\n", "Which? | 1 : 2 | *2 : 3 | 3 : 4"),
    (
        "1. Who?\n- J. Adams\n- **A. Lincoln**\n- B. Obama\n",
        "Who? | J. Adams | *A. Lincoln | B. Obama",
    ),
    ("1. Which?\n- **<i>x</i>**\n- <b>x</b>\n", "Which? | *<i>x</i> | <b>x</b>"),
    ("1. How?\nA. left -> right\nB. up -> down\nAnswer: A\n", "How? | *left -> right | up -> down"),
    ("1. Which?\n1. Emu\n2. Crow\n3. Swift\nAnswer: 1\n", "Which? | *Emu | Crow | Swift"),
    ("1. # of legs?\nA. 6\nB. 8\nAnswer: B\n", "# of legs? | 6 | *8"),
    ("1. Where?\nA. C:\\Users\\\nB. C:\\Users\nAnswer: A\n", "Where? | *C:\\Users\\ | C:\\Users"),
    ("Question: 1 Which?\nA. Cod\nB. Emu\nAnswer: A\n", "Which? | *Cod | Emu"),
    ("1. Which?\n- Cod ✅\n- Emu\n- ~~Eel~~\n- ~~Ray~~\n- ~~Bat~~\n", "Which? | *Cod | Emu"),
]


@pytest.mark.parametrize(("text", "expected"), CHOICES)
def test_signs_in_a_question_are_not_its_markup(text, expected):
    assert outline(imported(text, "a.md")) == [expected]


def test_a_title_in_italics_is_not_the_key():
    text = "Which?\n- *Apollo 13*\n- **Emma**\n- *Who Is It?*\n\nAnd now?\n- Emu\n- **Cod**\n"
    [first, _] = imported(text, "a.md").bank.questions
    assert [option.text for option in first.options if option.correct] == ["Emma"]


def test_a_subheading_with_options_and_a_key_is_a_question():
    text = "## 1. Birds\n\nWhich?\nA. Emu\nB. Crow\nAnswer: A\n\n"
    text += "### The largest is the\nA. Jay\nB. Emu\nAnswer: B\n"
    assert outline(imported(text, "a.md"))[1] == "The largest is the | Jay | *Emu"


def test_a_formula_keeps_its_shape_in_a_quiz_about_tags():
    text = (
        "Which?\n- [x] <a>\n- [ ] <p>\n- [ ] <b>\n\nAnd water?\n- [x] H<sub>2</sub>O\n- [ ] Salt\n"
    )
    assert outline(imported(text, "a.md"))[1] == "And water? | *H₂O | Salt"


def test_short_bullets_among_choices_are_options_that_lack_a_key():
    text = (
        "".join(f"{n}. Why {n}?\nA. x\n*B. y\n\n" for n in range(1, 7))
        + "7. Which?\n- Emu\n- Cod\n"
    )
    assert reasons(imported(text)) == ["no key: no option is marked as right; add the answer"]


@pytest.mark.parametrize("name", ["suffrage.txt", "Iraq and a war.txt"])
def test_a_name_that_only_holds_the_letters_of_a_quiz_word_is_not_asked_about(name):
    pairs = [
        (f"Layer {each}", f"It carries the frames of {each} to the next hop.") for each in "abcde"
    ]
    assert imported(written("{q}\n{a}\n\n", pairs), name).doubt is None


@pytest.mark.parametrize("text", ["10 - x = 2. What is x?", "Q1 is what?", "3. Oktober is what?"])
def test_a_number_that_only_one_question_opens_with_is_a_part_of_it(text):
    both = "".join(f"{each}\nA. So\nB. No\nANSWER: A\n\n" for each in (text, "Which barks?"))
    assert outline(imported(both))[0] == f"{text} | *So | No"


@pytest.mark.parametrize("back", ["C:\\Users is it.", "a:link", "A:B = 1:2", "1. FC Köln"])
def test_the_start_of_one_answer_is_no_label(back):
    pairs = [*ASKED, ("What is it?", back)]
    assert cards(imported(written("### {q}\n\n{a}\n\n", pairs), "a.md")) == pairs


def test_keys_that_could_all_be_their_options_texts_are_asked_about():
    text = "1. Carbon?\nA) C\nB) Ca\nC) Co\nAnswer: C\n\n2. Current?\nA) V\nB) A\nC) W\nAnswer: A\n"
    assert imported(text).doubt.about is Unsure.RIGHT_OPTION


def test_the_arguments_of_a_function_are_no_options():
    pairs = [("If f(a) = 1 and f(b) = 2 what is f(c)?", "3"), ("Which animal barks?", "Dog")]
    assert cards(imported("Question,Answer\n" + written("{q},{a}\n", pairs), "a.csv")) == pairs


def test_rows_whose_options_have_initials_are_a_table():
    rows = "".join(f"Who wrote book {key}?;J. Austen;C. Dickens;B. Stoker;{key}\n" for key in "ACB")
    assert outline(imported(rows))[0] == "Who wrote book A? | *J. Austen | C. Dickens | B. Stoker"


def test_two_headings_are_enough_where_the_owner_says_that_they_are_questions():
    text = written("### {q}\n\n{a}\n\n", ASKED[:2])
    assert cards(imported(text, "a.md", is_notes=False)) == ASKED[:2]


@pytest.mark.parametrize("pattern", ["{q}\n{a}\n\n", "Q: {q}\nA: {a}\n\n"])
def test_greater_than_stays_on_answers(pattern):
    pairs = [(f"When is case {n} high?", f"> {n}8 C") for n in range(3)]
    assert cards(imported("".join(pattern.format(q=q, a=a) for q, a in pairs))) == pairs


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A half?\nOptions: 1 / 2, 1 / 3, 1 / 4\nAnswer: A", "A half? | *1 / 2 | 1 / 3 | 1 / 4"),
        ("1. A folder? A) usr/ B) bin/ C) a.txt\nAnswer: A", "A folder? | *usr/ | bin/ | a.txt"),
        (
            "Soon?\n1 day\n*2 weeks\n3 years\n\nLate?\n1 hour\n*2 days\n3 weeks",
            "Soon? | 1 day | *2 weeks | 3 years",
        ),
        (
            "".join(f"Case {n}?\nA. x\nB. y\nC. null\nAnswer: A\n" for n in range(4)),
            "Case 0? | *x | y | null",
        ),
    ],
)
def test_options_keep_what_only_looks_like_layout(text, expected):
    assert outline(imported(text))[0] == expected


def test_times_are_not_cut_at_their_colons():
    result = imported("question,options,answer\nWhen is noon?,12:00 13:00 14:00,12:00\n", "a.csv")
    assert (outline(result), len(result.skipped)) == ([], 1)
