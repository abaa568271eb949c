"""Moodle XML."""

import re
from dataclasses import replace
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from bot.banks.formats import places, xml_data
from bot.banks.formats.accounting import unused_fields
from bot.banks.formats.draft import Choice, Draft, Reading, not_a_choice, take_labels
from bot.banks.formats.markdown_line import markdown_to_text
from bot.banks.formats.markup import html_to_text
from bot.banks.formats.pictures import PICTURE, picture_mark
from bot.banks.formats.typed import FULL_CREDIT, Credited, as_number, as_text
from bot.banks.formats.vocabulary import truth
from bot.language import say

_CHOICE_TYPES = ("multichoice", "truefalse", "multichoiceset", "oumultiresponse")
_READ = ("questiontext", "generalfeedback", "answer", "subquestion", "dataset_definitions")
_IN_TEXT = re.compile(r"\{=((?:[^{}]|\{\w+\})+)\}")
_CLOSING_TAG = re.compile(r"</(?:p|b|i|u|em|strong|div|span|code|pre|a|su[bp])>|<br ?/?>|<img ")


def recognises(text: str, suffix: str) -> bool:
    is_quiz = text.lstrip().startswith("<") and re.search(r"<quiz[ >]", text[:2000])
    return bool(is_quiz and re.search(r"""<questiontext[ >]|<question type=["']category""", text))


def read(text: str) -> Reading:
    reading, topic = Reading(), ""
    unused: list[str] = []
    for element in xml_data.parse(text).iter("question"):
        if element.get("type") == "category":
            topic = category_name(element.findtext("category/text", ""))
        else:
            reading.add(_draft(element, places.question(len(reading.drafts) + 1), topic))
            unused += [part.tag for part in element if part.tag not in _READ and _has_text(part)]
    reading.remarks += unused_fields(unused)
    return reading


def category_name(path: str) -> str:
    name = re.split(r"(?<!/)/(?!/)", path.strip())[-1].replace("//", "/").strip()
    return "" if name == "top" or name.startswith(("$", "Default for ")) else name


def formatted_text(text: str, kind: str) -> str:
    """Bank text from any of Moodle's text formats."""
    if kind == "html" or (kind.startswith("moodle") and _CLOSING_TAG.search(text)):
        return html_to_text(text)
    return (markdown_to_text(text) if kind == "markdown" else text).strip()


def right_by_credit(credits: list[float], *, is_single: bool) -> list[bool]:
    """Beside a fully right answer, part credit is a consolation, not a second key."""
    return [credit >= FULL_CREDIT if is_single else credit > 0 for credit in credits]


def _draft(element: Element, place: str, topic: str) -> Draft:
    kind, stem = element.get("type", "no type"), element.find("questiontext")
    inherited = "moodle" if stem is None else stem.get("format", "moodle")
    for part in element.iter():
        part.attrib.setdefault("format", inherited)
    draft = Draft(place, _text(stem), topic=topic)
    draft.explanation = _text(element.find("generalfeedback"))
    if picture := element.findtext("image_base64", "").strip():
        draft.pictures.append(f"data:;base64,{picture}")
    elif name := element.findtext("image", "").strip():
        draft.pictures.append(name)
    try:
        if kind in _KINDS:
            _KINDS[kind](draft, element)
        else:
            draft.fault = not_a_choice(kind)
    except ValueError:
        draft.fault = say("a fraction, a tolerance or a range in it is not a number")
    return draft


def _choice(draft: Draft, element: Element) -> None:
    answers, is_truth = element.findall("answer"), element.get("type") == "truefalse"
    credits = [*map(_credit, answers)]
    is_single = _flag(element, "single", default=max(credits, default=0) >= FULL_CREDIT)
    if is_single and sum(credit >= FULL_CREDIT for credit in credits) > 1:
        draft.fault = say("it accepts any one of several options; keep one, or ask for all")
    rights = right_by_credit(credits, is_single=is_single)
    for answer, is_right in zip(answers, rights, strict=True):
        text = _text(answer).capitalize() if is_truth else _text(answer)
        draft.choices.append(Choice(text, is_right, _text(answer.find("feedback"))))
    take_labels(draft.choices)
    if is_truth:
        draft.choices.sort(key=lambda choice: not truth(choice.text))
    draft.shuffle = _flag(element, "shuffleanswers", default=True)


