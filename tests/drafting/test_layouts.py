"""What each kind of file says by its layout alone: titles, headings, depth and whole sentences."""

import copy
import io
import zipfile

import docx
import pptx
import pytest
from docx.shared import Pt
from lxml import etree
from pptx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI
from pptx.oxml.ns import qn
from pptx.util import Inches

from bot.banks.formats.importing import import_file
from bot.banks.formats.result import Unsure
from tests.drafting import notes
from tests.drafting.notes import ATP, HEART, OSMOSIS, printed

NESTED = "• Organs\n   ◦ Heart\n      ◦ Valves\n• Cells"
DEPTHS = [("Organs", 0), ("Heart", 1), ("Valves", 2), ("Cells", 0)]


def text_of(result):
    return "\n".join(page.text for note in result.bank.notes for page in note.pages)


def titles(result):
    return [note.title for note in result.bank.notes]


def report(result):
    return "\n".join(result.remarks)


def deck(*slides):
    """Each is a layout's number, a title and a body."""
    made = pptx.Presentation()
    for layout, title, body in slides:
        slide = made.slides.add_slide(made.slide_layouts[layout])
        slide.shapes.title.text, slide.placeholders[1].text = title, body
    return made


def from_deck(made):
    return import_file("a.pptx", notes.saved(made))


def from_pdf(*pages, size=(595, 842)):
    return import_file("a.pdf", notes.pdf_of(pages, *size))


def from_markdown(body):
    return import_file("a.md", f"# Biology\n\n{OSMOSIS} {ATP}\n\n{body}\n".encode())


@pytest.mark.parametrize(
    ("title", "below", "expected"),
    [
        ("Otter Bay University", "Dr. Example\nCell Biology", "Cell Biology"),
        ("Introduction to", "Cell Biology", "Introduction to Cell Biology"),
        ("Prof. Example", "Otter Bay College", "a"),
        ("Chapter 3", "Cell Biology", "Chapter 3: Cell Biology"),
        ("Cell Biology", "Department of Science\nSpring 2024", "Cell Biology"),
    ],
)
def test_the_title_is_the_subject_and_the_cover_is_no_lesson(title, below, expected):
    result = from_deck(deck((0, title, below), (1, "Water", OSMOSIS), (1, "Energy", ATP)))
    assert (result.bank.title, titles(result)) == (expected, ["Water", "Energy"])
    kept = result.bank.title + result.bank.description
    assert all(row in kept for row in [title, *below.splitlines()])


@pytest.mark.parametrize("last", ["Thank you!", "End of Chapter 3", "Any questions?"])
def test_a_closing_slide_is_left_out_and_named(last):
    result = from_deck(deck((1, "Water", OSMOSIS), (1, "Energy", ATP), (2, last, "See you")))
    assert titles(result) == ["Water", "Energy"]
    assert last in report(result)
    assert "See you" in report(result)


def test_a_slide_keeps_its_depth_its_bold_and_its_raised_figures():
    made = deck((1, "Water", f"{OSMOSIS} {ATP}"), (1, "Body", "\n".join(n for n, _ in DEPTHS)))
    rows = made.slides[1].placeholders[1].text_frame.paragraphs
    for row, (_, depth) in zip(rows, DEPTHS, strict=True):
        row.level = depth
    size, power = rows[-1].add_run(), rows[-1].add_run()
    size.text, size.font.bold, power.text = " of 10", True, "3"
    power.font._element.set("baseline", "30000")
    assert text_of(from_deck(made)).endswith(f"{NESTED} **of 10**³")


def test_a_box_with_an_equation_is_read():
    made = deck((1, "Water", f"{OSMOSIS} {ATP}"), (1, "Flow", "It is "))
    box = made.slides[1].placeholders[1]
    math = "<m><oMath xmlns='http://schemas.openxmlformats.org/officeDocument/2006/math'>"
    math += "<f><num><t>v</t></num><den><t>t</t></den></f></oMath></m>"
    box.text_frame.paragraphs[0]._p.append(etree.fromstring(math.replace("<m>", "<m xmlns='a'>")))
    wrapper = etree.fromstring("<AlternateContent xmlns='b'><Choice/></AlternateContent>")
    wrapper[0].append(copy.deepcopy(box.element))
    box.element.getparent().replace(box.element, wrapper)
    assert text_of(from_deck(made)).endswith("It is v/t")


def test_ink_on_a_slide_does_not_stop_the_import():
    made = deck((1, "Water", OSMOSIS), (1, "Energy", ATP))
    ink = "<contentPart xmlns='http://schemas.openxmlformats.org/presentationml/2006/main'/>"
    wrapper = f"<AlternateContent xmlns='b'><Choice>{ink}</Choice></AlternateContent>"
    made.slides[0].shapes.element.append(etree.fromstring(wrapper))
    assert titles(from_deck(made)) == ["Water", "Energy"]


