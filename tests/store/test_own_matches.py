import pytest

from kozyr.store.logs import Append, Logs, Row
from kozyr.store.own_matches import Found, OwnMatches
from kozyr.store.people import Person, add_person
from kozyr.store.uploads import Uploads

pytestmark = pytest.mark.anyio


async def test_tables_and_files_are_found_in_one_order(database):
    await database.write(lambda db: add_person(db, Person("ona", "Ona"), at=1))
    logs, own, ona, at = Logs(database), OwnMatches(database), frozenset(["ona"]), 2**41
    await logs.append(Append("sat", [Row(1, at, "one")], "finished", None, ona))
    await logs.append(Append("named", [Row(1, at + 1, "two", "ona")], "abandoned", None, None))
    await logs.append(Append("going", [Row(1, at, "", "ona")], "playing", None, ona))
    await logs.append(Append("others", [Row(1, at, "")], "finished", None, None))
    await Uploads(database).add("file", "ona", "", "", at, check=lambda _: None)

    over = [Found(at + 1, "named", 1), Found(at, "sat", 1), Found(at, "file", 0)]
    assert await own.find("ona", "over", None, most=5) == over
    assert await own.find("ona", "over", (at + 1, "named"), most=1) == over[1:2]
    assert await own.find("ona", "over", (at, "sat"), most=5) == over[2:]
    assert await own.find("ona", "files", None, most=5) == over[2:]
    assert await own.find("ona", "in_progress", None, most=5) == [Found(at, "going", 1)]
    assert await own.first_entries(["sat", "file"]) == {"sat": "one"}
