"""A lesson, and a hole, led from the front."""

import re
from datetime import UTC, datetime
from random import Random

import pytest

from golf_learn.activities.player import Settings
from golf_learn.activities.whiteboard import leading, lessons
from golf_learn.activities.whiteboard.hole import COURSES
from golf_learn.activities.whiteboard.revealing import telling
from golf_learn.people.wording import set_school_word
from golf_learn.records import classes
from golf_learn.tutor.equations import number
from golf_learn.tutor.ladder import Attempt, Help
from golf_learn.words import say, translate
from tests.course.playing import COURSE, wrong
from tests.whiteboard.front import written


def to_a_question(front):
    while not front.scene.attempt:
        front.tap("forward")
    return front.scene.attempt


def test_every_lesson_is_in_the_list(front):
    listed = set()
    for unit in [tap for tap in front.tap("units").scene.taps if tap.startswith("unit:")]:
        listed |= {tap for tap in front.tap(unit).scene.taps if tap.startswith("lesson:")}
        front.tap("back")
    assert listed == {f"lesson:{name}" for name in COURSE}


def test_a_long_list_of_a_school_s_own_lessons_has_more_than_one_page(front, site):
    folder = site.folder / "lessons"
    folder.mkdir(exist_ok=True)
    for n in range(10, 23):
        text = f'format = 2\ntitle = "<i>Ours {n}"\n[[steps]]\ndo = "alone"\nsum = "{n} + 3"\n'
        (folder / f"ours-{n}.toml").write_text(text, encoding="utf-8")
    assert "lesson:ours-22" not in front.tap("units", "unit:our-own").scene.taps
    assert "&lt;i&gt;Ours 22" in front.tap("forward").html
    front.tap("lesson:ours-22")
    (folder / "ours-22.toml").unlink()
    assert front.tap("reveal").sentence == "The answer is 25."
    assert "again" not in front.tap("forward").scene.taps


@pytest.mark.slow
@pytest.mark.parametrize("press", ["forward", "reveal"])
def test_a_clicker_alone_gets_through_every_lesson(front, press):
    for name, lesson in COURSE.items():
        front.put_up(lesson=name)
        for _ in range(400):
            scene = front.scene
            assert scene.wait is None
            if "forward" not in scene.taps:
                break
            front.tap(press if press in scene.taps else "forward")
            if press == "reveal" and press in scene.taps:
                assert front.scene.attempt.solved
        assert f"end of “{lesson.title}”" in front.sentence


def steps_that_keep_the_answer_back(front):
    """Clicks to the end, and counts the steps on a picture. None may say or add the answer."""
    steps, at_first = 0, 0
    while "forward" in (scene := front.scene).taps:
        if (attempt := scene.attempt) and not attempt.solved:
            question, html = attempt.question, front.html
            answer = re.compile(rf"(?<![\d−]){number(question.answer)}(?!\d)")
            times = len(answer.findall(" ".join(written(html))))
            given = f"{say(question.opening())} {question.addends if question.hand else ''}"
            if not attempt.moves:
                at_first = times
            elif not (question.choices or question.is_made or answer.search(given)):
                steps += 1
                assert not answer.search(say(scene.say)), question.text
                assert times <= at_first, question.text
                assert not re.search(rf'#fff0b3"[^<]*(</rect>)?<text[^>]*>{answer.pattern}', html)
        front.tap("forward")
    return steps


def test_working_a_lesson_s_picture_does_not_give_its_answer(front):
    assert steps_that_keep_the_answer_back(front.put_up(lesson="one-more-one-less"))


@pytest.mark.slow
def test_no_lesson_or_hole_gives_an_answer_before_it_is_revealed(front):
    assert sum(steps_that_keep_the_answer_back(front.put_up(lesson=name)) for name in COURSE) > len(
        COURSE
    )
    for rules in COURSES:
        holes = (front.put_up().tap("courses", f"rules:{rules.name}") for _ in range(3))
        assert sum(map(steps_that_keep_the_answer_back, holes))


def test_the_clicker_does_something_on_every_menu(front):
    menu = front.sentence
    units = front.tap("units").sentence
    first = front.tap("forward").sentence
    assert front.tap("forward").sentence not in (units, first)
    assert front.tap("backward").sentence == units
    assert front.tap("backward").sentence == menu
    assert front.tap("courses", "backward").sentence == menu
    assert front.tap("forward").scene.shows.board.question.hand
    hole = front.tap("home", "courses", "forward").scene.shows
    assert front.tap("home", "forward").scene.shows == hole


def test_a_revealed_answer_is_told_and_one_that_the_class_gives_is_praised(front):
    attempt = to_a_question(front.put_up(lesson="add-regroup"))
    answer, asked = attempt.question.answer, front.sentence
    assert front.tap("reveal").sentence == f"The answer is {answer}."
    assert front.tap("backward").sentence == asked
    assert not front.tap(wrong(attempt)).scene.attempt.solved
    assert front.tap(f"answer:{answer}").sentence.startswith(f"Yes, {answer}")
    assert front.scene.wait is None