def test_columns_are_read_one_by_one_and_only_an_icon_is_left_out():
    made = deck((1, "Water", f"{OSMOSIS} {ATP}"))
    slide = made.slides.add_slide(made.slide_layouts[5])
    slide.shapes.title.text = "Two sides"
    for left, top, height, text in [(1, 2, 1, "a"), (1, 3, 2, "b"), (5, 2, 2, "c"), (5, 4, 1, "d")]:
        slide.shapes.add_textbox(*map(Inches, (left, top, 3, height))).text = text.upper()
    slide.shapes.add_group_shape().shapes.add_picture(notes.picture(), 0, Inches(6), Inches(2))
    slide.shapes.add_picture(notes.picture("red"), 0, Inches(7), Inches(0.3))
    result = from_deck(made)
    assert (text_of(result).split()[-4:], len(result.bank.images)) == ([*"ABCD"], 1)
    assert "slide 2: a picture" in report(result)


def test_a_deck_of_pictures_is_a_lesson():
    made = pptx.Presentation()
    for colour in ("red", "blue"):
        made.slides.add_slide(made.slide_layouts[6]).shapes.add_picture(notes.picture(colour), 0, 0)
    assert len(from_deck(made).bank.images) == 2


def test_headings_that_pass_for_flashcards_are_asked_about():
    headings = [h for n in range(4) for h in (f"What is part {n}?", f"Why {n}?", f"Uses of {n}")]
    headings += ["Summary"]
    text = "".join(f"## {heading}\n\n{OSMOSIS} {ATP}\n\n" for heading in headings)
    result = import_file("a.md", text.encode())
    assert (result.doubt.about, titles(result)) == (Unsure.NOTES, headings)


def test_word_headings_are_told_by_size_and_bold_and_lists_keep_their_depth():
    document = docx.Document()
    rows = [("Biology", 20), ("Cells", 16), ("Water", 0), (OSMOSIS, None), ("Energy:", 0)]
    for text, size in [*rows, (ATP, None), ("Body", 16), (HEART, None), ("Parts:", 0)]:
        run = document.add_paragraph().add_run(text)
        run.bold, run.font.size = size == 0, Pt(size) if size else None
    for name, depth in DEPTHS:
        document.add_paragraph(name, f"List Bullet {depth + 1}".removesuffix(" 1"))
    result = import_file("a.docx", notes.saved(document))
    assert (result.bank.title, [topic.title for topic in result.bank.topics]) == (
        "Biology",
        ["Cells", "Body"],
    )
    assert titles(result) == ["Water", "Energy", "Body"]
    assert text_of(result).endswith(f"**Parts:**\n{NESTED}")


def test_a_pdf_has_bold_headings_nested_bullets_and_no_control_characters():
    rows = [("Biology", "F"), ("Water", "B"), (OSMOSIS, "F"), ("\x03\x04", "B"), ("Body", "B")]
    rows += [(HEART, "F")]
    page = [printed(text, 10, 800 - 30 * n, font=font) for n, (text, font) in enumerate(rows)]
    page += [printed(f"- {x}", 10, 600 - 12 * n, 40 + 20 * d) for n, (x, d) in enumerate(DEPTHS)]
    result = from_pdf(page)
    assert titles(result) == ["Water", "Body"]
    assert text_of(result) == f"{OSMOSIS}\n{HEART}\n\n{NESTED}"


def test_pdf_lines_are_joined_where_they_wrapped_even_across_pages():
    full = "The membrane of each cell lets water through, as was shown with a bladder by the Abbe"
    rows = [
        full,
        "Nollet long ago.",
        "Salt: little",
        "Sugar: more",
        full.replace("Abbe", "use of"),
    ]
    result = from_pdf(
        [printed(row, 12, 700 - 14 * n) for n, row in enumerate(rows)],
        [printed("a narrow tube.", 12, 700)],
    )
    assert [row[-22:] for row in text_of(result).split("\n\n")] == [
        " Abbe Nollet long ago.",
        "Salt: little",
        "Sugar: more",
        " use of a narrow tube.",
    ]


