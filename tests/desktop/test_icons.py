"""Pillow, which comes with Streamlit, reads the icons as a second opinion."""

from io import BytesIO

from PIL import Image

from golf_learn.desktop import icons


def is_birdie(picture):
    return picture.tobytes() == Image.open(BytesIO(icons.icon_png(picture.width))).tobytes()


def test_the_windows_icon_has_birdie_in_every_size():
    ico = Image.open(BytesIO(icons.ico()), formats=["ICO"]).ico
    pictures = [ico.getimage(size) for size in sorted(ico.sizes())]
    assert [one.size for one in pictures] == [(n, n) for n in (16, 32, 48, 256)]
    assert all(map(is_birdie, pictures))


def test_the_mac_icon_has_birdie_in_every_size():
    icns = Image.open(BytesIO(icons.icns()), formats=["ICNS"]).icns
    pictures = {size[0] * size[2]: icns.getimage(size) for size in icns.itersizes()}
    assert {n: one.width for n, one in pictures.items()} == {n: n for n in (32, 64, 128, 256, 512)}
    assert all(map(is_birdie, pictures.values()))
