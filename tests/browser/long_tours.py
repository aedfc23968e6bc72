"""The tours that only the sweep takes. Each yields wherever a page is worth keeping."""

from collections import Counter
from dataclasses import replace

from golf_learn.activities.asking import SumToDo
from golf_learn.activities.golf.sums import LevelScores, ShownRow, ShownSums
from golf_learn.activities.golf.terms import GameTerms
from golf_learn.activities.golf.tricks import GiftChoice, HouseRuleChoice, TheCount
from golf_learn.activities.watching import WorkedSum
from golf_learn.game.keeping import Posting
from golf_learn.game.rules import HOUSE_RULES, RULE_SETS
from golf_learn.people.set_work import Work, set_work
from golf_learn.pictures.stickers import STICKERS
from golf_learn.play import respond, still_you, whiteboard
from golf_learn.play.album import StickerBook
from golf_learn.play.door import RemovedDevice
from golf_learn.play.notice import Notice
from golf_learn.tutor import ladder
from golf_learn.tutor.check_ups import check_ups, forms_of
from golf_learn.tutor.ladder.aloud import worked_aloud
from tests.browser.test_game import stack
from tests.browser.test_ladder import put
from tests.classroom import enrol, password_taps
from tests.course.playing import COURSE, wrong
from tests.random_player import SOME_WORK
from tests.tutor.asking import PUZZLES, ask, every_state

NAMES = (
    "Al",
    "Mohammed",
    "Anne-Marie",
    "Christopher",
    "Zoë",
    "Maximilian",
    "Oluwaseun",
    "Mia",
    "Bo",
)
QUESTIONS = (
    *("3 + 4", "8 + 6", "14 + 12", "47 + 38", "42 - 17", "96 + 17", "688 + 32", "103 - 5"),
    *("612 - 344", "227 + (-49)", "17 - 62", "496 + 395"),
    *("199 - 180", "98 - 89", "13 - 5", "18 - 17", "-15 + 15", "6 + ? = 137", "JD 9 8 JS: knock"),
    *("7S 9H 3D AC: doubles", "QS JH 10D 9C: doubles", "3S 2H KD KC: doubles", "8 8 8 6: doubles"),
    *("7S 9H 6C 8D: tens", "9S 8C 7S 6C: tens", "3S 4H KC 2D: tens", "8S 8H 8D 6C: tens"),
    *("2 - 5", "2 + (-5)", "-170 - 10", "-39 + 40", "5 + 3 + 9 + 10", "7 + ? = 10"),
    *("-180 + ? = 720", "41 or 38", "-180 or 720", "2 or 5", "Q: family", "8S 8H 8D 6C: family"),
    *(
        "10 9 8 7: family",
        "6 6 K 2: family",
        "6 6 6 6: family",
        "JS JH 2C 2D: knock+twos-minus-two",
        "JS JH KC KD: knock",
    ),
)
ON_THE_WHITEBOARD = (
    *("3 + 4", "8 + 7", "13 - 5", "47 + 38", "42 - 17", "496 + 395", "612 - 344", "2 + -5"),
    *("7 + ? = 10", "? - 30 = 58", "4 + 3 = ? + 2", "5 + 3 + 9 + 10 + 6 + 8", "4821 - 1975"),
    "999999 + 999999 - 123456 + 654321 - 9999",
)
HELPS = (
    ladder.Help(values=False, signed=True),
    ladder.Help(method="line"),
    ladder.Help(together=True),
)


def every_hint(device):
    put(device.join(age=8), "1 + 1")
    for question in map(ask, QUESTIONS):
        for support in HELPS:
            for attempt in every_state(question, support):
                for state in (attempt, ladder.act(attempt, "answer:500") or attempt):
                    board = ladder.board(state)
                    owners = ("fox", "birdie") if board.entry == "choice" else ()
                    device.imagine(SumToDo(replace(board, owners=owners), whose=("fox",)))
        boards = worked_aloud(ladder.begin(question, HELPS[0]), question.opening())
        for beat, board in enumerate(boards):
            device.imagine(WorkedSum(board, beat, len(boards)), "step-back", "skip")
    yield


