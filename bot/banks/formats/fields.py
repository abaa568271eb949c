"""What a column's heading or an object's key says about its values."""

import re
from dataclasses import dataclass
from dataclasses import field as attribute
from enum import Enum, auto
from functools import lru_cache

from bot.banks.formats import labels
from bot.banks.formats.vocabulary import (
    ANSWER,
    ANSWER_LABEL,
    BACK,
    EXPLANATION,
    FRONT,
    OPTION,
    QUESTION,
    RIGHT,
    SOURCE,
    TOPIC,
)


class Part(Enum):
    TEXT = auto()
    TITLE = auto()  # the text, where nothing else is
    OPTION = auto()
    OPTIONS = auto()
    ANSWERS = auto()  # the options or the key, depending on what else there is
    KEY = auto()
    WRONG = auto()
    WHY = auto()
    EXPLANATION = auto()
    SOURCES = auto()
    TOPIC = auto()
    OBJECTIVE = auto()
    KIND = auto()
    PICTURE = auto()
    CODE = auto()
    ID = auto()
    PINNED = auto()
    SHUFFLE = auto()
    BANK = auto()
    BACK = auto()  # of a flashcard
    MARK = auto()  # the points or the yes that one option has
    PASSAGE = auto()  # to be read before the question
    PAIRS = auto()
    GRADE = auto()  # a level, points or a time limit, which no question keeps


ANSWERING = (Part.OPTION, Part.OPTIONS, Part.ANSWERS, Part.KEY, Part.WRONG, Part.BACK)


@dataclass(frozen=True, slots=True)
class Field:
    part: Part
    label: str = ""  # the B of "Option B"
    counts_from: int | None = None
    separator: str = ""  # between the options in one cell
    name: str = attribute(default="", compare=False)  # a key may name an option by its heading


_LABEL = rf"(?P<label>{labels.LETTER}|\d\d?)"
_WRONG = (
    "(?:in(?:correct|corret)[aeo]?s?|wrong|false|fals[ao]s?|falsche?|distract[oe]rs?|errad[ao]s?"
    "|errat[ae]|sbagliat[ae]|fausses?|mauvaises?|foute?|błędn[ae]|yanlış|sai|salah"
    "|неправильны[йе]|неверны[йе])"
)
_NAMES = {
    Part.TEXT: rf"(?:{QUESTION}s?)(?: ?(?:text|title|stem|name|body|content))?|stem|prompt"
    rf"|{FRONT}|enunciado|énoncé|текст вопроса|nội dung câu hỏi",
    Part.TITLE: "text|title|content|body",
    Part.ANSWERS: ANSWER,
    Part.OPTIONS: rf"(?:{ANSWER} |possible |all )?{OPTION}|possible answers|варианты ответов",
    Part.OPTION: rf"(?:(?:{ANSWER} )?(?:{OPTION}|{ANSWER}|op)(?: ответа)? ?)?{_LABEL}(?: text)?",
    Part.KEY: rf"(?:{ANSWER_LABEL}|solutions?|is correct|cop|{RIGHT} ?(?:ans|index|idx))"
    r"(?: (?:index(?:es)?|indices|idx|letters?|numbers?|no|ids?|text|keys?|(?P<label>\d)))?",
    Part.WRONG: rf"(?:{_WRONG}(?: ?(?:{ANSWER}|{OPTION}))?|(?:{ANSWER}|{OPTION}) ?{_WRONG}) ?\w?",
    Part.WHY: rf"(?:{EXPLANATION}) {_LABEL}",
    Part.EXPLANATION: EXPLANATION,
    Part.SOURCES: rf"{SOURCE}(?: (?:url|link))?|help|links?|url",
    Part.TOPIC: TOPIC,
    Part.OBJECTIVE: "objective",
    Part.KIND: "(?:question )?type|kind|tipo|typ|тип|题型",
    Part.PICTURE: "(?:question )?(?:image|picture|img)(?: (?:link|url|file|path))?",
    Part.CODE: "code(?: snippet)?|snippet|resource",
    Part.ID: "id",
    Part.PINNED: "pinned",
    Part.SHUFFLE: "shuffle",
    Part.BANK: "quizcoach bank",
    Part.BACK: BACK,
    Part.PASSAGE: "passage|scenario|case(?: study)?|context[oe]?|stimulus",
    Part.PAIRS: "pairs|matches|paare|pares|paires|coppie|pary|пары",
}
_PATTERNS = {part: re.compile(pattern, re.IGNORECASE) for part, pattern in _NAMES.items()}
# Parts of names. They only tip the scales, since the values must fit as well.
_HINTS = {
    Part.EXPLANATION: rf"expl[aiy]|feedback|comment|\b{EXPLANATION}\b",
    Part.PICTURE: r"ima[gj]|img|\bpic|[fp]h?oto|\bbild|obraz|resim|gambar|图|картин",
    Part.GRADE: r"level|\bni[vw]e|livell|diff?ic|schwier|poziom|trudn|zorluk|сложн|уров|难度|難易"
    r"|point|p[uo]nt[oeu]|punkt|puan|балл|score|marks?\b|weight|time|grade|page|year|week|round"
    r"|\btags?\b|\bhints?\b|\bdica|\bpista|t[iy]p[eo]?\b",
    Part.TOPIC: rf"[ck]at[eé]g|topic|th?[eè]m[ae]|mat[eé]ria|konu\b|章|类别|\b{TOPIC}\b",
    Part.KEY: rf"correct|right|\b(?:is|es|e)?{RIGHT}|dogru|spravn|\bsol[uv]|kunci"
    rf"|\b(?:is)?{ANSWER}\b",
}
_GUIDANCE = re.compile(r"\s*[(（](?!\w[)）]).*?[)）]|\(s\)|(?:\s[-–]\s|\n).*", re.DOTALL)


@lru_cache(maxsize=4096)
def field_named(name: str) -> Field | None:
    """Reads `correctAnswer`, `option_b` and "Answer 1 - max 75 characters" alike."""
    words = words_of(name)
    for part, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(words):
            label = found.groupdict().get("label") or ""
            if label == words and not _could_label_an_option(label):
                continue
            return Field(part, label.upper(), 0 if re.search("(?i)ind[ei]|idx", words) else None)
    return None


def part_named(name: str) -> Part | None:
    field = field_named(name)
    return field.part if field else None


@lru_cache(maxsize=4096)
def hint_in(name: str) -> Part | None:
    """What an unknown name such as `topic_key` or `odp_poprawna` seems to be about."""
    words = words_of(name)
    return next((part for part, hint in _HINTS.items() if re.search(hint, words, re.I)), None)


def is_label(name: str) -> bool:
    found = re.fullmatch(_LABEL, name.strip())
    return bool(found and _could_label_an_option(found[0]))


def words_of(name: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _GUIDANCE.sub("", name[:200].strip()))
    return " ".join(re.sub(r"[_.:*?()-]", " ", words).split())


def _could_label_an_option(label: str) -> bool:
    return label.isdecimal() or min(labels.places(label), default=12) < 12
