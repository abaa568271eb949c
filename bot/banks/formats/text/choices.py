"""A list of options as choices, each with the lines that belong to it."""

import re
from collections.abc import Sequence
from itertools import takewhile

from bot.banks.formats.draft import Choice, Draft, take_labels
from bot.banks.formats.labels import places
from bot.banks.formats.text.marks import VERDICT
from bot.banks.formats.text.roles import FEEDBACK, Role, Token, joined, leading
from bot.banks.formats.text.runs import Entry, Kind, Run
from bot.language import say

NARROWEST_PAGE = 40  # in characters
_VOTES = " Most Voted"  # a forum's badge, which is not the key
_LABELLED_LINE = re.compile(r"[^\W\d][\w ]{0,24}[:：]|Answer (?:and|&) \w+")  # "Level: easy"
_LONE_LETTER = re.compile(r"[A-L1-9]?\W?")


def add_choices(
    draft: Draft, run: Run, after: list[Token], *, ends_section: bool = False
) -> list[Token]:
    """Returns the lines that follow the last option's own."""
    taken = _last_option_lines(run, after, ends_section)
    entries = [*run.entries[:-1], Entry(run.entries[-1].head, after[:taken])]
    draft.choices = [_choice(entry) for entry in entries]
    draft.strays = [line for entry in entries for line in _run_on_lines(entry, ends_section)]
    draft.is_labelled = run.kind >= Kind.NUMBERED
    if run.kind is Kind.TICKED:
        take_labels(draft.choices)
    return after[taken:]


def settle_labels(draft: Draft) -> None:
    """One mistyped letter is put right, unless an option may be missing or the key means either."""
    labels = [choice.label for choice in draft.choices]
    slips = [index for index, label in enumerate(labels) if index not in places(label)]
    typed = labels[slips[0]]
    may_skip = slips[-1] == len(labels) - 1 and labels.count(typed) == 1
    is_meant = any(re.search(rf"\b{typed}\b", key, re.IGNORECASE) for key in draft.answers)
    listed = ", ".join(labels)
    if slips[1:] or may_skip or is_meant:
        draft.fault = say("its options are labelled {labels}; label them in order", labels=listed)
        return
    draft.choices[slips[0]].label = ""
    draft.remarks.append(
        say("its options are labelled {labels}, and were read in their order", labels=listed)
    )


def _run_on_lines(entry: Entry, ends_section: bool) -> list[str]:
    """Those under an option that do not plainly go on with its sentence."""
    below = [token.body.strip() for token in entry.more if token.role is Role.TEXT]
    is_one_line = entry.head.body and len(below) == sum(bool(t.body) for t in entry.more) == 1
    is_joined = is_one_line and _choice(entry).text.endswith(below[0])
    return below if is_joined and (ends_section or not below[0][0].islower()) else []


def give_reason(choice: Choice, reason: str) -> None:
    if verdict := VERDICT.match(reason):
        choice.correct = bool(verdict["right"])
        reason = reason[verdict.end() :]
    choice.why = f"{choice.why}\n{reason.strip()}".strip()


def _last_option_lines(run: Run, after: list[Token], ends_section: bool) -> int:
    """Text under the last option is either its end or an explanation, which must not show."""
    blanks = len(leading(after, Role.BLANK))
    paragraph = leading(after[blanks:], Role.TEXT, Role.CODE)
    habit = _shared_habit(run)
    if habit is Role.EXPLANATION or (after and after[0].sign == FEEDBACK):
        return len(leading(after[:1], Role.EXPLANATION))
    if not paragraph:
        return 0
    has_code = any(token.role is Role.CODE for token in run.tokens)
    if has_code and paragraph[0].role is Role.CODE:
        return blanks + 1
    if not run.entries[-1].head.body or habit is paragraph[0].role:
        longest = max(len(entry.more) for entry in run.entries)
        return blanks + (1 if paragraph[0].role is Role.CODE else min(len(paragraph), longest + 1))
    rest = after[len(leading(after, Role.BLANK, Role.TEXT, Role.CODE)) :]
    is_above_key = bool(leading(rest, Role.ANSWER))
    start = paragraph[0].body.lstrip()
    if _LABELLED_LINE.match(start) and not start[0].islower():
        return 0
    runs_on = start[:1].islower() and not start.startswith("http")
    is_a_sign_off = ends_section and not _may_have_wrapped(run)
    return len(paragraph) if not blanks and (is_above_key or (runs_on and not is_a_sign_off)) else 0


def _may_have_wrapped(run: Run) -> bool:
    """Whether the last option's line is about as long as lines get, or is plainly unfinished."""
    last = run.entries[-1].head.line.text
    width = max(NARROWEST_PAGE, *(len(token.line.text) for token in run.tokens))
    others_wrap = any(token.body for entry in run.entries for token in entry.more)
    is_full = len(last) >= 0.7 * width and not last.endswith((".", "!"))
    return is_full or others_wrap or last.endswith((",", "-"))


def _shared_habit(run: Run) -> Role | None:
    """The kind of line that stands under every option but the last, if there is one."""
    below = {
        next((token.role for token in entry.more if token.body), None) for entry in run.entries[:-1]
    }
    return below.pop() if len(below) == 1 else None


def _choice(entry: Entry) -> Choice:
    def is_own(token: Token) -> bool:
        return token.role is not Role.EXPLANATION and not VERDICT.match(token.body.strip())

    own = [*takewhile(is_own, entry.more)] if entry.head.body else entry.more
    text = _text(entry.head.body.strip(), own).removesuffix(_VOTES)
    choice = Choice(text, label=entry.head.label)
    if reason := entry.more[len(own) :]:
        give_reason(choice, "\n".join(token.body.strip() for token in reason))
    return choice


def _text(head: str, more: Sequence[Token]) -> str:
    if head and not more:
        return head
    filled = [token for token in more if token.body]
    if head and all(token.role is Role.TEXT for token in filled):
        return " ".join([head, *(token.body.strip() for token in filled)])
    return (("" if _LONE_LETTER.fullmatch(head) else f"{head}\n") + joined(more)).strip()
