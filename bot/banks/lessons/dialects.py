"""What note-taking tools add to Markdown, as plain Markdown: LaTeX, MyST, Obsidian and the like."""

import re
from collections.abc import Iterator
from contextlib import suppress

from bot.banks.formats.markup import html_to_text
from bot.banks.formats.pictures import names_a_picture, picture_mark

_TITLE = re.compile(r"\A---\n(?:[\w-]+:.*\n|[ -] .*\n)*?title: *(.+)\n")
_DIRECTIVE = re.compile(r"^(`{3,}|:{3,})\{([\w-]+)\} *(.*)\n((?:(?!\1).*\n)*+)\1 *$", re.MULTILINE)
_CODE = r"^ *(?P<fence>`{3,}|~{3,}).*\n(?:(?! *(?P=fence)).*\n)*+ *(?P=fence)`* *$|`[^`\n]+`"
_QUOTED = re.compile(rf"{_DIRECTIVE.pattern}|\{{[\w:-]+\}}`[^`\n]+`|(?P<code>{_CODE})", re.M)
_OPTIONS = re.compile(r"\A(?:---\n(?s:.*?)---\n|(?::[\w-]+:.*\n)+)")
_DRAWING = re.compile(r"^```mermaid\n[^`]*```", re.MULTILINE)
_ROLE = re.compile(r"\{([\w:-]+)\}`([^`<\n]+?) *(?:<[^`>\n]*>)?`")
_BOX = re.compile(r"^ *:{3,}.*$|^\([\w-]+\)= *$", re.MULTILINE)
_WIKI_LINK = re.compile(r"(!?)\[\[([^\W_][^\[\]|\n]*)(?:\|([^\[\]\n]*))?\]\]")
_ASIDE = re.compile(r"<(script|style)\b[^<]*</\1>|^(?:#[^\W\d][\w/-]* *)+$", re.MULTILINE)
_TAG = re.compile(r"</?(?:div|span|center|a|i)(?: [^<>\n]*)?>|^<br ?/?>", re.MULTILINE)
_HIGHLIGHT = re.compile(r"(?<![\w=])==(\w[^=\n]*?(?<=\S))==(?![\w=])")
# As in Pandoc, so that "$5 or $10" is money.
_MATH = re.compile(
    r"\$\$([^$]{1,2000})\$\$|(?<![\\$])\$(?![\s$])([^$\n]{1,500})(?<![\s\\])\$(?!\d)"
    r"|\\\((.{1,500}?)\\\)"
)
_SPACED = re.compile(r"\s*([=≈≠≤≥<>∈∉⊂⊆∪∩→⇒⟹≻⪰∣])\s*")
_COMMAND = re.compile(r"\\[A-Za-z]")


def plain_markdown(text: str) -> tuple[str, list[str]]:
    """The text, and the drawings, scripts and tags that it has lost. Code stays as it is."""
    text = "".join(piece if is_code else _directives(piece) for piece, is_code in _pieces(text))
    drawings = _DRAWING.findall(text)
    pieces = [*_pieces(_DRAWING.sub("", text))]
    lost = [
        found[0] for piece, is_code in pieces if not is_code for found in _ASIDE.finditer(piece)
    ]
    return "".join(
        piece if is_code else _inline(piece) for piece, is_code in pieces
    ), drawings + lost


def stated_title(text: str) -> str:
    """That of the front matter."""
    return found[1].strip("\"' ") if (found := _TITLE.match(text)) else ""


def _pieces(text: str) -> Iterator[tuple[str, bool]]:
    """Stretches of the text, and whether each is code. MyST quotes other things too."""
    start = 0
    for found in _QUOTED.finditer(text):
        if found["code"]:
            yield text[start : found.start()], False
            yield found[0], True
            start = found.end()
    yield text[start:], False


def _directives(text: str) -> str:
    return _DIRECTIVE.sub(_directive, text)


def _directive(found: re.Match[str]) -> str:
    _, name, argument, body = found.groups()
    body = _OPTIONS.sub("", body)
    if name.startswith("code"):
        return f"```{argument}\n{body}```"
    if name == "math":
        return f"$${argument}{body}$$"
    if name in ("figure", "image"):
        return f"{picture_mark(argument)}\n\n{body}"
    return f"**{argument or name.capitalize()}:**\n\n{body}"


def _inline(text: str) -> str:
    text = _TAG.sub("", _BOX.sub("", _ASIDE.sub("", _ROLE.sub(_role, text))))
    text = _HIGHLIGHT.sub(r"**\1**", _WIKI_LINK.sub(_wiki_link, text))
    return _MATH.sub(_formula, text)


def _role(found: re.Match[str]) -> str:
    name, words = found.groups()
    if name.endswith("ref"):
        return f"“{words.replace('_', ' ')}”"
    return f"${words}$" if name == "math" else words


def _wiki_link(found: re.Match[str]) -> str:
    is_embedded, target, label = found.groups()
    if is_embedded and names_a_picture(target):
        return picture_mark(target)
    return label or target.replace("#", ": ")


def _formula(found: re.Match[str]) -> str:
    """On one line, like Word's equations. One that cannot be converted is shown as code."""
    from latex2mathml.converter import convert

    latex = " ".join(next(filter(None, found.groups())).split())
    with suppress(Exception):  # the library's errors have no common class
        text = html_to_text(convert(latex))
        if text and not _COMMAND.search(text):
            text = _SPACED.sub(r" \1 ", text.replace("\xa0", " ")).replace(",", ", ").strip()
            return re.sub(r"[\\_*\[]", r"\\\g<0>", text)
    return f"`{latex}`"
