"""One small course, as each kind of file."""

import io

import docx
import pptx
from PIL import Image
from pptx.util import Inches

OSMOSIS = "Osmosis is the movement of water across a membrane towards more solute."
DIFFUSION = "Diffusion is the spreading of particles from crowded to empty places."
ATP = "Cells store energy as a compound that the citric acid cycle (CAC) helps to make."
HEART = "The pulse of a resting adult is 70 bpm on average."
MARKDOWN = f"""# Biology

## Cells

### Transport

{OSMOSIS}

### Energy

{ATP}

## Organs

### The heart

{HEART}
"""
# Each week is too long to share a part with another.
WEEKS = "# Biology\n" + "".join(f"\n## Week {n}\n" + f"\n{ATP}\n" * 20 for n in (1, 2, 3))


def picture(colour="teal"):
    content = io.BytesIO()
    Image.new("RGB", (400, 200), colour).save(content, "PNG")
    return io.BytesIO(content.getvalue())


def saved(document):
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()


def deck():
    slides = pptx.Presentation()

    def add(layout, title, body=""):
        slide = slides.slides.add_slide(slides.slide_layouts[layout])
        slide.shapes.title.text, slide.placeholders[1].text = title, body
        return slide

    add(0, "Biology", "Week 3")
    add(2, "Cells")
    transport = add(
        1,
        "Transport",
        f"{OSMOSIS}\n{DIFFUSION}",
    )
    transport.shapes.add_picture(picture(), Inches(1), Inches(5))
    add(1, "Energy", "Mitochondria").notes_slide.notes_text_frame.text = ATP
    add(2, "Organs")
    add(1, "The heart", HEART)
    add(1, "Old slide", "Out of date").element.set("show", "0")
    return saved(slides)


def word():
    document = docx.Document()
    for row in filter(None, MARKDOWN.splitlines()):
        if row.startswith("#"):
            document.add_heading(row.lstrip("# "), row.count("#") - 1)
        else:
            document.add_paragraph(row)
        if row == OSMOSIS:
            document.add_picture(picture())
    return saved(document)


def pdf():
    """Headings differ from the text only in their size."""
    drawn, top = [], 800
    for row in filter(None, MARKDOWN.splitlines()):
        size, top = {0: 10, 1: 24, 2: 18, 3: 14}[row.count("#")], top - 40
        drawn.append(printed(row.lstrip("# "), size, top))
        if row == OSMOSIS:
            top -= 110
            drawn.append(f"q 200 0 0 100 40 {top} cm /P Do Q")
    return pdf_of([drawn], 595, 842)


def pdf_of(pages, width, height):
    """Each page is a list of drawing commands."""
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Subtype/Image/Width 2/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8/Length 2>>"
        "\nstream\nAz\nendstream",
    ]
    for stream in map("\n".join, pages):
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {width} {height}]"
            f"/Contents {len(objects) + 2} 0 R"
            "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"
            "/B<</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold>>>>"
            "/XObject<</P 3 0 R>>>>>>",
            f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
        ]
    body = "".join(f"{n} 0 obj\n{each}\nendobj\n" for n, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode()


def printed(text, size, top, left=40, font="F"):
    return f"BT /{font} {size} Tf {left} {top} Td <{text.encode().hex()}> Tj ET"
