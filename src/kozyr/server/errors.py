"""Every refusal leaves the server in one shape: {"error": {"code", "message"}}."""

from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from kozyr.club.refusal import Refusal
from kozyr.store.errors import StoreError

# Any other code is a conflict with the table's present state.
_STATUS = {
    "bad_request": 400,
    "bad_name": 400,
    "bad_seats": 400,
    "bad_table": 400,
    "bad_password": 400,
    "unauthorized": 401,
    "banned": 403,
    "entry_code_needed": 403,
    "wrong_entry_code": 403,
    "wrong_password": 403,
    "wrong_recovery": 403,
    "members_only": 403,
    "not_friends": 403,
    "not_moderator": 403,
    "protected": 403,
    "no_person": 404,
    "no_member": 404,
    "wrong_origin": 403,
    "not_host": 403,
    "not_seated": 403,
    "no_table": 404,
    "no_replay": 404,
    "no_puzzle": 404,
    "no_league": 404,
    "not_owner": 403,
    "not_open_to_you": 403,
    "not_in_league": 403,
    "not_yours_to_confirm": 403,
    "bad_setting": 400,
    "bad_announcement": 400,
    "bad_league": 400,
    "bad_season": 400,
    "bad_result": 400,
    "league_of_two_sides": 400,
    "unknown_push_service": 400,
    "people_only": 403,
    "too_many_reviews": 429,
    "clock_needed": 400,
    "not_ratable": 400,
    "bad_range": 400,
    "on_probation": 403,
    "name_locked": 403,
    "no_tournament": 404,
    "bad_tournament": 400,
    "bad_start": 400,
    "not_organiser": 403,
    "no_player": 404,
    "bad_chat": 400,
    "too_large": 413,
    "rate_limited": 429,
    "too_many_sockets": 429,
    "unavailable": 503,
}


class RateLimited(Refusal):
    def __init__(self, seconds: int) -> None:
        super().__init__("rate_limited", f"That is too many requests. Try again in {seconds} s.")
        self.seconds = seconds


class Problem(BaseModel):
    code: str
    message: str


class ErrorReply(BaseModel):
    error: Problem


def _response(status: int, code: str, message: str) -> JSONResponse:
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return JSONResponse({"error": {"code": code, "message": message}}, status, headers)


def refusal_response(refusal: Refusal) -> JSONResponse:
    response = _response(_STATUS.get(refusal.code, 409), refusal.code, refusal.message)
    if isinstance(refusal, RateLimited):
        response.headers["Retry-After"] = str(refusal.seconds)
    return response


def unavailable() -> Refusal:
    return Refusal("unavailable", "The club cannot use its database. Try again in a moment.")


def as_refusal(error: Refusal | StoreError) -> Refusal:
    return error if isinstance(error, Refusal) else unavailable()


def _describe(error: RequestValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return f"The body is not valid JSON: {first['ctx']['error']}."
    field = ".".join(str(part) for part in first["loc"][1:])
    return f"{field!r}: {first['msg']}." if field else "The body must be a JSON object."


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    @app.exception_handler(StoreError)
    async def refused(_: HTTPConnection, error: Refusal | StoreError) -> JSONResponse:
        """For a socket, it answers the handshake."""
        return refusal_response(as_refusal(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        return refusal_response(Refusal("bad_request", _describe(error)))

    @app.exception_handler(HTTPException)
    async def unroutable(_: Request, error: HTTPException) -> JSONResponse:
        code = HTTPStatus(error.status_code).name.lower()
        response = _response(error.status_code, code, f"{error.detail}.")
        response.headers.update(error.headers or {})
        return response
