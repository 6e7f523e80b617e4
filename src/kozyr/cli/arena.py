"""`kozyr arena`: which bot is the strongest, and by how much."""

import json
from typing import Annotated

import typer

from kozyr.bots.arena.duplicate import Contest, Sample
from kozyr.bots.arena.players import Forfeit, player_named
from kozyr.bots.arena.report import in_words, report
from kozyr.bots.arena.round_robin import as_table, contest_of, pairs_to_play, round_robin
from kozyr.bots.cores import cores
from kozyr.bots.parts import why_no_expert
from kozyr.rules.errors import RulesError, listed, quoted
from kozyr.rules.games import GAMES, game_named
from kozyr.rules.options import OptionValue

_FIRST_GAME = next(iter(GAMES))
_PLAYER = "A level, or a quoted command that speaks the `kozyr bot` protocol."


def _read_option(game: str, text: str) -> tuple[str, OptionValue]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ValueError(f"Write an option as NAME=VALUE, such as cards=24, not {quoted(text)}.")
    is_text = isinstance(vars(game_named(game).options()).get(name), str)
    if not is_text and value.isascii() and value.isdigit():
        return name, int(value)
    return name, {"true": True, "false": False}.get(value, value)


def arena(
    challenger: Annotated[str, typer.Argument(help=_PLAYER)],
    opponent: Annotated[str, typer.Argument(help="The same; it fills every other seat.")],
    more: Annotated[
        list[str] | None, typer.Argument(help="More players, for a round robin.")
    ] = None,
    game: Annotated[str, typer.Option(help=listed(GAMES, "or") + ".")] = _FIRST_GAME,
    option: Annotated[
        list[str] | None, typer.Option(help="A house rule, such as cards=24. May be repeated.")
    ] = None,
    partner: Annotated[
        str | None, typer.Option(help="The challenger's partner in a team, if not itself.")
    ] = None,
    matches: Annotated[
        bool, typer.Option("--matches", help="Play whole matches, as teams always do.")
    ] = False,
    seeds: Annotated[
        int, typer.Option(min=5, max=10**9, help="Sets of cards, each played from every side.")
    ] = 100,
    first_seed: Annotated[int, typer.Option(help="The seeds count up from this one.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes; by default, a core each.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(min=0.001, max=86400, help="Seconds that a command has for an answer.")
    ] = 10,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play bots against each other on duplicate cards."""
    names = [challenger, opponent, *(more or ())]
    try:
        contest = _contest(game, option or [], names, partner, timeout, matches)
    except (ValueError, RulesError) as error:
        raise typer.BadParameter(str(error)) from None
    try:
        play = _round_robin if more else _duel
        result, text = play(contest, range(first_seed, first_seed + seeds), jobs or cores())
    except Forfeit as forfeit:
        error_reply = {"error": {"code": "forfeit", "message": str(forfeit)}}
        typer.echo(json.dumps(error_reply) if as_json else str(forfeit), err=not as_json)
        raise typer.Exit(1) from None
    typer.echo(json.dumps(result) if as_json else text)


def _contest(
    game: str,
    options: list[str],
    names: list[str],
    partner: str | None,
    timeout: float,
    matches: bool,
) -> Contest:
    if len(names) > 2 and partner is not None:
        raise ValueError("In a round robin each player is its own partner, so leave out --partner.")
    if len(names) > 2 and len(set(names)) < len(names):
        raise ValueError("Name each player of a round robin once.")
    names = names if partner is None else [*names, partner]
    players = [player_named(name, timeout) for name in names]
    contest = Contest(game, dict(_read_option(game, text) for text in options), players, matches)
    if not contest.has_teams and partner is not None:
        raise ValueError("This game has no partners, so leave out --partner.")
    if "expert" in names and (why := why_no_expert(game)):
        raise ValueError(why)
    return contest


def _played(contests: list[Contest], seeds: range, jobs: int) -> list[list[Sample]]:
    # Imported here, so that the other commands start quickly.
    from kozyr.bots.arena.running import samples
    from kozyr.cli.progress import progress_bar

    played: list[list[Sample]] = [[] for _ in contests]
    with progress_bar() as bar:
        task = bar.add_task("Playing", total=len(contests) * len(seeds))
        for contest, so_far in zip(contests, played, strict=True):
            for sample in samples(contest, seeds, jobs):
                so_far.append(sample)
                bar.advance(task)
    return played


def _duel(contest: Contest, seeds: range, jobs: int) -> tuple[object, str]:
    result = report(contest, *_played([contest], seeds, jobs))
    return result, in_words(result)


def _round_robin(everybody: Contest, seeds: range, jobs: int) -> tuple[object, str]:
    pairs = pairs_to_play(everybody)
    played = _played([contest_of(everybody, pair) for pair in pairs], seeds, jobs)
    result = round_robin(everybody, dict(zip(pairs, played, strict=True)))
    return result, as_table(result)
