"""Tables whose first deal is chosen, written straight into a club's log."""

import sqlite3
import time
from contextlib import closing
from itertools import count

import kozyr
from kozyr.club.table import events
from kozyr.club.table.opening import new_table_id
from kozyr.rules.cards import FULL_PACK
from kozyr.rules.dealing import next_deal
from kozyr.rules.games import GAMES
from kozyr.rules.shuffle import Shuffle
from tests.rules.examples import kozel, penki

# Seat 0 has one trump, and its partner is seat 2.
LONE_TRUMP = "JD AS TS KS AH TH / QC QS JC 7S 7H 7D / KC KH AD TD KD TC / 7C QH QD JS JH AC"
FOUR_QUEENS = "JD AS TS KS AH TH / QC QS QH QD 7H 7D / KC KH AD TD KD TC / 7C JC 7S JS JH AC"
FULL_PACK_KOZEL = (
    "QC JH AC AH TH KS 9S AD / 7C QD JS 9C KH 8H TS 7D / "
    "QS JC TC 8C 9H AS KD 9D / QH JD KC 7H 8S 7S TD 8D"
)


def kozel_deal(hands=FULL_PACK_KOZEL, actions="", **rest):
    return kozel(hands, actions, **rest)


def penki_deal(players, hand="5S JS AH KD QC", turn_up="9S", cards_played=0, **options):
    """Seat 0 holds `hand`, and is the last to play to a trick that is `cards_played` long."""
    rest = [card for card in FULL_PACK if card not in (*hand.split(), turn_up)]
    hands = [hand.split(), *(rest[seat :: players - 1][:5] for seat in range(players - 1))]
    position = penki("/".join(map(" ".join, hands)), turn_up, **options).position()
    deal = kozyr.read_position({**position, "dealer": (-cards_played - 1) % players})
    for _ in range(cards_played):
        deal = deal.play(deal.legal[0])
    return deal


def secret_for_four_queens_after(ended):
    game = GAMES[ended.game]
    options = game.read_options(ended.position()["options"])

    def is_void(secret):
        return next_deal(game, options, Shuffle.of(secret, [""] * 4), [ended]).result

    return next(filter(is_void, (number.to_bytes(32) for number in count())))


def prepare(
    club,
    deal,
    seats,
    pace="instant",
    turn_seconds=None,
    dealt_ago=60_000,
    earlier=(),
    secret=bytes(32),
    **opening,
):
    """Each seat is a `Program` or a bot's level. `dealt_ago` is in milliseconds.

    The secret is fixed so that later deals are too: a random one may be void. `opening` has
    any other fields of the log's first event.
    """
    position, host = deal.position(), next(seat for seat in seats if not isinstance(seat, str))
    options = GAMES[deal.game].read_options(position["options"], len(seats)).spelt_out()
    terms = (deal.game, options, len(seats), pace, turn_seconds)
    log = [events.Opened(host.id, *terms, secret.hex(), 1, **opening)]
    for seat, player in enumerate(seats):
        is_bot = isinstance(player, str)
        taken = None if is_bot else events.SeatTaken(player.id, seat, player.name)
        log.append(taken or events.SeatCleared(host.id, seat, player))
    log += [events.Dealt(each.position()) for each in earlier]
    log.append(events.Dealt({**position, "actions": []}))
    replayed = kozyr.read_position({**position, "actions": []})
    for action in deal.actions:
        log.append(events.Acted(replayed.to_act, action))
        replayed = replayed.play(action)
    return _store(club, log, round(time.time() * 1000) - dealt_ago)


def _store(club, log, at):
    table = new_table_id()
    rows = [(table, version, at, events.write_event(event)) for version, event in enumerate(log, 1)]
    with closing(sqlite3.connect(next(club.data.glob("*.sqlite3")), timeout=30)) as store, store:
        summary = "INSERT INTO tables (id, version, status, updated_at) VALUES (?, ?, 'playing', ?)"
        store.execute(summary, (table, len(log), at))
        entry = "INSERT INTO entries (table_id, version, at, event) VALUES (?, ?, ?, ?)"
        store.executemany(entry, rows)
    return table
