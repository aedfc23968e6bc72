"""The floor that Golf Learn is measured against: one button, with the same Streamlit settings."""

import sys
import tomllib
from pathlib import Path

import streamlit as st


def main():
    st.session_state.count = st.session_state.get("count", 0) + st.button("Add one")
    st.text(f"count {st.session_state.count}")


if __name__ == "__main__":
    config = Path(__file__).parents[2] / ".streamlit" / "config.toml"
    sections = tomllib.loads(config.read_text(encoding="utf-8"))
    settings = {
        f"{name}.{key}": value for name in sections for key, value in sections[name].items()
    }
    st.App(main).run(config={**settings, "server.port": int(sys.argv[1])})
