"""Where one question ends and the next begins."""

import re

from bot.banks.formats.draft import Choice, Draft
from bot.banks.formats.keys import is_keyed
from bot.banks.formats.limits import check_count
from bot.banks.formats.text.items import Item
from bot.banks.formats.text.marks import VERDICT, has_marks, is_one_emphasised
from bot.banks.formats.text.optionless import verdict_in
from bot.banks.formats.text.roles import FEEDBACK, LABELS, OPENERS, Role, Token
from bot.banks.formats.text.runs import Kind, Run
from bot.banks.formats.text.stems import asks, poses
from bot.banks.formats.vocabulary import OTHER_KINDS, truth

Part = Token | Run

LOOK_AHEAD = 60
_KIND_WORD = re.compile(rf"multichoice|truefalse|category|{OTHER_KINDS}")
_KIND_CODES = {
    "MC": "multichoice",
    "MA": "multichoice",
    "TF": "truefalse",
    "SA": "short answer",
    "ES": "essay",
    "NU": "numerical",
    "MB": "blanks",
    "MD": "drop-downs",
    "MT": "matching",
    "OR": "ordering",
    "CT": "categorising",
    "HS": "hot spot",
}
_PROSE = (Role.BLANK, Role.TEXT, Role.CODE, Role.NOISE, Role.TOPIC)


def split_items(parts: list[Part]) -> list[Item]:
    return _Splitter(parts).split()


class _Splitter:
    def __init__(self, parts: list[Part]) -> None:
        self._parts, self._index = parts, 0
        self._item = Item()
        self._items = [self._item]
        self._section = ""
        self._with_options = 0

    def split(self) -> list[Item]:
        for index, part in enumerate(self._parts):
            self._index = index
            if isinstance(part, Run):
                self._add_run(part)
            else:
                self._add_token(part)
        return self._items

    def _begin(self, item: Item) -> None:
        last = self._item
        if last.opener and last.opens_with(Role.HEADING) and last.run is None:
            self._section = last.opener.body
        self._with_options += last.run is not None
        check_count(self._with_options)
        item.section, self._item = self._section, item
        self._items.append(item)

    def _add_token(self, token: Token) -> None:
        item = self._item
        if kind := self._declared_kind(token):
            self._begin(Item(kind=kind))
        elif token.role in OPENERS and item.kind and not item.has_text:
            item.opener = token
        elif _is_a_subheading(token, item) and not self._leads_to_a_key():
            item.append(Token(Role.EXPLANATION, token.line, token.body))
        elif _is_awaited_text(token, item):
            item.append(Token(Role.TEXT, token.line, token.body))
        elif self._starts_item(token):
            self._begin(Item(token))
        elif token.role is Role.ANSWER and _answers_another_question(token, item):
            self._begin(Item(before=item.cut_tail()))
            self._item.append(token)
        elif token.role is not Role.NOISE:
            item.append(token)

    def _add_run(self, run: Run) -> None:
        item = self._item
        is_numbered = run.kind is Kind.NUMBERED
        if item.is_open and (item.has_text or not is_numbered):
            item.run = run
        elif not item.is_open and _replaces_options(run, item):
            item.replace_options(run)
        elif item.tail and self._is_next_question(run):
            self._begin(Item(before=item.cut_tail(), run=run))
        elif is_numbered and (item.is_open or self._leads_to_options()):
            *earlier, question = run.tokens  # not options after all
            for token in earlier:
                (self._item.append if item.has_explanation else self._add_token)(token)
            self._begin(Item(question))
        else:
            for token in run.tokens:
                item.append(token)

    def _declared_kind(self, token: Token) -> str:
        """Some converters want a question's kind on the line above it."""
        if token.role is not Role.TEXT or len(token.body) > 20 or not self._is_after_blank():
            return ""
        below = [_role(part) for part in self._parts[self._index + 1 : self._index + 3]]
        if not below or below[0] in (None, Role.BLANK):
            return ""
        if token.body in _KIND_CODES and Role.NUMBERED in below:
            return _KIND_CODES[token.body]
        return token.body if _KIND_WORD.fullmatch(token.body) else ""

    def _starts_item(self, token: Token) -> bool:
        """A numbered line may also be a statement in a question, or a step in an explanation."""
        if token.role is not Role.NUMBERED:
            return token.role in (Role.START, Role.HEADING)
        item, number = self._item, int(token.label)
        is_next = item.number is not None and number == item.number + 1
        is_step = number == item.last_step + 1
        if token.line.heading or (item.is_open and not item.opens_with(*OPENERS)):
            return True
        if is_next and not is_step and verdict_in(token):
            return True
        if not item.is_open and self._leads_to_options():
            return is_next or not is_step or asks([token])
        if not item.is_open and not is_step and self._has_own_key(token):
            return True
        is_apart = item.is_open and self._is_after_blank() and number > 1
        return item.opens_with(Role.NUMBERED) and not is_step and (is_next or is_apart)

    def _has_own_key(self, token: Token) -> bool:
        """True of a statement above "Answer: True", and not of a step above a restated key."""
        below, item = self._upcoming(), self._item
        if not isinstance(below, Token) or below.role is not Role.ANSWER:
            return asks([token]) and not item.has_explanation
        is_restated = item.has_explanation and LABELS.match(below.body)
        return (item.has_answer or truth(below.body) is not None) and not is_restated

    def _is_next_question(self, run: Run) -> bool:
        """A second list is either another question's options, or part of an explanation."""
        item, is_asked = self._item, asks(self._item.tail)
        if _is_review(run):
            return False
        if item.has_explanation and not item.has_answer and not is_asked:
            return item.run is not None and has_marks(item.run) and has_marks(run)
        if has_marks(run) or (_is_marked(run) and (is_asked or not item.has_explanation)):
            return True
        if _role(self._upcoming()) is Role.ANSWER:
            return is_asked or run.kind > Kind.NUMBERED or not item.has_explanation
        if is_asked and item.opener is None and self._leads_to_options():
            return True  # it lists statements, and the options follow
        is_alike = item.run is None or run.style == item.run.style
        could_explain = item.has_explanation or (item.has_answer and item.opener is not None)
        return is_alike and (is_asked or not (could_explain or run.kind is Kind.NUMBERED))

    def _leads_to_options(self) -> bool:
        run, own = self._upcoming(), self._item.run
        if not isinstance(run, Run) or _is_review(run):
            return False
        return run.kind > Kind.NUMBERED or own is None or run.kind is own.kind or has_marks(run)

    def _leads_to_a_key(self) -> bool:
        ahead = self._parts[self._index + 1 : self._index + LOOK_AHEAD]
        run, below, *_ = [*(part for part in ahead if not _is_prose(part)), None, None]
        return isinstance(run, Run) and (has_marks(run) or _role(below) is Role.ANSWER)

    def _upcoming(self) -> Part | None:
        """What comes next, apart from prose."""
        parts = self._parts[self._index + 1 : self._index + LOOK_AHEAD]
        return next((part for part in parts if not _is_prose(part)), None)

    def _is_after_blank(self) -> bool:
        return self._index == 0 or _role(self._parts[self._index - 1]) is Role.BLANK