def _short_answer(draft: Draft, element: Element) -> None:
    as_text(draft, _typed_answers(element), case_sensitive=_flag(element, "usecase", default=False))


def _numerical(draft: Draft, element: Element) -> None:
    answers = [replace(each, text=each.text.replace(",", ".")) for each in _typed_answers(element)]
    as_number(draft, answers, _unit(element))


def _calculated(draft: Draft, element: Element) -> None:
    """Moodle writes a variable as {a} in a formula, and a formula as {=…} in a text."""
    ranges = {
        each.findtext("name/text", "").strip(): _range(each)
        for each in element.iter("dataset_definition")
    }
    answers = [replace(each, text=_formula(each.text)) for each in _typed_answers(element)]
    as_number(draft, answers, _unit(element))
    draft.convert(lambda text: _IN_TEXT.sub(lambda found: f"{{{_formula(found[1])}}}", text))
    draft.own["variables"] = ranges


def _matching(draft: Draft, element: Element) -> None:
    """A partner is chosen from a menu, so it is plain text."""
    pairs = [
        [_text(pair), pair.findtext("answer/text", "").strip()]
        for pair in element.findall("subquestion")
    ]
    draft.become("match", pairs=pairs)
    _explain_with_feedback(draft, element)


def _explain_with_feedback(draft: Draft, element: Element) -> None:
    """Pairs and steps have no reasons of their own."""
    feedback = (_text(each) for each in element.iter("feedback"))
    draft.explanation = "\n\n".join(dict.fromkeys(filter(None, [*feedback, draft.explanation])))


def _ordering(draft: Draft, element: Element) -> None:
    draft.become("order", steps=[*map(_text, sorted(element.findall("answer"), key=_credit))])
    _explain_with_feedback(draft, element)


def _credit(answer: Element) -> float:
    return float(answer.get("fraction", "0").replace(",", "."))


def _typed_answers(element: Element) -> list[Credited]:
    return [
        Credited(
            answer.findtext("text", "").strip(),
            _credit(answer),
            _text(answer.find("feedback")),
            _tolerance(answer),
        )
        for answer in element.findall("answer")
    ]


def _tolerance(answer: Element) -> str:
    """Types 1 and 3 are a share of the value, and 2 is absolute."""
    size = abs(float(answer.findtext("tolerance", "").replace(",", ".").strip() or 0))
    is_share = answer.findtext("tolerancetype", "2").strip() in ("1", "3")
    return f"{size * 100:.12g}%" if is_share else f"{size:.12g}"


def _unit(element: Element) -> str:
    names = (
        u.findtext("unit_name", "")
        for u in element.iter("unit")
        if float(u.findtext("multiplier") or 1) == 1
    )
    return next(names, "").strip()


def _range(definition: Element) -> dict[str, float]:
    low, high, decimals = (
        float(definition.findtext(f"{name}/text", ""))
        for name in ("minimum", "maximum", "decimals")
    )
    return {"from": low, "to": high, "step": 10 ** -min(max(decimals, 0), 6)}


def _formula(typed: str) -> str:
    return re.sub(r"\{(\w+)\}", r"\1", typed).replace("pi()", "pi").strip()


def _has_text(element: Element) -> bool:
    """Moodle puts wording in a <text>, and settings without one."""
    return any("".join(text.itertext()).strip() for text in element.iter("text"))


def _flag(element: Element, name: str, *, default: bool) -> bool:
    value = element.findtext(name, "").strip().lower()
    return value in ("true", "1") if value else default


def _text(element: Element | None) -> str:
    if element is None:
        return ""
    files = {file.get("name"): file.text or "" for file in element.findall("file")}

    def embed(picture: re.Match[str]) -> str:
        content = files.get(unquote(picture[1]).rpartition("/")[2].partition("?")[0])
        return picture_mark("data:;base64," + "".join(content.split())) if content else picture[0]

    inner = element.find("text")
    typed = "" if inner is None else "".join(inner.itertext())
    return PICTURE.sub(embed, formatted_text(typed, element.get("format", "moodle")))


_KINDS = {
    **dict.fromkeys(_CHOICE_TYPES, _choice),
    **dict.fromkeys(("calculated", "calculatedsimple"), _calculated),
    **dict.fromkeys(("matching", "match", "ddmatch"), _matching),
    "shortanswer": _short_answer,
    "numerical": _numerical,
    "ordering": _ordering,
}
