"""Imports that wait for a reply from their sender, and the formatting of a paste."""

import json
from dataclasses import asdict, dataclass

from bot.banks.formats.result import NO_REPLIES, Replies, Unsure
from bot.storage.database import Transaction
from bot.storage.ids import new_id
from bot.storage.owning.drafts import KEEP_SECS, KEPT_PER_USER


@dataclass(frozen=True, slots=True)
class Source:
    """What was sent: a file that Telegram keeps, or else a paste."""

    name: str
    file_id: str = ""
    paste: str = ""
    replies: Replies = NO_REPLIES


@dataclass(frozen=True, slots=True)
class Unclear:
    source: Source
    about: Unsure | None  # None if nothing was asked, and it is kept in case an example comes
    choices: int


async def add(
    tx: Transaction, user_id: int, unclear: Unclear, now: float, import_id: str = ""
) -> str:
    """Pushes out the user's oldest, if they have too many. Those that ask are counted apart."""
    await tx.execute(
        """DELETE FROM unclear_imports WHERE user_id = $1 AND (about = '') = $3 AND id NOT IN (
               SELECT id FROM unclear_imports WHERE user_id = $1 AND (about = '') = $3
               ORDER BY expires_at DESC LIMIT $2)""",
        user_id,
        KEPT_PER_USER - 1,
        unclear.about is None,
    )
    import_id, source = import_id or new_id(), unclear.source
    about = unclear.about.value if unclear.about else ""
    await tx.execute(
        "INSERT INTO unclear_imports VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        *(import_id, user_id, source.name, source.file_id, source.paste),
        *(json.dumps(asdict(source.replies)), about, unclear.choices),
        now + KEEP_SECS,
    )
    return import_id


async def get(tx: Transaction, user_id: int, import_id: str) -> Unclear | None:
    sql = "SELECT * FROM unclear_imports WHERE id = $1 AND user_id = $2"
    if not (row := await tx.fetchrow(sql, import_id, user_id)):
        return None
    replies = Replies(**json.loads(row["replies"]))
    source = Source(row["name"], row["file_id"], row["paste"], replies)
    return Unclear(source, Unsure(row["about"]) if row["about"] else None, row["choices"])


async def remove(tx: Transaction, import_id: str) -> None:
    await tx.execute("DELETE FROM unclear_imports WHERE id = $1", import_id)


async def expire(tx: Transaction, user_id: int, now: float) -> float | None:
    """Says when the next of the user's imports expires."""
    sql = "DELETE FROM unclear_imports WHERE user_id = $1 AND expires_at <= $2"
    await tx.execute(sql, user_id, now)
    sql = "SELECT min(expires_at) FROM unclear_imports WHERE user_id = $1"
    expires_at: float | None = await tx.fetchval(sql, user_id)
    return expires_at


async def mark_latest_part(tx: Transaction, user_id: int, marked: str) -> None:
    await tx.execute(
        """UPDATE paste_parts SET marked = $2
           WHERE id = (SELECT max(id) FROM paste_parts WHERE user_id = $1)""",
        user_id,
        marked.replace("\0", " "),
    )


async def marked_parts(tx: Transaction, user_id: int) -> list[str]:
    """Empty for each message that has no formatting."""
    sql = "SELECT marked FROM paste_parts WHERE user_id = $1 ORDER BY id"
    return await tx.fetchcol(sql, user_id)
