"""The build hook that puts the browser client into the package, with no Node on the machine."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientBuildHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        client = root / "src" / "kozyr" / "server" / "client"
        npm = [sys.executable, str(root / "scripts" / "npm.py")]
        # A copy, so that installing never disturbs a contributor's own node_modules.
        with tempfile.TemporaryDirectory() as scratch:
            web, built = Path(scratch, "web"), Path(scratch, "built")
            shutil.copytree(root / "web", web, ignore=shutil.ignore_patterns("node_modules"))
            subprocess.run([*npm, "ci", "--omit=dev", "--ignore-scripts"], cwd=web, check=True)
            subprocess.run([*npm, "run", "build", "--", "--outDir", built], cwd=web, check=True)
            shutil.rmtree(client, ignore_errors=True)
            shutil.copytree(built, client)
