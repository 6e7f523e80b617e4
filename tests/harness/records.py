"""Checking a record as a stranger would, from the documents alone."""

import hashlib
import hmac
import json
import subprocess
import sys


def sign(key, text):
    return hmac.digest(key, text.encode(), "sha256")


def check_shuffle(record, commitment):
    """The commitment, the first dealer, and that each deal came from the top of its pack."""
    shuffle, deals = record["shuffle"], record["deals"]
    secret = bytes.fromhex(shuffle["secret"])
    assert hashlib.sha256(secret).hexdigest() == shuffle["commitment"] == commitment
    key = sign(secret, "kozyr-shuffle-1|" + "|".join(shuffle["entropy"]))
    seats = range(len(record["players"]))
    assert deals[0]["dealer"] == min(seats, key=lambda seat: sign(key, f"dealer|{seat}"))
    for number, deal in enumerate(deals, 1):
        dealt = [card for hand in deal["hands"] for card in hand]
        whole = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]
        cards = dealt if deal["game"] == "kozel" else whole
        if "stock" in deal:
            cards = [*dealt, deal["turn_up"], *deal["stock"]]
        pack = sorted(cards, key=lambda card: sign(key, f"{number}|{card}"))
        assert set(pack[: len(dealt)]) == set(dealt)
        assert deal["hands"][(deal["dealer"] + 1) % len(seats)][0] == pack[0]
        for hand in deal["hands"]:
            assert hand == sorted(hand, key=pack.index)
        if "turn_up" in deal:
            assert deal["turn_up"] == pack[len(dealt)]
        if "stock" in deal:
            assert deal["stock"] == pack[len(dealt) + 1 :]


def refereed(positions):
    """What `kozyr referee` answers to each position."""
    lines = "".join(json.dumps(position) + "\n" for position in positions)
    command = [sys.executable, "-m", "kozyr", "referee"]
    answers = subprocess.run(command, input=lines, capture_output=True, text=True, check=True)
    return [json.loads(line) for line in answers.stdout.splitlines()]


def check_replays(records):
    """Every deal is legal and whole, its scores carry to the next, and the last has a winner."""
    answers = iter(refereed(deal for record in records for deal in record["deals"]))
    for record in records:
        deals = record["deals"]
        for following in [*deals[1:], None]:
            answer = next(answers)
            assert answer.get("result"), answer
            assert (answer["result"]["match_winner"] is not None) == (following is None)
            if following:
                assert answer["result"]["scores"] == following["scores"]
                assert answer["result"]["next_dealer"] == following["dealer"]
