"""Drafting in the chat."""

import asyncio

import pytest

from bot.chat.delivery.drafter import HOLD_SECS
from bot.domain.drafting import prompts
from bot.views.drafting import DraftCards
from tests.drafting import notes
from tests.drafting.stand_in import serving
from tests.harness import only_on
from tests.harness.phone import button, labels
from tests.harness.stage import eventually
from tests.uploads.files import save


async def until(phone, words):
    """Returns the message that comes to hold them."""
    async with asyncio.timeout(60):
        while not (found := [each for each in phone.received if words in each.text]):
            await phone.stage.settle()
            await asyncio.sleep(0.01)
    await phone.stage.settle()
    return found[-1]


async def offered(stage, stand_in, **settings):
    await stage.start(llm_base_url=stand_in.url, **settings)
    otter = stage.person()
    await otter.send_file("term.md", notes.WEEKS.encode())
    await otter.tap("Draft questions")
    await otter.tap("exam-style")
    return otter


async def stalled_in_part_two(stage, stand_in):
    stand_in.stalls_after = 2
    otter = await offered(stage, stand_in)
    await otter.tap("Send and draft")
    await until(otter, "part 2 of 3")
    await eventually(lambda: stand_in.stalled)
    return otter


async def test_a_deck_becomes_lessons_and_cards_that_are_then_studied(stage):
    await stage.start()
    otter = stage.person()
    preview = await otter.send_file("biology.pptx", notes.deck())
    assert labels(preview)[0] == "Draft questions from it"
    await otter.tap("Draft questions")
    assert "4 questions" in otter.last.text
    await otter.tap("Look through")
    assert notes.OSMOSIS in otter.last.text
    await otter.tap("Delete")
    await otter.tap("Next")
    await otter.tap("Done")
    await otter.tap("Draft more")
    assert "3 questions" in otter.last.text
    await otter.tap("Done")
    await otter.tap("Save as a new bank")
    assert button(otter.last, "Read the notes")

    await otter.say("/topics")
    await otter.tap("Transport")
    await otter.tap("📖 Transport")
    assert notes.OSMOSIS in otter.last.text
    assert any(message.photo for message in otter.received[-2:])
    await otter.tap(labels(otter.last)[0], otter.last)
    assert "Diffusion" in otter.last.text
    await otter.tap("Show")
    await otter.tap("Good")
    assert [row["kind"] for row in await stage.results()] == ["card"]


async def test_a_lesson_without_questions_leads_to_the_next_and_bold_is_never_shown_raw(stage):
    await stage.start()
    otter = stage.person()
    text = notes.MARKDOWN.replace("Osmosis is", "**Osmosis** is")
    assert "**" not in (await otter.send_file("biology.md", text.encode())).text
    await otter.tap("Draft questions")
    await otter.tap("Look through")
    assert notes.OSMOSIS in otter.last.text
    await otter.tap("Delete")
    await otter.tap("Next")
    await otter.tap("Done")
    await otter.tap("Save as a new bank")
    await otter.say("/topics")
    await otter.tap("Cells")
    await otter.tap("Transport")
    await otter.tap("📖 Transport")
    await otter.tap("Done", otter.last)
    assert labels(otter.last) == ["📖 Energy", "Done"]
    await otter.tap("📖 Energy", otter.last)
    assert notes.ATP in otter.last.text


async def test_a_saved_bank_gets_drafts_from_its_lessons_which_stay_as_they_were(stage):
    await stage.start()
    otter = stage.person()
    await save(otter, notes.deck(), "biology.pptx")
    await otter.tap("Share, edit")
    page = otter.last
    again = button(page, "Draft questions").data
    await otter.tap("Draft questions")
    await otter.tap("Look through")
    await otter.tap("Delete")
    await otter.tap_data(again, page)
    assert "3 questions so far" in otter.last.text
    await otter.tap("Done")
    await otter.tap("Add to Biology")
    assert "3 questions added" in otter.last.text
    assert "note" not in otter.last.text

    await otter.tap("Share, edit")
    await otter.tap("Draft questions")
    assert "1 question so far" in otter.last.text
    resent = await otter.send_file("biology.pptx", notes.deck())
    assert "already has all of this" in resent.text


@only_on("sqlite")
async def test_the_model_takes_up_a_saved_bank_where_it_left_off(stage, stand_in):
    otter = await offered(stage, stand_in, llm_daily_parts=1)
    await otter.tap("Send and draft")
    await until(otter, "Drafting is done")
    await otter.tap("Done")
    await otter.tap("Save as a new bank")
    await stage.advance(86_400)

    for label in "Share, edit", "Draft questions", "exam-style", "Send and draft":
        await otter.tap(label)
    await until(otter, "1 question so far")

    await otter.tap("Look through")
    assert "What of Week 2?" in otter.last.text


