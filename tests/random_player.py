"""A child who presses anything, on pages drawn just as the browser would get them.

A walk fails on an exception, a missing sentence, a button that does nothing, a tap with no button,
a screen with no way out, or a game that never ends. `unreached` lists what no walk has come to.
"""

import re
from dataclasses import replace
from datetime import timedelta
from html import unescape
from itertools import product
from pathlib import Path
from random import Random
from typing import NamedTuple, get_args

from golf_learn.activities.golf.state import TaskKind
from golf_learn.activities.player import AGES, LENGTHS
from golf_learn.game.bots import LEVELS
from golf_learn.game.rules import RULE_SETS
from golf_learn.people.set_work import Work, set_work
from golf_learn.play import respond, whiteboard
from golf_learn.play.stored_places import SCREENS
from golf_learn.records import browsers, children, games
from golf_learn.screen import templating
from golf_learn.screen.drawing import draw
from golf_learn.tutor.check_ups import OPENING, check_ups, forms_of
from golf_learn.tutor.ladder import right_action
from golf_learn.tutor.skills import SKILLS
from tests.classroom import enrol, password_taps
from tests.device import Device, usual_action

TEMPLATES = Path(templating.__file__).parent / "templates" / "scenes"
EVERYTHING = {
    *(f"scene {path.stem}" for path in TEMPLATES.glob("*.html")),
    *(f"task {kind}" for kind in get_args(TaskKind)),
    *(f"screen {name}" for name in SCREENS),
}
EXTRAS = {"play": ("", "memory"), "table": ("", "memory", "open"), "real": ("",)}
SETTINGS = {
    "method": ("columns", "line"),
    "adds_birdie": ("by-age", "by-age", "child", "ask", "birdie"),
    "look": ("by-age", "by-age", "playful", "quiet"),
    "sound": (True, True, False),
    "focus": (None, *SKILLS),
}
# Buttons that lead away or undo are pressed less, or nothing would ever be finished.
LIKING = {"home": 0.02, "back": 0.05, "fix": 0.04, "remove": 0.05, "caddie": 0.2, "finish": 0.25}
LIKING |= {"total": 3, "next": 3, "start": 5, "help": 0.3, "skip": 0.2, "switch": 0.2}
LIKING |= {"hop": 0.3, "ten": 0.3, "trade": 0.4, "break": 0.4, "build": 0.5, "step-back": 0.5}
SAME_AGAIN = 0.3  # how often a button is pressed again just because it is still there
OTHERS = (1, 1, 1, 2, 2, 3, 4, 5)  # at a table
TYPED = ("47 + 38", "8+6", "403 - 128", "2 - 5", "7 + ? = 10", "? - 3 = 5", "99999 + 1", "3 x 4")
LONGEST_GAME = 6000  # taps
SOME_WORK = (
    Work("unit", "add-with-a-trade"),
    Work("lesson", "card-values"),
    Work("course", "countdown"),
    Work("practice", "subtract-no-regroup"),
)


class Choice(NamedTuple):
    button: str  # at home
    rules: str
    extra: str
    no_minus: bool
    age: int


def every_choice():
    return [
        Choice(button, *chosen)
        for button, extras in EXTRAS.items()
        for chosen in product(RULE_SETS, extras, (False, True), AGES)
    ]


def buttons(html):
    """The actions that a finger can send. A worked example's board is inert."""
    html = re.sub(r'<div[^>]* inert>.*(?=<div class="watch-steps")', "", html, flags=re.S)
    tags = [tag for tag in re.findall(r"<button[^>]*>", html) if 'aria-disabled="true"' not in tag]
    found = [unescape(tap[1]) for tag in tags if (tap := re.search('data-tap="(.*?)"', tag))]
    found += ["show:"] * any('id="own-show"' in tag for tag in tags)
    return found + ["answer"] * any('data-key="check"' in tag for tag in tags)


