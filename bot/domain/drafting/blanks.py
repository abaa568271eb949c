"""Fill-in-the-blank questions on names, commands and figures."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.domain.drafting.grammar import shape
from bot.domain.drafting.meanings import is_a_phrase, is_term
from bot.domain.drafting.passages import Passage, sentences, without_marks
from bot.domain.drafting.wording import GAP, Find, blank, stands_alone, statements, stems

THING_WORDS = 6  # fewer describe too many things
COMMAND_WORDS = 2

_NAMED = re.compile(
    r"(?:[\w -]{2,40}(?::| [-–]) )?(?P<sentence>(?P<thing>[A-Z][^:;()=\"“]+) (?:is|are) "
    r"(?:\w+ly |often )?(?:called|known as|termed|referred to as) (?:an? |the )?)"
    r"[\"“‘]?(?P<name>[\w-]+(?: [\w-]+){0,2})[\"”’]?(?: \([A-Z]+\))?\.?"
)
# The name is then only another name, or belongs to one part of the sentence, or to an example.
_RUNS_ON = re.compile(
    r"\b(?:what|which|that|it|they|and(?: \w+)?|so|,)$|\b(?:called|known as|also|other|the two)\b"
    r"|^(?:If|To) |^When(?!.*, )|(?<!^)\b[A-Z]\b"
)

_COMMAND = r"`(?P<command>[^`]{1,40})`"
_COMMANDS = (
    re.compile(rf"The {_COMMAND} command (?!is |has )[a-z]+s .+"),
    re.compile(rf"(?:Use|Run) (?:the )?{_COMMAND}(?: command)? to .+"),
    re.compile(rf"To .+, (?:use|run|type) (?:the )?{_COMMAND}(?: command)?\.?"),
)
_LEADS_TO_COMMAND = re.compile(r"To [^`]{10,150}, (?:use|run|type)[a-z ]{0,25}:")

_NUMBER = r"(?P<number>[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*(?:\.\d+)?)"
_UNITS = r"°[CF]|[kKMGTP]i?[Bb](?:/s|ps|it/s)?|[kMG]?Hz|[kM]?W|[mµμn]m|mmHg|bpm|bits"
# A specification or a limit. Shares, prices and dates mostly belong to a story or a sum.
_FIGURES = (
    re.compile(rf"\b(?:is|has|provides|draws) {_NUMBER}(?P<unit> ?(?:{_UNITS}))(?![\w/-])"),
    re.compile(rf"\b(?:(?:needs?|requires?) at least|must have) {_NUMBER}(?P<unit>) [A-Za-z]"),
)
_WORKED_EXAMPLE = re.compile(
    r"\b(?:if|say|assum\w+|examples?|consider|suppose|given|calculate|find|e\.g|would|we|will"
    r"|was|were|had|than)\b|[×→=$€£?]",
    re.IGNORECASE,
)
# What such a figure measures was said in an earlier sentence.
_UNNAMED = re.compile(r"\b(?:it|its|they|their|them|default|first|last|other)\b|:", re.IGNORECASE)


def names(found: Sequence[Passage]) -> Iterator[Find]:
    """Such as "…is called osmosis"."""
    for passage, sentence, text in statements(found):
        match = _NAMED.fullmatch(text)
        if not match or not is_term(name := match["name"]) or _RUNS_ON.search(match["thing"]):
            continue
        thing = match["thing"]
        is_described = len(thing.split()) >= THING_WORDS and (
            is_a_phrase(thing) or "W" in shape(thing)
        )
        # "Cooling that is done by water is called water cooling" answers itself.
        if is_described and not stems(re.sub(r" \S+$", "", name)) & stems(thing):
            asked = f"{match['sentence']}{GAP}."
            yield Find(blank(asked, [name], sentence), passage.heading)


def commands(found: Sequence[Passage]) -> Iterator[Find]:
    for passage, sentence, text in statements(found):
        match = next(filter(None, (pattern.fullmatch(text) for pattern in _COMMANDS)), None)
        if match and text.count("`") == 2:
            command = match["command"]
            asked = text.replace(f"`{command}`", GAP)
            if _is_typable(command) and not stems(command) & stems(asked):
                card = blank(asked, [command], sentence, is_exact=True)
                yield Find(card, passage.heading)
    for lead, code in pairwise(found):
        sentence, command = sentences(lead.text)[-1], code.text.removeprefix("$ ")
        text = without_marks(sentence)
        is_asked = _LEADS_TO_COMMAND.fullmatch(text) and stands_alone(text[:-1])
        if code.is_code and is_asked and _is_typable(command):
            card = blank(f"{text} {GAP}", [command], sentence, command, is_exact=True)
            yield Find(card, lead.heading)


def figures(found: Sequence[Passage]) -> Iterator[Find]:
    for passage, sentence, text in statements(found):
        is_a_sentence = text[:1].isupper() and text.endswith(".") and "`" not in text
        if not is_a_sentence or _WORKED_EXAMPLE.search(passage.text):
            continue
        match = next(filter(None, (pattern.search(text) for pattern in _FIGURES)), None)
        if not match or _UNNAMED.search(text[: match.end()]):
            continue
        number = match["number"]
        if number != "1" and re.findall(r"\b\d[\d,.]*\b", text).count(number) == 1:
            asked = text[: match.start("number")] + GAP + text[match.end("number") :]
            accept = [number, number.replace(",", ""), number + match["unit"]]
            yield Find(blank(asked, accept, sentence), passage.heading)


def _is_typable(command: str) -> bool:
    """Nobody could guess the file names and placeholders of an example, or whose flag it is."""
    is_short = 0 < len(command.split()) <= COMMAND_WORDS and not command.startswith("-")
    return is_short and not re.search(r"[\n<>\[\]{}\"'/]|\w\.\w|\b(?:foo|bar|[A-Z]{4,})\b", command)
