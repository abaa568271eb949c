"""Paging through a bank, listing its questions and searching them."""

from collections.abc import Sequence
from functools import partial

from bot.domain.corrections import is_finished
from bot.domain.owning.items import Editable, Item, Surroundings
from bot.domain.questions import LETTERS
from bot.language import say, say_count
from bot.services.owning import editing
from bot.views import cards
from bot.views.markdown import render
from bot.views.owning.editor_actions import (
    Add,
    Browse,
    EditMenu,
    Find,
    KeyNext,
    Leave,
    ListQuestions,
    Remove,
    UndoEdit,
)
from bot.views.owning.excerpts import excerpt, one_line
from bot.views.refusals import explains
from bot.views.screen import Button, Keyboard, Screen, page_turners
from bot.views.text import Text, bold, clip, folded, italic, join, lines, paragraphs

LABEL_UNITS = 34
NO_KEY = say("⚠️ It has no key yet, so nobody is asked it.")

explains(
    editing.NotEditable,
    say("Those questions have been saved, discarded or deleted. Send /banks to see yours."),
)
explains(editing.ChangedMeanwhile, say("That question has changed since. Open it again."))


def done(bank: Editable) -> Button:
    return Button(say("Done"), Leave(bank.handle))


def question(item: Item, around: Surroundings, before: Item | None = None) -> Screen:
    """`before` is the question as it was, if it has just been edited."""
    handle, card = item.bank.handle, item.card
    number = say("Question {number} of {total}", number=around.number, total=around.total)
    is_edited = before is not None and before.version != item.version
    text = paragraphs(
        join(
            " · ", [bold(say("✏️ Changed")) if is_edited else None, bold(number), around.topic_title]
        ),
        cards.keyed_text(card),
        folded(_reasons(item)),
        _evidence(item),
        italic(_results(around)) if is_finished(item.question) and not item.bank.draft_id else None,
        None if is_finished(item.question) else NO_KEY,
    )
    at = handle, item.position, item.stamp
    undo = before and UndoEdit(*at, before.version.removeprefix(handle))
    set_key = Button(say("Set the key"), KeyNext(handle, item.position), "primary")
    paging = [
        Button(say("‹ Previous"), Browse(handle, around.previous)),
        Button(say("Next ›"), Browse(handle, around.following)),
    ]
    keyboard: Keyboard = [
        [None if is_finished(item.question) else set_key],
        [
            Button(say("Edit"), EditMenu(*at)),
            Button(say("Undo"), undo) if undo and is_edited else Button(say("Delete"), Remove(*at)),
        ],
        paging if around.total > 1 else [],
        [
            Button(say("List"), ListQuestions(handle, (around.number - 1) // editing.PAGE)),
            Button(say("Search"), Find(handle)),
            done(item.bank),
        ],
    ]
    return Screen(text, keyboard, cards.picture(card))


def _reasons(item: Item) -> Text:
    shown = item.card.question
    of_options = (
        Text(bold(letter), " — ", render(option.why))
        for letter, option in zip(LETTERS, shown.options, strict=False)
        if option.why
    )
    return paragraphs(render(shown.explanation), *of_options)


def _evidence(item: Item) -> Text | None:
    """For deciding whether to keep a drafted question."""
    if not item.bank.draft_id or not item.question.evidence:
        return None
    passages = (render(passage).plain for passage in item.question.evidence)
    return folded(lines(italic(say("It is based on:")), *passages))


def _results(around: Surroundings) -> str:
    if not around.attempts:
        return say("No graded answers yet.")
    return say_count(
        around.attempts,
        "{rights} of {count} person got it right at first sight.",
        "{rights} of {count} people got it right at first sight.",
        rights=around.rights,
    )


def deleted(item: Item) -> Screen:
    handle = item.bank.handle
    undo = UndoEdit(handle, item.position, "", item.version.removeprefix(handle))
    return Screen(
        paragraphs(bold(say("The question is deleted")), excerpt(render(item.question.text))),
        [[Button(say("Undo"), undo), Button(say("Next ›"), Browse(handle, item.position))]],
    )


def empty(bank: Editable) -> Screen:
    add = Button(say("Add a question"), Add(bank.handle), "primary")
    return Screen(say("{title} has no questions.", title=bold(bank.title)), [[add, done(bank)]])


def listing(bank: Editable, items: Sequence[Item], page: int, total: int) -> Screen:
    first = page * editing.PAGE + 1
    span = say(
        "Questions {first} to {last} of {total}",
        first=first,
        last=first + len(items) - 1,
        total=total,
    )
    add = Button(say("Add"), Add(bank.handle))
    return Screen(
        lines(bold(bank.title), span),
        [
            *_rows(items, first),
            page_turners(total, page, editing.PAGE, partial(ListQuestions, bank.handle)),
            [add, Button(say("Search"), Find(bank.handle)), done(bank)],
        ],
    )


def ask_words(bank: Editable) -> Screen:
    text = say("Send some words from the question or its options, or its number like this: #12")
    return Screen(text, [[Button(say("‹ Back"), ListQuestions(bank.handle))]])


def found(bank: Editable, query: str, items: Sequence[Item], count: int) -> Screen:
    words = clip(query, 60)
    if not items:
        text = say("No question matches “{words}”. Send other words.", words=words)
    elif count > len(items):
        text = say(
            "{count} questions match “{words}”, and these are the first. Send more words to "
            "narrow it.",
            count=count,
            words=words,
        )
    else:
        text = say_count(
            count,
            "{count} question matches “{words}”.",
            "{count} questions match “{words}”.",
            words=words,
        )
    return Screen(
        text, [*_rows(items), [Button(say("List"), ListQuestions(bank.handle)), done(bank)]]
    )


def _rows(items: Sequence[Item], first: int = 0) -> Keyboard:
    rows = []
    for number, item in enumerate(items, first):
        mark = "" if is_finished(item.question) else "⚠️ "
        label = f"{f'{number}. ' if first else ''}{mark}{one_line(item.question.text, LABEL_UNITS)}"
        rows.append([Button(label, Browse(item.bank.handle, item.position))])
    return rows
