"""The exact outcome of a deal of Kozel played with open cards, from any point in the play."""

from typing import Annotated

from kozyr.bots.games.kozel.expert.kernel import (
    CLUB_QUEEN,
    LOST_FOUR,
    POINTS,
    SHAMOK,
    WON_FOUR,
    WON_LYUSYA,
    outcome_with,
    play,
)
from kozyr.bots.search.compiled import Array, Struct, Whole, kernel, subroutine
from kozyr.bots.search.deal import FIRST_PLAIN, TRUMPS, Deal, beating, suit_of
from kozyr.bots.search.intrinsics import copied, first, size
from kozyr.bots.search.rules import choices, is_over

_SLOTS = 1 << 14
_KEY, _WORLD, _ENOUGH, _TOO_FEW = range(4)


class Solver(Struct):
    # For positions between tricks: how many card points are enough for team 0, and too few.
    known: Annotated[Array, "i8", (_SLOTS, 4)]
    world: Whole
    # The outcome if the queen is caught, or -1 if she cannot be.
    catch: Whole
    positions: Whole


@subroutine
def take_up(solver: Solver, deal: Deal) -> None:
    """Forget the last world, and get ready for positions that follow from this one."""
    solver.world += 1
    shamok = queen = -1
    for seat in range(4):
        cards = deal.hands[seat] | (1 << deal.best if deal.laid and seat == deal.holder else 0)
        shamok = seat & 1 if cards >> SHAMOK & 1 else shamok
        queen = seat & 1 if cards >> CLUB_QUEEN & 1 else queen
    is_possible = deal.catch and shamok >= 0 and shamok + queen == 1
    solver.catch = (WON_FOUR if queen else LOST_FOUR) if is_possible else -1


@subroutine
def _bounds(solver: Solver, deal: Deal) -> tuple[int, int]:
    """The worst and the best outcome left for team 0, between tricks."""
    if is_over(deal):
        return deal.outcome + 0, deal.outcome + 0
    sure = copied(deal)
    for team in range(2):
        points = _sure_points(deal, team)
        sure.points[team] += points
        sure.tricks[team] += points > 0
    worst, best = outcome_with(sure, 1), outcome_with(sure, 0)
    if solver.catch >= 0 and not deal.played & (1 << SHAMOK | 1 << CLUB_QUEEN):
        return min(worst, solver.catch), max(best, solver.catch)
    return worst, best


@subroutine
def _sure_points(deal: Deal, team: int) -> int:
    """A trump above all of the opponents' brings its own points home, whenever it is played."""
    theirs = (deal.hands[1 - team] | deal.hands[3 - team]) & TRUMPS
    ours = (deal.hands[team] | deal.hands[team + 2]) & TRUMPS & ((theirs & -theirs) - 1)
    points = 0
    while ours:
        points += POINTS[first(ours)]
        ours &= ours - 1
    return points


@subroutine
def _appeal(deal: Deal, card: int) -> int:
    """A guess, for trying the best card first: who takes the trick, and at what cost."""
    suit = suit_of(deal.led if deal.laid else card)
    best, holder = card, deal.turn + 0
    if deal.laid and not beating(deal.best) >> card & 1:
        best, holder = deal.best + 0, deal.holder + 0
    freedom = 0
    for step in range(1, 4 - deal.laid):
        seat = (deal.turn + step) & 3
        playable = deal.hands[seat] & suit or deal.hands[seat]
        freedom += size(playable) * (step & 1)
        if playable & beating(best):
            best, holder = first(playable & beating(best)), seat
    appeal: int = 100 + 10 * POINTS[card] + 10 * deal.trick_points
    appeal = -appeal if (holder ^ deal.turn) & 1 else appeal
    if card < FIRST_PLAIN:
        appeal -= 90 - card * 5 if deal.laid else 0
    return appeal - 15 * freedom


@subroutine
def _most_promising(deal: Deal, actions: int) -> int:
    best, most = first(actions), -(1 << 30)
    if actions & (actions - 1):
        while actions:
            appeal = _appeal(deal, first(actions))
            if appeal >= most:
                best, most = first(actions), appeal
            actions &= actions - 1
    return best


@kernel
def _reaches(solver: Solver, deal: Deal, goal: int) -> bool:
    """Whether team 0 can force this outcome or a better one."""
    solver.positions += 1
    key = slot = 0
    if deal.laid == 0 or is_over(deal):
        worst, best = _bounds(solver, deal)
        if worst >= goal or best < goal:
            return worst >= goal
        have_tricks = (deal.tricks[0] > 0) * 2 + (deal.tricks[1] > 0)
        key = deal.played << 7 | goal << 4 | have_tricks << 2 | deal.turn
        slot = key * 6364136223846793005 >> 50 & (_SLOTS - 1)
        if solver.known[slot, _KEY] == key and solver.known[slot, _WORLD] == solver.world:
            if deal.points[0] >= solver.known[slot, _ENOUGH]:
                return True
            if deal.points[0] <= solver.known[slot, _TOO_FEW]:
                return False
    wanted, actions = deal.turn & 1 == 0, choices(deal)
    answer = not wanted
    while actions and answer != wanted:
        card, after = _most_promising(deal, actions), copied(deal)
        actions ^= 1 << card
        play(after, card)
        answer = _reaches(solver, after, goal)
    if key:
        _remember(solver, slot, key, deal.points[0], answer)
    return answer


@subroutine
def _remember(solver: Solver, slot: int, key: int, points: int, is_enough: bool) -> None:
    entry = solver.known[slot]
    if entry[_KEY] != key or entry[_WORLD] != solver.world:
        entry[_KEY], entry[_WORLD], entry[_ENOUGH], entry[_TOO_FEW] = key, solver.world, 121, -1
    entry[_ENOUGH if is_enough else _TOO_FEW] = points


@subroutine
def outcome_of(solver: Solver, deal: Deal, guess: int) -> int:
    """The nearer the guess, the quicker."""
    if not _reaches(solver, deal, guess):
        guess -= 1
        while not _reaches(solver, deal, guess):
            guess -= 1
        return guess
    while guess < WON_LYUSYA and _reaches(solver, deal, guess + 1):
        guess += 1
    return guess
