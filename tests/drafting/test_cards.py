"""What the rules draft, and what they leave alone."""

import pytest

from bot.banks.formats.importing import import_file
from bot.domain.drafting.cards import MOST_PER_LESSON, draft_cards
from bot.domain.drafting.grammar import shape

FILLER = "Read all of it slowly, and then read all of it once again before going on any further."
LONG = f"{FILLER}\n\n" * 40 + "Racks, racks, racks and more racks.\n\n"
PLATE = "a steel plate that holds one heavy device inside a cabinet"
THROTTLING = "Slowing a hot chip down to stay cool is called throttling."


def cards_of(text, title="Racks"):
    return draft_cards(import_file("a.md", f"# {title}\n\n{FILLER}\n\n{text}\n".encode()).bank)


def test_a_phrase_has_a_letter_for_each_word():
    assert shape("A set of quiet zorbs, which cools them.") == "DNFJN,WVO"


@pytest.mark.parametrize(
    "text",
    [
        f"A shelf is {PLATE}.",
        f"A shelf, also called a tray, is {PLATE}.",
        f"“A shelf is {PLATE}.”",
        f"Def: The term shelf refers to {PLATE}.",
        f"A shelf may be defined as {PLATE} (Acme, 2020).",
        f"A shelf is {PLATE}, while a rail lets it slide.",
        f"A shelf is {PLATE}, making repairs easy.",
        f"**Glossary**\n\n- Shelf: {PLATE}.",
        f"**What is a shelf?**\n\nIt refers to {PLATE}.",
    ],
)
def test_a_definition_is_asked_without_what_stands_around_it(text):
    [card] = cards_of(text)
    assert card.text.lower().endswith("define **shelf**.")
    assert card.back == f"{PLATE.capitalize()}."


@pytest.mark.parametrize(
    ("text", "asked", "answer"),
    [
        ("We use Slurm, a scheduler that shares idle nodes among waiting jobs.", "Slurm", "A sch"),
        ("- Net load: Amount of power drawn by all devices in one hall", "Net load", "Amount of"),
        ("**Churn**\n\n- Refers to how fast old devices are replaced in a hall", "Churn", "How"),
        ("- Burn test\n  - A procedure that runs new chips hot for days", "Burn test", "A proc"),
        ("- Vendor bias: trusting a familiar brand despite a poor repair record", "bias", "Tr"),
        ("- Задержка: время в пути одного сообщения", "**Задержка**", "Время в пути"),
        ("Fit a power distribution unit (PDU) first.", "**PDU** stand", "power distribution"),
        ("- PDU: power distribution unit", "**PDU** stand", "power distribution unit"),
        ("A full rack draws 40 kW under load.", "draws _____ kW", "40"),
        ("Use `ibstat` to show the state of each port.", "Use _____ to", "ibstat"),
        ("To list the queues, run:\n\n```\n$ sinfo -s\n```", "queues, run: _____", "sinfo -s"),
        (THROTTLING, "called _____.", "throttling"),
        ("A move has three stages: plan, lift, and test.", "Three stages of a move:", "1. plan\n2"),
        (
            "There are basically 3 types of fan as follows:\n- Axial: flat\n- Radial\n- Mixed",
            "\nThree types of fan:\n1. …\n2. …\n3. …",
            "1. Axial\n2. Radial\n3. Mixed",
        ),
        (
            "- Doors are divided into three kinds:\n- Glass\n- Mesh\n- Steel",
            "Three kinds of Doors:",
            "1. Glass",
        ),
        ("**How to fit a rail**\n\n1. Hold it.\n2. Push it.\n3. Lock it.", "3. …", "1. Hold it."),
        (
            "| State | Meaning | Cure |\n|---|---|---|\n| **Drain**| Takes no new jobs | Wait |",
            "State: **Drain**\nMeaning: …?",
            "Takes no new jobs",
        ),
    ],
)
def test_a_draft_is_tied_to_its_passage(text, asked, answer):
    [card] = cards_of(text)
    assert asked in card.text
    assert (card.back or card.accept[0]).startswith(answer)
    assert card.evidence
    assert all(passage in text for passage in card.evidence)
    assert (card.topic, bool(card.objective)) == ("Racks", True)


@pytest.mark.parametrize(
    "text",
    [
        # No term
        f"It is {PLATE}.",
        f"The problem is {PLATE}.",
        f"The shelf is {PLATE}.",
        f"Shelf B is {PLATE}.",
        "- Saves power: the amount of air that passes through every open door falls",
        "- Cost: the amount of money that a vendor charges for repairs",
        # No definition, or a poor one
        "A shelf is a plate that holds things.",
        "A shelf is an important piece of every cabinet in a modern hall.",
        "A shelf plate is a plate that forms a shelf inside a tall steel cabinet.",
        "Shelving is method of holding heavy devices inside a tall steel cabinet.",
        "- Cold aisle: the floor sends chilled air to every device in a row",
        f"**Benefits**\n\nA shelf is {PLATE}.",
        f"A shelf is {PLATE} as described earlier in the notes.",
        f"A shelf is {PLATE}, and a rail is a bar.",
        f"- A shelf is {PLATE} with the",
        # Misspelt
        "A shelf is a steel plate that can recieve one heavy device.",
        "A shelf is a steel plate that holds one heavy ma-chine inside a cabinet.",
        # Blanks
        "A rack is full. **",
        "For example, a rack draws 40 kW under load.",
        "Suppose a hall is full. Each rack draws 40 kW under load.",
        "**Example**\n\nA full rack draws 40 kW under load.",
        "A 40 kW rack draws 40 kW at most.",
        "For most racks it is 600 mm from side to side.",
        "Cooling takes 40% of the bill in the north hall.",
        "Use `--full` to show the whole of each line.",
        "Use `cat notes.txt` to show what is in the file.",
        "Use `sort` to sort the lines of a file.",
        "A long link between two such racks is called a trunk.",
        "Each vendor of steel racks then sells what is called a bundle.",
        "Cooling that is done by chilled water is called water cooling.",
        # Abbreviations
        "Ask the vendor (ACME) about it.",
        "Our thanks to a Modular Data Hall (MDH) under licence.",
        "Prices are those of the base year (BY) throughout.",
        # Lists and tables
        "Types of cooling:\n- Air\n- Water\n- Oil",
        "The four types of cooling:\n- Air\n- Water\n- Oil",
        "There are two types of fan:\n- Axial\n- Radial",
        "Three types of cooling:\n- Air\n- Water\n- Others",
        "Three types of cooling:\n- Air\n- Water\n- Oil?",
        "A move has four stages: plan, lift, and test.",
        "| Air | Water |\n|---|---|\n| Cheap | Quiet under heavy summer loads |",
        "| Term | Means |\n|---|---|\n| 32 | Cancelled by the night staff |",
    ],
)
def test_what_would_make_a_poor_card_is_left(text):
    assert cards_of(text) == []


