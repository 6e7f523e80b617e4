"""Information-set Monte Carlo tree search, with one tree and availability counts."""

from math import log, sqrt

import numpy as np

from benchmarks.bots.imagining import imagine
from benchmarks.bots.rules_of_thumb import play_to_the_end
from kozyr.bots.games.burkozel.expert.sets import WHOLE_HAND, cards_in, set_of
from kozyr.bots.search.compiled import Array, Real, Struct, Whole, kernel, subroutine
from kozyr.bots.search.deal import ACTIONS, Deal
from kozyr.bots.search.intrinsics import copied, size
from kozyr.bots.search.rng import Rng, any_of
from kozyr.bots.search.rules import choices, is_over, payoff, play
from kozyr.bots.search.tally import Tally
from kozyr.bots.search.worlds import Evidence

ROOT = NO_NODE = 0


class Node(Struct):
    action: Whole
    # Of a set in Burkozel, whose number depends on the rest of the hand.
    cards: Whole
    seat: Whole
    parent: Whole
    child: Whole
    sibling: Whole
    visits: Whole
    available: Whole
    total: Real


TREE = Node.many(200_000)


@kernel
def ismcts(
    origin: Deal,
    evidence: Evidence,
    stakes: Array,
    tally: Tally,
    rng: Rng,
    tree: Array,
    budget: int,
    noise: float,
    exploration: float,
) -> int:
    """`budget` counts simulated actions. It stops once the rest could not change its choice."""
    nodes, spent = 1, 0
    tree[ROOT].child = tree[ROOT].visits = 0
    while spent < budget:
        trial, node, is_new = copied(origin), ROOT, False
        if not imagine(trial, evidence, rng):
            break
        while not is_over(trial) and not is_new:
            actions = tally.running if node == ROOT else choices(trial)
            child, untried = _select(tree, node, trial, actions, tally, exploration)
            if untried:
                if nodes == len(tree):
                    break
                child, nodes, is_new = nodes, nodes + 1, True
                _grow(tree, node, child, any_of(rng, untried), trial)
            node = child
            play(trial, _action_at(tree[node], trial))
            spent += 1
        spent += play_to_the_end(trial, rng, noise)
        while node != ROOT:
            tree[node].visits += 1
            tree[node].total += payoff(trial, stakes, tree[node].seat)
            node = tree[node].parent
        tree[ROOT].visits += 1
        if _most_visited(tree)[1] > (budget - spent) * tree[ROOT].visits / spent:
            break
    tally.spent = spent
    return _most_visited(tree)[0]


@subroutine
def _select(
    tree: Array, node: int, deal: Deal, actions: int, tally: Tally, exploration: float
) -> tuple[int, int]:
    """The child with the best upper bound, and the actions that have no child yet."""
    best, highest, child, untried = NO_NODE, -np.inf, tree[node].child, actions
    while child != NO_NODE:
        each = tree[child]
        action = _action_at(each, deal)
        if actions >> action & 1:
            untried ^= 1 << action
            each.available += 1
            bound = each.total / each.visits
            if size(actions) > 1:
                bound += exploration * sqrt(log(each.available) / each.visits)
                bound += tally.bonuses[each.action] if node == ROOT else 0.0
            if bound > highest:
                best, highest = child, bound
        child = each.sibling
    return best, untried


@subroutine
def _action_at(node: Node, deal: Deal) -> int:
    """In this world. A number that is never legal, if the node's cards are not held."""
    if not node.cards:
        return node.action
    hand = deal.hands[deal.turn]
    is_held = deal.turn == node.seat and not node.cards & ~hand
    return node.action & ~WHOLE_HAND | set_of(hand, node.cards) if is_held else ACTIONS


@subroutine
def _grow(tree: Array, parent: int, child: int, action: int, deal: Deal) -> None:
    node = tree[child]
    node.action, node.seat, node.parent, node.sibling = (
        action,
        deal.turn,
        parent,
        tree[parent].child,
    )
    node.cards = cards_in(deal.hands[deal.turn], action) if deal.stock_size else 0
    node.child, node.visits, node.available, node.total = NO_NODE, 0, 1, 0.0
    tree[parent].child = child


@subroutine
def _most_visited(tree: Array) -> tuple[int, int]:
    """The action, and its lead in visits."""
    action, most, second, child = 0, 0, 0, tree[ROOT].child
    while child != NO_NODE:
        visits = tree[child].visits
        second = max(second, min(most, visits))
        if visits > most:
            action, most = tree[child].action, visits
        child = tree[child].sibling
    return action, most - second
