"""`kozyr review`: print the expert's review of a recorded match."""

import json
from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

import typer

from kozyr.bots.parts import why_no_expert
from kozyr.bots.review import Appraisal, appraise
from kozyr.cli.progress import progress_bar
from kozyr.cli.record_files import RecordFile, load, say
from kozyr.cli.record_text import ending, names_of, shown
from kozyr.cli.storage import in_plain_words
from kozyr.club.records.reading import BadRecord, read_record
from kozyr.rules.deal import Deal
from kozyr.rules.stepping import decisions_in

COSTLIEST = 3
_LEGEND = (
    "Chances are of winning the match, from what the player could see. A mistake (?) is a loss\n"
    "greater than its uncertainty (±). Hindsight is the same chance as the cards really lay."
)


class Decision(NamedTuple):
    deal: int
    appraisal: Appraisal


def review(
    record: RecordFile,
    seat: Annotated[int | None, typer.Option(help="Only this seat's decisions, from 0.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Value every decision of a recorded match, and show the costliest mistakes first."""
    with in_plain_words(BadRecord):
        players, deals = read_record(load(record))
        if why := why_no_expert(deals[0].game):
            raise BadRecord(why)
        if seat is not None and not 0 <= seat < len(players):
            raise BadRecord(f"This match's seats are 0 to {len(players) - 1}.")
    decisions, names = _decisions(deals, seat), names_of(players)
    if as_json:
        return say(json.dumps({"decisions": [{"deal": n, **each} for n, each in decisions]}))
    say(ending(deals, names), _LEGEND, "", *_costliest(decisions, names), "")
    return say(*_tally(decisions, names), "", *_every(decisions, names))


def _decisions(deals: Sequence[Deal], seat: int | None) -> list[Decision]:
    with progress_bar() as bar:
        return [
            Decision(number, appraise(before, action))
            for number, deal in enumerate(bar.track(deals, description="Reviewing"), 1)
            for before, action in decisions_in(deal)
            if seat in (None, before.to_act)
        ]


def _costliest(decisions: Sequence[Decision], names: Sequence[str]) -> Iterator[str]:
    mistakes = [decision for decision in decisions if decision.appraisal["mistake"]]
    mistakes.sort(key=lambda decision: -decision.appraisal["loss"])
    yield "The costliest mistakes:" if mistakes else "No mistake exceeds its uncertainty."
    for place, (deal, each) in enumerate(mistakes[:COSTLIEST], 1):
        played = next(worth for worth in each["actions"] if worth["action"] == each["played"])
        yield (
            f"{place}. Deal {deal}, action {each['index'] + 1}: {names[each['seat']]} chose "
            f"{shown(each['played'])}, and lost {each['loss']:.1%} ± {played['uncertainty']:.1%}."
        )
        yield f"   Better: {shown(each['actions'][0]['action'])}. {each['reason']['message']}"


def _tally(decisions: Sequence[Decision], names: Sequence[str]) -> Iterator[str]:
    for seat, name in enumerate(names):
        if own := [each["mistake"] for _, each in decisions if each["seat"] == seat]:
            yield f"{name}: mistakes in {sum(own)} of {len(own)} decisions"


def _every(decisions: Sequence[Decision], names: Sequence[str]) -> Iterator[str]:
    for deal, each in decisions:
        mark = "?" if each["mistake"] else ""
        choice = f"{names[each['seat']]} {shown(each['played'])}{mark}"
        yield f"Deal {deal}, action {each['index'] + 1}: {choice}"
        for worth in each["actions"]:
            seen = f"{worth['chance']:6.1%} ± {worth['uncertainty']:<5.1%}"
            yield f"  {shown(worth['action']):11}{seen}   hindsight {worth['hindsight']:6.1%}"
