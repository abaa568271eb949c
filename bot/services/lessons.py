"""Reading a lesson, the questions that end it, and skipping what is known."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from bot.domain import lessons as rules
from bot.domain.catalog import Catalog
from bot.domain.course import Lesson
from bot.domain.history import Reading
from bot.domain.learner import Learner
from bot.domain.practice import Progress
from bot.domain.questions import Note
from bot.domain.refusals import Refusal
from bot.domain.sessions import Ref
from bot.services import learners, library, plans, study, today
from bot.storage import lessons
from bot.storage.database import Transaction


class JustOpened(Refusal):
    """The button that opens a lesson was tapped twice."""


class CannotSkip(Refusal):
    """The lesson is behind the learner, or they have tried and missed."""


class NothingToPlace(Refusal):
    """No lesson is left that a placement test could skip."""


@dataclass(frozen=True, slots=True)
class OpenPage:
    catalog: Catalog
    lesson: Lesson
    page: int
    can_skip: bool
    is_mid_session: bool


def named(catalog: Catalog, handle: str) -> Lesson:
    return catalog.course.lessons[library.note_named(catalog, handle).id]


async def done(tx: Transaction, user_id: int, catalog: Catalog, now: float) -> set[str]:
    """The ids of the lessons that were read or skipped."""
    standing = (await learners.load(tx, user_id, catalog, now)).standing
    return standing.read | standing.skipped


async def open_summary(
    tx: Transaction, user_id: int, catalog: Catalog, handle: str, now: float
) -> Note:
    """A note without pages has nothing but its summary, so it then counts as read."""
    lesson = named(catalog, handle)
    if not lesson.note.pages:
        await _mark_read(tx, user_id, catalog, lesson, now)
    return lesson.note


async def open_lesson(
    tx: Transaction, user_id: int, catalog: Catalog, lesson: Lesson, now: float
) -> OpenPage:
    """At the page where it was left."""
    reading = await _reading(tx, user_id, catalog, lesson)
    if 0 <= now - reading.turned_at < study.RESTART_SECS:
        raise JustOpened
    return await turn_to(tx, user_id, catalog, lesson, reading.page, now)


async def turn_to(
    tx: Transaction, user_id: int, catalog: Catalog, lesson: Lesson, page: int, now: float
) -> OpenPage:
    page = max(0, min(page, lesson.pages - 1))  # the lesson may have been shortened
    reading = rules.turned(await _reading(tx, user_id, catalog, lesson), page, now)
    await lessons.put_reading(tx, user_id, catalog.id, lesson.id, reading)
    can_skip = not page and (await learners.load(tx, user_id, catalog, now)).standing.can_skip(
        lesson
    )
    return OpenPage(catalog, lesson, page, can_skip, await today.is_practising(tx, user_id))


async def finish(
    tx: Transaction, user_id: int, catalog: Catalog, lesson: Lesson, now: float
) -> list[Ref]:
    """Marks it read, and returns the questions that end it."""
    await _mark_read(tx, user_id, catalog, lesson, now)
    learner = await plans.learner_with_reserve(tx, user_id, catalog, now)
    return [Ref(catalog.id, id_) for id_ in learner.check(lesson, now)]


async def following(
    tx: Transaction, user_id: int, catalog: Catalog, lesson: Lesson, now: float
) -> Lesson | None:
    """The next unread one, after a lesson without questions: slides are read one after another."""
    if lesson.concepts:
        return None
    finished, in_order = await done(tx, user_id, catalog, now), [*catalog.course.lessons.values()]
    later = in_order[in_order.index(lesson) + 1 :]
    return next((each for each in later if each.id not in finished), None)


async def begin_skipping(
    tx: Transaction, user_id: int, catalog: Catalog, lesson: Lesson, now: float, rng: Random
) -> Progress:
    learner = await plans.learner_with_reserve(tx, user_id, catalog, now)
    tried = [lesson] if learner.standing.can_skip(lesson) else []
    if progress := await _begin_trials(tx, user_id, catalog, learner, tried, False, now, rng):
        return progress
    raise CannotSkip


async def to_place(tx: Transaction, user_id: int, catalog: Catalog, now: float) -> list[Lesson]:
    if tried := (await learners.load(tx, user_id, catalog, now)).standing.to_place():
        return tried
    raise NothingToPlace


async def begin_placement(
    tx: Transaction, user_id: int, catalog: Catalog, now: float, rng: Random
) -> Progress:
    learner = await plans.learner_with_reserve(tx, user_id, catalog, now)
    tried = learner.standing.to_place()
    if progress := await _begin_trials(tx, user_id, catalog, learner, tried, True, now, rng):
        return progress
    raise NothingToPlace


async def _begin_trials(
    tx: Transaction,
    user_id: int,
    catalog: Catalog,
    learner: Learner,
    tried: Sequence[Lesson],
    is_placement: bool,
    now: float,
    rng: Random,
) -> Progress | None:
    asked = {lesson.id: ids for lesson in tried if (ids := learner.trial(lesson, rng))}
    refs = [Ref(catalog.id, id_) for ids in asked.values() for id_ in ids]
    progress = await study.begin(tx, user_id, refs, now, rng)
    if progress:
        session_id = progress.session.id
        await lessons.put_trials(tx, user_id, catalog.id, session_id, [*asked], is_placement)
    return progress


async def _mark_read(
    tx: Transaction, user_id: int, catalog: Catalog, lesson: Lesson, now: float
) -> None:
    reading = rules.finished(await _reading(tx, user_id, catalog, lesson), lesson, now)
    await lessons.put_reading(tx, user_id, catalog.id, lesson.id, reading)


async def _reading(tx: Transaction, user_id: int, catalog: Catalog, lesson: Lesson) -> Reading:
    return (await lessons.readings(tx, user_id, catalog.id)).get(lesson.id, Reading())
