"""Every HTTP route, called with what Schemathesis makes of its description.

Made-up ids get no further than a 404, so most calls are given real ones, and then one bad value.
"""

import json
import random
import time
from collections import Counter
from urllib.parse import quote, urlencode

import schemathesis
from hypothesis import strategies as st
from schemathesis.core import NotSet

import kozyr
from kozyr.server.description import PRIVATE_ROUTERS, PUBLIC_ROUTERS, describe
from tests.harness.club import http
from tests.harness.programs import Program, refusal
from tests.operation.fuzz.scenes import SCENES
from tests.operation.fuzz.values import AWKWARD_NUMBERS, AWKWARD_TEXTS, examples
from tests.people.members import PASSWORD, Member, unused
from tests.tournaments.entrants import HOUR, execute, hold

CALLS_A_STAGE = 250
"""By then its tables have been left, and its tournament cancelled."""
# An earlier call has signed the caller out, or deleted or banned them.
_SHUT_OUT = ("unauthorized", "banned")


class Stage:
    """People and things for the calls to be about. `known` has good values, by a field's name."""

    def __init__(self, club):
        self.host, guest = Member(club), Program(club)
        execute(club, f"UPDATE people SET moderator = true WHERE id = '{self.host.id}'")
        self.guest, self.calls = guest, 0
        self.callers = [self.host.headers] * 4 + [guest.headers, {}]
        tables = [self.host.create("kozel", ["me", "open", "open", "bot:easy"])]
        tables += [self.host.create("penki-kirciai", ["me", "open"]) for _ in range(2)]
        for table in tables:
            guest.join(table)
        for person in (guest, self.host):
            person.web(tables[-1], "leave").raise_for_status()
        bot = self.host.post("/api/web/me/bots", name=unused("Robot")).json()["id"]
        tournament = hold(self.host, HOUR)
        position = kozyr.new_match("kozel", seed=1).deals[0].position()
        self.bodies = {"POST /api/web/records": self.host.record(tables[-1])}
        """For routes that read a body which their description does not give."""
        self.known = {
            **dict.fromkeys(("table_id", "table"), tables),
            **dict.fromkeys(("person_id", "person"), (guest.id, self.host.id, bot)),
            **dict.fromkeys(("password", "new_password"), (PASSWORD,)),
            **dict.fromkeys(("seat", "other", "begins_at", "claim"), (0, 1, 2)),
            **dict.fromkeys(("rounds", "deals", "size", "turn_seconds"), (2, 5)),
            **dict.fromkeys(("deal", "number"), (1,)),
            "step": [0],
            "match": tables[-2:],
            "bot_id": [bot],
            "id": [tournament],
            "name": [self.host.name, unused("Vera"), unused("Jonas")],
            "code": [self.host.code],
            "game": ["kozel", "penki-kirciai"],
            "options": [{}, {"target": 5}],
            "players": [4],
            "seats": [["me", "open", "bot:easy", "bot:normal"]],
            "others": [["open", "partner", "bot:easy"]],
            "occupant": ["open", "bot:easy"],
            "text": ["Hello"],
            "starts_at": [time.time_ns() // 10**6 + HOUR],
            "time_zone": ["Europe/Vilnius"],
            "position": [position],
        }


def _made_real(value, known, whim):
    if isinstance(value, list):
        return [_made_real(each, known, whim) for each in value]
    if not isinstance(value, dict):
        return value
    return {
        name: whim.choice(known[name]) if name in known else _made_real(each, known, whim)
        for name, each in value.items()
    }


def _spoilt(value, whim):
    """With one value in it, or one key, made awkward."""
    if isinstance(value, dict) and value and whim.random() < 0.95:
        name = whim.choice(list(value))
        return value | {name: _spoilt(value[name], whim)}
    if isinstance(value, dict):
        return value | {whim.choice(AWKWARD_TEXTS): whim.choice(AWKWARD_TEXTS + AWKWARD_NUMBERS)}
    if isinstance(value, list) and value:
        at = whim.randrange(len(value))
        return [*value[:at], _spoilt(value[at], whim), *value[at + 1 :]]
    if isinstance(value, str):
        return whim.choice(["", value]) + whim.choice(AWKWARD_TEXTS)
    return whim.choice(AWKWARD_NUMBERS if value is not None else AWKWARD_TEXTS + AWKWARD_NUMBERS)


def _variants(case, stage, fitting, whim, spoilt):
    """Each with its caller."""
    made = {"path": case.path_parameters, "query": case.query, "body": case.body}
    made = {part: each for part, each in made.items() if each and not isinstance(each, NotSet)}
    if not isinstance(case.body, NotSet | bytes):
        made["body"] = case.body
    if body := stage.bodies.get(case.operation.label):
        made["body"] = body
    yield made, whim.choice(stage.callers)
    for count in range(1 + spoilt if made else 0):
        real = _made_real(made, stage.known | fitting, whim)
        yield (
            (_spoilt(real, whim), whim.choice(stage.callers))
            if count
            else (real, stage.host.headers)
        )


def _send(club, case, parts, headers):
    def written(value):
        return str(value).encode(errors="surrogatepass")

    path = {name: quote(written(each), safe="") for name, each in parts.get("path", {}).items()}
    query = urlencode(
        {written(name): written(each) for name, each in parts.get("query", {}).items()}
    )
    body = parts.get("body")
    return http.request(
        case.method,
        f"{club.url}{case.path.format_map(path)}?{query}",
        content=body if isinstance(body, bytes | None) else json.dumps(body),
        headers={**headers, "Origin": club.url},
    )


def fuzz_calls(club, bystanders, *, seed, cases, spoilt, invalid_too):
    """The count of each route's statuses, and the calls that got a 5xx."""
    api = schemathesis.openapi.from_dict(describe(*PUBLIC_ROUTERS, *PRIVATE_ROUTERS))
    modes = list(schemathesis.GenerationMode)[: 1 + invalid_too]
    whim, stage, statuses, failures = random.Random(seed), Stage(club), {}, []
    for operation in (found.ok() for found in api.get_all_operations()):
        statuses[operation.label] = seen = Counter()
        if stage.calls > CALLS_A_STAGE or operation.label in SCENES:
            stage = Stage(club)
        fitting = SCENES[operation.label](stage) if operation.label in SCENES else {}
        strategy = st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes])
        for case in examples(strategy, cases, seed):
            for parts, caller in _variants(case, stage, fitting, whim, spoilt):
                reply = _send(club, case, parts, caller)
                seen[reply.status_code] += 1
                stage.calls += 1
                if reply.is_server_error:
                    failures.append(f"{reply.status_code} {operation.label} {ascii(parts)[:400]}")
                elif not reply.is_success and refusal(reply)[1] in _SHUT_OUT and caller:
                    stage = Stage(club)
        bystanders.take_turn()
    return statuses, failures
