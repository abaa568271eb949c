"""The ways of marking a right option in place: ticks, stars, plus signs and emphasis."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.banks.formats.draft import Choice, Draft
from bot.banks.formats.habits import marked_right
from bot.banks.formats.marking.strays import take_strays
from bot.banks.formats.text.bold import without_bold
from bot.banks.formats.text.runs import Kind, Run
from bot.banks.formats.vocabulary import ANSWER, RIGHT
from bot.language import say

VERDICT = re.compile(
    r"\**\(?(?:is )?(?:(?P<right>correct)|incorrect|wrong|not correct)\)?\**"
    r"(?:[.:!,]+\**|$| [-–—]| because)\s*",
    re.IGNORECASE,
)
_TICK = "[✓✔✅☑]\ufe0f?"
_NOT_A_SIDE = r"(?!right\W*$)"  # "Atrium (right)"
_SAID_RIGHT = rf"{_NOT_A_SIDE}(?:{RIGHT}(?: {ANSWER})?|{ANSWER}(?: {RIGHT})?)"
_POINTER = rf"(?:<[-=]+|←|(?:[-=]{{2,9}}>|[-–—] ) *{_NOT_A_SIDE}) *(?:the |la |die )?"
_RIGHT = re.compile(
    rf"^{_TICK} *|(?<! ) *(?:{_TICK}(?: *\(?{_SAID_RIGHT}\)?)?|\**[(\[]{_SAID_RIGHT}[)\]]\**"
    rf"|{_POINTER}{RIGHT}(?: {ANSWER}\.?)?)$",
    re.IGNORECASE,
)
_WRONG = re.compile(r"^[❌✗✘] *(?=\S)|(?<=\S) *(?:[❌✗✘]|[(\[](?:incorrect|wrong)[)\]])$", re.I)
_STAR = re.compile(r"\* ?(?P<after>[^*.][^*]*)|(?P<before>[^*]*[^*\s.,]\.?)(?: ?\*| \+)")
_CODE_WITH_STAR = re.compile(
    r"(?i:select|char|int|void|float|double|ls|rm|import|echo)\b(?!.*\.$)|.*[/=(]$"
)
_MAY_HAVE_TICK = re.compile("[-–—←>)\\]✓✔✅☑❌✗✘]")
_CUE_NAMES = {
    "bold": say("bold"),
    "colour": say("colour"),
    "highlight": say("highlight"),
    "underline": say("underline"),
    "star": "*",
}
_RIGHT_SIGNS = set("*+=xX✓✔✅☑☒")


@dataclass(slots=True)
class Marked:
    """A draft, with the cues that may or may not be its key."""

    draft: Draft
    cues: dict[str, set[int]] = field(default_factory=dict)
    on_all: set[str] = field(default_factory=set)  # those that every option has

    @property
    def has_key(self) -> bool:
        return self.draft.has_key


def signed_right(run: Run) -> list[bool]:
    """A sign that every option has is a bullet."""
    signs = [entry.head.sign for entry in run.entries]
    right = _RIGHT_SIGNS | ({"●"} if {"○", "◯"} & set(signs) else set())  # a radio button
    counts = [sum(symbol in right for symbol in sign) for sign in signs]
    bullets = 0 if run.kind is Kind.TICKED else min(counts)
    return [count > bullets for count in counts]


def has_marks(run: Run) -> bool:
    bodies = (entry.head.body for entry in run.entries)
    return any(signed_right(run)) or any(_RIGHT.search(body) for body in bodies)


def is_one_emphasised(run: Run) -> bool:
    """In a way that the others are not."""
    looks = Counter(entry.head.line.cues for entry in run.entries)
    plain = min(looks, key=len)
    return looks[plain] == len(run.entries) - 1


def read_marks(draft: Draft, run: Run) -> Marked:
    """Applies the marks that leave no doubt, and collects the rest as cues."""
    cues: dict[str, set[int]] = {}
    for index, (choice, entry, is_signed) in enumerate(
        zip(draft.choices, run.entries, signed_right(run), strict=True)
    ):
        choice.correct = True if is_signed else choice.correct
        _take_tick(choice)
        found = set(entry.head.line.cues)
        text = choice.text.removesuffix(".")
        if without_bold(text) != text or entry.head.is_bold:
            choice.text = without_bold(text) + choice.text.removeprefix(text)
            _take_tick(choice)
            found.add("bold")
        if _is_a_label(choice, draft, run):
            found.discard("bold")
        if _unstarred(choice.text) is not None:
            found.add("+" if choice.text.endswith("+") else "star")
        for cue in found:
            cues.setdefault(cue, set()).add(index)
    on_all = {cue for cue, at in cues.items() if len(at) == len(draft.choices)}
    return Marked(draft, {cue: at for cue, at in cues.items() if cue not in on_all}, on_all)


def _is_a_label(choice: Choice, draft: Draft, run: Run) -> bool:
    """Such as "Causes:" over more bullets. Lines of code may all end in a colon."""
    leads_in = choice.text.endswith(":") and choice is not draft.choices[-1]
    are_alike = all(each.text.endswith(":") for each in draft.choices)
    return run.kind is Kind.BULLETED and leads_in and not are_alike


def apply_cues(questions: Sequence[Marked]) -> list[str]:
    """A cue is a key only where the file uses it as one: a bold word here and there is not.

    Returns the remarks that say which cues were.
    """
    keyless = [question for question in questions if not question.has_key]
    habits = {cue for cue, uses in _uses(questions).items() if uses > max(1, len(questions) / 2)}
    stand_ins = {cue for cue, uses in _uses(keyless).items() if uses >= len(keyless) / 2}
    if len(keyless) == 1 and len(questions) > 3:  # one question that lost its answer line
        stand_ins.clear()
    used, styles = set[str](), _styles(questions)
    for question in questions:
        trusted = (habits if question.has_key else habits | stand_ins) - styles
        _apply(question.draft, {cue: at for cue, at in question.cues.items() if cue in trusted})
        used |= set() if question.draft.rivals else trusted & question.cues.keys()
    _mark_whole_lists(questions, used)
    if "star" in used:
        take_strays("*", [question.draft for question in questions])
    names = sorted({cue.split()[0] for cue in used})
    return [marked_right(_CUE_NAMES.get(name, name)) for name in names]


def _mark_whole_lists(questions: Sequence[Marked], used: set[str]) -> None:
    """Where a cue often marks several options as right, it may mark them all."""
    several = Counter(cue for each in questions for cue, at in each.cues.items() if len(at) > 1)
    whole = Counter(cue for question in questions for cue in question.on_all)
    for question in (each for each in questions if not each.has_key):
        cues = (cue for cue in question.on_all & used if several[cue] >= max(3, whole[cue]))
        _apply(question.draft, {cue: {*range(len(question.draft.choices))} for cue in cues})


def _styles(questions: Sequence[Marked]) -> set[str]:
    """Emphasis that nearly always covers all options but one may as well mark the wrong ones."""
    nearly_all = Counter(
        cue
        for question in questions
        for cue, at in question.cues.items()
        if len(at) == len(question.draft.choices) - 1 > 1
    )
    return {cue for cue, uses in _uses(questions).items() if nearly_all[cue] > max(2, 0.7 * uses)}


def _uses(questions: Sequence[Marked]) -> Counter[str]:
    return Counter(cue for question in questions for cue in question.cues)


def _apply(draft: Draft, cues: dict[str, set[int]]) -> None:
    if not cues:
        return
    outweighed = {f"{cue} label" for cue in cues}  # a highlight often overshoots into a label
    keys = {frozenset(at) for cue, at in cues.items() if cue not in outweighed}
    signed = frozenset(index for index, choice in enumerate(draft.choices) if choice.correct)
    if len(keys | ({signed} if signed else set())) > 1:
        draft.rivals = {cue: frozenset(at) for cue, at in cues.items()} | (
            {"sign": signed} if signed else {}
        )
        return
    for index in keys.pop():
        draft.choices[index].correct = True
    for index in {*cues.get("star", ()), *cues.get("+", ())}:
        draft.choices[index].text = _unstarred(draft.choices[index].text) or ""


def _take_tick(choice: Choice) -> None:
    if not _MAY_HAVE_TICK.search(choice.text):  # spares most options the slow patterns
        return
    for pattern, is_right in ((_RIGHT, True), (_WRONG, False)):
        while (text := pattern.sub("", choice.text).strip()) and text != choice.text:
            choice.text, choice.correct = text, is_right or choice.correct or False


def _unstarred(text: str) -> str | None:
    found = _STAR.fullmatch(text) if "*" in text or text.endswith("+") else None
    if not found or (found["before"] and _CODE_WITH_STAR.match(found["before"])):
        return None
    return (found["after"] or found["before"]).strip()
