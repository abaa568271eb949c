"""What follows the options, in any order: the key, reasons, an explanation and sources."""

import re
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace

from bot.banks.formats.draft import Choice, Draft
from bot.banks.formats.keys import read_key
from bot.banks.formats.labels import LETTER, named_by
from bot.banks.formats.text.bold import unbolded
from bot.banks.formats.text.choices import give_reason
from bot.banks.formats.text.marks import VERDICT
from bot.banks.formats.text.roles import LABELS, Role, Token, classify, joined
from bot.banks.formats.vocabulary import truth

_LINK = re.compile(r"https?://[^\s)]+")
_LINK_LINE = re.compile(r"\W{0,3}(?:\[[^\]]*\]\((https?://\S+)\)|(https?://\S+))")
_FIELD = re.compile(r"\W{0,3}(?:\w+[:：]|\[.*\]\(http)")  # "Level: easy", or a link
_REVIEW_LINE = re.compile(
    rf"\W{{0,4}}(?:option )?\(?({LETTER})\b\W{{1,4}}?(?={VERDICT.pattern})", re.IGNORECASE
)
_SENTENCE_END = re.compile(r"[.!。`]\)?(?:\s|$)")
_COMMENTED = re.compile(r"(.+?)(?: ?[.:。] +|。| [-–—] | ?(?=[(（]))(.+)")
# "B Reference: …", or "b, since it is so" with no other letter in it
_LETTER_AND_COMMENT = re.compile(
    r"([A-Ha-h])(?: (?=[A-Z][a-z]{3,}: )|, (?!.*\b[A-Hb-hА-Г\d]\b)(?=\w{3,} \w))(.+)"
)
_LISTS = (Role.OPTION, Role.BULLET, Role.NUMBERED)


def add_remarks(draft: Draft, tokens: Iterable[Token]) -> list[Token]:
    """Returns the lines that the draft has no place for."""
    return _Remarks(draft, tokens).read()


