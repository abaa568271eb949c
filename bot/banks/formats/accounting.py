"""Checking a reader's result against its source, so that nothing is dropped in silence."""

import html
import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from bot.banks.formats import places
from bot.banks.formats.draft import Draft
from bot.banks.formats.pictures import PICTURE
from bot.domain.questions import normalise
from bot.language import say, say_count

QUOTED_CHARS = 300
_WORD = re.compile(r"[^\W_]+")
_PHRASE_END = re.compile(r"[^\w ]|_")
# A key and its verdicts are kept as marks on the options, not as words.
_KEY_WORD = re.compile(r"[^\W\d]|(?:in)?correct|wrong|right|option|is|not|because|true|false")


class Contents:
    """What a draft holds, to ask whether a line or a cell got into it."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    @cached_property
    def _text(self) -> str:
        return self._draft.content()

    @cached_property
    def _words(self) -> str:
        return "\n".join(map(_spaced, self._text.split("\n")))

    def hold(self, text: str) -> bool:
        """Each of its phrases must be there, since single words may be by chance."""
        if text.strip() in self._text or html.unescape(text).strip() in self._text:
            return True
        phrases = map(_spaced, _PHRASE_END.split(text))
        return bool(_WORD.search(text)) and all(phrase in self._words for phrase in phrases)


def _spaced(text: str) -> str:
    """Its words, with a space on both sides of each."""
    words = (word for word in _WORD.findall(text.casefold()) if not _KEY_WORD.fullmatch(word))
    return " ".join(["", *words, ""])


def left_out_remarks(left_out: Iterable[tuple[str, str]]) -> Iterator[str]:
    """One remark for each text, however often it comes. Struck-out text stands between tildes."""
    where: dict[str, list[str]] = {}
    for place, text in left_out:
        where.setdefault(normalise(PICTURE.sub("🖼", text)), []).append(place)
    for text, (first, *later) in where.items():
        quoted = text if len(text) <= QUOTED_CHARS else text[:QUOTED_CHARS] + "…"
        if not text.strip("~ "):
            continue
        if text.startswith("~~") and not later:
            yield places.at(
                first, say("struck out, so left out: “{text}”", text=quoted.strip("~ "))
            )
        elif later:
            yield places.at(
                first,
                say_count(
                    len(later) + 1,
                    "left out {count} time: “{text}”",
                    "left out {count} times: “{text}”",
                    text=quoted,
                ),
            )
        elif text == "🖼":
            yield places.at(first, say("a picture that belongs to no question was left out"))
        else:
            yield places.at(first, say("left out: “{text}”", text=quoted))


def unused_fields(names: Iterable[str]) -> list[str]:
    """The remark on columns or fields that no question has a place for."""
    listed = ", ".join(f"“{normalise(name)[:40]}”" for name in dict.fromkeys(names))
    return [say("these columns or fields were left out: {names}", names=listed)] if listed else []
