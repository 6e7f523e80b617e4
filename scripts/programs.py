"""The system programs that some tests need: finding them, and installing them where we may."""

import os
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Program:
    name: str
    tests: str
    debian_package: str
    find: Callable[[], str | None]

    @property
    def advice(self) -> str:
        return (
            f"{self.name} is missing, so {self.tests} cannot run. "
            f"Install it (on Debian: apt-get install {self.debian_package}) and run ./check again."
        )


def _find_chromium() -> str | None:
    names = (
        os.environ.get("KOZYR_CHROMIUM", "chromium"),
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
    )
    return next(filter(None, map(shutil.which, names)), None)


def _find_postgres() -> str | None:
    """`initdb`, beside which the server lies. Debian keeps both off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = shutil.which("initdb") or (debian[-1] if debian else None)
    return str(Path(found).resolve()) if found else None


def _find_redis() -> str | None:
    return shutil.which("valkey-server") or shutil.which("redis-server")


CHROMIUM = Program("Chromium", "the browser tests", "chromium", _find_chromium)
POSTGRES = Program("PostgreSQL", "the tests of several nodes", "postgresql", _find_postgres)
REDIS = Program("Valkey or Redis", "the tests of several nodes", "redis-server", _find_redis)
CADDY = Program("Caddy", "the test of the proxy's settings", "caddy", lambda: shutil.which("caddy"))
PROGRAMS = (CHROMIUM, POSTGRES, REDIS, CADDY)


def in_ci() -> bool:
    return os.environ.get("CI") == "true"


def install(programs: list[Program]) -> None:
    """With apt, as root or by a sudo that asks for no password. Otherwise nothing is installed."""
    if not programs or not Path("/usr/bin/apt-get").exists():
        return
    sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if sudo and not shutil.which("sudo"):
        return
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    packages = [program.debian_package for program in programs]
    print(f"Installing {', '.join(packages)} ...", flush=True)
    subprocess.call([*apt, "update"])
    subprocess.call([*apt, "install", "--yes", *packages], stdout=subprocess.DEVNULL)
