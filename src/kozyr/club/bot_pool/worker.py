"""One worker process, as the club sees it. `bot_process` is what runs inside."""

import asyncio
import json
import os
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, Self

from kozyr.bots.review import Appraisal
from kozyr.rules.actions import Action
from kozyr.rules.schemas import Position, View

# Seconds. Both are long, since a worker yields the processor to everything else.
START_LIMIT, ANSWER_LIMIT = 900, 30

NICENESS = 10
_LOW_PRIORITY = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)


class WorkerLost(Exception):
    """The process has ended, or is no longer of use."""


def _lower_priority(pid: int) -> None:
    if sys.platform != "win32":
        with suppress(OSError):  # It has ended already, which its silence will show.
            os.setpriority(os.PRIO_PROCESS, pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)


class Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin is not None
        assert process.stdout is not None
        self.pid, self._questions, self._answers = process.pid, process.stdin, process.stdout

    @classmethod
    @asynccontextmanager
    async def started(cls) -> AsyncIterator[Self]:
        """A worker that has compiled and is ready. It is killed at the end of the block."""
        try:
            process = await asyncio.create_subprocess_exec(
                # -P keeps whatever lies in the server's working folder from being imported.
                *(sys.executable, "-P", "-m", "kozyr.club.bot_pool.process"),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
                creationflags=_LOW_PRIORITY,
            )
        except OSError as error:
            raise WorkerLost(f"could not start ({error})") from None
        try:
            _lower_priority(process.pid)
            worker = cls(process)
            await worker._next_line(START_LIMIT)
            yield worker
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def choose(self, seed: int, view: View) -> Action:
        action: Action = await self._ask(seed=seed, view=view)
        if action not in view["legal"]:
            raise WorkerLost(f"answered {action!r}")
        return action

    async def appraise(self, position: Position, action: Action) -> Appraisal:
        appraisal: Appraisal = await self._ask(position=position, action=action)
        return appraisal

    async def _ask(self, **question: object) -> Any:
        if self._answers.at_eof():
            raise WorkerLost("has ended")
        self._questions.write(json.dumps(question).encode() + b"\n")
        try:
            return json.loads(await self._next_line(ANSWER_LIMIT))
        except ValueError:
            raise WorkerLost("answered with something other than JSON") from None

    async def _next_line(self, seconds: float) -> str:
        try:
            async with asyncio.timeout(seconds):
                line = await self._answers.readline()
        except TimeoutError:
            raise WorkerLost(f"was silent for {seconds} s") from None
        if not line:
            raise WorkerLost("has ended")
        return line.decode(errors="replace").strip()
