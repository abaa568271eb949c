"""Roles that a line gets from its neighbours, or from how the whole file uses lines like it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from bot.banks.formats.affixes import NEARLY_ALL
from bot.banks.formats.labels import LETTER, SIGN, places
from bot.banks.formats.text import lookalikes
from bot.banks.formats.text.bold import unbolded
from bot.banks.formats.text.marks import VERDICT
from bot.banks.formats.text.roles import FEEDBACK, OPENERS, Role, Token
from bot.banks.formats.text.stems import poses
from bot.banks.formats.vocabulary import ANSWER, OPTION, truth

MIN_RECURRENCES = 3
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi")
_ROMAN_LINE = re.compile(r"\s*(?P<sign>[*+]?)\(?(?P<label>i{1,3}|iv|vi?)[.)] +", re.IGNORECASE)
_ROMAN_WORD = re.compile(r"\b(?:i{1,3}|iv|vi?)\b", re.IGNORECASE)
_COUNTED = re.compile(
    rf"\s*{SIGN}(?P<mark>[^\w\s(\[<]{{1,4}} ?)?(?P<word>(?i:{OPTION}|{ANSWER})[ _]?)?"
    rf"(?:\d{{1,4}}(?={LETTER}\W))?[(\[<]?"  # the question's own number may stand before it
    rf"(?P<label>{LETTER}|[1-9](?!\W\d))(?P<star>\*?)(?!(?<=\d) : \d)"  # unlike a ratio
    r"(?:(?(word) {0,3}=|(?!))\s*| {0,3}(?:[-–:：>/,.)\]]|=>)+\s*|\t)(?=\S)"
)
_NUMBERED_ANSWER = re.compile(rf"\s*(?:(?i:{ANSWER}) ?|A)(\d{{1,5}})\b[.:)]? *(.*)")
# Dashes at the end alone may be a blank to fill in.
_RULED_TITLE = re.compile(
    r"\W{0,2}(\w[^=?]*?) *={5,}|([-=~#])\2{2,} *([^\s=-][^?]*?) *\2{3,}"
    r"|[#@] ?(?!include|define|pragma|if)(\w[\w :&-]{1,50}\w)"
)
_JUDGED = re.compile(r"\s*(\w{2,12})[,.:;] *(\S.*)")
_COUNTABLE = (Role.TEXT, Role.OPTION, Role.NUMBERED, Role.BULLET, Role.ANSWER)
_STARTS = (Role.START, Role.NUMBERED, Role.HEADING)


def reconsider(tokens: list[Token]) -> list[Token]:
    """Corrects roles in place, and returns the lines that are not a page's furniture."""
    filled = [token for token in tokens if token.role is not Role.BLANK]
    mark_feedback(filled)
    lookalikes.keep_sums_whole(filled)
    lookalikes.keep_minus_signs(filled)
    lookalikes.keep_initials(filled)
    find_ruled_titles(filled)
    letter_roman_options(filled)
    label_counted_lines(filled)
    furniture = set(map(id, find_furniture(filled)))
    filled = [token for token in filled if id(token) not in furniture]
    join_wrapped_numbers(filled)
    number_answers(filled)
    find_verdicts(filled)
    find_bulleted_questions(filled)
    return [token for token in tokens if id(token) not in furniture]


def find_ruled_titles(tokens: list[Token]) -> None:
    """Such as "Birds =====", "--- Birds ---" or "#Birds", outside any question's text."""
    is_inside = False
    has_tags = any(t.body[:1] in "#@" and _RULED_TITLE.fullmatch(t.body[:200]) for t in tokens[:2])
    for token in tokens:
        may_be = not is_inside and token.role in (Role.TEXT, Role.BULLET) and len(token.body) < 200
        found = may_be and _RULED_TITLE.fullmatch(token.line.text.strip())
        if found and (has_tags or not found[4]):  # a file with such titles opens with one
            token.role, token.body, token.sign = Role.HEADING, found[1] or found[3] or found[4], ""
        elif token.role is not Role.CODE and (token.role is not Role.TEXT or poses(token)):
            is_inside = token.role in (*OPENERS, Role.TEXT)


def join_wrapped_numbers(tokens: list[Token]) -> None:
    """A line inside a list of options continues one of them, even if it starts like "1.5 m"."""
    for above, token, below in _threes(tokens):
        is_decimal = re.match(r"\s*\d+[．、]\d", token.line.text) and below.role is Role.ANSWER
        if (
            token.role is Role.NUMBERED
            and not token.line.heading
            and _is_option(above)
            and (is_decimal or _follows(above, below))
        ):
            token.role, token.body, token.label = Role.TEXT, token.line.text, ""


