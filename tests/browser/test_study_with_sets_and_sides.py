"""Hints and reviews in the games with sets of cards, and with sides."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import hiding_the_trick, misfits, violations
from tests.browser.burkozel import burkozel_deal, picked
from tests.browser.player import PHONE
from tests.browser.test_study import PATIENCE
from tests.harness.programs import Program
from tests.learning.matches import played, record_of, uploaded


def test_a_hint_picks_several_cards_and_one_press_plays_them(player, hurried_club):
    me, deal = Program(hurried_club), burkozel_deal("TS AS 7C 8D / QS KS JD AC", "KS+QS")
    match = uploaded(me, record_of([deal]))
    fork = me.post(f"/api/web/replays/{match}/play-on", deal=1, step=1, seat=0).json()["id"]
    ona = player(PHONE, at=hurried_club).become(me).sit_at(fork)
    ona["[data-card][aria-disabled=false]"].first.wait_for()
    ona.press("[data-coach=hint]")
    ona.sees("You answer last, so the trick is yours. Points face up in it: 28.")
    assert sorted(picked(ona)) == ["AS", "TS"]
    assert violations(ona) + misfits(ona) + hiding_the_trick(ona) == []
    with ona.until_the_hand_changes():
        ona.call("confirm")
    assert not {"AS", "TS"} & set(ona.hand)


@pytest.mark.parametrize(
    ("game", "options", "locale"),
    [("burkozel", {"target": 2}, "ru"), ("twenty-five", {"players": 4, "sides": 2}, "lt")],
)
def test_a_beginners_match_is_reviewed(player, hurried_club, game, options, locale):
    me = Program(hurried_club)
    match = uploaded(me, record_of(played(game, "easy", **options).deals))
    ona = player(PHONE, at=hurried_club, locale=locale).become(me).visit(f"/r/{match}")
    ona.call("review")
    ona["[data-reviewed=true]"].wait_for(timeout=PATIENCE)
    ona.press("[data-mistake]")
    expect(ona[".verdict-line.mistaken"]).to_be_visible()
    assert violations(ona) + misfits(ona) == []
