"""Text that is a table in all but name, which the reader of sheets then judges by its values."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise, takewhile

from bot.banks.formats import sheets
from bot.banks.formats.accounting import Contents
from bot.banks.formats.affixes import NEARLY_ALL, Affix, leads
from bot.banks.formats.asking import has_mark
from bot.banks.formats.draft import Draft, Reading
from bot.banks.formats.habits import apply_mark
from bot.banks.formats.profiles import asks, is_worded
from bot.banks.formats.result import NO_REPLIES
from bot.banks.formats.separators import FIRST_LINES, cells_of, signs_in, ways_to_cut
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.worth import keys_vary, well_keyed
from bot.banks.formats.vocabulary import ANSWER, QUESTION
from bot.banks.formats.workbook import Row

Fields = defaultdict[str, list[str]]  # by the shape of their label
Way = Callable[[list[str]], list[list[str]]]  # to cut lines into cells

FEWEST_RECORDS = 3
MOST_LISTED = 6  # times that one label comes in a record
_TITLE = "title above"  # a field beside those that labels name, whose shapes have no spaces
_TAG = re.compile(r"\s*<[?/]*\w+\??>")  # opens or closes a record
_JOINT = re.compile(r"(?<=[^_])_(?=[^_])")
_JOINED_WORDS = re.compile(r"(?:[^\W_][^\s_]{0,20}_){3}\S* \S")
_CLEAR_LABEL = re.compile(rf"{QUESTION}|{ANSWER}|.*[^\W\d].*(?:[:：=\]]|=>)", re.IGNORECASE)


def read_tables(lines: Sequence[Line]) -> Iterator[Reading]:
    filled, by_label = [line for line in lines if re.search(r"\w", line.text)], Reading()
    tried = filled[:FIRST_LINES]
    cuts = (partial(cells_of, signs) for signs in ways_to_cut(_texts(tried)))
    ways: list[Way] = [_between_spaces] if _has_joined_words(tried) else [*cuts]
    if ways and not _has_a_label_for_questions(tried):
        best = max(ways, key=lambda way: _proof(_by_line(tried, way))) if ways[1:] else ways[0]
        yield _by_line(filled, best)
    rows = _a_cell_a_line([line for line in filled if not _TAG.fullmatch(line.text)])
    if rows and sheets.read_sheet(rows, by_label, NO_REPLIES):
        by_label.left_out += [(e.place, e.text) for e in filled if _TAG.fullmatch(e.text)]
        for draft in by_label.drafts:
            draft.is_labelled = bool(draft.choices or draft.own)
        yield by_label


def _by_line(lines: list[Line], way: Way) -> Reading:
    """Such as "Why?#Sun#Rain#2", or "Why? | Sun, Rain, Wind"."""
    cut = [(line.place, cells) for line, cells in zip(lines, way(_texts(lines)), strict=True)]
    rows, reading = [(place, cells) for place, cells in cut if cells[1:]], Reading()
    if not (rows and sheets.read_sheet(rows, reading, NO_REPLIES) and _is_a_quiz(reading, lines)):
        return Reading()
    reading.left_out += [(place, cells[0]) for place, cells in cut if len(cells) == 1]
    reading.left_out += _unused_cells(rows, reading.drafts)
    return reading


def _proof(reading: Reading) -> int:
    """Only keys can show that a less likely way to cut the lines is the right one."""
    apply_mark(reading)
    keyed = well_keyed(reading.drafts)
    are_most = len({draft.text for draft in keyed}) > len(reading.drafts) / 2
    return len(keyed) if are_most and keys_vary(keyed) else 0


def _has_a_label_for_questions(lines: list[Line]) -> bool:
    """Lines that open with "Q|" and "A|" in turn are the parts of a question, and no rows."""
    firsts = [re.split(r"[\W_]", line.text.strip(), maxsplit=1)[0] for line in lines]
    asking = {first for first, line in zip(firsts, lines, strict=True) if has_mark(line.text)}
    again = any(above == below in asking for above, below in pairwise(firsts))
    return len(asking) == 1 < len(set(firsts)) < len(lines) / 2 and not again


def _texts(lines: list[Line]) -> list[str]:
    return [line.text for line in lines]


def _is_a_quiz(reading: Reading, lines: list[Line]) -> bool:
    """Lists of terms share signs too, as "cat /kæt/ - кошка" does, but ask and key nothing."""
    telling = sum(asks(d.text) or bool(d.choices and d.has_key) for d in reading.drafts)
    likeliest = signs_in([line.text for line in lines])[:1]
    is_plainly_cut = all(sign[1:] or sign in "\t|;#" for sign in likeliest)
    is_plainly_cut &= not lines[-1].text.startswith("|")  # notes have tables too
    return is_plainly_cut or 4 * telling >= len(reading.drafts)


def _unused_cells(rows: list[Row], drafts: list[Draft]) -> Iterator[tuple[str, str]]:
    """The report names a sheet's unused columns by letter, which a text does not show."""
    contents = {draft.place: Contents(draft) for draft in drafts}
    for place, cells in (row for row in rows if row[0] in contents):
        worded = (cell for cell in cells if is_worded(cell))
        yield from ((place, cell) for cell in worded if not contents[place].hold(cell))