def test_a_pdf_slide_with_a_diagram_is_shown_whole_and_its_footer_is_named():
    def slide(title, text):
        return [printed(title, 24, 500), printed(text, 14, 450), printed("Autumn term", 8, 20)]

    labels = [printed(f"Node {n}", 14, 350 - 40 * n, 40 + 90 * n) for n in range(6)]
    pages = slide("Water", OSMOSIS), [*slide("Cycle", ATP), *labels], slide("Pulse", HEART)
    result = from_pdf(*pages, size=(720, 540))
    [page] = result.bank.notes[1].pages
    assert (page.text, bool(page.image)) == (ATP, True)
    assert "3 times: “Autumn term”" in report(result)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (r"So $\frac{a+1}{2} \le x^2$ in C$_6$H$_{12}$.", "So (a+1)/2 ≤ x² in C₆H₁₂."),
        ("From $5 to $10, or `$a$`.", "From $5 to $10, or `$a$`."),
        (r"Odd $\nosuch{x}$.", r"Odd `\nosuch{x}`."),
        ("(label)=\nA {term}`cell wall <wall>` is ==stiff==.", "A cell wall is **stiff**."),
        ("```{note}\n:class: tip\nDrink.\n```", "**Note:**\n\nDrink."),
        ("::::: objectives\n\nDrink.\n\n:::::", "Drink."),
        ("See [[Cells|the cell]], ~~not~~ now.", "See the cell, now."),
        ("```sh\necho $a$b [[x]]\n```", "```sh\necho $a$b [[x]]\n```"),
        ("* Organs\n    * Heart\n        * Valves\n* Cells", NESTED),
    ],
)
def test_markdown_is_shown_as_its_tool_shows_it(typed, shown):
    assert text_of(from_markdown(typed)) == f"{OSMOSIS} {ATP}\n\n{shown}"


@pytest.mark.parametrize("typed", ["![[cell one.png|300]]", "```{figure} cell one.png\n```"])
def test_a_tools_own_way_to_name_a_picture_finds_it(typed):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        packed.writestr("a.md", f"# Biology\n\n{OSMOSIS} {ATP}\n\n{typed}\n")
        packed.writestr("cell one.png", notes.picture().read())
    assert len(import_file("a.zip", archive.getvalue()).bank.images) == 1


def test_front_matter_names_the_notes_and_is_no_yaml_file():
    text = (
        f"---\ntitle: Biology\ntags:\n  - cells\n---\n## Water\n\n{OSMOSIS}\n\n## Energy\n\n{ATP}"
    )
    result = import_file("a.md", text.encode())
    assert (result.bank.title, titles(result)) == ("Biology", ["Water", "Energy"])


def test_a_page_is_its_main_part_with_its_lists_nested():
    items = "<ul><li>Organs<ul><li>Heart<ul><li>Valves</ul></ul><li>Cells</ul>"
    page = f"<html><h1>My site</h1><main><h1>Biology</h1><p>{OSMOSIS} {ATP}</p>{items}</main>"
    result = import_file("a.html", page.encode())
    assert (result.bank.title, text_of(result)) == ("Biology", f"{OSMOSIS} {ATP}\n\n{NESTED}")
    assert "My site" in report(result)


def test_a_page_ends_before_a_point_rather_than_among_its_parts():
    point = f"- Organs\n  - {OSMOSIS}\n  - {ATP}\n"
    pages = from_markdown(point * 6).bank.notes[0].pages
    assert {page.text.split("\n")[0] for page in pages[1:]} == {"• Organs"}


def test_a_long_section_is_parted_at_its_subheadings():
    parts = "".join(f"#### {name}\n\n{f'{OSMOSIS} ' * 30}\n\n" for name in ("Salt", "Sugar"))
    result = from_markdown(f"## Cells\n\n### Water\n\n{ATP}\n\n{parts}## Body\n\n{HEART}")
    assert titles(result) == ["Biology", "Water", "Salt", "Sugar", "Body"]


def test_an_open_document_text_is_named_as_such():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        packed.writestr("mimetype", "application/vnd.oasis.opendocument.text")
        packed.writestr("content.xml", "<a/>")
    assert "save it as DOCX" in import_file("a.odt", archive.getvalue()).refusal


def test_the_words_of_smartart_become_a_list():
    made = deck((1, "Cells", OSMOSIS), (1, "Organs", HEART))
    slide, drawing = made.slides[1], "http://schemas.openxmlformats.org/drawingml/2006"
    points = "".join(
        f"<pt><t><a:p><a:r><a:t>{words}</a:t></a:r></a:p></t></pt>" for words in ("Lungs", "Liver")
    )
    data = f'<dataModel xmlns="{drawing}/diagram" xmlns:a="{drawing}/main">{points}</dataModel>'
    name = PackURI("/ppt/diagrams/data1.xml")
    part = Part(name, CONTENT_TYPE.DML_DIAGRAM_DATA, slide.part.package, data.encode())
    frame = slide.shapes.add_table(1, 1, 0, Inches(6), Inches(4), Inches(1)).element
    [content] = frame.xpath(".//a:graphicData")
    content.clear()
    content.set("uri", f"{drawing}/diagram")
    link = slide.part.relate_to(part, RELATIONSHIP_TYPE.DIAGRAM_DATA)
    etree.SubElement(content, f"{{{drawing}/diagram}}relIds", {qn("r:dm"): link})
    assert "• Lungs\n• Liver" in text_of(from_deck(made))
