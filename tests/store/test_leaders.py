import pytest
from sqlalchemy import insert

from kozyr.store.people import Person, add_person
from kozyr.store.ratings import Leader, Ratings
from kozyr.store.schema import ratings

pytestmark = pytest.mark.anyio

RATED = [
    (Person("third", "Ona", member=True), "kozel", 21.0, 10),
    (Person("first", "Rasa", member=True, bot_account=True), "kozel", 29.5, 12),
    (Person("second", "Иван", member=True, avatar="fox"), "kozel", 25.0, 19),
    (Person("guest", "Jonas"), "kozel", 40.0, 12),
    (Person("banned", "Petras", member=True, banned=True), "kozel", 40.0, 12),
    (Person("newcomer", "Eglė", member=True), "kozel", 40.0, 9),
    (Person("elsewhere", "Анна", member=True), "penki-kirciai", 40.0, 12),
]


def rate_everybody(db):
    for person, game, mu, matches in RATED:
        add_person(db, person, at=0)
        rating = {"game": game, "mu": mu, "sigma": 1, "matches": 20, "evidence": matches}
        db.execute(insert(ratings).values(person_id=person.id, **rating))
    db.execute(insert(ratings).values(person_id="first", **rating))


async def test_the_leaders_are_a_games_best_members_with_so_much_evidence(database):
    results, settled = Ratings(database), (10, 1000)
    assert await results.leaders("kozel", settled, 2) == []
    await database.write(rate_everybody)
    assert await results.leaders("kozel", settled, 2) == [
        Leader("first", "Rasa", "", True, 29.5, 20, 12),
        Leader("second", "Иван", "fox", False, 25.0, 20, 19),
    ]
    assert [each.id for each in await results.leaders("kozel", (1, 10), 5)] == ["newcomer"]
    assert await results.leaders("kozel", settled, 0) == []
