"""The buttons under an import's preview, and undoing an update."""

from functools import partial

from bot.banks.formats.result import Imported
from bot.chat.handlers.owning import managing
from bot.chat.handlers.owning.slow import in_thread
from bot.chat.router import Router
from bot.chat.turn import Turn
from bot.domain.owning.banks import Owned
from bot.domain.owning.edits import Winner
from bot.domain.owning.updating import How
from bot.domain.refusals import Outdated
from bot.services.owning import access, drafts, examples, importing
from bot.views.owning import preview
from bot.views.owning import saving as view
from bot.views.owning.actions import (
    Discard,
    DiscardEdited,
    Foresee,
    Manage,
    PickTarget,
    PickUpdate,
    SaveAsNew,
    SaveInto,
    UndoUpdate,
    UpdateWith,
)
from bot.views.owning.changes import Update
from bot.views.owning.examples import offered

router = Router()


async def show_preview(turn: Turn, draft_id: str) -> None:
    """Of a draft as it stands, with any edits."""
    draft = await drafts.get(turn.tx, turn.chat, draft_id)
    origins = await importing.origins_of(turn.tx, turn.chat)
    bank = in_thread(turn, draft.bank)
    owned, update = await access.own_banks(turn.tx, turn.chat), None
    if home := next((own for own in owned if own.handle == draft.drafted_for), None):
        if bank.questions:
            turn.show(view.drafts_for(draft_id, home, len(bank.questions)))
        else:
            await drafts.discard(turn.tx, turn.chat, draft_id)
            await managing.show_page(turn, Manage(home.handle))
        return
    if origins and not draft.is_typed:
        likeliest = in_thread(
            turn, partial(importing.likeliest_bank, origins, bank, draft.file_name)
        )
        if target := next((own for own in owned if own.id == likeliest), None):
            update = await _foresee(turn, draft, target)
    screen = preview.preview(Imported(bank), draft_id, update, bool(owned), is_typed=draft.is_typed)
    can_reread = await examples.is_kept(turn.tx, turn.chat, draft_id)
    turn.show(offered(screen, draft_id) if can_reread else screen)


@router.tap(SaveAsNew)
async def save_as_new(turn: Turn, tap: SaveAsNew) -> None:
    draft = await drafts.get(turn.tx, turn.chat, tap.draft)
    owned = await access.own_banks(turn.tx, turn.chat)
    await _save(turn, tap.draft, in_thread(turn, partial(importing.prepare_new, draft, owned)))


@router.tap(SaveInto)
async def save_into(turn: Turn, tap: SaveInto) -> None:
    await _merge(turn, tap.draft, tap.bank, How(tap.replaces))


@router.tap(UpdateWith)
async def update_with(turn: Turn, tap: UpdateWith) -> None:
    if tap.winner not in list(Winner):
        raise Outdated
    await _merge(turn, tap.draft, tap.bank, How(True, tap.removes, Winner(tap.winner)))


@router.tap(PickTarget)
async def pick_target(turn: Turn, tap: PickTarget) -> None:
    await drafts.require(turn.tx, turn.chat, tap.draft)
    turn.edit_keyboard(view.targets(tap.draft, await access.own_banks(turn.tx, turn.chat)))


@router.tap(PickUpdate)
async def pick_bank_to_update(turn: Turn, tap: PickUpdate) -> None:
    await drafts.require(turn.tx, turn.chat, tap.draft)
    turn.edit_keyboard(view.banks_to_update(tap.draft, await access.own_banks(turn.tx, turn.chat)))


@router.tap(Foresee)
async def foresee(turn: Turn, tap: Foresee) -> None:
    draft = await drafts.get(turn.tx, turn.chat, tap.draft)
    bank = await access.own_bank(turn.tx, turn.chat, tap.bank)
    turn.send(view.foreseen(tap.draft, await _foresee(turn, draft, bank)))


@router.tap(Discard)
@router.tap(DiscardEdited)
async def discard(turn: Turn, tap: Discard | DiscardEdited) -> None:
    if isinstance(tap, Discard) and await drafts.is_edited(turn.tx, turn.chat, tap.draft):
        turn.edit_keyboard(view.confirm_discarding(tap.draft))
        return
    await drafts.discard(turn.tx, turn.chat, tap.draft)
    await examples.forget(turn.tx, tap.draft)
    await turn.expect_no_reply()
    turn.show(view.discarded())


@router.tap(UndoUpdate)
async def undo_update(turn: Turn, tap: UndoUpdate) -> None:
    bank = await access.own_bank(turn.tx, turn.chat, tap.bank)
    earlier = await importing.before_update(turn.tx, bank, tap.update)
    target = await importing.target(turn.tx, turn.chat, bank.id)
    prepared = in_thread(turn, partial(importing.prepare_undo, earlier, target))
    if tap.is_confirmed:
        bank, _ = await importing.apply(turn.tx, turn.chat, prepared, turn.now)
        turn.show(view.undone(bank))
    else:
        turn.show(view.confirm_undoing(bank, tap.update, prepared.changes))


async def _foresee(turn: Turn, draft: drafts.Draft, bank: Owned) -> Update:
    target = await importing.target(turn.tx, turn.chat, bank.id)
    return Update(bank, in_thread(turn, partial(importing.foresee_update, draft, target)))


async def _merge(turn: Turn, draft_id: str, handle: str, how: How) -> None:
    draft = await drafts.get(turn.tx, turn.chat, draft_id)
    bank = await access.own_bank(turn.tx, turn.chat, handle)
    target = await importing.target(turn.tx, turn.chat, bank.id)
    await _save(turn, draft_id, in_thread(turn, partial(importing.prepare_as, draft, target, how)))


async def _save(turn: Turn, draft_id: str, prepared: importing.Prepared) -> None:
    try:
        bank, update_id = await importing.save_draft(
            turn.tx, turn.chat, draft_id, prepared, turn.now
        )
    except importing.OverQuota as usage:
        turn.toast(view.over_quota(usage), alert=True)  # too long to read before a toast fades
        return
    await examples.forget(turn.tx, draft_id)
    await turn.expect_no_reply()
    turn.edit_keyboard([])  # the preview stays, as the record of what was skipped
    turn.send(view.saved(bank, prepared.changes, update_id is None, update_id, prepared.unfinished))
