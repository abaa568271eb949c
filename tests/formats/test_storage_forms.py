"""Questions that are stored by column, in variables, in one text each, or in two tables."""

# Each sample file is easier to compare on one line.
# ruff: noqa: E501

import csv
import io
import json

import pytest

from bot.banks.formats.result import Unsure
from tests.formats.documents import workbook
from tests.formats.summary import cards, imported, outline, report

QUESTIONS = [
    ("Which is a fruit?", ["Leek", "Plum", "Kale"], 1),
    ("Which is a metal?", ["Zinc", "Oak", "Wool"], 0),
    ("Which is a bird?", ["Seal", "Newt", "Wren"], 2),
    ("Which is a river?", ["Nile", "Etna", "Gobi"], 0),
]
TEXTS, OPTIONS, KEYS = map(list, zip(*QUESTIONS, strict=True))
ALL = [" | ".join([q, *("*" * (n == k) + t for n, t in enumerate(o))]) for q, o, k in QUESTIONS]
STATEMENTS = ["Ice floats on water.", "Owls are reptiles.", "Tin is a metal.", "Snow is warm."]
JUDGED = [
    f"{s} | {'True | *False' if n % 2 else '*True | False'}" for n, s in enumerate(STATEMENTS)
]
dump = json.dumps


def each(shape):
    return [shape(*question) for question in QUESTIONS]


def table(rows, sign=","):
    csv.writer(text := io.StringIO(), delimiter=sign).writerows(rows)
    return text.getvalue()


def labelled(options, form="{}) ", labels="123"):
    return [form.format(label) + text for label, text in zip(labels, options, strict=True)]


def block(text, options, labels="abc"):
    return "\n".join([text, *labelled(options, labels=labels)])


def elements(tag, texts):
    return "".join(f"<{tag}>{text}</{tag.split()[0]}>" for text in texts)


