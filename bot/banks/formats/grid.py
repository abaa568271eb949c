"""Records that share their columns, as drafts: the rows of a sheet, or a list of objects."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from bot.banks.formats import columns, scripts
from bot.banks.formats.bank_text import has_entities, without_entities
from bot.banks.formats.draft import Choice, Draft, Reading, texts_in, true_or_false
from bot.banks.formats.fields import Field, Part
from bot.banks.formats.headings import Header, Rows, has
from bot.banks.formats.keys import read_key
from bot.banks.formats.markup import html_to_text
from bot.banks.formats.profiles import Profile, asks, is_worded
from bot.banks.formats.records import Record, draft_from, unused_names, with_pictures
from bot.banks.formats.vocabulary import says_yes, truth
from bot.language import say, say_count

BECAME_CARDS = say("its questions have answers but no options, so they became flashcards")
MAX_TYPED_CHARS = 30
_TAG = re.compile(r"</?([A-Za-z]\w*)[^<>]*>")
_FORMATTING = {"b", "i", "u", "em", "strong", "br", "sub", "sup", "code", "pre", "span", "p", "img"}
_IS_FORMATTED = re.compile(r"</?br ?/?>|<(\w+)[^<>]*>.+</\1>|<img [^<>]*src=", re.DOTALL)
_ABOUT_MARKUP = re.compile(r"(?i)html|xml|\bjsx\b|\btags?\b|entit|innerText|`")


class Grid:
    """Works out what the header leaves open, and remembers the columns that went unused."""

    def __init__(self, header: Header, names: Sequence[str], rows: Rows, text: int) -> None:
        self._names = names
        lists = [n for n, f in enumerate(header) if not f or f.part in (Part.OPTIONS, Part.ANSWERS)]
        self._spelled = [n for n in lists if Profile(r[n] for r in rows).share(_objects_in) > 0.8]
        rows = [*map(self._parsed, rows)]
        self.header, self._rival_keys = columns.complete(header, names, rows, text)
        if len(self._rival_keys) == 1:
            self.header[self._rival_keys.pop()] = Field(Part.KEY)
        self._inferred = [n for n, field in enumerate(self.header) if field and not header[n]]
        self._is_apart = has(self.header, Part.WRONG) and not has(header, Part.WRONG)
        self.unused: list[str] = []

    def _parsed(self, values: Sequence[Any]) -> list[Any]:
        return [(n in self._spelled and _objects_in(v)) or v for n, v in enumerate(values)]

    def draft(self, values: Sequence[Any], place: str) -> Draft:
        values = self._parsed(values)
        fields = with_pictures(self.header, [*values])
        draft = draft_from(Record(zip(fields, values, strict=True)), place)
        filled = [choice.text for choice in draft.choices if choice.text]
        if len(filled) == 1 and not draft.has_key and truth(filled[0]) is not None:
            draft.choices, draft.answers = [], filled  # a statement, among rows with options
        keys: set[int] = set()
        for column in self._rival_keys:
            key = read_key(", ".join(texts_in(values[column])).strip(), draft.choices)
            ways = {"": key.text or key.letter, " from 0": key.from_zero, " from 1": key.from_one}
            draft.rivals |= {self._names[column] + way: at for way, at in ways.items() if at}
            keys |= {column} if any(ways.values()) else set()
        if len(set(draft.rivals.values())) == 1:
            for index in draft.rivals.popitem()[1]:
                draft.choices[index].correct = True
            draft.rivals = {}
        used = zip(self._names, fields, values, strict=True)
        self.unused += unused_names((u for n, u in enumerate(used) if n not in keys), draft)
        return draft

    def remarks(self) -> list[str]:
        """What was inferred."""

        def named(*parts: Part) -> str:
            found = (n for n in self._inferred if (f := self.header[n]) and f.part in parts)
            return ", ".join(f"“{self._names[n]}”" for n in found)

        text, options, key = named(Part.TEXT), named(Part.OPTION, Part.OPTIONS), named(Part.KEY)
        explanation, topic = named(Part.EXPLANATION), named(Part.TOPIC)
        is_listed = has(self.header, Part.OPTION, Part.OPTIONS)
        remarks = [
            text and say("the question was taken from {column}", column=text),
            options and say("the options were taken from {columns}", columns=options),
            key
            and is_listed
            and say("the key was taken from {column}, which always names an option", column=key),
            key and not is_listed and say("the answer was taken from {column}", column=key),
            self._is_apart
            and say("its answers are not among its options, so those were taken as the wrong ones"),
            has(self.header, Part.PASSAGE) and say("each passage was put above its question"),
            explanation and say("the explanation was taken from {column}", column=explanation),
            topic and say("the topic was taken from {column}", column=topic),
        ]
        return [remark for remark in remarks if isinstance(remark, str) and remark]


def _objects_in(cell: Any) -> Any:
    """A program may write a mapping of options, or a list of objects, into one cell."""
    is_spelled = isinstance(cell, str) and re.match(r"""\s*\[?\s*\{\s*["']""", cell)
    return scripts.as_typed(scripts.literal(cell)) if is_spelled else None


def read_markup(drafts: Sequence[Draft]) -> list[str]:
    """Text that was written for a web page is read as the page shows it. Returns the remarks."""
    remarks = []
    # In a quiz about HTML, the tags are what is asked about.
    teaches_tags = any(_TAG.fullmatch(choice.text) for draft in drafts for choice in draft.choices)
    for draft in drafts:
        texts = [draft.text, *(choice.text for choice in draft.choices)]
        is_plain = not teaches_tags and not any(map(_ABOUT_MARKUP.search, texts))
        if is_plain and _is_formatted(draft.content()):
            draft.convert(_as_shown)
            remarks.append(say("HTML tags in its texts were read as formatting"))
        elif has_entities(texts):
            draft.convert(without_entities)
            remarks.append(say("HTML entities in its texts, such as &amp;, were read as signs"))
    return [*dict.fromkeys(remarks)]


def _is_formatted(text: str) -> bool:
    is_tagged = "<" in text and bool(_IS_FORMATTED.search(text))
    return is_tagged and {tag.lower() for tag in _TAG.findall(text)} <= _FORMATTING


def _as_shown(text: str) -> str:
    if not _is_formatted(text):
        return without_entities(text)
    escaped = re.sub(r"<(?!/?[A-Za-z][^<>]*>)", "&lt;", text.replace("</br>", "<br>"))
    return html_to_text(escaped if "<pre" in text else re.sub(r"(?<!>)\n", "<br>", escaped))


def cards_if_no_options(drafts: Sequence[Draft], reading: Reading) -> None:
    """Questions with an answer in words and no options are flashcards, or typed among choices."""
    plain = [draft for draft in drafts if draft.kind == "choice" and not draft.fault]
    answered = [d for d in plain if d.text and d.answers and not any(c.text for c in d.choices)]
    with_options = sum(sum(bool(c.text) for c in draft.choices) > 2 for draft in plain)
    lettered = sum(_is_a_label(draft.answers[0]) for draft in answered)
    if with_options or len(answered) < max(2, len(plain) * 0.7) or lettered > len(answered) / 2:
        return
    for draft in answered:
        draft.become("card", back="\n".join(draft.answers))
    reading.remarks.append(BECAME_CARDS)


def ask_without_options(drafts: Sequence[Draft], reading: Reading) -> None:
    """Where a record states an answer and has no options, none can have been missed."""
    _offer_both(drafts, reading)
    _doubt_numbered_verdicts(drafts)
    for draft in _without_options(drafts):
        if (is_true := truth(draft.answers[0])) is not None:
            draft.choices, draft.answers = true_or_false(is_true), []
    cards_if_no_options(drafts, reading)
    plain = [d for d in drafts if d.kind == "choice" and d.text and d.answers and not d.fault]
    # A digit is a key whose options are missing, unless its topic is one of short answers.
    digits = Counter(d.topic for d in plain if re.fullmatch(r"\d", d.answers[0]))
    sizes, keyed = Counter(d.topic for d in plain), {d.topic for d in plain if d.choices}
    numbered = {topic for topic in keyed if 2 * digits[topic] > sizes[topic]}
    answered = [
        draft
        for draft in plain
        if not any(choice.text for choice in draft.choices)
        and not _is_a_label(draft.answers[0])
        and not (draft.topic in numbered and re.fullmatch(r"\d", draft.answers[0]))
    ]
    for draft in answered:
        answer = "\n".join(draft.answers)
        if len(answer) <= MAX_TYPED_CHARS and "\n" not in answer and answer.count(" ") < 3:
            draft.become("text", accept=[answer])
        else:
            draft.become("card", back=answer)
    if answered:
        reading.remarks.append(
            say_count(
                len(answered),
                "{count} question has an answer but no options, so it is typed or a flashcard",
                "{count} questions have answers but no options, so they are typed or flashcards",
            )
        )


def _without_options(drafts: Sequence[Draft]) -> list[Draft]:
    return [d for d in drafts if len(d.answers) == 1 and not any(c.text for c in d.choices)]


def _offer_both(drafts: Sequence[Draft], reading: Reading) -> None:
    """Where every answer is one of two words, those are the options, in any language."""
    bare = _without_options(drafts)
    words = {draft.answers[0].casefold(): draft.answers[0] for draft in bare}
    is_numeric = words.keys() == {"0", "1"}
    if len(words) != 2 or len(bare) < 4 or not (is_numeric or all(map(is_worded, words))):
        return
    if words.keys() <= set("abcde") or all(truth(word) is not None for word in words):
        return
    both = sorted(words, key=lambda word: not says_yes(word))
    for draft in bare:
        answer = draft.answers.pop().casefold()
        options = [Choice(words[word], word == answer) for word in both]
        draft.choices = true_or_false(answer == "1") if is_numeric else options
    reading.remarks.append(
        say("1 was read as true, and 0 as false")
        if is_numeric
        else say(
            "its answers are all “{one}” or “{other}”, which became the options",
            one=words[both[0]],
            other=words[both[1]],
        )
    )


def _doubt_numbered_verdicts(drafts: Sequence[Draft]) -> None:
    """Of statements that are all keyed 1 or 2, only the owner knows which number is true."""
    bare = [draft for draft in _without_options(drafts) if not _is_a_label(draft.answers[0])]
    are_statements = len(bare) > 3 and 2 * sum(asks(draft.text) for draft in bare) < len(bare)
    if are_statements and {draft.answers[0] for draft in bare} == {"1", "2"}:
        for draft in bare:
            place = int(draft.answers.pop()) - 1
            draft.choices = [Choice(choice.text) for choice in true_or_false(True)]
            draft.rivals = {"1 is true": frozenset({place}), "2 is true": frozenset({1 - place})}


def _is_a_label(answer: str) -> bool:
    return bool(re.fullmatch(r"[A-Fa-f]\W?|[A-F](?:\W*[A-F])+", answer))
