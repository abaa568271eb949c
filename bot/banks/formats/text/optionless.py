"""Questions without options among those that have them, such as "3. Ice sinks → False"."""

import re
from dataclasses import replace

from bot.banks.formats.draft import Draft, Reading
from bot.banks.formats.short_answers import cards_if_no_options, name_rare_verdicts
from bot.banks.formats.text.items import Item
from bot.banks.formats.text.roles import LABELS, Role, Token, joined
from bot.banks.formats.vocabulary import truth
from bot.language import say

BECAME_A_CARD = say("it has an answer but no options, so it became a flashcard")

_ARROW = r"(?:[→⇒➔➜]|[-=]>)"
_VERDICT = re.compile(rf"(?<=\S) ?{_ARROW} *(\w+)\.? *(\(.*\))?$")
_ANSWER_LINE = re.compile(rf"{_ARROW} *(\S.*)")


def make_cards(reading: Reading) -> None:
    cards_if_no_options(reading.drafts, reading)
    for draft in filter(_has_only_an_answer, reading.drafts):
        draft.become("card", back="\n".join(draft.answers))
        draft.remarks.append(BECAME_A_CARD)
    for draft in reading.drafts:
        draft.is_stated = draft.kind == "card"  # here only an answer line makes one
    name_rare_verdicts(reading.drafts)


def _has_only_an_answer(draft: Draft) -> bool:
    """Not so if the answer is a label, or if the text goes on with what may be its options."""
    if draft.choices or draft.fault or not draft.answers or LABELS.match(draft.answers[0]):
        return False
    if re.match("[B-H] ", draft.answers[0]):
        return False
    prose = re.sub(r"(?s)(?:\w{1,20}:\n)?```.*?```\n*", "", draft.text).strip()
    return bool(draft.text) and prose.count("\n") < 2 and draft.answers[0] not in draft.text


def take_answer_below(item: Item, draft: Draft) -> None:
    """All that stands under a bare "Answer:" is the answer, even if it is code."""
    is_open = item.has_answer and not (draft.choices or draft.is_answered)
    if is_open and (answer := joined(item.after[1:])):
        draft.answers, draft.explanation = [answer], ""


def take_arrow_answer(item: Item) -> bool:
    """Says whether it had one. Notes have arrows too, so the file must be known to be a quiz."""
    if item.run or item.opener is None or item.number is None:
        return False
    return _take_verdict(item, item.opener) or (not item.has_answer and _take_answer_line(item))


def verdict_in(token: Token) -> re.Match[str] | None:
    """The arrow and "False" that end a statement, with any comment in brackets."""
    found = _VERDICT.search(token.body)
    return found if found and truth(found[1]) is not None else None


def _take_verdict(item: Item, opener: Token) -> bool:
    """An answer line below a verdict puts the false statement right, so it explains."""
    if not (found := verdict_in(opener)):
        return False
    below = [*item.before, *item.after]
    if any(token.role is Role.ANSWER and truth(token.body) is not None for token in below):
        return False  # as in "Is this so: 1 < 2 → True", which has a key of its own
    item.opener = replace(opener, body=opener.body[: found.start()])
    item.before, item.after, item.has_answer = [], [Token(Role.ANSWER, opener.line, found[1])], True
    if found[2]:
        item.append(Token(Role.EXPLANATION, opener.line, found[2]))
    for token in below:
        is_a_correction = token.role is Role.ANSWER
        item.append(
            Token(Role.EXPLANATION, token.line, token.line.text) if is_a_correction else token
        )
    return True


def _take_answer_line(item: Item) -> bool:
    """Several arrows are steps, and one with lines right below it marks an option."""
    arrows = [
        (index, found[1])
        for index, token in enumerate(item.before)
        if token.role is not Role.CODE and (found := _ANSWER_LINE.fullmatch(token.line.text))
    ]
    if len(arrows) != 1:
        return False
    [(index, answer)] = arrows
    arrow, *below = item.before[index:]
    if below and below[0].role is Role.TEXT:
        return False
    item.before, item.has_answer = item.before[:index], True
    item.after = [Token(Role.ANSWER, arrow.line, answer), *below]
    return True
