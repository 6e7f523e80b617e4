"""Who meets whom. Teams are numbers, and come in the order of the standings or the seeding."""

import math
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import combinations, groupby
from typing import TypeAlias

Met: TypeAlias = Mapping[int, Set[int]]
Groups: TypeAlias = list[list[int]]
Scores: TypeAlias = Mapping[int, float]

# A matching takes cubic time and holds the interpreter, so a large field is paired in sections.
# No repeat comes of that: a team has met 8 at most, and any 18 such teams can be paired anew.
_LARGEST_SECTION = 24
"""In pairs. A section of a divided field has at least half as many."""
# What a pairing avoids, the worst first. The last is straying from the order of the draw.
_A_REPEAT, _A_HUNDREDTH_APART = 10**18, 10**5
_STEPS_FOR_LARGER_TABLES = 100_000


def table_sizes(teams: int, most: int) -> list[int]:
    """As few tables as will do, differing by at most one, the larger first."""
    tables = math.ceil(teams / most)
    return [teams // tables + (table < teams % tables) for table in range(tables)]


class _Search:
    """Larger tables with no repeat. It could take for ever, so it gives up after so many steps."""

    def __init__(self, met: Met) -> None:
        self._met = met
        self._steps = _STEPS_FOR_LARGER_TABLES

    def seat(self, ranked: Sequence[int], sizes: Sequence[int]) -> Groups | None:
        """From the top. A stack, since 300 tables are too deep for recursion."""
        tables: Groups = []
        stack = [(ranked, self._filled([ranked[0]], ranked[1:], sizes[0]))]
        while stack:
            del tables[len(stack) - 1 :]
            waiting, choices = stack[-1]
            if (table := next(choices, None)) is None:
                stack.pop()
                continue
            tables.append(table)
            if not (rest := [team for team in waiting if team not in table]):
                return tables
            stack.append((rest, self._filled([rest[0]], rest[1:], sizes[len(tables)])))
        return None

    def _filled(self, seated: list[int], rest: Sequence[int], size: int) -> Iterator[list[int]]:
        if len(seated) == size:
            yield seated
            return
        for at, team in enumerate(rest):
            self._steps -= 1
            if self._steps < 0:
                return
            if self._met.get(team, frozenset()).isdisjoint(seated):
                yield from self._filled([*seated, team], rest[at + 1 :], size)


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
    """For more than two at a table."""
    sizes = table_sizes(len(ranked), sides)
    return _Search(met).seat(ranked, sizes) or _fewest_repeats_in_turn(ranked, sizes, met)


def _order_of_draw(ranked: Sequence[int], scores: Scores) -> list[int]:
    """Two by two: among equal scores, the top half against the bottom, and an odd one goes down."""
    order: list[int] = []
    for _, equals in groupby(ranked, scores.__getitem__):
        teams = list(equals)
        if len(order) % 2:
            order.append(teams.pop(0))
        half = len(teams) // 2
        order += [team for at in range(half) for team in (teams[at], teams[half + at])]
        order += teams[2 * half :]
    return order


def _matched(section: Sequence[int], scores: Scores, met: Met) -> Groups:
    import rustworkx  # Most of the time a club is not pairing.

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(section)
    for (at, one), (to, other) in combinations(enumerate(section), 2):
        apart = round(100 * (scores[one] - scores[other]))
        cost = _A_REPEAT * (other in met.get(one, ())) + _A_HUNDREDTH_APART * apart**2
        graph.add_edge(at, to, 2 * _A_REPEAT - cost - (to // 2 - at // 2) ** 2)
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [[section[at] for at in pair] for pair in sorted(map(sorted, pairs))]


def _paired(ranked: Sequence[int], scores: Scores, met: Met) -> Groups:
    order, pairs = _order_of_draw(ranked, scores), Groups()
    for size in table_sizes(len(order) // 2, _LARGEST_SECTION):
        pairs += _matched(order[2 * len(pairs) : 2 * (len(pairs) + size)], scores, met)
    return pairs


def swiss_pairs(
    ranked: Sequence[int], scores: Scores, met: Met, rests: Mapping[int, int]
) -> Groups:
    """Of an odd field, one team is alone: the lowest of those that have sat out the least."""
    if len(ranked) % 2 == 0:
        return _paired(ranked, scores, met)
    fewest, tried = min(rests.get(team, 0) for team in ranked), []
    for alone in (team for team in reversed(ranked) if rests.get(team, 0) == fewest):
        pairs = _paired([team for team in ranked if team != alone], scores, met)
        repeats = sum(other in met.get(one, ()) for one, other in pairs)
        tried.append((repeats, [*pairs, [alone]]))
        if not repeats:  # Always at once, but in a field of under 19.
            break
    return min(tried, key=lambda each: each[0])[1]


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


def _together(parties: Sequence[list[str]], size: int) -> list[list[str]]:
    """Each party goes into the first team that has room for all of it."""
    teams: list[list[str]] = []
    for party in sorted(parties, key=len, reverse=True):
        team = next((team for team in teams if len(team) + len(party) <= size), None)
        if team is None:
            teams.append([*party])
        else:
            team += party
    return teams


def teams_of(parties: Sequence[list[str]], singles: Sequence[str], size: int) -> list[list[str]]:
    """Singles come strongest first, and the strongest is partnered with the weakest.

    The middling ones fill up the parties that came by a link, and make any short team.
    """
    left, teams = list(singles), _together(parties, size)

    def middling(count: int) -> list[str]:
        return [left.pop(len(left) // 2) for _ in range(min(count, len(left)))]

    teams = [team + middling(size - len(team)) for team in teams]
    short = middling(len(left) % size)
    made = [[left[at] for at in team] for team in snake(range(len(left)), size)]
    return [*teams, *made, *([short] if short else [])]
