"""The `kozyr` command."""

import typer

from kozyr.cli.arena import arena
from kozyr.cli.bot import bot
from kozyr.cli.referee import referee
from kozyr.cli.serve import serve
from kozyr.cli.train import train

app = typer.Typer(
    help="Kozyr: a card club for Kozel and Penki Kirčiai.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve, referee, bot, arena, train):
    app.command()(command)
