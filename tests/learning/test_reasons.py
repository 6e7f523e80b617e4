"""A hint's reason is true: each claim is held against the real hands, whatever action it is for."""

from collections import Counter
from random import Random

import pytest

import kozyr
from kozyr.bots.reasons import reason_for
from kozyr.rules.games.kozel.pack import points
from kozyr.rules.seat_view import read_view
from tests.rules.examples import penki


def endings(deal, tricks):
    """Every way in which the deal can reach so many tricks, or its end."""
    if deal.result or len(deal.tricks) == tricks or deal._board.phase == "jink":
        return [deal]
    return [end for action in deal.legal for end in endings(deal.play(action), tricks)]


def takes_the_trick(deal, action, _args):
    board, seat = deal._board, deal.to_act
    for end in endings(deal.play(action), len(deal.tricks) + 1):
        is_catch = end.result and end.result.kind == "catch"
        winner = end._board.result_seat if is_catch else end.tricks[-1].winner
        if board.side_of(winner) != board.side_of(seat):
            return False
    return True


def best_card(deal):
    return deal._board.ranking.winning(deal.trick)


def winners(deal):
    ranking = deal._board.ranking
    return [
        card for card in deal.legal if len(card) == 2 and ranking.beats(card, best_card(deal).card)
    ]


def beats(deal, action, args):
    return args["best"] == [best_card(deal).card] and action in winners(deal)


def partner_leads(deal, action, _args):
    return best_card(deal).seat == (deal.to_act + 2) % 4 and action not in winners(deal)


def suit_in(deal, seat, card):
    ranking = deal._board.ranking
    return ranking.of_suit(deal.hands[seat], ranking.suit_of(card))


def is_top(deal, action, _args):
    held = [
        card for seat in range(4) if seat != deal.to_act for card in suit_in(deal, seat, action)
    ]
    return not any(deal._board.ranking.beats(card, action) for card in held)


def trumps_in(deal):
    return set(deal.hands[deal.to_act]) & set(deal._board.ranking.trumps)


def trick_points(deal, action):
    return str(points(action) + sum(points(card) for _, card in deal.trick))


CLAIMS = {
    "forced": lambda deal, *_: len(deal.legal) == 1,
    "beats": beats,
    "beats_cheaply": lambda deal, action, args: (
        beats(deal, action, args)
        and not any(deal._board.ranking.beats(action, other) for other in winners(deal))
    ),
    "keeps": lambda deal, action, args: (
        args["kept"][0] in winners(deal) and [action] != args["kept"]
    ),
    "draws_trumps": lambda deal, action, _: not deal.trick and action in trumps_in(deal),
    "accepts_and_clears": lambda deal, action, _: len(suit_in(deal, deal.to_act, action[-2:])) == 1,
    "leads_a_winner": takes_the_trick,
    "leads_the_top": is_top,
    "partner_may_trump": lambda deal, action, _: not suit_in(deal, (deal.to_act + 2) % 4, action),
    "risks_nothing": lambda _, action, __: not points(action),
    "leaves_to_partner": partner_leads,
    "backs_partner": lambda deal, action, args: (
        partner_leads(deal, action, args) and args["points"] == str(points(action))
    ),
    "feeds_partner": lambda *case: partner_leads(*case) and takes_the_trick(*case),
    "catches": lambda deal, action, _: deal.play(action).result.kind == "catch",
    "saves_the_queen": takes_the_trick,
    "takes_points": lambda deal, action, args: (
        takes_the_trick(deal, action, args) and args["points"] == trick_points(deal, action)
    ),
    "clears_a_suit": lambda deal, action, _: (
        suit_in(deal, deal.to_act, action) == (action,) and trumps_in(deal) - {action}
    ),
    "gives_least": lambda deal, action, _: (
        not winners(deal) and points(action) == min(map(points, deal.legal))
    ),
    "hopes_for_partner": lambda deal, *_: not winners(deal) and len(deal.trick) == 1,
    "robs": lambda deal, action, args: (
        set(deal.play(action).hands[deal.to_act])
        == set(deal.hands[deal.to_act]) - {*args["given"]} | {*args["taken"]}
    ),
    "jinks_safely": lambda deal, action, _: (
        {end.result.kind for end in endings(deal.play(action), 5)} == {"jink"}
    ),
    "takes": takes_the_trick,
    "takes_the_third": lambda deal, action, args: (
        takes_the_trick(deal, action, args) and deal._board.tricks_taken(deal.to_act) == 2
    ),
    "saves_trumps": lambda deal, action, _: trumps_in(deal) and action not in trumps_in(deal),
    "leads_the_best": lambda deal, *_: not trumps_in(deal),
    "throws": lambda deal, *_: not winners(deal),
    "spoils": lambda deal, action, args: (
        beats(deal, action, args) and deal._board.tricks_taken(best_card(deal).seat) >= 2
    ),
}
OPINIONS = {"judgement", "offers", "accepts", "stops", "jinks"}


def decisions(game, deals):
    for seed in range(deals):
        whim = Random(seed)
        options = {"cards": 24} if game == "kozel" else {"players": whim.randint(2, 3)}
        deal = kozyr.new_match(game, seed=seed, **options).deal
        deal = kozyr.read_position({**deal.position(), "first_deal": False})
        while deal.result is None:
            yield deal
            # Mostly towards calls, or few deals would have any.
            deal = deal.play(deal.legal[-1] if whim.random() < 0.4 else whim.choice(deal.legal))


@pytest.mark.slow
def test_every_reason_is_true_of_the_real_hands():
    given = Counter()
    unbeatable = penki("5S JS AH AS KS / KC QC KD QD 2H", "2S", "5S KC JS KD AH 2H")
    for deal in (*decisions("kozel", 50), *decisions("penki-kirciai", 100), unbeatable):
        view = read_view(deal.view(deal.to_act))
        for action in deal.legal:
            reason = reason_for(view, action)
            given[reason["code"]] += 1
            if reason["code"] not in OPINIONS:
                claim = CLAIMS[reason["code"]]
                assert claim(deal, action, reason["args"]), (deal.position(), action, reason)
    assert set(given) == {*CLAIMS, *OPINIONS}
