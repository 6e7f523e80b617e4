"""Who meets whom. Teams are numbers, and come in the order of the standings or the seeding."""

import math
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import count
from typing import TypeAlias

Met: TypeAlias = Mapping[int, Set[int]]
Groups: TypeAlias = list[list[int]]

# For two at a table the search is complete. For more it can take for ever, so it is cut short.
_STEPS_FOR_LARGER_TABLES = 100_000


def table_sizes(teams: int, most: int) -> list[int]:
    """As few tables as will do, differing by at most one, the larger first."""
    tables = math.ceil(teams / most)
    return [teams // tables + (table < teams % tables) for table in range(tables)]


class _Search:
    """Seats the field from the top, and goes back on a table only when those below are stuck."""

    def __init__(self, met: Met, steps: float = math.inf) -> None:
        self._met = met
        self._steps = steps
        self._hopeless: set[tuple[tuple[int, ...], int]] = set()

    def seat(self, ranked: Sequence[int], sizes: Sequence[int], repeats: int) -> Groups | None:
        """With at most so many repeats. A stack, since 500 tables are too deep for recursion."""
        tables: Groups = []
        stack = [self._choices(tuple(ranked), sizes[0], repeats)]
        while stack:
            del tables[len(stack) - 1 :]
            if (choice := next(stack[-1], None)) is None:
                stack.pop()
                continue
            table, rest, spare = choice
            tables.append(table)
            if not rest:
                return tables
            stack.append(self._choices(rest, sizes[len(tables)], spare))
        return None

    def _choices(
        self, waiting: tuple[int, ...], size: int, repeats: int
    ) -> Iterator[tuple[list[int], tuple[int, ...], int]]:
        """Each table for the best who is waiting, with who is left and the repeats to spare."""
        if (waiting, repeats) not in self._hopeless:
            for table, spare in self._filled([waiting[0]], waiting[1:], size, repeats):
                yield table, tuple(team for team in waiting if team not in table), spare
            self._hopeless.add((waiting, repeats))

    def _filled(
        self, seated: list[int], rest: Sequence[int], size: int, repeats: int
    ) -> Iterator[tuple[list[int], int]]:
        if len(seated) == size:
            yield seated, repeats
            return
        for at, team in enumerate(rest):
            self._steps -= 1
            if self._steps < 0:
                return
            cost = sum(team in self._met.get(other, ()) for other in seated)
            if cost <= repeats:
                yield from self._filled([*seated, team], rest[at + 1 :], size, repeats - cost)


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
        found = _Search(met, _STEPS_FOR_LARGER_TABLES).seat(ranked, sizes, 0)
        return found or _fewest_repeats_in_turn(ranked, sizes, met)
    return next(filter(None, (_Search(met).seat(ranked, sizes, repeats) for repeats in count())))


def swiss_pairs(ranked: Sequence[int], met: Met, byes: Mapping[int, int]) -> Groups:
    """A team alone in its group has the bye: the lowest of those that have had the fewest."""
    if len(ranked) % 2 == 0 or len(ranked) == 1:
        return swiss_tables(ranked, 2, met)
    fewest = min(byes.get(team, 0) for team in ranked)
    due = [team for team in reversed(ranked) if byes.get(team, 0) == fewest]
    sizes, search = [2] * (len(ranked) // 2), _Search(met)
    for repeats in count():
        for bye in due:
            others = [team for team in ranked if team != bye]
            if pairs := search.seat(others, sizes, repeats):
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