@only_on("sqlite")
async def test_a_second_lecture_joins_the_first_and_both_keep_their_topics(stage):
    await stage.start()
    otter = stage.person()
    await save(otter, notes.MARKDOWN.encode(), "one.md")
    await otter.send_file("two.md", notes.WEEKS.encode())
    await otter.tap("Add to a bank")
    await otter.tap("Add to Biology")
    text = (await otter.say("/topics")).text
    assert all(title in text for title in ("Cells", "Organs", "Week 3"))


@only_on("sqlite")
async def test_without_a_server_the_prompts_own_form_imports_cleanly(stage):
    await stage.start()
    otter = stage.person()
    await otter.send_file("biology.md", notes.MARKDOWN.encode())
    await otter.tap("Draft questions")
    await otter.tap("exam-style")
    assert prompts.TO_COPY in otter.last.text

    await otter.say(f"```json\n{otter.last.text.splitlines()[-1]}\n```")
    await stage.advance(30)

    assert "I found 1 question" in otter.last.text
    assert "Skipped" not in otter.last.text
    assert "Remarks" not in otter.last.text
    await otter.tap("Look through", otter.last)
    assert "Why it is wrong" in otter.last.text
    assert "proves the answer" in otter.last.text


async def test_the_owner_is_told_first_and_the_allowance_ends_with_the_day(stage, stand_in):
    otter = await offered(stage, stand_in, llm_daily_parts=2)
    assert stand_in.url.split("/")[2] in otter.last.text
    assert "2 of 3" in otter.last.text
    assert stand_in.requests == []

    await otter.tap("Send and draft")
    assert "New questions: 2" in (await until(otter, "Drafting is done")).text
    await otter.tap("exam-style")
    assert not button(otter.last, "Send")

    await stage.advance(86_400)
    await otter.tap("Back")
    await otter.tap("exam-style")
    assert "1 of 1" in otter.last.text
    assert len(stand_in.requests) == 4


async def test_a_stalled_server_holds_up_nobody_and_cancel_keeps_what_is_done(stage, stand_in):
    otter = await stalled_in_part_two(stage, stand_in)
    assert await stage.person("Heron").say("/start")

    await otter.tap("Cancel")

    assert "New questions: 1" in (await until(otter, "cancelled")).text
    assert "2 questions so far" in otter.last.text
    await eventually(lambda: not stand_in.stalled)
    assert len(stand_in.requests) == 3


async def test_drafting_goes_on_after_a_restart(stage, stand_in):
    otter = await stalled_in_part_two(stage, stand_in)
    stand_in.stalls_after = 100

    await stage.restart(down_secs=HOLD_SECS)

    assert "New questions: 3" in (await until(otter, "Drafting is done")).text


@only_on("sqlite")
async def test_nothing_goes_to_a_server_that_the_owner_was_not_told_of(stage, stand_in):
    otter = await stalled_in_part_two(stage, stand_in)
    await stage.stop()
    stage.now += HOLD_SECS
    async with serving() as other:
        await stage.start(llm_base_url=other.url)
        await until(otter, "failed")
        assert other.requests == []


@only_on("sqlite")
async def test_a_failure_keeps_what_is_done_and_the_rest_can_follow(stage, stand_in):
    stand_in.fails_after = 2
    otter = await offered(stage, stand_in)
    await otter.tap("Send and draft")
    assert "New questions: 1" in (await until(otter, "failed")).text

    stand_in.fails_after = 100
    await otter.tap("exam-style")
    await otter.tap("Send and draft")

    await until(otter, "4 questions so far")


@only_on("sqlite")
@pytest.mark.parametrize("label", ["Save as a new bank", "Discard"])
async def test_nothing_more_is_sent_once_the_import_is_gone(stage, stand_in, label):
    stand_in.stalls_after = 0
    otter = await offered(stage, stand_in)
    await otter.tap("Send and draft")
    await eventually(lambda: stand_in.stalled)
    [(draft_id,)] = await stage.fetch("SELECT id FROM drafts")
    await otter.tap_data(DraftCards(draft_id).encode(), otter.received[0])
    await otter.tap("Done")
    await otter.tap(label)

    await stage.restart(down_secs=HOLD_SECS)

    await until(otter, "saved or discarded")
    assert len(stand_in.requests) == 1
