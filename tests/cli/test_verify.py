import hashlib
import json
from functools import cache

import pytest
from typer.testing import CliRunner

from kozyr.cli import app
from kozyr.rules.dealing import duplicate_deal
from kozyr.rules.games import GAMES
from kozyr.rules.match import Match
from kozyr.rules.shuffle import Shuffle

SECRET, ENTROPY = bytes(32), ["ab", "", "", "cd"]
COMMITMENT = hashlib.sha256(SECRET).hexdigest()


@cache
def written(game):
    options = {"cards": 24} if game == "kozel" else {"players": 4, "target": 35}
    match = Match(game, GAMES[game].read_options(options), Shuffle.of(SECRET, ENTROPY))._dealt()
    while match.winner is None:
        match = match.play(match.legal[-1])
    shuffle = {"commitment": COMMITMENT, "secret": SECRET.hex(), "entropy": ENTROPY}
    deals = [deal.position() for deal in match.deals]
    return json.dumps({"format": 1, "players": [{}] * 4, "shuffle": shuffle, "deals": deals})


@pytest.fixture(params=GAMES)
def record(request):
    return json.loads(written(request.param))


def verify(record, *flags):
    saved = record if isinstance(record, bytes) else json.dumps(record)
    return CliRunner().invoke(app, ["verify", "-", *flags], input=saved, catch_exceptions=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_true_record_passes_however_it_was_saved(record, encoding):
    checked = verify(json.dumps(record, indent=2).replace("\n", "\r\n").encode(encoding))
    assert checked.exit_code == 0
    assert f"Deals: {len(record['deals'])}. The match has a winner." in checked.stdout


def swap(things, one, other):
    things[one], things[other] = things[other], things[one]


def unplayed(record):
    """The last deal, so that no action can give the change away."""
    record["deals"][-1]["actions"] = []
    return record["deals"][-1]


ALTERATIONS = {
    "first deal dropped": lambda record: record["deals"].pop(0),
    "middle deal dropped": lambda record: record["deals"].pop(1),
    "last deal dropped": lambda record: record["deals"].pop(),
    "all dropped": lambda record: record["deals"].clear(),
    "deal repeated": lambda record: record["deals"].append(record["deals"][-1]),
    "deals reordered": lambda record: swap(record["deals"], 1, 2),
    "hands swapped": lambda record: swap(unplayed(record)["hands"], 0, 1),
    "hand reordered": lambda record: swap(record["deals"][0]["hands"][0], 0, 1),
    "dealer": lambda record: unplayed(record).update(dealer=record["deals"][-1]["dealer"] ^ 1),
    "scores": lambda record: record["deals"][0]["scores"].__setitem__(0, 1),
    "house rules": lambda record: record["deals"][1]["options"].update(target=40),
    "action dropped": lambda record: record["deals"][0]["actions"].pop(),
    "end cut off": lambda record: (unplayed(record), record.update(status="finished")),
    "secret": lambda record: record["shuffle"].update(secret="01" * 32),
    "commitment": lambda record: record["shuffle"].update(commitment="01" * 32),
    "entropy moved": lambda record: swap(record["shuffle"]["entropy"], 0, 1),
    "entropy joined": lambda record: record["shuffle"].update(entropy=["ab|", "", "cd"]),
    "no shuffle": lambda record: record.pop("shuffle"),
    "format": lambda record: record.update(format=2),
}


@pytest.mark.parametrize("alteration", ALTERATIONS)
def test_an_altered_record_fails(record, alteration):
    ALTERATIONS[alteration](record)
    checked = verify(record)
    assert (checked.exit_code, checked.stdout, checked.stderr[:7]) == (1, "", "kozyr: ")


def test_an_abandoned_match_passes_and_is_called_unfinished(record):
    unplayed(record)
    assert "NOT finished" in verify(record).stdout
    record["deals"].pop()
    assert "NOT finished" in verify({**record, "status": "abandoned"}).stdout


@pytest.mark.parametrize(
    "claim",
    [
        {"round": {"first_board": None}},
        {"round": {}, "status": "finished"},
        {"status": "abandoned"},
    ],
)
def test_nothing_that_a_cut_record_says_gives_it_a_winner(record, claim):
    told = verify({**record, "deals": record["deals"][:1], **claim}).stdout
    assert "Not established: who won, and whether later deals" in told
    assert "has a winner" not in told


def test_a_record_without_deals_shows_nothing_of_the_cards(record):
    empty = {**record, "deals": [], "status": "abandoned"}
    assert "did not choose" not in verify(empty, "--commitment", COMMITMENT).stdout


def test_a_club_that_picks_a_board_is_not_said_to_have_left_the_cards_to_chance(record):
    game = GAMES[record["deals"][0]["game"]]
    options = game.read_options(record["deals"][0]["options"])
    deal = duplicate_deal(game, options, Shuffle.of(SECRET, ENTROPY), 77).position()
    picked = {**record, "deals": [deal], "round": {"first_board": 77}}
    told = verify(picked, "--commitment", COMMITMENT, "--entropy", "cd").stdout
    assert "Not established: that the round began there, or that the club did not choose" in told
    assert "your entropy, so" not in told


def test_what_a_player_saw_is_compared(record):
    assert (
        "your entropy, so" in verify(record, "--commitment", COMMITMENT, "--entropy", "CD").stdout
    )
    assert "not the one that you saw" in verify(record, "--commitment", "00" * 32).stderr
    for absent in ("ef", ""):
        assert "entropy is not in" in verify(record, "--entropy", absent).stderr


@pytest.mark.parametrize("saved", [b"", b"[]", b"<html>", b"\xff\xff", b"[" * 10_000])
def test_what_is_no_record_is_refused_in_one_line(saved):
    checked = verify(saved)
    assert (checked.exit_code, checked.stderr.count("\n")) == (1, 1)
