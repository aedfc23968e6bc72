"""The grown-ups' pages of the pocket edition: a form comes in, and a page of HTML goes out."""

import logging
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from golf_learn.people.managing import ChangeError
from golf_learn.people.names import names_for_grown_ups
from golf_learn.people.wording import in_school_word
from golf_learn.pocket import BROWSER, backup_page, children
from golf_learn.pocket.forms import DeviceFacts, Response, Sent
from golf_learn.pocket.gate import Gate
from golf_learn.pocket.templating import render
from golf_learn.records import browsers
from golf_learn.records import children as stored_children
from golf_learn.records.backup_format import BackupError
from golf_learn.records.children import Child
from golf_learn.words import translate

if TYPE_CHECKING:
    from golf_learn.pocket.host import Host

log = logging.getLogger(__name__)

# A form's `do` names an action. Without one, its `page` names the page to show.
_ACTIONS: dict[str, Callable[[Sent], Response]] = {
    "save-backup": backup_page.save,
    "choose": backup_page.choose,
    "add": backup_page.add,
    "replace": backup_page.replace,
    "discard": backup_page.discard,
}
_CHILD_ACTIONS: dict[str, Callable[[Sent, Child], Response]] = {
    "save-settings": children.save_settings,
    "delete": children.delete,
    "make-worksheet": children.make_worksheet,
}
_CHILD_PAGES: dict[str, Callable[[Sent, Child], dict[str, Any]]] = {
    "progress": children.progress,
    "settings": children.settings,
    "deleting": children.deleting,
    "worksheet": children.worksheet,
}


class GrownUpsPages:
    def __init__(self, host: "Host") -> None:
        self._host, self._gate = host, Gate()

    def respond(self, fields: Mapping[str, str], device: Mapping[str, Any]) -> dict[str, Any]:
        now = datetime.now(UTC)
        if fields.get("do") == "arrive":
            self._gate.shut()
        self._gate.try_year(fields.get("year", ""), now)
        if not self._gate.lets_in(now):
            wanted = (
                fields.get("page") if fields.get("page") in ("backups", "device") else "progress"
            )
            return {"html": render("gate.html", page=wanted, refused="year" in fields)}
        if self._host.site is None:
            return self._while_damaged(fields, device)
        sent = Sent(fields, DeviceFacts(**device), self._host.site, self._host.tray, now)
        try:
            with in_school_word(sent.site.database):
                result = _acted(sent)
            with in_school_word(sent.site.database):  # which the action may have changed
                return {"html": _page(sent, result), "download": result.download}
        except Exception:
            log.exception("A grown-ups' page failed.")
            return {"html": _page(sent, Response("device", [translate("pocket.broken")], True))}

    def _while_damaged(
        self, fields: Mapping[str, str], device: Mapping[str, Any]
    ) -> dict[str, Any]:
        host = self._host
        try:
            match fields.get("do"):
                case "choose":
                    result = backup_page.replace_damaged(host.folder, host.tray)
                case "afresh":
                    result = backup_page.set_damaged_aside(host.folder)
                case _:
                    return {"html": render("damaged.html", fault="")}
        except BackupError as error:
            return {"html": render("damaged.html", fault=str(error))}
        host.open()
        assert host.site is not None
        sent = Sent({}, DeviceFacts(**device), host.site, host.tray, datetime.now(UTC))
        return {"html": _page(sent, result)}


def _acted(sent: Sent) -> Response:
    action, page = sent.fields.get("do", ""), sent.fields.get("page", "progress")
    try:
        if action in _ACTIONS:
            return _ACTIONS[action](sent)
        if action in _CHILD_ACTIONS:
            with sent.site.database.read() as db:
                child = stored_children.load(db, sent.fields["child"])
            if child is None:
                return Response("progress", [translate("people.refused.child-gone")], failed=True)
            return _CHILD_ACTIONS[action](sent, child)
    except BackupError as error:
        return Response("backups", [str(error)], failed=True)
    except ChangeError as error:
        return Response("settings", [str(error)], failed=True)
    return Response(page)


def _page(sent: Sent, result: Response) -> str:
    with sent.site.database.read() as db:
        everyone = {child.id: child for child in stored_children.everyone(db)}
        playing = browsers.load(db, BROWSER).child_id
    names = names_for_grown_ups(everyone.values())
    wanted = (sent.fields.get("child"), playing, *names)
    child = next((everyone[one] for one in wanted if one in everyone), None)
    page, values = result.page, result.values
    if page in _CHILD_PAGES:
        page, values = (page, _CHILD_PAGES[page](sent, child)) if child else ("nobody", {})
    elif page == "backups":
        values = backup_page.listing(sent)
    return render(
        f"pages/{page}.html",
        **values,
        page=page,
        result=result,
        fields=sent.fields,
        device=sent.device,
        release=version("golf-learn"),
        people=[(everyone[id], name) for id, name in names.items()],
        child=child,
        name=child and names[child.id],
    )