def every_puzzle(device):
    put(device.join(age=8), "1 + 1")
    for puzzle in PUZZLES:
        for support in (ladder.Help(), ladder.Help(picture=True)):
            for attempt in every_state(puzzle, support):
                board = replace(ladder.board(attempt), owners=("fox",))
                device.imagine(SumToDo(board))
                if attempt.solved:  # as a trick shot, with its sticker
                    page = replace(device.page, new_stickers={device.page.player.id: ["sun"]})
                    device.keep(replace(page, scene=replace(page.scene, shows=SumToDo(board))))
        boards = worked_aloud(ladder.begin(puzzle, HELPS[0]), puzzle.opening())
        for beat, board in enumerate(boards):
            board = replace(board, owners=("robin",))
            device.imagine(WorkedSum(board, beat, len(boards)), "step-back", "skip")
    yield device.tap("home", "tour", "puzzles").play_until("puzzles-done")


def the_free_mat(device):
    device.join().tap("home", "mat", *["build:2"] * 2, *["build:0"] * 30, *["build:1"] * 20)
    yield device.tap("build:2", "another", "hop:10", "ones:5", "clear", *["hop:-10"] * 9)


def every_table(device):
    (child_id,) = enrol(device.site, "home", "Christopher")
    device.tap(f"child:{child_id}")
    seats = ("bot seat:albatross", "guest seat:guest-1", "guest seat:guest-2", "bot seat:robin")
    for others in range(1, 6):
        for rules in ("family", "knock"):
            device.tap("new-table" if "new-table" in device.scene.taps else "table")
            for seat in (*seats, "guest seat:guest-5")[:others]:
                device.tap(*f"add:{seat}".split())
            stack(
                device.tap("next", "tour", f"rules:{rules}", "length:3", "start"), "10S 10H 10C 9D"
            )
            device.play_until(lambda scene: "caddie" in scene.taps)
            device.tap("caddie").play_until("end")
            yield device.tap("home")


def long_games_with_real_cards(device):
    device.join(age=9)
    for guests in (1, 5):
        device.tap("home", "real")
        for guest in range(guests):
            device.tap("add:guest", f"seat:guest-{guest + 1}")
        device.tap("next", "tour", "rules:family", "length:18", "start").play_until("end")
        yield device.tap("fix", "earlier", "fix:0")
        device.play_until("end")
    yield device.tap("home")


def every_course(device):
    """The longest games, and the fullest tables, bring the biggest numbers."""
    device.join(age=8)
    for rules in ("doubles", "tens", "countdown", "par"):
        for others, holes in ((1, 3), (1, 18), (RULE_SETS[rules].most_players - 1, 9)):
            device.tap("home", "table", "add:bot", "seat:birdie")
            for guest in range(1, others):
                device.tap("add:guest", f"seat:guest-{guest}")
            device.tap("next", "tour", f"rules:{rules}", f"length:{holes}", "start")
            yield device.play_until("end")
    device.tap("home", "real", "add:guest", "seat:guest-1", "next", "tour", "rules:tens", "start")
    yield device.play_until("end")
    device.tap("home", "bag", "use:hat/top-hat", "keep", "home", "stickers", "sticker:rainbow")
    for spot in (0, 5, 18, 23):
        device.tap(f"spot:{spot}").tap(next(tap for tap in device.scene.taps if "hold:" in tap))
    yield device.tap("home", "tour")


def rare_moments(device):
    device.join(age=9).tap("home", "table", "add:child", "new", "animal:owl", "age:6")
    for guest in range(1, 5):
        device.tap("add:guest", f"seat:guest-{guest}")
    device.tap("next", "tour", "rules:knock", "start").play_until("scorecard")
    hand = ask("10 9 8 7: family").score
    device.imagine(GiftChoice([1, 2, 3, 4, 5]))
    shown = dict(zip(HOUSE_RULES, ("7H 7S", "QH", "2S"), strict=True))
    choices = {rule: ask(f"{shown[rule]}: knock+{rule}").score.groups[0] for rule in shown}
    device.imagine(HouseRuleChoice(choices), *(f"house:{rule}" for rule in choices))
    device.imagine(LevelScores((0, 1)))
    device.imagine(GameTerms([130] * 6, top_up=50))
    device.imagine(Notice())
    rows = [ShownRow(seat, hand, Posting(110, 34, 34)) for seat in range(1, 6)]
    device.imagine(ShownSums(rows), scores=device.scene.scores._replace(hole=9))
    for points in ([-6, -5, 0, 1, 39, 40], [-2, -1, 0, 1, 2, 3], [0, 1, 9, 9, 9, 9], [5] * 6):
        device.imagine(TheCount(points, seconds=1))
    device.tap("home", "new-table", "add:guest", "seat:guest-1", "next", "start", "no")
    device.keep(respond.trouble())
    device.tap("home", "play")
    for question in ("47 + 38", "688 + 32", "3 + 4"):
        put(device, question)
        device.tap("answer:500", "answer:501", "answer:502")
        device.play_until(lambda scene: scene.wait)
        yield device.tap("next")
    podium = device.play_until("end").shows
    device.imagine(replace(podium, suggested="champion", host=None), "try")
    device.imagine(replace(podium, suggested="countdown", host="seal", new_best=0), "try")
    device.imagine(StickerBook(STICKERS, Counter(STICKERS * 12), newest=["sun"]))


