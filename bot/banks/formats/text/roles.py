"""What a line looks like on its own. Later steps overrule this by what surrounds it."""

import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache
from itertools import takewhile

from bot.banks.formats.labels import BRACKETS_COLON, LETTER, OPTION_LINE, SIGN
from bot.banks.formats.text.bold import around_leading_bold, unbolded, without_bold
from bot.banks.formats.text.lines import Line
from bot.banks.formats.vocabulary import (
    ANSWER,
    ANSWER_LABEL,
    EXPLANATION,
    OPTION,
    QUESTION,
    SOURCE,
    TOPIC,
)


class Role(Enum):
    BLANK = auto()
    RULE = auto()
    TEXT = auto()
    CODE = auto()
    NOISE = auto()  # "Show answer"
    HEADING = auto()
    START = auto()  # "Question 12"
    NUMBERED = auto()  # "12.": a question, an option or a step
    OPTION = auto()
    TASK = auto()
    BULLET = auto()
    ANSWER = auto()
    EXPLANATION = auto()
    SOURCE = auto()
    TOPIC = auto()


OPENERS = (Role.START, Role.NUMBERED)  # either may open a question
GAPS = (Role.BLANK, Role.RULE)


@dataclass(slots=True)
class Token:
    role: Role
    line: Line
    body: str = ""  # the line without its label
    label: str = ""  # an option's letter or a question's number
    style: str = ""  # the punctuation after the label
    sign: str = ""  # a bullet, star or tick box in front
    is_bold: bool = False

    @property
    def number(self) -> int | None:
        return int(self.label) if self.role in OPENERS and self.label else None


FEEDBACK = "..."  # the sign of a line that comments on the one above it

# A key that is surely letters or numbers, and not the start of a sentence
LABELS = re.compile(
    rf"[(\[]?(?:[A-L]{{1,6}}|{LETTER}|\d\d?)(?=[.,;:)\]、/【（]|\s*$|\s+(?:[-–—(&]|and |because))"
)
# Labels of other things that a letter or a small number may stand for
NOT_AN_ANSWER = re.compile(
    r"level|nive|livell|difficult|grade|group|type|class|set|part|chapter|unit|version|page|time"
    r"|point|p[uo]nt|punkt|score|mark|vote|pick|your|my|wrong|incorrect|mistake|hint"
    r"|我的|你的|meine|\b(?:mi|tu|minha|sua|votre|мой|ваш)\b",
    re.IGNORECASE,
)
_LEAD = r"[^\w\"'`|]{0,6}"
_COLON = r"\s*(?:[:：】\]]+(?:-|\*(?= ))?|=>?|[-–—]+>?(?= |$)|→)\s*"
_BEFORE_LABELS = rf"(?=(?-i:{LABELS.pattern}))"
_DIGITS = r"(?P<label>\d{1,5})"
# " #12", " No: 12", " 12 of 50", " #12 Topic 1"
_NUMBER = (
    rf"(?:\s*(?:no\.?|nr\.?|n[°º]|number|[#№:.-]))*\s*{_DIGITS}"
    r"(?: ?(?:of|/) ?\d+)?(?:\W*(?:\(?exam )?topic \d+\)?$)?"
)
_NUMBER_END = (
    r"(?:\s*[题題]?\s*(?:[.:：)、．】](?!\d)|[-–—] |/ (?=\D))+\s*|[题題]\s*|\s*$"
    r"|\s+(?=(?-i:[^a-z])|.*\?$)|(?=(?-i:[A-Z][a-z]+ )))"
)
_BUTTON = (
    r"(?:click to )?(?:show|hide|reveal|view|see|check)(?: the)?(?: \w+)? "
    r"(?:answer|solution|explanation)s?(?: (?:and|&|/) \w+| +discussion[ \d]*)?"
    r"|(?:next|previous|flag) question|question text|mark(?:ed| [\d.,]+) out of [\d.,]+"
    r"|exam topic \d+|page \d+ of \d+|copy ?(?:code|edit)"
)
_PICK = r"(?:your|my|selected|chosen|given) answers?:.*"
_OPTIONS = rf"(?:answer )?{OPTION}(?:(?: de)? {ANSWER})?(?:(?<=s)|(?= ?[:：]))"
_PROMPT = rf"{_OPTIONS}|select one(?: or more)?|{_PICK}"
_BOX = r"\[[ x✓✔*+-]?\]|\([ x*]\)|[☐☑☒]"
_IS = r"(?: is| are| es| é| est| ist| là|\.)?"

