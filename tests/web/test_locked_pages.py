"""Every page and download, whoever adds it, stays behind the PIN."""

import ast
import inspect
import pkgutil
import re
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import Mock

import pytest
import streamlit as st
from starlette.requests import Request

from golf_learn import web
from golf_learn.access import pin
from golf_learn.records import browsers
from golf_learn.records.errors import StorageError
from golf_learn.web import current
from golf_learn.web.grown_ups import downloads, pages, still_here
from golf_learn.web.grown_ups.downloads import Download
from golf_learn.words import translate
from tests.classroom import enrol, password_taps
from tests.device import Device
from tests.grown_ups import PIN, TOKEN, page_test, set_pin, sign_in

NO_STORAGE = translate("grown_ups.no-storage")
BROWSER = current.id_of(TOKEN)
CALLBACKS = {
    name
    for _, command in inspect.getmembers(st, inspect.isroutine)
    for name in inspect.signature(command).parameters
    if name.startswith("on_")
}


def press(app, label):
    return next(button for button in app.button if button.label == label).click().run()


def get(site, name, link_for=BROWSER, method="GET", headers=(), **query):
    current.serve(site)
    sent = {"cookie": f"{current.COOKIE}={TOKEN}", **dict(headers)}
    scope = {
        "type": "http",
        "method": method,
        "headers": [(key.encode(), value.encode()) for key, value in sent.items()],
        "query_string": downloads.url_for(link_for, name, query).partition("?")[2].encode(),
        "path_params": {"name": name},
    }
    return downloads.respond(Request(scope))


@pytest.fixture
def make(monkeypatch):
    maker = Mock(return_value=Download(b"1", "a.csv", "text/csv"))
    monkeypatch.setitem(pages.module("data").DOWNLOADS, "sample", maker)
    return maker


def test_every_page_is_in_the_menu_and_no_two_share_a_download():
    assert {found.name for found in pkgutil.iter_modules(pages.__path__)} == set(pages.PAGES)
    listed = (getattr(pages.module(page), "DOWNLOADS", {}) for page in pages.PAGES)
    names = Counter(name for downloads in listed for name in downloads)
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("name", pages.PAGES)
def test_a_page_runs_only_after_the_pin(site, name, monkeypatch):
    monkeypatch.setattr(pages.module(name), "show", show := Mock())
    set_pin(site)
    with page_test(site, name, signed_in=False) as app:
        app.text_input[0].input("000000")
        assert press(app, "Open").error[0].value == "That is not the PIN."
        show.assert_not_called()
        app.text_input[0].input(PIN)
        press(app, "Open")
        show.assert_called_once()
        assert press(app, "Lock").title[0].value == "For grown-ups"
        show.assert_called_once()


def test_every_download_refuses_a_visitor_without_the_pin(site, make):
    set_pin(site)
    assert {get(site, name).status_code for name in downloads.offered()} == {403}
    make.assert_not_called()


def test_a_download_refuses_other_sites(site, make):
    sign_in(site)
    assert get(site, "sample", link_for="a guess").status_code == 403
    for origin in ("cross-site", "same-site"):  # another port on this host is the same site
        assert get(site, "sample", headers={"sec-fetch-site": origin}).status_code == 403
    assert get(site, "sample", method="HEAD").status_code == 405
    make.assert_not_called()
    response = get(site, "sample", child="é&=")
    assert (response.body, response.headers["cache-control"]) == (b"1", "no-store")
    make.assert_called_once_with(site, {"child": "é&="})


@pytest.mark.parametrize(
    ("name", "simple", "full"),
    [
        ("Zoë.pdf", "Zoe.pdf", "Zo%C3%AB.pdf"),
        ('../a"\r\nX: 1;.csv', "-a-X- 1_.csv", "-a-X-%201%3B.csv"),
        ("a" * 300 + ".zip", "a" * 100 + ".zip", "a" * 100 + ".zip"),
        ("", "golf-learn", "golf-learn"),
    ],
)
def test_any_file_name_is_safe(site, make, name, simple, full):
    make.return_value = Download(b"", name, "text/csv")
    header = get(replace(site, demo=True), "sample").headers["content-disposition"]
    assert header == f"attachment; filename=\"{simple}\"; filename*=UTF-8''{full}"


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [
        (ValueError("Choose a class."), 400, "Choose a class."),
        (KeyError("child"), 404, "no longer here"),
        (StorageError("disk"), 503, NO_STORAGE),
        (TypeError("oops"), 500, "Something went wrong"),
    ],
)
def test_a_download_that_fails_says_so_plainly(site, make, error, status, words):
    sign_in(site)
    make.side_effect = error
    response = get(site, "sample")
    assert (response.status_code, response.media_type) == (status, "text/plain")
    assert words in response.body.decode()


