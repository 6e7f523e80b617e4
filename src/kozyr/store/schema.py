"""The database as the newest migration leaves it. Times are milliseconds since 1970."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    false,
    select,
    text,
)
from sqlalchemy.engine.default import DefaultExecutionContext

metadata = MetaData()


def _partial_index(name: str, *columns: str, having: str) -> Index:
    rows = text(f"{having} IS NOT NULL")
    return Index(name, *columns, sqlite_where=rows, postgresql_where=rows)


def _taken_from(holder: str) -> Column[str]:
    """For a row that counts towards a quota: its holder's address at the time that it is made."""

    def present_address(insert: DefaultExecutionContext) -> object:
        person = insert.get_current_parameters().get(holder)  # type: ignore[no-untyped-call]
        return insert.connection.scalar(select(people.c.address).filter_by(id=person))

    return Column("address", String, default=present_address, index=True)


# One row. The id keeps this club's cookies and bus channels apart from those of any other.
club = Table(
    "club",
    metadata,
    Column("id", String, primary_key=True),
    Column("secret", String, nullable=False, server_default=""),  # The key of keyed hashes.
    Column("owner_id", String),
    Column("host_code_hash", String),  # Of the link that makes an owner.
    Column("host_code_until", BigInteger),
    Column("push_key", Text),  # The private one, in PEM.
)

# The club's settings, so that they travel with a backup. The store does not know what they say.
settings = Table(
    "settings",
    metadata,
    Column("source", String, primary_key=True),
    Column("text", Text, nullable=False),
)

people = Table(
    "people",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("member", Boolean, nullable=False, server_default=false()),
    Column("avatar", String, nullable=False, server_default=""),
    Column("muted_until", BigInteger, nullable=False, server_default="0"),
    Column("bot_account", Boolean, nullable=False, server_default=false()),
    Column("moderator", Boolean, nullable=False, server_default=false()),
    Column("banned", Boolean, nullable=False, server_default=false()),
    Column("deleted_at", BigInteger, index=True),
    Column("address", String, index=True),  # A keyed hash of the one that they last called from.
    Column("name_locked", Boolean, nullable=False, server_default=false()),
    Column("probation_until", BigInteger, nullable=False, server_default="0"),
    Column("banned_at", BigInteger),
    Column("amended_at", BigInteger, index=True),  # Last banned, deleted or renamed by a moderator.
    Column("follow_up_at", BigInteger, index=True),  # When to take that to their tables next.
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", String, primary_key=True),
    Column("person_id", ForeignKey("people.id"), nullable=False, index=True),
    Column("created_at", BigInteger, nullable=False),
)

# A guest's way to another browser. The token that made it may undo its use, even once dropped.
private_links = Table(
    "private_links",
    metadata,
    Column("code_hash", String, primary_key=True),
    Column("person_id", ForeignKey("people.id"), nullable=False, index=True),
    Column("name", String, nullable=False),  # Theirs at the time, which an undo gives back.
    Column("token_hash", String, nullable=False, index=True),
    Column("token_made_at", BigInteger, nullable=False),
    Column("made_at", BigInteger, nullable=False),
    Column("used_at", BigInteger),
    Column("answered", Boolean, nullable=False),  # Its use has been confirmed or undone.
)

# Why a token was ended, until its device is told. It names nobody.
sign_outs = Table(
    "sign_outs",
    metadata,
    Column("token_hash", String, primary_key=True),
    Column("reason", String, nullable=False),
    Column("at", BigInteger, nullable=False, index=True),
)

# What a member has besides a name. The password's hash is "" after the operator's reset.
accounts = Table(
    "accounts",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("password_hash", String, nullable=False),
    Column("recovery_hash", String, nullable=False),
    Column("settings", Text, nullable=False),
)

# The ways in which each member's name can look. No two members share one.
name_looks = Table(
    "name_looks",
    metadata,
    Column("look", String, primary_key=True),
    Column("person_id", ForeignKey("people.id"), nullable=False, index=True),
)

