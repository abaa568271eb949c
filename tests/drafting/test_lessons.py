"""Notes and slides become topics, lessons and pages."""

import base64
import io
import re
from random import Random

import docx
import pptx
import pytest
from markdown_it import MarkdownIt
from PIL import Image

from bot.banks.formats import native
from bot.banks.formats.importing import import_file, import_uploads
from bot.banks.formats.result import Replies, Upload
from bot.banks.lessons.paging import PAGE_CHARS
from bot.banks.load import parse_bank
from tests.drafting import notes

ADDRESS = "data:image/png;base64," + base64.b64encode(notes.picture().read()).decode()
ILLUSTRATED = notes.MARKDOWN.replace(notes.OSMOSIS, f"{notes.OSMOSIS}\n\n![]({ADDRESS})")
FILES = {
    "a.pptx": notes.deck,
    "a.docx": notes.word,
    "a.pdf": notes.pdf,
    "a.md": ILLUSTRATED.encode,
    "a.html": lambda: f"<html><body>{MarkdownIt().render(ILLUSTRATED)}".encode(),
}


def shape(bank):
    return {topic.title: [*topic.objectives.values()] for topic in bank.topics}


@pytest.mark.parametrize("name", FILES)
def test_each_kind_of_file_gives_the_same_course_with_its_picture(name):
    bank = import_file(name, FILES[name]()).bank

    assert bank.title == "Biology"
    assert shape(bank) == {"Cells": ["Transport", "Energy"], "Organs": ["The heart"]}
    [transport], [energy], [heart] = (note.pages for note in bank.notes)
    assert notes.OSMOSIS in transport.text
    assert notes.ATP in energy.text
    assert (heart.text, heart.image, [*bank.images]) == (notes.HEART, "", [transport.image])
    assert parse_bank(native.write(bank, embed_pictures=True), "a.yaml").notes == bank.notes


def test_a_hidden_slide_is_reported_and_a_damaged_deck_is_named():
    assert any("Out of date" in remark for remark in import_file("a.pptx", notes.deck()).remarks)
    damaged = notes.deck().replace(b"ppt/slides/slide1.xml", b"ppt/slides/slideX.xml")
    assert "slides are damaged" in import_file("a.pptx", damaged).refusal


@pytest.mark.parametrize("mark", ["# ", ""])
def test_six_lectures_become_six_topics(mark):
    text = "".join(f"{mark}Lecture {n}: Cells\n\n{notes.OSMOSIS}\n\n" for n in range(1, 7))
    bank = import_file("all.md" if mark else "all.txt", text.encode()).bank
    assert [*shape(bank)] == [f"Lecture {n}: Cells" for n in range(1, 7)]


def test_files_that_share_a_heading_keep_both_lessons_under_it():
    other = notes.MARKDOWN.replace("Biology", "More").replace("Transport", "Walls")
    uploads = [Upload("a.md", notes.MARKDOWN.encode()), Upload("b.md", other.encode())]
    bank = import_uploads(uploads).bank
    assert shape(bank)["Cells"] == [
        "Transport",
        "Energy",
        "Walls",
        "Energy",
    ]


def test_pages_fit_a_phone_and_lose_no_word():
    prose = " ".join(f"Sentence s{n} goes on for a while." for n in range(80))
    code = "\n".join(f"echo s{n}" for n in range(80, 130))
    listed = "\n".join(f"- item s{n}" for n in range(130, 170))
    text = f"# Long\n\n{prose}\n\n```sh\n{code}\n```\n\nThe rest:\n{listed}\n"
    pages = [p.text for note in import_file("a.md", text.encode()).bank.notes for p in note.pages]

    assert re.findall(r"s(\d+)", " ".join(pages)) == [str(n) for n in range(170)]
    assert all(len(page) <= PAGE_CHARS and page.count("```") % 2 == 0 for page in pages)
    assert not any(page.endswith(":") for page in pages)


def test_notes_that_end_with_a_question_give_both():
    text = notes.MARKDOWN + f"\n{notes.HEART}\n" * 30 + "\n1. Which?\nA. Yes\nB. No\nAnswer: A\n"
    bank = import_file("a.md", text.encode()).bank
    assert (len(bank.questions), [*shape(bank)][:2]) == (1, ["Cells", "Organs"])


