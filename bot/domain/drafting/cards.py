"""Flashcards and blanks, found by rule. Few good ones are worth more than many."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from bot.domain.drafting import abbreviations, blanks, definitions, lists
from bot.domain.drafting.passages import Source, passages, sources
from bot.domain.drafting.subjects import Document, document_of
from bot.domain.drafting.wording import Find, mentions, stems, subject_of
from bot.domain.kinds import wording_id
from bot.domain.questions import GENERAL_TOPIC, Bank, Question

MOST_CARDS = 200
MOST_PER_LESSON = 10
MOST_CHARS = 500_000  # of one bank's lessons that are looked through
PASSAGE_CHARS = 700
HEADING_REACH_CHARS = 400  # further down, the notes may have moved on with no new heading

_ASIDE = re.compile(
    r"\b(?:exercises?|references|further reading|agenda|prerequisites|this course|contents"
    r"|self-check|quiz|examples?|questions?|homework|assignments?|grading|syllabus|outline"
    r"|objectives|logistics|announcements|case study|scenario|demo|solutions?|activity"
    r"|problems? \d|review|practice|roadmap|acknowledg\w+)\b"
    r"|^(?:\w+ )?resources$",
    re.IGNORECASE,
)
_TERM_ASKED = re.compile(r"(?m)^Define \*\*(.+)\*\*\.$")
# The surest rules come first, as a lesson's last finds may not be taken.
_RULES = (
    definitions.stated,
    definitions.apposed,
    definitions.headed,
    abbreviations.abbreviations,
    blanks.commands,
    definitions.labelled,
    blanks.names,
    lists.lists,
    lists.run_in_lists,
    blanks.figures,
    lists.table_rows,
)


def draft_cards(bank: Bank) -> list[Question]:
    """Those that the bank does not have yet, in the order of its lessons."""
    seen = {_point(question) for question in bank.questions}
    cards: list[Question] = []
    lessons = [*_first_lessons(bank)]
    document = document_of(bank, lessons)
    for source in lessons:
        if len(cards) >= MOST_CARDS:
            break
        own = islice(_new_cards(source, document, seen), MOST_PER_LESSON)
        cards += sorted(own, key=lambda card: source.text.find(card.evidence[0]))
    return cards[:MOST_CARDS]


def placed(question: Question, source: Source) -> Question:
    """Under the lesson that it came from."""
    topic = source.topic or GENERAL_TOPIC
    return replace(question, id=wording_id(question), topic=topic, objective=source.objective)


def _first_lessons(bank: Bank) -> Iterator[Source]:
    chars = 0
    for source in sources(bank):
        if chars > MOST_CHARS:
            return
        chars += len(source.text)
        yield source


def _point(question: Question) -> str:
    """The same for two cards on one term, command or sentence, whatever their headings."""
    if question.case_sensitive and question.accept:  # a command
        return question.accept[0]
    if term := _TERM_ASKED.search(question.text):
        return term[1].casefold().partition("(")[0].strip().removesuffix("s")
    return re.sub(r"^\*.*\*\n", "", question.text).casefold()


def _headings_over(find: Find, source: Source) -> list[str]:
    """The nearest first. Notes move on unmarked, so each must have a word of the passage."""
    above = source.text.partition(find.card.evidence[0])[0]
    is_near = len(above.rpartition(f"**{find.heading}**")[2]) <= HEADING_REACH_CHARS
    said = stems(" ".join([find.term, *find.card.evidence]))
    headings = map(subject_of, (find.heading, source.title, source.topic))
    return [
        heading
        for heading in headings
        if stems(heading) & said
        and (stems(heading) <= said or (is_near and not _names_a_rival(heading, find)))
    ]


def _names_a_rival(heading: str, find: Find) -> bool:
    """As "Net income" does for "gross income", which must not be confused with it."""
    term = stems(find.card.back if find.term.isupper() else find.term)
    return len(term & stems(heading)) >= max(1, len(term) / 2) and not term <= stems(heading)


def _new_cards(source: Source, document: Document, seen: set[str]) -> Iterator[Question]:
    found = [
        passage
        for passage in passages(source)
        if len(passage.text) <= PASSAGE_CHARS and not _ASIDE.search(passage.heading)
    ]
    used: set[tuple[str, ...]] = set()
    for rule in _RULES:
        for find in (find for find in rule(found) if document.repeats(find.term, find.uses)):
            card = find.card
            answer = card.back or card.accept[0]
            context = document.context(_headings_over(find, source), card.text, answer)
            # "Margin" and "MBS" mean something else in another subject.
            is_placed = context or mentions(card.text, document.subject) or document.is_short
            if not is_placed or document.has_typo(f"{card.text} {answer}"):
                continue
            is_aside = rule is abbreviations.abbreviations  # its sentence has more to ask about
            if _point(card) not in seen and (is_aside or card.evidence not in used):
                seen.add(_point(card))
                used.add(() if is_aside else card.evidence)
                text = f"*{context}*\n{card.text}" if context else card.text
                yield placed(replace(card, text=text), source)
