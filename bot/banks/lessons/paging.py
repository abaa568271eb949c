"""A section's lines, cut into pages that each fill about one phone screen."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.banks.formats.pictures import PICTURE
from bot.banks.formats.text.lines import Line
from bot.domain.drafting.passages import BULLETS, LIST_ITEM, plain, sentences
from bot.domain.questions import Page

PAGE_CHARS, UNDER_PICTURE_CHARS = 650, 400
ROW_CHARS = 40  # that fit across a phone, and so what the shortest line takes up
_WRAPPED_CHARS = range(55, 130)
_RULE = re.compile(r"[-=*_|: ]{3,}")
_INDENT = "   "
_BULLET = re.compile(rf"^(\s*){BULLETS}\s+")
_LETTERED = re.compile(r"\s*\(?[A-Za-z][.)] ")
_CODE = re.compile(r"[;{}]$")


@dataclass(frozen=True, slots=True)
class _Block:
    text: str = ""
    picture: str = ""
    is_row: bool = False  # of a list or a table, so no empty line goes between two
    leads: bool = False  # it is kept with what follows


def pages_of(lines: Sequence[Line]) -> list[Page]:
    """Their pictures are still as the file names them."""
    pages: list[list[_Block]] = [[]]
    blocks = [block for line in _nested(_unwrapped(lines)) for block in _blocks(line)]
    for block, following in zip(blocks, [*blocks[1:], _Block()], strict=False):
        if block.is_row and _indent(following) > _indent(block):
            block = replace(block, leads=True)
        page = pages[-1]
        is_only_a_lead = len(page) == 1 and page[0].leads
        if page and not is_only_a_lead and not _fits([*page, block]):
            start = _kept_with(page, block)
            pages[-1:] = [page[:start], page[start:]]
        pages[-1].append(block)
    return [_page(blocks) for blocks in pages if blocks]


def _kept_with(page: Sequence[_Block], block: _Block) -> int:
    """Where the blocks start that move on with this one: its lead, or the point above it."""
    if block.is_row and _indent(block):
        start = max((n for n, each in enumerate(page) if not _indent(each)), default=0)
        if start and not page[start - 1].leads and _fits([*page[start:], block]):
            return start
    return len(page) - page[-1].leads


def _indent(block: _Block) -> int:
    return len(block.text) - len(block.text.lstrip(" "))


def _fits(blocks: Sequence[_Block]) -> bool:
    pictures = sum(bool(block.picture) for block in blocks)
    size = sum(max(ROW_CHARS, len(block.text) + 2) for block in blocks if block.text)
    return pictures < 2 and size <= (UNDER_PICTURE_CHARS if pictures else PAGE_CHARS)


def _page(blocks: Sequence[_Block]) -> Page:
    """One that starts inside a list is moved left, as its first line cannot be indented."""
    text, is_close, shift = "", False, PAGE_CHARS
    for block in (block for block in blocks if block.text):
        shift = min(shift, _indent(block))
        text += ("\n" if is_close and block.is_row else "\n\n") + block.text[shift:]
        is_close = block.is_row or block.leads
    return Page(text.strip(), next((block.picture for block in blocks if block.picture), ""))


def _unwrapped(lines: Sequence[Line]) -> Iterator[Line]:
    """Text that was wrapped by hand would be ragged at another width."""
    longest = max((_length(line) for line in lines if not line.is_code), default=0)
    is_wrapped = longest in _WRAPPED_CHARS and not all(line.text for line in lines)
    run: list[Line] = []
    for line in [*lines, Line("", "")]:
        if run and not _runs_on(run, line, is_wrapped):
            rest = (each.text.strip() for each in run[1:])
            yield replace(run[0], text=" ".join([run[0].text, *rest]))
            run = []
        run.append(line)


def _nested(lines: Iterable[Line]) -> Iterator[Line]:
    """Each level of a list is indented by one step, however far in the file has it."""
    above: list[int] = []
    for line in lines:
        text = line.text if line.is_code else line.text.lstrip()
        indent = len(line.text[: len(line.text) - len(text)].expandtabs(4))
        if LIST_ITEM.match(text) or _LETTERED.match(text):
            above = [*(each for each in above if each < indent), indent]
            text = _INDENT * (len(above) - 1) + text
        elif PICTURE.sub("", text) and not indent:
            above = []
        yield replace(line, text=text)


def _length(line: Line) -> int:
    """Without pictures and the addresses of links, which nobody wraps."""
    return len(plain(PICTURE.sub("", line.text)))


def _runs_on(run: Sequence[Line], line: Line, is_wrapped: bool) -> bool:
    last = run[-1]
    for each in last, line:
        if each.size or PICTURE.search(each.text):  # its reader has made whole paragraphs
            return False
        if each.heading or each.is_code or not each.text.strip() or each.text.startswith("|"):
            return False
    if LIST_ITEM.match(line.text) or _RULE.fullmatch(line.text) or ": " in line.text[:25]:
        return False
    if _LETTERED.match(line.text):
        return False
    if last.text.endswith((".", ":", "?", "!")) or _CODE.search(line.text):
        return False
    # A slide's bullet may wrap in a narrow column.
    is_full = len(last.text) > ROW_CHARS or bool(LIST_ITEM.match(run[0].text))
    is_mid_sentence = is_full and line.text.lstrip(" (")[:1].islower()
    return is_mid_sentence or (is_wrapped and len(last.text) in _WRAPPED_CHARS)


def _blocks(line: Line) -> Iterator[_Block]:
    if line.is_code:
        yield from map(_Block, _code_pieces(line.text))
        return
    text = _BULLET.sub(lambda m: f"{m[1]}◦ " if m[1] else "• ", PICTURE.sub("", line.text).rstrip())
    if line.heading:
        yield from (_Block(f"**{piece}**", leads=True) for piece in _pieces(text))
    elif text.strip("•◦ ") and not _RULE.fullmatch(text):
        is_row = text.startswith("|") or bool(LIST_ITEM.match(text) or _LETTERED.match(text))
        for piece in _pieces(text.strip("| ") if text.startswith("|") else text):
            yield _Block(piece, is_row=is_row, leads=piece.endswith((":", ":**")))
    yield from (_Block(picture=name or "?") for name in PICTURE.findall(line.text))


def _pieces(text: str) -> Iterator[str]:
    """A long paragraph is cut between sentences."""
    if len(text) <= PAGE_CHARS:
        yield text
        return
    piece = ""
    for sentence in sentences(text):
        for part in textwrap.wrap(sentence, PAGE_CHARS, break_on_hyphens=False):
            if piece and len(piece) + len(part) >= PAGE_CHARS:
                yield piece
                piece = ""
            piece = f"{piece} {part}".lstrip()
    yield piece


def _code_pieces(block: str) -> Iterator[str]:
    opening, *rows, closing = block.split("\n")
    piece: list[str] = []
    for row in rows:
        for start in range(0, len(row) or 1, PAGE_CHARS):
            part = row[start : start + PAGE_CHARS]
            if piece and sum(max(ROW_CHARS, len(each)) for each in [*piece, part]) > PAGE_CHARS:
                yield "\n".join([opening, *piece, closing])
                piece = []
            piece.append(part)
    yield "\n".join([opening, *piece, closing])
