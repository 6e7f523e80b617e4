import sqlite3
import time
import zoneinfo
from contextlib import closing
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from zoneinfo import ZoneInfo

import icalendar
import msgspec
import pytest

from kozyr.club.settings import BadSettings, read_settings
from kozyr.club.tournaments.calendar import occurrences, read_calendar, zone_named
from kozyr.server.entry import HEADER
from tests.harness.club import altered, http, wait_for
from tests.harness.programs import Program
from tests.people.members import Member
from tests.tournaments.entrants import HOUR, execute, hold, page


@pytest.mark.parametrize("week", ["2027-03-25", "2027-10-28"])
@pytest.mark.parametrize("hour", ["03:30", "19:00"])
def test_a_change_of_clocks_neither_doubles_nor_loses_a_day(week, hour):
    (fixture,) = read_calendar([{"game": "kozel", "at": hour}])
    fixture, zone = (
        msgspec.structs.replace(fixture, zone="Europe/Vilnius"),
        ZoneInfo("Europe/Vilnius"),
    )
    first = datetime.fromisoformat(week).replace(tzinfo=zone)
    asked = (round(first.timestamp() * 1000) + hours * HOUR for hours in range(0, 24 * 5))
    starts = dict(each for moment in asked for each in occurrences(fixture, "daily", moment))
    local = [datetime.fromtimestamp(at / 1000, zone) for at in sorted(starts.values())]
    assert [each.date() for each in local] == [
        first.date() + timedelta(day) for day in range(len(local))
    ]
    assert sum(f"{each:%H:%M}" != hour for each in local) == (
        week == "2027-03-25" and hour == "03:30"
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('time_zone = "Vilnius"', "time_zone cannot be used"),
        ('[[tournaments]]\ngame = "kozel"\nat = "7pm"', '"at" must be a time'),
        (
            '[[tournaments]]\ngame = "kozel"\nat = "19:00"\nround = 3',
            "'round' is not one of its keys",
        ),
        ('[[tournaments]]\ngame = "kozel"\nat = "19:00"\ndeals = 9', '"deals" must be from 1 to 7'),
        ('[[tournaments]]\ngame = "chess"\nat = "19:00"', "chess"),
        ('[[tournaments]]\ngame = "kozel"\nat = "19:00"\n' * 2, "Tournament 2: It needs a name"),
    ],
)
def test_a_mistake_in_the_calendar_is_named(tmp_path, text, words):
    (tmp_path / "kozyr.toml").write_text(text)
    with pytest.raises(BadSettings, match=words):
        read_settings(tmp_path / "kozyr.toml")


def listed(club):
    return http.get(f"{club.url}/api/tournaments").raise_for_status().json()["tournaments"]


def test_a_new_club_has_two_daily_tournaments_and_a_weekly_duplicate_and_a_feed_of_them(club):
    own = [each for each in listed(club) if not each["name"]]
    kinds = {(each["game"], each["format"]) for each in own}
    assert kinds == {("kozel", "swiss"), ("penki-kirciai", "swiss"), ("kozel", "duplicate")}
    assert 15 <= len(own) <= 18
    feed = icalendar.Calendar.from_ical(http.get(f"{club.url}/api/tournaments.ics").content)
    starts = {str(event["url"]): event.start for event in feed.events}
    assert all(starts[each["url"]] == datetime.fromisoformat(each["starts_at"]) for each in own)


@pytest.mark.slow
def test_the_operator_moves_a_tournament_and_its_entries_move_with_it(own_club):
    tomorrow = (datetime.now(UTC) + timedelta(days=2)).date().isoformat()
    kozel = [
        each for each in listed(own_club) if (each["game"], each["format"]) == ("kozel", "swiss")
    ]
    id = next(each["id"] for each in kozel if each["starts_at"].startswith(tomorrow))
    ona = Program(own_club)
    ona.post(f"/api/web/tournaments/{id}/enter").raise_for_status()
    own_club.kill()
    (own_club.data / "kozyr.toml").write_text(
        'time_zone = "Etc/GMT-3"\n[[tournaments]]\ngame = "kozel"\nat = "12:30"'
    )
    own_club.start()
    after = listed(own_club)
    assert {each["game"] for each in after} == {"kozel"}
    assert {each["id"]: each["starts_at"] for each in after}[id] == f"{tomorrow}T09:30:00Z"
    assert page(ona, id)["me"]["state"] == "entered"


@pytest.mark.slow
def test_a_start_that_falls_in_downtime_is_put_off_and_an_empty_one_is_dropped(own_club):
    host = Member(own_club)
    entered, empty = hold(host, HOUR), hold(host, HOUR, repeats="daily")
    host.post(f"/api/web/tournaments/{entered}/enter").raise_for_status()
    own_club.kill()
    with closing(sqlite3.connect(own_club.data / "kozyr.sqlite3")) as store, store:
        store.execute(
            "UPDATE tournaments SET starts_at = ? WHERE organiser IS NOT NULL",
            [time.time_ns() // 10**6 + 100],
        )
    own_club.command = altered("a_minute_later")
    own_club.start()
    wait_for(lambda: page(host, empty)["overview"]["status"] == "dropped", "it to be dropped")
    told = wait_for(
        lambda: (it := page(host, entered))["overview"]["starts_at"] > it["now"] and it,
        "a new start",
    )
    assert (told["overview"]["status"], told["takes_entries"]) == ("coming", True)
    own_club.kill()
    own_club.start()
    assert len([each for each in listed(own_club) if each["name"] and each["id"] != entered]) == 1


def test_the_releases_time_zones_win_over_the_systems(tmp_path):
    (tmp_path / "Asia").mkdir()
    (tmp_path / "Asia/Tokyo").write_bytes((files("tzdata.zoneinfo") / "UTC").read_bytes())
    zoneinfo.reset_tzpath([tmp_path])
    try:
        assert datetime(2027, 1, 1, tzinfo=zone_named("Asia/Tokyo")).utcoffset() == timedelta(
            hours=9
        )
    finally:
        zoneinfo.reset_tzpath()


@pytest.mark.slow
def test_a_closed_clubs_feed_has_an_address_that_opens_nothing_else(own_club):
    def closed_with(code):
        own_club.kill()
        (own_club.data / "kozyr.toml").write_text(f'entry_code = "{code}"\ntournaments = []')
        own_club.start()
        asked = http.get(f"{own_club.url}/api/web/calendar-feed", headers={HEADER: code})
        return own_club.url + asked.json()["path"]

    host = Member(own_club)
    id = hold(host, HOUR, name=r"A\N;b")
    address = closed_with("first code")
    assert rb"SUMMARY:A\\N\;b" in http.get(address).content
    for other in (address.replace(".ics", ""), address[:-1], address.split("?")[0]):
        assert http.get(other).status_code == 403
    execute(own_club, f"UPDATE tournaments SET status = 'cancelled' WHERE id = '{id}'")
    new = closed_with("second code")
    assert http.get(own_club.url + "/api/" + address.split("/api/")[1]).status_code == 403
    assert icalendar.Calendar.from_ical(http.get(new).content).subcomponents
