"""Who can sit down in the arena: a bot in this process, or an outside program."""

import json
import os
import shlex
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from threading import Thread
from time import perf_counter, thread_time
from typing import IO, Protocol, TypeAlias

from kozyr.bots import LEVELS, STRATEGIES, Strategy, act
from kozyr.rules.errors import quoted
from kozyr.rules.schemas import View

Ask: TypeAlias = Callable[[View, int], tuple[object, float]]
"""From a view and a seed to an action, not yet checked, and the seconds that it took."""

_LONGEST_REPLY = 65536
# A program's first answer may have to wait for it to load, or to compile.
_START_UP = 6


class Forfeit(Exception):
    """A player broke the protocol or the rules."""


class Player(Protocol):
    @property
    def name(self) -> str: ...

    def seated(self) -> AbstractContextManager[Ask]: ...


@dataclass(frozen=True)
class InProcess:
    """A strategy that runs in the arena's own process, timed by the CPU."""

    name: str
    strategy: Strategy

    @contextmanager
    def seated(self) -> Iterator[Ask]:
        yield self._ask

    def _ask(self, view: View, seed: int) -> tuple[object, float]:
        start = thread_time()
        return act(self.strategy, seed, view), thread_time() - start


@dataclass(frozen=True)
class Program:
    """A command that speaks the `kozyr bot` protocol, timed by the clock."""

    name: str
    timeout: float

    @property
    def words(self) -> list[str]:
        return [word.strip('"') for word in shlex.split(self.name, posix=os.name != "nt")]

    @contextmanager
    def seated(self) -> Iterator[Ask]:
        try:
            process = subprocess.Popen(self.words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except OSError as error:
            raise Forfeit(f"{self.name} forfeits: it could not start ({error}).") from None
        try:
            yield _Conversation(self, process).ask
        finally:
            process.kill()
            process.wait()


class _Conversation:
    """A thread does the talking, since a program may stop reading as well as stop answering."""

    def __init__(self, program: Program, process: subprocess.Popen[bytes]) -> None:
        self._program, self._timeout = program, _START_UP * program.timeout
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._talk, args=(process.stdin, process.stdout), daemon=True).start()

    def _talk(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        with suppress(OSError), stdin, stdout:
            while True:
                stdin.write(self._questions.get())
                stdin.flush()
                self._replies.put(stdout.readline(_LONGEST_REPLY))
        self._replies.put(b"")

    def ask(self, view: View, seed: int) -> tuple[object, float]:
        start = perf_counter()
        self._questions.put(json.dumps(view).encode() + b"\n")
        try:
            reply = self._replies.get(timeout=self._timeout)
        except Empty:
            raise self._forfeit(f"it did not answer within {self._timeout:g} s") from None
        self._timeout = self._program.timeout
        if not reply:
            raise self._forfeit("it ended without answering")
        try:
            return json.loads(reply)["action"], perf_counter() - start
        except (ValueError, TypeError, KeyError, RecursionError):
            said = quoted(reply.decode(errors="replace").strip())
            raise self._forfeit(f'it answered {said}, which is not {{"action": ...}}') from None

    def _forfeit(self, why: str) -> Forfeit:
        return Forfeit(f"{self._program.name} forfeits: {why}.")


def player_named(name: str, timeout: float) -> Player:
    """A level, or else a command. Raises `ValueError` for what is neither."""
    if name in LEVELS:
        return InProcess(name, STRATEGIES[name])
    program = Program(name, timeout)
    with suppress(ValueError, IndexError):
        if shutil.which(program.words[0]):
            return program
    raise ValueError(f"{quoted(name)} is neither a level ({', '.join(LEVELS)}) nor a command.")
