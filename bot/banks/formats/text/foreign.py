"""Labels that the vocabulary lacks, learned from how the file uses them throughout."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from bot.banks.formats.affixes import NEARLY_ALL, NUMBER, Affix, leads
from bot.banks.formats.draft import Choice
from bot.banks.formats.keys import read_key
from bot.banks.formats.profiles import sample
from bot.banks.formats.text.bold import unbolded
from bot.banks.formats.text.roles import LABELS, NOT_AN_ANSWER, Role, Token
from bot.banks.formats.text.runs import Run, group
from bot.banks.formats.text.stems import asks, poses
from bot.language import say

LINES_BELOW = 12  # how far under its options a key may stand

_LABEL_AND_VALUE = re.compile(r"\W{0,6}([^\W\d][^\d:：=*]{1,24}?)\**(?: ?[:：]|=)\**\s*(\S.*)")
_CLAIMED = (Role.CODE, Role.NOISE, Role.RULE, Role.START, Role.TASK, Role.SOURCE, Role.TOPIC)

Kind = tuple[bool, str]  # whether a line is below its options, and the shape of its label


@dataclass(frozen=True, slots=True)
class KeyLine:
    """One way to read a line beside a list of options as a label and a key."""

    token: Token
    is_below: bool
    lead: Affix
    under: Token | None = None  # holds the key, where the label has a line to itself

    @property
    def kind(self) -> Kind:
        return self.is_below, self.lead.shape

    @property
    def is_a_letter(self) -> bool:
        return self.is_below and bool(re.fullmatch("[A-H]{1,5}|[a-h]", _plain(self.token)))

    @property
    def key(self) -> str:
        if self.under:
            return _plain(self.under)
        closers = "}>| " if re.search("[{<|]", self.lead.typed) else " "
        return self.lead.rest.removeprefix(": ").rstrip(closers)

    def names_one_of(self, run: Run) -> bool:
        choices = [Choice(entry.head.body.strip(), label=entry.head.label) for entry in run.entries]
        if any(token.body.isdecimal() for entry in run.entries for token in entry.more):
            return not self.key.isdecimal() and bool(read_key(self.key, choices).letter)  # a score
        key = read_key(self.key, choices)
        is_led_in = key.letter and self.lead.typed  # a bare "B. It is so" may be anything
        return bool(key.text or (key.position and (is_led_in or not key.comment)))


def learn_answer_word(tokens: list[Token]) -> str:
    """A line that names an option beside nearly every list is the key, whatever leads it in.

    Returns the word that does, if any.
    """
    keys = [token.body for token in tokens if token.role is Role.ANSWER]
    questions = sum(token.role is Role.OPTION and token.label in "Bb" for token in tokens)
    clear = sum(bool(LABELS.match(key)) for key in keys) if keys[2:] else len(keys)
    if clear and 2 * clear >= questions:
        return ""
    parts = [part for part in group(tokens) if isinstance(part, Run) or part.role is not Role.BLANK]
    lists = [(index, part) for index, part in enumerate(parts) if isinstance(part, Run)]
    if _take_repeated_options(parts, lists):
        return ""
    for kind in _usual_kinds(parts, lists):
        found = [line for index, run in lists if (line := _line_of(kind, parts, index, run))]
        opens_questions = len(found) < len(lists) and _stands_above(found[0], parts[: lists[0][0]])
        if opens_questions or _is_a_count([line.key for line in found]):
            continue
        is_new_word = found[0].token.role is not Role.ANSWER and found[0].lead.words
        for line in found:
            line.token.role, line.token.body = Role.ANSWER, "" if line.under else line.key
        return found[0].lead.typed.strip(":： ") if is_new_word else ""
    return ""


def mend_answer_labels(tokens: list[Token]) -> None:
    """Right under a list of options, "Anwser: B" is a slip for the file's usual label."""
    labelled = (_LABEL_AND_VALUE.fullmatch(t.line.text) for t in tokens if t.role is Role.ANSWER)
    [(usual, _)] = Counter(f[1].casefold() for f in labelled if f).most_common(1) or [("", 0)]
    for above, token in pairwise(token for token in tokens if token.role is not Role.BLANK):
        is_under = above.role is Role.OPTION and token.role is Role.TEXT
        found = _LABEL_AND_VALUE.fullmatch(token.body) if is_under else None
        if found and LABELS.fullmatch(found[2]) and _is_a_slip(found[1].casefold(), usual):
            token.role, token.body = Role.ANSWER, found[2]


def _is_a_slip(typed: str, word: str) -> bool:
    """One letter too many or too few, or letters swapped."""
    odd = Counter(typed) - Counter(word) + (Counter(word) - Counter(typed))
    return len(word) > 2 and typed[0] == word[0] and odd.total() < 2


def taken_as_keys(word: str) -> str:
    return say("lines that start with '{word}:' were taken as the keys", word=word)


def _line_of(kind: Kind, parts: list[Token | Run], index: int, run: Run) -> KeyLine | None:
    """With a label, it is the key even if it names no option: it is then reported as unclear."""
    beside = [*_key_lines(parts, index)]
    lines = [line for line in beside if line.kind == kind]
    if not lines and len(kind[1]) > 3:  # now and then it has one more word, such as "right"
        lines = [line for line in beside if line.is_below and line.lead.shape.endswith(kind[1])]
    naming = (line for line in lines if line.names_one_of(run))
    return next(naming, lines[0] if lines and lines[0].lead.typed else None)


