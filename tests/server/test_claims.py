"""Asking for a guest's seat from another browser."""

from tests.harness.club import wait_for
from tests.harness.programs import Program, TableSocket, my_turn, refusal, table_for_two
from tests.lobby.test_tables import play_to_deal
from tests.people.members import PASSWORD, unused


def away(club):
    """A table, the seat to act, its player, who is not connected, and the other."""
    table, ona, jonas = table_for_two(club)
    seat = ona.state(table)["you"]["seat"]
    wait_for(lambda: not jonas.state(table)["seats"][seat]["connected"], "the seat to be left")
    return table, seat, ona, jonas


def approve(approver, table, seat):
    claim = approver.state(table)["seats"][seat]["claim"]
    return approver.web(table, "answer-claim", claim=claim, approve=True)


def test_a_claim_gives_the_seat_from_the_next_deal_until_its_holder_ends_it(club):
    table, seat, ona, jonas = away(club)
    claimant = Program(club, "Ona again")
    claimant.web(table, "claim", seat=seat).raise_for_status()
    assert refusal(approve(claimant, table, seat)) == (403, "not_seated")
    with claimant.connect(table) as claiming, jonas.connect(table) as other:
        approve(jonas, table, seat).raise_for_status()
        with TableSocket(club, table) as watching:
            told = watching.state["seats"][seat]
        assert (told["name"], told["claimant"], told["bot"]) == (ona.name, "Ona again", "normal")
        play_to_deal(other, 2)
        taken = claiming.until(lambda state: state["deal_number"] == 2)
    earlier = [state for state in claiming.received if state["deal_number"] == 1]
    assert [state["view"]["dealt"] for state in earlier] == [[]] * len(earlier)
    assert (taken["you"]["seat"], taken["you"]["host"]) == (seat, False)
    told = taken["seats"][seat]
    assert (told["name"], told["person"]) == ("Ona again", claimant.id)
    assert (told["first_holder"], ona.state(table)["you"]["lent_seat"]) == (ona.name, seat)
    assert ona.state(table)["view"]["dealt"] == []

    assert ona.join(table) == seat
    back = ona.state(table)
    assert (back["you"]["shared_deal"], back["view"]["dealt"]) == (2, taken["view"]["dealt"])
    assert claimant.state(table)["view"]["dealt"] == []


def test_a_holder_who_is_back_before_the_next_deal_has_shown_nothing(club):
    table, seat, ona, jonas = away(club)
    claimant = Program(club)
    claimant.web(table, "claim", seat=seat).raise_for_status()
    approve(jonas, table, seat).raise_for_status()
    ona.join(table)
    you, told = ona.state(table)["you"], claimant.state(table)
    assert (you["seat"], you["shared_deal"]) == (seat, None)
    assert (told["you"]["booked_seat"], told["seats"][seat]["claimant"]) == (None, None)


def test_a_claim_keeps_the_shuffle_verifiable(club):
    ona, jonas, claimant = Program(club), Program(club), Program(club)
    table = ona.create("penki-kirciai", ["open", "open"])
    ona.join(table, entropy="ab")
    jonas.join(table)
    claimant.web(table, "claim", seat=0).raise_for_status()
    with claimant.connect(table), jonas.connect(table) as other:
        approve(jonas, table, 0).raise_for_status()
        play_to_deal(other, 2)
    for person in (claimant, jonas):
        person.web(table, "leave").raise_for_status()
    assert jonas.record(table)["shuffle"]["entropy"] == ["ab", ""]


def test_a_members_seat_cannot_be_claimed_though_they_joined_it_as_a_guest(club):
    table, seat, ona, jonas = away(club)
    Program(club).web(table, "claim", seat=seat).raise_for_status()
    ona.post("/api/web/register", name=unused("Ona"), password=PASSWORD).raise_for_status()
    assert refusal(approve(jonas, table, seat)) == (409, "members_seat")
    assert refusal(Program(club).web(table, "claim", seat=seat)) == (409, "members_seat")


def test_a_seat_cannot_be_claimed_while_its_player_is_connected(club):
    table, seat, ona, jonas = away(club)
    stranger = Program(club)
    stranger.web(table, "claim", seat=seat).raise_for_status()
    with ona.connect(table) as socket:
        assert my_turn(socket.state)
        assert refusal(approve(jonas, table, seat)) == (409, "seat_connected")
        assert refusal(Program(club).web(table, "claim", seat=seat)) == (409, "seat_connected")
        claim = socket.state["seats"][seat]["claim"]
        ona.web(table, "answer-claim", claim=claim, approve=False).raise_for_status()
    assert stranger.state(table)["you"]["claimed_seat"] is None


def test_an_approval_cannot_land_on_a_later_claim(club):
    table, seat, _, jonas = away(club)
    Program(club).web(table, "claim", seat=seat).raise_for_status()
    claim = jonas.state(table)["seats"][seat]["claim"]
    Program(club).web(table, "claim", seat=seat).raise_for_status()
    assert refusal(jonas.web(table, "answer-claim", claim=claim, approve=True)) == (409, "no_claim")
    assert refusal(jonas.web(table, "claim", seat=seat)) == (409, "already_seated")


def test_a_lone_players_seat_and_a_bots_cannot_be_claimed(club):
    table, stranger = Program(club).create("penki-kirciai", ["me", "bot:easy"]), Program(club)
    assert refusal(stranger.web(table, "claim", seat=0)) == (409, "nobody_to_approve")
    assert refusal(stranger.web(table, "claim", seat=1)) == (400, "bad_seats")