def label_counted_lines(tokens: list[Token]) -> None:
    """Lines that count A, B, C are options, whatever stands around the letters: "Choice A = x"."""
    chain: list[tuple[Token, re.Match[str]]] = []
    for token in [*tokens, None]:
        found = _COUNTED.match(token.line.text) if token and token.role in _COUNTABLE else None
        if not (found and _is_next(found, chain)):
            _relabel(chain)
            chain = []
        if token and found and _is_next(found, chain):
            chain.append((token, found))


def _is_next(found: re.Match[str], chain: list[tuple[Token, re.Match[str]]]) -> bool:
    label = found["label"]
    first = chain[0][1] if chain else found
    if label.isdecimal() != first["label"].isdecimal() or bool(found["word"]) > bool(first["word"]):
        return False
    return len(chain) in ({int(label) - 1} if label.isdecimal() else places(label))


def _relabel(chain: list[tuple[Token, re.Match[str]]]) -> None:
    """Two lines may count by chance, unless a sign or a word for "option" leads them in."""
    is_known = all(token.role in (Role.OPTION, Role.NUMBERED) for token, _ in chain)
    are_marked_alike = len({found["mark"] for _, found in chain}) == 1
    is_led_in = are_marked_alike and (chain[0][1]["word"] or chain[0][1]["mark"])
    if is_known or len(chain) < (2 if is_led_in else 3):
        return
    for token, found in chain:
        token.role = Role.NUMBERED if found["label"].isdecimal() else Role.OPTION
        token.label, token.style, token.sign = found["label"], ")", found["sign"] + found["star"]
        mark = found.string[: found.end("mark")].lstrip() if found["mark"] else ""
        token.body = ("" if are_marked_alike else mark) + found.string[found.end() :]


def number_answers(tokens: list[Token]) -> None:
    """ "Answer 2: B" is a key under its own options, and an entry of a key sheet elsewhere."""
    numbered = [
        (index, found)
        for index, token in enumerate(tokens)
        if token.role in (Role.TEXT, Role.HEADING, Role.ANSWER)
        if (found := _NUMBERED_ANSWER.fullmatch(unbolded(token.line.text)))
    ]
    numbers = [int(found[1]) for _, found in numbered]
    if len(numbers) < MIN_RECURRENCES or numbers != list(range(1, len(numbers) + 1)):
        return
    between = tokens[numbered[0][0] : numbered[1][0]]
    is_a_sheet = not any(token.role in OPENERS for token in between)
    for index, found in numbered:
        token = tokens[index]
        token.role, token.label = (Role.START, found[1]) if is_a_sheet else (Role.ANSWER, "")
        token.body = found[2]


def find_verdicts(tokens: list[Token]) -> None:
    """Under most numbered statements of a file, "False, it sinks" is the key and its reason."""
    verdicts = [
        (token, found)
        for token in tokens
        if token.role is Role.TEXT and (found := _JUDGED.fullmatch(unbolded(token.body)))
        if truth(found[1]) is not None
    ]
    statements = sum(token.role in OPENERS for token in tokens)
    # "True" and "False" may be options instead, where the file has any, or one follows the other.
    judged = {id(token) for token, _ in verdicts}
    are_listed = any(_is_option(a) or {id(a), id(b)} <= judged for a, b in pairwise(tokens))
    if statements and len(verdicts) >= max(MIN_RECURRENCES, statements / 2) and not are_listed:
        for token, found in verdicts:
            token.role, token.body = Role.ANSWER, f"{found[1]}. {found[2]}"


def find_bulleted_questions(tokens: list[Token]) -> None:
    """Where bullets in the margin and answer lines take turns, each bullet opens a question."""
    turns = [t for t in tokens if t.role is Role.ANSWER or t.role in OPENERS or _is_outer_bullet(t)]
    answered = [a for a, b in pairwise(turns) if a.role is Role.BULLET and b.role is Role.ANSWER]
    if len(answered) >= MIN_RECURRENCES and 2 * len(answered) >= NEARLY_ALL * len(turns):
        for token in answered:
            token.role, token.sign = Role.START, ""


def _is_outer_bullet(token: Token) -> bool:
    return token.role is Role.BULLET and token.line.text.startswith(("- ", "* ", "• "))