@pytest.mark.parametrize(
    "text",
    [
        f"A shelf is {PLATE}.\n\n**Glossary**\n\n- Shelf: {PLATE}",
        "Use `ibstat` to show each port. To see the links, run `ibstat`.",
    ],
)
def test_a_term_or_a_command_is_asked_once(text):
    assert len(cards_of(text)) == 1


@pytest.mark.parametrize(
    ("written", "backs"),
    [
        ("power distribution units (PDUs)", ["power distribution unit"]),
        ("power distribution units (PDU)", ["power distribution unit"]),
        ("backup power supplies (BPSs)", ["backup power supply"]),
        ("top rack switches (TRSs)", ["top rack switch"]),
        ("points of presence (POPs)", ["point of presence"]),
        ("Acme Cabinet Services (ACS)", ["Acme Cabinet Services"]),
        ("root cause analyses (RCAs)", []),
    ],
)
def test_an_abbreviation_is_spelt_out_in_its_own_number(written, backs):
    assert [card.back for card in cards_of(f"Ask about {written} first.")] == backs


def test_one_lesson_gives_only_a_few():
    text = "\n\n".join(f"Rack {name} draws 40 kW under load." for name in "BCDEFGHJKLMNOP")
    assert len(cards_of(text)) == MOST_PER_LESSON


@pytest.mark.parametrize(
    ("text", "term"),
    [("Fit a power distribution unit (PDU).", "PDU"), (f"Mesh is {PLATE}.", "mesh")],
)
def test_in_a_long_document_a_term_must_recur(text, term):
    assert cards_of(f"{text}\n\n{LONG}") == []
    assert len(cards_of(f"{text}\n\n{LONG}" + f"Check the {term}. " * 4)) == 1


@pytest.mark.parametrize("text", [f"**Mesh** is {PLATE}.", f"A shelf is {PLATE}."])
def test_a_term_that_is_marked_out_need_not_recur(text):
    assert len(cards_of(f"{text}\n\n{LONG}")) == 1


def test_in_a_long_document_an_unknown_word_is_a_typo_unless_it_recurs():
    text = f"A shelf is a steel plate that holds one heavy zorb inside a cabinet.\n\n{LONG}"
    assert cards_of(text) == []
    assert len(cards_of(f"{text}Check the zorb.")) == 1


@pytest.mark.parametrize(
    ("heading", "context"),
    [
        ("2.1 Chip heat (1 of 2)", "*Racks · Chip heat*"),
        ("Cables", "*Racks*"),
        ("Throttled chips", "*Racks*"),
        ("Key ideas", "*Racks*"),
        ("A chip can melt", "*Racks*"),
    ],
)
def test_a_card_names_a_heading_that_belongs_to_it_and_hides_its_answer(heading, context):
    [card] = cards_of(f"**{heading}**\n\n{THROTTLING}")
    assert card.text.splitlines()[0] == context


def test_a_heading_far_above_a_card_is_not_taken_for_its_subject():
    [card] = cards_of("**Chip prices**\n\n" + f"{FILLER}\n\n" * 8 + THROTTLING)
    assert card.text.splitlines()[0] == "*Racks*"


def test_a_heading_that_names_a_rival_term_is_not_shown():
    [card] = cards_of(f"**Power throttling**\n\n{THROTTLING}")
    assert card.text.splitlines()[0] == "*Racks*"


def test_a_heading_that_the_subject_holds_is_not_said_twice():
    [card] = cards_of(f"**Chips**\n\n{THROTTLING}", "Chips and fans")
    assert card.text.splitlines()[0] == "*Chips and fans*"


@pytest.mark.parametrize(
    "title", ["Unit 3: Hot chips (part 2)", "ENG 101 Introduction to Hot chips", "Hot chips II"]
)
def test_the_subject_is_the_title_without_its_numbers(title):
    [card] = cards_of(f"{LONG}{THROTTLING}", title)
    assert card.text.splitlines()[0] == "*Hot chips*"


@pytest.mark.parametrize(
    "title", ["Week 3", "Northern College", "Lecture 9, Nov 28", "Chip code: EN407", "Preface"]
)
def test_a_card_with_nothing_to_say_what_it_is_about_is_left(title):
    assert cards_of(f"{LONG}{THROTTLING}", title) == []
    assert len(cards_of(THROTTLING, title)) == 1
