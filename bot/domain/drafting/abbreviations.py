"""Flashcards that spell out the abbreviations that a document goes on to use."""

import re
from collections.abc import Iterator, Sequence

from bot.domain.drafting.passages import Passage, plain, sentences
from bot.domain.drafting.wording import Find, flashcard

USES = 5  # counting the one that spells it out

_BRACKETS = re.compile(r"\(([^()]{2,70})\)")
_SHORT = re.compile(r"[A-Z][A-Za-z]{1,4}[A-Z]s?")  # two letters could stand for anything
_LABELLED = re.compile(
    r"(?P<short>[A-Z]{3,6})(?::| [-–=]| stands for) (?P<long>[\w /-]+)(?:[.,]|$)"
)
_SMALL_WORDS = {"of", "and", "for", "the", "to", "a", "as", "in", "on", "over", "per", "&"}
_PLURAL = re.compile(
    r"(?P<stem>.+?)(?P<ending>(?<!ser)(?<!spec)ies|(?:(?<=ss)|(?<=x)|(?<=sh)|(?<=tch))es"
    r"|(?<![siu])(?<![si]e)(?<!ice)s|(?<=vice)s)(?P<rest> (?:of|on|per) .+|)"
)
# Writers put "networks (LAN)" too. "Services" and the like may be part of the name.
_COUNTED = re.compile(
    r"^(?!.* of ).* (?:network|unit|machine|protocol|interface|device|acid|controller|circuit"
    r"|card|provider|locator|technologie)s$",
    re.IGNORECASE,
)
# Who wrote, published or licensed something is seldom what is taught.
_CREDIT = re.compile(
    r"©|\b(?:copyright|licen[cs]e[ds]?|universit\w+|college|institute|association|department"
    r"|administration|bureau|school|journal|conference)\b",
    re.IGNORECASE,
)


def abbreviations(found: Sequence[Passage]) -> Iterator[Find]:
    """Such as "network interface card (NIC)", or the other way round."""
    for passage in (passage for passage in found if not passage.is_code):
        for sentence in sentences(passage.text):
            for short, long in _pairs(plain(sentence)):
                if not _CREDIT.search(sentence):
                    card = flashcard(f"What does **{short}** stand for?", long, sentence)
                    yield Find(card, passage.heading, short, USES)


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    if (match := _LABELLED.match(text)) and _spells(match["long"], match["short"]):
        yield match["short"], match["long"]
    for match in _BRACKETS.finditer(text):
        before, inside = text[: match.start()].split(), match[1]
        if _SHORT.fullmatch(inside):
            short, tries = inside, [" ".join(before[-n:]) for n in range(1, 9)]
        elif before and _SHORT.fullmatch(before[-1]):
            short, tries = before[-1], [inside]
        else:
            continue
        if long := next((each for each in tries if _spells(each, short)), None):
            long = long.strip("“”\"'")
            if short.endswith("s") or _COUNTED.match(long):
                long = _singular(long)
            if long:
                yield short.removesuffix("s"), long


def _singular(words: str) -> str:
    """Empty where the spelling leaves a doubt, as with "analyses" and "bases"."""
    match = _PLURAL.fullmatch(words)
    if not match:
        return ""
    return match["stem"] + ("y" if match["ending"] == "ies" else "") + match["rest"]


def _spells(words: str, short: str) -> bool:
    parts = [part for part in re.split(r"[ /-]", words.casefold()) if part]
    initials = (
        "".join(part[0] for part in parts if part not in skipped) for skipped in ((), _SMALL_WORDS)
    )
    is_clean = bool(parts) and parts[0] not in _SMALL_WORDS
    return is_clean and short.removesuffix("s").casefold() in initials
