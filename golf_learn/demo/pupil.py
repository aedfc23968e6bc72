"""A simulated child. It sees the scenes that a real one would, and taps through `play.respond`."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import exp
from random import Random

from golf_learn.activities.check_up import PASS
from golf_learn.activities.scene import Scene
from golf_learn.people.set_work import Work
from golf_learn.play import respond
from golf_learn.play.course_map import CourseMap
from golf_learn.play.places import Place
from golf_learn.records import browsers
from golf_learn.site import Site
from golf_learn.tutor.ladder import Attempt, right_action
from golf_learn.tutor.mistakes import wrong_answers
from golf_learn.tutor.questions import Question
from golf_learn.tutor.skills import difficulty

_ASIDES = ("home", "back", "caddie", "finish", "skip", "fix", "remove", "total", "earlier", "later")
_PICTURE_HELPS = 1.5
_KNOWN_BY_HEART = 3.2  # a sum this far below the pupil needs no method, good or bad
_OUT_OF_REACH = 1.2  # in a check-up, a question this far above the pupil is "not yet"
_MOST_TAPS = 5000  # in one activity


@dataclass
class Pupil:
    """How a made-up child answers. It needs only scenes, so a load test can use it too."""

    rng: Random
    ability: float  # on the scale of `difficulty`: 1.7 above a sum gets 85% right
    habits: tuple[str, ...] = ()  # mistakes' ids
    habit_share: float = 0.75  # of the sums that leave room for one

    def action(self, scene: Scene[Place]) -> str:
        for onward in ("next", "start"):
            if onward in scene.taps:
                return onward
        if scene.wanted:
            return f"{scene.wanted}@{self.rng.randint(1200, 2600)}"
        if scene.attempt and PASS in scene.taps and self._is_lost(scene.attempt.question):
            return PASS
        if scene.attempt:
            return self._timed(self._answer(scene.attempt), scene.attempt.question)
        moves = sorted(tap for tap in scene.taps if tap.partition(":")[0] not in _ASIDES)
        return self.rng.choice(moves)

    def on_paper(self, question: Question) -> int | None:
        """None is for a question that they leave."""
        if self._is_lost(question):
            return None
        return int(self._answer(Attempt(question.kind, question.text)).removeprefix("answer:"))

    def _is_lost(self, question: Question) -> bool:
        return difficulty(question) - self.ability > _OUT_OF_REACH

    def _timed(self, action: str, question: Question) -> str:
        """The page adds how long an answer took. One known by heart comes at once."""
        by_heart = self.ability - difficulty(question) > _KNOWN_BY_HEART / 2
        return f"{action}@{2500 if by_heart else 9000}" if action.startswith("answer:") else action

    def _slip(self, question: Question) -> int:
        if question.choices:
            return next(choice for choice in question.choices if choice != question.answer)
        likely = [answer for _, answer in wrong_answers(question)[:4]]
        return self.rng.choice([*likely, question.answer + 2, question.answer + 3])

    def _answer(self, attempt: Attempt) -> str:
        question, right = attempt.question, right_action(attempt)
        if right != f"answer:{question.answer}" or attempt.rung or attempt.help.together:
            return right
        habitual = [answer for id, answer in wrong_answers(question) if id in self.habits]
        ease = self.ability - difficulty(question)
        if habitual and ease < _KNOWN_BY_HEART and self.rng.random() < self.habit_share:
            return f"answer:{habitual[0]}"
        if self.rng.random() < 1 / (1 + exp(-ease - _PICTURE_HELPS * attempt.help.picture)):
            return right
        return f"answer:{self._slip(question)}"


class Tablet:
    """A pupil at a device, on a made-up clock that moves with each tap."""

    def __init__(self, site: Site, child_id: str, pupil: Pupil, now: datetime) -> None:
        self.site, self.child_id, self.pupil, self.now = site, child_id, pupil, now
        self.browser_id = f"simulated-{child_id}"

    def sit_down(self, now: datetime) -> None:
        """Signed in, at the home screen."""
        self.now = now
        with self.site.database.write() as db:
            browser = browsers.load(db, self.browser_id)
            browsers.save(db, browser, now, child_id=self.child_id, place={"screen": "home"})

    def page(self) -> respond.Page:
        return respond.show(self.site, self.browser_id, self.now, self.pupil.rng)

    def tap(self, action: str, page: respond.Page | None = None) -> None:
        page = page or self.page()
        self.now += timedelta(seconds=self.pupil.rng.uniform(2, 9))
        tap = respond.Tap(action, page.stamp)
        if not respond.apply(self.site, self.browser_id, tap, self.now, self.pupil.rng):
            raise RuntimeError(f"The tap {action!r} was refused on the {page.scene.name} screen.")

    def play_until(self, done: Callable[[Scene[Place]], bool]) -> Scene[Place]:
        for _ in range(_MOST_TAPS):
            page = self.page()
            if done(page.scene):
                return page.scene
            self.tap(self.pupil.action(page.scene), page)
        raise RuntimeError("The activity never ended.")

    def play_game(self, holes: int = 3) -> None:
        if "new-play" in self.page().scene.taps:
            self.tap("play")
        else:
            for action in ("tour", f"rules:{self._usual_rules()}", f"length:{holes}"):
                self.tap(action)
        self._finish("end")

    def _usual_rules(self) -> str:
        player = self.page().player
        assert player is not None
        return player.rules

    def practise(self) -> None:
        self.tap("practise")
        self._finish("range")

    def learn(self) -> None:
        self.tap("learn")
        on_the_map = self.page().scene.shows
        assert isinstance(on_the_map, CourseMap)
        self.tap(f"lesson:{on_the_map.glowing}")
        self._finish("holed", "nearly")

    def do_work(self, work: Work) -> None:
        self.tap("work")
        self.tap(f"work:{work.kind}/{work.what}")
        self._finish("holed", "nearly", "range", "end", "check-up-done")

    def _finish(self, *last_scenes: str) -> None:
        self.play_until(lambda scene: scene.name in last_scenes)
        self.tap("home")
