"""Which lines of a Markdown page lie inside its <details> folds, and what that makes of them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.banks.formats.profiles import mostly
from bot.banks.formats.text.lines import Line


def settle_folds(lines: Sequence[Line]) -> Iterator[Line]:
    """Unless every fold is closed, nothing tells where one ends."""
    tags = ["" if line.is_code else line.text for line in lines]
    opened = sum(text.count("<details") for text in tags)
    if not opened or opened != sum(text.count("</details>") for text in tags):
        yield from lines
        return
    ask = mostly("?" in line.text for line in lines if "</summary>" in line.text)
    depth = 0
    for line, text in zip(lines, tags, strict=True):
        depth += text.count("<details")
        if not depth:
            yield replace(line, is_outside_folds=True)
        else:
            yield _as_answer(line, is_inner=depth > 1) if ask and not line.is_code else line
        depth = max(0, depth - text.count("</details>"))


def _as_answer(line: Line, *, is_inner: bool) -> Line:
    """Where folds ask, all that one holds is its answer, even a heading, a rule or a fold."""
    if line.heading:
        return replace(line, text=f"**{line.text.replace('**', '')}**", heading=0)
    if line.text == "---":
        return replace(line, text="")
    return replace(line, text=re.sub("</?summary>", "", line.text)) if is_inner else line