def test_slides_saved_as_pdf_are_split_at_their_titles_whatever_their_size():
    slides = [("Biology", 40, "Week three"), ("Transport", 30, notes.OSMOSIS)]
    slides += [("Energy", 22, notes.ATP), ("The heart", 36, notes.HEART)]
    pages = [
        [notes.printed(body, 14, 300), notes.printed(title, size, 450)]
        for title, size, body in slides
    ]
    bank = import_file("a.pdf", notes.pdf_of(pages, 720, 540)).bank
    assert [(note.title, note.text) for note in bank.notes] == [(t, b) for t, _, b in slides[1:]]


def test_a_lecture_with_questions_for_the_room_is_still_a_lecture():
    def slide(number):
        name = "abcdefghijklmnop"[number] * 3
        rows = [f"Part {name}", f"{name}: {notes.OSMOSIS}", f"{name}: {notes.ATP}"]
        if number % 3 == 0:
            rows = [f"Which is {name}?", *(f"{c}) {notes.HEART} {c}{name}" for c in "ABCD")]
        return [notes.printed(row, 14 if n else 24, 450 - 40 * n) for n, row in enumerate(rows)]

    bank = import_file("a.pdf", notes.pdf_of([*map(slide, range(15))], 720, 540)).bank
    assert "Part ooo" in [note.title for note in bank.notes]


def test_numbered_sections_with_lettered_parts_are_not_questions():
    parts = "".join(f"### {c}. Part {c}\n\n{notes.OSMOSIS}\n\n{notes.ATP * 2}\n\n" for c in "ABCD")
    text = "# Biology\n\n" + "".join(f"## {n}. Week {n}\n\n{parts}" for n in (1, 2, 3))
    assert len(import_file("a.md", text.encode()).bank.notes) == 12


def test_a_bullet_that_wraps_is_joined_and_a_short_paragraph_is_not():
    text = f"# A\n\n{notes.ATP * 2}\n\n- Genes are made\nof DNA\n\n{notes.HEART[:-1]} at rest\nNext"
    [page] = import_file("a.md", text.encode()).bank.notes[0].pages
    assert "• Genes are made of DNA" in page.text
    assert "at rest\n" in page.text


