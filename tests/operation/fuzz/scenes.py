"""What some routes need before any call to them can succeed. Each gives values that then fit."""

import kozyr
from tests.harness.programs import Program


def _a_seat_to_claim(stage):
    table = stage.guest.create("penki-kirciai", ["me", "open"])
    Program(stage.host.club).join(table)
    return {"table_id": [table], "seat": [0, 1]}


def _a_claim(stage):
    table = stage.host.create("penki-kirciai", ["me", "open"])
    stage.guest.join(table)
    Program(stage.host.club).web(table, "claim", seat=1).raise_for_status()
    return {"table_id": [table], "claim": [stage.host.state(table)["seats"][1]["claim"]]}


def _a_friend(stage):
    for one, other in ((stage.host, stage.guest), (stage.guest, stage.host)):
        one.post(f"/api/web/people/{other.id}/tie", change="befriend").raise_for_status()
    return {"person_id": [stage.guest.id], "table": stage.known["table"][:1]}


def _practice(stage):
    """Late in a deal, at a forced card, whose hint needs no expert."""
    deal = kozyr.new_match("kozel", seed=1).deal
    while len(deal.tricks) < 3 or len(deal.legal) > 1:
        deal = deal.play(deal.legal[0])
    match = stage.host.post("/api/web/records", format=1, deals=[deal.position()]).json()["id"]
    moment = {"deal": 1, "step": len(deal.actions), "seat": deal.to_act}
    return {
        "table_id": [stage.host.post(f"/api/web/replays/{match}/play-on", **moment).json()["id"]]
    }


SCENES = {
    "POST /api/web/tables/{table_id}/claim": _a_seat_to_claim,
    "POST /api/web/tables/{table_id}/answer-claim": _a_claim,
    "POST /api/web/people/{person_id}/invite": _a_friend,
    "POST /api/web/tables/{table_id}/take-back": _practice,
    "POST /api/web/tables/{table_id}/hint": _practice,
    "POST /api/web/me/recovery-code": lambda stage: {},  # A new stage still has its password.
}
