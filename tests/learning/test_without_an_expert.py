"""Under house rules that the expert does not know, no way leads to it, and each says why."""

import pytest
from typer.testing import CliRunner

import kozyr
from kozyr.bots import levels_of
from kozyr.bots.parts import expert_limits, has_expert
from kozyr.bots.review import appraise
from kozyr.cli import app
from kozyr.rules.games import GAMES, MODULES
from tests.cli.json_lines import as_lines, replies
from tests.harness.programs import Program, my_turn, refusal
from tests.learning.matches import played, record_of, saved, uploaded
from tests.learning.test_practice import practice_table

UNKNOWN = [
    {"cards": 28},
    {"cards": 36},
    {"trumps": "shown"},
    {"eggs_dealer": "same"},
    {"six_for": "no-points"},
    {"first_catch": "match"},
]
SHOWN = {"trumps": "shown", "target": 2}
WHY = 'There is no expert for "kozel" with "trumps": "shown".'


@pytest.fixture(scope="module")
def record():
    return record_of(played("kozel", **SHOWN).deals)


@pytest.mark.parametrize("game", [game for game in GAMES if MODULES[game].expert])
def test_an_expert_knows_the_defaults_which_older_matches_leave_out(game):
    defaults = GAMES[game].read_options({}).spelt_out()
    assert set(expert_limits(game)) <= set(defaults)
    assert has_expert(game, defaults)


@pytest.mark.parametrize("options", UNKNOWN, ids=str)
def test_the_library_refuses_even_a_forced_action(options):
    match, (name,) = kozyr.new_match("kozel", seed=0, last_trump=False, **options), options
    assert (levels_of("kozel", options), match.legal) == (("easy", "normal"), ("AD",))
    with pytest.raises(kozyr.BadPosition, match=f'no expert for "kozel" with "{name}"'):
        kozyr.Bot("expert").choose(match.view(match.to_act))
    with pytest.raises(kozyr.BadPosition, match="no expert"):
        appraise(match.deal, "AD")


def test_the_commands_refuse(record):
    match, run = kozyr.new_match("kozel", seed=0, **SHOWN), CliRunner().invoke
    (answer,) = replies(["bot", "--level=expert"], as_lines([match.view(match.to_act)]))
    assert answer["error"]["message"] == WHY
    review = run(app, ["review", "-"], input=saved(record))
    assert (review.exit_code, WHY in review.output) == (1, True)
    arena = run(app, ["arena", "easy", "easy", "--partner=expert", "--option=trumps=shown"])
    assert (arena.exit_code, "no expert" in arena.output) == (2, True)


def test_no_seat_can_be_given_to_it(club):
    host, seats = Program(club), ["me", "bot:expert", "open", "open"]
    opened = host.post("/api/tables", game="kozel", options=SHOWN, seats=seats)
    table = practice_table(host, ["open"] * 3, "kozel", options=SHOWN)
    for reply in (opened, host.web(table, "seats", seat=1, occupant="bot:expert")):
        assert refusal(reply) == (400, "bad_seats")
        assert WHY in reply.json()["error"]["message"]


def test_a_practice_table_gives_no_hint(hurried_club):
    person = Program(hurried_club)
    table = practice_table(person, ["bot:normal"] * 3, "kozel", options=SHOWN)
    with person.connect(table) as socket:
        socket.until(my_turn)
    assert refusal(person.web(table, "hint")) == (409, "no_expert")


def test_a_record_has_no_review_and_is_played_on_against_normal(club, record):
    person = Program(club)
    match = uploaded(person, record)
    assert refusal(person.post(f"/api/web/replays/{match}/review")) == (409, "no_expert")
    fork = person.post(f"/api/web/replays/{match}/play-on", deal=1, step=0, seat=0).json()["id"]
    assert [seat["bot"] for seat in person.state(fork)["seats"]] == [None, *["normal"] * 3]
