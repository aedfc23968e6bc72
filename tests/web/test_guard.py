"""Who a running server lets in, and what a message from a page can change."""

import json
import re
from datetime import UTC, datetime

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

from golf_learn.access import tablets
from golf_learn.site import open_site
from golf_learn.web.child import tap_socket
from golf_learn.web.grown_ups import downloads
from tests.classroom import everything_stored
from tests.crowd import LOOK
from tests.grown_ups import fetch, set_pin
from tests.networked import LAN, LOOKED_UP, ask, networked

HERE = "127.0.0.1"
SOCKETS = ("/_stcore/stream", tap_socket.PATH)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    opened = open_site(tmp_path_factory.mktemp("guard") / "data")
    set_pin(opened)
    yield opened
    opened.database.close()


@pytest.fixture(scope="module")
def server(site):
    with networked(site.folder, "--share") as running:
        yield running
    assert "Traceback" not in running.output


def socket_to(server, address=HERE, token="e" * 64, path=tap_socket.PATH, **options):
    url = f"ws://{address}:{server.port}{path}"
    return connect(url, additional_headers={"Cookie": f"golf_learn={token}"}, proxy=None, **options)


def exchange(socket, tap=LOOK):
    socket.send(json.dumps(tap))
    return json.loads(socket.recv(30))


def test_made_up_oversized_and_stale_messages_change_nothing(server, site):
    with socket_to(server, origin=server.url) as socket:
        first = exchange(socket)
        good = {"id": 1, "action": "animal:fox", "stamp": first["stamp"]}
        before = everything_stored(site)
        for tap in (
            {**good, "action": "age:6"},
            {**good, "action": "animal:\0' OR 1=1"},
            {**good, "stamp": "7.0"},
        ):
            assert exchange(socket, tap)["html"] == first["html"]
        misshapen = ("animal:fox", [good], {**good, "more": "1"}, {**good, "stamp": 0})
        oversized = json.dumps(good) + " " * 1_000_000
        for message in (*map(json.dumps, misshapen), oversized, "{", json.dumps(good).encode()):
            with socket_to(server) as other:
                other.send(message)
                with pytest.raises(ConnectionClosedError, match="1008"):
                    other.recv(30)
        assert everything_stored(site) == before
        assert 'data-scene="age"' in exchange(socket, good)["html"]


def test_taps_need_a_cookie(server):
    with pytest.raises(InvalidStatus, match="403"):
        socket_to(server, token="")


@pytest.mark.parametrize("path", SOCKETS)
@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null"])
def test_another_site_is_refused_with_no_address_looked_up(server, origin, path):
    with pytest.raises(InvalidStatus, match="403"):
        socket_to(server, path=path, origin=origin)
    assert ask(server, "/", address=HERE, Origin=origin).status == 403
    assert LOOKED_UP not in server.output


@pytest.mark.parametrize("address", [HERE, LAN])
@pytest.mark.parametrize("host", ["other.example", "localhost.other.example", "localhost:1/x", ""])
def test_a_foreign_host_is_refused(server, address, host):
    response = ask(server, "/golf/join", address=address, Host=host)
    assert (response.status, response.getheader("set-cookie")) == (403, None)


def test_no_header_makes_a_visitor_count_as_this_computer(server):
    claims = {"X-Forwarded-For": HERE, "X-Real-IP": HERE, "X-Golf-Learn-From": "here"}
    assert ask(server, "/", **claims).getheader("location") == "/golf/join"
    assert ask(server, "/", Host=f"localhost:{server.port}", **claims).status == 403
    assert ask(server, "/", address=HERE, **{"X-Forwarded-For": LAN}).status == 200


def test_a_stranger_gets_only_the_joining_form_and_stores_nothing(server, site):
    before = everything_stored(site)
    for path in ("/", "/grown-ups", "/golf/hello", "/_stcore/health", "/golf/join/../hello"):
        assert ask(server, path, token="f" * 64).getheader("location") == "/golf/join"
    for path in SOCKETS:
        with pytest.raises(InvalidStatus, match="403"):
            socket_to(server, LAN, "f" * 64, path)
    for body in ("code=", "code=12345678", b"\xff=%ff"):
        assert ask(server, "/golf/join", body, token="f" * 64).status == 403
    assert ask(server, "/golf/join", "code=" + "1" * 5000, token="f" * 64).status == 413
    assert b'"><b>' not in ask(server, "/golf/join?code=%22%3E%3Cb%3E").body
    assert everything_stored(site) == before


def test_a_code_works_only_from_our_own_form_with_a_cookie(server, site):
    with site.database.write() as db:
        form = f"code={tablets.new_code(db, datetime.now(UTC))}"
    token = "d" * 64
    assert ask(server, f"/golf/join?{form}", token=token).status == 200
    assert ask(server, "/golf/join", form).status == 403
    assert ask(server, "/golf/join", form, token=token, Origin="http://other.example").status == 403
    assert ask(server, "/golf/join", form, token=token).status == 303
    with socket_to(server, LAN, token) as socket:
        assert 'data-scene="animal"' in exchange(socket)["html"]


def test_files_are_compressed_for_the_network_only(server):
    headers = {"Accept-Encoding": "gzip"}
    for address, encoding in ((LAN, "gzip"), (HERE, None)):
        response = ask(server, "/golf/course.svg", address=address, **headers)
        assert response.getheader("content-encoding") == encoding


def test_downloads_and_uploads_need_the_pin(server):
    for name in [*downloads.offered(), "unknown"]:
        response = fetch(server, name)
        assert (response.status, response.getheader("cache-control")) == (403, "no-store")
    for path in ("/_stcore/upload_file/a/b", "/wherever/uploads/move/to"):
        for method in ("PUT", "POST", "PATCH", "DELETE"):
            upload = ask(server, path, "data", HERE, "e" * 64, method)
            assert upload.body == b"The grown-ups' pages are locked."


def test_the_cookie_is_private_and_kept_for_other_ports(server):
    cookie = server.get("/").getheader("set-cookie")
    assert re.fullmatch(r"golf_learn=\w{64}; Max-Age=\d+; Path=/; HttpOnly; SameSite=Lax", cookie)
    assert server.get("/grown-ups", Cookie=cookie.split(";")[0]).getheader("set-cookie") == cookie
