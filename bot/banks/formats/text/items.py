"""A stretch of text that may be a question, as it is gathered line by line."""

import re
from dataclasses import dataclass, field

from bot.banks.formats.text.roles import Role, Token
from bot.banks.formats.text.runs import Run
from bot.banks.formats.text.stems import asks, trailing_stem

PICTURE_SETTING = re.compile(
    r"(?:image: *)?[(\[]?((?!!\[)[^\s(\[]\S*\.(?:png|jpe?g|gif|webp|svg))[)\]]?", re.IGNORECASE
)


@dataclass(slots=True)
class Item:
    opener: Token | None = None  # its "Question 3", "3." or heading
    kind: str = ""  # as a line above it declares
    section: str = ""
    before: list[Token] = field(default_factory=list)
    run: Run | None = None
    after: list[Token] = field(default_factory=list)
    has_answer: bool = False
    has_explanation: bool = False
    last_step: int = -1  # the number of the latest line of a list inside it
    passage: list[Token] = field(default_factory=list)  # stands above it, and perhaps others too
    ends_section: bool = False
    unused: list[Token] = field(default_factory=list)  # lines below it that it has no place for

    @property
    def number(self) -> int | None:
        return int(self.opener.label) if self.opener and self.opener.label else None

    @property
    def is_open(self) -> bool:
        """Whether its text is still being read."""
        return self.run is None and not self.has_answer

    @property
    def has_text(self) -> bool:
        lines = (token.body for token in self._text_lines)
        return any(line and not PICTURE_SETTING.fullmatch(line) for line in lines)

    @property
    def asks(self) -> bool:
        return asks(self._text_lines)

    @property
    def _text_lines(self) -> list[Token]:
        return [*filter(None, [self.opener]), *self.before]

    @property
    def tail(self) -> list[Token]:
        """Its last lines, as far as they could be the text of the next question."""
        return self.after[trailing_stem(self.after, has_explanation=self.has_explanation) :]

    def opens_with(self, *roles: Role) -> bool:
        return self.opener is not None and self.opener.role in roles

    def append(self, token: Token) -> None:
        self.has_answer |= token.role is Role.ANSWER
        (self.before if self.is_open else self.after).append(token)
        self.has_explanation |= token.role is Role.EXPLANATION and not self.is_open
        self.last_step = int(token.label) if token.role is Role.NUMBERED else self.last_step

    def cut_tail(self) -> list[Token]:
        tail = self.tail
        del self.after[len(self.after) - len(tail) :]
        return tail

    def replace_options(self, run: Run) -> None:
        """All that was read so far becomes its text, apart from a key."""
        passed = [*(self.run.tokens if self.run else []), *self.after]
        self.before += [token for token in passed if token.role is not Role.ANSWER]
        self.after = [token for token in passed if token.role is Role.ANSWER and token.body]
        self.run, self.has_answer = run, bool(self.after)
