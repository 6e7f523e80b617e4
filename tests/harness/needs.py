import pytest

from scripts.programs import in_ci


def need(program):
    """The program's path. Without it a test is skipped, or in CI fails."""
    path = program.find()
    if not path:
        (pytest.fail if in_ci() else pytest.skip)(program.advice)
    return path
