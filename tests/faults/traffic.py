"""Matches played one after another at several tables, and the check of what became of them."""

import asyncio
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx

import kozyr
from tests.faults.players import CALL_PATIENCE, Match, Player
from tests.harness.club import wait_for
from tests.harness.records import check_replays, check_shuffle

PATIENCE = 90
ACTIONS_TO_MOVE = 4


def _plan(whim):
    """Short matches. A clock, where there is one, runs out just as people answer."""
    game = whim.choice(["kozel", "penki-kirciai"])
    seats = ["open", "open", "bot:easy", "bot:normal"]
    whim.shuffle(seats)
    return {
        "game": game,
        "options": {"target": 2 if game == "kozel" else 5},
        "seats": seats,
        "pace": "instant",
        "turn_seconds": whim.choice([None, None, 0.06]),
    }


def check_actions(match):
    """The record has just the acknowledged actions for people, each in its place."""
    record = match.record
    timeouts = {(turn["deal_number"], turn["action_index"]) for turn in record["bot_turns"]}
    recorded = []
    for number, position in enumerate(record["deals"], 1):
        deal = kozyr.read_position({**position, "actions": []})
        for index, action in enumerate(position["actions"]):
            if record["players"][deal.to_act]["name"] and (number, index) not in timeouts:
                recorded.append((number, index, action))
            deal = deal.play(action)
    assert sorted(match.acknowledged) == recorded, f"Table {match.id}"


class Traffic:
    """Plays in a thread of its own. On leaving, every match is played out and checked."""

    def __init__(self, nodes, whim, tables):
        self.nodes = nodes
        self.counts = Counter()
        self.connected = Counter()
        self.longest_pause = 0.0
        self.pairs = [[self._player(whim), self._player(whim)] for _ in range(tables)]
        self.matches = [[] for _ in range(tables)]
        self._whims = [random.Random(whim.random()) for _ in range(tables)]
        self._finishing = self._giving_up = False
        self._thread = ThreadPoolExecutor(1)

    def __enter__(self):
        self._playing = self._thread.submit(lambda: asyncio.run(self._run()))
        return self

    def __exit__(self, failure, *_):
        try:
            if not failure:
                self._finishing = True
                self.wait_for(self._playing.done, "every match to end")
                self._check()
        finally:
            self._giving_up = True
            self._thread.shutdown()

    def note_pause(self, seconds):
        self.longest_pause = max(self.longest_pause, seconds)

    def wait_for(self, condition, what):
        def holds():
            answer = condition()
            if self._playing.done():
                self._playing.result()  # A player's complaint says more than a timeout would.
            return answer

        return wait_for(holds, what, PATIENCE)

    def wait_until_every_table_moves(self):
        def actions():
            return [sum(len(match.acknowledged) for match in played) for played in self.matches]

        def have_moved():
            return all(
                now >= then + ACTIONS_TO_MOVE for now, then in zip(actions(), before, strict=True)
            )

        before = actions()
        self.wait_for(have_moved, "every table to move")

    def _player(self, whim):
        return Player(self, random.Random(whim.random()))

    async def _run(self):
        fresh = {"Connection": "close"}
        client = httpx.AsyncClient(timeout=CALL_PATIENCE, headers=fresh, trust_env=False)
        async with client as self.http:
            tables = zip(self.pairs, self.matches, self._whims, strict=True)
            playing = asyncio.gather(*(self._keep_playing(*table) for table in tables))
            while not (playing.done() or self._giving_up):
                await asyncio.wait([playing], timeout=0.1)
            if playing.done():
                playing.result()

    async def _keep_playing(self, pair, matches, whim):
        for player in pair:
            await player.sign_in()
        while not self._finishing:
            plan = _plan(whim)
            opened = await pair[0].call("POST", "/api/tables", **plan)
            match = Match(opened["id"], opened["commitment"], plan["turn_seconds"] is not None)
            for player in pair:
                await player.call("POST", f"/api/tables/{match.id}/join", entropy="ab")
            matches.append(match)
            await asyncio.gather(*(player.play(match) for player in pair))
            match.record = await pair[1].call("GET", f"/api/tables/{match.id}/record")

    def _check(self):
        matches = [match for played in self.matches for match in played]
        for match in matches:
            check_actions(match)
            check_shuffle(match.record, match.commitment)
        check_replays([match.record for match in matches])
        self.counts["matches"] = len(matches)
