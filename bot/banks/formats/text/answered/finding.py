"""A file as its questions, each with the lines below it, before those are taken for anything."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from bot.banks.formats.draft import Draft
from bot.banks.formats.text.answered.apart import listed_apart
from bot.banks.formats.text.answered.outline import Sign, outline_of
from bot.banks.formats.text.answered.parting import learn_label, parted
from bot.banks.formats.text.answered.titles import with_parts_titled
from bot.banks.formats.text.bare.cutting import Record
from bot.banks.formats.text.bold import without_bold
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.roles import Role, Token, classify, joined, text_of, typed_number
from bot.banks.formats.text.stems import poses
from bot.banks.formats.text.surroundings import drop_closing


@dataclass(slots=True)
class Parted:
    questions: list[tuple[Draft, Record]] = field(default_factory=list)  # with text and topic only
    left_out: list[tuple[str, str]] = field(default_factory=list)
    label: str = ""  # the unknown word that leads its answers in
    is_placed: bool = False  # only their places tell its questions


def find_questions(lines: Sequence[Line], *, has_questions: bool = False) -> Parted:
    """With `has_questions`, its owner has said so, and titles that ask nothing will do."""
    tokens = with_parts_titled([*map(classify, lines)])
    found, pairs = Parted(), listed_apart(tokens)
    if not pairs and (outline := outline_of(tokens, has_questions=has_questions)):
        found.label, found.is_placed = learn_label(outline.records), outline.sign is Sign.PLACE
        tokens, pairs = [*outline.tokens], parted(outline.records)
        drop_closing([answer for _, answer in pairs])
    used = set[int]()
    for question, answer in pairs:
        if poses(question[0]) or joined(answer) or not question[0].line.heading:
            found.questions.append((_draft(question), answer))
            used |= {token.line.index for token in question + answer}
    if found.questions:
        found.left_out += _with_topics([draft for draft, _ in found.questions], tokens, used)
    return found


def _draft(question: Record) -> Draft:
    head, *more = question
    below = [replace(t, line=replace(t.line, text=without_bold(t.line.text))) for t in more]
    first = head.body if head.role is Role.BULLET or not head.body else text_of(head)
    text = f"{first}\n{joined(below)}".strip()
    draft = Draft(head.line.place, text, number=head.number, start=head.line.index)
    draft.numbered_as = typed_number(head)
    return draft


def _with_topics(
    drafts: list[Draft], tokens: list[Token], used: set[int]
) -> Iterator[tuple[str, str]]:
    """Makes topics of the headings between the questions, and yields the lines that are left."""
    title, titles = "", dict[int, str]()
    for token in tokens:
        title = token.body if token.line.heading and token.line.index not in used else title
        titles[token.line.index] = title
    topics = {titles[draft.start] for draft in drafts}
    topics = topics if len(topics - {""}) > 1 else set()
    for draft in drafts if topics else ():
        draft.topic = titles[draft.start]
    first = next(token for token in tokens if token.role is not Role.BLANK)
    for token in tokens:
        if token is first and token.line.heading == 1:
            continue  # it names the bank
        is_kept = token.line.index in used or (token.line.heading and token.body in topics)
        if not is_kept and token.role is not Role.RULE:
            yield token.line.place, token.line.text
