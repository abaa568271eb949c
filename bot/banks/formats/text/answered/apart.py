"""Numbered questions, and then their answers under the same numbers, once or in each part."""

from dataclasses import replace
from itertools import pairwise

from bot.banks.formats.affixes import NEARLY_ALL
from bot.banks.formats.profiles import mostly
from bot.banks.formats.text.bare.cutting import Record
from bot.banks.formats.text.roles import Role, Token
from bot.banks.formats.text.stems import asks, poses

Numbered = dict[int, Record]

_OPTIONS = (Role.OPTION, Role.TASK, Role.BULLET)


def listed_apart(tokens: list[Token]) -> list[tuple[Record, Record]]:
    """Each question with its answer. A few questions may pair off with the steps of one answer."""
    pairs = [
        (asked[number], _answer(answer, asked[number][0]))
        for asked, answered in pairwise(_lists(tokens))
        if _answers(answered, asked)
        for number, answer in answered.items()
        if number in asked
    ]
    return pairs if 3 * len(pairs) > sum(token.number is not None for token in tokens) else []


def _lists(tokens: list[Token]) -> list[Numbered]:
    lists: list[Numbered] = []
    record: Record = []
    for token in tokens:
        if token.number is not None:
            if not lists or token.number <= max(lists[-1]):
                lists.append({})
            record = lists[-1][token.number] = [token]
        elif token.line.heading or token.role is Role.RULE or _is_a_title(token, record):
            record = []
        else:
            record.append(token)
    return lists


def _answer(record: Record, question: Token) -> Record:
    """Without its number, and without the question where that is given again."""
    first, *more = record
    text = "" if first.body == question.body else first.body
    return [Token(Role.TEXT, replace(first.line, text=text), text), *more]


def _is_a_title(token: Token, record: Record) -> bool:
    """A word or two after a gap, such as the one that opens the answers."""
    is_apart = bool(record) and record[-1].role is Role.BLANK and bool(record[0].body)
    is_short = token.role is Role.TEXT and token.body.count(" ") < 2
    return is_apart and (is_short or (token.role is Role.ANSWER and not token.body))


def _answers(answered: Numbered, asked: Numbered) -> bool:
    shared = asked.keys() & answered.keys()
    if len(shared) < max(2, NEARLY_ALL * len(asked)):
        return False
    are_repeated = mostly(asked[n][0].body == answered[n][0].body != "" for n in shared)
    asking, answering = (sum(any(map(poses, r)) for r in e.values()) for e in (asked, answered))
    have_options = any(t.role in _OPTIONS for record in asked.values() for t in record)
    are_answers = are_repeated or asking > 0.6 * len(asked) > 3 * answering
    return are_answers and not have_options and not mostly(map(_is_answered, asked.values()))


def _is_answered(record: Record) -> bool:
    """Then the next list is another part, with questions of its own."""
    first, *below = (token for token in record if token.body or token is record[0])
    return asks([first]) and any(t.role is Role.TEXT and t.body[0].isalnum() for t in below)
