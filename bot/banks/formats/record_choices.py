"""The options of a record, and which of them its key names."""

import re
from dataclasses import replace
from typing import Any

from bot.banks.formats.draft import (
    Choice,
    Draft,
    take_labels,
)
from bot.banks.formats.fields import Part
from bot.banks.formats.labels import OPTION_LINE, places
from bot.banks.formats.native import as_texts
from bot.banks.formats.options import (
    choices_from,
    in_braces,
    is_bracketed,
    listed_choices,
    rank,
    split_cell,
)
from bot.banks.formats.profiles import is_flag, is_worded
from bot.banks.formats.record import Record, as_list
from bot.banks.formats.text.one_line import option_starts
from bot.banks.formats.vocabulary import says_yes, truth
from bot.domain.questions import LETTERS, MAX_OPTIONS
from bot.language import say

_WRITTEN_BREAKS = re.compile(r"\\n *A[.:)] .*\\n *B[.:)] ")  # as a program writes them


def add_choices(draft: Draft, record: Record) -> None:
    if apart := _right_and_wrong(record):
        draft.choices = apart
        return
    draft.choices = _column_choices(record)
    if len(draft.choices) < 2 or not any(choice.text for choice in draft.choices):
        filled = [(field, each) for field, each in record.fields(Part.OPTIONS) if each]
        filled.sort(key=lambda pair: isinstance(pair[1], str))  # beside a list, a text is a setting
        lists = (listed_choices(each, field.separator) for field, each in filled)
        draft.choices = [choice for choice in draft.choices if choice.text] + next(lists, [])
    key = record.text(Part.KEY)
    if not draft.choices and not draft.verbatim and (len(key) < 10 or OPTION_LINE.match(key)):
        _take_options_in_text(draft)
        _take_numbered_lines(draft, key)
    _add_reasons(draft, record)
    draft.has_spare_cells = not draft.verbatim or bool(record.fields(Part.OPTION))
    if not record.fields(Part.OPTION) and _mark_by_id(draft, record):
        return
    if _mark_by_column(draft.choices, record):
        return
    stated = [(field, _named_option(value, record)) for field, value in record.fields(Part.KEY)]
    signs = [field.separator for field, _ in record.fields(Part.OPTIONS) if field.separator]
    stated = [(field, _listed_key(value, signs, draft.choices)) for field, value in stated]
    keys = [(field, _key_text(value, draft.choices)) for field, value in stated]
    draft.answers = [typed for _, typed in keys if typed]
    draft.counts_from = next((f.counts_from for f, _ in keys if f.counts_from is not None), None)


def _take_options_in_text(draft: Draft) -> None:
    """One cell may hold the question with its lettered options."""
    if _WRITTEN_BREAKS.search(draft.text[:5_000]):
        draft.text = re.sub(r" *\\n *", "\n", draft.text)
    if bracketed := _bracketed_labels(draft.text):
        ends = [*(label.start() for label in bracketed[1:]), None]
        draft.choices = [
            Choice(draft.text[label.end() : end].strip(), label=label[1])
            for label, end in zip(bracketed, ends, strict=True)
        ]
        draft.text = draft.text[: bracketed[0].start()].strip()
        return
    offset, starts = 0, []
    for line in draft.text.split("\n"):
        starts += [offset + start for start in option_starts(line)]
        offset += len(line) + 1
    labelled = ((start, OPTION_LINE.match(draft.text, start)) for start in starts[1:])
    first = next((start for start, found in labelled if found and 0 in places(found["label"])), 0)
    listed, _, last = draft.text[first:].rpartition("\n")
    is_prompt = last.endswith(":") and not OPTION_LINE.match(last)  # such as "Your answer:"
    choices = listed_choices(listed if is_prompt else draft.text[first:], "\n") if first else []
    take_labels(choices)
    if choices and choices[0].label:
        draft.text, draft.choices = draft.text[:first].strip(), choices
        draft.remarks += [say("left out: “{text}”", text=last.strip())] if is_prompt else []


def _bracketed_labels(text: str) -> list[re.Match[str]]:
    """(A), (B) and (C), each once and in order, are labels anywhere in a line but in f(a)."""
    found = [*re.finditer(r"(?<!\b[a-zP])[(（]([A-La-l])[)）]", text)]
    letters = "".join(label[1] for label in found).upper()
    return found if found[2:] and found[0].start() and LETTERS.startswith(letters) else []


