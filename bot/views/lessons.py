"""A lesson's pages, and the questions that can skip it."""

from collections.abc import Sequence

from bot.domain.catalog import Catalog, handle_of
from bot.domain.course import Lesson
from bot.domain.history import TEST_QUESTIONS
from bot.domain.lessons import Standing
from bot.domain.questions import Page
from bot.language import say, say_count
from bot.services.lessons import CannotSkip, JustOpened, NothingToPlace, OpenPage
from bot.views import cards
from bot.views.actions import Action
from bot.views.figures import some_titles
from bot.views.markdown import render
from bot.views.navigation import Home, Resume, lesson_action
from bot.views.refusals import explains
from bot.views.screen import Button, Screen, StoredPicture
from bot.views.text import Text, bold, clip, italic, lines, paragraphs

LABEL_UNITS = 34


class TurnPage(Action, code="Cp"):
    bank: str
    note: str
    page: int
    in_place: bool  # not from under a picture, which would stay above the wrong page


class FinishLesson(Action, code="Cf"):
    is_final = True
    bank: str
    note: str


class SkipLesson(Action, code="Ck"):
    is_final = True
    bank: str
    note: str


class StartPlacement(Action, code="Cs"):
    is_final = True
    bank: str


explains(JustOpened, "")
explains(CannotSkip, say("That lesson cannot be skipped now. Send /start for your next step."))
explains(NothingToPlace, say("No lesson is left to skip. Send /start for your next step."))


def page(opened: OpenPage) -> Screen:
    lesson, number = opened.lesson, opened.page
    note, is_last = lesson.note, number + 1 == lesson.pages
    shown = note.pages[number] if note.pages else Page(note.text)
    at = opened.catalog.handle, handle_of(note.id)
    if lesson.pages > 1:
        heading = italic(f"📖 {note.title} · {number + 1}/{lesson.pages}")
    else:
        heading = bold(f"📖 {note.title}")
    if is_last:
        label = say("Next: questions") if lesson.concepts else say("Done")
        onward = Button(label, FinishLesson(*at), "primary")
    else:
        onward = Button(say("Next ›"), TurnPage(*at, number + 1, not shown.image), "primary")
    back = Button(say("‹ Back"), TurnPage(*at, number - 1, not shown.image))
    return Screen(
        paragraphs(heading, render(shown.text), cards.sources(note.sources) if is_last else None),
        [
            [Button(say("Back to my session"), Resume()) if opened.is_mid_session else None],
            [
                Button(say("I know this"), SkipLesson(*at)) if opened.can_skip else None,
                back if number else None,
                onward,
            ],
        ],
        StoredPicture(shown.image) if shown.image else None,
    )


def read(lesson: Lesson, onward: tuple[Catalog, Lesson] | None = None) -> Screen:
    """For a lesson that has no question to ask. `onward` is one to read straight after it."""
    text = say("📖 You have read {lesson}.", lesson=lesson.note.title)
    if onward is None:
        return Screen(text, [[Button(say("Next"), Home(), "primary")]])
    catalog, following = onward
    label = clip(f"📖 {following.note.title}", LABEL_UNITS)
    more = Button(label, lesson_action(catalog, following.note), "primary")
    return Screen(text, [[more], [Button(say("Done"), Home())]])


def skipping() -> str:
    return say("Get both questions right, and I skip this lesson.")


def placement_offer(catalog: Catalog, tried: Sequence[Lesson]) -> Screen:
    text = paragraphs(
        bold(say("🧭 Placement test")),
        say_count(
            len(tried),
            "{questions} questions on {count} lesson.",
            "{questions} questions: two on each of {count} lessons.",
            questions=TEST_QUESTIONS * len(tried),
        ),
        say(
            "Get both right, and I skip that lesson and those it builds on. "
            "If you are unsure, tap Don't know rather than guess."
        ),
    )
    start = Button(say("Start the test"), StartPlacement(catalog.handle), "primary")
    return Screen(text, [[Button(say("Not now"), Home()), start]])


def trial_result(standing: Standing, session_id: str) -> Text | None:
    """What a session came to, if it was a try at skipping lessons."""
    skipped, to_read = standing.decided_in(session_id)
    if not skipped and not to_read:
        return None
    return lines(
        say_count(
            len(skipped),
            "⏭ You skip {count} lesson: {titles}.",
            "⏭ You skip {count} lessons: {titles}.",
            titles=some_titles(skipped),
        )
        if skipped
        else None,
        say("📖 Still worth reading: {titles}.", titles=some_titles(to_read)) if to_read else None,
    )
