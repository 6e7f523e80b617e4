from kozyr.rules.errors import Reason


class Refusal(Exception):
    """A request that the club turns down, having changed nothing."""

    def __init__(self, code: str, message: str, reason: Reason | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.reason = reason
