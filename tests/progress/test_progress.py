from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from golf_learn.activities.golf.state import Agenda, Game, HoleRecord, Seat, Task
from golf_learn.people.players import player_of
from golf_learn.progress import Period
from golf_learn.progress.group import group_report
from golf_learn.progress.past_games import past_games
from golf_learn.progress.timeline import timeline
from golf_learn.records import children, games, history
from golf_learn.tutor.skills import SKILLS
from golf_learn.tutor.slips.slip import MISTAKES
from golf_learn.words import catalogue, say
from tests.history import DROPPED_CARRIES, History

AUCKLAND = ZoneInfo("Pacific/Auckland")
DROPPED = [*DROPPED_CARRIES.items(), ("58 + 24", 72)]
CARRIED = [
    (f"{tens}9 + {other}", tens * 10 + 9 + other) for tens in range(1, 7) for other in (12, 25)
]


@pytest.fixture
def ada(site):
    return History(site)


def named(child):
    return [habit.id for habit in child.report().mistakes]


def test_a_count_is_of_the_last_ten_sums(ada):
    count = ada.missed("8 + 6", 7).right("8 + 6", 8).count("add-within-20")
    assert count.text == "8 of the last 10 without help"
    assert ada.report().going_well == "Ada can add up to 20: 8 of the last 10 without help."


@pytest.mark.parametrize(
    ("unaided", "picture", "missed", "standing"),
    [
        (0, 0, 0, "not-met"),
        (1, 0, 0, "right-so-far"),
        (4, 0, 0, "right-so-far"),
        (3, 1, 0, "too-few"),
        (0, 0, 1, "too-few"),
        (1, 0, 1, "too-few"),
        (2, 0, 2, "hard-so-far"),
        (0, 0, 4, "hard-so-far"),
        (4, 0, 1, "secure"),
        (7, 0, 3, "growing"),
        (7, 3, 0, "growing"),
        (6, 0, 4, "hard"),
        (0, 9, 1, "pictures"),
        (0, 6, 4, "hard"),
    ],
)
def test_standings(ada, unaided, picture, missed, standing):
    ada.right("4 + 3", unaided).right("4 + 3", picture, supports=("picture",))
    assert ada.missed("4 + 3", missed).count("add-within-10").standing == standing


def test_a_child_who_works_with_pictures_is_not_all_zeros(ada):
    report = ada.right("4 + 3", 6, supports=("values", "picture")).report()
    assert report.going_well == (
        "Ada is learning to add up to 10: 6 of the last 6 right with a picture."
    )
    assert report.finding_hard == "Nothing stands out just now."
    assert (report.done.unaided, report.done.missed) == (0, 0)


def test_sums_done_together_are_neither_misses_nor_mistakes(ada):
    count = ada.slips(supports=("together",)).count("add-regroup")
    assert (count.counted, count.text) == (0, "3 sums done together with Birdie")
    assert named(ada) == []


def test_paper_counts_and_is_marked_even_with_no_tries(ada):
    ada.right("8 + 6", 3).right("8 + 6", source="paper")
    ada.answer("8 + 6", solved=False, source="paper")
    assert ada.count("add-within-20").text == "4 of the last 5 without help (2 of the 5 on paper)"
    (habit,) = ada.slips(solved=False, source="paper", rung=0).report().mistakes
    assert all(example.on_paper for example in habit.examples)


def test_where_a_sum_stands_on_a_sheet_changes_nothing(site):
    told = []
    for place in (0, 6, 12):
        ada = History(site).sheet(*CARRIED[:place], *DROPPED, *CARRIED[place:])
        count, answers = ada.count("add-regroup"), ada.stored(history.answered)
        assert count.text == "12 of the last 16 without help (16 of the 16 on paper)"
        assert (count.standing, named(ada)) == ("habit", ["carry_dropped"])
        assert timeline(answers, UTC).intervals[-1].going_well == 0
        told.append(player_of(ada.child).profile.learner)
    assert told == told[:1] * 3


