"""The patterns that a file's questions might follow, going by what surrounds one of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from bot.banks.formats.asking import MARKS
from bot.banks.formats.taught.example import Found
from bot.banks.formats.taught.shapes import SPACE, WORD, Shapes, either
from bot.domain.questions import MAX_OPTIONS

# The rest of a question after its text, one of its options, and what may part those
Options = tuple[str, re.Pattern[str], tuple[re.Pattern[str], ...]]

MOST_TEXT_LINES, MOST_BARE_LINES = 60, 2  # above the last line of a question's text
MOST_WORD_SETS = 3

BREAK, LINE = r"\n++", r"[^\n]++"
_TEXT, _WHOLE_LINE = r"\S[^\n]*?", r"\S[^\n]*+"  # the second is faster
_QUOTED = r'(?:"[^"\n]*+")++'  # as in a CSV file
_ASKING = rf"[^\n]*+(?<=[{MARKS}:])"


@dataclass(frozen=True, slots=True)
class Template:
    question: re.Pattern[str]  # with the groups "text" and "options"
    head: re.Pattern[str]  # a line break and what opens a question, even one that has no answer
    option: re.Pattern[str]  # with the group "text", and what may mark it around that
    separators: tuple[re.Pattern[str], ...] = ()  # where the options share a line; strictest first
    count: int = 1  # of the example's options
    looseness: int = 0  # the higher, the fewer words of the example it asks for


def templates(found: Found, source: str) -> Iterator[Template]:
    """The strictest first. The more often a word comes in the file, the likelier it is layout."""
    uses = {word: source.count(word) for word in WORD.findall(" ".join(found.gaps))}
    counts = sorted({count for count in uses.values() if count > 1})[-MOST_WORD_SETS:]
    fixed = [frozenset(word for word in uses if uses[word] >= fewest) for fewest in counts]
    has_lines = all("\n" in gap for gap in found.gaps[1:-1])
    count = len(found.example.options)
    for looseness, shapes in enumerate(map(Shapes, [*fixed, frozenset(), None])):
        head = re.compile(rf"\n{_sure_head(found, shapes)}")
        lists = _on_lines(found, shapes, source) if has_lines else _on_one_line(found, shapes)
        for (rest, option, separators), text in product(lists, [*_texts(found, shapes)]):
            question = re.compile(f"^{text}{rest}", re.MULTILINE)
            yield Template(question, head, option, separators, count, looseness)


def _sure_head(found: Found, shapes: Shapes) -> str:
    """What opens only questions, if anything does. A list in an answer has numbers too."""
    head, between, *_ = found.gaps
    is_own = re.search(r"[^\w\s.)]", head) and head.strip() not in between
    return shapes.before(head) if is_own else "(?!)"


def _texts(found: Found, shapes: Shapes) -> Iterator[str]:
    """Without a sign of its own, a question may be known by a gap above it, or by asking."""
    gap, between, *_ = found.gaps
    head = shapes.before(gap)
    heads = [head] if gap.strip() else [rf"(?<![^\n]\n){head}", head, f"(?={_ASKING}){head}"]
    is_bounded = re.match(r" *[^\w ]", between) or (between.strip() and shapes.is_fixed(between))
    text = _TEXT if is_bounded else _TEXT + re.escape(found.example.text[-1])
    text = f"(?:{_QUOTED}|{text})" if between in [*",;|\t"] else text
    text = _WHOLE_LINE if between.startswith("\n") else text
    further = rf"[^\n]*+\n(?!{head})" if gap.strip() else rf"{LINE}\n"
    yield from (rf"{each}(?P<text>{text})" for each in heads)
    most = MOST_TEXT_LINES if (gap + between).strip() else MOST_BARE_LINES
    longer = rf"(?=\S)(?:{further}){{0,{most}}}?{SPACE}{text}"
    if gap.strip() or "\n" in between:  # or else it would take in any line above it
        yield from (rf"{each}(?P<text>{longer})" for each in heads[:2])


def _on_lines(found: Found, shapes: Shapes, source: str) -> Iterator[Options]:
    _, between, *gaps, end = found.gaps
    befores = [gap.rpartition("\n")[2] for gap in [between, *gaps]]
    afters = [gap.partition("\n")[0] for gap in [*gaps, end]]
    is_lettered = len({WORD.sub("", each) for each in befores}) == len(befores)
    is_lettered &= all(re.search(r"[^\W\d]", WORD.sub("", each)) for each in befores)
    labels = Shapes(shapes.words or frozenset())
    before = either(labels.before(each, is_label=is_lettered) for each in befores)
    spare = min((len(_inner_lines(gap)) for gap in gaps), default=0)  # such as a score
    after = either(labels.after(each, is_label=False) for each in afters)
    after += rf"$(?:{BREAK}{LINE}){{0,{spare}}}+"
    text = _TEXT if any(afters) else _WHOLE_LINE
    is_spaced = all(map(str.strip, befores)) or any("\n\n" in gap for gap in gaps)
    guard = "" if gaps else f"(?!{_sure_head(found, shapes)})"  # the next question is no answer
    joint, line = BREAK if is_spaced else r"\n", f"{guard}(?>{before}{text}{after})"
    option = re.compile(rf"^{before}(?P<text>{_TEXT}){after}", re.MULTILINE)
    for further in _further_lines(joint + line, len(gaps), source[found.end :], spare):
        yield f"{_as_far_as_options(between, shapes)}(?P<options>{line}{further})", option, ()


def _further_lines(line: str, count: int, below: str, spare: int) -> Iterator[str]:
    """The options after the first: all that look like one, or as many as the example has.

    Or else they end as many lines above the next gap, or the next question, as the example's do.
    """
    several, as_many = f"(?:{line}){{1,{MAX_OPTIONS}}}", f"(?:{line}){{{count}}}"
    if count:
        yield several
        paragraph = below[:5_000].partition("\n\n")[0].count("\n") - spare
        yield rf"{several}?(?=(?:\n{LINE}){{{max(0, paragraph)}}}\n\n)"
        lines = [*filter(None, below[:5_000].split("\n"))][spare:]
        ahead = next((n for n, each in enumerate(lines) if re.fullmatch(_ASKING, each)), 0)
        tail = f"(?:{BREAK}{LINE})"
        last = rf"{as_many}(?={tail}{{0,{ahead}}}+\s*\Z)"
        yield rf"(?:{several}?(?={tail}{{{ahead}}}{BREAK}{_ASKING}\n)|{last})"
    yield as_many


def _on_one_line(found: Found, shapes: Shapes) -> Iterator[Options]:
    _, between, *gaps, end = found.gaps
    shortest = min(gaps, key=len, default="")
    usual = Shapes(shapes.words or frozenset()).between(shortest)
    marks = [re.split(usual, gap, maxsplit=1) for gap in gaps]
    before = either(["", *(re.escape(mark[-1].strip()) for mark in marks)])
    after = either(["", *(re.escape(mark[0].strip()) for mark in marks)])
    option = re.compile(rf"{before}{SPACE}(?P<text>[^\n]*?){SPACE}{after}$")
    separators = tuple(map(re.compile, [*_as_spaced(shortest), usual])) if gaps else ()
    ends = [r"[.!]?" if end in (".", "!") else shapes.after(end)]
    if not gaps and (sign := (end or between).strip(" ")[:1]) and sign in ";|\t#":
        ends.insert(0, rf"(?:{re.escape(sign)}[^\n]*+)?")  # an answer may have further cells
    for each in ends:
        yield rf"{_lead(between, shapes)}(?P<options>[^\n]+?){each}$", option, separators


def _lead(gap: str, shapes: Shapes) -> str:
    """Its sign may be in a text too, so one that ends a question or is spaced alike comes first."""
    if "\n" in gap:
        return _as_far_as_options(gap, shapes) + shapes.before(gap.rpartition("\n")[2])
    loose = shapes.between(gap, is_label=False)  # "Roe v. Wade" opens no list
    for likelier in [*_as_spaced(gap), rf"(?<=[{MARKS}]){loose}"]:
        loose = rf"(?:{likelier}|(?![^\n]*?{likelier}){loose})"
    return loose


def _as_spaced(gap: str) -> list[str]:
    return [re.escape(gap)] if " " in gap and gap.strip() and not re.search(r"\w", gap) else []


def _as_far_as_options(gap: str, shapes: Shapes) -> str:
    """From the end of a question's text to the start of the line that they begin on."""
    inner = (shapes.before(each) if shapes.is_fixed(each) else LINE for each in _inner_lines(gap))
    return BREAK.join([shapes.after(gap.partition("\n")[0]), *inner, ""])


def _inner_lines(gap: str) -> list[str]:
    return [*filter(None, gap.split("\n")[1:-1])]