def mark_feedback(tokens: list[Token]) -> None:
    """Where dotted or quoted lines stand between options, those under any option are feedback."""
    under = {id(t): t for above, t in pairwise(tokens) if _may_be_feedback(t, above)}
    if any(id(t) in under and _is_listed(a) and a.role is b.role for a, t, b in _threes(tokens)):
        for token in under.values():
            token.role, token.sign = Role.EXPLANATION, FEEDBACK
            token.body = token.body.removeprefix(FEEDBACK).strip()


def _may_be_feedback(token: Token, above: Token) -> bool:
    is_quoted = token.line.is_quoted and _is_listed(above) and not above.line.is_quoted
    return token.role is Role.TEXT and (is_quoted or token.body.startswith(f"{FEEDBACK} "))


def _is_listed(token: Token) -> bool:
    return _is_option(token) or token.role is Role.BULLET


def letter_roman_options(tokens: list[Token]) -> None:
    """In a file without lettered options, i), ii) and iii) are the options, and not statements."""
    if any(_is_option(token) and token.label.lower() != "i" for token in tokens):
        return
    romans = [(t, found) for t in tokens if (found := _ROMAN_LINE.match(t.line.text))]
    numbers = [_ROMAN.index(found["label"].lower()) for _, found in romans]
    if numbers[:2] != [0, 1] or not _are_keyed(tokens, romans):
        return
    for (token, found), number in zip(romans, numbers, strict=True):
        token.role, token.label, token.style = Role.OPTION, "abcdef"[number], ")"
        token.body, token.sign = found.string[found.end() :], found["sign"]
    for token in tokens:
        if token.role is Role.ANSWER and _ROMAN_WORD.match(token.body.lstrip("(")):
            key, *comment = re.split(r"(?= [-–—] )", token.body, maxsplit=1)
            lettered = _ROMAN_WORD.sub(lambda word: "abcdef"[_ROMAN.index(word[0].lower())], key)
            token.body = lettered + "".join(comment)


def _are_keyed(tokens: list[Token], romans: list[tuple[Token, re.Match[str]]]) -> bool:
    """Whether a key or a mark points at one. The sections of an essay have neither."""
    keys = (token.body.lstrip("(") for token in tokens if token.role is Role.ANSWER)
    return any(map(_ROMAN_WORD.match, keys)) or any(found["sign"] for _, found in romans)


def find_furniture(tokens: list[Token]) -> Iterator[Token]:
    """A line that recurs in different places, and even breaks into options, is a page's header."""
    uses: defaultdict[str, list[tuple[int, Token, Token, Token]]] = defaultdict(list)
    question = 0
    for above, token, below in _threes(tokens):
        question += token.role in _STARTS or (
            token.role is Role.OPTION and 0 in places(token.label)
        )
        if token.role is Role.TEXT and _may_be_furniture(token.body.strip()):
            uses[re.sub(r"\d+", "0", token.body.strip())].append((question, above, token, below))
    for found in uses.values():
        questions = {question for question, *_ in found}
        neighbours = {(above.role, above.label, below.role) for _, above, _, below in found}
        breaks_in = any(_follows(above, below) for _, above, _, below in found)
        is_regular = len(questions) == len(found) >= MIN_RECURRENCES
        if (
            is_regular
            and breaks_in
            and len(neighbours) > 1
            and _counts_up([t for _, _, t, _ in found])
        ):
            yield from (token for _, _, token, _ in found)


def _may_be_furniture(text: str) -> bool:
    """Not the end of a wrapped sentence, a line of code or a verdict on an option."""
    is_wrapped = text[0].islower() and "." not in text[:-1]
    is_a_verdict = VERDICT.match(text) or truth(text) is not None
    return len(re.findall(r"[^\W\d]", text)) > 5 and not (
        is_wrapped or is_a_verdict or text[-1] in ";{}"
    )


def _counts_up(tokens: list[Token]) -> bool:
    """Lines that differ in their numbers are one header only if those are page numbers."""
    numbers = [[int(n[:6]) for n in re.findall(r"\d+", token.body)] for token in tokens]
    return numbers == sorted(numbers)


def _threes(tokens: list[Token]) -> Iterator[tuple[Token, Token, Token]]:
    """Each with its neighbours. At either end of the file, a line is its own neighbour."""
    return zip([*tokens[:1], *tokens], tokens, [*tokens[1:], *tokens[-1:]], strict=False)


def _is_option(token: Token) -> bool:
    return token.role in (Role.OPTION, Role.TASK)


def _follows(above: Token, below: Token) -> bool:
    """Whether they are one option and the next."""
    are_options = above.role is below.role is Role.OPTION
    return are_options and any(place + 1 in places(below.label) for place in places(above.label))
