"""Three children play a lesson, with every scene drawn: `python -m tests.course.playing [ID ...]`.

The command prints what Birdie says to each, for a person to read.
"""

import sys
from random import Random
from typing import NamedTuple

from golf_learn.activities import lesson
from golf_learn.activities.player import Player, Settings
from golf_learn.activities.scene import Scene
from golf_learn.course import lesson_files
from golf_learn.play.respond import Page
from golf_learn.screen.drawing import Drawn, draw
from golf_learn.tutor import ladder
from golf_learn.tutor.ladder.nudges import way_of
from golf_learn.tutor.mistakes import wrong_answers
from golf_learn.words import say

COURSE = {file.id: file.lesson for file in lesson_files.built_in()}
MOST_TAPS = 600


def right(attempt):
    return ladder.right_action(attempt)


def wrong(attempt):
    """Never right by themself. When Birdie has told the answer, there is nothing else to do."""
    board, question = ladder.board(attempt), attempt.question
    if board.shown is not None:
        return f"answer:{board.shown}"
    if "up" in board.taps:
        return "up" if way_of(question) == "down" else "down"
    wanted = {question.answer, right(attempt).partition("answer:")[2]}
    others = (
        question.choices
        if board.entry == "choice"
        else [*dict(wrong_answers(question)).values(), 998]
    )
    return next(f"answer:{n}" for n in others if not {n, str(n)} & wanted)


def helpless(attempt):
    return "help" if ladder.board(attempt).can_help else right(attempt)


CHILDREN = {"right": right, "wrong": wrong, "help": helpless}


class Seen(NamedTuple):
    scene: Scene
    drawn: Drawn
    action: str


class Played(NamedTuple):
    seen: list[Seen]
    player: Player
    answers: list
    stickers: list


def child(age=7, **settings):
    return Player("id", "Fox", "fox", Settings(age=age, **settings))


def play(state, player, answering, scene_of=lesson.scene):
    seen, answers, stickers = [], {}, []
    for _ in range(MOST_TAPS):
        scene = scene_of(state, player)
        drawn = draw(Page(scene, "0", player, dict.fromkeys(scene.rewarded, ("sun",))))
        if state.finished:
            return Played([*seen, Seen(scene, drawn, "")], player, list(answers.values()), stickers)
        action = "next" if "next" in scene.taps else scene.wanted or answering(scene.attempt)
        seen.append(Seen(scene, drawn, action))
        outcome = scene.tap(action)
        assert outcome, f"{action} was refused at {say(scene.say)!r}"
        state, player = outcome.state, (*outcome.players, player)[0]
        answers |= {answer.id: answer for answer in outcome.answers}
        stickers += [sticker.reason for sticker in outcome.stickers]
    raise AssertionError(f"It never ended: {[one.action for one in seen[-20:]]}")


def play_lesson(name, answering, player=None, go=0):
    player = player or child(usual_age(name))
    return play(lesson.start("round", name, COURSE[name], player, Random(1), go), player, answering)


def usual_age(name):
    years = [int(letter) for letter in COURSE[name].england if letter.isdigit()]
    return 10 if "stage" in COURSE[name].england else min(5 + min(years, default=0), 10)


def main(names):
    for name in names or COURSE:
        for who, answering in CHILDREN.items():
            print(f"\n== {name}: {who}")
            for scene, _, action in play_lesson(name, answering).seen:
                print(say(scene.say), "" if action == "next" else f"[{action}]")


if __name__ == "__main__":
    main(sys.argv[1:])
