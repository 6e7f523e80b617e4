"""What a node does with the database that it finds."""

import shutil
import stat
from pathlib import Path

import pytest
from sqlalchemy import text

import kozyr
from kozyr.cli.storage import backend_of
from kozyr.store import schema
from kozyr.store.engine import migrating
from kozyr.store.engine.backup import back_up, restore
from kozyr.store.engine.postgres import Postgres
from kozyr.store.engine.redis_bus import RedisBus
from kozyr.store.engine.sqlite import SqliteFolder
from kozyr.store.errors import StoreError
from tests.harness.club import KOZYR, ClubProcess, free_port, run_kozyr, wait_for
from tests.harness.programs import Program
from tests.harness.services import nodes_on, sql

# It rebuilds a table that others refer to, and fails if it is run twice.
NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9999", "{newest}"

def upgrade():
    with op.batch_alter_table("people") as people:
        people.add_column(sa.Column("motto", sa.String))
        people.alter_column("created_at", nullable=True)
    {then}
"""


def add_migration(folder, then):
    script = NEXT_MIGRATION.format(newest=migrating.newest_revision(), then=then)
    (folder / "versions" / "9999_next.py").write_text(script)


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Call it, and from then on this process has one more migration."""

    def install(then="pass"):
        folder = tmp_path / "migrations"
        shutil.copytree(Path(schema.__file__).with_name("migrations"), folder)
        add_migration(folder, then)
        monkeypatch.setattr(migrating, "MIGRATIONS", str(folder))

    return install


def add_ona(place):
    with place.transaction() as db:
        db.execute(text("INSERT INTO people (id, name, created_at) VALUES ('ona', 'Ona', 1)"))
        db.execute(text("INSERT INTO tokens VALUES ('hash', 'ona', 1)"))


def people_in(place):
    with place.transaction() as db:
        rows = db.execute(text("SELECT * FROM people")).mappings().all()
    followed = ("id", "name", "created_at", "motto")
    return [tuple(row[column] for column in followed if column in row) for row in rows]


def test_an_older_club_is_migrated_at_start(place, next_release):
    add_ona(place)
    next_release()
    assert people_in(place) == [("ona", "Ona", 1, None)]


def test_a_club_is_backed_up_before_a_migration(flags, tmp_path, next_release, monkeypatch):
    place = backend_of(tmp_path / "data", flags[1] if flags[0] == "--database" else None)
    add_ona(place)
    next_release()
    people_in(place)
    monkeypatch.undo()
    (backup,) = tmp_path.glob("data/before-9999*.backup")
    restore(backup, earlier := SqliteFolder(tmp_path / "earlier"))
    assert people_in(earlier) == [("ona", "Ona", 1)]


def test_a_newer_release_backs_up_an_older_club_and_restores_it(place, next_release, tmp_path):
    add_ona(place)
    next_release()
    back_up(place, tmp_path / "backup")
    before = (tmp_path / "backup").read_bytes()
    restore(tmp_path / "backup", SqliteFolder(tmp_path / "new"))
    assert people_in(SqliteFolder(tmp_path / "new")) == [("ona", "Ona", 1, None)]
    assert (tmp_path / "backup").read_bytes() == before


def test_a_migration_that_fails_leaves_the_club_as_it_was(place, next_release, monkeypatch):
    add_ona(place)
    next_release(then="op.execute('SELECT * FROM nothing')")
    with pytest.raises(StoreError, match=r"Cannot open .*nothing"):
        place.open()
    monkeypatch.undo()
    assert people_in(place) == [("ona", "Ona", 1)]


def test_a_club_from_a_newer_release_is_refused_untouched(
    place, next_release, monkeypatch, tmp_path
):
    def files():
        return {file.name: file.read_bytes() for file in tmp_path.glob("data/*.sqlite3*")}

    next_release()
    add_ona(place)
    before = files()
    with monkeypatch.context() as older:
        older.setattr(migrating, "MIGRATIONS", "kozyr.store:migrations")
        for use in (place.open, lambda: back_up(place, tmp_path / "backup")):
            with pytest.raises(StoreError, match="A newer Kozyr wrote"):
                use()
    assert files() == before
    assert people_in(place) == [("ona", "Ona", 1, None)]


@pytest.mark.slow
def test_nodes_that_start_together_migrate_once(tmp_path, postgres, monkeypatch):
    url, package = postgres.new_database(), tmp_path / "next" / "kozyr"
    add_ona(Postgres(url))
    shutil.copytree(Path(kozyr.__file__).parent, package)
    add_migration(package / "store" / "migrations", then="op.execute('SELECT pg_sleep(1)')")
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    with nodes_on(tmp_path, url, None, [KOZYR] * 2):
        assert sql(url, "SELECT id, name, created_at, motto FROM people") == [
            ("ona", "Ona", 1, None)
        ]


