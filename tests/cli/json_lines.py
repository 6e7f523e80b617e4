"""Running `kozyr referee` and `kozyr bot` as another program would."""

import json
import os
import subprocess
import sys

KOZYR = [sys.executable, "-m", "kozyr"]


def as_lines(values):
    return b"".join(json.dumps(value, ensure_ascii=False).encode() + b"\n" for value in values)


def replies(arguments, data, **environment):
    """The replies of a run that must end well and say nothing else."""
    done = subprocess.run(
        [*KOZYR, *arguments], input=data, capture_output=True, env=os.environ | environment
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return [json.loads(line) for line in done.stdout.splitlines()]


def started(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*KOZYR, *arguments], bufsize=0, **pipes)
