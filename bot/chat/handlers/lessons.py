"""The buttons of a lesson, and the placement test."""

from bot.chat.handlers import sessions
from bot.chat.router import Router
from bot.chat.turn import Turn
from bot.domain.catalog import Catalog
from bot.domain.course import Lesson
from bot.services import lessons
from bot.views import lessons as view
from bot.views.navigation import OfferPlacement, ReadLesson

router = Router()


@router.tap(ReadLesson)
async def read(turn: Turn, tap: ReadLesson) -> None:
    catalog = await turn.catalog(tap.bank)
    await begin(turn, catalog, lessons.named(catalog, tap.note))


@router.tap(view.TurnPage)
async def turn_page(turn: Turn, tap: view.TurnPage) -> None:
    catalog = await turn.catalog(tap.bank)
    lesson = lessons.named(catalog, tap.note)
    opened = await lessons.turn_to(turn.tx, turn.chat, catalog, lesson, tap.page, turn.now)
    if not tap.in_place:
        turn.edit_keyboard([])
    turn.show(view.page(opened), in_place=tap.in_place)


@router.tap(view.FinishLesson)
async def finish(turn: Turn, tap: view.FinishLesson) -> None:
    catalog = await turn.catalog(tap.bank)
    lesson = lessons.named(catalog, tap.note)
    refs = await lessons.finish(turn.tx, turn.chat, catalog, lesson, turn.now)
    turn.edit_keyboard([])
    following = await lessons.following(turn.tx, turn.chat, catalog, lesson, turn.now)
    await sessions.begin(turn, refs, view.read(lesson, (catalog, following) if following else None))


@router.tap(view.SkipLesson)
async def skip(turn: Turn, tap: view.SkipLesson) -> None:
    catalog = await turn.catalog(tap.bank)
    lesson = lessons.named(catalog, tap.note)
    progress = await lessons.begin_skipping(turn.tx, turn.chat, catalog, lesson, turn.now, turn.rng)
    turn.edit_keyboard([])
    turn.toast(view.skipping())
    sessions.show_card(turn, progress)


@router.tap(OfferPlacement)
async def offer_placement(turn: Turn, tap: OfferPlacement) -> None:
    catalog = await turn.catalog(tap.bank)
    tried = await lessons.to_place(turn.tx, turn.chat, catalog, turn.now)
    turn.send(view.placement_offer(catalog, tried))


@router.tap(view.StartPlacement)
async def start_placement(turn: Turn, tap: view.StartPlacement) -> None:
    catalog = await turn.catalog(tap.bank)
    progress = await lessons.begin_placement(turn.tx, turn.chat, catalog, turn.now, turn.rng)
    turn.edit_keyboard([])
    sessions.show_card(turn, progress)


async def begin(turn: Turn, catalog: Catalog, lesson: Lesson) -> None:
    turn.send(view.page(await lessons.open_lesson(turn.tx, turn.chat, catalog, lesson, turn.now)))