def test_a_skill_is_not_going_well_while_a_mistake_in_it_keeps_coming_back(site):
    for wrong, standing in ((DROPPED[:2], "secure"), (DROPPED[:3], "habit")):
        ada = History(site).sheet(*wrong, *CARRIED)
        assert ada.count("add-regroup").standing == standing
        (interval,) = timeline(ada.stored(history.answered), UTC).intervals
        assert interval.going_well == (standing == "secure")


@pytest.mark.parametrize(
    "sums",
    [
        DROPPED_CARRIES,
        {"127 + 19": 136, "138 + 25": 153, "146 + 17": 153},
        {"8 + 6": 4, "9 + 7": 6, "7 + 5": 2, "8 + 7": 5},
    ],
)
@pytest.mark.parametrize("right", [0, 3, 10])
def test_the_skill_that_a_mistake_is_named_for_shows_it_wherever_it_was_made(ada, sums, right):
    ada.right("47 + 38", right).slips(sums)
    assert named(ada) == ["carry_dropped"]
    assert ada.count("add-regroup").standing in ("habit", "hard")


def test_a_mistake_leaves_the_sign_of_an_easier_skill_whose_latest_sums_are_all_right(ada):
    ada.slips({"8 + 6": 4, "9 + 7": 6, "7 + 5": 2}).slips().right("8 + 6", 9)
    assert ada.count("add-within-20").standing == "habit"
    assert ada.right("8 + 6").count("add-within-20").standing == "secure"
    assert "other sums" not in ada.count("add-regroup").text
    assert (named(ada), ada.count("add-regroup").standing) == (["carry_dropped"], "habit")


def test_a_count_with_no_miss_says_where_its_mistake_is(ada):
    ada.right("47 + 38", 5).slips({"127 + 19": 136, "138 + 25": 153, "146 + 17": 153})
    assert ada.count("add-regroup").text == (
        "5 of the last 5 without help, but the mistake showed in other sums"
    )


def test_a_skill_that_school_reaches_later_is_no_gap_and_no_task(site):
    six, eight = (History(site, settings={"age": age}) for age in (6, 8))
    assert [one.count("add-regroup").standing for one in (six, eight)] == ["later", "not-met"]
    assert six.missed("47 + 38", 2).report().weak_skills == ()
    report = eight.missed("47 + 38", 2).report()
    assert (report.weak_skills, report.next_skill) == (("add-regroup",), "add-regroup")
    assert report.finding_hard.endswith(": 2 of 2 so far were wrong or needed a hint.")


def test_easy_stories_are_not_the_furthest_that_a_child_has_got(ada):
    ada.right("47 + 38", 5).right("change: 3 + 2 = ?, stars", 5)
    child = ada.child
    with ada.site.database.read() as db:
        of_the_class = group_report(db, [child], datetime.now(UTC))
    assert ada.count("stories").standing == "secure"
    assert all("add with a trade" in one.going_well for one in (ada.report(), of_the_class))


def test_later_work_replaces_a_sheet_whole_and_can_end_its_mistake(ada):
    ada.sheet(*DROPPED, *CARRIED).right("47 + 38", 4)
    assert (ada.count("add-regroup").counted, named(ada)) == (20, ["carry_dropped"])
    ada.sheet(*CARRIED[:6])
    assert ada.count("add-regroup").text == "10 of the last 10 without help (6 of the 10 on paper)"
    assert named(ada) == []


def test_too_little_is_said_to_be_too_little(ada):
    assert ada.report().going_well == "Not enough yet: Ada has not done any sums."
    assert ada.report().do_next == "Let Ada play a game with Birdie."
    report = ada.right("4 + 3", 2).missed("8 + 6").report()
    assert "2 sums right first time, which is not enough yet" in report.going_well
    assert (report.finding_hard, report.weak_skills) == ("Not enough yet to say.", ())


def test_a_mistake_is_named_on_the_third_different_sum(ada):
    ada.answer("27 + 19", 36).answer("27 + 19", 36).answer("38 + 25", 53)
    assert named(ada) == []
    report = ada.answer("46 + 17", 53, solved=False).report()
    (habit,) = report.mistakes
    assert [(one.sum, one.given, one.right) for one in habit.examples] == [
        ("46 + 17", 53, 63),
        ("38 + 25", 53, 63),
        ("27 + 19", 36, 46),
    ]
    assert report.finding_hard == "Ada has made the same mistake on 3 sums: “Forgets to carry”."
    assert (habit.id, report.next_skill) == ("carry_dropped", "add-regroup")


