"""A misread file or paste is read again, by one question that its sender types."""

from bot.chat.handlers.owning import receiving
from bot.chat.handlers.owning.editing import picture_in, with_formatting
from bot.chat.incoming import Said, Upload
from bot.chat.router import Router
from bot.chat.turn import Refused, Turn
from bot.services.owning import examples
from bot.services.owning.drafts import DraftGone
from bot.views.owning import examples as view
from bot.views.owning.examples import CancelExample, GiveExample

SLOT = "example"  # the one message that has Cancel

router = Router()


@router.tap(GiveExample)
async def ask(turn: Turn, tap: GiveExample) -> None:
    # An empty example is refused, with the opening, before the slow part of an import.
    source = await examples.source_with(turn.tx, turn.chat, tap.import_id, "")
    if await turn.expected_reply() == tap:
        raise Refused(view.WAITING)
    imported = (await receiving.read_source(turn, source)).imported
    if not imported.opening:
        raise Refused(imported.refusal)
    turn.show(view.prompt(source.name, imported.opening, tap.import_id), in_place=False, slot=SLOT)
    await turn.expect_reply(tap)


@router.reply(GiveExample)
async def read_again(turn: Turn, asked: GiveExample, text: str) -> None:
    if not await examples.is_kept(turn.tx, turn.chat, asked.import_id):
        turn.edit_keyboard([], slot=SLOT)
        turn.keep()  # the wait is over: sending it again would not help
        raise DraftGone
    refusal = ""
    # Backticks and stars that were copied from the file arrive as formatting.
    for example in dict.fromkeys([text, with_formatting(turn, text)]):
        source = await examples.source_with(turn.tx, turn.chat, asked.import_id, example)
        reading = await receiving.read_source(turn, source)
        if reading.imported.bank or reading.imported.doubt:
            turn.edit_keyboard([], slot=SLOT)
            await receiving.answer(turn, source, reading)
            return
        refusal = refusal or reading.imported.refusal
    turn.show(view.not_used(text, refusal, asked.import_id), slot=SLOT)
    await turn.expect_reply(asked)


@router.before_answers
async def refuse_screenshot(turn: Turn, message: Said | Upload) -> bool:
    if picture_in(message) and isinstance(await turn.expected_reply(), GiveExample):
        raise Refused(view.WAITING)
    return False


@router.tap(CancelExample)
async def cancel(turn: Turn, tap: CancelExample) -> None:
    if await turn.expected_reply() == GiveExample(tap.import_id):
        await turn.expect_no_reply()
    turn.show(view.cancelled())
