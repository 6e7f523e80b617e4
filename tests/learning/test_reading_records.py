"""A record as people really save it, and as it can be broken."""

import codecs
import copy
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kozyr.club.nesting import DEEPEST_NESTING
from kozyr.club.records.faults import BrokenRecord, Fault
from kozyr.club.records.reading import LARGEST_FILE, BadRecord, read_record
from kozyr.club.records.verifying import verify_record
from tests.harness.club import run_kozyr
from tests.learning.matches import played, record_of, saved

KOZEL = record_of(played("kozel", cards=24, target=6).deals)
PENKI = record_of(played("penki-kirciai", seed=4, players=3, target=6).deals)
each_record = pytest.mark.parametrize("record", [KOZEL, PENKI], ids=["kozel", "penki"])


def respelt(text, spell):
    return re.sub(r'(?<=[":])([2-9TJQKA])([CDHS])(?=")', lambda card: spell(*card.groups()), text)


def in_russian(rank, suit):
    ranks = {"J": "В", "Q": "Д", "K": "К", "A": "Т", "T": "10"}
    return ranks.get(rank, rank) + "♣♦♥♠"["CDHS".index(suit)] + "\ufe0f"


WAYS_OF_SAVING = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 with CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "lower case": lambda text: respelt(text, lambda *card: f" {''.join(card).lower()} ").encode(),
    "Russian cards": lambda text: respelt(text, in_russian).encode(),
}


@each_record
@pytest.mark.parametrize("way", WAYS_OF_SAVING)
def test_a_file_as_people_save_it_reads_the_same_as_a_clean_one(record, way):
    content = WAYS_OF_SAVING[way](saved(record).decode())
    assert content != saved(record)
    players, deals = read_record(content)
    assert players == record["players"]
    assert [deal.position() for deal in deals] == record["deals"]


def fault_after(change):
    record = copy.deepcopy(KOZEL)
    change(record)
    with pytest.raises(BadRecord) as caught:
        read_record(saved(record))
    return str(caught.value)


def test_a_broken_record_names_the_deal_and_the_action():
    def with_action(action):
        return fault_after(lambda record: record["deals"][1]["actions"].insert(6, action))

    assert with_action("QX").startswith("Deal 2, action 7: 'QX' is neither a card")
    assert with_action("2C") == "Deal 2, action 7: You do not hold the 2♣."
    last = len(KOZEL["deals"][0]["actions"])
    cut = fault_after(lambda record: record["deals"][0]["actions"].pop())
    assert cut.startswith(f"Deal 1, action {last}: It is not played to its end")
    assert fault_after(lambda record: record["deals"][1]["hands"][2].pop()).startswith(
        "Deal 2: Hand 2 must have 6 cards"
    )
    assert fault_after(lambda record: record["deals"].append(PENKI["deals"][0])).startswith(
        f'Deal {len(KOZEL["deals"]) + 1}: Its "game"'
    )
    assert "format" in fault_after(lambda record: record.update(format=2))
    assert '3 "players" for 4 hands' in fault_after(lambda record: record["players"].pop())


def with_deal(**changes):
    return saved({**KOZEL, "deals": [{**KOZEL["deals"][0], **changes}]})


def fault_of(content):
    with pytest.raises(BrokenRecord) as caught:
        read_record(content, most_deals=20)
    return caught.value.told()


ROOT = Path(__file__).parents[2]
FIRST = KOZEL["deals"][0]
BREAKAGES = {
    "not_a_record": (ROOT / "docs" / "pictures" / "phone-3d.jpg").read_bytes(),
    "too_large": bytes(LARGEST_FILE + 1),
    "bad_encoding": '{"format": 1,\r"name": "Фёдор"}'.encode("cp1251"),
    "cut_short": saved(KOZEL)[:1000],
    "bad_json": b'{"format": 1,\n "deals": [],}',
    "too_deep": b'{"a":' * 20 + b"1" + b"}" * 20,
    "unknown_format": saved({**KOZEL, "format": 2}),
    "no_deals": b'{"format": 1}',
    "too_many_deals": saved({**KOZEL, "deals": [FIRST] * 21}),
    "bad_players": saved({**KOZEL, "players": [{}]}),
    "unknown_game": with_deal(game="skat"),
    "bad_options": with_deal(options={"cards": 25}),
    "bad_hands": with_deal(hands=FIRST["hands"][:1] * 4),
    "bad_dealer": with_deal(dealer=4),
    "bad_scores": with_deal(scores=[0]),
    "bad_deal": with_deal(doubled="yes"),
    "other_table": saved({**KOZEL, "deals": [FIRST, PENKI["deals"][0]]}),
    "unfinished_deal": saved({**KOZEL, "deals": [{**FIRST, "actions": []}, FIRST]}),
    "illegal_action": with_deal(actions=["2C"]),
}


@pytest.mark.parametrize("fault", get_args(Fault))
def test_each_breakage_has_a_code_with_words_in_every_language(fault):
    told = fault_of(BREAKAGES[fault])
    assert told["fault"] == fault
    for language in ("en", "ru", "lt"):
        words = (ROOT / "web/src/locales" / language / "study/faults.ftl").read_text("utf-8")
        (line,) = re.findall(f"^record-fault-{fault} = (.+)", words, re.MULTILINE)
        assert set(re.findall(r"\$(\w+)", line)) == set(told["args"])


