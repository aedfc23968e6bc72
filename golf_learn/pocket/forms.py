"""What a grown-up sends, and what comes back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from golf_learn.site import Site

CHOSEN, MADE = "chosen", "made"  # in the tray: the file that was picked, and the one to be saved


@dataclass(frozen=True)
class DeviceFacts:
    """What only the page's scripts can know."""

    offline: Literal["file", "ready", "fetching", "not-yet", "cannot"] = "file"
    storage: Literal["kept", "at-risk", "unsaved"] = "at-risk"
    kind: Literal["ios", "safari", "other"] = "other"
    installed: bool = False  # opened from the home screen
    typst: Literal["none", "to-fetch", "kept", "failed"] = "none"
    typst_megabytes: int = 0
    locale: str = ""
    version: str = ""


@dataclass(frozen=True)
class Sent:
    fields: Mapping[str, str]
    device: DeviceFacts
    site: Site
    tray: Path
    now: datetime


@dataclass(frozen=True)
class Response:
    """Of an action: the page to show next, and what to say at the top of it."""

    page: str
    said: list[str] = field(default_factory=list)
    failed: bool = False
    download: tuple[str, str] | None = None  # the name and media type of the file in the tray
    values: Mapping[str, Any] = field(default_factory=dict)  # for the page's template
