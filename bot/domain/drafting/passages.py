"""A lesson's text, as the paragraphs, list items and sentences that drafts are made from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil

from bot.domain.questions import Bank, Note

WRAPPED_CHARS = 32  # a shorter bullet did not reach the margin
INDENT_CHARS = 3  # for each level of a list
BULLETS = "[-–*+•◦▪■●○➢➤►❖\uf020-\uf0ff]"  # the range is of Symbol's and Wingdings' signs
LIST_ITEM = re.compile(rf"^(\s*)(?:{BULLETS}|\d{{1,2}}[.)]) +")
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\b(?:vs|Dr|Mr|Ms|St|No)\.)"
    r"(?<!\b(?:Mrs|Fig|Inc)\.)(?<!\bProf\.)(?<!\b[A-Z]\.)(?<!^\d\.)\s+(?=[^a-z\s])"
    r"|(?<=[a-z]{3}\.)(?=(?:The|A|An|It|This) )"  # the space was forgotten
)
_LINK = re.compile(r"\[([^\[\]\n]{1,300})\]\([^)\s]{1,2000}\)")
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*?|__)(?=\S)([^*\n]{1,300}?)(?<=\S)\1(?![\w*])")


@dataclass(frozen=True, slots=True)
class Passage:
    text: str  # word for word, without its bullet
    heading: str  # the nearest above it
    depth: int = 0  # 1 for an item of a list, 2 for one of a list inside that
    is_code: bool = False
    is_first: bool = False  # under its heading
    is_cut: bool = False  # the next line may be the rest of its last sentence

    @property
    def is_latin(self) -> bool:
        letters = [*filter(str.isalpha, self.text)]
        return 2 * sum(map(str.isascii, letters)) >= len(letters)


@dataclass(frozen=True, slots=True)
class Source:
    """Some text of one lesson, and where questions on it belong."""

    topic: str
    objective: str
    title: str
    text: str


def sources(bank: Bank) -> Iterator[Source]:
    topic_of = {key: topic.id for topic in bank.topics for key in topic.objectives}
    for note in bank.notes:
        topic = topic_of.get(note.objective, "")
        yield Source(topic, note.objective if topic else "", note.title, _text(note))


def _text(note: Note) -> str:
    return "\n\n".join(page.text for page in note.pages if page.text) or note.text


def passages(source: Source) -> list[Passage]:
    found: list[Passage] = []
    heading, is_first = source.title, True
    for index, stretch in enumerate(re.split(r"(?m)^```.*$", source.text)):
        if index % 2:
            found.append(Passage(stretch.strip(), heading, is_code=True))
            continue
        for row in filter(str.strip, stretch.splitlines()):
            if re.fullmatch(r"\*\*[^*]{1,80}(?<!:)\*\*", row):
                heading, is_first = plain(row), True
                continue
            item = LIST_ITEM.match(row)
            depth = 0 if not item else 1 + (ceil(len(item[1]) / INDENT_CHARS) or "◦" in item[0])
            text = row[item.end() if item else 0 :].strip()
            if not (item or is_first) and _may_go_on(found[-1], text):
                found[-1] = replace(found[-1], is_cut=True)
            found.append(Passage(text, heading, depth, is_first=is_first))
            is_first = False
    return found


def _may_go_on(passage: Passage, following: str) -> bool:
    is_open = not passage.is_code and not plain(passage.text).endswith((".", "!", "?", ":"))
    may_wrap = passage.depth and len(passage.text) >= WRAPPED_CHARS and following[0].isalnum()
    return is_open and bool(may_wrap or following[0].islower() or following[0] == "(")


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def without_marks(text: str) -> str:
    """Without emphasis and links. Code keeps its backticks."""
    pieces = re.split(r"(`[^`]*`)", _LINK.sub(r"\1", text))
    pieces[::2] = [_EMPHASIS.sub(r"\2", piece).replace("**", "") for piece in pieces[::2]]
    return "".join(pieces).strip()


def plain(text: str) -> str:
    return " ".join(without_marks(text).replace("`", "").split())
