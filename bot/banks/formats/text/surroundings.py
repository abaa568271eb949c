"""What stands around a section's questions and is no part of them: titles and closing words."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from statistics import mode

from bot.banks.formats.affixes import NEARLY_ALL
from bot.banks.formats.draft import Draft
from bot.banks.formats.text.drafting import opener_is_text
from bot.banks.formats.text.items import Item
from bot.banks.formats.text.roles import GAPS, Role, Token, joined
from bot.banks.formats.text.stems import poses
from bot.language import say

FEWEST_ALIKE = 5

_TAKEN_AS_EXPLANATION = say("the text under it was taken as its explanation; check it")
_KEPT = (Role.ANSWER, Role.SOURCE, Role.TOPIC)  # in other places than the explanation
_TITLE = re.compile(r"[^\W\d](?:[\w&'’/ ]|[:,] |-\w| [-–—] ){2,60}")
_COUNTED_TITLE = re.compile(r"\w+ (?:\d+|[IVX]+)(?:$|:| [-–—] )")  # "Part 2"


def settle_headings(items: Sequence[Item]) -> None:
    """Where nearly all questions are headings, one with more lines below is a question too."""
    headed = [item for item in items if item.opens_with(Role.HEADING)]
    levels = [item.opener.line.heading for item in headed if item.opener and opener_is_text(item)]
    if len(levels) >= max(FEWEST_ALIKE, NEARLY_ALL * len(items)):
        usual = mode(levels)
        for opener in (item.opener for item in headed if item.opener):
            opener.role = Role.START if opener.line.heading == usual else opener.role


def settle_sections(items: Sequence[Item]) -> None:
    """A single heading is a title. Several make topics, unless each has just one question."""
    titled = {id(item) for item in items if item.opener and not opener_is_text(item)}
    if not any(item.section for item in items) and 2 * len(titled) <= len(items):
        section = ""  # an unnumbered question opens with its section's heading
        for item in items:
            section = item.opener.body if item.opener and id(item) in titled else section
            item.section = section
    if len({item.section for item in items if item.run} - {""}) < 2:
        for item in items:
            item.section = ""


def mark_section_ends(items: Sequence[Item]) -> None:
    for item, below in zip_longest(items, items[1:]):
        item.ends_section = (
            below is None or below.section != item.section or below.number == 1 != item.number
        )


def drop_titles(items: Sequence[Item]) -> None:
    """Where texts take one line, a title with no gap below it is left for the ledger to name.

    Further down it may be a phrase that is asked about, unless it counts or the file began so.
    """
    texts = [[token for token in item.before if token.body] for item in items]
    if len(items) < 2 or 2 * sum(len(lines) > 1 for lines in texts) > len(items):
        return
    opens_with_one = False
    for item, lines in zip(items, texts, strict=True):
        is_a_count = item is items[0] and lines[1:] and _is_a_count(lines[0].body, len(items))
        if item.opener or len(lines) != 2 or not (is_a_count or is_a_title(*lines)):
            continue
        opens_with_one |= item is items[0]
        if opens_with_one or _COUNTED_TITLE.match(lines[0].body):
            item.before.remove(lines[0])


def drop_closing(ends: Sequence[list[Token]]) -> None:
    """`ends` are the lines under each question. A rule in the last of them alone ends the quiz."""
    if ends[1:] and (rule := _inner_rule(ends[-1])) and not any(map(_inner_rule, ends[:-1])):
        closing = ends[-1][rule:]
        if not any(token.role in (Role.ANSWER, Role.EXPLANATION) for token in closing):
            del ends[-1][rule:]


def _inner_rule(lines: list[Token]) -> int:
    """The place of the first rule that has text on both sides and underlines none. Else 0."""
    first = next((index for index, token in enumerate(lines) if token.body), len(lines))
    ruled = (n for n in range(first, len(lines)) if lines[n].role is Role.RULE)
    rule = next((n for n in ruled if lines[n - 1].role in GAPS), 0)
    return rule if joined(lines[rule:]) else 0


def settle_stray_text(items: Sequence[Item], drafts: Sequence[Draft]) -> None:
    """Unlabelled text under a few questions only is more often a title than an explanation.

    After a gap it is taken out, for the ledger to name. Right under a key, it stays with a remark.
    So does a further paragraph that only the last explanation of a section has.
    """
    questions = [*zip(items, drafts, strict=True)]
    inner = [(item, draft) for item, draft in questions if not item.ends_section]
    closing = [(item, draft) for item, draft in questions if item.ends_section]
    strays = _unlabelled(questions)
    explained = sum(bool(draft.explanation) for draft in drafts)
    if 3 * explained >= len(drafts) or len(strays) > max(2, len(drafts) / 20):
        # However many sections there are, words that only ever close one explain no question.
        only_closes = len(inner) > 1 and len(_unlabelled(inner)) <= len(inner) / 20
        strays = _unlabelled(closing) if only_closes else []
    for item, draft in strays:
        _drop_or_name(item, draft)
    if len(inner) > 1 and not any("\n\n" in draft.explanation for _, draft in inner):
        for _, draft in closing:
            if "\n\n" in draft.explanation and _TAKEN_AS_EXPLANATION not in draft.remarks:
                draft.remarks.append(_TAKEN_AS_EXPLANATION)


def _unlabelled(questions: list[tuple[Item, Draft]]) -> list[tuple[Item, Draft]]:
    return [(item, d) for item, d in questions if d.explanation and not item.has_explanation]


def _drop_or_name(item: Item, draft: Draft) -> None:
    texts = [token.line.text.strip() for token in item.after]
    if (first := draft.explanation.partition("\n")[0]) not in texts:
        return  # it came on the key's own line
    start = texts.index(first)
    if start > 0 and item.after[start - 1].role in GAPS:
        draft.explanation = ""
        item.unused += [token for token in item.after[start:] if token.role not in _KEPT]
    else:
        draft.remarks.append(_TAKEN_AS_EXPLANATION)


def _is_a_count(text: str, questions: int) -> bool:
    """It may be out of date, unless it could as well be a year."""
    return text == str(questions) or bool(re.fullmatch(r"\d{1,3}", text))


def is_a_title(token: Token, below: Token) -> bool:
    """A few words that are no sentence, above a question that stands on its own."""
    is_whole = poses(below) and not below.body.lstrip()[:1].islower()
    return token.role is Role.TEXT and is_whole and reads_like_a_title(token)


def reads_like_a_title(token: Token) -> bool:
    is_short = token.body.count(" ") < 7 and bool(_TITLE.fullmatch(token.body.strip()))
    return token.role in (Role.TEXT, Role.TOPIC) and is_short and not poses(token)
