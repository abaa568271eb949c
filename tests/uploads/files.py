"""Question files as people send them, and the first steps that most tests here share."""

import base64
import io

import yaml
from PIL import Image

from tests.harness.phone import OPTION, buttons


def item(number, key="A", text=None):
    """The true answer starts with "Yes" and is A, so any other key is a mistake in the file."""
    options = [f"Yes {number}", f"No {number} red", f"No {number} green"]
    lettered = (f"{letter}. {option}" for letter, option in zip("ABC", options, strict=True))
    answer = [f"Answer: {key}"] if key else []
    return "\n".join([text or f"Question {number}?", *lettered, *answer])


def text_of(*items):
    return "\n\n".join(item(each) if isinstance(each, int) else each for each in items)


def file_of(*items):
    return text_of(*items).encode()


FOODS = [
    ("Which is a fruit?", "Leek Plum Kale", "b"),
    ("Which is a nut?", "Pecan Rice Bean", "a"),
    ("Which is a fish?", "Veal Tofu Carp", "c"),
    ("Which is a herb?", "Salt Dill Lard", "b"),
]
EXAMPLE = "Which is a fruit?\nLeek\n*Plum\nKale"


def odd_layout(rows=FOODS):
    """Only an example gets it read."""
    lines = []
    for number, (text, options, key) in enumerate(rows, 1):
        glued = map("".join, zip("abc", options.split(), strict=True))
        lines += [f"*1.{number}", "!M", f"#{text}", *glued, f"?{key}", "//"]
    return "\n".join(lines)


async def keys_in(phone, title):
    questions = await questions_in(phone, title)
    return [next(o["text"] for o in q["options"] if o.get("correct")) for q in questions]


async def save(phone, content, name="birds.txt", by="Save as a new bank"):
    await phone.send_file(name, content)
    await phone.tap(by, phone.last)
    return phone.last


async def open_page(phone, title="birds"):
    await phone.say("/banks")
    await phone.tap("manage")
    await phone.tap(title)
    return phone.last


async def share_link(phone, title="birds"):
    await open_page(phone, title)
    await phone.tap("Share")
    await phone.tap("Make a link")
    return next(word for word in phone.last.text.split() if word.startswith("https://"))


async def group_link(phone, title="birds"):
    await open_page(phone, title)
    await phone.tap("Share")
    return next(each.url for each in buttons(phone.last) if "group" in each.text)


async def bring_to_group(owner, group):
    url, stage = await group_link(owner), owner.stage
    await stage.act(lambda: stage.playground.open_link(owner.person, url, group))
    return owner.in_group(group).last


async def exported(phone, title="birds", format="YAML"):
    await open_page(phone, title)
    await phone.tap("Export")
    await phone.tap(format)
    return phone.received[-2].document


async def questions_in(phone, title="birds"):
    return yaml.safe_load((await exported(phone, title)).content)["questions"]


async def choose(phone, start, message=None):
    """Taps the letter of the option whose text starts so."""
    message = message or phone.last
    letter = next(letter for letter, text in OPTION.findall(message.text) if text.startswith(start))
    await phone.tap(letter, message)


async def grades(stage):
    return [row["correct"] for row in await stage.results()]


def notices(phone):
    return [message for message in phone.received if "graded on a wrong key" in message.text]


def picture(colour="teal"):
    content = io.BytesIO()
    Image.new("RGB", (40, 30), colour).save(content, "PNG")
    return content.getvalue()


def picture_file():
    address = f"data:image/png;base64,{base64.b64encode(picture()).decode()}"
    question = f"{{text: Question 9?, options: [Yes 9, No 9], answer: A, image: '{address}'}}"
    return f"title: signs\nquestions:\n- {question}".encode()
