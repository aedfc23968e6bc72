"""Many players over real websockets, on loopback only.

Each holds a Streamlit session and a line for taps, as a page does. It finds right answers by
reading the same database, and lists what was acknowledged, to check against what was stored.
"""

import asyncio
import json
import re
import time
from collections import Counter
from contextlib import suppress
from dataclasses import replace

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from golf_learn.game.moves import MOVES
from golf_learn.records import games, tables
from golf_learn.tutor import ladder
from golf_learn.web.child import tap_socket
from tests.device import Device

PATIENCE_SECONDS = 120
MISSES = 0.15
LOOK = {"id": 0, "action": "", "stamp": ""}


def first_run():
    """What Streamlit's own script sends when a page opens."""
    message = BackMsg()
    message.rerun_script.SetInParent()
    return message.SerializeToString()


class Player:
    def __init__(self, server, site, number):
        self.server = server
        self.device = Device(site, f"{number:064d}", seed=number)
        self.device.tap(*([] if number == 0 else ["new"]))
        self.device.tap(next(iter(self.device.scene.taps)), f"age:{6 + number % 5}")
        self.child_id = self.device.page.player.id
        self.socket = self.session = None
        self.sent = 0
        self.seconds, self.moves, self.tries, self.faults = [], [], Counter(), []

    async def play(self, keep_going, pause):
        rng = self.device.rng
        await self.exchange()
        await asyncio.sleep(rng.random() * pause)
        while keep_going(self):
            started = time.perf_counter()
            await self.tap()
            await asyncio.sleep(max(0, pause - (time.perf_counter() - started)))
        await self.leave()

    async def tap(self):
        stamp, at_table = self.shown["stamp"], 'data-scene="table"' in self.shown["html"]
        attempt, action = self.at_the_table() if at_table else self.elsewhere()
        self.sent += 1
        started = time.perf_counter()
        reply = await self.exchange({"id": self.sent, "action": action, "stamp": stamp})
        self.seconds.append(time.perf_counter() - started)
        # Every tap that is acted on adds one to the first part of the stamp.
        if (acted := int(reply["stamp"].split(".")[0]) - int(stamp.split(".")[0])) != 1:
            self.faults.append(f"{action} was acted on {acted} times")
        if at_table and action in MOVES:
            self.moves.append(action)
        elif attempt and (after := ladder.act(attempt, action)):
            self.tries.update((attempt.text, str(n)) for n in after.tries[len(attempt.tries) :])

    def at_the_table(self):
        """From the page alone, which leaves more of the machine to the server."""
        offered = set(re.findall(r'data-tap="(\w+)"', self.shown["html"])) - {"home", "caddie"}
        return None, self.device.rng.choice(sorted(offered))

    def elsewhere(self):
        scene = self.device.scene
        attempt, action = scene.attempt, self.device.next_action(scene)
        if attempt and action.startswith("answer:") and self.device.rng.random() < MISSES:
            action = "answer:777" if ladder.act(attempt, "answer:777") else action
        return attempt, action

    async def exchange(self, tap=LOOK):
        """As the page does: send until answered, connecting again if need be."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                try:
                    if self.socket is None:
                        await self.connect()
                    if "waiting" not in (reply := await self.send(tap)):
                        self.shown = reply
                        return reply
                except (OSError, WebSocketException):
                    await self.leave()
                await asyncio.sleep(0.2)

    async def send(self, tap):
        await self.socket.send(json.dumps(tap))
        return json.loads(await self.socket.recv())

    async def connect(self):
        self.session = await self.open("/_stcore/stream", subprotocols=["streamlit"])
        await self.session.send(first_run())
        while not ForwardMsg.FromString(await self.session.recv()).HasField("script_finished"):
            pass
        self.socket = await self.open(tap_socket.PATH)

    def open(self, path, **options):
        return connect(
            f"ws://127.0.0.1:{self.server.port}{path}",
            additional_headers={"Cookie": f"golf_learn={self.device.token}"},
            open_timeout=None,
            proxy=None,
            **options,
        )

    async def leave(self):
        for socket in filter(None, (self.socket, self.session)):
            await socket.close()
        self.socket = self.session = None

    def lost_or_doubled(self):
        with self.device.site.database.read() as db:
            played = games.played_by(db, self.child_id, most=10_000)
            mine = tables.answers.select().where(tables.answers.c.child_id == self.child_id)
            tries = Counter(
                (row.question, n) for row in db.execute(mine) for n in row.tries.split()
            )
        moves = [move for saved in reversed(played) for move in own_moves(saved.game)]
        faults = list(self.faults)
        if moves != self.moves:
            faults.append(f"{len(self.moves)} moves were acknowledged, {len(moves)} are stored")
        if tries != self.tries:
            faults.append(f"answers lost: {self.tries - tries}, doubled: {tries - self.tries}")
        return faults


def own_moves(game):
    for count in range(1, len(game.holes) + 1):
        hole = replace(game, holes=game.holes[:count]).hole
        yield from (str(played.move) for played in hole.log if played.seat == 0)


def gather(server, site, count):
    return [Player(server, site, number) for number in range(count)]


async def play(players, keep_going, pause):
    await asyncio.gather(*(player.play(keep_going, pause) for player in players))


async def play_through_kills(server, players, kills, rng, pause=0.1):
    """Kill the server at random moments, each after play has started again."""

    async def killing():
        for _ in range(kills):
            heard = sum(len(player.seconds) for player in players)
            while sum(len(player.seconds) for player in players) < heard + len(players):
                await asyncio.sleep(0.01)
            await asyncio.sleep(rng.random() * 0.7)
            server.kill()
            await asyncio.to_thread(server.start)

    killer = asyncio.create_task(killing())
    try:
        await play(players, lambda _: not killer.done(), pause)
    finally:
        killer.cancel()
        with suppress(asyncio.CancelledError):
            await killer
