"""What an import found, and what saving it did."""

from collections.abc import Sequence
from dataclasses import replace

from bot.banks.formats.result import Imported, Skipped
from bot.domain.corrections import is_finished
from bot.domain.kinds import kind_of
from bot.domain.owning.items import as_written
from bot.domain.questions import Bank, Question
from bot.language import say, say_count, translated
from bot.services.owning import importing
from bot.services.owning.pastes import MAX_PASTE_MESSAGES, PasteTooLong
from bot.views import cards
from bot.views.markdown import render
from bot.views.owning import saving
from bot.views.owning.changes import Update as Update
from bot.views.owning.changes import full_lists, outlook, report_file
from bot.views.owning.excerpts import LISTED as LISTED
from bot.views.owning.excerpts import short_list
from bot.views.refusals import explains
from bot.views.screen import Screen
from bot.views.text import Part, Text, bold, clip, folded, italic, lines, paragraphs

LINE_UNITS = 200
SAMPLE_CHARS = 1_200

PASTE_NAME = say("Pasted questions")
NOT_DOWNLOADED = say("Telegram did not give me the file. Please send it again.")
PASTE_TOO_LONG = say(
    "A paste can fill up to {limit} messages. Send it as a file instead.", limit=MAX_PASTE_MESSAGES
)

explains(PasteTooLong, PASTE_TOO_LONG)


def refused(imported: Imported) -> Screen:
    text = paragraphs(bold(say("Nothing was imported")), imported.refusal, _account(imported))
    return Screen(text, attachment=report_file(_full_account(imported)))


def preview(
    imported: Imported,
    draft: str,
    update: Update | None,
    has_banks: bool,
    *,
    is_typed: bool = False,
    example: str | None = None,
) -> Screen:
    bank = imported.bank
    assert bank
    found = saving.contents(len(bank.questions), len(bank.notes), len(bank.glossary))
    if is_typed:
        summary = say("You have {contents}. Save them to study or share them.", contents=found)
    else:
        summary = say("I found {contents}.", contents=found)
    text = paragraphs(
        lines(bold(f"📥 {importing.tidy_title(bank.title)}"), summary, _lesson_pages(bank)),
        None if is_typed else _sample(bank, example) if bank.questions else _reading_only(bank),
        saving.without_keys(saving.unfinished_in(bank)),
        _account(imported),
        outlook(update) if update else None,
    )
    report = [*_full_account(imported), *(full_lists(update.changes) if update else ())]
    keyboard = saving.choices(draft, update, has_banks, bank, is_typed=is_typed)
    return Screen(text, keyboard, report_file(report))


def _lesson_pages(bank: Bank) -> Part:
    pages = sum(len(note.pages) for note in bank.notes)
    text = say_count(pages, "The notes fill {count} page.", "The notes fill {count} pages.")
    return text if pages else None


def _sample(bank: Bank, example: str | None) -> Part:
    """The first question with a key that is short enough to leave room for the rest."""

    def is_short(question: Question) -> bool:
        return len("".join([question.text, *kind_of(question).entries(question)])) <= SAMPLE_CHARS

    if not (keyed := [*filter(is_finished, bank.questions)]):
        return None
    if example:  # its own question would prove nothing
        keyed.sort(key=lambda question: question.text.casefold() in example.casefold())
    card = as_written(bank.id, "", next(filter(is_short, keyed), keyed[0]))
    return paragraphs(italic(say("Check the key of this sample:")), cards.keyed_text(card))


def _reading_only(bank: Bank) -> Part:
    entries = [*((n.title, n.text) for n in bank.notes), *((t.term, t.text) for t in bank.glossary)]
    if not entries:
        return None
    title, text = entries[0]
    return paragraphs(
        say("It has no questions, so it becomes reading for /learn:"),
        folded(lines(bold(title), clip(render(text).plain, SAMPLE_CHARS // 2))),
    )


def _account(imported: Imported) -> Text:
    return paragraphs(
        _listed(
            say("⚠️ Skipped: {count}", count=len(imported.skipped)),
            [*map(_skip_line, imported.skipped)],
        ),
        _listed(say("Remarks"), imported.remarks),
    )


def _skip_line(item: Skipped) -> str:
    line = translated(replace(item, file="").words)
    return line[:1].upper() + line[1:]


def _listed(heading: str, entries: Sequence[str]) -> Part:
    return short_list(heading, entries, lambda entry: clip(translated(entry), LINE_UNITS))


def _full_account(imported: Imported) -> list[str]:
    if max(len(imported.skipped), len(imported.remarks)) <= LISTED:
        return []
    return [
        *(say("Skipped {item}", item=item.words) + _quoted(item) for item in imported.skipped),
        *imported.remarks,
    ]


def _quoted(item: Skipped) -> str:
    """All that was left out with it, indented under its reason."""
    return "".join(f"\n    {line}" for line in item.content.splitlines())


# Kept for programs written against 0.1.0.
AS_NEW, DRAFT_GONE, BANK_TOO_LARGE = saving.AS_NEW, saving.DRAFT_GONE, saving.BANK_TOO_LARGE
targets, discarded = saving.targets, saving.discarded
saved, over_quota = saving.saved, saving.over_quota