def test_facts_known_by_heart_do_not_clear_a_mistake_in_trading(ada):
    ada.answer("8 + 6", 4).slips().right("8 + 6", 3).right("9 + 7", 3)
    assert named(ada) == ["carry_dropped"]


def test_the_same_cards_in_other_suits_are_one_sum(ada):
    ada.slips({"KH 3H 4H 2H (family)": 19, "2S KS 3S 4S (family)": 19, "KH 5H 4H 2H (family)": 21})
    assert named(ada) == []
    ada.answer("KH 5H 8H 2H (family)", 25)
    assert (named(ada), ada.report().next_skill) == (["king_as_ten"], "card-values")


def test_only_first_tries_show_a_method(ada):
    for text, wrong in DROPPED_CARRIES.items():
        ada.answer(text, 999, wrong)
    assert named(ada) == []


def test_one_habit_gets_one_name(ada):
    assert len(named(ada.slips({"40 - 5": 45, "50 - 3": 53, "70 - 6": 76}))) == 1


def test_an_answer_one_out_is_a_habit_only_when_it_is_too_often_for_luck(site):
    miscounts = {"5 + 2": 6, "6 + 3": 8, "4 + 4": 7}
    assert named(History(site).slips(miscounts)) == []
    miscounts["2 + 4"] = 5
    assert named(History(site).slips(miscounts)) == ["off_by_one"]
    now_and_then = History(site)
    for text, wrong in miscounts.items():
        now_and_then.answer(text, wrong).right("4 + 3", 3)
    assert named(now_and_then) == []


def test_right_answers_tell_two_mistakes_apart(ada):
    assert named(ada.slips({"-3 + 8": -11, "-2 + 7": -9, "-4 + 9": -13})) == [
        "adds_then_attaches_minus"
    ]
    assert named(ada.right("3 - 8")) == ["wrong_way_below_zero"]


def test_a_mistake_goes_after_five_chances_in_a_row_without_it(ada):
    ada.slips().right("42 + 15", 9).right("8 + 6", 9).right("47 + 38", 9, supports=("picture",))
    assert named(ada.right("47 + 38", 4)) == ["carry_dropped"]
    assert named(ada.answer("29 + 13", 32).right("47 + 38", 4)) == ["carry_dropped"]
    assert named(ada.right("47 + 38")) == []
    assert named(ada.answer("27 + 19", 36)) == []


def test_weak_skills_put_the_hard_first_and_stretches_last(site, ada):
    ada.missed("2 + (-5)", 5).missed("52 - 47", 5).missed("47 + 38", 5)
    report = ada.right("4 + 3", 7).missed("4 + 3", 3).report()
    assert report.weak_skills == ("add-regroup", "subtract-regroup", "add-within-10", "cross-zero")
    assert report.next_skill == "add-regroup"
    assert report.finding_hard.startswith("Ada finds it hard to add with a trade")
    with site.database.write() as db:
        children.change(db, ada.id, settings={"no_minus": True})
    assert "cross-zero" not in ada.report().weak_skills


def test_next_is_never_a_skill_shown_as_going_well(ada):
    examples = {"make-ten": "7 + ? = 10", "tens-and-ones": "10 + 4", "compare": "41 or 38"}
    for text in (*examples.values(), "8 + 6"):
        ada.right(text, 5)
    assert ada.report().next_skill == "subtract-within-20"


def test_days_are_local(any_site):
    ada = History(any_site, at=datetime(2026, 3, 2, 10, 59, 57, tzinfo=UTC)).right("4 + 3", 5)
    second, third = date(2026, 3, 2), date(2026, 3, 3)
    assert ada.report(Period(second, second, AUCKLAND)).done.total == 2
    assert ada.report(Period(third, None, AUCKLAND)).done.total == 3
    assert ada.report(Period(zone=AUCKLAND)).days_played == 2
    assert ada.report(Period(zone=UTC)).days_played == 1