ROWS = each(lambda q, o, k: [q, *o, "ABC"[k]])
RIGHT = each(lambda q, o, k: o[k])
RECORDS = dump(each(lambda q, o, k: {"question": q, "options": o, "answer": o[k]}))
UNKEYED = each(lambda q, o, k: {"swali": q, "chaguo": o})
COLUMNS = [dict(enumerate(column)) for column in (TEXTS, OPTIONS, RIGHT)]
FILES = {
    "numbered options.json": dump(each(lambda q, o, k: {"swali": q, "chaguo": labelled(o), "jibu": o[k]})),
    "numbered, with keys from 0.json": dump(each(lambda q, o, k: {"q": q, "options": labelled(o, "{}. "), "answer": k})),
    "numbered, with keys that quote.json": dump(each(lambda q, o, k: {"q": q, "options": labelled(o), "answer": labelled(o)[k]})),
    "numbered in the text.csv": table(each(lambda q, o, k: [block(q, o, "123"), k + 1])),
    "labels with arrows.csv": table([["MCQ", "Choices", "Correct"], *each(lambda q, o, k: [q, " || ".join(labelled(o, "{}-> ", "abc")), "abc"[k]])]),
    "named columns.json": dump(dict(zip(("question", "options", "answer"), COLUMNS, strict=True))),
    "unnamed columns.json": dump(COLUMNS),
    "a text for each row.json": dump(["|".join(row) for row in ROWS]),
    "a text for each block.json": dump(each(lambda q, o, k: f"{block(q, o)}\nAnswer: {'abc'[k]}")),
    "one text for all.js": "const all = `{}`;".format("\n\n".join(each(lambda q, o, k: f"{block(q, o)}\nAnswer: {'abc'[k]}"))),
    "an entry for each question.json": dump(each(lambda q, o, k: {q: ["*" * (n == k) + t for n, t in enumerate(o)]})),
    "two tables.json": dump({"questions": [{"id": n, "text": q} for n, q in enumerate(TEXTS)], "choices": [{"of": n, "text": t, "correct": i == KEYS[n]} for n, o in enumerate(OPTIONS) for i, t in enumerate(o)]}),
    "a note after the key.csv": table([["Question", "Options", "Answer"], *each(lambda q, o, k: [q, ";".join(o), f"{o[k]} (as taught)"])]),
    "a page in a text.py": f"PAGE = '<script>const n = 1</script>'\nquiz = {RECORDS}  # what's asked",
    "objects without a list.txt": "".join(each(lambda q, o, k: f"{{text: {q!r}, options: {o}, answer: {k}}},\n")),
    "exported columns.js": f"const q = {TEXTS}, o = {OPTIONS}, a = {RIGHT}; module.exports = {{q: q, o: o, a: a}};",
    "a verdict for each option.json": dump(each(lambda q, o, k: {"q": q, "options": o, "answer": ["Vrai" if n == k else "Faux" for n in range(3)]})),
    "settings after the key.json": dump(each(lambda q, o, k: {"t": q, "c": o, "k": k, "done": 0, "shown": 1})),
    "a title among rows.txt": "[Easy]\n" + table(ROWS, ";"),
    "marked lines in a field.json": dump(each(lambda q, o, k: {"text": q, "options": "\n".join(f"{t},{n == k},{n}" for n, t in enumerate(o))})),
    "keys after each section.js": f"const a = {UNKEYED[:2]}, ja = {RIGHT[:2]}, b = {UNKEYED[2:]}, jb = {RIGHT[2:]};",
    "texts in a variable.py": f"texts = {each(lambda q, o, k: block(q, o))}\nquiz = [{', '.join(f'Item(texts[{n}], {chr(97 + k)!r})' for n, k in enumerate(KEYS))}]",
    "places assigned one by one.js": "var q = [], o = [], a = [];" + "".join(f"q[{n}] = {q!r}; o[{n}] = {o}; a[{n}] = {o[k]!r};" for n, (q, o, k) in enumerate(QUESTIONS)),
    "a call for each.js": "let n;" + "".join(each(lambda q, o, k: f"add({q!r}, {o}, {k});")),
    "prizes beside the rows.py": f"quiz = {ROWS}\nprizes = [100, 200, 500, 1000, 2000, 5000]",
    "code beside the records.js": f"const quiz = {RECORDS}; const all = [...quiz, ...more]; log.push({{question: q.text, options: q.options, answer: q.key}});",
    "names as attributes.xml": "<dump>{}</dump>".format(elements("row", ("".join(f"<cell name='{n}'>{v}</cell>" for n, v in zip(["question", *"abc", "answer"], row, strict=True)) for row in ROWS))),
    "a property list.xml": "<array>{}</array>".format(elements("dict", each(lambda q, o, k: f"<key>question</key><string>{q}</string><key>options</key><array>{elements('string', o)}</array><key>answer</key><integer>{k}</integer>"))),
    "a mapping in a cell.csv": table([["question", "options", "answer"], *each(lambda q, o, k: [q, dict(zip("abc", o, strict=True)), "abc"[k]])]),
    "objects in a cell.csv": table([["question", "answers"], *each(lambda q, o, k: [q, dump([{"text": t, "correct": n == k} for n, t in enumerate(o)])])]),
    "marks after the options.csv": table(each(lambda q, o, k: [q, *o, *(int(n == k) for n in range(3))])),
    "unknown headings.txt": table([["swali", "moja", "mbili", "tatu", "jibu"], *ROWS]),
    "a column for each question.csv": table(zip(["Question", *"ABC", "Answer"], *ROWS, strict=True)),
    "a row for each part.csv": table(pair for row in ROWS for pair in zip(["Question", *"ABC", "Answer"], row, strict=True)),
}  # fmt: skip


@pytest.mark.parametrize("name", FILES)
def test_every_form_gives_the_same_questions(name):
    result = imported(FILES[name], name)
    assert (outline(result), result.skipped, result.doubt) == (ALL, (), None)


@pytest.mark.parametrize(
    ("sign", "shape"),
    [
        ("|", lambda q, o, k: [q, *o, "ABC"[k]]),
        ("\t", lambda q, o, k: [q, *(c for n, t in enumerate(o) for c in (t, "in" * (n != k) + "correct"))]),
    ],
)  # fmt: skip
def test_statements_may_stand_among_rows_with_options(sign, shape):
    statements = [["TF", text, n % 2 == 0] for n, text in enumerate(STATEMENTS)]
    rows = [["MC", *row] for row in each(shape)] + statements
    assert outline(imported(table(rows, sign))) == ALL + JUDGED


