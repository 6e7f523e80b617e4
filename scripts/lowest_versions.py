"""Runs the quick tests on the lowest versions of the dependencies that pyproject.toml allows.

Run it after ./check, which builds the client: .venv/bin/python -m scripts.lowest_versions
Any arguments go to pytest.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from functools import partial
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent
UV = os.environ.get("UV") or shutil.which("uv") or str(ROOT / ".tools" / "bin" / "uv")
QUICK_TESTS = ("-q", "-n", "2", "-m", "not slow", "-p", "no:cacheprovider")
# The quick tests start no expert, and the experts are all that use NumPy and Numba.
AN_EXPERT = "from kozyr.club.bot_pool.process import warm_up; warm_up()"


def floors() -> dict[str, str]:
    """A requirement for each of the club's own dependencies, by its name."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pinned = {}
    for wanted in map(Requirement, project["dependencies"]):
        if wanted.marker is None or wanted.marker.evaluate():
            for floor in (each.version for each in wanted.specifier if each.operator == ">="):
                pinned[wanted.name] = f"{wanted.name}[{','.join(wanted.extras)}]=={floor}"
    return pinned


def requirements() -> str:
    """All else stays as locked, so that no new release of anything can change the result."""
    export = (UV, "export", "--frozen", "--no-hashes", "--no-emit-project", "--no-annotate")
    locked = subprocess.check_output((*export, "--no-header"), cwd=ROOT, text=True).splitlines()
    lowest = floors()
    # These are pinned exactly by the package that needs them.
    followers = {"llvmlite", "psycopg-binary"}
    kept = [line for line in locked if Requirement(line).name not in {*lowest, *followers}]
    return "\n".join([*lowest.values(), *kept])


def main() -> int:
    print("\n== The lowest versions", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        python = str(Path(folder, "bin", "python"))
        subprocess.run((UV, "venv", "--quiet", "--python", sys.executable, folder), check=True)
        install = (UV, "pip", "install", "--quiet", "--python", python, "--requirements", "-")
        subprocess.run(install, input=requirements(), text=True, check=True)
        # In place of installing Kozyr, which would build the client again.
        (packages,) = Path(folder).glob("lib/*/site-packages")
        (packages / "kozyr.pth").write_text(str(ROOT / "src"))
        settings = os.environ | {"NUMBA_CACHE_DIR": str(Path(folder, "cache"))}
        run = partial(subprocess.call, cwd=ROOT, env=settings)
        statuses = (
            run((python, "-m", "kozyr", "serve", "--help"), stdout=subprocess.DEVNULL),
            run((python, "-c", AN_EXPERT)),
            run((python, "-m", "pytest", *QUICK_TESTS, *sys.argv[1:])),
        )
    print("FAILED on the lowest versions." if any(statuses) else "The lowest versions pass.")
    return int(any(statuses))


if __name__ == "__main__":
    sys.exit(main())