@pytest.mark.slow
def test_a_second_process_on_one_folder_is_refused_and_the_first_goes_on(club):
    ended = run_kozyr("serve", "--port", 0, "--data", club.data)
    assert ended.returncode == 1
    assert ended.stderr.startswith(f"kozyr: Another Kozyr is using {club.data}. Stop it first.")
    assert Program(club).token


def test_only_its_owner_can_read_the_folder(club):
    assert stat.S_IMODE(club.data.stat().st_mode) == 0o700


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (tmp_path / "kozyr.sqlite3").write_text("a shopping list" * 100)
    with pytest.raises(StoreError, match="not a database"):
        SqliteFolder(tmp_path).open()
    assert (tmp_path / "kozyr.sqlite3").read_text() == "a shopping list" * 100


@pytest.mark.parametrize(
    "url", ["", "kozyr.db", "mysql://127.0.0.1/k", "postgresql://a:b@c:port/k"]
)
def test_a_database_url_that_cannot_work_is_refused(url):
    with pytest.raises(StoreError, match="--database must look like"):
        Postgres(url)


@pytest.mark.parametrize("url", ["", "127.0.0.1:6379", "redis://a:port", "redis://a?colour=red"])
def test_a_bus_url_that_cannot_work_is_refused(url):
    with pytest.raises(StoreError, match="--bus must look like"):
        RedisBus(url, "club")


@pytest.mark.slow
def test_an_absent_database_is_named_without_its_password():
    url = f"postgresql://kozyr:hunter2@127.0.0.1:{free_port()}/kozyr?password=hunter2"
    ended = run_kozyr("serve", "--port", 0, "--database", url)
    assert ended.returncode == 1
    assert ended.stderr.startswith("kozyr: Cannot open postgresql://kozyr:***@127.0.0.1:")
    assert "hunter2" not in ended.stderr


@pytest.mark.slow
def test_a_database_that_cannot_hold_every_name_is_refused(postgres):
    with pytest.raises(StoreError, match="UTF8"):
        Postgres(postgres.new_database("TEMPLATE template0 ENCODING 'LATIN1'")).open()


@pytest.mark.slow
@pytest.mark.anyio
async def test_commits_wait_for_the_disk_whatever_the_databases_default(postgres):
    url = postgres.new_database()
    sql(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = off")
    database = Postgres(url).open()
    assert await database.write(lambda db: db.scalar(text("SHOW synchronous_commit"))) == "on"
    await database.close()


@pytest.mark.slow
def test_the_environment_names_the_database_and_a_bus_that_is_not_there_yet(
    tmp_path, postgres, monkeypatch
):
    url = postgres.new_database()
    monkeypatch.setenv("KOZYR_DATABASE", url)
    monkeypatch.setenv("KOZYR_BUS", f"redis://127.0.0.1:{free_port()}")
    with ClubProcess(tmp_path) as club:
        assert sql(url, "SELECT id FROM people") == []
        assert [(Program(club).id,)] == sql(url, "SELECT id FROM people")
        wait_for(lambda: "The bus is away" in club.output, "a warning")


@pytest.mark.anyio
async def test_an_operators_command_leaves_checkpoints_to_the_node(tmp_path):
    place = SqliteFolder(tmp_path)
    database = place.open()
    with place.while_serving() as db:
        assert db.scalar(text("PRAGMA wal_autocheckpoint")) == 0
    await database.close()


@pytest.mark.anyio
async def test_sqlite_asks_a_mac_to_flush_the_drive(tmp_path):
    database = SqliteFolder(tmp_path).open()
    for pragma in ("fullfsync", "checkpoint_fullfsync"):
        assert await database.write(lambda db, name=pragma: db.scalar(text(f"PRAGMA {name}")))
    await database.close()


@pytest.mark.slow
def test_flags_that_name_two_clubs_are_refused(tmp_path, postgres):
    url = postgres.new_database()
    add_ona(SqliteFolder(tmp_path))
    with pytest.raises(StoreError, match="Leave one out"):
        backend_of(tmp_path, url)
    back_up(SqliteFolder(tmp_path), tmp_path / "backup")
    restore(tmp_path / "backup", Postgres(url))
    assert backend_of(tmp_path, url).name == Postgres(url).name
