"""Drawing up a tournament's next round."""

from collections import Counter, defaultdict
from collections.abc import Callable

from kozyr.club.tournaments import pairing
from kozyr.club.tournaments.pairing import Groups
from kozyr.club.tournaments.plan import Round, Sitting
from kozyr.club.tournaments.scoring import finishing_order, opponents_of, standings
from kozyr.club.tournaments.story import Story


def _new_teams(story: Story) -> list[list[str]]:
    """From those who have checked in and have no team yet, the strongest team first."""
    if story.rounds and story.plan.format != "swiss":
        return []
    ready = [each for each in story.entrants.values() if each.checked_in and not each.out]
    by_key, rating = defaultdict(list), {each.person_id: each.rating for each in ready}
    for entrant in sorted(ready, key=lambda each: (-each.rating, each.entered_at)):
        if entrant.person_id not in story.team_of:
            by_key[entrant.pair_key].append(entrant.person_id)
    pairs = [people for people in by_key.values() if len(people) > 1]
    singles = [people[0] for people in by_key.values() if len(people) == 1]
    teams = pairing.teams_of(pairs, singles, story.plan.team_size)
    return sorted(teams, key=lambda team: -sum(rating[person] for person in team) / len(team))


def _by_standing(story: Story, newcomers: range) -> Groups:
    if len(story.rounds) >= story.plan.rounds:
        return []
    scores = {
        each.team: each.score
        for each in standings(story)
        if each.place and story.still_in(each.team)
    }
    scores |= dict.fromkeys(newcomers, 0.0)
    ranked = sorted(scores, key=lambda team: -scores[team])
    met = {team: set(others) for team, others in opponents_of(story).items()}
    if ranked and story.plan.format == "swiss" and story.plan.sides == 2:
        sittings = (sitting for each in story.rounds for sitting in each.sittings)
        byes = Counter(each.teams[0] or 0 for each in sittings if each.table is None)
        return pairing.swiss_pairs(ranked, met, byes)
    return pairing.swiss_tables(ranked, story.plan.sides, met) if ranked else []


def _going_on(story: Story, sitting: Sitting) -> list[int]:
    """The better half of a table, passing over any who have gone since."""
    order = finishing_order(story, sitting)
    return [team for team in order if story.still_in(team)][: max(1, len(order) // 2)]


def _by_elimination(story: Story, newcomers: range) -> Groups:
    sides = story.plan.sides
    if not story.rounds:
        draw = pairing.bracket(newcomers) if sides == 2 else pairing.snake(newcomers, sides)
        return draw if newcomers else []
    winners = [_going_on(story, sitting) for sitting in story.rounds[-1].sittings]
    left = sorted(team for each in winners for team in each)
    if len(winners) == 1 or len(left) < 2:
        return []
    return pairing.next_in_bracket(winners) if sides == 2 else pairing.snake(left, sides)


def _sides_of(story: Story, group: list[int], is_alone: bool) -> list[int | None]:
    """Bots fill a duplicate table, whose hands must all be held, and keep a lone team company."""
    filled = story.plan.format == "duplicate" or is_alone
    sides: list[int | None] = [*group, *[None] * (story.plan.sides - len(group) if filled else 0)]
    turn = len(story.rounds) % len(sides) if story.plan.format == "duplicate" else 0
    return sides[turn:] + sides[:turn]


def next_round(story: Story, moment: int, new_id: Callable[[], str]) -> Round | None:
    """None when the tournament has run its course."""
    new_teams, known = _new_teams(story), len(story.teams)
    draw = _by_elimination if story.plan.format == "knockout" else _by_standing
    groups = draw(story, range(known, known + len(new_teams)))
    if not groups:
        return None
    is_alone = sum(map(len, groups)) == 1
    if story.plan.format == "duplicate" and len(groups) == 1:
        groups.append([])  # Somebody else must hold the same cards.
    members = [*map(story.still_in, range(known)), *new_teams]

    def sitting(group: list[int]) -> Sitting:
        sides = _sides_of(story, group, is_alone)
        if len(sides) < 2:
            return Sitting(sides)
        people = [[] if team is None else members[team] for team in sides]
        seats = [
            team[at] if at < len(team) else None
            for at in range(story.plan.team_size)
            for team in people
        ]
        return Sitting(sides, new_id(), seats)

    return Round(moment, new_teams, [sitting(group) for group in groups])
