import math
import re
from importlib.resources import files
from itertools import combinations
from xml.etree import ElementTree

import pytest
import typst
from markupsafe import Markup

from golf_learn.game.cards import DECK, RANKS, Card
from golf_learn.pictures import scenery
from golf_learn.pictures.art import shapes
from golf_learn.pictures.cards import card_face
from golf_learn.pictures.characters import ANIMALS, BOTS, GUESTS, HOSTS, MOODS, face
from golf_learn.pictures.colours import INK
from golf_learn.pictures.icons import ICONS, icon
from golf_learn.pictures.keepsakes import BALLS, FLAGS, HATS, keepsake
from golf_learn.pictures.scenery import PLACES, app_icon, place
from golf_learn.pictures.stickers import PASSWORD_PICTURES, STICKERS, sticker

SVG = "{http://www.w3.org/2000/svg}"
PLAIN_SHAPES = {SVG + name for name in ("g", "path", "circle", "ellipse", "rect", "text")}
CARDS = (*DECK, *map(Card, RANKS))
PIPS = {"A": 1} | {str(number): number for number in range(2, 11)}
NUMBER_CARDS = [card for card in CARDS if card.rank in PIPS]

# Each family of pictures, with its size and the most bytes that one may add to a page.
FAMILIES = {
    "cards": ([*map(card_face, CARDS)], "0 0 100 140", 1600),
    "faces": ([face(name) for name in ANIMALS + BOTS + HOSTS + GUESTS], "0 0 100 100", 2500),
    "moods": ([face("birdie", mood) for mood in MOODS], "0 0 100 100", 2500),
    "icons": ([icon(name) for name in ICONS], "0 0 48 48", 2500),
    "stickers": ([sticker(name) for name in STICKERS], "0 0 100 100", 4000),
    "places": ([place(name) for name in PLACES], "0 0 1600 1000", 22000),
    "backs": ([scenery.card_back(name) for name in PLACES], "0 0 100 140", 2500),
    "hats": ([keepsake("hat", name) for name in HATS], "0 0 100 100", 1000),
    "hats worn": ([face(f"{one}+{hat}") for one in ANIMALS for hat in HATS], "0 0 100 100", 2500),
    "balls": ([keepsake("ball", name) for name in ("plain", *BALLS)], "0 0 48 48", 1500),
    "flags": ([keepsake("flag", name) for name in ("plain", *FLAGS)], "0 0 48 48", 1500),
    "app icon": ([app_icon()], "5 1 90 90", 2500),
}


def parts(picture, class_name):
    return ElementTree.fromstring(picture).findall(f".//*[@class='{class_name}']")


def contrast_with_white(colour):
    red, green, blue = (
        ((level / 255 + 0.055) / 1.055) ** 2.4 for level in bytes.fromhex(colour[1:])
    )
    return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)


def centre(pip):
    return tuple(map(float, re.match(r"M([\d.]+) ([\d.]+)", pip.get("d")).groups()))


@pytest.mark.parametrize("family", FAMILIES)
def test_pictures_are_small_plain_svg_that_can_be_inlined_many_times(family):
    pictures, view_box, most_bytes = FAMILIES[family]
    for picture in pictures:
        root = ElementTree.fromstring(picture)
        assert isinstance(picture, Markup)
        assert len(picture) <= most_bytes
        assert root.tag == SVG + "svg"
        assert (root.get("viewBox"), root.get("aria-hidden")) == (view_box, "true")
        assert not {"width", "height"} & set(root.attrib)
        assert {shape.tag for shape in root.iterfind(".//*")} <= PLAIN_SHAPES
        assert not {"id", "style"} & {name for shape in root.iter() for name in shape.attrib}


@pytest.mark.parametrize("family", FAMILIES)
def test_no_two_pictures_are_the_same(family):
    pictures = FAMILIES[family][0]
    assert len(set(pictures)) == len(pictures)


@pytest.mark.parametrize("paper", [False, True])
def test_a_card_has_as_many_pips_as_its_value(paper):
    for card in CARDS:
        assert len(parts(card_face(card, paper=paper), "pip")) == PIPS.get(card.rank, 0), card


def test_pips_never_touch():
    for card in NUMBER_CARDS:
        for one, other in combinations(map(centre, parts(card_face(card), "pip")), 2):
            assert math.dist(one, other) > 23, card  # a pip is 20 across


