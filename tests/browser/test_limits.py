"""A limit, as a person meets it."""

from contextlib import ExitStack

from tests.operation.visitors import SMALL, Visitor, forwarded, new_address


def test_a_page_says_that_too_many_are_open_and_comes_in_when_there_is_room(player, guarded_club):
    program = Visitor(guarded_club)
    table = program.create("penki-kirciai", ["me", "open"])
    ona = player(at=guarded_club, extra_http_headers=forwarded(new_address())).become(program)
    with ExitStack() as held:
        for _ in range(SMALL):
            held.enter_context(program.connect(table))
        ona.page.goto(f"/t/{table}")
        ona.sees("Too many of the club's pages are open")
    ona.sees("Invite friends")
