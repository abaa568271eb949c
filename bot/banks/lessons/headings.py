"""A document's headings: which is its title, which are topics, and which are lessons."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, groupby, pairwise

from bot.banks.formats.pictures import PICTURE
from bot.banks.formats.text.lines import Line
from bot.banks.lessons.titles import UNIT, take_subject
from bot.banks.lessons.typeset import as_bullet, words_in
from bot.domain.drafting.passages import LIST_ITEM, plain

MOST_LONE_TOPICS = 12  # more headings of one level are the lessons of a single topic
OPENING = "Introduction"  # names what comes before the first heading
WORDLESS = "Notes"
_UNNAMED = (OPENING, WORDLESS)
SECTION_CHARS = 4_000  # a longer one is parted at its subheadings
HEADING_CHARS, HEADING_WORDS = 70, 9
LINES_ABOVE_TITLE = 10  # a logo, a date or a site's menu
LEAST_LISTED = 3
LONG_HEADING_CHARS = 110
FEW_PARTS = 3
OUTLINE_SHARE = 0.75
_UNIT = re.compile(UNIT, re.IGNORECASE)
_CAPTION = re.compile(r"(?:fig(?:ure)?|exhibit)\b[ .:]*(?:[\d:]|$)", re.IGNORECASE)
_CLOSING = re.compile(
    r"\W*(?:thank(?:s| ?you)(?: (?:all|\w+ much|for [\w ]{1,20}))?|(?:the )?end|q ?& ?a"
    r"|end of (?:the )?(?:chapter|lecture|unit|module|lesson|presentation|slides?)[\w -]{0,6}"
    r"|(?:any )?questions?(?= ?\?)|any (?:questions|queries))\W*",
    re.IGNORECASE,
)
_CARRIED_ON = re.compile(r":$|(?:^|[ ,(–-]{1,4})(?:cont(?:inued|['’]?d)?|^continue)[.…)]*$", re.I)
_UNDERLINE = re.compile(r"={3,}|-{3,}")


@dataclass(slots=True)
class Section:
    topic: str
    title: str
    place: str = ""
    lines: list[Line] = field(default_factory=list)  # deeper headings are among them


def take_closing(lines: Sequence[Line]) -> tuple[list[Line], list[Line]]:
    """The lines, and apart from them a "Thank you" with the little that stands under it."""
    kept: list[Line] = []
    closing: list[Line] = []
    starts = [index for index, line in enumerate(lines) if line.heading or index == 0]
    for start, end in pairwise([*starts, len(lines)]):
        head, *rest = lines[start:end]
        is_brief = sum(len(PICTURE.sub("", line.text)) for line in rest) < LONG_HEADING_CHARS
        is_closing = start and is_brief and _CLOSING.fullmatch(plain(head.text))
        (closing if is_closing else kept).extend([head, *rest])
    return kept, closing


def outline(lines: Sequence[Line], stated_title: str) -> tuple[str, list[Section]]:
    """The document's title, and a section for each lesson. A bare heading gives an empty one."""
    marked = [*_with_plain_headings(lines)]
    if sum(bool(line.heading) for line in marked) < 2:
        marked = [*_with_guessed_headings(marked)]
    title, body = _take_title(marked)
    title = title or stated_title
    name = title or (OPENING if any(line.heading for line in body) else _opening_words(body))
    top, second, *_ = [*sorted({line.heading for line in body} - {0}), -1, -1]
    if second < 0 and sum(line.heading == top for line in body) > MOST_LONE_TOPICS:
        top, second = -1, top
        name = title or next(line.text for line in body if line.heading)
    if title and sum(bool(line.heading) for line in body) == 1:
        top = -1  # a single heading divides nothing
    sections = [Section(name, name)]
    for line in body:
        last = sections[-1]
        if line.heading not in (top, second):
            last.lines.append(line)
        elif not _is_same(line.text, last.topic if line.heading == top else last.title):
            if last.title == last.topic and line.heading == second and _is_empty(last):
                sections.pop()
            topic = line.text if line.heading == top else last.topic
            sections.append(Section(topic, line.text, line.place))
    if sections[1:] and sections[0].title == name and _is_empty(sections[0]):
        sections.pop(0)
    return title or _first_of_few(sections, body), [*chain(*map(_parted, sections))]


def _parted(section: Section) -> list[Section]:
    level = min((line.heading for line in section.lines if line.heading), default=0)
    if not level or sum(len(PICTURE.sub("", x.text)) for x in section.lines) < SECTION_CHARS:
        return [section]
    parts = [replace(section, lines=[])]
    for line in section.lines:
        if line.heading == level and not _is_empty(parts[-1]):
            parts.append(Section(section.topic, line.text, line.place))
        else:
            parts[-1].lines.append(line)
    return [each for part in parts for each in _parted(part)] if parts[1:] else parts


def _first_of_few(sections: Sequence[Section], body: Sequence[Line]) -> str:
    """A document of one main part, with perhaps a case study and exercises, goes by that."""
    first = next((line for line in body if line.text), None)
    is_named = first and (first.heading or not any(line.heading for line in body))
    is_few = len({section.topic for section in sections}) <= FEW_PARTS
    topic = sections[0].topic
    return topic if is_named and is_few and not _UNIT.match(topic) and topic not in _UNNAMED else ""


