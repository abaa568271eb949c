"""An item's lines, sorted into the parts of a draft."""

import re
from dataclasses import replace

from bot.banks.formats import places
from bot.banks.formats.draft import Choice, Draft, not_a_choice, true_or_false
from bot.banks.formats.pictures import PICTURE
from bot.banks.formats.text.bold import without_bold
from bot.banks.formats.text.checks.oddities import titles_in
from bot.banks.formats.text.choices import add_choices, settle_labels
from bot.banks.formats.text.items import PICTURE_SETTING, Item
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.marks import Marked, read_marks
from bot.banks.formats.text.remarks import add_remarks
from bot.banks.formats.text.roles import (
    FEEDBACK,
    Role,
    Token,
    joined,
    leading,
    typed_number,
)
from bot.banks.formats.text.stems import asks, trailing_stem
from bot.banks.formats.vocabulary import truth
from bot.language import say

_CHOICE_KINDS = ("", "multichoice", "truefalse")
_LAST_TWO_WORDS = re.compile(r"\n\s*(?:\w+[.)] )?(\w+)\.?\s+(?:\w+[.)] )?(\w+)\.?$")
_WORDED_BULLET = re.compile(r"- (?:[^\W\d]{2,},? ){3}")  # unlike "- sin x" or "- name: web"
_REVIEW_STATE = re.compile(r"(?:(?:in|partially )?correct|complete|not (?:yet )?answered)\n", re.I)


def draft_from(item: Item) -> Marked:
    lines = _own_lines(item)
    first = _first_line(item, lines)
    place = (
        first.place
        if item.number is None
        else places.within(places.question(item.number), first.place)
    )
    draft = Draft(place, _text(item, lines), topic=item.section, counts_from=1, start=first.index)
    below, draft.number = item.after, item.number
    draft.numbered_as = typed_number(item.opener) if item.opener else ""
    if item.run:
        below = add_choices(draft, item.run, below, ends_section=item.ends_section)
    draft.strays += titles_in(draft.text, may_open=item.opener is None)
    item.unused = [*_passed_over(item, lines), *add_remarks(draft, below)]
    if item.run and item.run.is_out_of_order:
        settle_labels(draft)
    if passage := joined(item.passage):
        draft.text = f"{passage}\n\n{draft.text}"
    settings = [*filter(_is_setting, item.before)]
    for token in settings:
        _apply_setting(draft, token, item)
    topics = (token for token in [*settings, *below] if token.role is Role.TOPIC)
    item.unused += [token for token in topics if token.body != draft.topic]  # the last one counts
    if item.kind not in _CHOICE_KINDS:
        draft.fault, draft.is_labelled = not_a_choice(item.kind), True
    if item.run:
        return read_marks(draft, item.run)
    if draft.answers and (answer := truth(draft.answers[0])) is not None:
        draft.choices, draft.answers, draft.is_labelled = true_or_false(answer), [], True
        listed = _LAST_TWO_WORDS.search(draft.text)
        if listed and {truth(listed[1]), truth(listed[2])} == {True, False}:
            draft.choices = [Choice(word, truth(word) == answer) for word in listed.groups()]
            draft.text = draft.text[: listed.start()]
    return Marked(draft)


def text_in(item: Item) -> str:
    return _text(item, _own_lines(item))


def _own_lines(item: Item) -> list[Token]:
    """Without the title, instructions and settings that may stand above a question."""
    lines = [token for token in item.before if not _is_setting(token)]
    if item.kind or opener_is_text(item):
        return lines
    return lines[trailing_stem(lines, has_explanation=False) :]


def _passed_over(item: Item, lines: list[Token]) -> list[Token]:
    """What stands above the question's own `lines`."""
    own = set(map(id, lines))
    above = [token for token in item.before if id(token) not in own and not _is_setting(token)]
    return [item.opener, *above] if item.opener and not opener_is_text(item) else above


def opener_is_text(item: Item) -> bool:
    """A heading is a section's title, unless it asks, is a sentence or has only a figure below."""
    if item.opener and item.opens_with(Role.HEADING):
        has_words_below = any(
            t.role is not Role.CODE and PICTURE.sub("", t.body).strip() for t in item.before
        )
        return asks([item.opener]) or item.opener.body.endswith((":", ".")) or not has_words_below
    return item.opener is not None


def _first_line(item: Item, lines: list[Token]) -> Line:
    tokens = [item.opener, *lines, *(item.run.tokens if item.run else item.after)]
    return next((token.line for token in tokens if token and token.line.text), Line("", ""))


def _text(item: Item, lines: list[Token]) -> str:
    rest = joined(map(_without_label, lines))
    is_bare = item.opener is not None and not item.opener.body
    if is_bare and _WORDED_BULLET.match(rest) and "\n- " not in rest:  # one bullet makes no list
        rest = rest[2:]
    if state := _REVIEW_STATE.match(rest):  # as Moodle's review page has it
        rest = rest[state.end() :].lstrip()
    if item.opener is None or (rest and not opener_is_text(item)):
        return rest
    if rest.partition("\n")[0].strip() == item.opener.body.strip():  # a title that repeats it
        return rest
    gap = "\n\n" if leading(lines, Role.BLANK) else "\n"
    return (without_bold(item.opener.body) + gap + rest).strip()


def _without_label(token: Token) -> Token:
    """A line of text may have lost a "Question:", or bold that covered all of it."""
    if token.role is Role.TEXT and token.body != token.line.text:
        return replace(token, line=replace(token.line, text=token.body))
    return token


def _is_setting(token: Token) -> bool:
    if token.sign == FEEDBACK:
        return True
    if token.role is Role.TOPIC:
        return token.line.text.lstrip("*")[0].isupper()  # "domain: example.org" is code
    return token.role is Role.TEXT and bool(PICTURE_SETTING.fullmatch(token.body.strip()))


def _apply_setting(draft: Draft, token: Token, item: Item) -> None:
    picture = PICTURE_SETTING.fullmatch(token.body.strip())
    if token.sign == FEEDBACK:
        draft.explanation = f"{token.body}\n{draft.explanation}".strip()
    elif picture is None:
        draft.topic = token.body
    elif item.kind:  # a converter's decoration above the question, not a part of its text
        draft.remarks.append(
            say("it names the picture '{name}', which is not in the file", name=picture[1])
        )
    else:
        draft.pictures.append(picture[1])
