"""The load generator still speaks the club's language. Nothing here is timed."""

import asyncio

import psutil
import pytest

from benchmarks.load import growth, history, lobby, saturated, servers, tables
from benchmarks.load.client import Client, meanwhile
from benchmarks.load.tally import Tally


def test_it_plays_a_rated_match_and_sees_every_action_reach_all_seats(hurried_club):
    async def play():
        async with Client.of(hurried_club.url) as client, meanwhile(lobby.visitor(client)):
            table = await tables.match_of_people(client, await tables.guests(client), pace)
            return await client.get(f"/api/tables/{table}/record")

    pace = tables.Pace(Tally())
    record = asyncio.run(play())
    assert (record["status"], pace.tally.matches) == ("finished", 1)
    assert len(pace.tally.waits) == sum(len(deal["actions"]) for deal in record["deals"])


@pytest.mark.slow
def test_the_club_reads_a_copied_past(tmp_path, monkeypatch):
    async def look():
        await history.fill(tmp_path / "data", matches=60)
        async with servers.club(tmp_path / "data") as server:
            return [await server.client.get(path) for path in growth.PAGES["profile"]]

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(history, "ORIGINALS", 1)
    profile, matches = asyncio.run(look())
    assert profile["careers"][0]["rated_matches"] >= len(matches) > 0
    assert [len(match["others"]) for match in matches] == [3] * len(matches)


@pytest.mark.slow
def test_saturated_players_act_only_in_their_turn(club):
    async def play():
        async with Client.of(club.url) as client:
            server = servers.Server(client, psutil.Process(), 0)
            async with (
                saturated.seated(server, tables.programs, 2) as playing,
                saturated.seated(server, tables.programs, 2) as waiting,
            ):
                await saturated.warm_up([playing], matches=1)
                return len(playing.tally.waits), len(waiting.tally.waits)

    played, waited = asyncio.run(play())
    assert played > waited == 0
