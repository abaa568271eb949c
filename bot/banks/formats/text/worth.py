"""How well a reading has done, so that several of one file can be compared."""

from collections import Counter
from collections.abc import Sequence
from statistics import median, mode

from bot.banks.formats.affixes import NEARLY_ALL
from bot.banks.formats.draft import Draft, Reading
from bot.banks.formats.keys import is_keyed
from bot.banks.formats.text.optionless import BECAME_A_CARD

# What a sound question is worth: more can go wrong in the last. A label states a card's answer.
CARD, KEYLESS, STATED, KEYED = 1, 2, 2.2, 3
LABELS_WORTH = 1.3  # a layout may fit by chance, so it must do this much better than labels
LEAST_SOUND, LEAST_READ = 0.6, 0.3  # of its questions and of the text, for a layout to count
SENTENCE_CHARS = 70  # most options are shorter


def worth(reading: Reading) -> float:
    proved = [*filter(_is_proved, reading.drafts)]
    others = [draft for draft in sound_in(reading) if not _is_proved(draft)]
    listed = [draft for draft in others if draft.choices]
    are_stray = 3 * len(listed) < 2 * len(others) and not any(map(is_keyed, listed))
    choices = proved + ([] if are_stray or are_answers(listed) else listed)
    cards = sum(STATED if draft.is_stated else CARD for draft in others if draft.own)
    return cards + sum(
        (KEYED if d.own or is_keyed(d) else KEYLESS) * (LABELS_WORTH if d.is_labelled else 1)
        for d in choices
    )


def well_keyed(drafts: Sequence[Draft]) -> list[Draft]:
    """Where lines were cut wrongly, keys still name options by chance, but those options repeat."""
    listed = ((d, [choice.text for choice in d.choices if choice.text]) for d in drafts)
    return [draft for draft, texts in listed if is_keyed(draft) and len(set(texts)) == len(texts)]


def keys_vary(drafts: Sequence[Draft]) -> bool:
    """The same word or number in nearly every question may name an option by chance."""
    keys = Counter(str(d.answers or d.rivals) for d in drafts if d.answers or d.rivals)
    return max(keys.values(), default=0) < NEARLY_ALL * len(drafts)


def explains(reading: Reading, size: int) -> bool:
    """Whether it makes sense of enough of a file that has so many characters."""
    sound = sound_in(reading)
    # A question that its author has yet to answer says nothing against the layout.
    judged = [draft for draft in reading.drafts if draft.own.get("back") != ""]
    is_sound = bool(sound) and len(sound) >= LEAST_SOUND * len(judged)
    return is_sound and sum(draft.size() for draft in sound) >= LEAST_READ * size


def sound_in(reading: Reading) -> list[Draft]:
    """The questions that have an answer or options, and no remark against them."""
    return [
        draft
        for draft in reading.drafts
        if any(draft.own.values()) or sum(bool(choice.text) for choice in draft.choices) > 1
        if not draft.fault and set(draft.remarks) <= {BECAME_A_CARD}
        if draft.is_labelled or _has_like_options(draft)
    ]


def _has_like_options(draft: Draft) -> bool:
    """Without labels, they must be all code or all words, and a stated key must name one."""
    kinds = {choice.text.startswith("```") for choice in draft.choices}
    return len(kinds) < 2 and (not draft.answers or is_keyed(draft))


def _is_proved(draft: Draft) -> bool:
    """Labels prove a question to be one, even if it has a fault.

    Numbers also count the steps of an answer, so they need a key that names one.
    """
    is_counted = any(choice.label.isdecimal() for choice in draft.choices)
    return draft.is_labelled and (is_keyed(draft) or not is_counted)


def are_answers(drafts: Sequence[Draft]) -> bool:
    """Lists of all lengths, few of them with a key, are the points of answers and not options."""
    if not drafts:
        return False
    keyed = [draft for draft in drafts if is_keyed(draft) or draft.unmarked]
    # An answer's first point is often set off, as its summary.
    are_led_in = all(draft.choices[0].correct and not draft.answers for draft in keyed)
    # Lines that all open with the same label, such as "In short:", are fields.
    leads = [draft.choices[0].text.partition(": ") for draft in drafts]
    are_fields = len(leads) > 2 and all(
        lead == leads[0][0] and (sign or (keyed and are_led_in)) for lead, sign, _ in leads
    )
    are_long = median(len(choice.text) for d in drafts for choice in d.choices) > SENTENCE_CHARS
    lengths = [len(draft.choices) for draft in drafts]
    are_ragged = lengths.count(mode(lengths)) < 0.6 * len(lengths)
    is_keyless = are_led_in or 2 * len(keyed) <= len(drafts)
    return is_keyless and (are_fields or are_long or are_ragged)