def _has_joined_words(lines: list[Line]) -> bool:
    """For programs that read a word at a time, a question is typed "Why_is_it_so?"."""
    joined = sum(bool(_JOINED_WORDS.search(line.text)) for line in lines)
    return joined >= NEARLY_ALL * len(lines)


def _between_spaces(texts: list[str]) -> list[list[str]]:
    rows = ([_JOINT.sub(" ", cell) for cell in text.split()] for text in texts)
    return [cells if "_" in text else [text] for text, cells in zip(texts, rows, strict=True)]


def _a_cell_a_line(lines: list[Line]) -> list[Row]:
    """Such as "Vraag: Why?" above "Antwoord: Sun". The labels that recur become the headings."""
    found = _labels(lines)
    uses = Counter(label.shape for label in found if label)
    enough = max(FEWEST_RECORDS, max(uses.values(), default=0) / MOST_LISTED)
    labels = [label if label and uses[label.shape] >= enough else None for label in found]
    names = {label.shape: re.sub(r"^\W+|\W+$", "", label.typed) for label in labels if label}
    worded = sum(not _is_a_count(line) for line in lines)
    if len(names) < 2 or sum(map(bool, labels)) < NEARLY_ALL * worded:
        return []
    # "P" and "R" would not pass for headings, nor would two unknown words.
    if len(names) == 2 or all(len(name) == 1 for name in names.values()):
        asking = Counter(label.shape for label in labels if label and has_mark(label.rest))
        shapes = [*names]
        first = shapes.index(max(shapes, key=asking.__getitem__))
        names |= dict(zip(shapes[first:], ["Question", "Answer"], strict=False))
    start = len([*takewhile(lambda label: label is None, labels)])
    titles = _titles(lines, labels, start)
    if titles:
        names[_TITLE] = "Section"
        start = min(start, *titles)
    records = _fields(lines[start:], labels[start:], {index - start for index in titles})
    stray = sum(asks(line.text) for line, label in zip(lines, labels, strict=True) if not label)
    if 2 * stray > len(records):
        return []  # its questions have no label
    most = {shape: max(len(fields[shape]) for _, fields in records) for shape in names}
    columns = [(shape, n) for shape in names for n in range(most[shape])]
    return [
        *((line.place, [line.text]) for line in lines[:start] if not _is_a_count(line)),
        (lines[start].place, [names[s] + f" {n + 1}" * (most[s] > 1) for s, n in columns]),
        *(
            (place, ["".join(fields[s][n : n + 1]) for s, n in columns])
            for place, fields in records
        ),
    ]


def _titles(lines: list[Line], labels: list[Affix | None], start: int) -> list[int]:
    """Where a heading stands right above a record. Empty if only the first record has one."""
    shapes = [label and label.shape for label in labels]
    above = (n for n, pair in enumerate(pairwise(shapes)) if pair == (None, shapes[start]))
    titles = [index for index in above if lines[index].heading]
    return titles if titles and titles[-1] > start else []


def _fields(
    lines: list[Line], labels: list[Affix | None], titles: set[int]
) -> list[tuple[str, Fields]]:
    """A label that comes again opens the next record, unless it lists, as "Option:" does."""
    shapes = [label.shape for label in labels if label]
    uses = Counter(shapes)
    listing = {shape for shape in uses if uses[shape] > 1.5 * uses[shapes[0]]}
    records: list[tuple[str, Fields]] = []
    values, section = list[str](), list[str]()
    for index, (line, label) in enumerate(zip(lines, labels, strict=True)):
        if index in titles:
            section = [line.text]
            continue
        is_again = label and records and records[-1][1][label.shape] and label.shape not in listing
        if is_again or not records:
            records.append((line.place, defaultdict(list, {_TITLE: section})))
        if label:
            values = records[-1][1][label.shape]
            values.append(label.rest)
        elif not _is_a_count(line):
            values[-1] = f"{values[-1]}\n{line.text}".strip()
    return records


def _labels(lines: list[Line]) -> list[Affix | None]:
    """Of the ways to read each line's label, the one that most lines share, with all its signs."""
    texts = (
        e.text if e.is_code else re.sub(r"^\W*\*\*(.{1,30}?)\*\*", r"\1", e.text) for e in lines
    )
    found = [[each for each in leads(text) if _CLEAR_LABEL.fullmatch(each.shape)] for text in texts]
    uses = Counter(lead.shape for each in found for lead in each)

    def fit(lead: Affix) -> tuple[bool, bool, bool]:
        is_usual = uses[lead.shape] >= FEWEST_RECORDS
        return is_usual, not lead.shape[-1].isalpha(), lead.shape.endswith("=>")

    return [max(each, key=fit, default=None) for each in found]


def _is_a_count(line: Line) -> bool:
    return bool(re.fullmatch(r"\d+[.)]", line.text.strip()))
