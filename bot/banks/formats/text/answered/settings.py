"""The ways in which a file's questions might be set, each as the lines that would open one.

Nothing here decides. `outline` tries each way, and keeps the one that takes in the lines that ask.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate, groupby, pairwise, takewhile

from bot.banks.formats.affixes import NEARLY_ALL, UNSPACED
from bot.banks.formats.profiles import mostly
from bot.banks.formats.text.answered.parting import label_of
from bot.banks.formats.text.bold import without_bold
from bot.banks.formats.text.numbering import as_numbered
from bot.banks.formats.text.roles import GAPS, Role, Token
from bot.banks.formats.text.stems import has_a_question
from bot.banks.formats.text.surroundings import is_a_title, reads_like_a_title

FEWEST_COUNTED = 5
MOST_OPENING = 0.6  # of the paragraphs: where so many open by asking, the others set tasks
TITLE_WORDS = 5  # with more, a line sets a task

_SENTENCE = re.compile(r"\S++ \S.*\.\W{0,3}|.*。\W{0,3}")
_WORD = re.compile(rf"[{UNSPACED}]{{2}}|[^\s{UNSPACED}]+")


def by_number(tokens: Sequence[Token]) -> Iterator[tuple[list[Token], list[int]]]:
    """With each way come the lines as it reads them, since "Task 3:" is a number only in one."""
    alike: defaultdict[object, dict[int, Token]] = defaultdict(dict)
    for index, token in enumerate(tokens):
        if numbered := as_numbered(token):
            lead = token.line.text.removesuffix(numbered.body) if token.number is None else ""
            word = token.sign * bool(lead) + re.sub(r"[\W\d]", "", lead[:30])
            for look in (look_of(token), token.role), None:
                alike[look, word, _depth(token)][index] = numbered
    # Each way is a pass over the file, so those that take in few of its numbers are not tried.
    enough = max(FEWEST_COUNTED, sum(map(len, alike.values())) / 100)
    for lines in alike.values():
        if len(lines) >= enough:
            starts = _without_steps(lines, tokens)
            heads = {start: lines[start] for start in starts}
            if 3 * sum(head.label == "0" for head in heads.values()) < len(heads):  # no scores
                yield [heads.get(index, token) for index, token in enumerate(tokens)], starts


def _without_steps(lines: dict[int, Token], tokens: Sequence[Token]) -> list[int]:
    """A list that starts from 1 inside an answer is a part of it, unless its lines ask."""
    starts: list[int] = []
    last = step = 0
    headings = [*accumulate(bool(token.line.heading) for token in tokens)]
    for index, token in lines.items():
        number = int(token.label)
        is_titled = starts and headings[index - 1] > headings[starts[-1]]
        opens_a_part = number == 1 and (is_titled or _is_below_a_title(tokens, index))
        is_a_step = starts and number == step + 1 and not opens_a_part
        is_apart = number == last + 1 and tokens[index - 1].role in GAPS
        if is_a_step and not (is_apart or opens_a_question(token) or token.line.heading):
            step = number
        elif tokens[index].number is not None or number in (1, last + 1):  # unlike "0 bytes"
            starts.append(index)
            last, step = number, 0
    return starts


def _is_below_a_title(tokens: Sequence[Token], index: int) -> bool:
    """A list may have a title too, but no gap above that, or no lines between its numbers."""
    above = [n for n in range(max(1, index - 3), index) if tokens[n].body][-1:]
    below = [token for token in tokens[index + 1 : index + 3] if token.body][:1]
    is_a_list = any(token.number == 2 for token in below)
    is_titled = any(reads_like_a_title(tokens[n]) and tokens[n - 1].role in GAPS for n in above)
    return is_titled and not is_a_list


def by_look(tokens: Sequence[Token]) -> Iterator[list[int]]:
    """The likeliest first, since it wins a tie."""
    alike: defaultdict[object, list[int]] = defaultdict(list)
    for index, token in enumerate(tokens):
        if token.line.is_fold:
            alike["fold"].append(index)
        elif level_of(token):
            alike[token.line.heading].append(index)
        elif token.role is Role.START:
            alike["named"].append(index)
        elif token.is_bold or token.role is Role.BULLET:
            alike[token.is_bold, token.sign, _depth(token)].append(index)
    yield from alike.values()
    # Authors slip a level now and then.
    asking = {n for n, token in enumerate(tokens) if level_of(token) and sets_a_task(token)}
    yield from (sorted(asking | {*alike[level]}) for level in range(1, 7) if alike.get(level))
    yield _above(tokens, lambda token: token.line.is_quoted)
    yield _above(tokens, lambda token: token.role is Role.ANSWER)
    yield _between_lone_bullets(tokens)


def by_place(tokens: Sequence[Token]) -> Iterator[list[int]]:
    """After each wide gap or each gap, at every second paragraph or line, or wherever one asks."""
    is_gap = [token.role in GAPS or bool(level_of(token)) for token in tokens]
    paragraphs = [[*at] for gap, at in groupby(range(len(tokens)), is_gap.__getitem__) if not gap]
    firsts, lines = [at[0] for at in paragraphs], [n for at in paragraphs for n in at]
    for label, _ in Counter(filter(None, map(label_of, tokens))).most_common(2):
        yield _above(tokens, partial(_is_led_by, label))
    yield _above(tokens, lambda token: token.role is Role.BULLET)
    yield _above(tokens, lambda token: token.line.text[:1].isspace())
    yield _above(tokens, lambda token: token.line.is_quoted or token.line.is_code)
    yield firsts[:1] + [
        below[0]
        for above, below in pairwise(paragraphs)
        if below[0] - above[-1] > 2 or tokens[above[-1] + 1].role is not Role.BLANK
    ]
    yield firsts
    untitled = [at[-1] if _is_titled(at, tokens) else at[0] for at in paragraphs]
    for title in range(2):
        yield untitled[title::2]
        yield lines[title::2] if mostly(len(at) != 2 for at in paragraphs) else []
    yield [n for n in firsts if has_a_question(tokens[n])]
    asking = [n for n in lines if opens_a_question(tokens[n])]
    outer = [n for n in asking if not _depth(tokens[n])[0]]
    asking = outer if 2 * len(outer) > len(asking) else asking
    yield asking
    if len({*asking} & {*firsts}) >= MOST_OPENING * len(firsts):
        tasks = [at[0] for at in paragraphs if at[1:] and sets_a_task(tokens[at[0]])]
        yield sorted({*asking, *tasks})


def _is_titled(paragraph: list[int], tokens: Sequence[Token]) -> bool:
    *above, last = (tokens[index] for index in paragraph)
    return all(is_a_title(token, last) for token in above)


def _between_lone_bullets(tokens: Sequence[Token]) -> list[int]:
    """Where each answer is one bullet, all the lines from there to the next are a question."""
    outer = [n for n, token in enumerate(tokens) if token.body and not _runs_on(tokens, n)]
    turns = [[*at] for _, at in groupby(outer, lambda n: tokens[n].role is Role.BULLET)]
    answers = [at for at in turns if tokens[at[0]].role is Role.BULLET]
    others = (at for at in turns if tokens[at[0]].role is not Role.BULLET)
    questions = [[n for n in at if not level_of(tokens[n])] for at in others]
    are_lone = sum(len(at) == 1 for at in answers) >= NEARLY_ALL * len(answers)
    are_asked = mostly(any(has_a_question(tokens[n]) for n in at) for at in questions)
    return [at[0] for at in questions if at and are_lone and are_asked]


def _runs_on(tokens: Sequence[Token], index: int) -> bool:
    """Whether the line is indented, or is more of a bullet: it asks nothing, and has no gap."""
    above = takewhile(lambda token: token.body, reversed(tokens[max(0, index - 9) : index]))
    is_plain = tokens[index].role is Role.TEXT and not has_a_question(tokens[index])
    return bool(_depth(tokens[index])[0]) or (
        is_plain and any(t.role is Role.BULLET for t in above)
    )


def _above(tokens: Sequence[Token], is_an_answer: Callable[[Token], object]) -> list[int]:
    """Where it is the answers that have a look: the first line of the paragraph above each."""
    starts, start = list[int](), None
    for index, token in enumerate(tokens):
        is_new = index == 0 or tokens[index - 1].role in GAPS or tokens[index - 1].line.heading
        is_under_one = starts and start is None and not is_new and not has_a_question(token)
        if is_an_answer(token) or token.line.heading:
            starts += [start] if is_an_answer(token) and start is not None else []
            start = None
        elif token.role is Role.TEXT and (is_new or start is None):
            goes_on = is_under_one and not any(map(is_an_answer, tokens[index + 1 : index + 2]))
            start = None if goes_on else index
    return starts


def _is_led_by(label: str, token: Token) -> bool:
    return label_of(token) == label


def _depth(token: Token) -> tuple[int, bool]:
    text = token.line.text.expandtabs(4)
    return (len(text) - len(text.lstrip())) // 2, token.line.is_quoted


def look_of(token: Token) -> tuple[int, bool]:
    """The level of its heading, and whether all its words are bold."""
    return token.line.heading, token.is_bold or without_bold(token.body) != token.body


def level_of(token: Token) -> int:
    """Of its heading, unless that only leads an answer in."""
    return 0 if token.role is Role.ANSWER else token.line.heading


def opens_a_question(token: Token) -> bool:
    return token.role is Role.START or has_a_question(token)


def sets_a_task(token: Token) -> bool:
    """A heading may be long and still be a title, so it must be a sentence."""
    is_long = not token.line.heading and len(_WORD.findall(token.body[:200])) > TITLE_WORDS
    is_a_sentence = is_long or _SENTENCE.fullmatch(token.body)
    return bool(is_a_sentence or token.line.is_fold or opens_a_question(token))