class Walker:
    def __init__(self, site, seed, **always):
        """`always` is the settings that are not left to chance."""
        self.site, self.rng, self.always = site, Random(seed), always
        self.reached, self.taps, self.trail = set(), 0, []
        self.device = Device(site, seed=seed)

    @property
    def unreached(self):
        return sorted(EVERYTHING - self.reached)

    def look(self, page=None):
        """Draw the page, check it, and give the scene and its buttons."""
        page = page or self.device.page
        scene, sent = page.scene, draw(page)
        on_offer = buttons(sent.html)
        where = f"on {scene.name}, after {' '.join(self.trail[-30:])}"
        sentence = re.search(r'id="sentence"[^>]*>(.*?)</p>', sent.html, flags=re.S)[1]
        for text in (sentence, sent.speech):
            assert re.search(r"\w", text), f"No sentence {where}"
            assert not re.search(r"[{}]|\bNone\b|Line\(", text), f"{text!r} {where}"
        assert on_offer or sent.look_after or 'href="/"' in sent.html, f"Dead end {where}"
        at_home = scene.name in ("home", "still_you") or "courses" in scene.taps
        if page.player and not at_home:
            assert "home" in on_offer, f"No way home {where}"
        assert set(scene.taps) <= set(on_offer), f"A tap has no button {where}"
        self.reached.add(f"scene {scene.name}")
        self.page, self.on_offer = page, on_offer
        return scene

    def press(self, *actions):
        for action in actions:
            pressed = "answer" if action not in self.on_offer and "answer:" in action else action
            pressed = "show:" if action.startswith("show:") else pressed
            assert pressed in self.on_offer, f"No button for {action} on {self.page.scene.name}"
            self.trail.append(action)
            self.taps += 1
            assert self.device.send(action, self.page.stamp), f"{self.trail[-30:]} did nothing"
            self._note_place()
            self.look()

    def press_anything(self, **liking):
        weights = [(LIKING | liking).get(action.partition(":")[0], 1) for action in self.on_offer]
        (action,) = self.rng.choices(self.on_offer, weights)
        if self.trail[-1] in self.on_offer and self.rng.random() < SAME_AGAIN:
            action = self.trail[-1]
        if action == "show:":
            action += self.rng.choice(TYPED)
        self.press(self._answer() if action == "answer" else action)

    def wander(self, taps):
        for _ in range(taps):
            self.press_anything()

    def play(self, choice, **liking):
        """As a new child, set this game up and get to its end, however often they stray."""
        child = self._arrive(choice)
        self._set_up(choice)
        for _ in range(LONGEST_GAME):
            if self.page.scene.name == "end":
                self.wander(3)
                return
            if self.page.scene.name == "home":
                self.wander(self.rng.randrange(12))
                self._come_home(child)
                self.press(choice.button)
                if self.page.scene.name in ("seats", "options"):  # they ended it, or finished it
                    self.press("home")
                    self._set_up(choice)
            self.press_anything(**liking)
        raise AssertionError(f"{choice} never ended: {' '.join(self.trail[-60:])}")

    def learn(self, age):
        """Play on the free mat. Finish a lesson of any unit, a round of practice, and puzzles."""
        child = self._arrive(Choice("play", "family", "", self.rng.random() < 0.2, age))
        self.press("mat")
        for _ in range(30):
            self.press_anything(home=0)
        self.press("home", "stickers", "facts")
        self.wander(2)
        self._come_home(child)
        rounds = {
            "learn": ("holed", "nearly"),
            "practise": ("range",),
            "tour puzzles": ("puzzles-done",),
        }
        for button, endings in rounds.items():
            self._go_on_until(button, endings)
            self.wander(6)
            self._come_home(child)
        for button in ("bag", "stickers"):
            self.press(button)
            for _ in range(25):
                self.press_anything(home=0, facts=0, keep=10)
            self._come_home(child)

    def hear_a_story(self):
        """The last unit is a long way to turn by chance. Then show that it is known."""
        child = self._arrive(Choice("play", "family", "", False, 7))
        self.press("learn")
        while "later" in self.on_offer:
            self.press("later")
        self.press("show")
        while self.page.scene.name != "holed":
            self.press(usual_action(self.page.scene, self.rng))
        self._come_home(child)

    def do_set_work(self):
        """One piece of each kind, until only the unit, which is long, is left."""
        child = self._arrive(Choice("play", "family", "", False, 7))
        with self.site.database.write() as db:
            for work in SOME_WORK:
                set_work(db, [child], work, self.device.now)
        self.look()
        endings = (("holed", "nearly"), ("holed", "nearly"), ("end",), ("range",))
        for work, ending in zip(SOME_WORK, endings, strict=True):
            self.press("work", f"work:{work.kind}/{work.what}")
            while self.page.scene.name not in ending:
                self.press_anything(home=0, no=0, finish=5)
            self.wander(2)
            self._come_home(child)

    def take_check_ups(self):
        child = self._arrive(Choice("play", "family", "", self.rng.random() < 0.5, 7))
        for unit in (OPENING, self.rng.choice(check_ups()[1:])):
            work = Work("check-up", self.rng.choice(forms_of(unit)).name)
            with self.site.database.write() as db:
                set_work(db, [child], work, self.device.now)
            self.look()
            self._go_on_until("work", ("check-up-done",))
            self.press("done")

    def watch_birdie(self):
        """Few settings leave a hand for Birdie to add aloud, so chance may never bring one."""
        child = self._arrive(Choice("play", "family", "", False, 6))
        with self.site.database.write() as db:
            children.change(db, child, settings={"age": 6, "adds_birdie": "birdie"} | self.always)
        self.look()
        self.press("play")
        while self.page.scene.name not in ("watch", "end"):
            self.press(usual_action(self.page.scene, self.rng))
        self.wander(5)

    def teach(self, taps):
        """On the whiteboard, where whatever is pressed must keep it up."""
        self.device = Device(self.site, "the whiteboard", self.rng.random())
        self.trail = ["whiteboard"]
        for start in ("type show:47+38 forward side-by-side", "deal", "units", "courses"):
            whiteboard.put_up(self.site, self.device.id, self.device.now, self.rng)
            self.look()
            self.press(*start.split())
            for _ in range(taps):
                self.press_anything(type=0.05, deal=0.1, forward=4, close=0.2, choose=0.3)
                assert self.page.on_whiteboard

    def _go_on_until(self, button, endings):
        for _ in range(LONGEST_GAME):
            if self.page.scene.name in endings:
                return
            if self.page.scene.name == "home":
                self.press(*button.split())
            else:
                self.press_anything(earlier=4, later=4)
        raise AssertionError(f"{button} never ended: {' '.join(self.trail[-60:])}")

    def have_luck(self):
        """What cards seldom bring: a third one-eyed Jack, and ties under par hole after hole."""
        self._arrive(Choice("real", "knock", "", False, 8))
        self.press("real", "add:guest", "seat:guest-1", "next", "tour", "rules:knock", "start")
        for _ in range(4):
            self.press("card:JS", "card:JS", "card:JS", "no", "card:K", "card:K", "next")
            self.press("total", "answer:-2")
            while self.page.scene.name != "enter":
                self.press_anything(home=0, fix=0, finish=0)

    def have_mishaps(self):
        """What no button leads to: a fault, a game ended elsewhere, and a tablet taken away."""
        child = self._arrive(Choice("play", "family", "", False, 6))
        self.press("switch")
        self._come_home(child)
        self.press("stickers")
        self.look(respond.trouble())
        self.press(respond.WAY_OUT, "play")
        while "draw" not in self.on_offer:
            self.press("next")
        self.press("draw", "home", "new-play", "start", "no")
        with self.site.database.write() as db:
            games.set_aside(db, games.playing(db, child)["solo"], "left")
        self.look()
        self.wander(5)
        self.look(respond.show(self.site, "a stranger", self.device.now, self.rng, here=False))

    def go_to_school(self, taps):
        """The site must be empty."""
        self.device = Device(replace(self.site, classroom=True))
        self.look()
        ada, ben = enrol(self.site, "Oak", "Ada Moss", "Ben Hale")
        (cy,) = enrol(self.site, "Elm", "Cy Dean")
        self.look()
        self.press("class:Elm", f"child:{cy}")
        while self.page.scene.name != "resting":
            self.press(password_taps(self.site, cy)[0])
        self.press("back", "back", "class:Oak", f"child:{ada}", *password_taps(self.site, ada))
        joining = ("add:child", "class:Oak", f"child:{ben}", *password_taps(self.site, ben))
        self.press("table", *joining, "next", "start", "home", "table", *joining, "next")
        for tap in range(taps):
            if tap % 25 == 0:
                self.device.now += timedelta(minutes=3 if tap % 100 < 75 else 40)
                self.look()
            if self.page.scene.name == "pictures" and self.rng.random() < 0.5:
                self._sign_in()
            else:
                self.press_anything()

    def _sign_in(self):
        while "undo" in self.on_offer:
            self.press("undo")
        self.press(*password_taps(self.site, self._place()["args"]["child"]))

    def _arrive(self, choice):
        self.device = Device(self.site, f"{self.taps}", self.rng.random())
        self.trail = [str(choice)]
        if self.look().name == "who":
            self.press("new")
        self.press(self.rng.choice([tap for tap in self.on_offer if tap.startswith("animal:")]))
        self.press(f"age:{self.rng.choice(AGES)}", "back", f"age:{choice.age}", "home")
        settings = {name: self.rng.choice(values) for name, values in SETTINGS.items()}
        settings |= {"age": choice.age, "no_minus": choice.no_minus} | self.always
        with self.site.database.write() as db:
            children.change(db, self.page.player.id, settings=settings)
        self.look()
        return self.page.player.id

    def _set_up(self, choice):
        again = f"new-{choice.button}"
        if choice.button != "play":
            self.press(again if again in self.on_offer else choice.button)
        others = min(self.rng.choice(OTHERS), RULE_SETS[choice.rules].most_players - 1)
        for seat in range(others if choice.button != "play" else 0):
            kinds = [tap for tap in self.on_offer if tap.startswith("add:")]
            person = choice.extra == "open" and seat == 0
            self.press("add:guest" if person else self.rng.choice(kinds))
            seats = [tap for tap in self.on_offer if tap.startswith("seat:")]
            if seats and ("new" not in self.on_offer or self.rng.random() < 0.5):
                self.press(self.rng.choice(seats))
            elif seats or "new" in self.on_offer:
                self.press("new")
                self.press(next(tap for tap in self.on_offer if tap.startswith("animal:")))
                self.press(f"age:{self.rng.choice(AGES)}")
        if choice.button != "play":
            self.press("next")
        self.press("tour", f"rules:{choice.rules}", f"length:{self.rng.choice(LENGTHS)}")
        if (level := f"level:{self.rng.choice(LEVELS)}") in self.on_offer:
            self.press(level)
        if choice.extra and 'aria-pressed="true"' not in self._tag(choice.extra):
            self.press(choice.extra)
        self.press("start")

    def _come_home(self, child):
        with self.site.database.write() as db:
            browser = browsers.load(db, self.device.id)
            browsers.save(db, browser, self.device.now, child_id=child, place={"screen": "home"})
        self.look()

    def _answer(self):
        attempt = self.page.scene.attempt
        if wanted := self.page.scene.wanted:
            return self.rng.choice([wanted, f"{wanted}@1800", "answer:0"])
        if attempt is None:  # a total for real cards; few of them, so that some tie
            return f"answer:{self.rng.choice([-2, -1, 0, 0, 6, 6, 99])}"
        right = attempt.question.answer
        wrong = self.rng.choice([right + 1, right - 10, -right, 0, self.rng.randint(-20, 200), "-"])
        wanted = right_action(attempt)
        wanted = wanted if wanted.startswith("answer:") else f"answer:{right}"
        return self.rng.choices([wanted, f"answer:{right}", f"answer:{wrong}"], [5, 1, 3])[0]

    def _tag(self, action):
        return re.search(f'<button[^>]*data-tap="{action}"[^>]*>', draw(self.page).html)[0]

    def _place(self):
        with self.site.database.read() as db:
            return browsers.load(db, self.device.id).place

    def _note_place(self):
        place = self._place()
        self.reached.add(f"screen {place['screen']}")
        if place["screen"] == "game" and (todo := self.device.game.agenda.todo):
            self.reached.add(f"task {todo[0].kind}")
