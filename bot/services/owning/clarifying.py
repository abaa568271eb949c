"""An import that is unsure asks its sender, and is read again with their reply."""

from dataclasses import replace
from typing import Any

from bot.banks.formats.result import NONE_OF_THEM, Doubt, Unsure
from bot.domain.actions import Action
from bot.domain.refusals import Outdated, Refusal
from bot.services import timers
from bot.storage.database import Transaction
from bot.storage.owning import unclear
from bot.storage.owning.unclear import Source as Source

YES, NO = 1, 0
_YES_OR_NO = (Unsure.FIRST_OPTION, Unsure.TERM_LIST, Unsure.PICTURES, Unsure.NOTES)


class ImportsExpire(Action, code="Ix"):
    pass


class ImportGone(Refusal):
    pass


async def ask(tx: Transaction, user_id: int, source: Source, doubt: Doubt, now: float) -> str:
    """The id that the reply must name."""
    choices = 2 if doubt.about in _YES_OR_NO else len(doubt.options)
    import_id = await unclear.add(tx, user_id, unclear.Unclear(source, doubt.about, choices), now)
    await expire(tx, user_id, now)
    return import_id


async def reply(tx: Transaction, user_id: int, import_id: str, choice: int) -> Source:
    """What to read again. Each question takes one reply."""
    waiting = await unclear.get(tx, user_id, import_id)
    if waiting is None:
        raise ImportGone
    if not NONE_OF_THEM <= choice < waiting.choices:
        raise Outdated
    await unclear.remove(tx, import_id)
    said: dict[str, Any] = {waiting.about: choice == YES if waiting.about in _YES_OR_NO else choice}
    return replace(waiting.source, replies=replace(waiting.source.replies, **said))


async def expire(tx: Transaction, user_id: int, now: float) -> None:
    if next_at := await unclear.expire(tx, user_id, now):
        await timers.schedule(tx, user_id, "imports", ImportsExpire(), next_at, paced=True)
