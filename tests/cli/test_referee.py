"""`kozyr referee`, as a real process."""

import codecs
import json
from pathlib import Path

import pytest

from tests.cli.json_lines import as_lines, replies, started
from tests.rules.examples import NOBODY_OFFERS, kozel_position

CASES = sorted((Path(__file__).parents[1] / "rules/cases").glob("*.jsonl"))

HANDS = "QC JS KC AS 7S AH / 7C JH AC TS KH AD / QS QH JD KS TH 7D / QD JC TC 7H TD KD"
GOOD = as_lines([kozel_position(HANDS, NOBODY_OFFERS + "Т♠")])
RULING = {"to_act": 1, "legal": ["TS"], "trick_winners": [], "result": None}
MEGABYTE = 1024 * 1024

BROKEN = {
    b"\xff\xfe": "not UTF-8",
    b'{"game": "\xe9"}': "not UTF-8",
    b"{": "not JSON",
    b"\x00": "not JSON",
    b"null": "must be an object",
    b'{"game": NaN}': "no NaN",
    b'{"game": 1e999}': "no game inf",
    b'{"game": "\\ud800"}': "no game",
    b'{"game": ' + b"9" * 5000 + b"}": "too long",
    b"[" * 200_000: "nested too deeply",
    b"x" * (5 * MEGABYTE): "over 1 MB",
    b" " * MEGABYTE + b"{}": "over 1 MB",
}


@pytest.mark.parametrize("file", CASES, ids=lambda file: file.stem)
def test_every_case_gets_its_reply(file):
    cases = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    given = replies(["referee"], as_lines(case["position"] for case in cases))
    for number, (case, reply) in enumerate(zip(cases, given, strict=True), 1):
        expected = case["reply"]
        if "error" in expected:
            assert expected["error"].items() <= reply["error"].items(), number
            assert reply["error"]["message"], number
        else:
            reply["legal"].sort()
            assert reply == {**expected, "legal": sorted(expected["legal"])}, number


def test_a_broken_line_is_told_why_and_the_next_is_answered():
    given = replies(["referee"], b"".join(line + b"\n" + GOOD for line in BROKEN))
    assert given[1::2] == [RULING] * len(BROKEN)
    for reply, cause in zip(given[::2], BROKEN.values(), strict=True):
        assert reply["error"]["code"] == "bad_position"
        assert cause in reply["error"]["message"]


def test_blank_lines_marks_and_line_endings_make_no_difference():
    line = GOOD.strip()
    lines = [codecs.BOM_UTF8, line + b"\r", b" \t\r", codecs.BOM_UTF8 + line, line.ljust(MEGABYTE)]
    assert replies(["referee"], b"\n".join(lines)) == [RULING] * 3


@pytest.mark.parametrize("command", ["referee", "bot"])
def test_a_line_that_ends_in_a_carriage_return_is_answered_at_once(command):
    with started(command) as process:
        for _ in range(2):
            process.stdin.write(b"1\r")
            assert b"must be an object" in process.stdout.readline()


@pytest.mark.parametrize(("mark", "encoding"), [("\ufeff", "utf-16-le"), ("", "utf-16-be")])
def test_utf_16_is_read_too(mark, encoding):
    text = mark + GOOD.decode().replace("\n", "\r\n") * 2
    assert replies(["referee"], text.encode(encoding)) == [RULING] * 2


def test_suit_symbols_pass_both_ways_in_any_locale():
    line = as_lines([kozel_position(HANDS, NOBODY_OFFERS + "A♠ A♦")])
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "ascii"}
    message = "Spades were led, and you hold the 10♠."
    error = {"code": "illegal_action", "index": 5, "message": message}
    assert replies(["referee"], line, **locale) == [{"error": error}]


def test_each_line_is_answered_before_the_next_and_a_closed_pipe_ends_it_quietly():
    with started("referee") as referee:
        referee.stdin.write(b"1\n")
        assert "error" in json.loads(referee.stdout.readline())
        referee.stdin.write(GOOD)
        assert json.loads(referee.stdout.readline()) == RULING
        referee.stdout.close()
        referee.stdin.write(GOOD)
        assert (referee.wait(), referee.stderr.read()) == (0, b"")
