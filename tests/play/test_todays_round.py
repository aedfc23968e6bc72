"""Today's round, day after day, against a real database."""

from datetime import UTC, datetime, timedelta

import pytest

from golf_learn.records import children, history, tables
from golf_learn.screen.drawing import draw
from golf_learn.tutor.memory import Fact, fact_of, remembered
from golf_learn.tutor.questions import from_text
from golf_learn.words import say
from tests.device import Device


@pytest.fixture
def child(site):
    device = Device(site)
    device.now = datetime(2026, 3, 2, 12, tzinfo=UTC)
    return device.join(age=6).tap("home")


def answers(device):
    with device.site.database.read() as db:
        return history.answered(db, device.page.player.id)


def set_for(device, **settings):
    with device.site.database.write() as db:
        children.change(db, device.page.player.id, settings={"age": 6, **settings})


def a_round(device, *, days_later=0, typing=2000, took=3000, miss=None):
    """Its answers, and everything that Birdie said."""
    device.now += timedelta(days_later)
    before, said = len(answers(device)), []
    device.tap("practise")
    while (scene := device.scene).name != "range":
        said.append(say(scene.say))
        action = device.next_action(scene)
        if scene.attempt and not scene.attempt.rung and len(answers(device)) - before == miss:
            action = "help"
        timed = "data-timed" in draw(device.page).html and action.startswith("answer:")
        device.tap(f"{action}@{typing if scene.wanted else took}" if timed else action)
    said.append(say(scene.say))
    device.tap("done")
    return answers(device)[before:], said


def facts(some):
    return [fact for one in some if (fact := fact_of(from_text(one.kind, one.question)))]


def stages(device):
    return set(remembered(answers(device)).grid().values())


def test_it_is_a_warm_up_and_twelve_questions_and_then_a_stop(child):
    done, said = a_round(child)
    assert [line.startswith("Warm up!") for line in said[:3]] == [True, True, False]
    assert [(one.source, one.solved) for one in done] == [("practice", True)] * 12
    assert [row.reason for row in child.rows(tables.stickers)] == ["practice"]
    assert child.page.player.profile.typing == (2000, 2000)


def test_a_prompt_fact_is_known_only_once_it_has_been_so_on_another_day(child):
    a_round(child)
    a_round(child)
    assert stages(child) == {"new", "worked-out"}
    a_round(child, days_later=7)
    assert stages(child) == {"new", "worked-out", "known"}
    html = draw(child.tap("stickers", "facts").page).html
    assert html.count('class="known"') == list(child.scene.shows.stages.values()).count("known") > 0


@pytest.mark.parametrize(("typing", "known"), [(2000, False), (6000, True)])
def test_prompt_is_judged_against_the_childs_own_typing_and_slow_is_never_wrong(
    child, typing, known
):
    rounds = [a_round(child, days_later=gap, typing=typing, took=8000)[0] for gap in (0, 7)]
    assert all(one.solved and not one.rung for done in rounds for one in done)
    assert ("known" in stages(child)) == known


def test_with_timing_off_nothing_is_timed_and_facts_still_become_known(child):
    set_for(child, timing=False)
    assert "data-timed" not in draw(child.tap("practise").page).html
    said = [
        line
        for gap in (0, 7)
        for line in a_round(child.tap("home") if not gap else child, days_later=gap)[1]
    ]
    assert not any("Warm up" in line for line in said)
    assert "known" in stages(child)


def test_a_missed_fact_comes_again_in_the_round_and_on_the_next_day(child):
    done, said = a_round(child, miss=0)
    missed = facts(done)[0]
    assert facts(done).count(missed) == 2
    assert any(line.startswith("Here it is again.") for line in said)
    assert missed in facts(a_round(child, days_later=1)[0])


def test_a_month_away_brings_no_backlog_and_no_word_of_it(child):
    for _ in range(4):
        a_round(child, days_later=1, took=9000)
    done, said = a_round(child, days_later=35)
    assert len(done) == 12
    assert not any(
        word in line.lower()
        for line in said
        for word in ("away", "miss", "late", "due")
        if "took" not in line
    )


def test_a_finished_lesson_comes_back_on_a_later_day_with_its_own_method(child):
    child.tap("learn").open_lesson("nearly-a-double").play_until("holed")
    child.tap("home")
    reviews = [
        [one.source_id for one in a_round(child, days_later=gap)[0] if one.source == "review"]
        for gap in (0, 1, 1, 2)
    ]
    assert reviews == [[], ["nearly-a-double"], [], ["nearly-a-double"]]


@pytest.mark.parametrize("focus", ["add-no-regroup", "stories"])
def test_a_focus_skill_steers_two_questions_in_three(child, focus):
    set_for(child, focus=focus)
    done, _ = a_round(child)
    assert [one.skill == focus for one in done] == [False, True, True] * 4
    assert facts(done)


def test_a_fact_met_in_a_game_counts(child):
    child.tap("play").play_until("end")
    met = remembered(answers(child)).facts
    assert {one.source for one in answers(child)} == {"game"}
    assert set(met) == set(facts(one for one in answers(child) if "together" not in one.supports))
    assert met
    assert all(isinstance(fact, Fact) for fact in met)


@pytest.mark.parametrize("time", ["@", "@-5", "@1e3", "@²", f"@{'9' * 40}", "@1@2"])
def test_a_time_that_our_page_would_not_send_is_no_answer(child, time):
    child.tap("practise").play_until(lambda scene: scene.attempt)
    child.send(f"answer:{child.scene.attempt.question.answer}{time}")
    assert not child.scene.attempt.solved
