"""The club's days, streaks, and the comparing of tries."""

import json
from datetime import UTC, datetime

import pytest

from kozyr.club.daily.dates import date_at, end_of, streak_of
from kozyr.club.daily.standings import Standings
from kozyr.store.days import Try


def moment(text):
    return round(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp() * 1000)


@pytest.mark.parametrize(
    ("zone", "date", "end"),
    [
        ("Europe/Vilnius", "2027-03-27", "2027-03-27T22:00"),
        ("Europe/Vilnius", "2027-03-28", "2027-03-28T21:00"),
        ("America/Havana", "2019-03-09", "2019-03-10T05:00"),  # Its clocks skipped this midnight.
    ],
)
def test_a_day_ends_at_the_clubs_midnight(zone, date, end):
    assert end_of(date, zone) == moment(end)
    assert date_at(moment(end) - 1, zone) == date < date_at(moment(end), zone)


@pytest.mark.parametrize(("today", "now"), [("03-01", 2), ("03-02", 2), ("03-03", 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(today, now):
    played = ["2027-03-01", "2027-02-28", "2026-12-31", "2027-01-01", "2027-01-02"]
    assert streak_of(played, f"2027-{today}") == {"now": now, "best": 3}


def a_try(who, game, *deals, date="2027-01-01"):
    played = [{"kind": "", "scores": scores, "points": [0] * len(scores)} for scores in deals]
    person, bot = (None, who) if who == "expert" else (who, None)
    return Try(who, date, game, person, bot, "finished", json.dumps(played))


def test_a_smaller_penalty_beats_the_expert_and_a_deal_it_has_not_played_earns_nothing_yet():
    expert = a_try("expert", "kozel", [4, 0], [0, 2], [0, 2])
    ona = a_try("Ona", "kozel", [2, 0], [0, 2], [2, 0], [0, 4])
    assert [tuple(deal.values()) for deal in Standings([expert, ona]).compared(ona)] == [
        (-2, -4, 2),
        (2, 2, 1),
        (-2, 2, 0),
        (4, None, 0),
    ]


def test_points_decide_then_the_score_and_equals_share_a_place():
    gains = {"expert": (5, 5), "Ona": (10, 0), "Jonas": (10, 0), "Rūta": (15, 0), "Vera": (10, 5)}
    tries = [
        a_try(who, "twenty-five", *([gain, 5, 0] for gain in own)) for who, own in gains.items()
    ]
    ranked = Standings(tries).ranked(tries, lambda _: True)
    assert {each.tries[0].table_id: each.place for each in ranked} == {
        "Vera": 1,
        "Rūta": 2,
        "expert": 3,
        "Ona": 3,
        "Jonas": 3,
    }
