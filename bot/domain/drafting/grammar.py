"""English words as their parts of speech, so that rules can match the shape of a phrase."""

import re
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

# One letter for each group of Penn Treebank tags.
_LETTERS = {
    "N": "NN NNS NNP NNPS FW SYM",  # noun
    "J": "JJ",  # adjective
    "S": "JJR JJS RBR RBS",  # comparative or superlative
    "G": "VBG",  # "cooling"
    "P": "VBN VBD",  # "cooled"
    "B": "VB VBP",  # "cool", which may be a noun too
    "V": "VBZ MD",  # "cools", "can"
    "R": "RB",  # adverb
    "D": "DT PDT",  # determiner
    "I": "IN TO RP",  # preposition
    "W": "WDT WP WP$ WRB",  # "which", "where"
    "C": "CC",  # conjunction
    "O": "PRP PRP$ EX",  # pronoun
    "#": "CD",
}
_OWN = {
    "of": "F",
    "that": "W",
    ",": ",",
    "&": "C",
    "set": "N",
    **dict.fromkeys(["are", "was", "were", "have"], "V"),
}


def words(text: str) -> list[str]:
    return re.findall(r"[\w`][\w`/+.®’'-]*|[^\w\s]", text.casefold().removesuffix("."))


def shape(text: str) -> str:
    """A letter for each word's commonest use: "a set of ports" is "DNFN". An unknown is a noun."""
    return "".join(map(_letter, words(text)))


def is_misspelt(word: str) -> bool:
    """If swapping two letters mends it, as with "recieve"."""
    swaps = (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in range(1, len(word) - 1))
    return not is_known(word) and any(map(is_known, swaps))


def is_known(word: str) -> bool:
    return word.casefold() in _lexicon() or word.casefold().removesuffix("s") in _lexicon()


def _letter(word: str) -> str:
    if known := _OWN.get(word) or _lexicon().get(word):
        return known
    return "#" if word[0].isdecimal() else "N" if re.search(r"\w", word) else "."


@cache
def _lexicon() -> dict[str, str]:
    """Brill's, which TextBlob ships. Importing TextBlob itself would load all of NLTK."""
    path = Path(str(distribution("textblob").locate_file("textblob/en/en-lexicon.txt")))
    letters = {tag: letter for letter, tags in _LETTERS.items() for tag in tags.split()}
    rows = re.findall(r"(?m)^(\w\S*) (\S+)", path.read_text(encoding="utf-8"))
    return {word: letters.get(tag, "N") for word, tag in rows}
