"""The contests of `kozyr arena`: reading one from its arguments, and playing it with a bar."""

from kozyr.bots.arena.duplicate import Contest, Sample
from kozyr.bots.arena.players import player_named
from kozyr.bots.arena.report import in_words, report
from kozyr.bots.arena.round_robin import as_table, contest_of, pairs_to_play, round_robin
from kozyr.bots.arena.running import samples
from kozyr.bots.parts import why_no_expert
from kozyr.cli.progress import progress_bar
from kozyr.rules.errors import quoted
from kozyr.rules.games import game_named
from kozyr.rules.options import OptionValue


def _read_option(game: str, text: str) -> tuple[str, OptionValue]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ValueError(f"Write an option as NAME=VALUE, such as cards=24, not {quoted(text)}.")
    is_text = isinstance(vars(game_named(game).options()).get(name), str)
    if not is_text and value.isascii() and value.isdigit():
        return name, int(value)
    return name, {"true": True, "false": False}.get(value, value)


def read_contest(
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
    played: list[list[Sample]] = [[] for _ in contests]
    with progress_bar() as bar:
        task = bar.add_task("Playing", total=len(contests) * len(seeds))
        for contest, so_far in zip(contests, played, strict=True):
            for sample in samples(contest, seeds, jobs):
                so_far.append(sample)
                bar.advance(task)
    return played


def play_duel(contest: Contest, seeds: range, jobs: int) -> tuple[object, str]:
    result = report(contest, *_played([contest], seeds, jobs))
    return result, in_words(result)


def play_round_robin(everybody: Contest, seeds: range, jobs: int) -> tuple[object, str]:
    pairs = pairs_to_play(everybody)
    played = _played([contest_of(everybody, pair) for pair in pairs], seeds, jobs)
    result = round_robin(everybody, dict(zip(pairs, played, strict=True)))
    return result, as_table(result)
