import pytest

import kozyr
from tests.bots.levels import EXPERT


@pytest.fixture(params=["normal", EXPERT])
def choices(request):
    """What a sound player does in a position, over several seeds."""

    def chosen(deal):
        view = deal.view(deal.to_act)
        return {kozyr.Bot(request.param, seed).choose(view) for seed in range(5)}

    return chosen