# The first that matches decides. A match covers the label, and the rest is the body.
_SHAPES = (
    (Role.TEXT, r"(?=\s*\W?\w+\.(?:png|jpe?g|gif|webp)\W?$)"),  # "q1.png" opens no question
    (Role.RULE, r"\s*(?:(?:[-=_*~—─━═] ?){3,}|⸻+)$"),
    (Role.TASK, rf"\s*(?:[-*+•]\s+|\d+\. +(?!\( \)))?(?P<sign>{_BOX})(?: +|$|(?=\w(?![.)])))"),
    (Role.OPTION, rf"(?-i:{OPTION_LINE.pattern})"),
    (
        Role.NUMBERED,
        rf"\s*{SIGN}(?:option )?[(（]?{_DIGITS}"
        r"(?P<style>\.[-)]|:-(?!\d)|\)\.(?= )|\.\.(?!\.)|[.:](?!\d)| ?[)）、．]"
        r"| ?[-–](?= (?![\d ()+*/×÷-]+[=?])))"
        rf"{BRACKETS_COLON}\s*",
    ),
    (Role.START, r"#Q +|\? ?(?=\w)|❓ *"),
    (Role.START, rf"{_LEAD}(?:{QUESTION}|(?-i:NO)){_NUMBER}{_NUMBER_END}"),
    (Role.START, rf"(?-i:Q) {_DIGITS} +(?=\w)"),
    (Role.START, rf"(?:(?-i:[A-Z])[\w-]* |\d+ ){{1,4}}question{_NUMBER}$"),
    (Role.START, rf"{_LEAD}{QUESTION}(?: text)?(?:[)\]]?\s*[:：]\s*|[.)] +)"),
    (Role.HEADING, r"\s*(?=(?:[一二三四五六七八九十]+[、.．]|第\w{1,3}[章讲节])[^。？?]{0,30}$)"),
    (Role.ANSWER, rf"{_LEAD}{OPTION}{_COLON}(?=[A-L]\W*$)"),
    (Role.NOISE, rf"{_LEAD}(?:{_BUTTON}|{_PROMPT})\W*$"),
    (Role.ANSWER, r"(?P<sign>\^) +"),
    (Role.ANSWER, rf"{_LEAD}(?:key|solution|solución|r(?! *=)){_COLON}{_BEFORE_LABELS}"),
    (Role.EXPLANATION, rf"{_LEAD}{EXPLANATION}(?:{_COLON}|(?<=gfeed)\. |\s*$)"),
    (Role.ANSWER, rf"{_LEAD}(?!key\b)(?:the |la |die |a )?{ANSWER_LABEL}{_IS}{_COLON}"),
    (
        Role.ANSWER,
        rf"{_LEAD}(?:the |la |a )?(?=.{{0,16}}{ANSWER}|correct option){ANSWER_LABEL}"
        rf"(?:$|{_IS}\s+(?:option )?{_BEFORE_LABELS})",
    ),
    (Role.ANSWER, rf"{_LEAD}{ANSWER}[.-]{_BEFORE_LABELS}"),
    (Role.SOURCE, rf"{_LEAD}{SOURCE}(?:\s*[:：]\s*|$)"),
    (Role.TOPIC, rf"{_LEAD}{TOPIC}\s*[:：]\s*(?=.{{1,80}}$)"),
    (Role.BULLET, r"\s*(?![+-]1 )(?P<sign>[-–•◦▪○●◯\uf0b7✓✔✅❌+=]|\*(?= ))(?:: )?\s*(?=\S)"),
)
_PATTERNS = [(role, re.compile(shape, re.IGNORECASE)) for role, shape in _SHAPES]
# "3. Question: Why?"
_LABELLED_AGAIN = re.compile(rf"^[(\[]?{QUESTION}[)\] ]?[:：] *(?=\S)", re.IGNORECASE)
_BOLD_LABEL = re.compile(rf"(\[.\] )\*\*({LETTER}[.)])\*\*")
_ASIDE = re.compile(r" *\(.*\)")
_TO_FILL_IN = re.compile(r"_{3,}|[.…]{5,}")
_REMARKS = (Role.ANSWER, Role.EXPLANATION)
_PLAIN = (Role.TEXT, Role.BULLET, Role.TASK)


