"""The cards of a child's set work, with the longest titles that there can be."""

from datetime import timedelta

import pytest

from golf_learn.people.set_work import Work, set_work, take_back, title
from golf_learn.people.wording import set_school_word
from golf_learn.tutor.check_ups import OPENING, forms_of
from golf_learn.tutor.skills import SKILLS
from golf_learn.words.regrouping import using
from tests.browser.chromium import SIZES

pytestmark = pytest.mark.slow
OURS = """format = 2
title = "Mrs Womack’s Wednesday morning warm-ups!"
[[steps]]
do = "alone"
sum = "27 + 17"
"""


@pytest.mark.parametrize("word", ["regroup", "exchange"])
def test_every_label_is_whole_at_every_size(screen, site, word):
    (folder := site.folder / "lessons").mkdir(exist_ok=True)
    (folder / "ours.toml").write_text(OURS, encoding="utf-8")
    device = screen.device
    child_id = device.join(age=8).tap("home").page.player.id
    with using(word):
        practice = max((Work("practice", s) for s in SKILLS), key=lambda w: len(title(w, {})))
    first, opening = (
        Work("check-up", forms_of(unit)[0].name) for unit in ("take-away-with-a-trade", OPENING)
    )
    ours, unit = Work("lesson", "ours"), Work("unit", "take-away-with-a-trade")
    screen.open()
    for pieces in ([first], [ours, first], [first, unit, ours], [first, practice, ours, opening]):
        with site.database.write() as db:
            set_school_word(db, word)
            for work in pieces:
                device.now += timedelta(milliseconds=1)
                set_work(db, [child_id], work, device.now)
        assert len(device.tap("work").scene.shows.cards) == len(pieces)
        screen.catch_up()
        assert screen.faults_at(SIZES) == []
        device.tap("home")
        with site.database.write() as db:
            for work in pieces:
                take_back(db, [child_id], work)
