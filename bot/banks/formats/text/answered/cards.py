"""Questions that have answers and no options, as flashcards."""

import re
from collections import Counter
from copy import deepcopy
from dataclasses import replace

from bot.banks.formats.asking import has_mark
from bot.banks.formats.doubts import doubt_about
from bot.banks.formats.draft import Draft, Reading, true_or_false
from bot.banks.formats.result import Doubt, Unsure
from bot.banks.formats.short_answers import BECAME_CARDS, name_rare_verdicts
from bot.banks.formats.text.answered.finding import Parted
from bot.banks.formats.text.answered.parting import label_of, without_gaps
from bot.banks.formats.text.bare.cutting import Record
from bot.banks.formats.text.bold import unbolded
from bot.banks.formats.text.checks.oddities import name_subheadings
from bot.banks.formats.text.checks.suspicion import ODD_ANSWER
from bot.banks.formats.text.foreign import taken_as_keys
from bot.banks.formats.text.remarks import add_remarks
from bot.banks.formats.text.roles import Role, Token, joined, leading
from bot.banks.formats.text.stems import asks
from bot.banks.formats.vocabulary import truth
from bot.language import say

_KEY = re.compile(r"[1-5]{1,3}|[A-Ea-e]")
_ENDS_IN_A_LIST = re.compile(r"(?:\n *[-*•] .*){3}$")  # as options would
_VERDICT = re.compile(r"(\w{2,})(?:[.,:!]|\s+[-–—]|$)\s*(.*)", re.DOTALL)
_REMARKS = (Role.EXPLANATION, Role.SOURCE, Role.TOPIC)
_LABELLED = (Role.BULLET, Role.TASK, Role.ANSWER, Role.NUMBERED, Role.OPTION)


def read_cards(parted: Parted, *, has_questions: bool = False) -> Reading | None:
    """With `has_questions`, its owner has said so, and is asked nothing."""
    if all(_ends_in_a_key(answer) for _, answer in parted.questions):
        return None
    reading = Reading(remarks=[BECAME_CARDS], left_out=[*parted.left_out], is_outline=True)
    reading.remarks += [taken_as_keys(parted.label)] if parted.label[:1].isalpha() else []
    answers = [answer for _, answer in parted.questions]
    usual, fields = _usual_roles(answers), _usual_fields(answers)
    for question, lines in parted.questions:
        answer, remarks = _split_at_fields(lines, fields)
        card = _card(question, answer, usual)
        # Notes have labels too, such as "Example:", so one that is new proves no question.
        card.is_stated &= not parted.label or has_mark(card.text)
        if remarks:
            verdict, unused = card.explanation, add_remarks(card, map(_as_a_remark, remarks))
            card.explanation = f"{verdict}\n{card.explanation}".strip()
            reading.left_out += [(token.line.place, token.line.text) for token in unused]
        reading.add(card)
    if topics := ", ".join(f"“{t}”" for t in dict.fromkeys(d.topic for d in reading.drafts) if t):
        reading.remarks.append(say("the topic was taken from {column}", column=topics[:500]))
    name_rare_verdicts(reading.drafts)
    name_subheadings(reading.drafts)
    if parted.is_placed:
        _name_long_answers(reading.drafts)
    reading.doubt = None if has_questions else _doubt(reading.drafts)
    return reading


def _usual_fields(answers: list[Record]) -> set[object]:
    """What follows most labelled answers, such as "Source:", and is no part of them."""
    labelled = [answer[1:] for answer in answers if leading(answer[:1], Role.ANSWER)]
    uses = Counter(field for lines in labelled for field in {*map(_field, lines)} if field)
    return {field for field, count in uses.items() if 2 * count > len(answers)}


def _split_at_fields(lines: Record, fields: set[object]) -> tuple[Record, Record]:
    first = next((n for n, token in enumerate(lines) if token.body), 0)
    starts = (n for n, token in enumerate(lines) if n > first and _field(token) in fields)
    end = next(starts, len(lines))
    return lines[:end], lines[end:]


def _field(token: Token) -> object:
    return token.role if token.role in _REMARKS else token.role is Role.TEXT and label_of(token)


def _as_a_remark(token: Token) -> Token:
    is_unknown = token.role not in _REMARKS and label_of(token)
    return Token(Role.EXPLANATION, token.line, token.line.text) if is_unknown else token


