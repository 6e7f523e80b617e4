# Sourced by ./run and ./check, with $root set: finds uv, or installs it into .tools.

UV=$(command -v uv || echo "$root/.tools/bin/uv")
if [ ! -x "$UV" ]; then
    python=$(command -v python3 || command -v python) || {
        echo "Kozyr needs Python 3.11 or later: https://www.python.org/downloads/" >&2
        exit 1
    }
    echo "Installing uv into $root/.tools ..." >&2
    if "$python" -m venv "$root/.tools" >/dev/null 2>&1; then
        "$root/.tools/bin/python" -m pip install --quiet uv
    else # Debian's Python can have pip and no venv.
        rm -rf "$root/.tools"
        "$python" -m pip install --quiet --target "$root/.tools" uv || {
            echo "This Python has neither venv nor pip. On Debian: apt install python3-venv" >&2
            exit 1
        }
    fi
fi
export UV

# Numba's last release for Intel Macs knows no later Python.
if [ "$(uname -sm)" = "Darwin x86_64" ]; then
    export UV_PYTHON="${UV_PYTHON:->=3.11,<3.14}"
fi
