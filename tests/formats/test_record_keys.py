"""Keys and texts that records hold in an unusual place or way."""

import json

import pytest

from bot.banks.formats.result import Unsure
from tests.formats.summary import cards, imported, outline, report
from tests.formats.test_text_edges import ASKED, READ


def test_a_row_without_its_level_keeps_its_key():
    rows = [";".join([text, *options, options[right], "2"]) for text, options, right in ASKED]
    rows[0] = "What is 2 + 2?;2;3;4;4"

    assert outline(imported("\n".join(rows)))[0] == "What is 2 + 2? | 2 | 3 | *4"


def test_an_expected_answer_serves_the_records_without_options():
    records = [{"prompt": text, "choices": each, "answer": each[at]} for text, each, at in ASKED]
    records.append({"prompt": "What is H2O?", "type": "SHORT_ANSWER", "expectedAnswer": "Water"})

    assert imported(json.dumps(records), "quiz.json").bank.questions[-1].accept == ("Water",)


def test_a_few_keys_into_a_cell_of_options_are_asked_about():
    rows = [f"{text},{'|'.join(options)},{key}" for text, options, key in ASKED[1:]]
    text = "\n".join(["question,options,correct_answer", *rows])

    sample = imported(text, "quiz.csv").doubt
    right = next(key for text, _, key in ASKED if text == sample.text)

    assert sample.about is Unsure.RIGHT_OPTION
    assert outline(imported(text, "quiz.csv", right_option=right)) == READ[1:]


def test_a_column_of_variants_holds_no_options():
    rows = [f"1;{text};{';'.join(options)}" for text, options, _ in ASKED]
    text = "\n".join(["Variant;Question;Correct answer;Wrong 1;Wrong 2", *rows])

    assert outline(imported(text, "quiz.csv"))[0] == READ[0]


def test_a_topic_that_few_rows_have_is_no_part_of_their_answers():
    rows = [f"How is part {n} done?,With tool {n}.,{'Tools' * (n < 3)}" for n in range(8)]

    assert cards(imported("\n".join(rows), "faq.csv"))[0] == ("How is part 0 done?", "With tool 0.")


def test_an_attribute_that_only_the_right_option_has_marks_it():
    def item(text, options, right):
        marks = {right: f' correct="{options[right]}"'}
        listed = (f"<answer{marks.get(n, '')}>{each}</answer>" for n, each in enumerate(options))
        return f"<item><question>{text}</question>{''.join(listed)}</item>"

    assert (
        outline(imported(f"<quiz>{''.join(item(*each) for each in ASKED)}</quiz>", "q.xml")) == READ
    )


def test_records_without_a_text_ask_about_their_names():
    words = {
        "Hund": "dog",
        "Katze": "cat",
        "Maus": "mouse",
        "Kuh": "cow",
        "Bär": "bear",
        "Reh": "deer",
    }
    records = {name: {"answer": right, "wrong": ["cake", "cap"]} for name, right in words.items()}

    result = imported(json.dumps({"words": records}), "quiz.json")

    assert outline(result) == [f"{name} | *{right} | cake | cap" for name, right in words.items()]


def test_long_options_under_their_question_are_no_section():
    options = ["The first of them", "The second of them", "The third of them", "The last of them"]
    records = {text: {"options": options, "answer": options[1]} for text, *_ in ASKED}

    result = imported(json.dumps({"questions": records}), "quiz.json")

    assert [(q.text, q.key) for q in result.bank.questions] == [(text, {1}) for text, *_ in ASKED]


def test_records_of_keys_join_questions_of_several_shapes_by_their_ids():
    asked = [
        {"id": f"P{n}", "question": q, "options": each} for n, (q, each, _) in enumerate(ASKED)
    ]
    keys = [{"id": f"P{n}", "correctAnswer": each[at]} for n, (_, each, at) in enumerate(ASKED)]
    asked[0]["level"] = "easy"

    assert outline(imported(json.dumps({"questions": asked, "keys": keys[::-1]}), "q.json")) == READ


def test_an_unknown_verdict_marks_no_option():
    def options(texts):
        return [{"text": each, "correct": "partly" * (n == 1)} for n, each in enumerate(texts)]

    records = [{"question": text, "options": options(texts)} for text, texts, _ in ASKED]

    assert imported(json.dumps(records), "quiz.json").doubt.about is Unsure.FIRST_OPTION


def test_numbers_under_a_merged_heading_are_options():
    text = "Question,Options,,,Answer\n2+2?,3,4,5,B\n3+3?,6,7,8,A\n4+4?,6,7,8,C"

    assert outline(imported(text, "quiz.csv"))[-1] == "4+4? | 6 | 7 | *8"


def test_quantities_that_count_up_stay():
    options = ["1 kg", "2 g", "3 mg"]
    records = [{"question": text, "options": options, "answer": "2 g"} for text, *_ in ASKED]

    assert outline(imported(json.dumps(records), "q.json"))[0].endswith("1 kg | *2 g | 3 mg")


def test_what_a_player_has_answered_is_no_key():
    def options(texts):
        return [{"id": 10 + n, "name": each, "isAnswered": n == 2} for n, each in enumerate(texts)]

    records = [
        {"question": text, "answers": options(texts), "correctAnswer": 10 + right}
        for text, texts, right in ASKED
    ]

    assert outline(imported(json.dumps(records), "quiz.json")) == READ


