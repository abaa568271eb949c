"""Double stars that make text bold, as opposed to those of 2**3, **kwargs and `int **`."""

import re

# Code, a power, or any other character but a pair of stars
_INSIDE = r"(?:`[^`\n]*+`|(?<=[\d)])\*\*(?=[\d(])|(?!\*\*).)++"
_PAIR = re.compile(rf"(`[^`\n]*+`|(?<=[\d)])\*\*(?=[\d(]))|\*\*(?! )({_INSIDE})\*\*")
_WHOLE = re.compile(rf"\*\*({_INSIDE})\*\*", re.DOTALL)
_LEADING = re.compile(rf"([^\w*]{{0,8}}(?:\* )?)\*\*({_INSIDE})\*\*(.*)", re.DOTALL)


def unbolded(text: str) -> str:
    """Without any bold."""
    return _PAIR.sub(lambda found: found[1] or found[2], text) if "**" in text else text


def without_bold(text: str) -> str:
    """Bold that covers a whole question or option stresses nothing in it."""
    return found[1] if (found := _WHOLE.fullmatch(text)) else text


def around_leading_bold(text: str) -> tuple[str, ...] | None:
    """The signs before the bold that opens a line, the bold text, and the rest."""
    return found.groups() if "**" in text and (found := _LEADING.fullmatch(text)) else None