def test_the_owner_says_which_of_two_numbers_means_true():
    file = table([["jibu", "kauli"], *([n % 2 + 1, text] for n, text in enumerate(STATEMENTS))])
    doubt = imported(file).doubt

    assert (doubt.about, doubt.text) == (Unsure.RIGHT_OPTION, STATEMENTS[0])
    assert outline(imported(file, right_option=0)) == JUDGED


def test_of_two_columns_the_one_that_asks_is_the_front():
    result = imported(table(zip(RIGHT, TEXTS, strict=True)), "a.csv")
    assert cards(result) == [*zip(TEXTS, RIGHT, strict=True)]


def test_dates_keep_their_numbers():
    dates = {"question": "Wann?", "options": ["1. Mai", "2. Mai"], "answer": "1. Mai"}
    result = imported(dump([*json.loads(RECORDS), dates]), "a.json")
    assert outline(result) == [*ALL, "Wann? | *1. Mai | 2. Mai"]


def test_a_digit_is_typed_in_a_section_of_short_answers():
    short = [{"question": "Legs of a cat?", "answer": 4}, {"question": "Its cry?", "answer": "Mew"}]
    choice = each(lambda q, o, k: {"question": q, "options": o, "answer": k})
    result = imported(dump({"Easy": choice, "Short": short}), "a.json")
    assert [question.accept for question in result.bank.questions[4:]] == [("4",), ("Mew",)]


def test_the_title_of_a_section_without_questions_is_named():
    file = [{"questions": json.loads(RECORDS)}, {"title": "Later", "questions": [{}, {}]}]
    assert "left out: “title”" in report(imported(dump(file), "a.json"))


def test_a_variable_that_is_used_over_and_over_is_refused():
    script = f"long = {'x' * 100_000!r}\nquiz = [{'long, ' * 1000}]"
    assert "Written out" in imported(script, "a.py").refusal


def test_keys_may_have_a_sheet_of_their_own():
    questions = [["ID", "Question", *"ABC"], *([f"q{n}", *row[:-1]] for n, row in enumerate(ROWS))]
    keys = [["ID", "Answer"], *([f"q{n}", ROWS[n][-1]] for n in (3, 1, 2, 0)), ["q9", "A"]]
    result = imported(workbook(questions, keys), "a.xlsx")

    assert outline(result) == ALL
    assert "left out: “q9 | A”" in report(result)


def test_options_in_a_question_may_wrap_lack_a_bracket_or_have_a_prompt_below():
    text = "Which floats?\nA) A cork that\nis dry\nB) Lead\nC Gold\nYour pick:"
    result = imported(dump([{"question": text, "answer": "A"}]), "a.json")

    assert outline(result) == ["Which floats? | *A cork that\nis dry | Lead | Gold"]
    assert "left out: “Your pick:”" in report(result)


def test_a_remark_after_each_option_is_its_reason():
    rows = each(lambda q, o, k: [q, *(c for t in o for c in (t, f"Think of what {t} is.")), k])
    result = imported(table(rows + [[f"Again: {q}", *rest] for q, *rest in rows]), "a.csv")

    assert outline(result)[:4] == ALL
    assert result.bank.questions[0].options[1].why == "Think of what Plum is."


def test_a_section_of_statements_has_its_own_two_verdicts():
    judged = [{"question": text, "answer": "DY"[n % 2]} for n, text in enumerate(STATEMENTS)]
    short = [{"question": "What do cats say?", "answer": "Mew"}]
    result = imported(dump({"Judge": judged, "Short": short}), "a.json")
    assert outline(result)[0] == f"{STATEMENTS[0]} | Y | *D"


def test_a_key_may_name_the_field_of_a_number():
    record = {"question": "Legs of an ant?", "opt1": 2, "opt2": 6, "opt3": 1, "answer": "opt2"}
    assert outline(imported(dump([record]), "a.json")) == ["Legs of an ant? | 2 | *6 | 1"]


def test_without_headings_a_row_with_a_stray_separator_is_named():
    rows = [[f"{n}: {q}", *o] for n in range(2) for q, o, _ in QUESTIONS]
    result = imported(table(rows) + "Which is big?,1,000,10,2", "a.csv", first_is_right=True)
    assert "row 9: it has more options" in report(result)


def test_of_a_short_and_a_full_answer_the_second_explains():
    rows = each(lambda q, o, k: [q, o[k], f"{o[k]} is one."])
    result = imported(table([["Question", "Short answer", "Full answer"], *rows]), "a.csv")

    assert cards(result) == [*zip(TEXTS, RIGHT, strict=True)]
    assert result.bank.questions[0].explanation == "Plum is one."