def test_a_slide_that_carries_on_joins_the_last_and_its_number_is_no_text():
    slides = pptx.Presentation()
    for number, title in enumerate(["Cells", "Cells (cont.)", "Continued…", "Organs:"], 1):
        slide = slides.slides.add_slide(slides.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = title, notes.OSMOSIS
        slide.shapes.add_textbox(0, 0, 9, 9).text = str(number)
    bank = import_file("a.pptx", notes.saved(slides)).bank
    assert [(note.title, note.text) for note in bank.notes] == [
        ("Cells", "\n\n".join([notes.OSMOSIS] * 3)),
        ("Organs", notes.OSMOSIS),
    ]


def test_a_word_that_a_pdf_breaks_across_lines_is_mended():
    rows = [notes.OSMOSIS, "Salt cannot always cross a mem-", "brane, which is semi-", "permeable."]
    page = [notes.printed(row, 10, 800 - 12 * n) for n, row in enumerate(rows)]
    [note] = import_file("a.pdf", notes.pdf_of([page], 595, 842)).bank.notes
    assert "cross a membrane, which is semi-permeable." in note.text


def test_notes_with_a_large_picture_are_read():
    noise = io.BytesIO()
    Image.frombytes("L", (400, 400), Random(0).randbytes(160_000)).save(noise, "PNG")
    slides = pptx.Presentation(io.BytesIO(notes.deck()))
    slides.slides[5].shapes.add_picture(noise, 0, 10**7)
    assert len(import_file("a.pptx", notes.saved(slides)).bank.images) == 2


def test_long_sections_are_lessons_even_if_most_of_their_headings_ask():
    headings = [f"What is part {n}?" for n in range(5)] + ["Summary", "Further reading"]
    text = "# Cells\n\n" + "".join(f"## {h}\n\n{notes.OSMOSIS * 12}\n\n" for h in headings)
    assert [note.title for note in import_file("a.md", text.encode()).bank.notes] == headings


def test_a_pdf_deck_loses_its_footer_and_the_letters_that_run_down_its_margin():
    def slide(title):
        margin = [notes.printed(c, 8, 400 - 12 * n) for n, c in enumerate("AllRightsReserved")]
        rows = [(title, 24, 500), ("Cell biology", 8, 20), (f"{title}: {notes.OSMOSIS}", 14, 450)]
        return [*(notes.printed(*row) for row in rows), *margin, notes.printed(title * 9, 14, 99)]

    titles = ["Roots", "Stems", "Leaves"]
    bank = import_file("a.pdf", notes.pdf_of([*map(slide, titles)], 720, 540)).bank
    assert [note.text.split() for note in bank.notes] == [
        [f"{title}:", *notes.OSMOSIS.split(), title * 9] for title in titles
    ]


def test_a_footer_and_a_number_typed_at_the_foot_of_each_slide_are_no_text():
    slides = pptx.Presentation()
    for number, title in enumerate(["Roots", "Stems", "Leaves"]):
        slide = slides.slides.add_slide(slides.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = title, notes.OSMOSIS
        for left, text in enumerate([f"Plants: {title}", str(number + 20)]):
            slide.shapes.add_textbox(left, slides.slide_height * 19 // 20, 9, 9).text = text
    bank = import_file("a.pptx", notes.saved(slides)).bank
    assert [note.text for note in bank.notes] == [notes.OSMOSIS] * 3


def test_bold_lines_with_nothing_between_them_are_a_list():
    document = docx.Document()
    for row in ["Plants", notes.OSMOSIS, "Roots", "Stems", "Leaves", "Energy", notes.ATP]:
        document.add_paragraph().add_run(row).bold = " " not in row
    bank = import_file("a.docx", notes.saved(document)).bank
    assert "• Roots\n• Stems\n• Leaves" in bank.notes[0].text


def test_slides_of_terms_with_lettered_points_are_a_lecture():
    slides = pptx.Presentation()
    for name in "abcdefghijkl":
        slide = slides.slides.add_slide(slides.slide_layouts[5])
        slide.shapes.title.text = f"Part {name * 3}"
        rows = [f"1. Water in {name * 3}", f"A. {notes.OSMOSIS}", f"B. {notes.ATP}"]
        slide.shapes.add_textbox(0, 10**6, 9, 9).text = "\n".join(rows)
    assert len(import_file("a.pptx", notes.saved(slides)).bank.notes) == 12


def chapter(lead, labels=("1.", "2.", "3.")):
    points = "".join(f"{label} {notes.HEART} Point {n}.\n" for n, label in enumerate(labels))
    return "".join(f"{f'{notes.OSMOSIS} ' * 3}Part {n}{lead}\n{points}\n" for n in range(4))


def test_a_chapter_with_steps_a_worked_sum_and_an_exercise_is_lessons():
    worked = "Q. A cell doubles twice. Find the count.\n1. n = 2 x 2\n2. n = 4 x 1\n"
    text = f"{chapter('.')}{worked}Answer: four cells\n\nWhat is a cell?\n1. Say.\n2. Draw.\n"
    bank = import_file("a.txt", text.encode()).bank
    assert bank.questions == ()
    assert any("four cells" in page.text for note in bank.notes for page in note.pages)


@pytest.mark.parametrize("text", [chapter(". What holds?"), chapter(".", ("A.", "B.", "C."))])
def test_a_wordy_quiz_without_keys_is_still_offered_for_keying(text):
    upload = Upload("a.txt", text.encode(), replies=Replies(is_notes=False), keeps_unkeyed=True)
    bank = import_uploads([upload]).bank
    assert (len(bank.questions), bank.notes) == (4, ())


@pytest.mark.parametrize("first", ["**Organs**:", "**Organs**"])
def test_a_bold_label_over_bullets_is_no_key(first):
    asked = "".join(f"\n### Question {n}: Body {n}\n- {first}\n  - Heart\n  - Lung\n" for n in "12")
    text = notes.MARKDOWN + f"\n{notes.HEART}\n" * 30 + asked
    assert import_file("a.md", text.encode()).bank.questions == ()


def test_paragraphs_after_a_rhetorical_question_are_no_options():
    long = f"{notes.OSMOSIS} " * 4
    points = f"• {long}\n• A subheading\n• {long}More.\n• {notes.ATP}\n"
    text = "".join(f"{long}Is part {n} like any other?\n{points}\n" for n in "1234")
    bank = import_file("a.txt", text.encode()).bank
    assert (bank.questions, bool(bank.notes)) == ((), True)


def test_a_title_may_be_underlined_with_equals_signs():
    text = notes.MARKDOWN.replace("# Biology", "Biology\n=======")
    bank = import_file("week1.md", text.encode()).bank
    assert (bank.title, bank.description) == ("Biology", "")