def _usual_kinds(parts: list[Token | Run], lists: list[tuple[int, Run]]) -> list[Kind]:
    """The most used first. A label or a lone letter is evidence too, so fewer uses will do."""
    tried, labelled = sample(lists), set[str]()
    uses = Counter[Kind]()
    for index, run in tried:
        fitting = [line for line in _key_lines(parts, index) if line.names_one_of(run)]
        uses.update([*dict.fromkeys(line.kind for line in fitting)])
        labelled |= {line.kind[1] for line in fitting if line.lead.words or line.is_a_letter}
    some, nearly_all = min(len(tried) / 2 + 0.5, max(3, len(tried) / 4)), NEARLY_ALL * len(tried)
    return [
        kind
        for kind, count in uses.most_common()
        if count >= (some if kind[1] in labelled else max(2, nearly_all))
    ]


def _key_lines(parts: list[Token | Run], index: int) -> Iterator[KeyLine]:
    """Of the lines under a list, and of the one above it."""
    below: list[Token] = []
    for part in parts[index + 1 : index + 1 + LINES_BELOW]:
        if isinstance(part, Run) or part.role is Role.START or asks([part]):
            break
        below.append(part)
    beside = [(token, True, under) for token, under in zip_longest(below, below[1:])]
    if index and isinstance(above := parts[index - 1], Token):
        beside.append((above, False, None))
    for token, is_below, under in beside:
        text = _plain(token)
        for lead in [Affix("", text, ""), *leads(text)] if _may_be_a_key(token) else ():
            if (lead.rest or (under and lead.words)) and not NOT_AN_ANSWER.search(lead.shape):
                yield KeyLine(token, is_below, lead, None if lead.rest else under)


def _may_be_a_key(token: Token) -> bool:
    """A "Solution:" either explains or names an option."""
    is_a_solution = token.line.text.strip(" *>").lower().startswith("solu")
    return token.role not in _CLAIMED and (token.role is not Role.EXPLANATION or is_a_solution)


def _plain(token: Token) -> str:
    """Bold may be all that sets a label off."""
    return unbolded(re.sub(r"(?<=[^\W\d]\*\*)(?=\w)", " ", token.line.text)).strip()


def _take_repeated_options(parts: list[Token | Run], lists: list[tuple[int, Run]]) -> bool:
    """Where nearly every list ends by repeating one of its options, that is the key."""
    heads = [[entry.head for entry in run.entries] for _, run in lists]
    for listed, (index, _) in zip(heads, lists, strict=True):  # a second A opens no list by itself
        below = parts[index + 1 : index + 2]
        listed += [each for each in below if isinstance(each, Token) and each.role is Role.OPTION]
    repeats = [
        last
        for *others, last in heads
        if [head.body.rstrip(".") for head in others].count(last.body.rstrip(".")) == 1
    ]
    if len(repeats) < max(2, NEARLY_ALL * len(lists)):
        return False
    for token in repeats:
        token.role, token.sign = Role.ANSWER, ""
        token.body = token.line.text.strip() if token.label else token.body
    return True


def _stands_above(line: KeyLine, opening: list[Token | Run]) -> bool:
    """The "Task 2 (1)" under a list is no key if "Task 1" is in the file's `opening`."""
    above = (_plain(part) for part in opening if isinstance(part, Token))
    numbered = {lead.shape for text in above for lead in leads(text) if lead.words and lead.number}
    return line.is_below and any(line.lead.shape in (e, e.rstrip(NUMBER)) for e in numbered)


def _is_a_count(keys: list[str]) -> bool:
    """Numbers that seldom change, or only grow, are levels or the questions' own numbers."""
    numbers = [int(found[1]) for key in keys if (found := re.fullmatch(r"(\d\d?)\W*", key))]
    steps = [after - before for before, after in pairwise(numbers)]
    is_steady = steps.count(0) >= 0.8 * len(steps) or set(steps) == {1}
    return len(numbers) == len(keys) and is_steady


def learn_settings(tokens: list[Token]) -> None:
    """Lines that keep coming with the same label are no part of a question's text or options.

    With a few short values they are settings, such as a level. Under the options, they explain.
    """
    uses: defaultdict[str, list[tuple[Token, Token, str]]] = defaultdict(list)
    for above, token in pairwise(token for token in tokens if token.body):
        found = token.role is Role.TEXT and _LABEL_AND_VALUE.fullmatch(token.body)
        if found and not poses(token):
            uses[found[1].casefold()].append((above, token, found[2]))
    questions = sum(token.role is Role.ANSWER for token in tokens)
    for lines in uses.values():
        values = {value for _, token, value in lines if not token.body[0].islower()}
        are_brief = all(len(value) < 20 and "=" not in value for value in values)
        is_stock = are_brief and 0 < 2 * len(values) <= len(lines)
        if is_stock and max(3, NEARLY_ALL * questions) <= len(lines) <= questions:
            for _, token, _ in lines:
                token.role = Role.NOISE
        elif lines[2:] and len({(above.role, above.label) for above, _, _ in lines}) == 1:
            for above, token, _ in lines:
                is_under_last = above.role is Role.OPTION and above.label not in "AaBb"
                token.role = Role.EXPLANATION if is_under_last else token.role
