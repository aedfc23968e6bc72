"""What we take for granted about Streamlit, and would otherwise not notice changing."""

import re
import tomllib
from importlib.metadata import version
from pathlib import Path

import streamlit as st

from golf_learn.web import server

ROOT = Path(__file__).parents[2]


def test_users_get_the_version_that_these_tests_run_on():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert f"streamlit=={version('streamlit')}" in project["dependencies"]


def test_it_knows_every_setting_of_ours():
    """It would only warn of one that it had renamed, and then send its usage statistics."""
    for name in server.settings():
        st.get_option(name)  # raises for an unknown name


def test_its_scripts_still_use_every_name_that_we_style_or_set():
    def text_of(folder, *endings):
        files = (path for ending in endings for path in Path(folder).rglob(f"*.{ending}"))
        return "".join(path.read_text(encoding="utf-8") for path in files)

    ours = text_of(ROOT / "golf_learn" / "web", "css", "js", "py")
    theirs = text_of(Path(st.__file__).parent / "static", "js")
    names = re.findall(r"\bst[A-Z]\w+|data-test-[\w-]+|\w+_BASE_URL|__streamlit", ours)
    assert {"stMain", "BACKEND_BASE_URL"} <= set(names)
    assert [name for name in set(names) if not re.search(rf"{name}\b", theirs)] == []