def _take_numbered_lines(draft: Draft, key: str) -> None:
    """Statements are numbered too, so these are options only if the key is one of the numbers."""
    text, *lines = re.split(r"\n\s*(\d)[.)] ", draft.text)
    numbers, options = lines[::2], [line.strip() for line in lines[1::2]]
    is_counted = len(numbers) > 1 and "123456789".startswith("".join(numbers))
    if is_counted and key in numbers and not draft.choices and "\n" not in "".join(options):
        draft.text = text.strip()
        draft.choices = [Choice(each, label=n) for n, each in zip(numbers, options, strict=True)]


def _right_and_wrong(record: Record) -> list[Choice]:
    """Empty unless the right answer and the wrong ones are kept apart."""
    wrong = [c for _, value in record.fields(Part.WRONG) for c in _apart(value, record) if c.text]
    others = record.fields(Part.OPTION) + record.fields(Part.OPTIONS)
    if not wrong or any(value for _, value in others):
        return []
    keys = [each for _, value in record.fields(Part.KEY) for each in as_list(value) if each]
    right = choices_from(keys)
    given = {choice.text for choice in right}  # the wrong ones are often all the options
    choices = [replace(choice, correct=True) for choice in right]
    choices += [replace(choice, correct=False) for choice in wrong if choice.text not in given]
    if sorted(choice.text for choice in choices) == ["False", "True"]:
        choices.sort(key=lambda choice: choice.text == "False")
    return choices


def _named_option(key: Any, record: Record) -> Any:
    """A key such as "choice_2" may be the heading of the right option's column."""
    options = record.fields(Part.OPTION)
    if isinstance(key, list):
        return [_named_option(each, record) for each in key]
    if not isinstance(key, str) or not is_worded(key) or any(key == text for _, text in options):
        return key
    ordered = sorted(options, key=lambda option: rank(option[0].label))
    for (field, text), letter in zip(ordered, LETTERS, strict=False):
        if field.name.casefold() == key.strip().casefold() != field.label.casefold() and text:
            return text if is_worded(text) else letter  # a number could be a place
    return key


def _listed_key(key: Any, signs: list[str], choices: list[Choice]) -> Any:
    """Several right options are parted like the options themselves."""
    parts = [part.strip() for part in key.split(signs[0])] if signs and isinstance(key, str) else []
    return parts if parts[1:] and set(parts) <= {choice.text for choice in choices} else key


def _apart(value: Any, record: Record) -> list[Choice]:
    """Wrong answers have a column each, or share one."""
    is_shared = len(record.fields(Part.WRONG)) == 1 and re.search(r"[|;\n]|,.*,|^\[", str(value))
    if isinstance(value, str) and not is_shared:
        return [Choice(value.strip())]
    return listed_choices(value)


def _add_reasons(draft: Draft, record: Record) -> None:
    whys = {field.label: "".join(as_texts(value)) for field, value in record.fields(Part.WHY)}
    for choice, letter in zip(draft.choices, LETTERS, strict=False):
        choice.why = choice.why or whys.get(choice.label.upper() or letter, "")


def _mark_by_id(draft: Draft, record: Record) -> bool:
    """A key may name options by ids of their own, which need not run in order."""
    choices, named = draft.choices, {key.casefold() for key in record.texts(Part.KEY)}
    ids = {choice.label.casefold() for choice in choices} - {""}
    is_also_text = named & {choice.text for choice in choices if choice.text != choice.label}
    marked = frozenset(n for n, choice in enumerate(choices) if choice.correct)
    may_be_places = any(len(key) < 2 for key in named)  # those are checked against marks later
    if not named or not named <= ids or is_also_text or (marked and may_be_places):
        return False
    key = frozenset(n for n, choice in enumerate(choices) if choice.label.casefold() in named)
    draft.rivals = {"id": key, "mark": marked} if marked and marked != key else {}
    for index, choice in enumerate(choices):
        choice.correct = None if draft.rivals else index in key
    return True


