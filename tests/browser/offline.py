"""What the tests of play offline share, in every engine."""

import json

import kozyr

# The rules that were last played, so that "Play now" gives a whole match of few deals.
SHORT_MATCHES = {
    game: json.dumps({"game": game, "players": players, "options": options})
    for game, players, options in (
        ("kozel", 4, {"target": 2, "cards": 24}),
        ("penki-kirciai", 2, {"target": 2, "robbing": False}),
        ("burkozel", 2, {"target": 2}),
        ("twenty-five", 2, {"target": 25}),
    )
}
NO_THINKING = """{
  const wait = setTimeout;
  window.setTimeout = (then, time, ...rest) => wait(then, time === 550 ? 0 : time, ...rest);
}"""
_KEPT = "localStorage['kozyr.offline-match.' + location.pathname.split('/').pop()]"


def next_action(evaluate):
    """One for the player of the match on show, if it is their turn."""
    deal = kozyr.read_position(json.loads(evaluate(_KEPT))["kept"]["deals"][-1])
    return deal.legal[-1] if deal.to_act == 0 else None
