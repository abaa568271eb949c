"""What the rules share: telling a sentence that stands alone, and building a draft."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.domain.drafting.grammar import shape
from bot.domain.drafting.passages import Passage, sentences, without_marks
from bot.domain.questions import Question

GAP = "_____"
SENTENCE_CHARS = 300

# These need the sentence before them, tell of one example, or speak of the course itself.
_LEANS = re.compile(
    r"^(?:it|its|this|that|these|those|they|their|there|here|he|she|such|both|so|but|and|or|then"
    r"|also|however|thus|hence|now|otherwise|instead|another|other|similarly|again|i|my|our"
    r"|therefore|finally|next|same|ex|eg)\b"
    r"|\b(?:for example|for instance|suppose|imagine|let['’]s|let us|above|below|we['’]ll|we will"
    r"|this|these|such(?! as| that)|our|following|previous|former|latter"
    r"|(?:described|discussed|mentioned|seen|shown) (?:earlier|before|later)"
    r"|(?:that|those) (?:case|example|way)s?"
    r"|(?:figure|fig\.|table|chapter|section|slide) \d+|https?)\b"
    r"|\b(?:in|of|to|by|for|with|the|an?|and|or|that|which|is|are|as|from|on|more)$",
    re.IGNORECASE,
)
_NOT_PROSE = re.compile(r"[{}\\=<>|\ue000-\uf8ff\U0001d400-\U0001d7ff]|\$\S*\$|;$|\w\(\)")
# Headings that could stand over anything.
_EMPTY_HEADING = re.compile(
    r"(?:(?:an?|the|key|main|core|basic|important|common|some|other|more|quick|general|and|of) )*"
    r"(?:intro(?:duction)?|overview|summary|recap|review|notes?|ideas?|concepts?|terms?|points?"
    r"|terminology|definitions?|explanation|takeaways?|basics|types?|components?|features?|steps|benefits"
    r"|misc|class|topic|glossary|practices|(?:dis)?advantages|characteristics|properties|conclusions?|cont(?:inued?|['’]?d)?"
    r"|(?:chapter|lecture|unit|week|module|part|lesson) \w{1,4})\W*",
    re.IGNORECASE,
)
_HEADING_TRIM = re.compile(
    r"^(?:(?:chapter|lecture|unit|week|module|part|lesson|topic|section|day)[ -]*[\dIVX.]+\b\W*"
    r"|\W*(?:\d[\d.]*|[A-Z][.)]|[IVX]+\.)\)? +(?:[·:–—-] )?|[^\w`\"“‘'(]+)"
    r"|\W*\bcont(?:inued|['’]?d|s)?\W*$| \(\d+(?: of \d+)?\)$|:$",
    re.IGNORECASE,
)
# Anything else is a line of text that was taken for a heading.
_HEADING_SHAPE = re.compile(r"[DNJGP][DNJGPBFIC,]{0,7}(?<=[NGB])")
_SMALL_WORDS = {"a", "an", "the", "of", "in", "to", "and"}


@dataclass(frozen=True, slots=True)
class Find:
    """A rule's draft, before it is weighed against the whole document and given its subject."""

    card: Question
    heading: str
    term: str = ""
    uses: int = 0  # how often the document must have the term, for it to be worth learning


def stands_alone(text: str) -> bool:
    is_paired = text.count("(") == text.count(")") and text.count('"') % 2 == 0
    is_whole = is_paired and not text.endswith((":", "?", ",", "…", "..."))
    is_prose = not _NOT_PROSE.search(re.sub(r"`[^`]*`", "", text))
    return is_whole and is_prose and len(text) <= SENTENCE_CHARS and not _LEANS.search(text)


def statements(found: Sequence[Passage]) -> Iterator[tuple[Passage, str, str]]:
    """Each sentence that makes sense alone: its passage, as it was written, and without marks."""
    for passage in found:
        if not passage.is_code and " | " not in passage.text:
            for sentence in sentences(passage.text)[: -1 if passage.is_cut else None]:
                if stands_alone(text := without_marks(sentence)):
                    yield passage, sentence, text


def mentions(text: str, words: str) -> bool:
    return bool(words and re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text, re.IGNORECASE))


def words_of(text: str) -> tuple[str, ...]:
    """A plural counts as its singular."""
    return tuple(word.removesuffix("s") for word in re.findall(r"\w+", text.casefold()))


def stems(text: str) -> set[str]:
    """Enough of each word to match "broadcast" with "broadcasting"."""
    return {word[:5] for word in words_of(text) if not word.isdecimal()} - _SMALL_WORDS


def bare_heading(heading: str) -> str:
    """Without its number, or a "continued"."""
    return _HEADING_TRIM.sub("", heading.replace("*", ""))


def subject_of(heading: str) -> str:
    """Empty for a heading such as "Key ideas"."""
    heading = bare_heading(heading)
    is_a_name = _HEADING_SHAPE.fullmatch(shape(re.sub(r" \(\w+\)", "", heading)))
    return heading if is_a_name and not _EMPTY_HEADING.fullmatch(heading) else ""


def flashcard(front: str, back: str, *evidence: str) -> Question:
    back = re.sub(r" +(?=[ .,](?: |$)| )", "", back)  # a PDF leaves spaces after bold words
    return Question("", front, kind="card", back=back, evidence=evidence)


def blank(text: str, accept: Sequence[str], *evidence: str, is_exact: bool = False) -> Question:
    accepted = tuple(dict.fromkeys(accept))
    return Question(
        "", text, kind="text", accept=accepted, case_sensitive=is_exact, evidence=evidence
    )
