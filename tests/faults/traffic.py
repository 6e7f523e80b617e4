"""Matches played one after another at several tables, and the check of what became of them."""

import asyncio
import json
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx

import kozyr
from kozyr.club.records.verifying import verify_record
from tests.faults.players import CALL_PATIENCE, Match, Player
from tests.faults.recount import check_ratings, check_standings
from tests.faults.tournaments import ENTRANTS, Tournaments
from tests.harness.club import wait_for
from tests.harness.records import check_replays, check_shuffle
from tests.people.members import Member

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


def _rated_plan(whim):
    """Four people, and the longest clock that is rated."""
    plan = _plan(whim)
    terms = {"others": ["open"] * 3, "rated": True, "turn_seconds": 60, "reserve_seconds": 120}
    return {"game": plan["game"], "options": plan["options"], **terms}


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

    def __init__(self, nodes, whim, tables, rated=0):
        """With `rated` tables come tournaments too. Both need nodes that are `in_a_hurry`."""
        self.nodes = nodes
        self.counts = Counter()
        self.connected = Counter()
        self.longest_pause = 0.0
        sizes = [2] * tables + [4] * rated
        self.companies = [[self._player(whim) for _ in range(size)] for size in sizes]
        self.matches = [[] for _ in sizes]
        self.careers = []
        """For each rated table, its people's profiles at the end, and its records."""
        self.tournaments = self._tournaments(whim) if rated else None
        self._whims = [random.Random(whim.random()) for _ in sizes]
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

    def wait_until_a_tournament_is_in_play(self):
        self.wait_for(
            lambda: any(match.acknowledged for match in self.tournaments.matches), "a tournament"
        )

    def _tournaments(self, whim):
        organiser = self._player(whim)
        organiser.headers = Member(self.nodes[0]).headers
        return Tournaments(organiser, [self._player(whim) for _ in range(ENTRANTS)])

    def _player(self, whim):
        return Player(self, random.Random(whim.random()))

    async def _run(self):
        fresh = {"Connection": "close"}
        client = httpx.AsyncClient(timeout=CALL_PATIENCE, headers=fresh, trust_env=False)
        async with client as self.http:
            tables = zip(self.companies, self.matches, self._whims, strict=True)
            work = [self._keep_playing(*table) for table in tables]
            if self.tournaments:
                work.append(self.tournaments.keep_holding(lambda: self._finishing))
            playing = asyncio.gather(*work)
            while not (playing.done() or self._giving_up):
                await asyncio.wait([playing], timeout=0.1)
            if playing.done():
                playing.result()

    async def _keep_playing(self, company, matches, whim):
        is_rated = len(company) == 4
        for player in company:
            await player.sign_in()
        while not self._finishing:
            plan = _rated_plan(whim) if is_rated else _plan(whim)
            path = "/api/web/tables" if is_rated else "/api/tables"
            opened = await company[0].call("POST", path, **plan)
            has_clock = not is_rated and plan["turn_seconds"] is not None
            match = Match(opened["id"], opened["commitment"], has_clock)
            for player in whim.sample(company, len(company)):
                await player.call("POST", f"/api/tables/{match.id}/join", entropy="ab")
            matches.append(match)
            await asyncio.gather(*(player.play(match) for player in company))
            match.record = await company[1].call("GET", f"/api/tables/{match.id}/record")
        if is_rated:
            profiles = [await each.call("GET", f"/api/web/players/{each.id}") for each in company]
            self.careers.append((profiles, [match.record for match in matches]))

    def _check(self):
        matches = [match for played in self.matches for match in played]
        for match in matches:
            check_actions(match)
            check_shuffle(match.record, match.commitment)
        check_replays([match.record for match in matches])
        self.counts["matches"] = len(matches)
        for profiles, records in self.careers:
            check_ratings(profiles, records)
            self.counts["rated"] += len(records)
        for held in self.tournaments.finished if self.tournaments else ():
            for match in held.matches.values():
                check_actions(match)
                assert verify_record(json.dumps(match.record).encode()).finished
            check_standings(held.told, held.records, held.trophies)
            self.counts["tournaments"] += 1