def test_a_table_in_a_document_may_list_further_answers():
    rows = each(lambda q, o, k: [q, o[k], *o[:k], *o[k + 1 :]])
    lines = [["Question", "Right answer", "Other answer", "Other answer"], ["-"] * 4, *rows]
    text = "".join(f"| {' | '.join(cells).replace('?', '')} |\n" for cells in lines)
    assert outline(imported(text, "a.md"))[0] == "Which is a fruit | *Plum | Leek | Kale"


@pytest.mark.parametrize("shape", [lambda q, o, k: [q, *o, k], lambda q, o, k: [q, o[k]]])
def test_two_rows_that_run_together_spoil_no_others(shape):
    rows = [[f"{n}: {q}", *rest] for n in range(3) for q, *rest in each(shape)]
    whole = imported(table(rows), "a.csv")
    result = imported(table([*rows[:5], rows[5] + rows[6], *rows[7:]]), "a.csv")

    assert result.bank.questions == whole.bank.questions[:5] + whole.bank.questions[7:]
    assert [item.place for item in result.skipped] == ["row 6"]


def test_a_row_with_an_option_fewer_keeps_a_key_from_0():
    rows = [*each(lambda q, o, k: [q, *o, k]), ["Which is wet?", "Rain", "Dust", 0]]
    assert outline(imported(table(rows), "a.csv")) == [*ALL, "Which is wet? | *Rain | Dust"]


def test_a_workbook_that_was_saved_as_xml_is_read_with_its_cells_in_their_columns():
    def row(*cells):
        spelled = (f"<Cell{at}><Data ss:Type='String'>{text}</Data></Cell>" for text, at in cells)
        return f"<Row>{''.join(spelled)}</Row>"

    head = row(*((name, "") for name in ("Question", "Note", "A", "B", "C", "Answer")))
    rest = [("Paris", ""), ("Oslo", ""), ("B", "")]
    skipping = row(("Capital of France?", ""), ("Rome", " ss:Index='3'"), *rest)
    merged = row(("Home of the Louvre?", " ss:MergeAcross='1'"), ("Rome", ""), *rest)
    space = "urn:schemas-microsoft-com:office:spreadsheet"
    text = (
        f"<?xml version='1.0'?>\n<Workbook xmlns='{space}' xmlns:ss='{space}'>"
        f"<Worksheet ss:Name='One'><Table>{head}{skipping}{merged}</Table></Worksheet></Workbook>"
    )

    assert outline(imported(text.encode("utf-16"), "quiz.xls")) == [
        "Capital of France? | Rome | *Paris | Oslo",
        "Home of the Louvre? | Rome | *Paris | Oslo",
    ]


@pytest.mark.parametrize(("right", "wrong"), [(' correct=""', ""), (' correct="1"', ' correct=""')])
def test_an_empty_mark_says_yes_only_where_the_other_options_have_none(right, wrong):
    options = (
        f"<choice{wrong}>Rome</choice><choice{right}>Paris</choice><choice{wrong}>Oslo</choice>"
    )
    text = "".join(f"<item><question>Why {n}?</question>{options}</item>" for n in "xy")

    assert outline(imported(f"<quiz>{text}</quiz>", "a.xml")) == [
        f"Why {n}? | Rome | *Paris | Oslo" for n in "xy"
    ]


def test_a_sum_loses_the_number_that_counts_it_too():
    texts = ["Why is it so?", "Who was it?", "4 - 3 = ?", "Where is it?"]
    rows = "".join(f"Question {n}:{text},one,two,A\n" for n, text in enumerate(texts, 1))

    bank = imported(f"Question,A,B,Answer\n{rows}", "a.csv").bank

    assert [question.text for question in bank.questions] == texts


def test_a_number_after_lettered_headings_heads_no_option():
    rows = "".join(f"Why {n}?|Rome|Paris|Oslo|{n % 3 + 1}\n" for n in range(6))

    assert outline(imported(f"Question|a|b|c|2\n{rows}", "a.csv", right_option=1))[:2] == [
        "Why 0? | *Rome | Paris | Oslo",
        "Why 1? | Rome | *Paris | Oslo",
    ]
