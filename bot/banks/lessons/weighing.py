"""Whether a document is questions, is notes whose lists look like options, or could be either."""

from collections import Counter
from collections.abc import Sequence

from bot.banks.formats.asking import has_mark_or_blank
from bot.banks.formats.draft import Draft
from bot.banks.formats.pictures import PICTURE
from bot.banks.lessons.paging import PAGE_CHARS

LONG_DOCUMENT_CHARS = 1_500  # a shorter one that has questions is not notes
# Of a document's text, the share in likely questions. Between the two, its owner is asked.
MOST_IN_NOTES, LEAST_IN_QUESTIONS = 0.15, 0.5
# Its characters for each question: too few to teach in, and enough that it may be teaching.
CROWDED_CHARS, ROOMY_CHARS = 400, 600
LEAST_LIKELY = 0.35  # of the questions in a crowded one
SENTENCE_CHARS, PARAGRAPH_CHARS = 120, 250
RUN_ON_CHARS = 1_000  # a longer question has taken in the text around it
EXPLANATION_CHARS = 3_000
ALIKE_SHARE, LEAST_ALIKE = 0.7, 3


def is_notes(drafts: Sequence[Draft], size: int, parts: int) -> bool | None:
    """None where it could be either. Its size is in characters, and parts are sections or pages."""
    if size < LONG_DOCUMENT_CHARS:
        return None if _are_sections(drafts, parts) else False
    is_regular = _have_as_many_options(drafts)
    likely = [draft for draft in drafts if (is_regular and draft.has_key) or _is_posed(draft)]
    share = sum(map(_weight, likely)) / size
    room = size / len(drafts)
    is_crowded = room < CROWDED_CHARS and len(likely) >= LEAST_LIKELY * len(drafts)
    is_full = share >= LEAST_IN_QUESTIONS or is_crowded or room < SENTENCE_CHARS
    asks_the_room = parts > 1.5 * len(drafts) and not any(d.is_answered for d in drafts)
    if is_full and not (asks_the_room or _are_sections(drafts, parts)):
        return False
    return True if share < MOST_IN_NOTES and room > ROOMY_CHARS else None


def can_stand_in_notes(draft: Draft) -> bool:
    """An exercise with its key. Not so a bold subheading in a list, or a worked sum."""
    is_set_out = draft.is_labelled or draft.answers or draft.own
    is_clear = bool((_asks(draft) and is_set_out) or (_is_lettered(draft) and draft.answers))
    return is_clear and draft.is_answered and _weight(draft) == draft.size()


def sample_of(drafts: Sequence[Draft]) -> Draft:
    """One of middling size: the likeliest question would flatter the rest."""
    shown = [d for d in drafts if d.text and (d.choices or any(d.own.values()))] or drafts
    return sorted(shown, key=Draft.size)[(len(shown) - 1) // 2]


def _are_sections(drafts: Sequence[Draft], parts: int) -> bool:
    """Text under headings or on slides passes for cards or options, but asks nothing."""
    bare = [d for d in drafts if not (_asks(d) or _is_lettered(d) or d.answers or d.is_stated)]
    if min(parts, len(bare)) < LEAST_ALIKE:
        return False
    cards = sum(draft.kind == "card" for draft in bare)
    return cards > len(drafts) / 3 or (len(bare) > 0.8 * len(drafts) and parts > len(drafts) / 2)


def _is_posed(draft: Draft) -> bool:
    """It asks, states its answer, or has the letters of options and not of a list's parts."""
    sizes = _option_sizes(draft)
    is_like_options = draft.has_key or (len(sizes) > 3 and max(sizes) < SENTENCE_CHARS)
    has_options = _is_lettered(draft) and is_like_options
    is_answered = bool(draft.text and (draft.answers or draft.own))
    is_declared = draft.is_labelled and not draft.choices  # as an essay, say
    return _asks(draft) or has_options or is_answered or is_declared


def _have_as_many_options(drafts: Sequence[Draft]) -> bool:
    """Questions mostly do, and the lists in notes do not."""
    [(options, count)] = Counter(len(draft.choices) for draft in drafts).most_common(1)
    return options > 1 and count >= max(LEAST_ALIKE, ALIKE_SHARE * len(drafts))


def _weight(draft: Draft) -> int:
    """Its characters. What follows one without a key is more often the lecture than a reason."""
    options = _option_sizes(draft)
    asked = len(PICTURE.sub("", draft.text)) + sum(options)
    if draft.answers and (_is_lettered(draft) or _asks(draft)):
        return min(draft.size(), asked + EXPLANATION_CHARS)
    if sum(size > PARAGRAPH_CHARS for size in options) > 1:
        return 0
    if not draft.is_answered:
        return min(asked, RUN_ON_CHARS)
    if draft.kind == "card":  # a heading that asks may have a whole section under it
        return draft.size() if draft.size() <= PAGE_CHARS else PAGE_CHARS // 2
    return min(draft.size(), RUN_ON_CHARS)


def _option_sizes(draft: Draft) -> list[int]:
    return [len(PICTURE.sub("", choice.text)) for choice in draft.choices]


def _asks(draft: Draft) -> bool:
    return has_mark_or_blank(PICTURE.sub("", draft.text))


def _is_lettered(draft: Draft) -> bool:
    return any(choice.label.isalpha() for choice in draft.choices)
