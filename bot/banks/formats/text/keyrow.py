"""The keys of all questions on one line, without their numbers: "B, A, C"."""

import re
from itertools import takewhile

from bot.banks.formats.labels import OPTION_LINE
from bot.banks.formats.text.marks import Marked
from bot.banks.formats.text.roles import LABELS, Role, Token
from bot.language import say

_KEY = re.compile(r"[A-Ha-h](?: [-–—] .+)?")  # perhaps with its reason
_ROW = re.compile(r"(?!1\W+\w\W+2\W+\w\W+3)(?:[A-Ha-h\d][ ,;-]+){4,}[A-Ha-h\d]\.?")  # not "1-B 2-A"


def take_key_row(tokens: list[Token]) -> list[Token]:
    """Removes a row of keys that opens or closes the file, or a column that closes it."""
    filled = [token for token in tokens if token.body]
    column = [*takewhile(lambda token: _KEY.fullmatch(token.line.text), reversed(filled))][::-1]
    rows = [t for t in filled[:1] + filled[-1:] if t.role is Role.TEXT and _ROW.fullmatch(t.body)]
    are_options = "".join(token.label.upper() for token in column).startswith("ABCDE")
    taken = column if len(column) > 4 and not are_options else rows[:1]
    if taken:
        gone = set(map(id, taken))
        tokens[:] = [token for token in tokens if id(token) not in gone]
    return taken


def spread_keys(row: str, questions: list[Marked]) -> bool:
    """Gives each question its key, if there is one for each and they have no other."""
    keys = _keys(row)
    if len(keys) != len(questions) or len(keys) < 3 or any(map(_is_marked, questions[:-1])):
        return False
    texts = {choice.text for question in questions for choice in question.draft.choices}
    if any(_quotes_another(key, own, texts) for key, own in zip(keys, questions, strict=True)):
        return False
    for question, key in zip(questions, keys, strict=True):
        question.draft.answers = [key]
    return True


def spread_closing_keys(questions: list[Marked]) -> None:
    """A closing "Answers: B, A, C" under keyless questions is not the last one's key."""
    if len(questions) < 2 or any(map(_is_marked, questions[:-1])):
        return
    last = questions[-1].draft
    row = "".join(last.answers[:1])
    is_a_row = len(_keys(row)) >= len(questions) and all(map(LABELS.match, _keys(row)))
    if is_a_row and not spread_keys(row, questions):
        last.fault = say("its answer line may be the key to all questions; number that key")


def _quotes_another(key: str, own: Marked, texts: set[str]) -> bool:
    """Its "B) Paris" is an option of some other question, so the keys are in another order."""
    text = OPTION_LINE.sub("", key, count=1)
    return text != key and text in texts and all(c.text != text for c in own.draft.choices)


def _keys(row: str) -> list[str]:
    return row.split("\n") if "\n" in row else re.split(r"[\s,;-]+", row.strip(". "))


def _is_marked(question: Marked) -> bool:
    return question.has_key or bool(question.cues)
