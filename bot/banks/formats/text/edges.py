"""What nearly every question of a file has at the edge of its text, and is not part of it."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.banks.formats.affixes import Affix, leads
from bot.banks.formats.draft import Draft, Reading
from bot.banks.formats.habits import NEARLY_ALL
from bot.banks.formats.keys import read_key
from bot.banks.formats.labels import LETTER, places
from bot.banks.formats.text.numbering import drop_numbers
from bot.banks.formats.vocabulary import QUESTION
from bot.language import say

FEWEST = 3  # two questions may share anything by chance

_TAG = re.compile(rf"[-#@?>~^&%!•=+:.|]{{1,4}}|\W?{QUESTION}\W?|\W?\w+[:：\]>]", re.IGNORECASE)
_CAPTION = re.compile(
    r"(?![a-z])(?:(?:[\w /-]{0,24}(?<![a-z]))?[(（\[【][^()（）?=;]{1,30}[)）\]】]\**"
    r"|\w{2,12}[:：] ?[\w *]{1,12})"
)
_ASKS = re.compile(r"[?？]|[(（] *[)）]|___")
_CODE = re.compile(r"[!#@]9\.?|9[.:)|]9?\.?")
_LABEL = re.compile(rf"(?:[A-Z](?=\d:))?({LETTER}|[1-9])(?: ?[-–):|] ?|\.(?!\d) ?| )(?=\S)")
_WORD_AND_COLON = re.compile(r"[^\W\d]{1,12}: *(?=\S)")
_KEYS = (
    re.compile(r"[(\[（【]\s*([A-H](?:[、，, ]?[A-H]){0,7})\s*[)\]）】]"),
    re.compile(r"(?:(?<=\s)|(?<=[^\x00-\x7f]))([A-H]{1,6})$"),
)


def tidy_edges(reading: Reading) -> None:
    drafts = [draft for draft in reading.drafts if draft.text and not draft.fault]
    listed = [draft for draft in drafts if draft.choices]
    if len(drafts) >= FEWEST:
        drop_numbers(drafts)
        reading.left_out += drop_captions(drafts)
        reading.left_out += drop_tag(drafts)
        drop_labels(listed)
    if take_keys(listed):
        reading.remarks.append(say("the letters in its questions' text were taken as the keys"))


def drop_captions(drafts: Sequence[Draft]) -> list[tuple[str, str]]:
    """Short lines that many texts have, such as "Single choice (2 points)" or "Type: easy".

    The texts must ask by themselves: "Word: dog" may be all that a question says.
    """
    found = [
        (draft, line)
        for draft in drafts
        if "\n" in draft.text and "```" not in draft.text
        for line in draft.text.split("\n")
        if _CAPTION.fullmatch(line.strip()) and not _ASKS.search(line)
    ]
    uses = Counter(_caption_shape(line) for draft, line in found if _ASKS.search(draft.text))
    dropped = []
    for draft, line in found:
        rest = "\n".join(each for each in draft.text.split("\n") if each != line).strip()
        if rest and uses[_caption_shape(line)] >= max(FEWEST, len(drafts) / 4):
            draft.text = rest
            dropped.append((draft.place, line))
    return dropped


def _caption_shape(line: str) -> str:
    """Up to its bracket or colon, after which each says its own."""
    return re.sub(r"([(（\[【:：]).*", r"\1", line)


def drop_tag(drafts: Sequence[Draft]) -> list[tuple[str, str]]:
    """What opens every question, as "#" or "Swali:" may. Returns it unless it is signs."""
    found = [{tag.shape: tag for tag in leads(draft.text) if _is_a_tag(tag)} for draft in drafts]
    uses = Counter(shape for tags in found for shape in tags)
    shape = max((s for s in uses if uses[s] >= NEARLY_ALL * len(drafts)), key=len, default="")
    tagged = [(d, tags[shape]) for d, tags in zip(drafts, found, strict=True) if shape in tags]
    if not tagged or not _is_idle([tag for _, tag in tagged]):
        return []
    for draft, tag in tagged:
        draft.text = tag.inside
    return [(draft.place, tag.typed) for draft, tag in tagged if tag.words or tag.number]


def _is_a_tag(lead: Affix) -> bool:
    if lead.number is not None:  # it does not count, or it would have gone with the numbers
        return bool(_CODE.fullmatch(lead.shape)) and lead.rest[:1].isupper()
    return bool(lead.rest and _TAG.fullmatch(lead.shape))


def _is_idle(tags: list[Affix]) -> bool:
    """Words such as "Translate:" are the question, unless what follows asks by itself."""
    is_a_label = not tags[0].words or re.search(rf"(?i)\b{QUESTION}\b", tags[0].typed)
    return bool(is_a_label or 2 * sum("?" in tag.rest for tag in tags) > len(tags))


def drop_labels(drafts: Sequence[Draft]) -> None:
    """The same for options: "1 Paris" and "2 Rome", or "Option: Paris" and "Option: Rome"."""
    choices = [choice for draft in drafts for choice in draft.choices]
    words = {found and found[0] for found in (_WORD_AND_COLON.match(c.text) for c in choices)}
    if len(words) == 1 and (word := words.pop()):
        for choice in choices:
            choice.text = choice.text.removeprefix(word)
    counted = [draft for draft in drafts if _counts_its_options(draft)]
    for draft in counted if len(counted) >= max(FEWEST, NEARLY_ALL * len(drafts)) else ():
        for choice in draft.choices:
            if label := _LABEL.match(choice.text):
                choice.label, choice.text = label[1], choice.text[label.end() :]


def _counts_its_options(draft: Draft) -> bool:
    labels = [not choice.label and _LABEL.match(choice.text) for choice in draft.choices]
    return all(
        label and (label[1] == str(index + 1) or index in places(label[1]))
        for index, label in enumerate(labels)
    )


def take_keys(drafts: Sequence[Draft]) -> bool:
    """The "(B)" in "Paris is in (B)", where the file has no other keys."""
    keyless = [draft for draft in drafts if not draft.has_key]
    for pattern in _KEYS:
        found = [
            (draft, keys[0])
            for draft in keyless
            if len(keys := [*pattern.finditer(draft.text)]) == 1
            if read_key(keys[0][1], draft.choices).letter
        ]
        is_a_habit = len(found) >= FEWEST and len({key[1] for _, key in found}) > 1
        is_a_blank = all(key[0].startswith("（") for _, key in found)  # as Chinese papers have
        if found and (is_a_habit or is_a_blank) and len(found) >= 0.6 * len(keyless):
            for draft, key in found:
                before, after = draft.text[: key.start()], draft.text[key.end() :]
                draft.text = _with_blank(before, key[0], after)
                draft.answers = [key[1]]
            return True
    return False


def _with_blank(before: str, key: str, after: str) -> str:
    """Brackets stay as the blank that the key filled, unless they only followed the sentence."""
    if key[0].isalpha() or (key.isascii() and not after):
        return before.rstrip()
    return f"{before}{key[0]} {key[-1]}{after}"
