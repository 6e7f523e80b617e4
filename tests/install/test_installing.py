"""A user's pip, an empty environment outside the checkout, and no Node."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.harness.club import ClubProcess
from tests.harness.programs import Program

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.slow


def run(*command, **settings):
    done = subprocess.run(command, capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def repository_of_the_working_tree(folder):
    listed = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).split("\0")
    for name in (name for name in listed if (ROOT / name).is_file()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org")
    for step in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "Copy")):
        run(*git, *step, cwd=folder)
    return f"git+{folder.as_uri()}@{run('git', 'rev-parse', 'HEAD', cwd=folder).strip()}"


@pytest.fixture
def without_node(tmp_path, monkeypatch):
    programs = tmp_path / "programs"
    programs.mkdir()
    for name in ("git", "sh", "env"):
        (programs / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(programs))
    for name in ("KOZYR_CLIENT", "PIP_NO_CACHE_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


def serves_a_club(python, folder):
    with ClubProcess(folder, command=(python.with_name("kozyr"),)) as club:
        script = re.search(r'src="(/assets/[^"]+)"', httpx.get(club.url).text)[1]
        assert "data-view-toggle" in httpx.get(club.url + script).text
        ona = Program(club)
        table = ona.create("penki-kirciai", ["me", "bot:normal"], options={"target": 1})
        with ona.connect(table) as socket:
            assert socket.play_out()["status"] == "finished"


def test_pip_installs_a_working_club_from_git_and_from_a_wheel(tmp_path, without_node):
    source = repository_of_the_working_tree(tmp_path / "source")
    run(sys.executable, "-m", "venv", tmp_path / "empty")
    python = tmp_path / "empty" / ("Scripts" if os.name == "nt" else "bin") / "python"
    pip = (python, "-m", "pip", "--disable-pip-version-check", "--cache-dir", tmp_path / "pip")

    run(*pip, "install", "--no-compile", source)
    serves_a_club(python, tmp_path)

    run(*pip, "uninstall", "--yes", "kozyr")
    (wheel,) = (tmp_path / "pip").rglob("kozyr-*.whl")  # pip keeps what it builds from a commit.
    run(*pip, "install", "--no-compile", wheel)
    serves_a_club(python, tmp_path)
