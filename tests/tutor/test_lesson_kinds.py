"""The kinds of question that lessons bring in: their answers, their stored forms and their help."""

from random import Random

import pytest

from golf_learn.activities.lesson_items import items_for
from golf_learn.progress import Period, exports
from golf_learn.records import children
from golf_learn.screen.board import draw_board
from golf_learn.tutor import ladder
from golf_learn.tutor.ladder.following import mat_of
from golf_learn.tutor.lessons.contents import QUESTIONS
from golf_learn.tutor.questions import from_text
from golf_learn.words import say, spoken, translate
from tests.course.playing import COURSE, child
from tests.device import Device
from tests.grown_ups import page_test
from tests.progress.test_exports import rows_of
from tests.tutor.asking import follow_the_glow

# A lesson file's field and text, and the answer as the child would see it.
EXAMPLES = [
    ("spots", "7", "7"),
    ("build", "204", "204"),
    ("line", "-3 from -5 to 5", "−3"),
    ("line", "70 from 0 to 100", "70"),
    ("split", "7 = 4 + ?", "3"),
    ("split", "34 = 2 tens + ? ones", "14"),
    ("split", "? = 2 hundreds + 13 tens", "330"),
    ("split", "203 = 1 hundred + 9 tens + ? ones", "13"),
    ("missing", "? - 3 = 5", "8"),
    ("missing", "9 - ? = 4", "5"),
    ("missing", "8 = ? + 5", "3"),
    ("missing", "? = 8 - 5", "3"),
    ("missing", "4 + 3 = ? + 2", "5"),
    ("missing", "2 + ? = 9 - 1", "6"),
    ("true_or_false", "4 + 1 = 5 + 2", "false"),
    ("true_or_false", "2 - 1 = 1 + 0", "true"),
    ("true_or_false", "-5 < -2", "true"),
    ("choose", "makes 2: 1 + 0, 1 + 1", "1 + 1"),
    ("choose", "near 198 + 305: 400, 500, 600", "500"),
    ("choose", "quickest: 2 + 7, 7 + 2", "7 + 2"),
    ("choose", "trade: 56 - 23, 53 - 26", "53 − 26"),
    ("choose", "highest: 3 + 3, 9 - 2, -8", "9 − 2"),
    ("mistake", "carry_dropped: 31 + 6, 27 + 15", "27 + 15"),
    ("story", "change: ? - 3 = 6", "9"),
    ("story", "more: ? + 2 = 9", "7"),
    ("story", "fewer: ? - 32 = 59", "91"),
    ("story", "parts: ? + 1 = 3", "2"),
    ("story", "change: 8 + 4 - 5 = ?", "7"),
    ("which_sum", "more: ? + 4 = 10", "10 − 4"),
    ("which_sum", "change: ? - 4 = 10", "10 + 4"),
]
ASKED = [QUESTIONS[field](text) for field, text, _ in EXAMPLES]
each = pytest.mark.parametrize("question", ASKED, ids=lambda one: one.text)


@pytest.mark.parametrize(("field", "text", "answer"), EXAMPLES)
def test_its_answer_is_worked_out_and_its_stored_text_reads_back(field, text, answer):
    question = QUESTIONS[field](text)
    assert translate("learn.text", text=question.named(question.answer)) == answer
    assert from_text(question.kind, question.text) == question


@pytest.mark.slow
@each
def test_whatever_is_tried_the_ladder_can_be_followed_to_the_end(question):
    rng = Random(question.text)
    for _ in range(12):
        attempt = ladder.begin(
            question, ladder.Help(picture=rng.random() < 0.5, together=rng.random() < 0.1)
        )
        for _ in range(rng.randrange(25)):
            board = ladder.board(attempt)
            assert say(board.say)
            assert draw_board(board)
            assert mat_of(attempt).value == question.answer
            action = rng.choice([*board.taps, *board.taps, "help", f"answer:{rng.randrange(4)}"])
            attempt = ladder.act(attempt, action) or attempt
        assert follow_the_glow(attempt)[-1].tries[-1] == question.answer


@each
def test_it_is_read_aloud_in_words(question):
    assert not set(spoken(say(question.opening()))) & set("=<>+−")
    assert " ?" not in spoken(say(question.opening()))


@pytest.mark.parametrize(
    "question", [one for one in ASKED if one.is_made], ids=lambda one: one.text
)
def test_an_answer_that_is_made_gets_no_sign_of_being_right_until_it_is_sent(question):
    states = follow_the_glow(ladder.begin(question, ladder.Help()))
    for state in states[1:-1]:
        board = ladder.board(state)
        assert not (board.next_move)
        assert not (any(letter.isdigit() for letter in say(board.say)))
        assert "glow" not in draw_board(board)
    assert ladder.board(states[-2]).mat.made == question.answer
    assert states[-1].unaided


def test_a_small_total_is_not_taken_for_a_choice():
    attempt = ladder.begin(QUESTIONS["choose"]("makes 2: 1 + 0, 1 + 1"), ladder.Help())
    for _ in range(3):
        attempt = ladder.act(attempt, "help")
    assert ladder.board(attempt).small.text == "1 + 0 = ?"
    assert not ladder.act(attempt, "answer:2").solved


def test_the_word_more_does_not_always_mean_add():
    story = QUESTIONS["story"]("more: ? + 2 = 9, balls")
    assert (
        say(story.opening()) == "Dog has 9 balls. That is 2 more than Pig. How many does Pig have?"
    )
    assert say(story.follows()) == "A part is missing. Go from 2 up to 9."


def test_a_teacher_sees_which_choice_a_stuck_child_tried(site):
    device = Device(site).join(age=7).tap("home", "learn").open_lesson("build-a-number")
    device.play_until(lambda scene: scene.attempt and scene.attempt.kind == "true-or-false")
    device.tap("answer:1")
    with page_test(site, "group") as app:
        assert "Tried true" in " ".join(element.proto.body for element in app.get("html"))


@pytest.mark.slow
def test_each_kind_is_recorded_and_shows_in_progress_and_in_the_export(site):
    device = Device(site).join(age=8).tap("home", "learn")
    lessons = (
        "see-the-spots",
        "lower-wins",
        "ten-tens",
        "parts-and-wholes",
        "missing-numbers",
        "birdies-mistake",
        "stories",
    )
    for name in lessons:
        device.open_lesson(name).play_until("holed")
        device.tap("course")
    kinds = {
        item.kind
        for name in lessons
        for item in items_for(COURSE[name], child(), Random(1))
        if item.is_counted
    }
    assert kinds >= {question.kind for question in ASKED}
    with page_test(site, "child", child=device.page.player.id) as app:
        tables = " ".join(element.proto.body for element in app.get("html"))
    assert all(translate(f"kinds.{kind}.title") in tables for kind in kinds)
    with site.database.read() as db:
        rows = rows_of(exports.answers_csv(db, children.everyone(db), Period()))
    assert {row["kind"] for row in rows} == kinds
    assert {row["first_try"] for row in rows if row["kind"] == "true-or-false"} == {"true", "false"}