def _mark_by_column(choices: list[Choice], record: Record) -> bool:
    """With a column "Correct 2" for each option, a 1 in it means yes, not the first option."""
    stated = record.fields(Part.KEY) or record.fields(Part.MARK)
    marks = {field.label: str(value).strip() for field, value in stated}
    if any(says_yes(mark) and mark.casefold() != "x" for mark in marks.values()):
        # Beside a tick, a cross says no.
        marks = {label: "" if mark.casefold() == "x" else mark for label, mark in marks.items()}
    if not record.fields(Part.KEY):  # points: any above zero make an option right
        marks = {
            label: str(bool(re.match(r"[\d.,]*[1-9]", mark)) or says_yes(mark))
            for label, mark in marks.items()
        }
    columns = sorted((field.label for field, _ in record.fields(Part.OPTION)), key=rank)
    are_flags = all(map(is_flag, marks.values()))
    if not are_flags or marks.keys() != set(columns) or not len(columns) == len(choices) > 1:
        return False
    for choice, label in zip(choices, columns, strict=True):
        choice.correct = says_yes(marks[label])
    return True


def _column_choices(record: Record) -> list[Choice]:
    """Each at the place its heading names, which a key refers to, whatever the columns' order."""
    whys = {field.label: value for field, value in record.fields(Part.WHY)}
    pinned = re.findall(r"\w+", record.text(Part.PINNED))
    columns = sorted(record.fields(Part.OPTION), key=lambda column: rank(column[0].label))
    first = int(bool(columns) and columns[0][0].label.isdecimal() and rank(columns[0][0].label) > 0)
    choices: list[Choice] = []
    for (field, _), choice in zip(
        columns, choices_from([each for _, each in columns]), strict=True
    ):
        if rank(field.label) <= MAX_OPTIONS:  # a deleted column must not shift the others
            choices += [Choice("") for _ in range(first + len(choices), rank(field.label))]
        choice.label = "" if field.label.isdecimal() and field.label != "0" else field.label
        choice.why = choice.why or "".join(as_texts(whys.get(field.label)))
        choice.pinned = field.label in pinned
        choices.append(choice)
    return choices


def _mask(key: Any, choices: list[Choice]) -> list[str]:
    """As 0100 is for the second of four options, unless the options are numbers themselves."""
    texts = [choice.text for choice in choices if choice.text]
    digits = key.removeprefix("X").replace(" ", "") if isinstance(key, str) else ""
    is_binary = set(digits) == {"0", "1"} and len(digits) == len(texts) > 2
    is_a_mask = is_binary and key not in texts and any(map(is_worded, [key, *texts]))
    return [*digits.ljust(len(choices), "0")] if is_a_mask else []


def _bracketed_key(key: str, choices: list[Choice]) -> list[str]:
    """It lists the right options, unless the answer is itself a list, as a program prints one."""
    texts = [OPTION_LINE.sub("", choice.text, count=1) for choice in choices]
    if key in texts or not (choices or re.search(r"""["']|^\[\s*\]$""", key)):
        return [key]
    alike = [text for text in texts if text.replace(" ", "") == key.replace(" ", "")]
    return alike if len(alike) == 1 else split_cell(key)


def _key_text(value: Any, choices: list[Choice]) -> str:
    if isinstance(value, dict):  # {"answer_a_correct": "true", …}, or {"B": "Paris"}
        quoted = [each for each in value.values() if any(each == c.text for c in choices)]
        if len(quoted) == len(value) == 1 and not is_flag(quoted[0]):
            return str(quoted[0])
        chosen = (name for name, mark in value.items() if says_yes(str(mark)))
        return "\n".join(re.sub("(?i)_?correct", "", name) for name in chosen)
    texts = as_texts(value)
    if isinstance(value, str) and is_bracketed(value):
        texts = _bracketed_key(value.strip(), choices)
    elif isinstance(value, str) and choices and not any(value in c.text for c in choices):
        texts = in_braces(value) or texts
    texts = _mask(value, choices) or texts
    verdicts = [*map(truth, texts)]
    if len(texts) == len(choices) > 1 and any(verdicts) and None not in verdicts:
        for choice, verdict in zip(choices, verdicts, strict=True):
            choice.correct = verdict
        return ""
    if len(texts) == len(choices) > 1 and set(texts) == {"0", "1"}:
        if len(texts) == 2:  # a flag for each option, or both of their indexes
            return " or ".join(texts)
        return _key_text(["true" if text == "1" else "false" for text in texts], choices)
    return (", " if all(len(text) == 1 for text in texts) else "\n").join(texts)
