"""The system programs that some tests need: finding them, and installing them where we may."""

import os
import shutil
import subprocess
from collections.abc import Callable
from ctypes.util import find_library
from dataclasses import dataclass
from pathlib import Path

_FROM_CONDA = Path(__file__).parent.parent / ".tools" / "conda"


@dataclass(frozen=True)
class Program:
    name: str
    tests: str
    find: Callable[[], str | None]
    debian_packages: tuple[str, ...] = ()
    # For a program that Debian lacks: its name on conda-forge, and where else it can be had.
    conda_package: str = ""
    elsewhere: str = ""

    @property
    def advice(self) -> str:
        how = self.elsewhere or f"on Debian: apt-get install {' '.join(self.debian_packages)}"
        return (
            f"{self.name} is missing, so {self.tests} cannot run. "
            f"Install it ({how}) and run ./check again."
        )


def _first_of(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def _find_chromium() -> str | None:
    return _first_of(
        os.environ.get("KOZYR_CHROMIUM", "chromium"),
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
    )


def _find_postgres() -> str | None:
    """`initdb`, beside which the server lies. Debian keeps both off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = shutil.which("initdb") or (debian[-1] if debian else None)
    return str(Path(found).resolve()) if found else None


def _find_opengl() -> str | None:
    """Firefox and WebKit open these only when they draw, so their packages do not bring them."""
    libraries = [find_library(name) for name in ("EGL", "GL", "GLESv2")]
    return libraries[0] if all(libraries) else None


_NODES = "the tests of several nodes"
_IN_FIREFOX, _IN_WEBKIT = "the tests in Firefox", "the tests in WebKit"
_IN_BOTH = "the tests in Firefox and WebKit"

CHROMIUM = Program(
    "Chromium", "the browser tests", _find_chromium, ("chromium", "fonts-liberation")
)
POSTGRES = Program("PostgreSQL", _NODES, _find_postgres, ("postgresql",))
REDIS = Program(
    "Valkey or Redis", _NODES, lambda: _first_of("valkey-server", "redis-server"), ("redis-server",)
)
CADDY = Program("Caddy", "the test of the proxy's settings", lambda: _first_of("caddy"), ("caddy",))
FIREFOX = Program(
    "Firefox", _IN_FIREFOX, lambda: _first_of("firefox-esr", "firefox"), ("firefox-esr",)
)
GECKODRIVER = Program(
    "geckodriver",
    _IN_FIREFOX,
    lambda: _first_of("geckodriver", str(_FROM_CONDA / "bin" / "geckodriver")),
    conda_package="geckodriver",
    elsewhere="put Mozilla's release of it on the PATH, or run: cargo install geckodriver. "
    "With micromamba, mamba or conda on the PATH, ./check installs it by itself",
)
WEBKIT = Program("WebKit", _IN_WEBKIT, lambda: _first_of("WebKitWebDriver"), ("webkit2gtk-driver",))
XVFB = Program("Xvfb", _IN_BOTH, lambda: _first_of("Xvfb"), ("xvfb",))
OPENGL = Program(
    "OpenGL", _IN_BOTH, _find_opengl, ("libegl1", "libgl1", "libgles2", "libgl1-mesa-dri")
)
PROGRAMS = (CHROMIUM, POSTGRES, REDIS, CADDY, FIREFOX, GECKODRIVER, WEBKIT, XVFB, OPENGL)


def in_ci() -> bool:
    return os.environ.get("CI") == "true"


def install(programs: list[Program]) -> None:
    """Whatever this machine has the means to install. The rest stays missing."""
    _install_with_apt([name for program in programs for name in program.debian_packages])
    _install_with_conda([program.conda_package for program in programs if program.conda_package])


def _install_with_apt(packages: list[str]) -> None:
    """As root, or by a sudo that asks for no password."""
    if not packages or not Path("/usr/bin/apt-get").exists():
        return
    sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if sudo and not shutil.which("sudo"):
        return
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    apt += ["-o", "Acquire::Retries=3", "-o", "DPkg::Lock::Timeout=120"]
    print(f"Installing {', '.join(packages)} ...", flush=True)
    subprocess.call([*apt, "update"])
    # The browsers recommend most of a desktop.
    command = [*apt, "install", "--yes", "--no-install-recommends", *packages]
    subprocess.call(command, stdout=subprocess.DEVNULL)


def _install_with_conda(packages: list[str]) -> None:
    conda = _first_of("micromamba", "mamba", "conda")
    if not packages or not conda:
        return
    print(f"Installing {', '.join(packages)} into {_FROM_CONDA} ...", flush=True)
    source = ("--override-channels", "--channel", "conda-forge")
    command = [conda, "create", "--yes", "--quiet", "--prefix", _FROM_CONDA, *source, *packages]
    subprocess.call(command, stdout=subprocess.DEVNULL)