@pytest.mark.parametrize(("counted", "ringed"), [(-1, 0), (0, 0), (3, 3), (7, 7), (9, 7)])
def test_counting_rings_the_first_pips(counted, ringed):
    picture = card_face(Card("7", "H"), counted=counted)
    rings = [(float(ring.get("cx")), float(ring.get("cy"))) for ring in parts(picture, "counted")]
    assert rings == [centre(pip) for pip in parts(picture, "pip")[:ringed]]


@pytest.mark.parametrize("paper", [False, True])
def test_only_the_jacks_of_spades_and_hearts_have_one_eye(paper):
    for card in set(CARDS) - set(NUMBER_CARDS):
        eyes = parts(card_face(card, paper=paper), "eye")
        assert [eye.get("fill") for eye in eyes] == [INK] * (1 if str(card) in ("JS", "JH") else 2)


def test_paper_cards_use_only_ink():
    for card in CARDS:
        picture = card_face(card, paper=True, counted=2)
        assert set(re.findall(r'(?:fill|stroke)="([^"]+)"', picture)) <= {INK, "#fff", "none"}


def test_the_pdf_maker_draws_every_picture(tmp_path):
    pictures = [picture for family, _, _ in FAMILIES.values() for picture in family]
    for number, picture in enumerate(pictures):
        (tmp_path / f"{number}.svg").write_text(picture, encoding="utf-8")
    page = tmp_path / "page.typ"
    page.write_text(
        f'#for n in range({len(pictures)}) {{ box(image(str(n) + ".svg", width: 1cm)) }}',
        encoding="utf-8",
    )
    fonts = [str(files("fontpkg_lexend") / "files")]
    pdf, warnings = typst.compile_with_warnings(page, font_paths=fonts, ignore_system_fonts=True)
    assert b"Lexend" in pdf
    assert not warnings


@pytest.mark.parametrize("mood", MOODS)
@pytest.mark.parametrize("name", BOTS + HOSTS)
def test_bots_and_hosts_can_blink_and_flap(name, mood):
    assert len(parts(face(name, mood), "eyes")) == 1
    assert len(parts(face(name, mood), "wing")) == 2


@pytest.mark.parametrize("name", PLACES)
def test_white_text_is_readable_on_the_ground_of_every_place(name):
    ground = parts(place(name), "ground")
    assert min(contrast_with_white(band.get("fill")) for band in ground) >= 4.5


@pytest.mark.parametrize("name", PLACES)
def test_a_place_is_cropped_to_fill_the_screen(name):
    assert ElementTree.fromstring(place(name)).get("preserveAspectRatio") == "xMidYMid slice"


@pytest.mark.parametrize("animal", ANIMALS)
def test_a_hat_is_drawn_over_its_animal(animal):
    for hat in HATS:
        picture = face(f"{animal}+{hat}")
        assert picture.index(shapes("animals", animal)) < picture.index(shapes("hats", hat))


@pytest.mark.parametrize(
    "name", ["fox+", "+crown", "fox+plain", "birdie+crown", "fox+crown+cap", "fox+../bots/robin"]
)
def test_only_an_animal_wears_a_hat_and_only_a_known_one(name):
    with pytest.raises(ValueError, match="There is no"):
        face(name)


@pytest.mark.parametrize(
    ("kind", "name"),
    [("hat", "plain"), ("ball", "crown"), ("flag", "../icons/flag"), ("icon", "flag")],
)
def test_an_unknown_keepsake_is_refused(kind, name):
    with pytest.raises(ValueError, match="There is no"):
        keepsake(kind, name)


def test_password_pictures_are_nine_different_stickers():
    assert len(PASSWORD_PICTURES) == len(set(PASSWORD_PICTURES) & set(STICKERS)) == 9


@pytest.mark.parametrize("draw", [face, icon, sticker, place, scenery.card_back])
@pytest.mark.parametrize("name", ["griffin", "", "../cards/back"])
def test_an_unknown_name_is_refused(draw, name):
    with pytest.raises(ValueError, match="There is no"):
        draw(name)


def test_an_unknown_mood_is_refused():
    with pytest.raises(ValueError, match="no mood called 'cross'"):
        face("birdie", "cross")


@pytest.mark.parametrize("card", [Card("11", "S"), Card("7", "X")])
def test_an_unknown_card_is_refused(card):
    with pytest.raises(ValueError, match="There is no"):
        card_face(card)
