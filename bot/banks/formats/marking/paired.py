"""Where every option has one of two marks, such as 1 and 0, one of those means right."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain, combinations

from bot.banks.formats.affixes import NEARLY_ALL, Affix, leads, tails
from bot.banks.formats.draft import Draft
from bot.banks.formats.marking.uses import Uses, agrees, unmark
from bot.banks.formats.profiles import sample
from bot.banks.formats.vocabulary import says_yes, truth

COMMONEST_EDGES = 12

_OPENING, _CLOSING = "\"“«'`(（[./", ".?!\"”»'`)%°"  # these belong to the wording
_SIGNED = re.compile(r"\d|(?:[A-Z][a-z]?\d?){1,3}$")
_LETTERED = re.compile(r"([^\W\d])\s+(\S.*)")
_SCORE = re.compile(r"[+-]?[01]")

Edges = Callable[[str], dict[str, str]]  # what may be a mark on a text, and the text without it
Sides = dict[int, tuple[str, str]]  # for each option with a mark: which, and its text without it


def take_pair(drafts: Sequence[Draft]) -> str:
    """Keys the questions, and returns the mark that means right."""
    return _take(drafts, _at_start) or _take(drafts, _at_end)


def _take(drafts: Sequence[Draft], edges: Edges) -> str:
    pair = _pair(sample(drafts), edges)
    if pair is None or (_are_letters(pair) and any(draft.has_key for draft in drafts)):
        return ""
    sides = [_sides(draft, pair, edges) for draft in drafts]
    fitting = [mark for mark in _right_ones(pair, sides) if agrees(drafts, _uses(mark, sides))]
    is_needless = all(draft.has_key for draft in drafts) and not any(map(_says_right, pair))
    if not fitting or is_needless or _is_wording(pair, sides):
        return ""
    for draft, marked in zip(drafts, sides, strict=True):
        keys = {m: frozenset(n for n in marked if marked[n][0] == m) for m in fitting}
        unmarked = {index: rest for index, (_, rest) in marked.items()}
        if not fitting[1:]:
            unmark(draft, unmarked, keys[fitting[0]] if len(marked) == len(draft.choices) else ())
        elif not draft.has_key:
            draft.rivals, draft.unmarked = keys, unmarked
    return fitting[0] if len(fitting) == 1 else ""


def _is_wording(pair: tuple[str, str], sides: Sequence[Sides]) -> bool:
    """As the signs of numbers and ions are, or all that tells "x > 2" from "x < 2"."""
    rests = [[rest for _, rest in marked.values()] for marked in sides]
    are_signs = set(pair) == {"+", "-"} and all(map(_SIGNED.match, chain(*rests)))
    return are_signs or 4 * sum(len(set(each)) < len(each) for each in rests) > len(rests)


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


def _sides(draft: Draft, pair: tuple[str, str], edges: Edges) -> Sides:
    found = enumerate(edges(choice.text) for choice in draft.choices)
    return {n: (mark, marks[mark]) for n, marks in found if (mark := _first_of(pair, marks))}


def _uses(mark: str, sides: Sequence[Sides]) -> Uses:
    return {
        number: {index: rest for index, (side, rest) in marked.items() if side == mark}
        for number, marked in enumerate(sides)
    }


def _right_ones(pair: tuple[str, str], sides: Sequence[Sides]) -> list[str]:
    """The mark that says "right", or that only one option of each question has.

    Both marks, for the owner to choose from, where those two tests differ or neither tells.
    """
    longer, shorter = pair
    if _are_letters([re.sub(r"\W", "", mark) for mark in pair]):  # an X may say yes or no
        return sorted(pair)
    words = {longer: longer.replace(shorter, ""), shorter: "" if shorter in longer else shorter}
    saying = {mark for mark in pair if _says_right(words[mark])}
    alone = {
        mark
        for mark in pair
        if 2 * sum(len(options) == 1 for options in _uses(mark, sides).values()) > len(sides)
    }
    return sorted(saying & alone or saying | alone or pair)


def _are_letters(pair: Sequence[str]) -> bool:
    """Those may as well be words, as "a" is, so only the owner can make them marks."""
    return all(len(mark) == 1 and mark.isalpha() for mark in pair)


def _says_right(mark: str) -> bool:
    word = re.sub(r"[\W\d_]", "", mark) or mark
    return mark != "-1" and bool(truth(word) or says_yes(word))


def _at_start(text: str) -> dict[str, str]:
    found = (lead for lead in leads(text) if _is_set_off(lead, text, lead.typed[-1], _OPENING))
    marks = {name: lead.inside for lead in found if _is_a_label(lead) for name in _names(lead)}
    return marks | ({letter[1]: letter[2]} if (letter := _LETTERED.fullmatch(text)) else {})


def _is_a_label(lead: Affix) -> bool:
    """Unlike the "Yes," of "Yes, it flies", a word that marks ends as a label does."""
    goes_on = lead.rest[:1].islower() and lead.shape[:-1] in ("yes", "no", "true", "false")
    is_a_formula = lead.shape[1:] == "="
    return not lead.words or (lead.typed[-1] in ":：=)]|;" and not (goes_on or is_a_formula))


def _at_end(text: str) -> dict[str, str]:
    found = (tail for tail in tails(text) if _is_set_off(tail, text, tail.typed[0], _CLOSING))
    return {name: tail.rest for tail in found for name in _names(tail)}


def _is_set_off(affix: Affix, text: str, innermost: str, wording: str) -> bool:
    """Whether it could be a mark, going by its `innermost` character, the one next to the rest.

    That must be a sign, but none of `wording`. Only a score or a verdict can do with a space.
    """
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
