"""`kozyr arena`: which bot is the strongest, and by how much."""

import json
from typing import Annotated

import typer

from kozyr.bots.cores import cores
from kozyr.rules.errors import RulesError, listed
from kozyr.rules.games import GAMES

_FIRST_GAME = next(iter(GAMES))
_PLAYER = "A level, or a quoted command that speaks the `kozyr bot` protocol."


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
    # Imported here, so that the other commands start quickly.
    from kozyr.bots.arena.players import Forfeit
    from kozyr.cli.contests import play_duel, play_round_robin, read_contest

    names = [challenger, opponent, *(more or ())]
    try:
        contest = read_contest(game, option or [], names, partner, timeout, matches)
    except (ValueError, RulesError) as error:
        raise typer.BadParameter(str(error)) from None
    try:
        play = play_round_robin if more else play_duel
        result, text = play(contest, range(first_seed, first_seed + seeds), jobs or cores())
    except Forfeit as forfeit:
        error_reply = {"error": {"code": "forfeit", "message": str(forfeit)}}
        typer.echo(json.dumps(error_reply) if as_json else str(forfeit), err=not as_json)
        raise typer.Exit(1) from None
    typer.echo(json.dumps(result) if as_json else text)