def test_a_comma_in_a_question_is_mended_behind_a_level():
    rows = [", ".join(["1", text, *options, "ABC"[right]]) for text, options, right in ASKED * 2]
    rows[0] = rows[0].replace("Which bird", "In the south, which bird")

    assert outline(imported("\n".join(rows)))[0].startswith(
        "In the south, which bird cannot fly? |"
    )


def test_an_id_and_a_mark_that_disagree_are_asked_about():
    def options(texts):
        return [{"id": 10 + n, "name": each, "isAnswer": n == 2} for n, each in enumerate(texts)]

    records = json.dumps(
        [
            {"question": q, "answers": options(each), "correctAnswer": 10 + at}
            for q, each, at in ASKED
        ]
    )

    assert imported(records, "quiz.json").doubt.text == "Which fish is largest?"
    assert outline(imported(records, "quiz.json", right_option=1)) == READ


@pytest.mark.parametrize(
    "record",
    [
        lambda n: {"id": n, "question_id": 5 - n, "correct_answer": "A"},
        lambda n: {"questionId": n, "answer": "B", "correct": False},
        lambda n: {"questionId": n, "correct": n % 3},
    ],
    ids=["keys with ids of their own", "attempts", "scores"],
)
def test_other_records_with_the_questions_ids_give_no_keys(record):
    asked = [{"id": n, "question": q, "options": each} for n, (q, each, _) in enumerate(ASKED, 1)]
    data = {"questions": asked, "more": [*map(record, range(1, 5))]}

    assert imported(json.dumps(data), "quiz.json").doubt.about is Unsure.FIRST_OPTION


def test_a_quiz_may_have_a_setting_named_options():
    asked = [{"question": text, "options": each, "answer": each[at]} for text, each, at in ASKED]
    data = {"version": 1, "quiz": {"title": "Nature", "options": "shuffle", "questions": asked}}

    assert outline(imported(json.dumps(data), "quiz.json")) == READ


def test_an_instruction_inside_an_answer_is_not_the_answer():
    asked = [(text, each[at]) for text, each, at in ASKED]
    records = [
        {
            "question": {"text": text, "instructions": "Read it slowly."},
            "answer": {"instructions": f"Accept {back} in any spelling.", "al": back},
        }
        for text, back in asked
    ]

    assert cards(imported(json.dumps(records), "quiz.json")) == asked


def test_the_name_beside_a_comment_is_not_taken_for_the_answer():
    records = [
        {"question": text, "answer": {"author": "a teacher", "comment": each[at]}}
        for text, each, at in ASKED
    ]

    assert imported(json.dumps(records), "quiz.json").doubt


def records_with(**more):
    asked = [{"question": text, "options": each, "answer": each[at]} for text, each, at in ASKED]
    return [asked[0] | more, *asked[1:]]


@pytest.mark.parametrize("name", ["answer_pic", "explanationImage"])
def test_a_picture_of_the_answer_is_not_shown_with_the_question(name):
    result = imported(json.dumps(records_with(**{name: "shark.png"})), "quiz.json")

    assert outline(result) == READ
    assert f"left out: “{name}”" in report(result)


def test_a_question_that_loses_its_sound_is_named():
    result = imported(json.dumps(records_with(media={"file": "song.mp3"})), "quiz.json")

    assert report(result).count("its sound or video 'song.mp3' was left out") == 1


def test_an_odd_record_among_questions_is_quoted():
    data = {"questions": [*records_with(), {"slide": "delta.tex", "next": "nile.tex"}]}

    assert "left out: “slide: delta.tex | next: nile.tex”" in report(
        imported(json.dumps(data), "quiz.json")
    )


def test_a_sentence_under_answer_is_not_cut_into_options_beside_a_keyed_list():
    records = [
        {"otazka": text, "moznosti": each, "spravna_index": at, "odpoved": "It is, as all know."}
        for text, each, at in ASKED
    ]
    for number, record in enumerate(records):
        record["odpoved"] += f" See page {number}, or ask."

    assert outline(imported(json.dumps(records), "quiz.json", right_option=1)) == READ


def test_the_names_that_count_records_are_no_topics():
    records = {f"Q{number}": record for number, record in enumerate(records_with(), 1)}

    assert len({q.topic for q in imported(json.dumps(records), "quiz.json").bank.questions}) == 1


def test_a_link_inside_an_xml_text_keeps_its_words():
    text = 'Which <a href="https://example.org">bird</a> cannot fly?'
    answers = '<answer correct="1">Emu</answer><answer>Swift</answer>'

    result = imported(f"<quiz><item><question>{text}</question>{answers}</item></quiz>", "quiz.xml")

    assert outline(result) == ["Which [bird](https://example.org) cannot fly? | *Emu | Swift"]


def test_an_option_that_is_a_picture_with_a_size_is_not_read_as_text():
    options = [{"img": {"src": f"{name}.png", "height": "120"}} for name in ("cat", "dog")]
    record = {"question": "Which is a cat?", "options": options, "answer": "A"}

    result = imported(json.dumps([*records_with(), record]), "quiz.json")

    assert outline(result) == READ
    assert "an option holds a picture" in report(result)
