"""Starting the app, and `reset-pin`."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest
from typer.testing import CliRunner

from golf_learn.access import pin, tablets
from golf_learn.cli import app
from golf_learn.web import current, network, server
from tests.grown_ups import TOKEN, set_pin, sign_in
from tests.networked import LAN, ask, eventually, networked
from tests.serving import Server, free_port, run

ROOT = Path(__file__).parents[2]


def command(*arguments, **options):
    return CliRunner().invoke(app, [str(part) for part in arguments], **options)


def refusal(*arguments, **options):
    result = command(*arguments, **options)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


def listening_on(process, port):
    # On Windows the process is a launcher, and its child is the server.
    family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
    sockets = [one for member in family for one in member.net_connections()]
    if sys.platform == "win32":  # Wine lists the sockets, but not whose they are
        sockets += [one for one in psutil.net_connections("tcp") if one.laddr.port == port]
    return {one.laddr.ip for one in sockets if one.status == "LISTEN"}


@pytest.fixture
def served(monkeypatch):
    monkeypatch.setattr(server, "run", started := Mock())
    return started


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    monkeypatch.setattr("webbrowser.open", browser := Mock())
    return browser


def test_help_and_version():
    shown = command("--help").stdout
    for word in ("--port", "--no-browser", "--data", "--share", "--classroom", "--public-url"):
        assert word in shown
    assert command("--version").stdout == f"golf-learn {version('golf-learn')}\n"


def test_both_launchers_have_the_same_settings():
    assert (ROOT / ".streamlit" / "config.toml").read_bytes() == server.CONFIG.read_bytes()


def test_two_starts_at_once_leave_one_server_on_loopback_only(tmp_path, opened):
    folder, port = tmp_path / "data", free_port()
    twin = Server(folder, port=port)
    with ExitStack() as stack:
        starts = []
        for _ in range(2):
            start = subprocess.Popen(twin.command, stdout=subprocess.PIPE, encoding="utf-8")
            starts.append(stack.enter_context(start))
            stack.callback(start.kill)
        said = {start.stdout.readline().strip(): start for start in starts}
        assert said[f"Golf Learn is already running at {twin.url}"].wait(30) == 0
        serving = said[f"Golf Learn is at {twin.url}  (Ctrl+C stops it)"]
        assert listening_on(serving, port) == {"127.0.0.1"}

        assert command("--data", folder).exit_code == 0
        opened.assert_called_once_with(twin.url)
        assert "for this computer only, so stop it" in refusal("--data", folder, "--classroom")
        assert '"Play on a tablet"' in refusal("--data", folder, "--share")
        assert "with other data" in refusal("--data", tmp_path / "other", "--port", port)


def test_streamlit_run_gives_the_same_app(site):
    port = free_port()
    launch = [sys.executable, "-m", "streamlit", "run", "app.py", "--server.port", port]
    environment = {**os.environ, "GOLF_LEARN_DATA": str(site.folder)}
    with Server(site.folder, command=launch, port=port, cwd=ROOT, env=environment) as running:
        assert b'<div id="golf" ' in running.get("/").body
        assert running.get("/", Host="other.example").status == 403
        assert listening_on(running.process, port) == {"127.0.0.1"}
        assert running.url in command("--data", site.folder).stdout


def test_a_classroom_shows_its_address_and_keeps_a_long_pin(site):
    set_pin(site)
    with networked(site.folder, "--classroom") as running:
        assert eventually(lambda: "█" in running.output)
        assert f"Children open http://{LAN}:{running.port}" in running.output
        assert ask(running, "/").status == 200
        assert command("--data", site.folder).stdout.endswith("for a classroom.\n")
        assert "6 or more" in refusal("reset-pin", "--data", site.folder, input="1234\n")
        if os.name == "posix":
            running.process.terminate()
            running.process.wait(30)
    assert "Traceback" not in running.output


def test_a_busy_port_gets_one_sentence(monkeypatch):
    monkeypatch.setattr("golf_learn.web.running._hello", lambda *_: "")  # it would never answer
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert "in use by something else" in refusal("--port", other.getsockname()[1])


def test_an_unwritable_folder_gets_one_sentence(tmp_path):
    (tmp_path / "file").touch()
    result = run("--data", tmp_path / "file" / "data", "--port", free_port())
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "cannot write to the data folder" in result.stderr


def test_the_environment_names_the_folder_unless_data_does(site, tmp_path, served, monkeypatch):
    monkeypatch.setenv("GOLF_LEARN_DATA", str(site.folder))
    command("--port", free_port())
    command("--port", free_port(), "--data", tmp_path / "chosen", "--no-browser")
    calls = [(call.args[0].folder, call.kwargs["open_browser"]) for call in served.call_args_list]
    assert calls == [(site.folder, True), (tmp_path / "chosen", False)]


@pytest.mark.parametrize("flag", ["--share", "--classroom", "--public-url=https://golf.example"])
def test_a_network_needs_a_long_pin_first(site, served, flag):
    assert "reset-pin" in refusal(flag, "--data", site.folder, "--port", free_port())
    served.assert_not_called()


@pytest.mark.parametrize("url", ["", "golf.example", "http://golf.example", "https://a.example/b"])
def test_a_public_url_is_https_with_no_path(served, url):
    assert "must look like" in refusal("--public-url", url)


def test_a_public_url_means_a_classroom_on_loopback(site, served):
    set_pin(site)
    url = "HTTPS://Golf.Example:443/"
    command("--public-url", url, "--data", site.folder, "--port", free_port())
    public = served.call_args.args[0]
    assert (public.public_url, public.classroom) == ("https://golf.example", True)
    assert not network.is_wanted(public)
    public.database.close()


def test_the_remembered_switch_serves_no_network_without_a_long_pin(site):
    with site.database.write() as db:
        tablets.switch(db, True)
    assert not network.is_wanted(site)
    set_pin(site)
    assert network.is_wanted(site)


def test_addresses_come_from_the_adapters_with_the_likeliest_first(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "idle": "169.254.3.4"}
    found |= {"Wi-Fi": "192.168.1.5", "six": ("fd00::2", 0, 0)}
    adapters = [SimpleNamespace(nice_name=n, ips=[Mock(ip=ip)]) for n, ip in found.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert network.addresses() == ["192.168.1.5", "172.17.0.1"]


def test_reset_pin_sets_a_new_one_and_signs_grown_ups_out(site):
    sign_in(site)
    browser, now = current.id_of(TOKEN), datetime.now(UTC)
    assert "not the same" in refusal("reset-pin", "--data", site.folder, input="1234\n4321\n")
    assert "4 or more" in refusal("reset-pin", "--data", site.folder, input="")
    assert pin.is_open(site.database, browser, now)
    assert command("reset-pin", "--data", site.folder, input="new one\n").exit_code == 0
    assert not pin.is_open(site.database, browser, now)
    pin.unlock(site.database, browser, "new one", now, here=False)
    assert pin.is_open(site.database, browser, now)