def ways_round_the_shell(source):
    def is_guarded(node):
        if isinstance(node, ast.Constant):  # such as on_change="rerun"
            return True
        return ast.unparse(node).startswith("guarded(") or ast.unparse(node) in guarded

    nodes = list(ast.walk(ast.parse(source)))
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    marks = {f: [ast.unparse(mark) for mark in f.decorator_list] for f in functions}
    guarded = {f.name for f in functions if "guarded" in marks[f]}
    safe = {
        id(part)
        for f in functions
        if "guarded" in marks[f]
        for mark in f.decorator_list[: marks[f].index("guarded")]
        for part in ast.walk(mark)
    }
    for node in nodes:
        is_callback = isinstance(node, ast.keyword) and node.arg in CALLBACKS
        if is_callback and not is_guarded(node.value):
            yield node.lineno
        if isinstance(node, ast.Attribute) and id(node) not in safe:
            ours = ast.unparse(node.value) == "downloads"
            if node.attr in ("dialog", "fragment", "download_button") and not ours:
                yield node.lineno


@pytest.mark.parametrize(
    "source",
    [
        "st.button('Go', on_click=save)",
        "st.dataframe(rows, on_select=save)",
        "@st.dialog('Sure?')\ndef ask(): ...",
        "@guarded\n@st.fragment\ndef part(): ...",
        "column.download_button('Get', data)",
    ],
)
def test_a_way_round_the_shell_would_be_noticed(source):
    assert list(ways_round_the_shell(source))


def test_no_callback_fragment_dialog_or_download_goes_round_the_shell():
    found = [
        f"{path.name}:{line}"
        for path in (Path(web.__file__).parent / "grown_ups").rglob("*.py")
        for line in ways_round_the_shell(path.read_text(encoding="utf-8"))
    ]
    assert found == []


def test_a_button_left_on_a_locked_page_does_nothing(site):
    with site.database.write() as db:
        browsers.mark(db, "tablet", datetime.now(UTC), paired_at=datetime.now(UTC), label="Tablet")
    with page_test(site, "devices") as app:
        pin.lock(site.database, BROWSER, datetime.now(UTC))
        assert press(app, "Remove").title[0].value == "For grown-ups"
        assert "not yet saved has been cleared" in app.info[0].value
    with site.database.read() as db:
        assert len(browsers.paired(db)) == 1


def test_being_still_here_does_not_open_locked_pages(site):
    current.serve(site)
    sign_in(site)
    pin.lock(site.database, BROWSER, datetime.now(UTC))
    still_here.respond(Mock(cookies={current.COOKIE: TOKEN}))
    assert not pin.is_open(site.database, BROWSER, datetime.now(UTC))


def test_a_visitor_from_elsewhere_cannot_set_the_first_pin(site, monkeypatch):
    with page_test(site, signed_in=False) as app:
        for box in app.text_input:
            box.input("123456")
        with monkeypatch.context() as changed:
            changed.setattr(current, "on_this_computer", lambda: False)
            assert "reset-pin" in press(app, "Set the PIN").info[0].value
    with site.database.read() as db:
        assert not pin.is_set(db)


def test_a_storage_failure_shows_one_calm_sentence(site, monkeypatch):
    monkeypatch.setattr(site.database, "read", Mock(side_effect=StorageError("The disk is full.")))
    with page_test(site, "devices") as app:
        assert [element.value for element in app.main if hasattr(element, "value")] == [NO_STORAGE]


def test_a_demo_needs_no_pin_and_says_it_is_made_up(site):
    with page_test(replace(site, demo=True), "devices", signed_in=False) as app:
        assert "made up" in app.info[0].value
        assert not app.toggle


def test_a_teacher_stops_a_wait_gives_new_pictures_and_calls_the_next_group(site):
    school = replace(site, classroom=True)
    (child,) = enrol(school, "Oak", "Mia Baker")
    device = Device(school).tap(f"child:{child}", *["picture:sun"] * 9)
    old = password_taps(school, child)
    with page_test(school, "devices") as app:
        press(app.toggle[0].set_value(True).run(), "Stop the wait")
        assert device.tap(*old).scene.name == "home"
        press(app, "Next group: sign everyone out")
        assert device.scene.name == "names"
        press(app, "New pictures")
    assert password_taps(school, child) != old


def test_namesakes_have_different_password_cards(site):
    school = replace(site, classroom=True)
    enrol(school, "Oak", "Sam Lee", "Sam Lee")
    with page_test(school, "devices") as app:
        shown = "".join(one.proto.body for one in app.toggle[0].set_value(True).run().get("html"))
    assert re.findall("<b>(Sam.*?)</b>", shown) == ["Sam Lee (Fox) 1", "Sam Lee (Fox) 2"]