def test_the_place_of_damage_is_counted_as_an_editor_shows_it():
    assert fault_of(BREAKAGES["bad_encoding"])["args"] == {"line": 2}
    assert fault_of(b'{"format": 1\r\n "deals": []}')["args"] == {"line": 2, "column": 2}


def test_a_download_that_stopped_anywhere_is_called_cut_short():
    whole = json.dumps({"format": 1, "a": ["Ožys", True, None, -10, {}]}, indent=1).encode()
    assert {fault_of(whole[:end])["fault"] for end in range(1, len(whole))} == {"cut_short"}


@pytest.mark.parametrize("content", [b"", b"\x89PNG\r\n", b"\0\0\0\x18ftypheic", b"{\\rtf1", b"{}"])
def test_another_kind_of_file_is_told_only_that_it_is_not_a_record(content):
    assert fault_of(content)["fault"] == "not_a_record"


def test_a_name_keeps_its_spaces_and_joiners():
    name = "Ona\u00a0K. \U0001f469\u200d\U0001f33e \U0001fae9"
    record = {**KOZEL, "players": [{"name": f"\u202e{name}"}, *KOZEL["players"][1:]]}
    assert read_record(saved(record)).players[0]["name"] == name


def nested(depth):
    inner = "[" * (depth - 1) + "]" * (depth - 1)
    return (json.dumps(KOZEL)[:-1] + f', "notes": {inner}}}').encode()


def test_a_file_at_the_limits_is_read_and_one_past_them_is_refused():
    assert read_record(nested(DEEPEST_NESTING)).deals
    assert read_record(saved(KOZEL).ljust(LARGEST_FILE)).deals
    for content in (nested(DEEPEST_NESTING + 1), nested(500_000)):
        with pytest.raises(BadRecord, match="nested 16 levels"):
            read_record(content)
    with pytest.raises(BadRecord, match="2 MB"):
        read_record(saved(KOZEL).ljust(LARGEST_FILE + 1))


def test_a_name_cannot_command_the_terminal_or_stop_the_output():
    record = {**KOZEL, "players": [{"name": "\x1b[2JOna\ud800"}, *KOZEL["players"][1:]]}
    assert read_record(json.dumps(record).encode()).players[0]["name"] == "[2JOna"


def places_in(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places_in(value[key], (*path, key))


SHUFFLE = {
    "secret": "00" * 32,
    "commitment": "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
}
SHORT = [
    {
        **each,
        "deals": each["deals"][:2],
        "shuffle": {**SHUFFLE, "entropy": [""] * len(each["players"])},
        "round": {"first_board": 1},
    }
    for each in (KOZEL, PENKI)
]
ATOMS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6)
VALUES = st.recursive(
    ATOMS | st.sampled_from(["QC", "pass", "rob:2C", "accept:??", "jink", "kozel"]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=5,
)


def read_or_refused(content):
    for reader in (read_record, verify_record):
        with suppress(BadRecord):
            reader(content)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_any_value_in_any_place_is_read_or_refused_in_words(data):
    record = copy.deepcopy(data.draw(st.sampled_from(SHORT)))
    *path, last = data.draw(st.sampled_from(list(places_in(record))[1:]))
    holder = record
    for key in path:
        holder = holder[key]
    holder[last] = data.draw(VALUES)
    read_or_refused(json.dumps(record).encode())


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(list(WAYS_OF_SAVING)),
    st.floats(0, 1),
    st.integers(0, 40),
    st.binary(max_size=8),
)
def test_any_damage_to_the_bytes_is_read_or_refused_in_words(way, where, lost, junk):
    content = WAYS_OF_SAVING[way](json.dumps(SHORT[0]))
    at = int(where * len(content))
    read_or_refused(content[:at] + junk + content[at + lost :])


@each_record
def test_the_replay_command_prints_every_card_and_the_winner(record, tmp_path):
    file = tmp_path / "match.json"
    file.write_bytes(WAYS_OF_SAVING["UTF-16 with CRLF"](saved(record).decode()))
    lines = run_kozyr("replay", file).stdout.splitlines()
    assert sum(line.startswith("Deal ") for line in lines) == len(record["deals"])
    tricks = " ".join(line for line in lines if line.startswith("  Trick"))
    shown = re.findall(r"\(\d\) (\w+)([♣♦♥♠])", tricks)
    cards = [rank.replace("10", "T") + "CDHS"["♣♦♥♠".index(suit)] for rank, suit in shown]
    assert cards == [one for deal in record["deals"] for one in deal["actions"] if len(one) == 2]
    assert lines[-1].startswith("The match is won by ")


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_command_refuses_a_broken_file_in_one_line(command):
    record = copy.deepcopy(KOZEL)
    record["deals"][1]["actions"][6] = "2C"
    ended = run_kozyr(command, "-", input=json.dumps(record))
    assert (ended.returncode, ended.stdout) == (1, "")
    assert ended.stderr == "kozyr: Deal 2, action 7: You do not hold the 2♣.\n"