def test_the_timeline_keeps_its_gaps_and_turns_weekly(site):
    ada = History(site, at=datetime(2026, 3, 4, 9, tzinfo=UTC)).right("4 + 3", 5)
    ada.at += timedelta(days=2)
    daily = timeline(ada.missed("4 + 3", 2).stored(history.answered), UTC)
    figures = [
        (s.first_day.day, s.done.unaided, s.done.missed, s.going_well) for s in daily.intervals
    ]
    assert (daily.weekly, figures) == (False, [(4, 5, 0, 1), (5, 0, 0, 1), (6, 0, 2, 0)])
    ada.at += timedelta(days=12)
    weekly = timeline(ada.right("4 + 3").stored(history.answered), UTC)
    assert [(s.first_day.day, s.done.total) for s in weekly.intervals] == [(2, 7), (9, 0), (16, 1)]


def test_a_scorecard_holds_the_game_that_was_played(site, device):
    device.join(age=6).play_until("end")
    game = device.game
    device.tap("again")
    with site.database.read() as db:
        unfinished, finished = past_games(db, game.seats[0].child_id, 5)
    assert [say(row.name) for row in finished.rows] == ["Fox", "Birdie"]
    for seat, row in enumerate(finished.rows):
        assert [cell.points for cell in row.cells] == [game.points(seat, n) for n in range(3)]
    assert finished.result.endswith(f"with {min(game.total(0), game.total(1))}")
    assert (unfinished.result, unfinished.winners) == ("not finished: hole 1 of 3", ())


def test_namesakes_at_a_table_are_told_apart(site):
    sams = [History(site, "Sam", family_name=family) for family in ("Lee", "Roy")]
    seats = tuple(Seat("fox", sam.id) for sam in sams)
    holes = (HoleRecord("family", hands=(9, 4)),)
    with site.database.write() as db:
        game = Game("g", "real", "family", 1, seats, holes=holes, agenda=Agenda((Task("end"),)))
        games.add(db, game, sams[0].at)
    assert sams[0].stored(past_games, 1)[0].result == "Sam R won with 4"


def test_every_skill_and_mistake_has_its_words():
    needed = {f"skills.{skill}.can" for skill in SKILLS}
    needed |= {f"mistakes.{id}.{part}" for id in MISTAKES for part in ("title", "thinking", "try")}
    assert needed <= set(catalogue())


def test_a_trade_is_practised_with_two_digit_numbers_once_the_child_has_met_them(ada):
    assert ada.slips({"8 + 6": 4, "7 + 5": 2, "9 + 8": 7}).report().next_skill == "add-within-20"
    assert ada.answer("27 + 19", 36).report().next_skill == "add-regroup"


def test_going_well_passes_over_a_skill_whose_mistake_keeps_coming_back(ada):
    report = ada.sheet(*CARRIED[:9], *DROPPED).report()
    assert report.going_well == "Ada has got 9 sums right first time."
    assert (
        ada.right("4 + 3", 3)
        .right("4 + 3", 2, supports=("picture",))
        .report()
        .going_well.startswith("Ada is learning to add up to 10")
    )


def test_a_mistake_counts_against_every_skill_in_which_it_keeps_coming_back(ada):
    ada.right("96 + 17", 7).slips({"96 + 27": 113, "88 + 35": 113, "79 + 46": 115}).slips()
    assert named(ada) == ["carry_dropped"]
    assert ada.report().going_well == "Ada has got 7 sums right first time."


def test_what_is_hard_is_told_by_its_misses(ada):
    report = ada.right("4 + 3", 4, supports=("picture",)).missed("4 + 3", 3).report()
    assert report.finding_hard == (
        "Ada finds it hard to add up to 10: 3 of the last 7 were wrong or needed a hint."
    )
    assert ada.count("add-within-10").text == "3 of the last 7 were wrong or needed a hint"
    ada.right("47 + 38", 1, supports=("picture",)).missed("47 + 38", 2)
    assert ada.count("add-regroup").text == "2 of 3 were wrong or needed a hint"
