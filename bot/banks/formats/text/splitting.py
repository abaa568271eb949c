"""Lines that hold several parts, cut so that each part has a line of its own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, zip_longest

from bot.banks.formats.asking import ends_in_mark
from bot.banks.formats.labels import LETTER, OPTION_LINE, places
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.one_line import option_starts, without_separators
from bot.banks.formats.text.roles import LABELS, Role, Token, classify, reread
from bot.banks.formats.vocabulary import ANSWER, ANSWER_LABEL, EXPLANATION, OPTION, RIGHT, truth
from bot.domain.questions import LETTERS

_COLON = re.compile("[:：】]")
_BETWEEN = re.compile(r"(?<=\S)(?: [|/]|  +-)$")
_RIGHT_COLUMN = re.compile(rf"(?<=\S)(?:\t|  )\s*\*?\(?(?P<label>{LETTER})[.)]\s")
_INNER_ANSWER = re.compile(
    rf"(?:(?<=\s)(?=[^\Wa-zа-я])|【|(?=[正参标]..案|答案))(?i:{ANSWER_LABEL})\s*[:：】]\s*"
)
_AFTER_PICK = re.compile(
    rf"[^:：]{{1,20}}[:：].{{0,200}}?(?=\**{RIGHT} ?{ANSWER} ?[:：])", re.IGNORECASE
)
_INNER_OPTIONS = re.compile(rf"(?<=[?|] ){OPTION} ?[:：](?= \S)", re.IGNORECASE)
_CLOSING_A = re.compile(r"(.*\S) A: ([A-Ha-h])")
_INNER_EXPLANATION = re.compile(rf"(?:(?<=[\s.。|])\**|【)(?i:{EXPLANATION})\**[:：】]")
_GLUED_START = re.compile(r"(?<=[a-z)][.!?])(?:[A-Z][\w-]* )?Question \d+$")  # joined files
_BRACKET_AFTER_SENTENCE = re.compile(r"(?:(?<=[。.])|^)\s*[（(]\s*(\w{1,10}|\S)\s*[)）]\s*$")
_KEY_AND_NUMBER = re.compile(r"\s*[(（]? *(?P<key>[A-E]{1,5}) *[)）]? *(?P<rest>\d+[.、．]\D.*)")
_OPTION_ROW = re.compile(
    rf"\s*\|(?: *(?P<sign>[*+✓✔✅])? *\|)? *(?P<label>{LETTER})[.)] *\| *(?P<text>[^|]*\S) *\|"
)
_LISTED_OPTIONS = re.compile(rf"\W{{0,4}}{OPTION}\** ?[:：]\** *(\S.*)", re.IGNORECASE)
_REMARKS = (Role.ANSWER, Role.EXPLANATION, Role.SOURCE)
_LISTS = {Role.OPTION, Role.TASK, Role.BULLET, Role.NUMBERED}
_WITHOUT_OPTIONS = (Role.BLANK, Role.CODE, *_REMARKS)


def tokenise(lines: Sequence[Line]) -> list[Token]:
    whole = _keys_after_numbers([*_options_in_code([*map(classify, _without_table_heads(lines))])])
    tokens = [piece for token in whole for piece in _split_at_labels(token)]
    tokens = list(_down_the_columns(tokens))
    result: list[Token] = []
    was_split = False
    for index, token in enumerate(tokens):
        if token.role in _WITHOUT_OPTIONS:
            result.append(token)
            continue
        starts = option_starts(token.line.text, continues_row=was_split)
        was_split = len(starts) > 1 and not _is_followed_by_own_options(tokens, index)
        if was_split and token.line.text.startswith("* "):  # the row's bullet is not A's mark
            token = replace(token, line=replace(token.line, text=" " + token.line.text[1:]))
        result += without_separators(_cut(token, starts)) if was_split else [token]
    return result


def _without_table_heads(lines: Sequence[Line]) -> Iterator[Line]:
    """Markdown needs headings and a rule above a table, even one that only lists options."""
    for index, line in enumerate(lines):
        is_empty = line.text.startswith("|") and not any(map(str.isalnum, line.text))
        below = (each.text for each in lines[index + 1 : index + 3])
        if not (is_empty and any(map(_OPTION_ROW.fullmatch, below))):
            yield line


def _options_in_code(tokens: list[Token]) -> Iterator[Token]:
    """A block of nothing but A, B and C is fenced for its looks, unless options follow it."""
    for index, token in enumerate(tokens):
        rows = token.body.split("\n")[1:-1] if token.line.is_code else []
        is_lettered = rows[1:] and all(map(str.startswith, rows, LETTERS + "?"))
        lines = (replace(token.line, text=row, is_code=False) for row in rows if is_lettered)
        options = [*map(classify, lines)]
        below = {each.role for each in tokens[index + 1 : index + 3]} & _LISTS
        is_a_list = options and not below and all(each.role is Role.OPTION for each in options)
        yield from options if is_a_list else [token]


def _keys_after_numbers(tokens: list[Token]) -> Iterator[Token]:
    """Moves the key of "( B ) 1. Why?" below it. Without its own options, that is an option."""
    for token, below in zip_longest(tokens, tokens[1:]):
        found = token.role is not Role.CODE and _KEY_AND_NUMBER.fullmatch(token.line.text)
        is_above_list = below and below.role is Role.OPTION and 0 in places(below.label)
        if found and (is_above_list or option_starts(found["rest"])[2:]):
            yield from _with_key_below(token, found["rest"], found["key"])
        else:
            yield token


def _down_the_columns(tokens: list[Token]) -> Iterator[Token]:
    """Puts "a. … c. …" above "b. … d. …" in order, as printed test banks have them."""
    for is_option, group in groupby(tokens, lambda token: token.role is Role.OPTION):
        rows = list(group)
        first = _RIGHT_COLUMN.search(rows[0].line.text) if is_option and rows[1:] else None
        if not first or len(rows) not in places(first["label"]):
            yield from rows
            continue
        starts = (_RIGHT_COLUMN.search(row.line.text) for row in rows)
        cut = [
            _cut(row, [0, start.start()]) if start else [row]
            for row, start in zip(rows, starts, strict=True)
        ]
        yield from (pieces[0] for pieces in cut)
        yield from (right for pieces in cut for right in pieces[1:])


def _is_followed_by_own_options(tokens: list[Token], index: int) -> bool:
    """True of "A. Plan B. It works" above "B. …", and of a text that lists (a), (b) and (c)."""
    following = next((t for t in tokens[index + 1 : index + 4] if t.role is not Role.BLANK), None)
    if following is None or following.role is not Role.OPTION:
        return False
    own = places(tokens[index].label) if tokens[index].role is Role.OPTION else {-1}
    return any(place + 1 in places(following.label) for place in own)


def _split_at_labels(token: Token) -> Iterator[Token]:
    """Parts "D. Rome Answer: B Explanation: …"."""
    text, starts = token.line.text, [0]
    if pieces := next(filter(None, (read(token) for read in _WHOLE_LINES)), None):
        yield from pieces
        return
    if not (_COLON.search(text) or "Question " in text) or token.role is Role.CODE:
        yield token
        return
    answer = _INNER_ANSWER.search(text) if token.role not in _REMARKS else None
    if answer and _closes_question(token, answer):
        starts.append(answer.start())
    if token.role is Role.ANSWER or len(starts) > 1:
        body_start = starts[-1] or len(text) - len(token.body)
        if explanation := _INNER_EXPLANATION.search(text, body_start):
            starts.append(explanation.start())
    if token.role not in _REMARKS and (listed := _INNER_OPTIONS.search(text)):
        starts.append(listed.start())
    if "Question " in text and (glued := _GLUED_START.search(text)):
        starts.append(glued.start())
    if len(starts) == 1:
        yield token
        return
    for piece in _cut(token, sorted(set(starts))):
        yield from _options_after_word(piece) or [piece]


def _closes_question(token: Token, answer: re.Match[str]) -> bool:
    """A letter may follow options, and a verdict a statement. Words may only follow a question."""
    text, key = answer.string[: answer.start()], answer.string[answer.end() :]
    has_options = token.role is Role.OPTION or len(option_starts(text)) > 1
    is_a_letter = LABELS.match(key) or re.match("[A-L] ", key)
    is_asked = ends_in_mark(text) or (token.role is Role.START and token.body)
    is_asked = is_asked or (token.role is Role.NUMBERED and text.rstrip().endswith("."))
    is_a_verdict = truth(key) is not None and any(map(str.isalpha, text))
    return bool((has_options and is_a_letter) or is_asked or is_a_verdict)


def _key_after_tab(token: Token) -> list[Token] | None:
    """A flashcard with options in front has its key behind a tab: "C. Kale<tab>B. Plum"."""
    if token.role is not Role.OPTION or "\t" not in token.body.strip():
        return None
    front, _, back = token.line.text.rpartition("\t")
    repeated = OPTION_LINE.match(back) or re.fullmatch(f"(?P<label>{LETTER})", back)
    own = min(places(token.label), default=0) + len(option_starts(front)) - 1  # the last on it
    if not repeated or own == 0 or min(places(repeated["label"]), default=99) > own:
        return None
    return _with_key_below(token, front.rstrip(), back)


def _key_after_options(token: Token) -> list[Token] | None:
    """The second A of "A) Rome B) Paris A: B" stands for "answer"."""
    found = token.role is not Role.CODE and _CLOSING_A.fullmatch(token.line.text)
    if not found or len(option_starts(found[1])) < 2:
        return None
    return _with_key_below(token, found[1], found[2])


def _key_after_pick(token: Token) -> list[Token] | None:
    """A marked paper has "My answer: A Correct answer: B" on one line."""
    found = _AFTER_PICK.match(token.line.text) if token.role in (Role.TEXT, Role.NOISE) else None
    is_a_pick = found and re.search(ANSWER, found[0][:20], re.IGNORECASE)
    pieces = _cut(token, [0, found.end()]) if found and is_a_pick else []
    if len(pieces) != 2 or pieces[1].role is not Role.ANSWER:
        return None
    return [replace(pieces[0], role=Role.NOISE), pieces[1]]


def _key_in_brackets(token: Token) -> list[Token] | None:
    """Papers close a statement with its verdict: "1. Ice floats. (T)"."""
    is_a_statement = token.role in (Role.NUMBERED, Role.TEXT) and token.body.endswith((")", "）"))
    found = is_a_statement and _BRACKET_AFTER_SENTENCE.search(token.line.text)
    if not found or truth(found[1]) is None or (token.role is Role.TEXT and found.start()):
        return None
    return _with_key_below(token, found.string[: found.start()], found[1])


def _option_in_a_row(token: Token) -> list[Token] | None:
    """A table may lay out one option a row, with a cell for its mark: "| * | c. | Paris |"."""
    found = _OPTION_ROW.fullmatch(token.line.text)
    if not found:
        return None
    text = f"{found['sign'] or ''}{found['label']}. {found['text']}"
    return reread(token, [text])


def _options_after_word(token: Token) -> list[Token] | None:
    """Parts "Options: Rome, Paris, Oslo" and "Options: A) Rome B) Paris"."""
    found = token.role is Role.TEXT and _LISTED_OPTIONS.fullmatch(token.line.text)
    if not found:
        return None
    if len(starts := option_starts(found[1])) > 1:
        texts = [found[1][start:end].strip(" ,;|") for start, end in pairwise([*starts, None])]
        texts = [_BETWEEN.sub("", text) for text in texts]
    else:
        sign = next((sign for sign in ("|", ";", ",", " / ") if sign in found[1]), "\n")
        cells = zip(LETTERS, found[1].split(sign), strict=False)
        texts = [f"{letter}. {cell.strip()}" for letter, cell in cells]
    is_a_list = 1 < len(texts) < len(LETTERS)
    return reread(token, texts) if is_a_list else None


_WHOLE_LINES = (
    _key_after_tab,
    _key_after_options,
    _key_after_pick,
    _key_in_brackets,
    _option_in_a_row,
    _options_after_word,
)


def _with_key_below(token: Token, text: str, key: str) -> list[Token]:
    return reread(token, filter(None, [text, f"Answer: {key}"]))


def _cut(token: Token, starts: list[int]) -> list[Token]:
    text = token.line.text
    bounds = pairwise([*starts, len(text)])
    pieces = (_BETWEEN.sub("", text[start:end].strip()) for start, end in bounds)
    return [
        classify(replace(token.line, text=piece, cues=frozenset())) for piece in pieces if piece
    ]
