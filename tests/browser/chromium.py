"""Finding and starting the browser."""

import os
import shutil
from pathlib import Path

# Tablets and a laptop, then what a browser leaves of a phone, upright and sideways.
SIZES = (
    *((1024, 768), (768, 1024), (1366, 650)),
    *((390, 760), (320, 570)),
    *((667, 331), (750, 342), (863, 360)),
)
_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)


def find_chromium():
    if chosen := os.environ.get("GOLF_LEARN_CHROMIUM"):
        return shutil.which(chosen)
    found = [*map(shutil.which, _COMMANDS), *(place for place in _PLACES if Path(place).exists())]
    return next(filter(None, found), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-quic"])


def launch_with_profile(playwright, folder):
    """A browser that stores on the disk, as a person's does. `launch` keeps it all in memory."""
    return playwright.chromium.launch_persistent_context(
        folder,
        executable_path=find_chromium(),
        args=["--disable-quic"],
        viewport={"width": 1024, "height": 768},
    )
