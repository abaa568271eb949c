"""Flashcards from sentences and lines that say what a term means."""

import re
from collections.abc import Iterator, Sequence

from bot.domain.drafting.grammar import is_known
from bot.domain.drafting.meanings import defines, explains, is_a_phrase, is_term
from bot.domain.drafting.passages import Passage, plain, sentences, without_marks
from bot.domain.drafting.wording import (
    Find,
    bare_heading,
    flashcard,
    stands_alone,
    statements,
    stems,
    words_of,
)

LEAST_WORDS = 5  # after a label, in a language whose grammar the rules do not know
# Of a term that nothing marks out. A longer or a rarer one is more often defined only in part.
TERM_WORDS, USES = 2, 3

_TERM = (
    r"(?:the (?:term|word) |(?P<article>an?|the) )?"
    r"[\"“‘]?(?P<term>[\w`][\w`/+.®’'-]*(?: [\w`/+.®-]+){0,3}?)[\"”’]?"
    r"(?: \([^()]{1,50}\))?(?:, (?:also (?:called|known as)|or) [\w -]{2,40},)?"
)
_OPENER = re.compile(r"^[\w -]{2,40} ?: +|^In (?:[a-z]+ ){0,2}[a-z]+, |^“(?=.*”$)|”$")
_VERB = r"(?:(?P<promise>(?:is|are|can be|may be) defined as|refers? to):?|is|are)"
_STATED = re.compile(rf"{_TERM} {_VERB} (?P<meaning>.+)", re.IGNORECASE)
_APPOSED = re.compile(r"uses? (?P<term>[A-Z][\w-]+(?: [A-Z][\w-]+)?), (?P<meaning>an? .+ that .+)")
# A definition is whole without its source, an example, a contrast or what it leads to.
_COMMENT = re.compile(
    r"(?: \([^()]*\d[^()]*\)|,? e\.g\. [^)]+|, (?:while|whilst|whereas) .+"
    r"|(?<!ing), (?:thus |thereby |making |allowing |avoiding |ensuring )[^()]+)\.$"
)
_LABELLED = re.compile(r"(?P<term>[^:.,;!?|]{2,50}?)(?::| [-–—]|[–—]) +(?P<meaning>.+)")
_UNDER_A_LABEL = re.compile(
    rf"(?P<said>def(?:inition)? ?[:–-] +)?(?:(?:(?:it|this|they|these) )?{_VERB} )?(?P<meaning>.+)",
    re.IGNORECASE,
)
_NAMES_A_TERM = re.compile(
    r"(?:what (?:is|are)|(?:definition|meaning|concept) of) (?:an? |the )?(?P<term>.+?) ?\??", re.I
)
_GLOSSARY = re.compile(r"\b(?:terms|terminology|definitions|glossary|vocabulary)\b", re.IGNORECASE)
_NAMED_IDEA = re.compile(r".+ (?:heuristic|bias|fallacy)", re.IGNORECASE)
# What stands under these judges a thing, and does not define it.
_VERDICTS = re.compile(
    r"advantage|benefit|drawback|limitation|challenge|problems|issues|importance|impact|factors"
    r"|(?:functions|characteristics|features|role|applications|uses|effects) of|conclusion"
    r"|\b(?:pros|cons|why|tips|best)\b",
    re.IGNORECASE,
)


def stated(found: Sequence[Passage]) -> Iterator[Find]:
    """Such as "Inflation refers to…", or "A switch is a device that…"."""
    for passage, sentence, text in statements(found):
        match = _STATED.fullmatch(_OPENER.sub("", text))
        if not match:
            continue
        term, meaning = match["term"], _COMMENT.sub(".", match["meaning"])
        article, is_marked = (match["article"] or "").lower(), _is_marked(term, passage)
        # "The report is a…" tells of one case, unlike "The demand curve is a…".
        is_one_case = article == "the" and " " not in term and not is_marked
        if (explains if match["promise"] else defines)(term, meaning) and not is_one_case:
            is_sure = is_marked or article in ("a", "an")
            yield from _find(term, meaning, passage, sentence, is_sure=is_sure)


