"""A kind of question and its skill, which no source file knows of, work everywhere."""

import re
import shutil
from dataclasses import dataclass, replace
from html import unescape

import pytest
from jinja2 import ChoiceLoader, DictLoader

from golf_learn.printing import pdf, planning, saved_sheets, typesetter, worksheets
from golf_learn.printing.marking import Mark, save_marks
from golf_learn.printing.sheet import Handout
from golf_learn.progress import Period, exports
from golf_learn.records import children, history
from golf_learn.screen import templating
from golf_learn.screen.drawing import draw
from golf_learn.tutor.mats.frames import Frames
from golf_learn.tutor.messages import message
from golf_learn.tutor.questions import KINDS, Question
from golf_learn.tutor.skills import SKILLS, Skill
from golf_learn.tutor.slips.slip import Slip
from golf_learn.words import say
from tests.additions.words import add_words
from tests.grown_ups import page_test
from tests.printing.reading import texts


@dataclass(frozen=True)
class Wings(Question):
    """How many wings have so many birds?"""

    kind = layout = "wings"
    birds: int

    @classmethod
    def read(cls, text):
        found = re.fullmatch(r"(\d+) birds", text)
        return found and cls(int(found[1]))

    @property
    def text(self):
        return f"{self.birds} birds"

    @property
    def answer(self):
        return 2 * self.birds

    @property
    def skill(self):
        return "count-wings"

    def opening(self):
        return message("kinds.wings.ask", birds=self.birds)

    def slips(self):
        yield Slip("one_number_only", self.birds, (message("kinds.wings.one_each"),))

    def mats(self, method):
        return (Frames.of((self.birds, self.birds)),)


SKILL = Skill(
    id="count-wings",
    common_core=("1.OA.C.6",),
    england="Year 1",
    difficulty=2.0,
    sorts=lambda: [map(Wings, range(2, 9))],
    other_forms=("mistake",),
)
WORDS = """
[kinds.wings]
title = "Wings"
ask = "How many wings have {birds} birds?"
look_again = "Look at one bird first."
one_each = "Has a bird only one wing?"
praise = "You counted every wing."
task = "Count the wings."
listed = "Wings of {question}"

[skills.count-wings]
title = "Counting wings"
can = "count wings"
about = "Counts in twos."
example = "3 birds"
"""
ON_SCREEN = """
{% from "board_parts.html" import row %}
<p>{% for _ in range(question.birds) %}<i class="bird"></i>{% endfor %}</p>
{{ row("board-whole", whole, board, asks_whole) }}
"""
ON_PAPER = """
#import "../style.typ": *
#let draw(ask) = stack(dir: ltr, big("Flock of " + str(ask.fields.birds)), answer-box)
"""


@pytest.fixture(autouse=True)
def registered(monkeypatch, tmp_path):
    monkeypatch.setitem(KINDS, Wings.kind, Wings)
    monkeypatch.setitem(SKILLS, SKILL.id, SKILL)
    add_words(monkeypatch, WORDS)
    loaders = [templating.environment.loader, DictLoader({"questions/wings.html": ON_SCREEN})]
    monkeypatch.setattr(templating.environment, "loader", ChoiceLoader(loaders))
    folder = shutil.copytree(typesetter.TEMPLATES, tmp_path / "templates")
    (folder / "questions" / "wings.typ").write_text(ON_PAPER, encoding="utf-8")
    monkeypatch.setattr(typesetter, "TEMPLATES", folder)


@pytest.fixture
def child_id(device, site):
    joined = device.join(age=9).tap("home").page.player.id
    with site.database.write() as db:
        children.change(db, joined, settings={"age": 9, "focus": SKILL.id})
    return joined


def next_flock(device):
    """Practise until a new one is asked, and count the birds that are drawn."""
    device.play_until(lambda scene: say(scene.say).startswith("How many wings have"))
    return draw(device.page).html.count('class="bird"')


def heard(device, action):
    return draw(device.tap(action).page).speech


def test_it_is_asked_helped_and_stored(device, site, child_id):
    birds = next_flock(device.tap("practise"))
    assert draw(device.page).speech == f"How many wings have {birds} birds?"
    assert heard(device, f"answer:{birds}") == "Has a bird only one wing?"
    assert "counters across" in heard(device, "help")
    assert draw(device.page).html.count('data-tap="move:') == 2
    assert heard(device, "move:1") == f"{birds + 1}."
    device.tap("home", "practise", f"answer:{2 * birds}", "next")
    more = next_flock(device)
    assert "You counted every wing." in heard(device, f"answer:{2 * more}")
    with site.database.read() as db:
        stored = [one for one in history.answered(db, child_id) if one.kind == "wings"]
    assert [(one.question, one.skill, one.tries, one.unaided) for one in stored] == [
        (f"{birds} birds", SKILL.id, f"{birds} {2 * birds}", False),
        (f"{more} birds", SKILL.id, f"{2 * more}", True),
    ]


def test_it_shows_in_progress(device, site, child_id):
    device.tap("practise")
    for _ in range(5):
        birds = next_flock(device)
        device.tap(f"answer:{birds}", f"answer:{2 * birds}", "next")
        if "again" in device.scene.taps:
            device.tap("again")
    with page_test(site, "child", child=child_id) as app:
        tables = unescape(" ".join(element.proto.body for element in app.get("html")))
    assert re.search(r"Counting wings.*?Finding hard.*?5 of the last 5 were wrong", tables, re.S)
    assert f"Wings of {birds} birds" in tables
    with site.database.read() as db:
        exported = exports.answers_csv(db, children.everyone(db), Period()).decode()
        summary = exports.summary_csv(db, children.everyone(db), device.now, Period()).decode()
    assert f"{SKILL.id},{birds} birds,{2 * birds},{birds}," in exported
    headings, row = (line.split(",") for line in summary.splitlines())
    assert headings.index("count-wings unaided") > headings.index("listed_as")
    assert row[headings.index("count-wings out_of")] == "5"


def test_it_is_printed_with_its_key_and_marked(device, site, child_id):
    order = planning.Order((SKILL.id,), ("row", "mistake"), count=5)
    handout = Handout(planning.plan(order, "seed"), "K7M-3XP")
    sheet, key = texts(pdf.make(worksheets.worksheets([handout])))
    example = handout.sheet.example.question
    assert f"make {example.answer}." in sheet
    assert "Count the wings." in sheet
    assert {item.form for item in handout.sheet.items} == {"row", "mistake"}
    for item in handout.sheet.items:
        birds = item.question.birds
        assert (f"Flock of {birds}" if item.form == "row" else f"{birds} birds: {birds}") in sheet
        assert f"{birds} birds: {2 * birds}" in key
    with site.database.write() as db:
        saved_sheets.keep(db, [handout], device.now)
        found = saved_sheets.find(db, handout.code)
        marked = save_marks(db, found, child_id, [Mark()] * 5, device.now)
    assert found.sheet == handout.sheet
    assert [(one.skill, one.solved) for one in marked] == [(SKILL.id, True)] * 5


def test_a_form_that_cannot_set_it_is_named(monkeypatch):
    monkeypatch.setitem(SKILLS, SKILL.id, replace(SKILL, forms=("line",)))
    with pytest.raises(ValueError, match="'line' suits no question of the skill 'count-wings'"):
        planning.plan(planning.Order((SKILL.id,)), "seed")
