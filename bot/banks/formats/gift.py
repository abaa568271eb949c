"""Reading Moodle's GIFT format, and the `// quizcoach:` comments that our own export adds."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from bot.banks.formats import native, places
from bot.banks.formats.bank_text import from_markdown
from bot.banks.formats.draft import Choice, Draft, Reading, not_a_choice, true_or_false
from bot.banks.formats.gift_export import OWN_BANK, OWN_QUESTION, OWN_WHOLE
from bot.banks.formats.gift_export import write as write
from bot.banks.formats.moodle import category_name, formatted_text, right_by_credit
from bot.banks.formats.result import Unreadable
from bot.banks.formats.typed import FULL_CREDIT, Credited, as_number, as_text
from bot.language import say

TextOf = Callable[[str], str]

BLANK = "_____"
_ANSWERS = re.compile(
    r"\{\s*(?:[=~][^{}]*|>[^{}\n]*\n[^{}]*|#[\d=\s-][^{}]*|(?:TRUE|FALSE|T|F)\s*(?:#[^{}]*)?)\}"
)
_TITLE = re.compile(r"\s*::(.*?)::", re.DOTALL)
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_CREDIT = re.compile(r"\s*%(-?\d+(?:[.,]\d+)?)%")
_LINE_START = re.compile(r"^[ \t]*([=~])", re.MULTILINE)
_RANGE = re.compile(r"(-?\d+(?:\.\d+)?) *\.\. *(-?\d+(?:\.\d+)?)")
_TRUTHS = {"T": True, "TRUE": True, "F": False, "FALSE": False}

# While a question is cut apart, each escaped character hides behind a lone surrogate,
# which no decoded text can hold.
_ESCAPES = {symbol: chr(0xD800 + index) for index, symbol in enumerate("\\~=#{}:n")}
_REVEAL = str.maketrans({hidden: "\n" if s == "n" else s for s, hidden in _ESCAPES.items()})


def recognises(text: str, suffix: str) -> bool:
    if text.startswith(OWN_BANK):
        return True
    blocks = len(_ANSWERS.findall(_hide_escapes(text)))
    if suffix != ".gift" and 10 * blocks < max(text.count("\n\n"), text.count("?\n")):
        return False  # a manual may have such braces here and there
    labelled = len(re.findall(r"^\W{0,6}(?:[Bb][.)]|\[ \]) ", text, re.MULTILINE))
    return blocks > labelled or (suffix == ".gift" and "{" in text)


def read(text: str) -> Reading:
    reading, topic, has_names = Reading(), "", False
    for number, lines in _paragraphs(text):
        extras: dict[str, Any] | None = None
        body = []
        for line in lines:
            if line.startswith(OWN_BANK):
                native.read_head(_own_comment(line), reading)
            elif line.startswith(OWN_QUESTION):
                extras = _own_comment(line)
            elif line.startswith(OWN_WHOLE):
                reading.add(draft := Draft(places.line(number), verbatim=True))
                native.take_keys(_own_comment(line), draft)
            elif line.lstrip().startswith("$CATEGORY:"):
                topic = category_name(line.partition(":")[2])
            elif line.lstrip().startswith("//"):
                has_names = True
            else:
                body.append(line)
        for source in _questions(_hide_escapes("\n".join(body))):
            draft = Draft(places.line(number + lines.index(body[0])), topic=topic)
            draft.verbatim = extras is not None
            has_names |= not draft.verbatim and bool(_TITLE.match(source))
            _fill(draft, source, is_escaped=bool(extras and extras.pop("escaped", False)))
            _apply_extras(draft, extras or {})
            reading.add(draft)
    if has_names:
        reading.remarks.append(say("its comments and the names of its questions were left out"))
    return reading


def _paragraphs(text: str) -> Iterator[tuple[int, list[str]]]:
    """Blank lines part questions, except among the answers in an open brace."""
    lines: list[str] = []
    start, is_open = 1, False
    rows = text.split("\n")
    for number, line in enumerate(rows, 1):
        if not line.strip():
            continue
        follows_blank = number > 1 and not rows[number - 2].strip()
        if lines and follows_blank and not (is_open and line.lstrip()[0] in "=~#}/"):
            yield start, lines
            lines, is_open = [], False
        start = start if lines else number
        lines.append(line)
        if not line.lstrip().startswith("//") and (
            braces := re.findall("[{}]", _hide_escapes(line))
        ):
            is_open = braces[-1] == "{"
    yield start, lines


def _questions(paragraph: str) -> list[str]:
    """Hand-typed files often leave out the blank line between questions."""
    parts = re.split(r"(?<=\}) *\n", paragraph.strip())
    return parts if all("{" in part for part in parts) else [paragraph] if paragraph.strip() else []


def _hide_escapes(text: str) -> str:
    return re.sub(r"\\([\\~=#{}:n])", lambda found: _ESCAPES[found[1]], text)


def _fill(draft: Draft, source: str, is_escaped: bool) -> None:
    title = _TITLE.match(source)
    source = source[title.end() :] if title else source
    stated = _FORMAT.match(source)
    kind = stated[1] if stated else "moodle"

    def text_of(part: str) -> str:
        """An answer or its feedback is in its question's format, unless it names its own."""
        own = _FORMAT.match(part)
        typed = _plain(part[own.end() :] if own else part)
        if draft.verbatim:
            return from_markdown(typed) if is_escaped else typed
        return formatted_text(typed, own[1] if own else kind)

    before, opened, rest = source.partition("{")
    inside, closed, after = rest.partition("}")
    after = re.sub(r"^\s*//.*", "", after)
    has_gap = bool(re.search(r"\w", after)) or after.strip() in (".", "?", "!")
    draft.text = text_of(before + BLANK + after if has_gap else before)
    if not draft.text and title:
        draft.text = text_of(title[1])
    answers, _, explanation = inside.partition("####")
    draft.explanation = text_of(explanation)
    draft.fault = _fault(answers.strip(), opened + closed, "{" in inside + after)
    if not draft.fault:
        _read_answers(draft, answers, text_of)


