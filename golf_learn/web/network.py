"""Listening to the local network, beside Streamlit's own listener on loopback.

Each of this computer's addresses gets its own socket, opened and closed while the app runs. So the
tablet switch needs no restart, a laptop can change Wi-Fi, and the socket says who is a visitor.
"""

import asyncio
import re
import socket
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext, suppress
from ipaddress import IPv4Address

import streamlit as st
import uvicorn
from starlette.types import ASGIApp

from golf_learn.access import pin, tablets
from golf_learn.records.errors import StorageError
from golf_learn.site import Site
from golf_learn.web.running import Serving

CHECK_SECONDS = 1
_VIRTUAL = re.compile(r"docker|^br-|veth|virbr|vbox|vmnet|virtual|vpn|tun|tailscale", re.IGNORECASE)


class _Listener(uvicorn.Server):
    def __init__(self, app: ASGIApp, address: str, port: int) -> None:
        largest = st.get_option("server.maxWidgetStateSize") * 2**20
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            ws_max_size=largest,
            ws_per_message_deflate=st.get_option("server.enableWebsocketCompression"),
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)
        self.url = f"http://{address}:{port}"
        self.task = asyncio.create_task(self.serve([socket.create_server((address, port))]))

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()  # Ctrl+C belongs to the main listener


_listeners: dict[str, _Listener] = {}
_sharing = False
_switched_off = False  # the switch on the page overrules --share


def addresses() -> list[str]:
    """Read from the network adapters, likeliest first. Nothing is contacted."""
    import ifaddr

    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [
        (virtual, not ip.is_private, str(ip))
        for virtual, ip in found
        if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)
    ]
    return [address for _, _, address in sorted(usable)]


def urls(site: Site) -> list[str]:
    """Where other devices can open the app at this moment."""
    return [site.public_url] if site.public_url else [each.url for each in [*_listeners.values()]]


def serves(address: str) -> bool:
    return address in _listeners


def mode(site: Site) -> Serving:
    if site.public_url:
        return "proxy"
    return "classroom" if site.classroom else "share" if _sharing else "home"


def is_wanted(site: Site) -> bool:
    if site.demo or site.public_url:
        return False
    with site.database.read() as db:
        asked = site.classroom or (site.share and not _switched_off) or tablets.is_on(db)
        return asked and pin.suits_a_network(db)


def switch(site: Site, on: bool) -> None:
    global _switched_off
    with site.database.write() as db:
        tablets.switch(db, on)
    _switched_off = not on


@asynccontextmanager
async def listening(app: ASGIApp, site: Site, port: int) -> AsyncIterator[None]:
    async def follow() -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            await _catch_up(app, site, port)

    await _catch_up(app, site, port)
    following = asyncio.create_task(follow())
    try:
        yield
    finally:
        following.cancel()
        await _close_all_but([])


async def _catch_up(app: ASGIApp, site: Site, port: int) -> None:
    global _sharing
    try:
        _sharing = await asyncio.to_thread(is_wanted, site)
        wanted = await asyncio.to_thread(addresses) if _sharing else []
    except (StorageError, OSError):
        return  # children who are connected wait for the data, so nothing is closed on them
    await _close_all_but(wanted)
    for address in wanted:
        if address not in _listeners:
            with suppress(OSError):  # an unplugged adapter, or a port in use: try again next time
                _listeners[address] = _Listener(app, address, port)


async def _close_all_but(wanted: list[str]) -> None:
    closing = [_listeners.pop(address) for address in [*_listeners] if address not in wanted]
    for listener in closing:
        listener.should_exit = True
    await asyncio.gather(*(listener.task for listener in closing), return_exceptions=True)