@pytest.mark.slow
@pytest.mark.parametrize("name", COURSE)
def test_every_reveal_states_the_answer(name):
    def scene():
        return lessons.scene(taught, Settings(), lambda state: state)

    taught = lessons.start(name, COURSE[name], Settings(), Random(1))
    while not lessons.round_of(taught).finished:
        if "reveal" in scene().taps:
            taught = scene().tap("reveal")
            question = scene().attempt.question
            answer = translate("learn.text", text=question.named(question.answer)).capitalize()
            assert re.search(rf"(?<![\d−]){re.escape(answer)}(?!\d)", say(scene().say)), answer
        taught = scene().tap("forward")


@pytest.mark.parametrize(
    ("kind", "text", "said"),
    [
        ("choose", "near 402 + 189: 500, 600, 700", "About 600, because 400 + 200 = 600."),
        ("choose", "near 48 + 41: 50, 100", "About 100, because 50 + 40 = 90, and 100 is the"),
        ("choose", "near 198: 100, 200", "198 is about 200."),
        ("choose", "makes 4: 5 + 1, 5 - 1", "The answer is 5 − 1. That one makes 4."),
        ("choose", "lowest: 6, 9, 2", "2 is the lowest."),
        ("true-or-false", "7 = 5 + 2", "True. Both sides are 7."),
        ("true-or-false", "36 > 63", "False. 36 is lower than 63."),
        ("mistake", "carry_dropped: 46 + 28 = 64, 2 + 3 = 5", "46 + 28 is 74, not 64. I traded"),
    ],
)
def test_a_choice_is_told_with_its_reason(kind, text, said):
    assert say(telling(Attempt(kind, text, Help()))).startswith(said)


def test_a_revealed_choice_takes_the_place_of_its_question_mark(front):
    front.put_up(lesson="about-how-much")
    while "402 + 189 ≈ ?" not in written(front.html):
        front.tap("forward")
    assert "402 + 189 ≈ 600" in written(front.tap("forward").html)


def test_a_lesson_steps_back_to_its_very_start(front, monkeypatch):
    monkeypatch.setattr(leading, "MOST_MOMENTS", 10)
    first = front.put_up(lesson="add-in-columns").sentence
    seen = []
    while "forward" in front.scene.taps:
        seen.append(front.sentence)
        front.tap("forward")
    assert len(seen) > 20
    back = []
    while "backward" in front.scene.taps:
        back.append(front.tap("backward").sentence)
    assert back[:9] == seen[::-1][:9]
    assert back[-1] == first


def test_a_lesson_waits_while_the_teacher_shows_a_sum_of_her_own(front):
    attempt = to_a_question(front.put_up(lesson="add-regroup"))
    front.show("9 + 9").tap("reveal", "home", "to-lesson")
    assert front.scene.attempt == attempt


def test_another_go_has_new_numbers_and_the_next_lesson_follows(front):
    first = to_a_question(front.put_up(lesson="add-regroup")).text
    assert to_a_question(front.click_to_the_end().tap("again")).text != first
    front.click_to_the_end().tap("following").click_to_the_end()
    following = list(COURSE.values())[list(COURSE).index("add-regroup") + 1]
    assert following.title in front.sentence


def test_it_follows_the_class_s_method_and_the_school_s_word(front, site):
    with site.database.write() as db:
        classes.add(db, "Elm", datetime.now(UTC))
        oak = classes.add(db, "Oak", datetime.now(UTC), settings={"method": "line"})
        set_school_word(db, "exchange")
    assert front.put_up(class_id=oak).show("47 + 38").tap("forward").mats[0].name == "line"
    assert "Exchange 10" in front.put_up().show("47 + 38").tap(*["forward"] * 3).sentence
    assert "Exchange with blocks" in front.put_up(lesson="add-regroup").click_to_the_end().sentence


@pytest.mark.parametrize("rules", COURSES, ids=str)
def test_the_class_adds_up_both_hands_and_the_lower_wins(front, rules):
    front.tap("courses", f"rules:{rules.name}")
    hands = {}
    while (scene := front.scene).name != "end":
        if scene.attempt and scene.attempt.question.hand:
            hands[scene.shows.whose] = scene.attempt.question.answer
        assert scene.wait is None
        front.tap("forward")
    ours, birdies = hands[("class",)], hands[("birdie",)]
    assert [row.total for row in scene.scores.rows] == [ours, birdies]
    winner = "The class wins" if ours < birdies else "I win" if birdies < ours else "A shared win"
    assert front.sentence.startswith(winner)
    assert front.tap("again").scene.name == "table"


def test_the_class_chooses_its_own_moves_and_cannot_see_birdie_s_cards(front):
    front.tap("courses", "rules:family", "forward", "forward")
    table = front.scene.shows
    assert table.pointer is None
    assert [seen.card for seen in table.view.squares[1]] == [None] * 4
    assert front.tap("draw").scene.shows.view.held
    assert front.tap("backward").scene.shows == table
