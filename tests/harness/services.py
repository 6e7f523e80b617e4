"""Real PostgreSQL and Redis servers on free ports, and nodes that share them."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import uuid
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psycopg

from tests.harness.club import SEEDED, ClubProcess, free_port, wait_for


class _Service:
    """Subclasses give `_command`, `_answers` and the signal that stops them without warning."""

    def __init__(self):
        self.port = free_port()
        # Not pytest's own folder, which another user cannot enter.
        self._folder = Path(tempfile.mkdtemp(prefix="kozyr-test-"))
        self._user = {}
        self._process = None

    def start(self):
        with (self._folder / "log").open("a") as log:
            self._process = subprocess.Popen(
                self._command(), stdout=log, stderr=log, cwd=self._folder, **self._user
            )
        wait_for(self._is_up, f"{type(self).__name__} to start", patience=60)
        return self

    def crash(self):
        self._process.send_signal(self._CRASH)
        self._process.wait()

    def signal(self, number):
        self._process.send_signal(number)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def _is_up(self):
        assert self._process.poll() is None, (self._folder / "log").read_text()
        try:
            return self._answers()
        except (OSError, psycopg.OperationalError):
            return False


class PostgresServer(_Service):
    _CRASH = signal.SIGQUIT  # Every process quits at once, and the next start replays the WAL.

    def __init__(self, initdb, fsync="off"):
        """Syncing guards only against the machine's own crash, and slows each new database."""
        super().__init__()
        self._fsync = fsync
        self._postgres = Path(initdb).with_name("postgres")
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            self._user = {"user": "nobody"}
            shutil.chown(self._folder, "nobody")
        flags = ["--username=kozyr", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [initdb, *flags, "data"],
            cwd=self._folder,
            check=True,
            capture_output=True,
            **self._user,
        )

    def url(self, database):
        return f"postgresql://kozyr@127.0.0.1:{self.port}/{database}"

    def new_database(self, settings=""):
        """The URL of an empty database."""
        name = f"club_{uuid.uuid4().hex}"
        sql(self.url("postgres"), f"CREATE DATABASE {name} {settings}")
        return self.url(name)

    def _command(self):
        settings = ["--listen_addresses=127.0.0.1", "--unix_socket_directories="]
        return [
            self._postgres,
            "-D",
            "data",
            f"--port={self.port}",
            f"--fsync={self._fsync}",
            *settings,
        ]

    def _answers(self):
        return sql(self.url("postgres"), "SELECT 1")


def sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


class RedisServer(_Service):
    _CRASH = signal.SIGKILL

    def __init__(self, program):
        super().__init__()
        self._program = program
        self.url = f"redis://127.0.0.1:{self.port}"

    def _command(self):
        return [self._program, "--port", str(self.port), "--bind", "127.0.0.1", "--save", ""]

    def _answers(self):
        with socket.create_connection(("127.0.0.1", self.port), timeout=5) as connection:
            connection.sendall(b"PING\r\n")
            return connection.recv(16) == b"+PONG\r\n"


@contextmanager
def nodes_on(folder, database, bus, commands=(SEEDED, SEEDED), flags=("--no-rate-limits",)):
    """A node for each command, all started at the same moment. `bus` may be None."""
    flags = [*flags, "--database", database, *(["--bus", bus] if bus else [])]
    nodes = [ClubProcess(folder, *flags, command=command) for command in commands]
    with ExitStack() as running:
        for node in nodes:
            running.push(node.launch())
        yield [node.wait_until_healthy() for node in nodes]
