"""`kozyr owner`, `moderators`, `reset-password` and `strike-out`, which work while it runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kozyr.cli.storage import Data, DatabaseUrl, backend_of, in_plain_words
from kozyr.club.refusal import Refusal

if TYPE_CHECKING:
    from sqlalchemy import Connection

Name = Annotated[str, typer.Argument(help="The member's name.")]

moderators = typer.Typer(help="Name the club's moderators.", no_args_is_help=True)


@contextmanager
def _club(data: Path | None, database: str | None) -> Iterator["Connection"]:
    with in_plain_words(Refusal), backend_of(data, database).while_serving() as db:
        yield db


def _set_moderator(name: str, data: Path | None, database: str | None, moderator: bool) -> None:
    from kozyr.club.people import operating, ownership

    with _club(data, database) as db:
        member = operating.find_member(db, name)
        ownership.set_moderator(db, member, moderator)
    print(f"{member.name} is {'a' if moderator else 'not a'} moderator.")


@moderators.command()
def add(name: Name, data: Data = None, database: DatabaseUrl = None) -> None:
    """Make a member a moderator."""
    _set_moderator(name, data, database, moderator=True)


@moderators.command()
def remove(name: Name, data: Data = None, database: DatabaseUrl = None) -> None:
    """Make a moderator an ordinary member again."""
    _set_moderator(name, data, database, moderator=False)


@moderators.command("list")
def list_moderators(data: Data = None, database: DatabaseUrl = None) -> None:
    """Print the moderators' names, one a line."""
    from kozyr.store import moderation

    with _club(data, database) as db:
        for moderator in moderation.moderators(db):
            print(moderator.name)


def owner(name: Name, data: Data = None, database: DatabaseUrl = None) -> None:
    """Make a member the club's owner. Any earlier owner stays a moderator."""
    from kozyr.club.people import operating, ownership

    with _club(data, database) as db:
        member = operating.find_member(db, name)
        ownership.make_owner(db, member.id, None)
    print(f"{member.name} owns the club.")


def reset_password(name: Name, data: Data = None, database: DatabaseUrl = None) -> None:
    """Sign a member out everywhere, and print a code with which they choose a new password."""
    from kozyr.club.people import operating

    with _club(data, database) as db:
        member = operating.find_member(db, name)
        code = operating.reset_password(db, member)
    print(f"{member.name} is signed out, and the old password no longer works.")
    print(f'Give them this code for "I forgot my password" on the sign-in page: {code}')


def strike_out(
    tournament: Annotated[str, typer.Argument(help="Its link, or the id that ends it.")],
    name: Annotated[str, typer.Argument(help="The player's name in the standings, or their id.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Strike a player out of a finished tournament, for good. Those below move up."""
    from kozyr.club.tournaments import operating

    with _club(data, database) as db:
        operating.strike_out(db, tournament.rpartition("/")[2], name)
    print(f"{name} is struck out.")
