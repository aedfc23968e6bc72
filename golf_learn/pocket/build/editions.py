"""The files of the two editions: a site with `index.html`, and `golf-learn.html` on its own."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile

from golf_learn.pocket.build import page
from golf_learn.pocket.build.parts import LATER
from golf_learn.printing.app_icon import icon_png
from golf_learn.words import translate

INDEX, SINGLE_FILE, PARTS = "index.html", "golf-learn.html", "parts"
_WORKER = Path(__file__).parent / "service-worker.js"
_GRASS = "#2b8750"
_SAFE_MARGIN = 0.14  # Android may cut an icon to a circle


def files(parts: Mapping[str, bytes], downloads: Mapping[str, Path]) -> dict[str, bytes]:
    """By path, in the order to write them: nothing comes before a file that it names."""
    listed = {name: _listing(name, data) for name, data in parts.items()}
    small = {
        f"icon-{size}.png": icon_png(size, backdrop=_GRASS, margin=_SAFE_MARGIN)
        for size in (180, 192, 512)
    }
    small["manifest.json"] = json.dumps(_manifest(), indent=1).encode()
    worker, licences = _WORKER.read_text(encoding="utf-8"), _licences(downloads)
    everything = [page.html({"version": "", "parts": listed}).encode(), worker.encode()]
    version = hashlib.sha256(b"".join([*everything, *small.values()])).hexdigest()[:12]
    constants = {"VERSION": version, "FILES": [INDEX, *small], "PARTS": list(listed.values())}
    known = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    inline = {name: data for name, data in parts.items() if name != LATER}
    return {
        **{str(listed[name]["file"]): data for name, data in parts.items()},
        **small,
        "licences.txt": licences.encode(),
        INDEX: page.html({"version": version, "parts": listed}).encode(),
        _WORKER.name: (known + worker).encode(),
        SINGLE_FILE: page.html({"version": version}, inline, licences).encode(),
    }


def _listing(name: str, data: bytes) -> dict[str, object]:
    """The ending is one that no host takes as a reason to unzip it on the way."""
    digest = hashlib.sha256(data)
    return {
        "file": f"{PARTS}/{name}-{digest.hexdigest()[:12]}.bin",
        "integrity": f"sha256-{b64encode(digest.digest()).decode()}",
        "size": len(data),
        "later": name == LATER,
    }


def _manifest() -> dict[str, object]:
    return {
        "name": "Golf Learn",
        "description": translate("pocket.description"),
        "start_url": INDEX,
        "scope": ".",
        "display": "standalone",
        "background_color": _GRASS,
        "theme_color": _GRASS,
        "icons": [
            {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
            | {"purpose": purpose}
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ],
    }


def _licences(downloads: Mapping[str, Path]) -> str:
    """Passing the pocket edition on passes these on too, and their licences ask to go with them."""
    texts = [
        f"{downloads['pyodide'].stem}\n\nPyodide is under the Mozilla Public License 2.0, and the "
        "Python in it under the Python Software Foundation License. Its source and both licences "
        "are at https://github.com/pyodide/pyodide and https://www.python.org"
    ]
    for wheel in (file for file in downloads.values() if file.suffix == ".whl"):
        with ZipFile(wheel) as packed:
            for name in packed.namelist():
                if ".dist-info/" in name and "LICENSE" in name:
                    texts.append(
                        f"{name.partition('.dist-info')[0]}\n\n{packed.read(name).decode()}"
                    )
    return f"\n\n{'-' * 79}\n".join(texts)
