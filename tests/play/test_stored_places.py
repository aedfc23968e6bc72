"""A browser's place survives being stored, by this release or by the first."""

import json
from dataclasses import asdict

import pytest

from golf_learn.activities.golf.state import Seat
from golf_learn.play import places, stored_places
from golf_learn.play.draft import Draft
from golf_learn.play.places import Place
from golf_learn.records import tables
from golf_learn.records.browsers import Browser

DRAFT = Draft("table", (Seat("fox", "zoe"), Seat("robin", bot_level="gentle")), "knock", 9)
OLD_DRAFT = json.dumps(asdict(DRAFT))
TO_SEATS = json.dumps({"screen": "seats", "child_id": "zoe", "args": {"draft": OLD_DRAFT}})
TO_REJOIN = json.dumps({"screen": "rejoin", "child_id": "zoe", "args": {"id": "g", "here": " zoe"}})
SEATS, REJOIN = places.Seats(DRAFT), places.Rejoin("g", ("zoe",))

# Every screen of release 0.1.0, with each of the args that it could have.
FIRST_RELEASE = [
    ("who", {}, places.Who()),
    ("who", {"page": "1"}, places.Who(1)),
    ("animal", {}, places.Animal()),
    ("age", {"animal": "cat"}, places.Age("cat")),
    ("home", {}, places.Home()),
    ("stickers", {}, places.Stickers()),
    ("course", {}, places.Course()),
    ("course", {"page": "0"}, places.Course(0)),
    ("lesson", {"id": "card-values"}, places.InLesson("card-values")),
    ("practice", {}, places.InPractice()),
    ("game", {"id": "g"}, places.InGame("g")),
    ("seats", {"draft": OLD_DRAFT}, SEATS),
    ("seats", {"draft": OLD_DRAFT, "joined": "owl"}, places.Seats(DRAFT, "owl")),
    ("pick", {"draft": OLD_DRAFT, "kind": "bot", "page": "2"}, places.PickSeat(DRAFT, "bot", 2)),
    ("new-animal", {"draft": OLD_DRAFT}, places.NewAnimal(DRAFT)),
    ("new-age", {"draft": OLD_DRAFT, "animal": "cat"}, places.NewAge(DRAFT, "cat")),
    ("options", {"draft": OLD_DRAFT}, places.Options(DRAFT)),
    ("options", {"draft": OLD_DRAFT, "said": "holes-9"}, places.Options(DRAFT, "holes-9")),
    ("options", {"draft": OLD_DRAFT, "said": "knock"}, places.Options(DRAFT, "rules")),
    ("rejoin", {"id": "g"}, places.Rejoin("g")),
    ("rejoin", {"id": "g", "here": " a b", "joined": "c"}, places.Rejoin("g", ("a", "b"), "c")),
    ("classes", {}, places.Classes()),
    ("classes", {"page": "1", "back": TO_SEATS}, places.Classes(1, SEATS)),
    ("names", {"group": "oak", "page": "1", "back": TO_REJOIN}, places.Names("oak", 1, REJOIN)),
    ("pictures", {"child": "a", "tapped": ""}, places.Pictures("a")),
    ("pictures", {"child": "a", "tapped": "boat sun"}, places.Pictures("a", ("boat", "sun"))),
    ("pictures", {"child": "a", "missed": "yes"}, places.Pictures("a", missed=True)),
    ("pictures", {"child": "a", "back": TO_SEATS}, places.Pictures("a", back=SEATS)),
]
EXAMPLES = [
    *(screen for _, _, screen in FIRST_RELEASE),
    places.FirstGame("g"),
    places.AgeAgain(),
    places.InPuzzles(),
    places.MyWork(),
    places.InCheckUp("hundreds B", begun=True),
    places.InPractice("make-ten"),
    places.ShowingUnit("up-to-20"),
    places.MyFacts(taking=True),
    places.OnTheMat(places.MatState("line", (4, -10)), (places.MatState(),), tried="hop:-10"),
    places.EndOldGame(DRAFT),
    places.Tour(DRAFT),
    places.Album("moon", "rocket"),
    places.Bag("hat/crown"),
    places.InGame("g", claimed="1.4"),
    places.OnWhiteboard(),
]


def loaded(stored):
    return stored_places.load(Browser("browser", "zoe", stored))


@pytest.mark.parametrize(("name", "args", "screen"), FIRST_RELEASE)
def test_a_place_from_the_first_release_opens(name, args, screen):
    assert loaded({"screen": name, "args": args}) == Place(screen, "zoe")


def test_a_tap_that_the_first_release_held_is_still_held():
    stored = {"screen": "game", "args": {"id": "g", "held-tap": "again"}}
    assert loaded(stored) == Place(places.InGame("g"), "zoe", held_tap="again")


@pytest.mark.parametrize("held_tap", [None, "again"])
def test_every_screen_comes_back_as_it_was_stored(held_tap):
    assert {type(screen) for screen in EXAMPLES} == set(stored_places.SCREENS.values())
    for screen in EXAMPLES:
        place = Place(screen, "zoe", held_tap)
        assert loaded(json.loads(json.dumps(stored_places.dump(place)))) == place


def test_values_are_stored_as_json_and_not_as_text():
    stored = stored_places.dump(Place(places.Pictures("a", ("boat",), True, REJOIN)))
    back = {"id": "g", "here": ["zoe"], "joined": None}
    args = {"child": "a", "tapped": ["boat"], "missed": True, "back": back}
    assert stored == {"screen": "pictures", "args": args}


@pytest.mark.parametrize(
    "stored",
    [
        {},
        [],
        {"screen": "unheard-of"},
        {"screen": "game", "args": {}},
        {"screen": "game", "args": None},
        {"screen": "seats", "args": {"draft": "{"}},
        {"screen": "classes", "args": {"back": "[]"}},
        {"screen": "course", "args": {"page": "next"}},
    ],
)
@pytest.mark.parametrize(("taps", "scene"), [(["home"], "home"), (["home", "switch"], "who")])
def test_a_place_that_cannot_be_read_leads_home_or_to_the_door(device, stored, taps, scene):
    device.join().tap(*taps)
    with device.site.database.write() as db:
        db.execute(tables.browsers.update().values(place=stored))
    assert device.scene.name == scene
