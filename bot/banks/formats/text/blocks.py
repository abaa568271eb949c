"""Files in which nothing but the layout tells a question from its options."""

import re
from collections.abc import Sequence

from bot.banks.formats.draft import Choice, Draft, Reading
from bot.banks.formats.text.lines import Line
from bot.banks.formats.text.marks import Marked, apply_cues
from bot.banks.formats.text.roles import OPENERS, classify
from bot.language import say

Block = list[list[Line]]  # the lines of a question's text, and then those of each option

_RULE = re.compile(r"([^\w\s])\1{2,}")
_TAG = re.compile(r"\s*<(\w+)>\s*")


def read_parted(lines: Sequence[Line]) -> Reading | None:
    """With a tag before each part, or one rule between options and another between questions."""
    reading = Reading()
    if blocks := _between_rules(lines):
        return _read(blocks, reading)
    if blocks := _after_tags(lines, reading):
        _read(blocks, reading)
        if sum(d.has_key or _has_a_sign(d) for d in reading.drafts) < len(reading.drafts) / 2:
            for draft in reading.drafts:
                if draft.choices and not draft.has_key:
                    draft.choices[0].correct = True
            reading.remarks.append(
                say(
                    "the first option of each question was taken as the right one, "
                    "as is usual in this layout"
                )
            )
        return reading
    return None


def _between_rules(lines: Sequence[Line]) -> list[Block]:
    signs = [rule[1] if (rule := _RULE.fullmatch(line.text.strip())) else "" for line in lines]
    rules = sorted(set(signs) - {""}, key=signs.count)
    if len(rules) != 2 or signs.count(rules[1]) < max(
        2 * signs.count(rules[0]), len([x for x in lines if x.text]) / 4
    ):
        return []
    blocks: list[Block] = [[[]]]
    for line, sign in zip(lines, signs, strict=True):
        if sign == rules[0]:
            blocks.append([[]])
        elif sign:
            blocks[-1].append([])
        elif line.text:
            blocks[-1][-1].append(line)
    return [parts for block in blocks if (parts := [part for part in block if part])]


def _after_tags(lines: Sequence[Line], reading: Reading) -> list[Block]:
    """The first tag starts each question. An option's tag that differs from the rest marks it."""
    tags = [found[1].lower() for line in lines if (found := _TAG.match(line.text))]
    kinds = [*dict.fromkeys(tags)]
    is_html = any("</" in line.text for line in lines[:50])
    if (
        is_html
        or not 1 < len(kinds) < 4
        or len(tags) < max(3 * tags.count(kinds[0]), len([x for x in lines if x.text]) / 2)
    ):
        return []
    usual, blocks = max(kinds[1:], key=tags.count), list[Block]()
    for line in lines:
        if found := _TAG.match(line.text):
            tag = found[1].lower()
            cues = line.cues | ({f"<{tag}>"} if tag not in (usual, kinds[0]) else set())
            blocks += [[]] if tag == kinds[0] else []
            blocks[-1].append([Line(line.text[found.end() :], line.place, cues=cues)])
        elif blocks:
            blocks[-1][-1].append(line)
        else:
            reading.left_out.append((line.place, line.text))
    return blocks


def _read(blocks: list[Block], reading: Reading) -> Reading:
    questions = []
    for text, *options in blocks:
        draft = Draft(
            text[0].place,
            _without_number(text),
            [Choice(_joined(o)) for o in options],
            is_labelled=True,
        )
        cues: dict[str, set[int]] = {}
        for index, option in enumerate(options):
            for cue in option[0].cues:
                cues.setdefault(cue, set()).add(index)
        questions.append(
            Marked(draft, {cue: at for cue, at in cues.items() if len(at) < len(options)})
        )
        reading.add(draft)
    reading.remarks += apply_cues(questions)
    return reading


def _without_number(text: list[Line]) -> str:
    first = classify(text[0])
    if first.role in OPENERS and first.label:
        return f"{first.body}\n{_joined(text[1:])}".strip() or _joined(text)
    return _joined(text)


def _has_a_sign(draft: Draft) -> bool:
    return sum(choice.text.startswith(("+", "*", "#")) for choice in draft.choices) == 1


def _joined(lines: list[Line]) -> str:
    return "\n".join(line.text for line in lines).strip()
