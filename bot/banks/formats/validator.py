"""The one judge of drafts: each becomes a Question, or is skipped for a stated reason."""

import re
from collections.abc import Callable
from dataclasses import replace

from bot.banks import schema
from bot.banks.document import Document
from bot.banks.formats.draft import Choice, Draft, KeyInDoubt, Unusable, texts_in
from bot.banks.formats.keys import Conventions, Key
from bot.banks.formats.pictures import PICTURE, picture_link
from bot.banks.problems import BankError
from bot.banks.question_specs import SPECS
from bot.domain.kinds import wording_id
from bot.domain.questions import (
    GENERAL_TOPIC,
    MAX_OPTIONS,
    MIN_OPTIONS,
    Option,
    Question,
    normalise,
)
from bot.domain.shuffling import refers_to_letters, settle_order
from bot.language import say, say_count

AddPicture = Callable[[str], str | None]

PICTURE_ONLY = "🖼"  # the text of a card whose front is nothing but a picture
MAX_SOURCES = 20
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_COUNT = rf"([1-9]|{'|'.join(_COUNTS)})"
_LEADING_COUNT = re.compile(
    r"(?:Select|Choose) ([1-9])(?:(?=[A-Z][a-z ])|[.:]? *\n|[.:] (?=[A-Z]))"
)
_STATED_COUNT = re.compile(
    rf"(?:\(|[.?:]\s+)(?:please )?(?:select|choose|pick) (?:the best |any )?{_COUNT}"
    r"(?: (?:correct )?(?:answers?|options?|choices?))?\.?(?:\)|$)",
    re.IGNORECASE,
)
_FIGURE = "(?:exhibit|picture|figure|diagram|screenshot|image|photo)"
_NEEDS_PICTURE = re.compile(
    rf"\b(?:refer to|look at|see) the (?:following )?{_FIGURE}s?(?=\W*$|[.,:)]| and | above| below)"
    rf"|\b(?:shown|pictured|depicted) in (?:the|this) (?:following )?{_FIGURE}(?=[.,:?)])"
    rf"|\bthe {_FIGURE} (?:above|below)\b",
    re.IGNORECASE,
)
_CODE_OR_PICTURE = re.compile(rf"```.*?```|`[^`\n]*`|{PICTURE.pattern}", re.DOTALL)
_CONTROL_CODES = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f]")
_VISIBLE_SPACES = str.maketrans({" ": "␣", "\t": "⇥", "\n": "↵\n"})
_VERDICT = re.compile(r"(?:(?:in)?correct|wrong|right)(?:[.!:]+\s*|\s+[-–—]\s+|$)", re.IGNORECASE)


def judge(draft: Draft, conventions: Conventions, add_picture: AddPicture) -> Question:
    """Raises Unusable rather than guess."""
    if draft.fault:
        raise Unusable(draft.fault)
    if not draft.verbatim:
        _tidy(draft)
    if not draft.text:
        raise Unusable(say("there is no question text"))
    if draft.kind != "choice":
        return _complete(_of_another_kind(draft), draft, add_picture)
    _check_options(draft)
    key = _key(draft, conventions)
    if (comment := conventions.comment(draft)) not in draft.explanation:
        draft.explanation = f"{comment}\n{draft.explanation}".strip()
    text = draft.text if draft.verbatim else _without_count(draft.text, len(key))
    return _complete(_choice(draft, text, key), draft, add_picture)


def without_key(draft: Draft, add_picture: AddPicture) -> Question:
    """The question of a draft that `judge` found sound up to its key. May raise Unusable."""
    return _complete(_choice(draft, draft.text, frozenset()), draft, add_picture)


def _choice(draft: Draft, text: str, key: Key) -> Question:
    _show_telling_spaces(draft, key)
    options = _distinct_options(draft, key)
    question = Question("", text, options, explanation=draft.explanation, shuffle=draft.shuffle)
    if len(options) < len(draft.choices) and _letters_moved(question, draft):
        raise Unusable(
            say("an option is repeated or empty, and the text refers to letters; fix it")
        )
    return question