def _ends_in_a_key(answer: Record) -> bool:
    """Where all do, they are choices, whose options may be in another file."""
    return any(_KEY.fullmatch(token.body) for token in [t for t in answer if t.body][-1:])


def _name_long_answers(drafts: list[Draft]) -> None:
    """Where only its place tells a question, one that asks nothing joins the answer above it."""
    parted = [draft for draft in drafts if "\n\n" in draft.own.get("back", "")]
    for draft in parted if 3 * len(parted) < len(drafts) else ():
        draft.remarks = draft.remarks or [ODD_ANSWER]


def _doubt(drafts: list[Draft]) -> Doubt | None:
    """Cards that ask nothing may be notes, and the lists on their backs may be options."""
    cards = [draft for draft in drafts if draft.own.get("back") and not draft.is_stated]
    unasked = [card for card in cards if not has_mark(card.text)]
    odd = unasked + [c for c in cards if has_mark(c.text) and _is_a_list(c.own["back"])]
    if 3 * len(odd) <= sum(bool(draft.own.get("back")) for draft in drafts):
        return None
    about = Unsure.NOTES if 2 * len(unasked) > len(odd) else Unsure.TERM_LIST
    return doubt_about(about, odd[len(odd) // 2])


def _is_a_list(text: str) -> bool:
    return text.count("\n") > 1 and "\n\n" not in text and "```" not in text


def _card(question: Draft, answer: Record, usual: set[Role]) -> Draft:
    back = _back(answer, usual)
    draft = replace(deepcopy(question), kind="card", own={"back": back})
    is_labelled = bool(leading(answer[:1], Role.ANSWER))
    draft.is_stated = is_labelled and not _ENDS_IN_A_LIST.search(draft.text)
    verdict = _VERDICT.fullmatch(unbolded(back))
    if verdict and (is_true := truth(verdict[1])) is not None and not _lists_values(verdict[2]):
        draft.kind, draft.own = "choice", {}
        draft.choices, draft.explanation = true_or_false(is_true), verdict[2]
    elif sum(token.role is Role.OPTION for token in answer) > 2 and not draft.is_stated:
        draft.remarks.append(say("its answer may be a list of options; check it"))
    elif any(asks([token]) and not token.line.heading for token in answer):
        draft.remarks.append(ODD_ANSWER)
    return draft


def _lists_values(rest: str) -> bool:
    """As after the first word of "True, False and None"."""
    word = re.match(r"\w{2,}", rest)
    return word is not None and truth(word[0]) is not None


def _usual_roles(answers: list[Record]) -> set[Role]:
    uses = Counter(role for answer in answers for role in {token.role for token in answer})
    return {role for role, count in uses.items() if 3 * count > len(answers)}


def _back(answer: Record, usual: set[Role]) -> str:
    """Without its label, or the bullet, number or letter of what is not a list."""
    filled = without_gaps(answer)
    is_second = any(token.role is Role.NOISE for token in answer[:1])  # to a learner's own
    if not filled or is_second or not _has_a_label(filled, usual):
        return joined(answer)
    return joined(_unlabelled(token) if token is filled[0] else token for token in answer)


def _has_a_label(lines: Record, usual: set[Role]) -> bool:
    """Unlike the start of "-5", "C:\\Users", "A. Lincoln", "3. Mai" and "200 - 300"."""
    first, *others = lines
    if first.role is Role.ANSWER:
        return True
    if first.role not in _LABELLED:
        return False
    opening = first.line.text.split()[0]
    if any(t.role is first.role or t.line.text.split()[:1] == [opening] for t in others):
        return False  # it opens a list
    is_spaced = first.line.text.removesuffix(first.body).endswith((" ", "\t", ")"))
    if first.role is Role.TASK:  # a box may judge a statement, so only a chosen option loses it
        return "x" in first.sign.lower() and truth(first.body) is None
    if first.role is Role.BULLET:
        return is_spaced or (first.role in usual and not first.body[:1].isdecimal())
    is_wording = first.style in ("-", "–") or (first.style == "." and first.label != "1")
    return first.role in usual and is_spaced and bool(first.sign or not is_wording)


def _unlabelled(token: Token) -> Token:
    return Token(Role.TEXT, replace(token.line, text=token.body), token.body)
