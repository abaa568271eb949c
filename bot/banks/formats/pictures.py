"""Pictures travel through the readers as marks in a text, which hold a file name or a data URL."""

import posixpath
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from urllib.parse import quote, unquote

from bot.banks.files import IMAGE_SUFFIXES
from bot.banks.formats.result import Upload
from bot.banks.images import Gallery, data_url

PICTURE = re.compile(r"!\[[^\]\n]{0,300}\]\(([^)\s]*)\)")


def picture_link(reference: str) -> str:
    """What stands for a picture on the web, which is never fetched. Empty for any other."""
    return f"[🖼]({reference})" if reference.startswith(("http://", "https://")) else ""


def picture_mark(reference: str) -> str:
    """How a reader leaves a picture in a text, for the validator to take out."""
    return "![](" + re.sub(r"[\s)]", lambda found: quote(found[0]), reference) + ")"


DRAWING = picture_mark("data:,drawing")  # one that we cannot draw, reported as unreadable


def names_a_picture(value: object) -> bool:
    named = value.strip().lower() if isinstance(value, str) else ""
    return named.endswith((*IMAGE_SUFFIXES, ".svg")) or named.startswith("data:image/")


def add_picture(gallery: Gallery, folder: Path | None, reference: str) -> str | None:
    """The picture's name in the bank, or None if it is absent or cannot be shown."""
    try:
        return gallery.add(
            reference if reference.startswith("data:") else unquote(reference), folder
        )
    except ValueError:
        return None


class Album:
    """The pictures that came with an import, and those of them that its questions have taken."""

    def __init__(self) -> None:
        self._gallery = Gallery()
        self._offered: dict[str, bytes] = {}
        self._by_name: dict[str, list[str]] = {}
        self._kept: dict[str, str | None] = {}

    @property
    def images(self) -> Mapping[str, bytes]:
        return self._gallery.images

    def offer(self, files: Mapping[str, bytes]) -> None:
        for path, content in files.items():
            path = path.replace("\\", "/")
            self._offered[path] = content
            self._kept.pop(path, None)
            self._by_name.setdefault(posixpath.basename(path), []).append(path)

    def unused(self) -> list[str]:
        return [path for path in self._offered if path not in self._kept]

    def keeper(self, upload: Upload) -> Callable[[str], str | None]:
        """Gives the name in the bank of a picture that this file refers to."""

        def keep(reference: str) -> str | None:
            path = None if reference.startswith("data:") else self._find(reference, upload.name)
            if path is None:
                return add_picture(self._gallery, upload.folder, reference)
            if path not in self._kept:
                embedded = data_url(self._offered[path], unquote(reference))
                self._kept[path] = add_picture(self._gallery, None, embedded)
            return self._kept[path]

        return keep

    def _find(self, reference: str, document: str) -> str | None:
        """By its path from the document, or else by its name if no other picture has that."""
        named = unquote(reference).replace("\\", "/")
        path = posixpath.normpath(posixpath.join(posixpath.dirname(document), named))
        namesakes = set(self._by_name.get(posixpath.basename(named), []))
        return path if path in namesakes else namesakes.pop() if len(namesakes) == 1 else None