def _of_another_kind(draft: Draft) -> Question:
    """By the rules of a bank's own file."""
    if draft.kind not in SPECS:
        raise Unusable(
            say(
                "unknown kind '{kind}'; use one of {kinds}",
                kind=draft.kind[:40],
                kinds=", ".join(SPECS),
            )
        )
    if draft.own.get("back") == "":
        raise Unusable(say("the back of the card has no text; fill it in"))
    keys = draft.own | {"kind": draft.kind, "text": draft.text}
    try:
        return schema.validate(Document("", keys, {}), SPECS[draft.kind]).question()
    except BankError as error:
        raise Unusable(
            say("it cannot be asked as it is: {problem}", problem=error.problems[0].message)
        ) from None


def _complete(question: Question, draft: Draft, add_picture: AddPicture) -> Question:
    """Adds what every kind has."""
    sources = tuple(filter(None, draft.sources))
    if len(sources) > MAX_SOURCES or len(draft.evidence) > MAX_SOURCES:
        draft.remarks.append(say("only its first {limit} sources were kept", limit=MAX_SOURCES))
    question = replace(
        question,
        id=draft.id or wording_id(question),
        topic=draft.topic[: schema.MAX_NAME_CHARS].strip() or GENERAL_TOPIC,
        objective=draft.objective,
        concept=draft.concept,
        explanation=draft.explanation,
        sources=sources[:MAX_SOURCES],
        evidence=tuple(draft.evidence[:MAX_SOURCES]),
    )
    _check_lengths(question)
    image = _picture(draft, add_picture)
    return settle_order(replace(question, image=image) if image else question)


def _tidy(draft: Draft) -> None:
    """Takes pictures out of the texts, and "Correct." off the front of each reason."""
    draft.convert(_printable)
    draft.text = _take_pictures(draft.text, draft.pictures)
    if not draft.text and draft.pictures and draft.kind != "choice":
        draft.text = PICTURE_ONLY
    draft.sources = list(dict.fromkeys(draft.sources))
    answers = [choice.text for choice in draft.choices]
    answers += texts_in([draft.own.get("steps", []), draft.own.get("pairs", [])])
    if any(_take_pictures(text, []) != text.strip() for text in answers):
        raise Unusable(say("an option holds a picture, and options can only be text"))
    if "\ufffd" in "".join([draft.text, *answers]):
        draft.remarks.append(say("a character in it could not be read, and shows as \ufffd"))
    behind: list[str] = []
    if back := draft.own.get("back"):
        draft.own["back"] = _CODE_OR_PICTURE.sub(_as_a_link, back)
    draft.convert(lambda text: _take_pictures(text, behind))
    if back and not draft.own["back"]:
        raise Unusable(say("its answer is a picture, and answers can only be text"))
    if behind:
        draft.remarks.append(say("a picture in its answer or explanation was left out"))
    for choice in draft.choices:
        while choice.why and (verdict := _VERDICT.match(choice.why)):
            choice.why = choice.why[verdict.end() :]


def _as_a_link(found: re.Match[str]) -> str:
    return picture_link(found[1] or "") or found[0]


def _printable(text: str) -> str:
    return text if text.isprintable() else _CONTROL_CODES.sub("", text).replace("\xa0", " ")