def _is_same(heading: str, other: str) -> bool:
    return re.findall(r"\w+", heading.casefold()) == re.findall(r"\w+", other.casefold())


def take_contents(sections: Sequence[Section]) -> list[Line]:
    """A list of the headings says nothing that the list of topics does not."""
    opening, names = sections[0], {name for s in sections[1:] for name in (s.topic, s.title)}
    names |= {line.text for each in sections[1:] for line in each.lines if line.heading}
    listed = [line for line in opening.lines if plain(LIST_ITEM.sub("", line.text, 1)) in names]
    if len(listed) < LEAST_LISTED or any(line.heading for line in opening.lines):
        return []
    opening.lines = [line for line in opening.lines if line not in listed]
    return listed


def _is_empty(section: Section) -> bool:
    return not any(line.text for line in section.lines)


def _with_plain_headings(lines: Sequence[Line]) -> Iterator[Line]:
    """Headings lose their marks and "(cont.)". A caption or a long sentence is only text."""
    for line in lines:
        if not line.heading:
            yield line
            continue
        words = _CARRIED_ON.sub("", words_in(line)).strip()
        is_text = _CAPTION.match(words) or len(words) > LONG_HEADING_CHARS
        if words:
            is_heading = not is_text and re.search(r"\w", words)
            yield replace(line, text=words, heading=line.heading if is_heading else 0)
        yield from (Line(found[0], line.place) for found in PICTURE.finditer(line.text))


def _with_guessed_headings(lines: Sequence[Line]) -> Iterator[Line]:
    """In plain text a heading is a short line, unlike a sentence, above something longer."""
    filled = [line for line in lines if line.text]
    is_outline = sum(bool(LIST_ITEM.match(x.text)) for x in filled) > OUTLINE_SHARE * len(filled)
    guessed = {
        id(line)
        for before, line, after in zip([None, *filled], filled, filled[1:], strict=False)
        if _is_heading(before, line, after) or (is_outline and _heads_a_list(line, after))
    }
    listed = {id(line) for line in _listed(filled, guessed)}
    for line in lines:
        if id(line) in listed:
            line = replace(line, text=as_bullet(line.text))
        elif id(line) in guessed:
            is_first = line is filled[0] and not _UNIT.match(plain(line.text))
            level = 1 if is_first and not is_outline else 2 if _UNIT.match(plain(line.text)) else 3
            line = replace(line, text=plain(line.text).rstrip(":"), heading=level)
        yield line


def _listed(lines: Sequence[Line], guessed: set[int]) -> Iterator[Line]:
    """Several in a row with nothing under them are a list in bold, unless they open the file."""
    for is_guessed, group in groupby(lines, lambda line: id(line) in guessed):
        *bare, _ = group
        if is_guessed and len(bare) >= LEAST_LISTED and bare[0] is not lines[0]:
            yield from bare


def _is_heading(before: Line | None, line: Line, after: Line) -> bool:
    text = plain(line.text)
    if line.is_code or line.heading or not _is_short(text) or PICTURE.search(line.text):
        return False
    is_bold = "bold" in line.cues or line.text == f"**{text}**"
    if is_bold or _UNDERLINE.fullmatch(after.text) or _UNIT.match(text):
        return True
    if LIST_ITEM.match(line.text) or text[0].islower() or re.search(r"[:|=\t]| [-–—] ", text):
        return False
    if re.match(r"(?!Wh|How)[^?]* (?:is|are) [^?]*$", text):  # a sentence without its stop
        return False
    if before is None:
        return True
    is_after_a_break = before.heading or not before.text.endswith((":", ",", "("))
    return bool(is_after_a_break and (LIST_ITEM.match(after.text) or not _is_short(after.text)))


def _heads_a_list(line: Line, after: Line) -> bool:
    is_short = _is_short(plain(line.text).rstrip(":")) and not LIST_ITEM.match(line.text)
    return is_short and bool(LIST_ITEM.match(after.text))


def _is_short(text: str) -> bool:
    fits = len(text) <= HEADING_CHARS and len(text.split()) <= HEADING_WORDS
    return fits and text[:1].isalnum() and not text.endswith((".", ",", ";", ":", "!", "(", "。"))


def _take_title(lines: list[Line]) -> tuple[str, list[Line]]:
    """The first heading is the title if no other is of its rank, or it has nothing under it."""
    headings = [line for line in lines if line.heading]
    if not headings:
        return "", lines
    first = headings[0]
    if sum(bool(line.text) for line in lines[: lines.index(first)]) > LINES_ABOVE_TITLE:
        return "", lines
    following = next((line for line in lines[lines.index(first) + 1 :] if line.text), first)
    is_bare = following is not first and 0 < following.heading <= first.heading
    if is_bare or all(line.heading > first.heading for line in headings[1:]):
        above = lines.index(first)
        title, below = take_subject(first, lines[above + 1 :])
        return title, [*lines[:above], *below]
    return "", lines


def _opening_words(lines: Sequence[Line]) -> str:
    texts = (words_in(line) for line in lines if not line.is_code)
    text = next(filter(None, texts), WORDLESS)
    return text if len(text) <= HEADING_CHARS else text[:HEADING_CHARS].rsplit(" ", 1)[0] + "…"