def classify(line: Line) -> Token:
    if line.is_code:
        return Token(Role.CODE, line, line.text)
    if not line.text.strip():
        return Token(Role.BLANK, line)
    text = _BOLD_LABEL.sub(r"\1\2", line.text) if "] **" in line.text else line.text
    token = _match(line, text)
    if parts := around_leading_bold(text):
        token = _behind_bold(token, *parts)
    if token.role is Role.TEXT and ("**" in line.text or line.text.startswith("    ")):
        plain = _match(line, unbolded(line.text).strip())  # "The answer is **B**."
        is_code = "=" in line.text or line.text.lstrip()[0].islower()
        is_a_key = plain.role is Role.ANSWER and LABELS.match(plain.body)
        token = plain if is_a_key or (plain.role in _REMARKS and not is_code) else token
    if token.role in OPENERS and token.label:
        token.body = _LABELLED_AGAIN.sub("", token.body)
    if token.role is Role.ANSWER:
        token.body = unbolded(token.body)
        token.role = Role.NOISE if _TO_FILL_IN.fullmatch(token.body) else token.role
    if line.heading and token.role in _PLAIN:
        token.role = Role.HEADING
    return token


def reread(token: Token, texts: Iterable[str]) -> list[Token]:
    """These texts as lines of their own, in the place of the token's line."""
    return [classify(replace(token.line, text=text)) for text in texts]


def _behind_bold(token: Token, signs: str, bold: str, rest: str) -> Token:
    """Bold hides the label in "**1.** Why?", "**Answer:** B" and "- **B) Paris**"."""
    plain = _match(token.line, signs + bold + rest)
    is_remarked = plain.role is Role.OPTION and len(bold) > 3 and _ASIDE.fullmatch(rest)
    plain.is_bold = bool(is_remarked) or not re.search(r"\w", rest)
    return plain if plain.role not in _PLAIN or plain.is_bold else token


def _match(line: Line, text: str) -> Token:
    role, body, label, style, sign = _shape(text)
    return Token(role, line, body, label, style, sign)


@lru_cache(maxsize=256)  # "Answer: B" comes again and again
def _shape(text: str) -> tuple[Role, str, str, str, str]:
    for role, pattern in _PATTERNS:
        if found := pattern.match(text):
            part = found.groupdict("").get
            style, sign = part("style", "").strip(), part("sign", "").replace(" ", "")
            return role, text[found.end() :], part("label", ""), style, sign
    return Role.TEXT, text, "", "", ""


def text_of(token: Token) -> str:
    has_label = token.body and (token.is_bold or token.role in OPENERS)
    return without_bold((token.body if has_label else token.line.text).strip())


def typed_number(token: Token) -> str:
    """What was taken off the front of a line that has a number and a text."""
    has_both = token.number is not None and token.body
    return unbolded(token.line.text).strip().partition(unbolded(token.body))[0] if has_both else ""


def leading(tokens: Iterable[Token], *roles: Role) -> list[Token]:
    return [*takewhile(lambda token: token.role in roles, tokens)]


def joined(tokens: Iterable[Token]) -> str:
    """The lines as they were typed, with at most one blank line between paragraphs."""
    lines: list[str] = []
    for token in tokens:
        if token.role not in GAPS:
            lines.append(token.line.text)
        elif lines and lines[-1]:
            lines.append("")
    text = "\n".join(lines)
    return (textwrap.dedent(text) if text[:1].isspace() else text).strip("\n")
