"""What the page's scripts call. A request and its reply are JSON; a file goes by the tray."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from golf_learn.pocket import BROWSER
from golf_learn.pocket.templating import adapt_the_childs_screen
from golf_learn.records.errors import DamagedError, NewerError, StorageError
from golf_learn.screen.drawing import Waiting
from golf_learn.screen.replies import reply
from golf_learn.site import Site, open_site

if TYPE_CHECKING:
    from golf_learn.pocket.grown_ups import GrownUpsPages


class Host:
    """The page keeps `folder` in the browser's storage. It does not keep `tray`."""

    def __init__(self, folder: str, tray: str) -> None:
        self.folder, self.tray = Path(folder), Path(tray)
        self.site: Site | None = None
        self.trouble = ""  # why there is no site: the name of one of the page's notices
        self._pages: GrownUpsPages | None = None
        adapt_the_childs_screen()
        self.open()

    def open(self) -> None:
        self.close()
        try:
            self.site = open_site(self.folder)
        except DamagedError:
            self.trouble = "damaged"
        except StorageError as error:
            self.trouble = "newer" if isinstance(error, NewerError) else "stopped"

    def close(self) -> None:
        """Before the page puts other files in the folder."""
        if self.site:
            self.site.database.close()
        self.site = None

    def ask(self, request: str) -> str:
        return json.dumps(self._answer(**json.loads(request)))

    def _answer(
        self, action: str = "", stamp: str = "", form: Any = None, device: Any = None
    ) -> dict[str, Any]:
        if form is not None:
            from golf_learn.pocket.grown_ups import GrownUpsPages

            self._pages = self._pages or GrownUpsPages(self)
            return self._pages.respond(form, device)
        if self.site is None:
            return {"trouble": self.trouble}
        drawn = reply(self.site, BROWSER, action, stamp, here=True)
        return {"trouble": "stopped"} if isinstance(drawn, Waiting) else vars(drawn)