def _plain(typed: str) -> str:
    return re.sub(r" *\n[ \t]*", "\n", typed).translate(_REVEAL).strip()


def _fault(answers: str, braces: str, has_more_braces: bool) -> str:
    if not braces:
        return not_a_choice("description")
    if braces == "{":
        return say("the closing brace is missing; add it")
    if has_more_braces:
        return say("it has several pairs of braces; write \\{ and \\} for those in its text")
    if "~" in answers and not answers.startswith(("=", "~", "#", ">")):
        return say("its first option lacks a leading = or ~")
    return "" if answers else not_a_choice("essay")


def _read_answers(draft: Draft, answers: str, text_of: TextOf) -> None:
    verdict, *feedback = answers.split("#")
    start = answers.lstrip()[0]
    if verdict.strip().upper() in _TRUTHS:
        draft.choices = true_or_false(_TRUTHS[verdict.strip().upper()])
        wrong_first = sorted(draft.choices, key=lambda choice: bool(choice.correct))
        for choice, why in zip(wrong_first, feedback, strict=False):
            choice.why = text_of(why)
    elif start == "#":
        _read_number(draft, answers.lstrip()[1:], text_of)
    elif start == ">":  # the rest of that line holds Moodle's settings
        steps = filter(str.strip, answers.lstrip().split("\n")[1:])
        draft.become("order", steps=[*map(text_of, steps)])
    elif "~" in answers:
        _read_choices(draft, answers, text_of)
    elif "->" in answers:
        found = _credited(answers, text_of)
        reasons = dict.fromkeys([*(answer.why for answer in found), draft.explanation])
        draft.explanation = "\n\n".join(filter(None, reasons))
        pairs = (answer.text.partition("->") for answer in found)
        draft.become("match", pairs=[[text_of(left), _plain(right)] for left, _, right in pairs])
    else:
        typed = _credited(answers, text_of)
        as_text(draft, [Credited(_plain(each.text), each.credit, each.why) for each in typed])


def _read_choices(draft: Draft, answers: str, text_of: TextOf) -> None:
    if not re.search(r"(?:^|\s)=|~\s*%", answers):  # the right one may be written as ~=
        answers = answers.replace("~=", " =")
    options = _credited(answers, text_of)
    is_glued = re.search(r"\w=\w", answers) and re.search(r"\s[=~]", answers)
    if len(_LINE_START.findall(answers)) < len(options) and (answers.count("=") > 1 or is_glued):
        draft.fault = say("an = sign may be part of an option's text; write \\= for such a one")
    credits = [option.credit for option in options]
    rights = right_by_credit(credits, is_single=max(credits) >= FULL_CREDIT)
    for option, is_right in zip(options, rights, strict=True):
        draft.choices.append(Choice(text_of(option.text), is_right, option.why))


def _read_number(draft: Draft, answers: str, text_of: TextOf) -> None:
    """Each answer is 3.14, 3.14:0.01 or 3.13..3.15."""
    numbers = []
    for answer in _credited(answers, text_of):
        value, _, tolerance = answer.text.replace(",", ".").strip().partition(":")
        if ends := _RANGE.fullmatch(value):
            low, high = float(ends[1]), float(ends[2])
            value, tolerance = f"{(low + high) / 2:.12g}", f"{abs(high - low) / 2:.12g}"
        numbers.append(Credited(value.strip(), answer.credit, answer.why, tolerance.strip()))
    as_number(draft, numbers)


def _credited(answers: str, text_of: TextOf) -> list[Credited]:
    """Their own texts are still as typed."""
    answers = answers if answers.lstrip().startswith(("=", "~")) else "=" + answers
    # With an option on each line, a bare = in mid-line is a forgotten escape, as in "~x = 2".
    starts = _LINE_START.findall(answers)
    is_by_line = len(starts) > 1 and starts.count("~") == answers.count("~")
    pieces = _LINE_START.split(answers) if is_by_line else re.split("([=~])", answers)
    found = []
    for sign, typed in zip(pieces[1::2], pieces[2::2], strict=True):
        stated = _CREDIT.match(typed)
        credit = float(stated[1].replace(",", ".")) if stated else 100.0 * (sign == "=")
        text, _, why = (typed[stated.end() :] if stated else typed).partition("#")
        found.append(Credited(text, credit, text_of(why)))
    return found


def _own_comment(line: str) -> dict[str, Any]:
    try:
        return dict(json.loads(line.partition(": ")[2], parse_int=str, parse_float=str))
    except (ValueError, TypeError):
        raise Unreadable(say("a '// quizcoach' comment is damaged; remove it")) from None


def _apply_extras(draft: Draft, extras: dict[str, Any]) -> None:
    draft.shuffle = extras.pop("shuffle", True) is not False
    pinned = native.as_texts(extras.pop("pinned", None))
    for choice in draft.choices:
        choice.pinned = choice.text in pinned
    if extras.get("kind") == "card":  # written as an essay, with the back as its feedback
        draft.become("card", back=draft.explanation)
        draft.fault = draft.explanation = ""
    native.take_keys(extras, draft)
