"""A lesson's table. Its deals come from the client, where the teacher's words are."""

from collections.abc import Sequence

from kozyr.club.table.events import Exercise, StoredPosition
from kozyr.club.table.state import Table
from kozyr.rules.actions import Action


def is_lesson(table: Table) -> bool:
    return bool(table.opened.practice and table.opened.practice.lesson)


def _exercise(table: Table, number: int) -> Exercise | None:
    lesson: Sequence[Exercise] = table.opened.practice.lesson if table.opened.practice else ()
    return lesson[number - 1] if number <= len(lesson) else None


def next_exercise(table: Table) -> StoredPosition | None:
    """The next deal of a lesson, as the pupil first sees it."""
    exercise = _exercise(table, len(table.deals) + 1)
    if exercise is None:
        return None
    return {**exercise.position, "actions": exercise.position["actions"][: exercise.begins_at]}


def cue_in_lesson(table: Table) -> Action | None:
    """The action that the lesson has next, unless the play has left its line."""
    exercise = _exercise(table, len(table.deals))
    if exercise is None:
        return None
    line, played = exercise.position["actions"], list(table.deals[-1].actions)
    return line[len(played)] if played == line[: len(played)] != line else None
