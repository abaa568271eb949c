"""A question that is unlike the others of its file may have been misread, so it is named."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.banks.formats.draft import Draft
from bot.banks.formats.habits import NEARLY_ALL
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.roles import Role, classify
from bot.banks.formats.text.suspicion import FEWER_OPTIONS, ODD_OPTION
from bot.language import say

FEWEST = 4  # fewer questions have no habits
LONGEST_TITLE = 80
RAGGED, LONG_OPTION = 5, 150

MORE_OPTIONS = say("it has more options than the other questions; check them")

_PARTS = (Role.OPTION, Role.NUMBERED, Role.START, Role.TASK, Role.ANSWER, Role.BULLET)
_SENTENCE_END = re.compile(r"[.?!:;,。？！：；，…{}`)）\"”]\W*$|^```|^!\[")


def name_odd_ones(drafts: Sequence[Draft]) -> None:
    drafts = [draft for draft in drafts if draft.choices and not draft.fault]
    counts = Counter(len(draft.choices) for draft in drafts)
    enough = max(FEWEST, NEARLY_ALL * len(drafts))
    usual = next((options for options, count in counts.items() if count >= enough), 0)
    are_strays_usual = sum(not draft.strays for draft in drafts) < enough
    for draft in (draft for draft in drafts if not draft.remarks):
        if not draft.is_labelled and (remark := _about_options(draft, usual)):
            draft.remarks.append(remark)
        elif draft.strays and not are_strays_usual:
            line = draft.strays[0][:LONGEST_TITLE]
            draft.remarks.append(say("the line “{text}” was taken as part of it; check that", text=line))


def title_above(text: str) -> str:
    """The first line, if it is no sentence and what follows it starts afresh."""
    first, _, rest = text.partition("\n")
    is_apart = not _SENTENCE_END.search(first) and not rest.lstrip()[:1].islower()
    return first if is_apart and rest and len(first) <= LONGEST_TITLE else ""


def _about_options(draft: Draft, usual: int) -> str:
    """Without labels, nothing else tells where a list starts and ends. Two are true and false."""
    texts = [choice.text for choice in draft.choices if choice.text]
    parts = [_is_a_part(text) for text in texts]
    sizes = sorted(map(len, texts))
    is_ragged = sizes[1:] and sizes[-1] > max(LONG_OPTION, RAGGED * sizes[-2], RAGGED * sizes[0])
    if is_ragged or (any(parts) and not all(parts)):
        return ODD_OPTION
    if usual and 2 < len(draft.choices) != usual:
        return MORE_OPTIONS if len(draft.choices) > usual else FEWER_OPTIONS
    return ""


def _is_a_part(text: str) -> bool:
    """Whether it has a label of its own, as "2. Why?" has and "-2" has not."""
    token = classify(Line(text, ""))
    label = text.removesuffix(token.body)
    return token.role in _PARTS and bool(token.body) and label[-1:].isspace()


