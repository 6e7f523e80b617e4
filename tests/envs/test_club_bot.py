"""The example bot, as a process of its own at a real club."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.harness.programs import Program, is_over, my_turn
from tests.people.members import Member, bot_account_of
from tests.tournaments.entrants import HOUR, hold, start_now, until

EXAMPLE = Path(__file__).parents[2] / "examples" / "club_bot.py"

pytestmark = pytest.mark.slow


@contextmanager
def running(link, token=""):
    settings = {**os.environ, "KOZYR_TOKEN": token, "no_proxy": "*"}
    with subprocess.Popen(
        [sys.executable, EXAMPLE, link],
        env=settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def ending(process):
    printed, _ = process.communicate(timeout=120)
    return process.returncode, printed


def test_it_opens_a_table_and_plays_a_match(club):
    with running(club.url) as bot:
        status, printed = ending(bot)
    assert status == 0, printed
    assert max(map(int, re.findall(r"\d+", printed.partition("Final scores:")[2]))) >= 12


def test_it_joins_by_a_link_and_plays_on_after_being_too_late(club):
    host, owner = Program(club), Program(club, "Robot")
    plan = {"game": "penki-kirciai", "seats": ["me", "open"], "options": {"target": 5}}
    table = host.post("/api/tables", **plan, pace="instant").json()
    with running(table["url"], owner.token) as bot, host.connect(table["id"]) as hosts:
        # Once the bot has played it is surely listening, and on the host's turn it is idle.
        while len(hosts.until(my_turn)["view"]["actions"]) < 3:
            hosts.take_turn()
        bot.send_signal(signal.SIGSTOP)
        os.waitpid(bot.pid, os.WUNTRACED)
        with owner.connect(table["id"]) as owners:
            while my_turn(hosts.state):
                hosts.take_turn()
                hosts.until(lambda state: state["view"]["to_act"] is not None)
            owners.until(my_turn)
            owners.take_turn()
        bot.send_signal(signal.SIGCONT)
        assert is_over(final := hosts.play_out())
        status, printed = ending(bot)
    assert status == 0, printed
    assert "Too late" in printed
    assert f"Final scores: {final['previous_deal']['result']['scores']}" in printed


@pytest.mark.parametrize(
    ("link", "why"), [("{club}/t/nowhere", "no_table"), ("not a link", "No club answers")]
)
def test_it_says_why_it_cannot_sit_down(club, link, why):
    with running(link.format(club=club.url)) as bot:
        status, printed = ending(bot)
    assert status == 1
    assert why in printed
    assert "Traceback" not in printed


def test_it_plays_a_whole_tournament(hurried_club):
    organiser = Member(hurried_club)
    id = hold(organiser, HOUR, "penki-kirciai", players=2, open_to="bots")
    link, tokens = (
        f"{hurried_club.url}/e/{id}",
        [bot_account_of(Member(hurried_club)).token for _ in "12"],
    )
    with running(link, tokens[0]) as first, running(link, tokens[1]) as second:
        until(organiser, id, lambda page: page["overview"]["entrants"] == 2, "both entries")
        start_now(hurried_club, id)
        for status, printed in map(ending, (first, second)):
            assert (status, printed.count("Final scores:")) == (0, 2), printed
            assert printed.endswith("The tournament is finished.\n")
