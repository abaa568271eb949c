"""Questions whose parts have labels, such as "1.", "B)" and "Answer:", read stage by stage."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from bot.banks.formats import places, tables
from bot.banks.formats.draft import Draft, Reading
from bot.banks.formats.pictures import PICTURE
from bot.banks.formats.result import NO_REPLIES
from bot.banks.formats.sheets import read_sheet
from bot.banks.formats.text import blocks
from bot.banks.formats.text.boundaries import split_items
from bot.banks.formats.text.checks.ledger import Ledger
from bot.banks.formats.text.checks.suspicion import name_merged_options, swallowed_questions
from bot.banks.formats.text.context import reconsider
from bot.banks.formats.text.drafting import draft_from, text_in
from bot.banks.formats.text.foreign import (
    learn_answer_word,
    learn_settings,
    mend_answer_labels,
    taken_as_keys,
)
from bot.banks.formats.text.items import Item
from bot.banks.formats.text.keyrow import spread_closing_keys, spread_keys, take_key_row
from bot.banks.formats.text.keysheet import KeySheet, split_sections, table_cells
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.marks import apply_cues
from bot.banks.formats.text.mending import mend
from bot.banks.formats.text.notes import notes_from
from bot.banks.formats.text.numbering import find_openers
from bot.banks.formats.text.optionless import make_cards, take_answer_below, take_arrow_answer
from bot.banks.formats.text.pages import take_page
from bot.banks.formats.text.roles import Token
from bot.banks.formats.text.runs import group
from bot.banks.formats.text.sharing import share_out
from bot.banks.formats.text.sifting import is_a_quiz, may_be_a_question, without_stray_lists
from bot.banks.formats.text.splitting import tokenise
from bot.banks.formats.text.surroundings import (
    drop_closing,
    drop_titles,
    mark_section_ends,
    settle_headings,
    settle_sections,
    settle_stray_text,
)
from bot.domain.questions import normalise
from bot.language import say, say_count


def read_labels(lines: Sequence[Line]) -> Reading | None:
    return blocks.read_parted(lines) or _read_questions(lines)


def _read_questions(lines: Sequence[Line]) -> Reading | None:
    reading = Reading()
    tokens = mend(tokenise(_without_question_tables(lines, reading)))
    page = take_page(tokens)
    ledger = Ledger(tokens)
    key_row = take_key_row(tokens)
    items = without_stray_lists(list(_items(reconsider(tokens), reading, ledger)))
    settle_headings(items)
    settle_sections(items)
    mark_section_ends(items)
    drop_titles(items)
    drop_closing([item.after for item in items])
    questions = [draft_from(item) for item in items]
    if not reading.drafts and not is_a_quiz(items, questions):
        return None
    for index, item in enumerate(items):
        if take_arrow_answer(item):
            questions[index] = draft_from(item)
    reading.remarks += _about_passages(items)
    _add_page(reading, page)
    _add_drafts(reading, items, [question.draft for question in questions], ledger)
    spread_closing_keys(questions)
    if key_row and spread_keys("\n".join(token.line.text for token in key_row), questions):
        ledger.settle(key_row)
    reading.remarks += apply_cues([question for question in questions if question.draft.choices])
    make_cards(reading)
    titles = [line.text for line in lines if line.heading == 1][:1]
    reading.left_out += ledger.left_out({*titles, *(draft.topic for draft in reading.drafts)})
    reading.left_out += _pictures(page)
    return reading


def _add_drafts(reading: Reading, items: list[Item], drafts: list[Draft], ledger: Ledger) -> None:
    settle_stray_text(items, drafts)
    name_merged_options(items, drafts)
    for count, (item, draft) in enumerate(zip(items, drafts, strict=True), 1):
        take_answer_below(item, draft)
        ledger.check(item, draft)
        draft.swallowed = swallowed_questions(item)
        draft.place = draft.place or places.question(count)
        reading.add(draft)


def _about_passages(items: list[Item]) -> list[str]:
    shared = sum(any(not PICTURE.match(t.body) for t in item.passage) for item in items)
    remark = say_count(
        shared,
        "a passage was put above {count} question",
        "passages were put above {count} questions",
    )
    return [remark] if shared else []


def _add_page(reading: Reading, page: Sequence[Line]) -> None:
    reading.notes = notes_from(page)
    for note in reading.notes[:1]:
        reading.remarks.append(
            say("the page '{title}' asks nothing, so it became a study note", title=note.title)
        )


def _items(everything: list[Token], reading: Reading, ledger: Ledger) -> Iterator[Item]:
    if word := learn_answer_word(everything):
        reading.remarks.append(taken_as_keys(word))
    mend_answer_labels(everything)
    learn_settings(everything)
    for tokens, sheet in split_sections(everything):
        find_openers(tokens)
        stretches = split_items(list(group(tokens)))
        share_out(stretches)
        items = _without_repeats([item for item in stretches if may_be_a_question(item)])
        ledger.settle(sheet.rows)
        for number, lines in _hand_out(sheet, items):
            entry = " ".join([f"{number}.", *(token.body for token in lines)])
            reading.remarks.append(
                say(
                    "the entry '{entry}' of its answer key fits no one question, and was left out",
                    entry=entry[:200],
                )
            )
        yield from items


def _without_repeats(items: list[Item]) -> list[Item]:
    """A closing key may give the questions again, each without its options, above its answer."""
    repeats = [*takewhile(lambda item: item.has_answer and not item.run, reversed(items))][::-1]
    asked = items[: len(items) - len(repeats)]
    if not 1 < len(asked) == len(repeats) or any(item.has_answer for item in asked):
        return items
    pairs = [*zip(asked, repeats, strict=True)]
    # The key's own introduction may stand above the first.
    if not all(normalise(text_in(b)).endswith(normalise(text_in(a))) for a, b in pairs):
        return items
    for item, repeat in pairs:
        item.after, item.has_answer = repeat.after, True
    return asked


def _hand_out(sheet: KeySheet, items: list[Item]) -> list[tuple[int, list[Token]]]:
    """Gives each question its entry of the key, and returns those whose numbers leave a doubt."""
    numbers, listed = [item.number for item in items], [number for number, _ in sheet.entries]
    is_counted = listed == list(range(1, len(items) + 1))
    if numbers == listed or (is_counted and not (any(numbers) and sheet.is_numbered)):
        pairs, unused = list(zip(items, sheet.entries, strict=True)), []
    elif not sheet.is_numbered:
        pairs, unused = [], sheet.entries
    else:
        uses, by_number = Counter(numbers), {item.number: item for item in items}
        pairs = [(by_number[entry[0]], entry) for entry in sheet.entries if uses[entry[0]] == 1]
        unused = [entry for entry in sheet.entries if uses[entry[0]] != 1]
    for item, (_, tokens) in pairs:
        item.after += tokens
    return unused


def _without_question_tables(lines: Sequence[Line], reading: Reading) -> list[Line]:
    """Reads the tables that hold a question a row, and returns the other lines."""
    rest: list[Line] = []
    for is_table, stretch in groupby(lines, lambda line: bool(table_cells(line.text))):
        block = list(stretch)
        rows = _table_rows(block) if is_table else []
        asking = sum("?" in line.text for line in block)
        is_asking = len(block) > len(lines) / 2 and asking > len(rows) / 3  # and so no key sheet
        holds_questions = rows and (is_asking or tables.lists_options(rows[0][1]))
        if not (holds_questions and read_sheet(rows, reading, NO_REPLIES)):
            rest += block
    return rest


def _table_rows(lines: list[Line]) -> list[tables.Row]:
    """Without the rule under the headings, or bold on them."""
    lines = [replace(lines[0], text=lines[0].text.replace("**", "")), *lines[1:]]
    return [
        (line.place or places.row(number), table_cells(line.text))
        for number, line in enumerate(lines, 1)
        if re.search(r"\w", line.text)
    ]


def _pictures(lines: Sequence[Line]) -> list[tuple[str, str]]:
    """A note made from a page has none."""
    return [(line.place, found[0]) for line in lines for found in PICTURE.finditer(line.text)]