def _take_pictures(text: str, pictures: list[str]) -> str:
    def take(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        pictures.append(found[1])
        return ""

    return (_CODE_OR_PICTURE.sub(take, text) if "![" in text else text).strip()


def _check_options(draft: Draft) -> None:
    filled = sum(bool(choice.text) for choice in draft.choices)
    if filled < len(draft.choices) and not draft.has_spare_cells:
        raise Unusable(say("it has empty options; fill them in"))
    if not filled:
        raise Unusable(say("no options were found; list them as A., B., C."))


def _key(draft: Draft, conventions: Conventions) -> Key:
    """Marks and answer lines must all agree."""
    if draft.rivals and draft.unmarked:
        raise KeyInDoubt(say("a sign in its options may be its key; say which option is right"))
    if draft.rivals:
        raise KeyInDoubt(say("it is not clear which option is meant; say which one is right"))
    marked = frozenset(index for index, choice in enumerate(draft.choices) if choice.correct)
    denied = {index for index, choice in enumerate(draft.choices) if choice.correct is False}
    keys = {*conventions.keys(draft), *([marked] if marked else [])}
    if not keys:
        raise KeyInDoubt(say("no key: no option is marked as right; add the answer"))
    key = keys.pop()
    if keys or key & denied:
        raise KeyInDoubt(say("it gives two different keys; keep the right one"))
    if any(not draft.choices[index].text for index in key):
        raise Unusable(say("the key names an empty option; fill it in"))
    return key


def _without_count(text: str, right: int) -> str:
    """The bot says "Select 3" itself. A count that differs from the key betrays a wrong key."""
    leading = _LEADING_COUNT.match(text)
    if stated := leading or _STATED_COUNT.search(text):
        count = _COUNTS.get(stated[1].lower()) or int(stated[1])
        if count != right:
            raise KeyInDoubt(
                say_count(
                    count,
                    "it asks for {count} answer but its key has {right}; fix one of them",
                    "it asks for {count} answers but its key has {right}; fix one of them",
                    right=right,
                )
            )
    return text[leading.end() :].lstrip() if leading else text


def _show_telling_spaces(draft: Draft, key: Key) -> None:
    """What a program prints may differ only in spaces and line breaks, which a button hides."""
    twins: dict[str, dict[int, Choice]] = {}
    for index, choice in enumerate(draft.choices):
        twins.setdefault(normalise(choice.text), {})[index] = choice
    for same in twins.values():
        roles = {(index in key, choice.text.count("\n")) for index, choice in same.items()}
        if len(roles) > 1 and len({choice.text for choice in same.values()}) > 1:
            for choice in same.values():
                choice.text = choice.text.translate(_VISIBLE_SPACES)
            draft.remarks.append(say("options that differ only in spacing show it as ␣, ⇥ and ↵"))


def _distinct_options(draft: Draft, key: Key) -> tuple[Option, ...]:
    options: dict[str, Option] = {}
    for index, choice in enumerate(draft.choices):
        if not choice.text:
            continue
        option = Option(choice.text, index in key, choice.why, choice.pinned)
        first = options.setdefault(normalise(choice.text), option)
        if first.correct != option.correct:
            raise Unusable(say("the same option is given as both right and wrong; change one"))
        if first is not option:
            draft.remarks.append(
                say("the repeated option '{option}' was left out", option=choice.text[:60])
            )
    if not MIN_OPTIONS <= len(options) <= MAX_OPTIONS:
        raise Unusable(
            say(
                "a question needs {fewest} to {most} different options, and it has {number}",
                fewest=MIN_OPTIONS,
                most=MAX_OPTIONS,
                number=len(options),
            )
        )
    return tuple(options.values())


def _letters_moved(question: Question, draft: Draft) -> bool:
    first = draft.choices[: len(question.options)]
    kept_places = [choice.text for choice in first] == [option.text for option in question.options]
    return not kept_places and refers_to_letters(question)


def _check_lengths(question: Question) -> None:
    options = question.options
    for limit, texts in (
        (schema.MAX_TEXT_CHARS, [question.text, question.explanation]),
        (schema.MAX_OPTION_CHARS, [text for o in options for text in (o.text, o.why)]),
        (schema.MAX_SOURCE_CHARS, [*question.sources, *question.evidence]),
        (schema.MAX_NAME_CHARS, [question.id, question.objective, question.concept]),
    ):
        if len(longest := max(texts, key=len, default="")) > limit:
            raise Unusable(
                say(
                    "'{start}…' is over {limit} characters; shorten it",
                    start=longest[:30],
                    limit=limit,
                )
            )
        if "\0" in "".join(texts):
            raise Unusable(say("it holds a NUL character; remove it"))


def _picture(draft: Draft, add_picture: AddPicture) -> str:
    """A question shows one picture: its first."""
    if not draft.pictures:
        has_own_exhibit = "```" in draft.text or draft.text.count("\n") > 3
        if not draft.verbatim and not has_own_exhibit and _NEEDS_PICTURE.search(draft.text):
            raise Unusable(say("it refers to a picture that is missing from the file"))
        return ""
    first = draft.pictures[0]
    name = add_picture(first)
    if name is None and first.startswith("data:"):
        raise Unusable(say("its picture is not a PNG, JPEG, GIF or WebP; save it as one"))
    if name is None:
        raise Unusable(
            say(
                "its picture '{name}' is missing or unreadable; send both in one ZIP file",
                name=first[:60],
            )
        )
    if len(set(draft.pictures)) > 1:
        draft.remarks.append(say("only the first of its pictures was kept"))
    return name
