"""A deal in words: all of it with open cards, or what one seat knows."""

from collections.abc import Iterable

from kozyr.rules.actions import PLAY, verb_of
from kozyr.rules.cards import FULL_PACK, Card
from kozyr.rules.deal import Deal
from kozyr.rules.schemas import View
from kozyr.rules.tricks import Play


def open_cards(deal: Deal) -> str:
    view = deal.view(None)
    lines = [f"{deal.game}, scores {' '.join(map(str, view['scores']))}, {_setting(view)}"]
    lines += [f"Seat {seat}: {_sorted(hand) or '-'}" for seat, hand in enumerate(deal.hands)]
    if deal._hidden.stock:
        lines.append(f"Stock: {' '.join(deal._hidden.stock)}")
    if calls := [action for action in deal.actions if verb_of(action) != PLAY]:
        lines.append(f"Calls: {' '.join(calls)}")
    lines += [f"{_trick(plays)}, taken by seat {winner}" for plays, winner in deal.tricks]
    if deal.trick:
        lines.append(_trick(deal.trick))
    if deal.result:
        lines.append(f"Result: {deal.result.kind}, scores {' '.join(map(str, deal.result.scores))}")
    else:
        lines.append(f"Seat {deal.to_act} to act: {' '.join(sorted(deal.legal))}")
    return "\n".join(lines)


def known_to_seat(view: View) -> str:
    """Equal for two deals at one table just when the seat cannot tell them apart."""
    dealt, actions = _sorted(view["dealt"]), " ".join(view["actions"])
    void = " (void)" if view["to_act"] is None and not actions else ""
    return f"seat {view['seat']}, {_setting(view)}, dealt {dealt}{void} | {actions}"


def _setting(view: View) -> str:
    facts = [f"dealer {view['dealer']}"]
    if "turn_up" in view:
        facts.append(f"turn-up {view['turn_up']}")
    if "first_leader" in view:
        facts.append(f"first leader {view['first_leader']}")
    if shown := view.get("shown"):
        facts.append(f"shown {' '.join(shown)}")
    if view.get("doubled"):
        facts.append("doubled")
    return ", ".join(facts)


def _sorted(cards: Iterable[Card]) -> str:
    return " ".join(sorted(cards, key=FULL_PACK.index))


def _trick(plays: tuple[Play, ...]) -> str:
    return f"Led by seat {plays[0].seat}: {' '.join(card for _, card in plays)}"
