"""JSON and scripts that a slip keeps from parsing."""

import json

import pytest

from tests.formats.summary import imported, outline, report

ASKED = {"Which is a fruit?": "Plum", "Which is a metal?": "Zinc", "Which is a tree?": "Oak"}
OPTIONS = ["Plum", "Zinc", "Oak"]
WHOLE = [
    " | ".join([text, *("*" * (each == right) + each for each in OPTIONS)])
    for text, right in ASKED.items()
]
RECORDS = [
    json.dumps({"question": text, "answer": right, "options": OPTIONS})
    for text, right in ASKED.items()
]
LISTED = ",\n".join(RECORDS)
WRAPPED = {
    "a.json": "[\n%s\n]",
    "b.json": '{"title": "Things", "questions": [\n%s\n]}',
    "a.js": "const quiz = [ // it's short\n%s\n];\nfunction show() { return quiz[0]; }",
    "a.py": "quiz = [  # it's short\n%s\n]\nprint(quiz)",
}


@pytest.mark.parametrize("name", WRAPPED)
def test_a_comma_between_records_is_supplied(name):
    result = imported(WRAPPED[name] % LISTED.replace("},", "}", 1), name)
    assert outline(result) == WHOLE
    assert "line 2: a missing comma or bracket was supplied" in report(result)


@pytest.mark.parametrize("name", WRAPPED)
def test_a_comma_between_fields_is_supplied(name):
    assert outline(imported(WRAPPED[name] % LISTED.replace('?",', '?"\n'), name)) == WHOLE


@pytest.mark.parametrize("name", ["a.js", "a.py"])
def test_two_rows_without_a_comma_are_not_one_indexed_by_the_other(name):
    rows = [json.dumps([text, *OPTIONS, right]) for text, right in ASKED.items()]
    assert outline(imported(WRAPPED[name] % "\n".join(rows), name)) == WHOLE


@pytest.mark.parametrize("name", WRAPPED)
@pytest.mark.parametrize(
    ("sound", "slip"), [("a metal", 'a 5" metal'), ('?"', "?"), ("]}", "}"), ("]}", "]")]
)
def test_a_broken_record_is_named_by_its_line_and_the_others_are_read(name, sound, slip):
    records = [RECORDS[0], RECORDS[1].replace(sound, slip), RECORDS[2]]
    result = imported(WRAPPED[name] % ",\n".join(records), name)
    assert outline(result) == [WHOLE[0], WHOLE[2]]
    [skipped] = result.skipped
    assert skipped.place == "line 3"
    assert "metal" in skipped.content


@pytest.mark.parametrize("text", ['{"questions": [%s', "[%s,", "%s]", '"questions": [%s],'])
def test_the_outer_brackets_may_be_missing(text):
    assert outline(imported(text % LISTED, "a.json")) == WHOLE


def test_a_record_that_is_cut_off_is_not_read_with_fewer_options():
    result = imported("[" + LISTED.removesuffix(', "Oak"]}'), "a.json")
    assert outline(result) == WHOLE[:2]
    assert [each.place for each in result.skipped] == ["line 3"]


def test_a_broken_option_takes_its_whole_question_out():
    options = [{"text": each} for each in OPTIONS]
    records = [json.dumps({"question": text, "options": options, "key": "C"}) for text in ASKED]
    records[0] = records[0].replace('"Plum"', '"Pl"um"')
    result = imported("[" + ",\n".join(records) + "]", "a.json")
    assert outline(result) == [f"{text} | Plum | Zinc | *Oak" for text in [*ASKED][1:]]


@pytest.mark.parametrize("name", ["a.json", "b.json", "a.js"])
def test_two_options_without_a_comma_are_not_joined(name):
    result = imported(WRAPPED[name] % LISTED.replace('["Plum",', '["Plum"\n', 1), name)
    assert outline(result) == WHOLE
    assert "line 2: a missing comma" in report(result)


def test_two_options_without_a_comma_on_one_line_are_refused():
    text = "[" + LISTED.replace('["Plum",', '["Plum"', 1) + "]"
    assert "broken at line 1" in imported(text, "a.json").refusal


def test_a_text_may_be_wrapped_as_in_python():
    wrapped = LISTED.replace("is a tree", 'is a "\n"tree')
    assert outline(imported(f"[{wrapped}]", "a.json")) == WHOLE
    assert outline(imported(f"[{wrapped}", "a.json")) == WHOLE


def test_a_record_without_its_bracket_and_comma_does_not_take_the_next_one_along():
    assert outline(imported("[" + LISTED.replace("},", "", 1) + "]", "a.json")) == WHOLE[1:]


def test_json_lines_lack_no_commas():
    result = imported("\n".join(RECORDS).replace("a metal", 'a 5" metal'), "a.jsonl")
    assert outline(result) == [WHOLE[0], WHOLE[2]]
    assert "supplied" not in report(result)


def test_a_text_with_a_colon_needs_no_quotes_in_yaml():
    item = "- question: {}\n  options: [Six, Eight]\n  answer: Eight\n"
    result = imported(item.format("Go on: 2, 4") + item.format("Twice four is:"), "a.yaml")
    assert outline(result) == ["Go on: 2, 4 | Six | *Eight", "Twice four is: | Six | *Eight"]
    assert "line 4: missing quotes were supplied" in report(result)


def test_two_fields_on_a_line_of_yaml_do_not_become_one_text():
    result = imported("- question: Why? answer: So\n  options: [So, No]\n", "a.yaml")
    assert "line 1: not valid YAML" in result.refusal


def test_a_text_file_may_open_like_json_and_go_on_with_questions():
    questions = "".join(f"Case {n}?\nA. x\nB. y\nAnswer: B\n" for n in range(3))
    text = '[{"question": ""}]\n\n' + questions
    assert outline(imported(text))[2] == "Case 2? | x | *y"
    assert "broken at line" in imported(text, "a.json").refusal
