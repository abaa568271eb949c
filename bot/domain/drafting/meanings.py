"""Telling a term from a label such as "Note", and a definition from a remark. English only."""

import re

from bot.domain.drafting.grammar import shape, words
from bot.domain.drafting.wording import stems

MEANING_WORDS = range(9, 24)  # a shorter one is partial, and a longer one rambles
NEW_WORDS = 4  # nouns, verbs and adjectives that a meaning must add to its term

_NAME = re.compile(r"[^\W\d_](?:[^\W_]|[ /'’&+.®-])*[\w+]|`[^`]+`")
_TERM_SHAPE = re.compile(r"[NJGPB]{0,2}[NGB]|[NJ]{1,2}F[NJ]?[NG]")
# These pick one thing out, or say what sort of remark follows.
_POINTS = re.compile(
    r"\b(?:first|second|third|last|next|final|main|other|same|such|many|key(?= )|single(?= ))\b"
    r"|(?:^| )(?:result|idea|problem|goal|aim|reason|point|answer|difference|example|way|solution"
    r"|note|tip|step|purpose|benefit|(?:dis)?advantage|limitation|definition|meaning|description"
    r"|objective|use|feature|type|concept|challenge|output|input|takeaway|introduction)s?"
    r"(?: of .*)?$",
    re.IGNORECASE,
)
# A definition names a kind of thing, and then narrows it: "a device that…", "the rate of…".
_DEFINITION = re.compile(r"D?(?P<kind>(?:[NJGPB],?C?){0,3}?[NGB])(?P<link>W|F|PI|GD|I)")
_NARROWS = re.compile(r"that|which|who|whose|where|whereby|of|between|\w+ing|\w+ed")
# Under a label there is no "is" to go by, so the kind must be one that definitions use.
_KINDS = re.compile(
    r"(?:process|set|ability|number|measure|collection|method|technique|rate|time|study|amount"
    r"|act|practice|group|sequence|series|ratio|sum|state|degree|tendency|protocol|device|program"
    r"|structure|extent|procedure|agreement|value|cost|force|energy|substance|belief|situation"
    r"|difference|person|individual|someone|unit|system)s?"
)
# With one of these for its kind, a sentence praises or places a thing without saying what it is.
_OPINION = re.compile(
    r"\b(?:good|great|same|big|important|crucial|critical|essential|vital|useful|major|fundamental"
    r"|main|first|next|last|only|primary|core|central|popular|common|powerful|significant|new|key"
    r"|further|broad|unique|example|foundation|backbone|basis|reason|case|problem|result|part|way"
    r"|alternative|solution|factor|aspect|issue|challenge|term|concept|goal|step|responsibility)s?\b"
)
# It goes on to a second term, an aside or a remark, or leans on what was said before.
_RUNS_ON = re.compile(
    r",? (?:and (?:[\w-]+ ){1,3}(?:is|are|refers|means)|while|whilst|whereas|but) "
    r"|, (?:is|are|which) | [-–—] |[;:→\"“”$]|\.\.|\b\d|e\.g\.|[a-z][/,][a-z]|\([^)]*\)\.?$"
    r"|\b(?:[Ww]e|I|us|she|[Yy]our?|etc|said|the other|(?:as|so|that|because|since) it)\b"
)


def is_term(text: str) -> bool:
    name = re.sub(r" \([A-Z][\w/-]*\)$", "", text)
    is_a_name = _NAME.fullmatch(name) and _TERM_SHAPE.fullmatch(shape(name))
    is_a_symbol = re.search(r"(?:^| )\w\w?$", name)  # "force F"
    return bool(is_a_name) and not (is_a_symbol or _POINTS.search(name))


def explains(term: str, meaning: str) -> bool:
    """Enough where a verb such as "refers to" has promised a definition."""
    told = zip(words(meaning), shape(meaning), strict=True)
    said = stems(" ".join(word for word, letter in told if letter in "NJGPBV"))
    is_circular = stems(term) <= stems(meaning) or len(said - stems(term)) < NEW_WORDS
    return len(meaning.split()) in MEANING_WORDS and not (is_circular or _RUNS_ON.search(meaning))


def is_a_phrase(meaning: str) -> bool:
    """Unlike "The cache is emptied at night", it has no verb before any "that"."""
    return not {"V", "O"} & set(shape(meaning).partition("W")[0])


def defines(term: str, meaning: str, *, is_labelled: bool = False) -> bool:
    bare = re.sub(r" \([^()]*\)", "", meaning)
    said, letters = words(bare), shape(bare)
    match = _DEFINITION.match(letters)
    if not (match and is_a_phrase(meaning) and explains(term, meaning)):
        return False
    kind, link = said[match.start("kind") : match.end("kind")], match.start("link")
    is_plural = re.fullmatch(r"(?!series|species|means).*[^suic]s", kind[-1])
    has_article = said[0] in ("a", "an", "the", "any")
    # "A defect appears in…" is a sentence, and "X is method of…" a careless one.
    if (is_plural and said[0] in ("a", "an")) or not (has_article or is_plural or is_labelled):
        return False
    is_a_kind = bool(_KINDS.fullmatch(kind[-1]))
    is_narrowed = is_a_kind or "W" in letters or _NARROWS.fullmatch(said[link])
    is_announced = has_article and not is_labelled
    return bool(is_narrowed and (is_a_kind or is_announced)) and not _OPINION.search(" ".join(kind))
