"""One line of Markdown as bank text, with what its quotes, folds and colours say about it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.token import Token

from bot.banks.formats.markup import html_to_text
from bot.banks.formats.pictures import picture_mark
from bot.banks.formats.text.lines import Line, split_lines
from bot.banks.formats.vocabulary import ANSWER, QUESTION

LISTED = re.compile(r"\s*(?:[-*+] |[A-La-l][.)] )")
_FOLDING = re.compile(
    r"</?(?:details|summary)\b[^>]*>(?!`)"
    r"|^\s*</?(?:p|div|br|span|li|ol|ul|quiz)\b[^<>]*>$|^(?:</?(?:table|tr|td|blockquote)>){2,}$",
    re.IGNORECASE,
)
# A tag that stands among words, and is not closed, is what they speak of.
_SPOKEN_OF = re.compile(r"(`[^`]*`)|(?<=[\w,] )<(?=(details|summary|mark)>(?:[,.?]| +[^\s<]))")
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
_ANCHOR = r"<a (?:name|id)=[^<>]*>(?: *</a>|(?<=/>))"  # only a link's target
_OUTER_ANCHOR = re.compile(f"^{_ANCHOR}|{_ANCHOR}$")
_MATH = re.compile(r"<math\b.*?</math>")
_WHOLE_SPAN = re.compile(r"<(b|strong|p)>[^<>`]+</\1>")
_UNDERSCORED = re.compile(r"(?<!\w)__(?![a-z_]+__|[A-Z]+__)([^\s_][^_]*)(?<! )__(?!\w)")
_BOLD_ITALICS = re.compile(r"\*\*\*([^*`]+)\*\*\*")
_HIGHLIGHTED_OPTION = re.compile(r"^(\s*(?:[-*+] )?)==(\w[.)] [^=]+)==$")
_ITALIC_LABEL = re.compile(
    r"^([^\w*`]{0,8}(?:\* )?)\*(?! )([^*]{1,25}(?:[:：]|(?=\* ?[:：])))\*(?!\*)"
)
_ITALIC_QUESTION = re.compile(
    r"^((?:\d+[.)] )?)\*(?! )("
    rf"\d+[.)/]|(?i:{QUESTION}) ?\d+\.?"  # its number
    r"|(?:\w* ?\d+[.:)] [^*]+|[^*]+\?)(?=\*$)"  # or all of it
    r")\*(?![\w*])"
)
# What Markdown would take for its own signs: LaTeX, and an index before a call
_VERBATIM = re.compile(
    r"(`[^`]*`)|\\[(\[](?![^\\]*[^\W\d_]{3})(?!\d{4}\\).{1,300}?\\[)\]]|\$[^\s$][^$]{0,300}\$"
    r"|(?<=\w)\[\w{1,20}\](?=\((?!http|#))"
)
_HARD_BREAK = re.compile(r"^([^\\]*(?<![:`]))\\$|(?<= )\\$")  # unlike the end of "C:\Users\"
_NEEDS_PARSING = re.compile(r"[\\&<_\[]")
_ADMONITION = re.compile(r'^(?:\?\?\?\+?|!!!) \w+ "(.*)"$')
_PARSER = MarkdownIt("commonmark")


def markdown_to_text(text: str) -> str:
    return "\n".join(
        line.text if line.is_code else inline_text(line.text) for line in split_lines(text)
    )


def reduced(line: Line) -> Iterator[Line]:
    if line.is_code or not line.text:
        yield line
        return
    text = re.sub(r"^\s*>(?: |$)(?:\[!\w+\][-+]? )?", "", line.text)  # a quote, or a callout
    line = line if text == line.text else replace(line, is_quoted=True)
    text = _OUTER_ANCHOR.sub("", text) if line.heading else text
    text = _SPOKEN_OF.sub(lambda m: m[0] if m[1] or f"</{m[2]}>" in m.string else "&lt;", text)
    text = re.sub(":(?:white|heavy)_check_mark:", "✅", text).replace(" :x:", " ❌")
    text = _SUMMARY.sub(_as_label, _ADMONITION.sub(r"\1", text))
    is_fold = "<summary" in text and "Answer:</summary>" not in text
    if "`" not in text and (paint := _PAINT.search(text)) and not text.endswith(paint[0]):
        is_painted = "color" in paint[0] or paint[1] == "mark"
        if is_painted and _OPTION_START.fullmatch(text[: paint.start()]):
            line = replace(line, cues=line.cues | {"colour"})
        text = re.sub("</(?:span|p|div)>", "", _PAINT.sub("", text))
    indent = text[: len(text) - len(text.lstrip())]
    is_option = LISTED.match(text)  # it may ask about <details>
    for part in filter(
        str.strip, [text] if is_option and text.count("<") < 2 else _FOLDING.split(text)
    ):
        yield replace(line, text=indent + inline_text(part.strip()), is_fold=is_fold)
        is_fold = False
    if not text.strip():
        yield replace(line, text="")


def with_italics_as_bold(line: Line) -> Line:
    """On labels and questions, where they do the job that bold does in other files."""
    if line.is_code or not ("*" in line.text or "==" in line.text):
        return line
    text = _BOLD_ITALICS.sub(r"**\1**", _HIGHLIGHTED_OPTION.sub(r"\1**\2**", line.text))
    for pattern in (_ITALIC_LABEL, _ITALIC_QUESTION):
        text = pattern.sub(r"\1**\2**", text)
    return replace(line, text=text)


def _as_label(summary: re.Match[str]) -> str:
    """A fold that is opened by "Show the answer", in any language, holds the key."""
    words = " ".join(re.findall(r"\w+", re.sub(r"</?\w+>", "", summary[1])))
    is_a_button = _SHOWS_ANSWER.fullmatch(words) and "?" not in summary[1]
    return "Answer:" if is_a_button else summary[0]


def inline_text(text: str) -> str:
    if not _NEEDS_PARSING.search(text):
        return text
    # An option that is nothing but a tag asks about that tag.
    if not re.fullmatch(r"\W*(?:\[.\]|\w[.)])? *<.*>\**", text) or _WHOLE_SPAN.fullmatch(text):
        text = _reduce_spans(text)
        text = re.sub(r" *<br ?/?>(?!(?<= <br>) [a-z]|[^`]*`(?:[^`]*`[^`]*`)*[^`]*$) *", "\n", text)
    text = text if "`" in text else _UNDERSCORED.sub(r"**\1**", text)
    text = _VERBATIM.sub(lambda found: found[1] or _escaped(found[0]), text)
    tokens = _PARSER.parseInline(_HARD_BREAK.sub(r"\1", text))[0].children or []
    return "".join(_render(tokens)).strip()


def _escaped(text: str) -> str:
    return re.sub(r"[\\\[_]", r"\\\g<0>", text)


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