def apposed(found: Sequence[Passage]) -> Iterator[Find]:
    """Such as "…uses Slurm, a scheduler that…"."""
    for passage, sentence, text in statements(found):
        match = _APPOSED.search(_COMMENT.sub(".", text))
        if match and defines(match["term"], match["meaning"]):
            yield from _find(match["term"], match["meaning"], passage, sentence, is_sure=False)


def labelled(found: Sequence[Passage]) -> Iterator[Find]:
    """Such as "Latency: the time that one message takes", in English or in another script."""
    for passage in found:
        written, *rest = sentences(passage.text)
        match = _LABELLED.fullmatch(without_marks(written))
        if not match or passage.is_code or (passage.is_cut and not rest):
            continue
        term, meaning = match["term"].strip(), match["meaning"]
        if passage.is_latin and is_known(term) and not _GLOSSARY.search(passage.heading):
            continue  # an everyday word, such as "Cost:", opens a remark
        if passage.is_latin:
            yield from _under(term, meaning, passage, written)
        elif is_term(term) and stands_alone(meaning) and len(meaning.split()) >= LEAST_WORDS:
            card = flashcard(f"{_bold(term)}: …?", _capitalised(meaning), written)
            yield Find(card, passage.heading, term, USES)


def headed(found: Sequence[Passage]) -> Iterator[Find]:
    """Such as "A signal that…", straight under a heading or a bullet that says "Interrupt"."""
    for above, passage in zip([None, *found], found, strict=False):
        if passage.is_first:
            term = _term_of(passage.heading)
        elif above and above.depth < passage.depth:
            term = plain(above.text).rstrip(":")
        else:
            continue
        written, *rest = sentences(passage.text)
        is_announced = re.match(r"(?i)(?:an?|the|it|refers?|def\w*)\b", plain(written))
        if is_announced and not (passage.is_code or (passage.is_cut and not rest)):
            yield from _under(term, without_marks(written), passage, written)


def _under(term: str, text: str, passage: Passage, written: str) -> Iterator[Find]:
    """What follows a label or a heading, if it is a definition, without "It is" and the like."""
    match = _UNDER_A_LABEL.fullmatch(text)
    if not match or not stands_alone(meaning := match["meaning"]):
        return
    is_expected = match["said"] or _NAMED_IDEA.fullmatch(term) or _GLOSSARY.search(passage.heading)
    if match["promise"] or (is_expected and is_a_phrase(meaning)):
        is_sound = explains(term, meaning)
    else:
        is_sound = defines(term, meaning, is_labelled=True)
    if is_sound:
        is_sure = bool(is_expected) or _is_marked(term, passage)
        yield from _find(term, meaning, passage, written, is_sure=is_sure)


def _term_of(heading: str) -> str:
    heading = bare_heading(heading)
    return named["term"] if (named := _NAMES_A_TERM.fullmatch(heading)) else heading


def _is_marked(term: str, passage: Passage) -> bool:
    """By emphasis, by a heading of its own, or by its place in a glossary."""
    is_headed = words_of(_term_of(passage.heading).partition("(")[0]) == words_of(term)
    is_bold = re.search(rf"\*(?:An? |The )?{re.escape(term)}:?\*", passage.text) is not None
    return is_headed or is_bold or bool(_GLOSSARY.search(passage.heading))


def _find(
    term: str, meaning: str, passage: Passage, sentence: str, *, is_sure: bool
) -> Iterator[Find]:
    is_brief = is_sure or len(stems(term.partition("(")[0])) <= TERM_WORDS
    if is_term(term) and is_brief and not _VERDICTS.search(passage.heading):
        card = flashcard(f"Define {_bold(term)}.", _capitalised(meaning), sentence)
        yield Find(card, passage.heading, term, 0 if is_sure else USES)


def _bold(term: str) -> str:
    return term if "`" in term else f"**{term}**"


def _capitalised(text: str) -> str:
    first = text.split()[0]
    return (
        text[0].upper() + text[1:] if first.islower() and not re.search(r"[\d_.`]", first) else text
    )
