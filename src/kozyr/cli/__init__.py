"""The `kozyr` command."""

import io
import sys

import typer

from kozyr.cli.arena import arena
from kozyr.cli.backup import backup, restore
from kozyr.cli.bot import bot
from kozyr.cli.db import db
from kozyr.cli.members import moderators, owner, reset_password, strike_out
from kozyr.cli.puzzles import puzzles
from kozyr.cli.referee import referee
from kozyr.cli.replay import replay
from kozyr.cli.review import review
from kozyr.cli.serve import serve
from kozyr.cli.train import train
from kozyr.cli.verify import verify
from kozyr.rules.games import titles

app = typer.Typer(
    help=f"Kozyr: a card club for {titles()}.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.callback()
def _before_any_command() -> None:
    # Names, paths and suit signs must not stop the output where its encoding lacks their letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


_FOR_OPERATORS = (serve, backup, restore, owner, reset_password, strike_out)
for command in (*_FOR_OPERATORS, replay, review, verify, referee, bot, arena, train, puzzles):
    app.command()(command)
app.add_typer(db, name="db")
app.add_typer(moderators, name="moderators")
