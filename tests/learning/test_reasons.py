"""A hint's reason is true: each claim is held against the real hands, whatever action it is for."""

from collections import Counter
from random import Random

import pytest

import kozyr
from kozyr.bots.reasons import reason_for
from kozyr.rules.actions import cards_of, verb_of
from kozyr.rules.games.burkozel.pack import points_in
from kozyr.rules.games.kozel.pack import points
from kozyr.rules.seat_view import read_view
from tests.rules.examples import penki


def endings(deal, tricks):
    """Every way in which the deal can reach so many tricks, or its end."""
    if deal.result or len(deal.tricks) == tricks or deal._board.phase == "jink":
        return [deal]
    answers = [action for action in deal.legal if verb_of(action) not in ("seize", "bura")]
    return [end for action in answers for end in endings(deal.play(action), tricks)]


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
    board = deal._board
    is_partners = board.side_of(board.best.seat) == board.side_of(deal.to_act)
    return is_partners and (verb_of(action) == "throw" or action not in winners(deal))


def suit_in(deal, seat, card):
    ranking = deal._board.ranking
    return ranking.of_suit(deal.hands[seat], ranking.suit_of(card))


def is_top(deal, action, _args):
    held = [
        card
        for seat in range(len(deal.hands))
        if seat != deal.to_act
        for card in suit_in(deal, seat, action)
    ]
    return not any(deal._board.ranking.beats(card, action) for card in held)


def trumps_in(deal):
    return set(deal.hands[deal.to_act]) & set(deal._board.ranking.trumps)


def trick_points(deal, action):
    return str(points(action) + sum(points(card) for _, card in deal.trick))


def sets_of(deal, verb):
    return [cards_of(action) for action in deal.legal if verb_of(action) == verb]


def cards_that_beat(deal):
    sets = sets_of(deal, "play") if deal.game == "burkozel" else [winners(deal)]
    return {card for cards in sets for card in cards}


def heads_with_points(deal, action, args):
    lying = [card for _, card in deal.trick]
    is_true_count = args["points"] == str(points_in([*lying, *cards_of(action)]))
    return is_true_count and deal.play(action)._board.best.seat == deal.to_act


def wins_the_match(deal, action, _args):
    ends = endings(deal.play(action), len(deal.tricks) + 1)
    return {end.result and end.result.match_winner for end in ends} == {
        deal._board.side_of(deal.to_act)
    }


def needs_one_trick(board):
    return board.running_scores[board.side_of(board.best.seat)] + 5 >= board.options.target


CLAIMS = {
    "forced": lambda deal, *_: len(deal.legal) == 1,
    "beats": beats,
    "beats_cheaply": lambda deal, action, args: (
        beats(deal, action, args)
        and not any(deal._board.ranking.beats(action, other) for other in winners(deal))
    ),
    "keeps": lambda deal, action, args: (
        args["kept"][0] in cards_that_beat(deal) - set(cards_of(action))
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
    "takes_the_match": wins_the_match,
    "saves_the_match": lambda deal, *rest: beats(deal, *rest) and needs_one_trick(deal._board),
    "shows_bura": lambda deal, action, _: deal.play(action).result.kind == "bura",
    "seizes": lambda deal, action, _: len(deal.play(action).trick) == 4,
    "leads_winners": takes_the_trick,
    "leads_several": lambda deal, action, _: not deal.trick and len(cards_of(action)) > 1,
    "beats_last": lambda *case: heads_with_points(*case) and takes_the_trick(*case),
    "beats_for_now": heads_with_points,
    "throws_to_partner": lambda deal, action, args: (
        partner_leads(deal, action, args) and args["points"] == str(points_in(cards_of(action)))
    ),
    "throws_least": lambda deal, action, _: (
        not sets_of(deal, "play")
        and points_in(cards_of(action)) == min(map(points_in, sets_of(deal, "throw")))
    ),
    "throws_to_keep": lambda deal, action, _: (
        not sets_of(deal, "play") and points_in(cards_of(action))
    ),
}
OPINIONS = {"judgement", "offers", "accepts", "stops", "jinks"}


TABLES = {
    "kozel": [{"cards": 24}, {"cards": 24}, {"cards": 28, "trumps": "shown"}],
    "penki-kirciai": [{"players": 2}, {"players": 3}],
    "twenty-five": [{"players": 3, "target": 10}, {"players": 4, "sides": 2, "target": 15}],
    "burkozel": [{"players": 2}, {"players": 2}, {"players": 3, "throw": "up"}, {"players": 4}],
}


def decisions(game, deals):
    for seed in range(deals):
        whim = Random(seed)
        options = whim.choice(TABLES[game])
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
    deals = {"kozel": 50, "penki-kirciai": 100, "twenty-five": 30, "burkozel": 40}
    for deal in (*(each for game in deals for each in decisions(game, deals[game])), unbeatable):
        view = read_view(deal.view(deal.to_act))
        for action in deal.legal:
            reason = reason_for(view, action)
            given[reason["code"]] += 1
            if reason["code"] not in OPINIONS:
                claim = CLAIMS[reason["code"]]
                assert claim(deal, action, reason["args"]), (deal.position(), action, reason)
    assert set(given) == {*CLAIMS, *OPINIONS}
