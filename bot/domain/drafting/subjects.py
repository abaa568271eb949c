"""What a document is about: the subject that its cards name, and the words that it uses."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from bot.domain.drafting.grammar import is_known, is_misspelt
from bot.domain.drafting.passages import Source
from bot.domain.drafting.wording import mentions, stems, subject_of, words_of
from bot.domain.questions import Bank

SHORT_CHARS = 3_000  # in a page or two, a term has no room to recur
TERM_WORDS = 4
HEADING_USES = 4  # of one of its words, for a heading to say what the notes are about

# What stands around a subject in a title: "Unit 3: Tort (part 2)", "BIO 101 Notes on cells".
_AROUND = re.compile(
    r"(?i:\b(?:chapter|lecture|unit|week|module|part|lesson|topic|theme|day)[ -]*[\dIVX.]+\b"
    r"|\b(?:(?:\w+ive |lecture )?(?:notes|presentation)(?: on| for.*)?|intro(?:duction)?(?: to)?"
    r"|key concepts|topic)\b)"
    r"|\b[A-Z/ ]+ \d{3,4}\b|\b[A-Z]*\d[\w.]*|\b[IVX]+\b(?!/)"  # a course's code, or a number
    r"|\(.*?(?:\)|$)|[:|–—]|- "
)
_FORM_FIELD = re.compile(r"(?:^|(?<=· ))[^\d:·]{1,25}: *\S*[\d@][^·]{0,20}(?=·|$)")  # "Room: B12"
# Notes seldom use the one word that names their field, such as "Microeconomics".
_FIELD = re.compile(r"(?i)\w{3,}(?:ics|logy|graphy|sophy|nomy|stry|tory|ance)|law")
# A file's name, or who teaches it.
_NO_SUBJECT = re.compile(
    r"_|^[a-z]\S*$|^[A-Z]{2}$|(?i:^(?:readme|lectures?|exercises|slides|final|midterm)$"
    r"|universit|college|institute|faculty|department|\bby\b)"
)


@dataclass(frozen=True, slots=True)
class Document:
    subject: str
    phrases: Counter[tuple[str, ...]]  # how often each run of a few words occurs
    is_short: bool

    def repeats(self, term: str, times: int) -> bool:
        return self.is_short or self.phrases[words_of(term.partition("(")[0])] >= times

    def has_typo(self, text: str) -> bool:
        """A word that is in no dictionary and nowhere else in the notes, or a PDF's "pro-ceeds"."""
        halves = re.findall(r"\b([a-z]+)-([a-z]+)\b", text)
        return any(is_known(start + end) and not is_known(end) for start, end in halves) or any(
            is_misspelt(word) or not (is_known(word) or self.repeats(word, 2))
            for word in re.findall(r"(?<![\w`-])[a-z]{3,}\b", text)
        )

    def uses(self, title: str, times: int) -> bool:
        """Unlike a date, a misspelling or a lecturer's name, a subject has the notes' own words."""
        is_used = any(self.repeats(word, times) for word in title.split() if stems(word))
        return is_used and not self.has_typo(title.lower())

    def is_about(self, title: str) -> bool:
        """A lone word, such as "Preface", needs more evidence than a phrase does."""
        return self.uses(title, 1 if " " in title else HEADING_USES)

    def context(self, headings: Sequence[str], front: str, answer: str) -> str:
        """Cards are shuffled, so each says what it is about, short of giving its answer away."""

        def adds(part: str) -> bool:
            return not (mentions(front, part) or _gives_away(part, front, answer))

        subject = self.subject if adds(self.subject) else ""
        own = next((each for each in headings if self.uses(each, HEADING_USES) and adds(each)), "")
        if mentions(own, subject) or mentions(subject, own):
            return max(own, subject, key=len)
        return " · ".join(filter(None, [subject, own]))


def document_of(bank: Bank, lessons: Sequence[Source]) -> Document:
    text = " ".join(f"{lesson.title} {lesson.text}" for lesson in lessons)
    words = words_of(text)
    phrases = Counter(
        words[start : start + count]
        for count in range(1, TERM_WORDS + 1)
        for start in range(len(words) - count + 1)
    )
    document = Document("", phrases, len(text) < SHORT_CHARS)
    # A cover also has notices, forms and names. Its subject is what the notes go on to speak of.
    titled = (p for p in _parts(bank.title) if _FIELD.fullmatch(p) or document.is_about(p))
    covered = (p for p in _parts(bank.description) if document.uses(p, HEADING_USES))
    subjects = (part for part in chain(titled, covered) if not _NO_SUBJECT.search(part))
    return replace(document, subject=next(subjects, ""))


def _parts(cover: str) -> Iterator[str]:
    for part in _AROUND.split(_FORM_FIELD.sub("", cover)):
        yield subject_of(part.strip(" ,-"))


def _gives_away(context: str, front: str, answer: str) -> bool:
    """If it has half of the answer's words, in any form, or one item of a list."""
    hidden = (stems(line) - stems(front) for line in answer.splitlines())
    told = context.casefold()
    return any(each and 2 * sum(stem in told for stem in each) >= len(each) for each in hidden)
