"""What a file has again and again around its options, and is no part of them."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.banks.formats.affixes import FEWEST, NEARLY_ALL
from bot.banks.formats.draft import Draft, take_labels
from bot.banks.formats.labels import LETTER, places
from bot.banks.formats.vocabulary import ANSWER, OPTION

# "1 Paris", "b-Rome" or "A1: Oslo"
_LABEL = re.compile(rf"(?:[A-Z](?=\d:))?({LETTER}|[1-9])(?: ?[-–):|] ?|\.(?!\d) ?| )(?=\S)")
_OPTION_TAG = re.compile(rf"(?:{OPTION}|{ANSWER}): *(?=\S)|[a-z]{{1,2}}: +(?=\S)", re.IGNORECASE)
_BULLET = re.compile(r"(?:[•◦▪○·]|[-–](?![->\d])|\*(?= |[^*]*$)|[>~](?= \D)) *(?=\S)")
# "Rome #It lies too far south" or "Rome|X|It lies too far south"
_WITH_REASON = re.compile(r"([^|#*]++(?:(?<= )[#*]|\|\w(?=\|)))\|?(\w[^|#*]*)")


def drop_bullets(drafts: list[Draft]) -> None:
    """A sign before every bare option of nearly every question is no part of them."""
    bare = [draft for draft in drafts if not draft.choices[0].label]
    listed = [draft for draft in bare if all(_BULLET.match(c.text) for c in draft.choices)]
    for draft in listed if len(listed) >= max(2, NEARLY_ALL * len(drafts)) else ():
        for choice in draft.choices:
            choice.text = _BULLET.sub("", choice.text, count=1)
        take_labels(draft.choices)


def drop_labels(drafts: Sequence[Draft]) -> None:
    """Options that count themselves, as "1 Paris" and "2 Rome" do, lose those labels."""
    counted = [draft for draft in drafts if _counts_its_options(draft)]
    lettered = [d for d in counted if d.choices[2:] and not d.choices[0].text[0].isdecimal()]
    is_enough = len(counted) >= FEWEST or len(lettered) > 1
    for draft in counted if is_enough and len(counted) >= NEARLY_ALL * len(drafts) else ():
        for choice in draft.choices:
            if label := _LABEL.match(choice.text):
                choice.label, choice.text = label[1], choice.text[label.end() :]


def _counts_its_options(draft: Draft) -> bool:
    labels = [
        (not choice.label or choice.text.startswith(f"{choice.label}."))
        and _LABEL.match(choice.text)
        for choice in draft.choices
    ]
    rests = {choice.text[1:] for choice in draft.choices}  # "1 m" and "2 m" differ in nothing else
    return len(rests) > 1 and all(
        label and (label[1] == str(index + 1) or index in places(label[1]))
        for index, label in enumerate(labels)
    )


def drop_option_tag(drafts: Sequence[Draft]) -> list[tuple[str, str]]:
    """What opens nearly every option, as in "Option: Paris" and "Option: Rome"."""
    choices = [(draft.place, choice) for draft in drafts for choice in draft.choices]
    tags = Counter(found[0] for _, choice in choices if (found := _OPTION_TAG.match(choice.text)))
    tag = next((tag for tag, uses in tags.items() if uses >= NEARLY_ALL * len(choices)), "")
    for _, choice in choices:
        choice.text = choice.text.removeprefix(tag)
    return [(place, tag) for place, _ in choices[: tags[tag]]]


def take_reasons(drafts: Sequence[Draft]) -> None:
    """Where one of two marks leads each option into a sentence, that is the option's reason."""
    found = [[_WITH_REASON.fullmatch(choice.text) for choice in d.choices] for d in drafts]
    parted = [
        (draft, [*filter(None, parts)])
        for draft, parts in zip(drafts, found, strict=True)
        if all(part and not part[2][0].islower() and part[2].count(" ") > 1 for part in parts)
    ]
    marks = [{part[1][-1] for part in parts} for _, parts in parted]
    is_usual = sum(len(each) == 2 for each in marks) >= max(FEWEST, NEARLY_ALL * len(drafts))
    for draft, parts in parted if is_usual and len(set().union(*marks)) == 2 else ():
        for choice, part in zip(draft.choices, parts, strict=True):
            choice.text, choice.why = part[1], choice.why or part[2]
