"""Marks on options that only the whole file shows to be its keys, whatever they say."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from bot.banks.formats.affixes import Affix, leads, tails
from bot.banks.formats.draft import Draft, take_labels
from bot.banks.formats.keys import read_key
from bot.banks.formats.pictures import PICTURE
from bot.banks.formats.profiles import sample
from bot.banks.formats.vocabulary import says_yes, truth

NEARLY_ALL = 0.8
COMMONEST_EDGES = 12
FEWEST_FAINT = 5

# Signs that wording has no use for at its edge, and short notes set off from it
_SIGNS = r"""[^\w\s.,;:?¿¡'"“”‘’«»()\[\]{}<>`%°$€£¥₹/\\。，；：？（）、…−–—-]{1,4}"""
_ASIDE = r"[(\[（【{<][^()\[\]（）【】{}<>/°%]{1,25}[)\]）】}>]"  # but no unit, as "(km/s)" is
_AT_START = re.compile(rf"(?:>>+|[-=]+>|{_SIGNS}|{_ASIDE})\s*(?=\S)")
_AT_END = re.compile(rf"(?<=\S)(?:\s*(?:{_SIGNS}|{_ASIDE})|\s+(?:<?-+|[–—←])\s*[^\W\d]{{2,20}})$")
_WORD_AT_END = re.compile(r"(?:(?<=\D\s)[€$]|(?<=\s)(?:X|OK))$")
_AROUND = re.compile(r"(==|__|[*_])([^*_=]+)\1")
_BULLET = re.compile(r"(?:[•◦▪○·~]|[-–](?![->\d])|\*(?= |[^*]*$)|>(?= )) *(?=\S)")
_OPENING, _CLOSING = "\"“«'`(（[./", ".?!\"”»'`)%"  # these belong to the wording
_FAINT = (
    re.compile(r"(?P<mark>[^\w\s]{1,3}) *(?P<rest>\w.*)"),
    re.compile(r"(?P<rest>.*\w) *(?P<mark>[^\w\s)\]]{1,3})"),
)
_SCORE = re.compile(r"[+-]?[01]|\w")

Edges = Callable[[str], dict[str, str]]  # what may be a mark on a text, and the text without it
Uses = dict[int, dict[int, str]]  # by question and option, the texts without a mark


def take_mark(drafts: Sequence[Draft]) -> str:
    """Keys the questions, and returns the mark that did so."""
    drop_bullets(drafts)
    mark = _take_pair(drafts, _at_start) or _take_pair(drafts, _at_end)
    mark = mark or _take_lone(drafts) or _take_faint(drafts)
    for draft in drafts if mark else ():
        take_labels(draft.choices)  # a mark in front may have hidden one
    return mark


def _take_pair(drafts: Sequence[Draft], edges: Edges) -> str:
    """Where every option has one of two marks, such as 1 and 0, one of those means right."""
    pair = _pair(sample(drafts), edges)
    if pair is None:
        return ""
    sides = [_sides(draft, pair, edges) for draft in drafts]
    fitting = [mark for mark in _right_ones(pair, sides) if _agrees(drafts, _uses(mark, sides))]
    for draft, marked in zip(drafts, sides, strict=True) if fitting else ():
        keys = {m: frozenset(n for n in marked if marked[n][0] == m) for m in fitting}
        for index, (_, rest) in marked.items():
            draft.choices[index].text = rest
        if fitting[1:]:
            draft.rivals |= {} if draft.has_key else keys
        elif len(marked) == len(draft.choices):
            for index in keys[fitting[0]]:
                draft.choices[index].correct = True
    return fitting[0] if len(fitting) == 1 else ""


def _pair(drafts: Sequence[Draft], edges: Edges) -> tuple[str, str] | None:
    """The two marks that share out the options of most questions; the longer of equals."""
    if 2 * sum(all(edges(c.text) for c in d.choices) for d in drafts[:6]) < len(drafts[:6]):
        return None  # spares most files the search
    options = [[edges(choice.text) for choice in draft.choices] for draft in drafts]
    counts = Counter(mark for listed in options for marks in listed for mark in marks)
    common = sorted((m for m, _ in counts.most_common(COMMONEST_EDGES)), key=len, reverse=True)

    def shared_out(pair: tuple[str, str]) -> int:
        sides = ({_first_of(pair, marks) for marks in listed} for listed in options)
        return sum(side == set(pair) for side in sides)

    best = max(combinations(common, 2), key=shared_out, default=None)
    return best if best and shared_out(best) >= max(2, NEARLY_ALL * len(drafts)) else None


def _first_of(pair: tuple[str, str], marks: dict[str, str]) -> str:
    return next((mark for mark in pair if mark in marks), "")


def _sides(draft: Draft, pair: tuple[str, str], edges: Edges) -> dict[int, tuple[str, str]]:
    """For each option that has one of the marks: which, and its text without it."""
    found = enumerate(edges(choice.text) for choice in draft.choices)
    return {n: (mark, marks[mark]) for n, marks in found if (mark := _first_of(pair, marks))}


def _uses(mark: str, sides: Sequence[dict[int, tuple[str, str]]]) -> Uses:
    return {
        number: {index: rest for index, (side, rest) in marked.items() if side == mark}
        for number, marked in enumerate(sides)
    }


def _right_ones(pair: tuple[str, str], sides: Sequence[dict[int, tuple[str, str]]]) -> list[str]:
    """The one that says so, or that stands alone in its question. Both, for the owner to choose."""
    longer, shorter = pair
    words = {longer: longer.replace(shorter, ""), shorter: "" if shorter in longer else shorter}
    saying = {mark for mark in pair if _says_right(words[mark])}
    alone = {
        mark
        for mark in pair
        if 2 * sum(len(options) == 1 for options in _uses(mark, sides).values()) > len(sides)
    }
    return sorted(saying & alone or saying | alone or pair)


def _says_right(mark: str) -> bool:
    word = re.sub(r"[\W_9]", "", mark) or mark
    return mark != "-1" and bool(truth(word) or says_yes(word))


def _at_start(text: str) -> dict[str, str]:
    found = (lead for lead in leads(text) if _is_set_off(lead, text, lead.typed[-1], _OPENING))
    return {name: lead.inside for lead in found for name in _names(lead)}


def _at_end(text: str) -> dict[str, str]:
    found = (tail for tail in tails(text) if _is_set_off(tail, text, tail.typed[0], _CLOSING))
    return {name: tail.rest for tail in found for name in _names(tail)}


def _is_set_off(affix: Affix, text: str, innermost: str, wording: str) -> bool:
    """By a sign that is no part of the wording. A score, letter or verdict needs only a space."""
    if affix.words > 2:
        return False
    if innermost.isalnum():
        is_spaced = len(affix.typed) + len(affix.rest) < len(text)
        is_a_score = _SCORE.fullmatch(affix.typed) or truth(affix.typed) is not None
        return bool(affix.rest and is_spaced and is_a_score)
    return bool(affix.rest) and innermost not in wording


def _names(affix: Affix) -> set[str]:
    """Beside a word, a number is points, and differs from question to question."""
    typed = "".join(affix.typed.casefold().split())
    return {typed, affix.shape} if affix.words else {typed}


def drop_bullets(drafts: Sequence[Draft]) -> None:
    """A sign before every option of nearly every question tells them from nothing."""
    listed = [d for d in drafts if all(_BULLET.match(c.text) for c in d.choices if c.text)]
    for draft in listed if len(listed) >= max(2, NEARLY_ALL * len(drafts)) else ():
        for choice in draft.choices:
            choice.text = _BULLET.sub("", choice.text, count=1)


def _take_lone(drafts: Sequence[Draft]) -> str:
    """A mark on exactly one option of nearly every question is the key."""
    found: defaultdict[str, Uses] = defaultdict(lambda: defaultdict(dict))
    for number, draft in enumerate(drafts):
        for index, choice in enumerate(draft.choices):
            for mark, rest in _lone_marks(choice.text):
                found[mark][number][index] = rest
    fitting = [mark for mark, uses in found.items() if _is_a_key(uses, drafts)]
    for mark in fitting:
        on_some = {n: at for n, at in found[mark].items() if len(at) < len(drafts[n].choices)}
        if len(fitting) == 1:
            _mark(drafts, on_some)
        for number, options in on_some.items() if fitting[1:] else ():
            drafts[number].rivals |= {} if drafts[number].answers else {mark: frozenset(options)}
    for uses in found.values():
        _drop_if_it_marks_the_wrong(uses, drafts)
    return fitting[0] if len(fitting) == 1 else ""


def _take_faint(drafts: Sequence[Draft]) -> str:
    """Even a full stop or a dash can be the key, in a file that has no other.

    It must move about, since a list's last item often has its own punctuation.
    """
    found: defaultdict[str, Uses] = defaultdict(lambda: defaultdict(dict))
    for number, draft in enumerate(drafts if not any(d.has_key for d in drafts) else ()):
        for index, choice in enumerate(draft.choices):
            for edge in filter(None, (pattern.fullmatch(choice.text) for pattern in _FAINT)):
                found[edge["mark"]][number][index] = edge["rest"]
    for mark, uses in found.items():
        lone = {number: options for number, options in uses.items() if len(options) == 1}
        lone = {number: options for number, options in lone.items() if drafts[number].choices[2:]}
        places = Counter(len(drafts[number].choices) - min(at) for number, at in lone.items())
        is_usual = len(lone) >= max(FEWEST_FAINT, NEARLY_ALL * len(drafts))
        if is_usual and max(places.values()) < NEARLY_ALL * len(lone):
            _mark(drafts, lone)
            return mark
    return ""


def _mark(drafts: Sequence[Draft], uses: Uses) -> None:
    for number, options in uses.items():
        for index, rest in options.items():
            choice = drafts[number].choices[index]
            choice.text, choice.correct = rest, True


def _lone_marks(text: str) -> Iterator[tuple[str, str]]:
    """Each thing at an edge that wording has no use for, and the text without it."""
    if around := _AROUND.fullmatch(text):
        yield f"{around[1]}…{around[1]}", around[2]
        return
    start = not PICTURE.match(text) and _AT_START.match(text)
    near_end = max(0, len(text) - 30)
    end = _AT_END.search(text, near_end) or _WORD_AT_END.search(text, near_end)
    if start:
        yield start[0].strip(), text[start.end() :]
    if end and not (start and start[0].strip() == end[0].strip()):
        yield end[0].strip(), text[: end.start()].rstrip()


def _drop_if_it_marks_the_wrong(uses: Uses, drafts: Sequence[Draft]) -> None:
    """Left on every wrong option, "(falsch)" would give the key away."""
    on_the_wrong = [
        number
        for number, options in uses.items()
        if set(options) == {i for i, c in enumerate(drafts[number].choices) if not c.correct}
        and len(options) < len(drafts[number].choices)
    ]
    if len(on_the_wrong) >= max(2, NEARLY_ALL * len(drafts)):
        for number in on_the_wrong:
            for index, rest in uses[number].items():
                drafts[number].choices[index].text = rest


def _is_a_key(uses: Uses, drafts: Sequence[Draft]) -> bool:
    on_some = {n: options for n, options in uses.items() if len(options) < len(drafts[n].choices)}
    on_one = sum(len(options) == 1 for options in on_some.values())
    is_usual = len(on_some) >= NEARLY_ALL * len(drafts) and on_one >= max(2, len(drafts) / 2)
    return is_usual and _agrees(drafts, on_some)


def _agrees(drafts: Sequence[Draft], uses: Uses) -> bool:
    """Beside keys that the file states, a mark counts only if it points at the same options."""
    return all(_stated_key(drafts[n]) in (None, set(at)) for n, at in uses.items() if at)


def _stated_key(draft: Draft) -> frozenset[int] | None:
    if draft.answers:
        key = read_key(draft.answers[0], draft.choices)
        return key.position or key.text or frozenset()
    return frozenset(i for i, choice in enumerate(draft.choices) if choice.correct) or None
