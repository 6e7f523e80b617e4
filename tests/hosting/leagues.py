import time

from tests.people.members import Member

DAY = 86_400_000


def usual_league():
    now = round(time.time() * 1000)
    game = {"name": "Winter", "game": "penki-kirciai", "options": {"target": 2}, "players": 2}
    season = {"starts_at": now - DAY, "ends_at": now + 30 * DAY}
    return game | season | {"turn_seconds": 45, "legs": 1, "unplayed": "nothing"}


class League:
    """Made and played through our own client's routes."""

    def __init__(self, organiser, **plan):
        reply = organiser.post("/api/web/leagues", **usual_league() | plan)
        self.organiser, self.id = organiser, reply.raise_for_status().json()["id"]

    @classmethod
    def known(cls, viewer, id):
        """One that a browser has made."""
        league = cls.__new__(cls)
        league.organiser, league.id = viewer, id
        return league

    @classmethod
    def drawn(cls, club, teams, size=1, **plan):
        """Its organiser does not play."""
        league = cls(Member(club, "Organiser"), players=2 * size, **plan)
        league.teams = [[Member(club) for _ in range(size)] for _ in range(teams)]
        for team in league.teams:
            league.invite(*team).raise_for_status()
            for player in team:
                league.send(player, "accept").raise_for_status()
        league.send(league.organiser, "draw").raise_for_status()
        return league

    def send(self, person, what, **body):
        return person.post(f"/api/web/leagues/{self.id}/{what}", **body)

    def invite(self, *team):
        return self.send(self.organiser, "invite", names=[each.name for each in team])

    def page(self, viewer=None):
        return (
            (viewer or self.organiser).get(f"/api/web/leagues/{self.id}").raise_for_status().json()
        )

    def fixture(self, number=1):
        return self.page()["fixtures"][number - 1]

    def sides(self, number=1):
        fixture = self.fixture(number)
        return [self.teams[fixture[side] - 1] for side in ("home", "away")]

    def enter(self, person, home, away, number=1):
        return self.send(person, f"fixtures/{number}/result", home=home, away=away)

    def answer(self, person, home, away, number=1, *, agrees=True):
        return self.send(person, f"fixtures/{number}/answer", home=home, away=away, agrees=agrees)

    def table(self, person, number=1):
        return self.send(person, f"fixtures/{number}/table").raise_for_status().json()["id"]

    def points(self):
        return {row["team"]: row["points"] for row in self.page()["standings"]}