def every_lesson(device):
    device.join(age=8).tap("home", "learn")
    for name, lesson in COURSE.items():
        device.open_lesson(name)
        # A child who misses sees far more, so one lesson in three is played that way too.
        while len(lesson.title) % 3 == 0 and device.scene.name != "nearly":
            device.tap("next" if "next" in device.scene.taps else wrong(device.scene.attempt))
        if device.scene.name == "nearly":
            device.tap("again")
        device.play_until("holed")
        yield device.tap("course")
    device.tap("home", "practise", "help").play_until("range")
    yield device.tap("facts", "taking", "home", "stickers")


def work_that_is_set(device):
    child_id = device.join(age=8).tap("home").page.player.id
    for work in SOME_WORK:
        with device.site.database.write() as db:
            set_work(db, [child_id], work, device.now)
        device.tap("work")
        device.pages.append(device.page)  # one more card is no new trait
        yield device.tap("home")
    device.tap("work", "work:lesson/card-values")
    while device.scene.name != "nearly":
        device.tap("next" if "next" in device.scene.taps else wrong(device.scene.attempt))
    yield device.tap("again").play_until("holed")


def check_ups_of_every_kind(device):
    child_id = device.join(age=6).tap("home").page.player.id
    for unit in check_ups():
        work = Work("check-up", forms_of(unit)[0].name)
        with device.site.database.write() as db:
            set_work(db, [child_id], work, device.now)
        device.tap("work", f"work:check-up/{work.what}").play_until("check-up-done")
        yield device.tap("done")


def a_big_family(device):
    enrol(device.site, "home", *NAMES, *NAMES, *NAMES)
    yield device.tap("later")
    device.imagine(RemovedDevice())


def a_school(device):
    device.site = replace(device.site, classroom=True)
    yield
    names = [f"{name} {initial}" for initial in "ABCDEFGHI" for name in NAMES]
    for number, size in enumerate((80, 36, 24, 12, *[1] * 9)):
        yield enrol(device.site, f"{chr(65 + number)} Ladybirds", *names[:size])
    for letter in "BCD":
        device.tap(f"class:{letter} Ladybirds", "back")
    device.tap("class:A Ladybirds", "later")
    tap = next(tap for tap in device.scene.taps if tap.startswith("child:"))
    right = password_taps(device.site, tap.removeprefix("child:"))
    device.tap(tap, *right)
    device.now += still_you.ASK_AFTER
    device.tap("not-me", "later", tap)
    wrong = next(tap for tap in device.scene.taps if tap.startswith("picture") and tap != right[0])
    while device.scene.name == "pictures":
        yield device.tap(wrong)


def the_whiteboard(device):
    def step_through():
        while "reveal" in device.scene.taps:
            device.tap("forward")

    whiteboard.put_up(device.site, device.id, device.now, device.rng)
    device.tap("type", "show:3 x 4", "home")
    hands = [("home", "deal")] * 4
    for start in (*(("type", f"show:{typed}") for typed in ON_THE_WHITEBOARD), *hands):
        for picture in [tap for tap in device.tap(*start).scene.taps if "picture:" in tap]:
            device.tap(picture)
            step_through()
            device.tap("backward")
            if "side-by-side" in device.scene.taps:
                device.tap("side-by-side", "forward")
                step_through()
                device.tap("second/close", "backward")
            device.tap("choose")
        device.tap("type", "show:1001")
        yield device.tap("reveal")
    for name, lesson in COURSE.items():
        device.tap("home", "units", f"unit:{lesson.unit}", f"lesson:{name}")
        while "forward" in device.scene.taps:
            device.tap("forward")
    for rules in ("family", "doubles", "tens"):
        device.tap("home", "courses", f"rules:{rules}", "home", "to-hole")
        while "forward" in device.scene.taps:
            device.tap("forward")
        yield device


LONG_TOURS = (
    the_whiteboard,
    every_hint,
    every_puzzle,
    the_free_mat,
    every_table,
    long_games_with_real_cards,
    every_course,
    rare_moments,
    every_lesson,
    work_that_is_set,
    check_ups_of_every_kind,
    a_big_family,
    a_school,
)
