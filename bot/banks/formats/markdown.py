"""Markdown, reduced line by line to bank text and then read like plain text."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from bot.banks.formats import places
from bot.banks.formats.draft import Reading
from bot.banks.formats.markup import html_to_text
from bot.banks.formats.pictures import picture_mark
from bot.banks.formats.profiles import mostly
from bot.banks.formats.text.lines import Line, split_lines
from bot.banks.formats.text.reader import read_lines, without_struck
from bot.banks.formats.vocabulary import ANSWER, ANSWER_LABEL
from bot.banks.lessons import dialects
from bot.banks.lessons import reading as lessons
from bot.domain.questions import LETTERS
from bot.language import say

_SIGNS = re.compile(r"\n(?:#{2,6} \S| *[-*+] \[[ xX]\] |\W{0,4}\*\*\w.*\*\*|.* ~~\w[^~\n]*~~)")
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n|[ -] .*\n)+---\n")
_COMMENT = re.compile(
    r"^ *(?:<!--(?:(?!<!--).)*?-->|<style>[^<]*</style>) *$", re.DOTALL | re.MULTILINE
)
_HIDDEN_KEY = re.compile(rf"\s*(?:(?i:{ANSWER_LABEL}) ?[:：=] *\S|[A-H]\s*\Z)")
_FOLDING = re.compile(
    r"</?(?:details|summary)\b[^>]*>(?!`)"
    r"|^\s*</?(?:p|div|br|span|li|ol|ul|quiz)\b[^<>]*>$|^(?:</?(?:table|tr|td|blockquote)>){2,}$",
    re.IGNORECASE,
)
_SUMMARY = re.compile(r"(?<=<summary>)((?:[^<]|</?(?:b|strong|i|em)>){1,70})(?=</summary>)")
_SHOWS_ANSWER = re.compile(
    rf"(?:\w+ ){{0,4}}?(?:{ANSWER}|solutions?|solución|correction)(?: \w{{1,4}} \w+| [a-z]+en)?",
    re.IGNORECASE,
)
_PAINT = re.compile(
    r"<(span|font|mark|p|div)(?: (?:class|style|color)=[^<>]*|(?<=mark))>|</(?:font|mark)>"
)
_OPTION_START = re.compile(r"\W*(?:\w[.)、] ?)?\W*")
_SPAN = re.compile(r"(?<=.)<(b|strong|i|em|code|kbd|sup|sub|p|span|u|s|del)\b[^<>]*>[^<>`]+</\1>")
_MATH = re.compile(r"<math\b.*?</math>")
_WHOLE_SPAN = re.compile(r"<(b|strong|p)>[^<>`]+</\1>")
_UNDERSCORED = re.compile(r"(?<!\w)__(?![a-z_]+__|[A-Z]+__)([^\s_][^_]*)(?<! )__(?!\w)")
_BOLD_ITALICS = re.compile(r"\*\*\*([^*`]+)\*\*\*")
# On a label, or on all of a line that asks or has a label
_ITALIC_LEAD = re.compile(
    r"^([^\w*`]{0,8}(?:\* )?(?:\d+[.)] )?)\*(?![ *])"
    r"([^*]{0,25}(?:[:：\d]\W?|(?=\* ?[:：]))|[^*]+\?|\w+(?: ?\d+)?[.:)] [^*]+(?=\*$))\*(?![\w*])"
)
_HARD_BREAK = re.compile(r"(?<![\\:`])\\$")  # unlike the end of "C:\"
_NEEDS_PARSING = re.compile(r"[\\&<_\[]")
_TIGHT_QUOTE = re.compile(r"^\s*>(?=[^\W\d]|[*\\$!])")
_NESTED_ONE = re.compile(r"(  +|\t)1\. (.*)")
_INNER_LINK = re.compile(r"[\W\d]*\[.+\]\(#[^)]*\)\W*")
_LETTERED_LIST = re.compile(r"<(?:div|ol)\b.*(?:alpha|latin|type=.a\b).*>", re.IGNORECASE)
_OPENS_LIST = re.compile(r"\s*<[ou]l\b", re.IGNORECASE)
_LIST_ITEM = re.compile(r"\s*<li>\s*(.+?)\s*(?:</li>)?", re.IGNORECASE)
_ADMONITION = re.compile(r'^(?:\?\?\?\+?|!!!) \w+ "(.*)"$')
_PARSER = MarkdownIt("commonmark")


def recognises(text: str, suffix: str) -> bool:
    return suffix in (".md", ".markdown") or "<details" in text or bool(_SIGNS.search("\n" + text))


def has_front_matter(text: str) -> bool:
    """As opposed to being all YAML."""
    found = _FRONT_MATTER.match(text)
    return bool(found and text[found.end() :].lstrip().startswith("#"))


def read(text: str, is_notes: bool | None = None) -> Reading:
    lines, hidden, contents = _lines(text)
    lines = [*map(_with_bold_alone, lines)]
    reading = read_lines(lines, has_markup=True, is_notes=is_notes, teach=lambda: _as_lessons(text))
    reading.left_out += [("", each) for each in hidden]
    if contents:
        reading.remarks.append(
            places.at(contents[0].place, say("its table of contents was left out"))
        )
    return reading


def _with_bold_alone(line: Line) -> Line:
    """Italics set labels and questions off as bold does, so there they are read as bold."""
    if line.is_code or "*" not in line.text:
        return line
    text = _BOLD_ITALICS.sub(r"**\1**", line.text)
    return replace(line, text=_ITALIC_LEAD.sub(r"\1**\2**", text))


def _as_lessons(text: str) -> Reading:
    plain, lost = dialects.plain_markdown(text)
    reading = lessons.read(without_struck(_lines(plain)[0]), dialects.stated_title(text))
    reading.left_out += [("", each) for each in lost]
    return reading


def _lines(text: str) -> tuple[list[Line], list[str], list[Line]]:
    """Its lines as bank text, those that are left out, and its table of contents."""
    hidden: list[str] = []

    def blank(found: re.Match[str]) -> str:
        content = found[0].strip().removeprefix("<!--").removesuffix("-->")
        if _HIDDEN_KEY.match(content):
            return content.strip(" ")
        hidden.append(found[0].strip("<!->\n "))
        return "\n" * found[0].count("\n")

    text = _COMMENT.sub(blank, _FRONT_MATTER.sub(blank, text))
    lines, contents = _without_contents([*_counted(split_lines(text, has_headings=True))])
    links = Counter(line.text for line in lines if _INNER_LINK.fullmatch(line.text))
    ways_back = {text for text, uses in links.items() if uses > 2}  # such as "Back to the top"
    hidden += [_inline(line.text) for line in lines if line.text in ways_back]
    kept = _with_quotes_spaced([line for line in lines if line.text not in ways_back])
    return [part for line in _inside_folds(kept) for part in _reduce(line)], hidden, contents


def _inside_folds(lines: list[Line]) -> Iterator[Line]:
    """Where folds ask, all that one holds is its answer, even a heading or another fold."""
    ask = mostly("?" in line.text for line in lines if "</summary>" in line.text)
    tags = "".join(line.text for line in lines if not line.is_code)
    if not ask or tags.count("<details") != tags.count("</details>"):
        yield from lines
        return
    depth = 0
    for line in lines:
        depth += 0 if line.is_code else line.text.count("<details")
        if depth and line.heading:
            yield replace(line, text=f"**{line.text.replace('**', '')}**", heading=0)
        else:
            is_inner = depth > 1 and not line.is_code
            yield replace(line, text=re.sub("</?summary>", "", line.text)) if is_inner else line
        depth = max(0, depth - (0 if line.is_code else line.text.count("</details>")))


def _with_quotes_spaced(lines: list[Line]) -> list[Line]:
    """In a file that quotes, ">So" is a quotation too. In any other, it may mark an option."""
    if not any(line.text.lstrip().startswith("> ") for line in lines):
        return lines
    return [replace(line, text=_TIGHT_QUOTE.sub(r"\g<0> ", line.text)) for line in lines]


def _without_contents(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """A section that is mostly links into the same page is neither a topic nor a question."""
    kept: list[Line] = []
    contents: list[Line] = []
    starts = [index for index, line in enumerate(lines) if line.heading or index == 0]
    for start, end in pairwise([*starts, len(lines)]):
        section = lines[start:end]
        links = sum(bool(_INNER_LINK.fullmatch(line.text)) for line in section)
        is_contents = links > max(1, sum(bool(line.text) for line in section) / 2 - 1)
        (contents if is_contents and lines[start].heading > 1 else kept).extend(section)
    return kept, contents


def _counted(lines: Iterable[Line]) -> Iterator[Line]:
    """As a reader sees lists: one typed as 1, 1, 1 counts up, and a styled one has letters."""
    count, is_lettered = 0, False
    items: int | None = None  # so far in a numbered list of HTML
    for line in lines:
        is_lettered = bool(_LETTERED_LIST.match(line.text)) or (
            is_lettered and not line.text.startswith("</")
        )
        if _OPENS_LIST.match(line.text):
            items = 0 if "<ol" in line.text else None
        elif typed := _LIST_ITEM.fullmatch(line.text):
            items = items if items is None else items + 1
            line = replace(line, text=f"{items}. {typed[1]}" if items else f"- {typed[1]}")
        if is_lettered and (typed := re.match(r"\s*([1-9])\. ", line.text)):
            line = replace(line, text=f"{LETTERS[int(typed[1]) - 1]}. {line.text[typed.end() :]}")
        item = None if line.is_code else _NESTED_ONE.match(line.text)
        count = count + 1 if item else count * (not line.text)
        yield replace(line, text=f"{item[1]}{count}. {item[2]}") if item else line


def markdown_to_text(text: str) -> str:
    return "\n".join(
        line.text if line.is_code else _inline(line.text) for line in split_lines(text)
    )


def _reduce(line: Line) -> Iterator[Line]:
    if line.is_code or not line.text:
        yield line
        return
    text = re.sub(r"^\s*>(?: |$)(?:\[!\w+\][-+]? )?", "", line.text)  # a quote, or a callout
    line = line if text == line.text else replace(line, is_quoted=True)
    text = re.sub(":(?:white|heavy)_check_mark:", "✅", text).replace(" :x:", " ❌")
    text = _SUMMARY.sub(_as_label, _ADMONITION.sub(r"\1", text))
    is_fold = "<summary" in text and "Answer:</summary>" not in text
    if "`" not in text and (paint := _PAINT.search(text)) and not text.endswith(paint[0]):
        is_painted = "color" in paint[0] or paint[1] == "mark"
        if is_painted and _OPTION_START.fullmatch(text[: paint.start()]):
            line = replace(line, cues=line.cues | {"colour"})
        text = re.sub("</(?:span|p|div)>", "", _PAINT.sub("", text))
    indent = text[: len(text) - len(text.lstrip())]
    is_option = re.match(r"\s*(?:[-*+] |[A-La-l][.)] )", text)  # it may ask about <details>
    for part in filter(
        str.strip, [text] if is_option and text.count("<") < 2 else _FOLDING.split(text)
    ):
        yield replace(line, text=indent + _inline(part.strip()), is_fold=is_fold)
        is_fold = False
    if not text.strip():
        yield replace(line, text="")


def _as_label(summary: re.Match[str]) -> str:
    """A fold that is opened by "Show the answer", in any language, holds the key."""
    words = " ".join(re.findall(r"\w+", re.sub(r"</?\w+>", "", summary[1])))
    is_a_button = _SHOWS_ANSWER.fullmatch(words) and "?" not in summary[1]
    return "Answer:" if is_a_button else summary[0]


def _inline(text: str) -> str:
    if not _NEEDS_PARSING.search(text):
        return text
    # An option that is nothing but a tag asks about that tag.
    if not re.fullmatch(r"\W*(?:\[.\]|\w[.)])? *<.*>", text) or _WHOLE_SPAN.fullmatch(text):
        text = _reduce_spans(text)
        text = re.sub(r" *<br ?/?>(?![^`]*`(?:[^`]*`[^`]*`)*[^`]*$) *", "\n", text)
    text = text if "`" in text else _UNDERSCORED.sub(r"**\1**", text)
    tokens = _PARSER.parseInline(_HARD_BREAK.sub("", text))[0].children or []
    return "".join(_render(tokens)).strip()


def _reduce_spans(text: str) -> str:
    pieces = re.split(r"(`[^`]*`)", " " + text)
    for pattern in (_MATH, _SPAN):
        pieces[::2] = [pattern.sub(lambda tag: html_to_text(tag[0]), each) for each in pieces[::2]]
    return "".join(pieces)[1:]


def _render(tokens: list[Token]) -> Iterator[str]:
    link_end = ""
    for token in tokens:
        match token.type:
            case "code_inline":
                yield f"`{token.content}`"
            case "em_open" | "em_close":
                yield "*"
            case "strong_open" | "strong_close":
                yield token.markup  # __init__ is a name more often than it is bold
            case "softbreak" | "hardbreak":
                yield "\n"
            case "image":
                yield picture_mark(str(token.attrs["src"]))
            case "html_inline" if re.match(r"<img .*src=", token.content):
                yield html_to_text(token.content)
            case "link_open":
                address = str(token.attrs["href"])
                is_worded = address.startswith("http") and token.markup != "autolink"
                link_end = f"]({address})" if is_worded else ""
                yield "[" * is_worded
            case "link_close":
                yield link_end
            case _:
                yield token.content
