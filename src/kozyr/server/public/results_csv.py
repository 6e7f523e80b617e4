"""The standings as CSV, with the columns and figures of the page."""

import csv
import io
import re

from fastapi import Response

from kozyr.club.tournaments.state import TournamentState
from kozyr.server.schemas.tournaments import standing_rows

# Russian and Lithuanian spreadsheets split at semicolons, so a cell may begin after one.
_BEFORE_A_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-=+@＝＋－＠])')
_NOTES = {"withdrawn": "withdrawn", "no_show": "did not come", "removed": "removed"}


def as_text(name: str) -> str:
    return _BEFORE_A_FORMULA.sub("'", name)


def csv_response(text: str) -> Response:
    """Without the mark, Excel reads any alphabet but the Latin as gibberish."""
    return Response(text.encode("utf-8-sig"), media_type="text/csv")


def _figure(score: float | None) -> float | None:
    return int(score) if score is not None and score.is_integer() else score


def results_csv(state: TournamentState) -> str:
    numbers, is_knockout = range(1, len(state.rounds) + 1), state.plan.format == "knockout"
    headings = (
        ["round reached", *(f"place in round {number}" for number in numbers)]
        if is_knockout
        else ["score", "opponents", *(f"round {number}" for number in numbers)]
    )
    sheet = csv.writer(text := io.StringIO())
    sheet.writerow(["place", "player", "team", *headings, "note"])
    for row in standing_rows(state):
        figures = [row.score, *([] if is_knockout else [row.opponents]), *row.by_round]
        for entrant in map(state.entrants.get, row.people):
            name = as_text(entrant.name) if entrant else "Deleted account"
            note = _NOTES.get(row.note or "")
            sheet.writerow([row.place, name, row.seed, *map(_figure, figures), note])
    return text.getvalue()
