"""Four games on the home page of a small phone."""

import pytest
from playwright.sync_api import expect

from kozyr.rules.games import GAMES
from tests.browser.access import misfits, violations
from tests.browser.player import PHONE
from tests.browser.prepared import penki_deal


@pytest.mark.parametrize("locale", ["en", "ru", "lt"])
def test_the_first_game_is_on_the_first_screen_and_the_others_one_tap_below(player, locale):
    newcomer = player(PHONE, locale=locale).visit("/")
    offered = newcomer["[data-play]"].evaluate_all("all => all.map(one => one.dataset.play)")
    assert offered == list(GAMES)
    expect(newcomer["[data-play=kozel]"]).to_be_in_viewport(ratio=1)
    newcomer.press("[data-more-games]")
    for game in offered[2:]:
        expect(newcomer[f"[data-play={game}]"]).to_be_in_viewport(ratio=1)
    newcomer.press(".brief summary")
    assert violations(newcomer) + misfits(newcomer) == []


def test_the_last_game_is_played_again_by_its_rules_with_one_tap(seated):
    ona = seated(penki_deal(6, game="twenty-five", sides=3, target=45), PHONE).visit("/")
    expect(ona["[data-play-again]"]).to_be_in_viewport(ratio=1)
    ona.press("[data-play-again=twenty-five]")
    expect(ona[".plate"]).to_have_count(6)
    table = ona.page.url.rpartition("/")[2]
    assert table != ona.table
    assert ona.program.state(table)["options"].items() >= {"sides": 3, "target": 45}.items()
