"""`python -m tests.installs`: a wheel, and an install from a git URL, work outside the checkout.

Each gets a new environment, so this takes too long for the test command. CI runs it.
"""

import os
import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from playwright.sync_api import sync_playwright

from golf_learn.site import open_site
from tests.browser.chromium import launch
from tests.browser.screen import Screen
from tests.serving import Server, free_port

PROJECT = Path(__file__).parents[1]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def output(*command, cwd):
    print(*command, flush=True)
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def check(what, home, browser):
    empty = home / "empty"
    empty.mkdir(parents=True)
    venv.create(home / "env", with_pip=True)
    scripts = home / "env" / SCRIPTS
    output(scripts / "python", "-m", "pip", "install", "-q", "--no-compile", what, cwd=empty)
    command, data, port = scripts / "golf-learn", home / "data", free_port()

    assert re.fullmatch(r"golf-learn \d+\.\d+\.\d+\n", output(command, "--version", cwd=empty))
    lessons = output(command, "check-lessons", "--data", data, cwd=empty).splitlines()
    assert len(lessons) == len(list((PROJECT / "lessons").glob("*.toml"))) > 0
    output(command, "worksheet", "--skill", "card-values", "-o", home / "sheet.pdf", cwd=empty)
    assert (home / "sheet.pdf").read_bytes().startswith(b"%PDF")

    start = [command, "--no-browser", "--port", port, "--data", data]
    with Server(data, command=start, port=port, cwd=empty) as server:
        site = open_site(data)
        screen = Screen(browser, server, site).hold_still().open()
        screen.tap("animal:fox", "age:6")
        screen.play_until(lambda scene: "draw" in scene.taps)
        screen.tap("draw")
        assert screen.page.locator("#held svg").count() == 1
        loaded = "[...document.fonts].filter((f) => f.status === 'loaded').map((f) => f.family)"
        screen.page.wait_for_function(f"() => {loaded}.includes('Lexend')")
        screen.tap("home", "learn")
        assert screen.errors == []
        screen.context.close()
        site.database.close()
    assert list(empty.iterdir()) == []


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, browser = Path(scratch), launch(playwright)
        output(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", PROJECT, cwd=folder)
        (wheel,) = folder.glob("*.whl")
        check(wheel, folder / "wheel", browser)
        check(f"git+{PROJECT.as_uri()}", folder / "git", browser)
    print("Both installs work.")


if __name__ == "__main__":
    main()