def _role(part: Part | None) -> Role | None:
    return part.role if isinstance(part, Token) else None


def _is_prose(part: Part) -> bool:
    return isinstance(part, Token) and (part.role in _PROSE or part.sign == FEEDBACK)


def _is_a_subheading(token: Token, item: Item) -> bool:
    """Such as "Why not the others", in the explanation of a question that has a higher heading."""
    level = item.opener.line.heading if item.opener and item.number is not None else 0
    is_deeper = token.role is Role.HEADING and token.line.heading > level > 0
    return is_deeper and item.run is not None and item.has_answer and not asks([token])


def _is_awaited_text(token: Token, item: Item) -> bool:
    """After a question's number or title, a heading or a "Question:" gives its text."""
    if not item.is_open or item.number is None:
        return token.role is Role.HEADING and item.opens_with(Role.START) and not item.has_text
    is_repeated = (
        token.number == item.number
        and item.opens_with(Role.START)
        and (item.number > 1 or poses(token))
    )
    if is_repeated or (token.role is Role.START and not token.label):
        return not item.asks
    return token.role is Role.HEADING and not item.has_text


def _answers_another_question(answer: Token, item: Item) -> bool:
    """An answer line may belong to a question without options, and not to the one above."""
    tail = item.tail
    if not tail or asks(tail):
        return bool(tail)
    is_apart = len(item.after) > len(tail) and not item.after[-len(tail) - 1].body
    is_restated = item.has_explanation or (item.opener is not None and LABELS.match(answer.body))
    return item.has_answer and is_apart and bool(answer.body) and not is_restated


def _replaces_options(run: Run, item: Item) -> bool:
    """Whether the list read so far was part of the text: statements, quotations or code."""
    if item.run is None:
        is_a_source = any(token.role in (Role.SOURCE, Role.EXPLANATION) for token in item.after)
        is_code = run.kind >= Kind.TICKED and all(t.line.is_code or not t.body for t in item.tail)
        return (is_code or not item.tail) and not is_a_source and _may_be_keyed_above(run, item)
    is_answered = any(token.role is Role.ANSWER and token.sign != "^" for token in item.after)
    is_marked = _is_marked(item.run) and (item.run.kind is not Kind.BULLETED or bool(item.tail))
    is_marked &= item.run.kind is not Kind.BARE or item.number is None  # "++n;" in its code
    if is_answered or item.has_explanation or is_marked or _is_review(run):
        return False
    if run.kind is Kind.TICKED and item.run.kind is Kind.LETTERED:  # "[x] A and C"
        return not item.tail or (item.number is not None and not asks(item.after))
    outranks = run.kind > item.run.kind or run.kind is Kind.LETTERED
    return outranks and (not item.tail or run.style != item.run.style)


def _may_be_keyed_above(run: Run, item: Item) -> bool:
    """An answer in words may also lead into a list of its own points."""
    keys = [token.body for token in item.after if token.role is Role.ANSWER and token.body]
    choices = [Choice(entry.head.body, label=entry.head.label) for entry in run.entries]
    return run.kind >= Kind.TICKED or is_keyed(Draft("", choices=choices, answers=keys)) or not keys


def _is_marked(run: Run) -> bool:
    return has_marks(run) or is_one_emphasised(run)


def _is_review(run: Run) -> bool:
    """Whether the list goes through the options again: "A. Correct. It is…", "B. Incorrect…"."""
    if not all(VERDICT.match(entry.head.body) for entry in run.entries):
        return False
    return any(VERDICT.sub("", token.body).strip() for token in run.tokens)
