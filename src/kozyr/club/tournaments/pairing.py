"""Who meets whom. Teams are numbers, and come in the order of the standings or the seeding."""

import math
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import count
from typing import TypeAlias

Met: TypeAlias = Mapping[int, Set[int]]
Groups: TypeAlias = list[list[int]]

# For two at a table the search is complete. For more it can take for ever, so it is cut short.
_TRIES_FOR_LARGER_TABLES = 20_000


def table_sizes(teams: int, most: int) -> list[int]:
    """As few tables as will do, differing by at most one, the larger first."""
    tables = math.ceil(teams / most)
    return [teams // tables + (table < teams % tables) for table in range(tables)]


def _tables_for(
    seated: list[int], rest: Sequence[int], size: int, met: Met, repeats: int
) -> Iterator[tuple[list[int], int]]:
    """Each way to fill a table, nearest in the standings first, with the repeats still allowed."""
    if len(seated) == size:
        yield seated, repeats
        return
    for at, team in enumerate(rest):
        cost = sum(team in met.get(other, ()) for other in seated)
        if cost <= repeats:
            yield from _tables_for([*seated, team], rest[at + 1 :], size, met, repeats - cost)


def _search(
    ranked: Sequence[int], sizes: Sequence[int], met: Met, repeats: int, tries: float
) -> Groups | None:
    """Seats the field from the top, and goes back on a table only when those below are stuck."""
    hopeless: set[tuple[tuple[int, ...], int]] = set()
    tables: Groups = []
    waiting = tuple(ranked)
    stack = [(waiting, repeats, _tables_for([waiting[0]], waiting[1:], sizes[0], met, repeats))]
    while stack and (tries := tries - 1) > 0:
        waiting, allowed, choices = stack[-1]
        del tables[len(stack) - 1 :]
        table, spare = next(choices, ([], 0))
        if not table:
            hopeless.add((waiting, allowed))
            stack.pop()
            continue
        tables.append(table)
        rest = tuple(team for team in waiting if team not in table)
        if not rest:
            return tables
        if (rest, spare) not in hopeless:
            stack.append(
                (rest, spare, _tables_for([rest[0]], rest[1:], sizes[len(tables)], met, spare))
            )
    return None


def _fewest_repeats_in_turn(ranked: Sequence[int], sizes: Sequence[int], met: Met) -> Groups:
    waiting, tables = list(ranked), []
    for size in sizes:
        table = [waiting.pop(0)]
        while len(table) < size:
            table.append(
                min(waiting, key=lambda team: len(met.get(team, frozenset()) & set(table)))
            )
            waiting.remove(table[-1])
        tables.append(table)
    return tables


def swiss_tables(ranked: Sequence[int], sides: int, met: Met) -> Groups:
    """Everybody is seated, so at tables for two an odd field leaves one team alone."""
    sizes = table_sizes(len(ranked), sides)
    if sides > 2:
        found = _search(ranked, sizes, met, 0, _TRIES_FOR_LARGER_TABLES)
        return found or _fewest_repeats_in_turn(ranked, sizes, met)
    return next(
        filter(None, (_search(ranked, sizes, met, repeats, math.inf) for repeats in count()))
    )


def swiss_pairs(ranked: Sequence[int], met: Met, byes: Mapping[int, int]) -> Groups:
    """A team alone in its group has the bye: the lowest of those that have had the fewest."""
    if len(ranked) % 2 == 0 or len(ranked) == 1:
        return swiss_tables(ranked, 2, met)
    fewest = min(byes.get(team, 0) for team in ranked)
    due = [team for team in reversed(ranked) if byes.get(team, 0) == fewest]
    sizes = [2] * (len(ranked) // 2)
    for repeats in count():
        for bye in due:
            others = [team for team in ranked if team != bye]
            if pairs := _search(others, sizes, met, repeats, math.inf):
                return [*pairs, [bye]]
    raise AssertionError("With enough repeats, any field can be paired.")


def bracket(seeded: Sequence[int]) -> Groups:
    """The first round. The top seeds get the byes, and the best two can meet only in the final."""
    order = [0]
    while len(order) < max(2, len(seeded)):
        order = [seed for each in order for seed in (each, 2 * len(order) - 1 - each)]
    places = (order[at : at + 2] for at in range(0, len(order), 2))
    return [[seeded[seed] for seed in place if seed < len(seeded)] for place in places]


def next_in_bracket(winners: Groups) -> Groups:
    """From the winner of each place in the last round, if it has one."""
    return [one + other for one, other in zip(winners[::2], winners[1::2], strict=True)]


def snake(seeded: Sequence[int], sides: int) -> Groups:
    """Tables of equal strength: the seeds are dealt along them and back."""
    tables: Groups = [[] for _ in table_sizes(len(seeded), sides)]
    for at, team in enumerate(seeded):
        lap, place = divmod(at, len(tables))
        tables[-1 - place if lap % 2 else place].append(team)
    return tables


def teams_of(pairs: Sequence[list[str]], singles: Sequence[str], size: int) -> list[list[str]]:
    """Singles come strongest first, and the strongest is partnered with the weakest."""
    if size == 1:
        return [[person] for person in singles]
    middle = len(singles) // 2
    made = [[singles[at], singles[-1 - at]] for at in range(middle)]
    return [*pairs, *made, *([[singles[middle]]] if len(singles) % 2 else [])]