bot_owners = Table(
    "bot_owners",
    metadata,
    Column("bot_id", ForeignKey("people.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), nullable=False, index=True),
)

# One row is a request. With its reverse it is a friendship.
friendships = Table(
    "friendships",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("friend_id", ForeignKey("people.id"), primary_key=True, index=True),
    _taken_from("person_id"),
)

# What has happened to a person. `place` is a table or a tournament, and `by_id` who did it.
notices = Table(
    "notices",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("kind", String, primary_key=True),
    Column("place", String, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("by_id", String),
    Column("game", String, nullable=False),
    Column("link_key", String, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("is_read", Boolean, nullable=False),
)

# Who has a page of the club open. Each server process keeps its own rows fresh.
online = Table(
    "online",
    metadata,
    Column("person_id", String, primary_key=True),
    Column("process", String, primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
)

reports = Table(
    "reports",
    metadata,
    Column("id", String, primary_key=True),
    Column("by_id", ForeignKey("people.id"), nullable=False),
    Column("about_id", ForeignKey("people.id"), nullable=False),
    Column("table_id", ForeignKey("tables.id")),
    Column("reason", String, nullable=False),
    Column("text", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("is_open", Boolean, nullable=False, index=True),
    Column("tournament_id", String),
    Column("evidence", Text),  # The name and words of somebody who has since been deleted.
    _taken_from("by_id"),
)

# The moderators' log. A row without `by_id` is the operator's.
measures = Table(
    "measures",
    metadata,
    Column("id", String, primary_key=True),
    Column("by_id", ForeignKey("people.id")),
    Column("about_id", ForeignKey("people.id"), nullable=False),
    Column("kind", String, nullable=False),
    Column("detail", Text, nullable=False),
    Column("at", BigInteger, nullable=False, index=True),
)

_UNPACKED = text("packed_at IS NULL")

# A summary of each table's log, rewritten with every append, for finding tables without replays.
tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("status", String, nullable=False),
    Column("due_at", BigInteger),
    Column("updated_at", BigInteger, nullable=False),
    Column("packed_at", BigInteger),
    _partial_index("ix_tables_due_at", "due_at", having="due_at"),
    Index("ix_tables_unpacked", "status", sqlite_where=_UNPACKED, postgresql_where=_UNPACKED),
)

entries = Table(
    "entries",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("event", Text, nullable=False),
    Column("named", String),  # The person whose name the event holds.
    _partial_index("ix_entries_named", "named", having="named"),
)

# Most entries of a table that is over, as far as `version`. See `packing.py`.
packed_logs = Table(
    "packed_logs",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

sitters = Table(
    "sitters",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True, index=True),
)

# Those who have, want or are expected in a seat, at each table that is not over.
participants = Table(
    "participants",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True, index=True),
    Column("uses", String, nullable=False),
    Column("lapses", Boolean, nullable=False, index=True),
    Column("standing", Text),  # A deleted player's, until the others at this table are rated.
    _taken_from("person_id"),
)

# Each node's last heartbeat. A lost node's row stays for a while, with its presence.
nodes = Table(
    "nodes",
    metadata,
    Column("id", String, primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("table_id", String, primary_key=True),
    Column("node_id", ForeignKey("nodes.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("person_id", String, primary_key=True),
)

# The times when no node was up.
outages = Table(
    "outages",
    metadata,
    Column("began_at", BigInteger, primary_key=True, autoincrement=False),
    Column("ended_at", BigInteger, nullable=False),
)

blocks = Table(
    "blocks",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("blocked_id", ForeignKey("people.id"), primary_key=True, index=True),
)

# A line of the lobby for each public table that is not over, rewritten when it changes.
listings = Table(
    "listings",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("game", String, nullable=False),
    Column("started", Boolean, nullable=False),
    Column("line", Text, nullable=False),
    Column("changed_at", BigInteger, nullable=False),
)

# The people who are looking for a quick match, and the table found for them.
seekers = Table(
    "seekers",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("game", String, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("since", BigInteger, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
    Column("table_id", String),
    _taken_from("person_id"),
)

# Seats that a person has left to a bot, at a public or rated table. Coming back removes the row.
absences = Table(
    "absences",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True, index=True),
    Column("at", BigInteger, nullable=False),
)


def _chat_lines(name: str, place: Column[str]) -> Table:
    """`text` is what was typed, or the name of a quick phrase."""
    return Table(
        name,
        metadata,
        place,
        Column("id", String, primary_key=True),
        Column("person_id", ForeignKey("people.id"), nullable=False, index=True),
        Column("room", String, nullable=False),
        Column("is_phrase", Boolean, nullable=False),
        Column("text", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
    )


# A table has two rooms, "players" and "watchers".
chat_lines = _chat_lines(
    "chat_lines", Column("table_id", ForeignKey("tables.id"), primary_key=True)
)

ratings = Table(
    "ratings",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("game", String, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("matches", Integer, nullable=False),
    Column("evidence", Double, nullable=False, server_default="0"),
    Column("contests", Double, nullable=False, server_default="0"),
    Index("ix_ratings_game_mu", "game", "mu"),
)

# Each person's part in each finished match, written in the same commit as its last entry.
results = Table(
    "results",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("game", String, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("outcome", String, nullable=False),
    Column("scores", String, nullable=False),
    Column("mu_before", Double),
    Column("mu_after", Double),
    Column("at", BigInteger, nullable=False),
    Index("ix_results_person_id_at", "person_id", "at"),
    _partial_index("ix_results_rated", "person_id", "game", "at", having="mu_after"),
)

# Running totals for profiles: matches by outcome and by bots' level, and deals by kind of result.
tallies = Table(
    "tallies",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("game", String, primary_key=True),
    Column("kind", String, primary_key=True),
    Column("total", Integer, nullable=False),
)

# A member's repeating tournament. The club's own are in its settings file.
series = Table(
    "series",
    metadata,
    Column("id", String, primary_key=True),
    Column("organiser", ForeignKey("people.id"), nullable=False),
    Column("fixture", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    _taken_from("organiser"),
)

# `organiser` is no foreign key, so that a tournament outlives its organiser's account.
tournaments = Table(
    "tournaments",
    metadata,
    Column("id", String, primary_key=True),
    Column("series", String, index=True),
    Column("organiser", String, index=True),
    Column("plan", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("starts_at", BigInteger, nullable=False, index=True),
    Column("secret", String, nullable=False),
    Column("status", String, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("settled", Boolean, nullable=False, index=True),
    Column("drawing", Boolean, nullable=False, server_default=false()),
    _taken_from("organiser"),
)

entrants = Table(
    "entrants",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True, index=True),
    Column("pair_key", String, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("entered_at", BigInteger, nullable=False),
    Column("checked_in", Boolean, nullable=False),
    Column("out", String),
    Column("name", String, nullable=False, server_default=""),  # As it was at the start.
    _taken_from("person_id"),
)

# Players who have lost their place. No foreign key, or deleting the account would win it back.
strikes = Table(
    "strikes",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id"), primary_key=True),
    Column("person_id", String, primary_key=True),
)

rounds = Table(
    "rounds",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("draw", Text, nullable=False),
)

# Written in the same commit as the table's last entry. Standings are computed from these.
round_results = Table(
    "round_results",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id"), primary_key=True),
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("result", Text, nullable=False),
)

# Written once, at the finish.
final_standings = Table(
    "final_standings",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id"), primary_key=True),
    Column("standings", Text, nullable=False),
)

# Each person's line of the final standings, after any strikes, for trophies and seasons.
placings = Table(
    "placings",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True, index=True),
    Column("place", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("trophy", Boolean, nullable=False, server_default=false()),
)

tournament_chat = _chat_lines(
    "tournament_chat", Column("tournament_id", ForeignKey("tournaments.id"), primary_key=True)
)

# A record opened from a file. `summary` saves replaying every deal for each visitor.
uploads = Table(
    "uploads",
    metadata,
    Column("id", String, primary_key=True),
    Column("person_id", ForeignKey("people.id"), nullable=False, index=True),
    Column("summary", Text, nullable=False),
    Column("deals", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("kilobytes", Integer, nullable=False, server_default="0"),
    _taken_from("person_id"),
    Index(
        "ix_uploads_sizes", "person_id", "address", "kilobytes"
    ),  # So that a sum reads no record.
)

# The reviews still to finish. A match is a table or an upload, and any node may work on it.
review_queue = Table(
    "review_queue",
    metadata,
    Column("match_id", String, primary_key=True),
    Column("person_id", ForeignKey("people.id"), nullable=False, index=True),
    Column("free_at", BigInteger, nullable=False),
    _taken_from("person_id"),
)

reviewed_deals = Table(
    "reviewed_deals",
    metadata,
    Column("match_id", String, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("appraisals", Text, nullable=False),
)

# One game's deals of one of the club's days. A row is made when the first player begins.
days = Table(
    "days",
    metadata,
    Column("date", String, primary_key=True),
    Column("game", String, primary_key=True),
    Column("secret", String, nullable=False),
    Column("bot_seed", BigInteger, nullable=False),
    Column("ends_at", BigInteger, nullable=False),
    Column("stage", String, nullable=False, index=True),
)

# A person's or a bot's try at them. `deals` is rewritten in the commit that ends each deal.
tries = Table(
    "tries",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("date", String, nullable=False),
    Column("game", String, nullable=False),
    Column("person_id", ForeignKey("people.id"), index=True),
    Column("bot", String),
    Column("status", String, nullable=False),
    Column("deals", Text, nullable=False),
    Index("ix_tries_date_game", "date", "game"),
)

# A person's first answer to each puzzle. One that was given offline has no number or rating.
puzzle_answers = Table(
    "puzzle_answers",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("game", String, primary_key=True),
    Column("puzzle_id", String, primary_key=True),
    Column("at", BigInteger, nullable=False),  # Of the latest answer.
    Column("number", Integer),
    Column("mu", Double),
    Column("sigma", Double),
    Column("run", Integer),  # Right answers in a row, this one included.
)

puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    Column("game", String, primary_key=True),
    Column("puzzle_id", String, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
)

# Puzzles from a person's own reviewed matches. `due_at` is null once one has been solved.
mistakes = Table(
    "mistakes",
    metadata,
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("id", String, primary_key=True),
    Column("match_id", String, nullable=False, index=True),
    Column("game", String, nullable=False),
    Column("puzzle", Text, nullable=False),
    Column("due_at", BigInteger),
    Column("answered_at", BigInteger),
)

# Whom each slow table is waiting for.
turns = Table(
    "turns",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), nullable=False, index=True),
    Column("at", BigInteger, nullable=False),
)

announcements = Table(
    "announcements",
    metadata,
    Column("id", String, primary_key=True),
    Column("text", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
)

# The size of the database on each of the club's days.
disk_use = Table(
    "disk_use",
    metadata,
    Column("date", String, primary_key=True),
    Column("size", BigInteger, nullable=False),
)

# One browser's Web Push, which ends with its sign-in. `wishes` has its switches and quiet hours.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("token_hash", ForeignKey("tokens.hash", ondelete="CASCADE"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), nullable=False, index=True),
    Column("endpoint", String, nullable=False, index=True),
    Column("p256dh", String, nullable=False),
    Column("auth", String, nullable=False),
    Column("club_host", String, nullable=False),
    Column("wishes", Text, nullable=False),
)

# What is still to be pushed. Like a notice, it holds no words.
pushes = Table(
    "pushes",
    metadata,
    Column(
        "token_hash", ForeignKey("subscriptions.token_hash", ondelete="CASCADE"), primary_key=True
    ),
    Column("kind", String, primary_key=True),
    Column("place", String, primary_key=True, index=True),
    Column("game", String, nullable=False),
    Column("due_at", BigInteger, nullable=False, index=True),
    Column("failures", Integer, nullable=False),
)

# `organiser` is no foreign key, so that a league outlives its organiser's account.
leagues = Table(
    "leagues",
    metadata,
    Column("id", String, primary_key=True),
    Column("organiser", String, nullable=False, index=True),
    Column("plan", Text, nullable=False),
    Column("status", String, nullable=False),
    Column("ends_at", BigInteger, nullable=False),
    _taken_from("organiser"),
)

league_players = Table(
    "league_players",
    metadata,
    Column("league_id", ForeignKey("leagues.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True, index=True),
    Column("team", Integer, nullable=False),
    Column("has_accepted", Boolean, nullable=False),
    Column("left_at", BigInteger),
)

# `claim` is a result played with real cards that awaits confirming. `due_at` is the next reminder.
league_fixtures = Table(
    "league_fixtures",
    metadata,
    Column("league_id", ForeignKey("leagues.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("round", Integer, nullable=False),
    Column("home", Integer, nullable=False),
    Column("away", Integer, nullable=False),
    Column("deadline", BigInteger, nullable=False),
    Column("stage", String, nullable=False),
    Column("table_id", String),
    Column("claim", Text),
    Column("result", Text),
    Column("due_at", BigInteger, index=True),
)
