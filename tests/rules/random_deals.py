"""Hypothesis strategies for every game, over every option."""

from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

import kozyr
from kozyr.rules.dealing import deal_out
from kozyr.rules.games import GAMES

quick = settings(
    max_examples=50,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)

# The players and the sides, drawn once for both options, since the one must divide the other.
_TABLE = st.shared(
    st.sampled_from([(n, sides) for n in range(2, 11) for sides in range(2, 11) if n % sides == 0])
)

OPTIONS = {
    "kozel": {
        "cards": st.sampled_from([32, 24, 28, 36]),
        "low_rank": st.sampled_from("76"),
        "target": st.integers(2, 48),
        "safe_at": st.sampled_from([31, 30]),
        "last_trump": st.sampled_from([True, True, False]),
        "catch": st.booleans(),
        "lyusya_reset": st.booleans(),
        "eggs": st.sampled_from(["none", "double"]),
        "eggs_dealer": st.sampled_from(["next", "same"]),
        "six_for": st.sampled_from(["no-trick", "no-points"]),
        "first_catch": st.sampled_from(["four", "match"]),
        "trumps": st.sampled_from(["shown", "clubs"]),
    },
    "burkozel": {
        "players": st.integers(2, 4),
        "target": st.integers(2, 48),
        "throw": st.sampled_from(["down", "down", "up"]),
        "combinations": st.sampled_from([True, True, False]),
        "bura": st.booleans(),
        "eggs": st.sampled_from(["double", "none"]),
    },
    "penki-kirciai": {
        "players": st.integers(2, 10),
        "target": st.integers(1, 999),
        "robbing": st.sampled_from([True, True, False]),
        "jink": st.booleans(),
        "renege": st.sampled_from(["above-lead", "any-sole"]),
    },
    "twenty-five": {
        "players": _TABLE.map(lambda table: table[0]),
        "sides": _TABLE.map(lambda table: table[1]),
        "target": st.integers(5, 250),
        "best_trump": st.booleans(),
        "robbing": st.sampled_from([True, True, False]),
        "renege": st.sampled_from(["above-lead", "any-sole"]),
    },
}


def pack_of(position):
    game = GAMES[position["game"]]
    return game.pack(game.read_options(position["options"]))


@st.composite
def fresh_deals(draw, name):
    """A deal before any action. Half are dealt again until someone has a call to make."""
    game, given = GAMES[name], draw(st.fixed_dictionaries(OPTIONS[name]))
    options, luck = game.read_options(given), Random(draw(st.integers(0, 2**32)))
    seats, pack = game.seats(options), list(game.pack(options))
    for _ in range(draw(st.sampled_from([30, 1]))):
        luck.shuffle(pack)
        hands, rest = deal_out(pack, game.packets(options), seats, 0)
        if _invites_a_call(hands, rest):
            break
    flags = {"first_deal": luck.random() < 0.3, "doubled": luck.random() < 0.3}
    return kozyr.read_position(
        {
            "game": name,
            "options": given,
            "dealer": luck.randrange(seats),
            "scores": [luck.randrange(options.target) for _ in range(game.sides(options))],
            "hands": hands,
            **({"turn_up": rest[0], "stock": rest[1:]} if rest else flags),
        }
    )


def _invites_a_call(hands, rest):
    if rest:
        return any("A" + rest[0][1] in hand for hand in (*hands, rest[:1]))
    return any(sum(card[0] in "QJ" or card[1] == "C" for card in hand) == 1 for hand in hands)


@st.composite
def histories(draw, name):
    """Every state of one deal, played at random with a taste for calls."""
    states = [draw(fresh_deals(name))]
    luck = Random(draw(st.integers(0, 2**32)))
    while (legal := states[-1].legal) and len(states) < 100:
        calls = [action for action in legal if ":" in action]
        states.append(
            states[-1].play(luck.choice(calls if calls and luck.random() < 0.7 else legal))
        )
    return states
