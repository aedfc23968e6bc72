"""A parent's first visit with a tablet, and a classroom behind the nginx set-up in the docs."""

import os
import re
import shutil
import subprocess
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from golf_learn.records import browsers
from golf_learn.web import current
from tests.browser.chromium import SIZES
from tests.browser.grown_ups import GrownUp
from tests.browser.screen import Screen
from tests.classroom import enrol, password_taps
from tests.grown_ups import PIN, TOKEN, set_pin
from tests.networked import LAN, eventually, listens, networked
from tests.serving import Server, free_port

pytestmark = pytest.mark.slow

AWKWARD = [
    "<b>a</b> *x* _y_ `z` ~~s~~ :red[x] $x$ &amp; \\ [a](b) ![c](d) | #",
    ":smile: :+1: :material/home: :streamlit: :red-badge[x] a:b",
    "https://example.org www.example.org a@example.org",
    "a -- b -> c <- d <-> e >= f <= g ~= h",
    "O'Brien-Smith 1. Zoë",
]


def test_a_parent_sets_a_pin_and_lets_a_tablet_in_and_out(browser, site):
    with (
        networked(site.folder) as server,
        GrownUp(browser, server, site, signed_in=False) as parent,
    ):
        page = parent.open()
        page.get_by_label("New PIN or passphrase").fill(PIN)
        page.get_by_label("The same again").fill(PIN)
        page.get_by_role("button", name="Set the PIN").click()
        expect(page.get_by_text("Nobody has played yet")).to_be_visible()
        page.get_by_role("link", name="Play on a tablet").click()
        assert not listens(server)
        page.get_by_text("Let tablets on this Wi-Fi join").click()
        url, code = page.locator(".address b").first.inner_text(), page.locator(".address b").last
        assert url == f"http://{LAN}:{server.port}"

        tablet = Screen(browser, SimpleNamespace(url=url), site, token=None)
        tablet.page.goto(url)
        tablet.page.get_by_label("Code").fill(code.inner_text())
        tablet.button("Join").click()
        tablet.tap("animal:fox")
        page.get_by_role("button", name="Remove").click()
        expect(page.get_by_text("Tablets that have joined", exact=True)).to_have_count(0)
        tablet.tap("age:6")
        assert tablet.scene == "removed"
        assert tablet.faults_at(SIZES) == []
        tablet.context.close()

        now = datetime.now(UTC)
        with site.database.write() as db:
            for name in AWKWARD:
                browsers.mark(db, name, now, paired_at=now, label=name)
        page.get_by_text("Let tablets on this Wi-Fi join").click()
        assert eventually(lambda: not listens(server))
        names = page.locator("p:has-text(', since') > strong")
        expect(names).to_have_count(len(AWKWARD))

        def shown():  # the list is empty for a moment whenever the page is drawn again
            return sorted(text.replace("\N{WORD JOINER}", "") for text in names.all_inner_texts())

        assert eventually(lambda: shown() == sorted(AWKWARD)), shown()
        expect(names.locator("*")).to_have_count(0)

        # The ten minutes run out, and nobody touches the page.
        with site.database.write() as db:
            browsers.mark(db, current.id_of(TOKEN), now, grown_up_until=now)
        expect(names).to_have_count(0)
        page.get_by_label("PIN or passphrase", exact=True).fill(PIN)
        page.get_by_role("button", name="Open").click()
        page.get_by_role("button", name="Lock").wait_for()
        page.get_by_role("link", name="Back to the game").click()
        page.get_by_role("link", name="grown-ups").click()
        expect(page.get_by_role("heading", name="For grown-ups")).to_be_visible()
    assert "Traceback" not in server.output


@pytest.fixture
def proxy(tmp_path):
    nginx = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if not (nginx and shutil.which("openssl")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "Install nginx and openssl to try the proxy set-up."
        )
    port, behind = free_port(), [free_port(), free_port()]
    making = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    files = ["-keyout", tmp_path / "golf.key", "-out", tmp_path / "golf.crt"]
    subprocess.run([*making.split(), *files], check=True, capture_output=True)
    docs = (Path(__file__).parents[2] / "docs" / "network.md").read_text(encoding="utf-8")
    block = re.search(r"```nginx(.*?)```", docs, re.DOTALL)[1]
    ours = {"443": f"127.0.0.1:{port}", "8501": behind[0], "8502": behind[1], "/etc/ssl": tmp_path}
    block = re.sub("|".join(ours), lambda found: str(ours[found[0]]), block)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}\n"
        f"http {{ access_log off; {paths} {block} }}",
        encoding="utf-8",
    )
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "log"]) as process:
        yield SimpleNamespace(url=f"https://localhost:{port}", port=port, behind=behind)
        process.terminate()


def test_a_classroom_behind_nginx_with_tls(browser, site, proxy):
    set_pin(site)
    enrol(site, "Ash", "Zed Young")
    child, *_ = enrol(site, "Oak", *(f"Maximilian{n}" for n in range(36)))
    with Server(site.folder, "--public-url", proxy.url, port=proxy.behind[0]) as server:
        assert eventually(lambda: listens(proxy, "127.0.0.1"))
        host = proxy.url.removeprefix("https://")
        assert server.get("/").status == 403
        assert server.get("/", Host=host, Origin=f"http://{host}").status == 403
        screen = Screen(browser, proxy, site, token=None, ignore_https_errors=True).open()
        faults = screen.faults_at(SIZES)
        for action in ("class:Oak", f"child:{child}", *password_taps(site, child)):
            screen.tap(action)
            faults += screen.faults_at(SIZES) if screen.scene != "home" else []
        assert (faults, screen.scene) == ([], "home")
        assert {cookie["secure"] for cookie in screen.context.cookies()} == {True}

        with site.database.write() as db:
            browsers.sign_out(db)
        expect(screen.page.locator("#page")).to_have_attribute("data-scene", "classes")
        screen.context.close()
    assert "Traceback" not in server.output