class _Remarks:
    def __init__(self, draft: Draft, tokens: Iterable[Token]) -> None:
        self._draft, self._rest = draft, deque(tokens)
        self._explanation: list[Token] = []
        self._is_labelled = False
        self._unused: list[Token] = []

    def read(self) -> list[Token]:
        draft = self._draft
        while self._rest:
            self._read_line(self._rest.popleft())
        text = joined(self._explanation).strip()
        # An unlabelled line that is no sentence is the title of what comes next.
        explains = self._is_labelled or _SENTENCE_END.search(text) or self._restates_key(text)
        draft.explanation = text if explains else ""
        if draft.answers and any(choice.correct is None for choice in draft.choices):
            for choice in draft.choices:  # verdicts on some options are not the whole key
                choice.correct = None if choice.correct else choice.correct
        return self._unused + ([] if explains else self._explanation)

    def _restates_key(self, text: str) -> bool:
        """Whether it is one line that opens with the right option's words."""
        choices, answers = self._draft.choices, self._draft.answers
        if not text or "\n" in text or not answers:
            return False
        right = (choices[index].text for index in read_key(answers[0], choices).letter or ())
        return any(f"{text} ".casefold().startswith(f"{each} ".casefold()) for each in right)

    def _read_line(self, token: Token) -> None:
        draft = self._draft
        if token.role is Role.ANSWER:
            self._read_key(token)
        elif review := self._review(token):
            choice, reason = review
            below = self._take(lambda line: line.role is Role.TEXT and not self._review(line))
            give_reason(choice, f"{reason}\n{joined(below)}".strip())
        elif link := _LINK_LINE.fullmatch(token.body.strip()):
            draft.sources.append(link[1] or link[2])
        elif token.role is Role.SOURCE:
            links = _LINK.findall(token.body)
            draft.sources += links or [token.body]
            self._unused += [token] if links and re.search(r"\w", _LINK.sub("", token.body)) else []
        elif token.role is Role.TOPIC:
            draft.topic = token.body
        elif token.role is Role.EXPLANATION:
            self._is_labelled = True
            self._explain(classify(replace(token.line, text=token.body)))
        else:
            self._explanation.append(token)

    def _explain(self, token: Token) -> None:
        """An explanation that names the key must agree with the answer line."""
        if token.role is Role.ANSWER and LABELS.match(token.body):
            self._draft.answers.append(token.body)
        self._explanation.append(token)

    def _read_key(self, token: Token) -> None:
        if self._draft.answers and token.body:
            self._explain(token)
            if not self._is_labelled and LABELS.fullmatch(token.body):
                self._explanation.pop()
            else:
                self._is_labelled = True  # a second key's comment is kept, even if it is short
            return
        below = self._take(self._quotes_an_option) if token.body else self._key_below()
        if not self._draft.choices and _is_in_words(token.body or joined(below)):
            below += self._take(lambda line: _goes_on(line, is_below_label=not token.body))
        if typed := "\n".join([token.body, *map(_unbulleted, below)]).strip():
            key, comment = _without_comment(typed, self._draft.choices)
            self._draft.answers.append(key)
            if comment:
                self._is_labelled = True
                self._explanation.append(classify(replace(token.line, text=comment)))

    def _key_below(self) -> list[Token]:
        """The lines under a bare "Answer:" that state the key, if they do."""
        self._take(lambda line: line.role is Role.BLANK)
        if not self._rest or self._rest[0].role not in (Role.TEXT, *_LISTS):
            return []
        first, choices = self._rest[0], self._draft.choices
        typed = _unbulleted(first)
        key = read_key(typed, choices)
        if choices and not (LABELS.match(typed) or key.text or key.letter):
            return []
        self._rest.popleft()
        if first.role in _LISTS:
            return [first, *self._take(lambda line: line.role is first.role)]
        return [first, *self._take(self._names_an_option)]

    def _quotes_an_option(self, token: Token) -> bool:
        """True of the second line of "Answer: A. two" and "C. five"."""
        texts = (choice.text for choice in self._draft.choices if choice.label == token.label)
        return token.role is Role.OPTION and token.body.strip() in texts

    def _names_an_option(self, token: Token) -> bool:
        typed = token.body.strip()
        is_text = any(typed == choice.text for choice in self._draft.choices)
        return token.role is Role.TEXT and (is_text or bool(LABELS.fullmatch(typed)))

    def _review(self, token: Token) -> tuple[Choice, str] | None:
        """The option and the reason in "B. Incorrect. It is too slow."."""
        if found := _REVIEW_LINE.match(token.line.text):
            choices = self._draft.choices
            named = named_by(found[1], [choice.label for choice in choices])
            if len(named) == 1:
                return choices[named.pop()], found.string[found.end() :]
        return None

    def _take(self, belongs: Callable[[Token], bool]) -> list[Token]:
        taken = []
        while self._rest and belongs(self._rest[0]):
            taken.append(self._rest.popleft())
        return taken


def _goes_on(token: Token, *, is_below_label: bool) -> bool:
    """A new sentence under an answer line may as well be a sign-off."""
    is_prose = token.role is Role.TEXT and not _FIELD.match(token.body)
    return is_prose and (is_below_label or token.body.lstrip()[:1].islower())


def _is_in_words(answer: str) -> bool:
    """Unlike a letter or a verdict, such an answer may run on."""
    first = re.match(r"\w*", answer)
    return bool(answer) and not LABELS.match(answer) and truth(first[0] if first else "") is None


def _without_comment(typed: str, choices: list[Choice]) -> tuple[str, str]:
    """Parts "False (it sinks)", where the words before the comment are the key."""
    if (lettered := _LETTER_AND_COMMENT.fullmatch(typed)) and not read_key(typed, choices).text:
        return lettered[1], lettered[2]
    found = _COMMENTED.fullmatch(typed)
    if not found or LABELS.match(typed) or read_key(typed, choices).text:
        return typed, ""
    names_one = read_key(found[1], choices).text if choices else truth(found[1]) is not None
    names_another = read_key(found[2].strip("()"), choices).text
    return (found[1], found[2]) if names_one and not names_another else (typed, "")


def _unbulleted(token: Token) -> str:
    return unbolded(token.line.text).strip().removeprefix("- ").lstrip("✓✔✅\ufe0f ")
