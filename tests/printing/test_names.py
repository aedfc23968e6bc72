"""Names print as typed, or not at all."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from golf_learn.printing import names, pdf, typesetter
from golf_learn.printing.planning import Order, plan
from golf_learn.printing.sheet import Handout
from golf_learn.printing.worksheets import worksheets
from tests.printing.reading import texts

SHEET = plan(Order(("compare",), ("row",), count=2), "names")
LONG = "Maximiliana Wolfeschlegelsteinhausen-Featherstonehaugh de la Cruz y Fernández de Córdoba"


def named(name):
    return pdf.make(worksheets([Handout(SHEET, name=name)]))


@pytest.mark.parametrize(
    "name",
    ["Łucja", "Nguyễn", "O'Brien", "#strong[x] $ \\", '"A" -- *b* @c <d> //', LONG, "W" * 200],
)
def test_a_name_prints_as_typed_on_the_sheet_and_its_key(name):
    pages = texts(named(name))
    assert len(pages) == 2
    for page in pages:
        assert "".join(name.split()) in "".join(page.split())
    assert names.warnings([name]) == []


@pytest.mark.parametrize("name", ["李明", "مريم"])
def test_another_script_takes_a_system_font(name):
    if names.warnings([name]):
        pytest.skip("This computer has no font for that script.")
    document = worksheets([Handout(SHEET, name=name)])
    # PDF/UA refuses any letter that would be an empty box.
    made = typesetter.typeset(*pdf.job(document), pdf_standards="ua-1")
    fonts = PdfReader(BytesIO(made)).pages[0]["/Resources"]["/Font"].values()
    assert any("Lexend" not in font.get_object()["/BaseFont"] for font in fonts)
    assert names.printable(name).right_to_left == (name == "مريم")


@pytest.mark.parametrize("name", ["李明", "مريم", "Ann שרה"])
def test_with_no_font_the_line_is_blank_and_there_is_a_warning(name, monkeypatch):
    fonts = typesetter.fonts
    monkeypatch.setattr(typesetter, "fonts", lambda folder, system: fonts(folder, False))
    [warning] = names.warnings([name, "Ann", "", name])
    assert name in warning
    assert texts(named(name)) == texts(named(""))


def test_what_is_not_a_letter_is_dropped():
    assert names.printable(" Ann\x00\n\u202eLee\t").text == "Ann Lee"
    assert names.printable("Ann\udcff").text == "Ann?"
    assert names.printable("Nguye\u0302\u0303n").text == "Nguyễn"
