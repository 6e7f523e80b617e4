"""How compiled functions, and the structs that they work on, are declared."""

import pickletools
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, Self, TypeAlias, TypeVar, cast, get_args, get_type_hints

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray
from platformdirs import user_cache_dir

Function = TypeVar("Function", bound=Callable[..., Any])
AnyStruct = TypeVar("AnyStruct", bound="Struct")

Array: TypeAlias = NDArray[Any]
Flag: TypeAlias = Annotated[bool, "?"]
Small: TypeAlias = Annotated[int, "i1"]
Whole: TypeAlias = Annotated[int, "i8"]
Real: TypeAlias = Annotated[float, "f8"]

_BOTS = Path(__file__).parents[1]
_RULES = _BOTS.with_name("rules")  # Kernels take constants from them.
_CACHE_LINE = 64
_PICKLES_IN = {".nbi": 2, ".nbc": 1}


@cache
def _cache_folder(package: Path) -> str:
    """Numba misses a change to a function in another file, so the sources name the folder."""
    paths = sorted({*_BOTS.rglob("*.py"), *_RULES.rglob("*.py"), *package.glob("*.py")})
    sources = b"".join(path.read_bytes() for path in paths)
    root = vars(numba.config)["CACHE_DIR"] or user_cache_dir("kozyr")
    return str(Path(root, "kernels", sha256(sources).hexdigest()[:16]))


def _is_whole(file: Path) -> bool:
    with file.open("rb") as saved:
        try:
            for _ in range(_PICKLES_IN[file.suffix]):
                list(pickletools.genops(saved))
        except ValueError:
            return False
    return True


@cache
def _delete_truncated(folder: str) -> None:
    """Numba compiles again what is missing, but fails for ever on a file left short by a crash."""
    for file in Path(folder).glob("*.nb[ic]"):
        with suppress(OSError):  # Another process has got there first.
            if not _is_whole(file):
                file.unlink()


def kernel(function: Function) -> Function:
    """A compiled function that Python calls. It is compiled once, and kept on disk."""
    jit: Any = partial(numba.njit, error_model="numpy", nogil=True)
    settings = vars(numba.config)
    folder = _cache_folder(Path(function.__code__.co_filename).parent)
    usual, settings["CACHE_DIR"] = settings["CACHE_DIR"], folder
    try:
        compiled = jit(function, cache=True)
    except RuntimeError:  # No folder is writable, so every process compiles for itself.
        return cast(Function, jit(function))
    finally:
        settings["CACHE_DIR"] = usual
    _delete_truncated(compiled.stats.cache_path)
    return cast(Function, compiled)


def subroutine(function: Function) -> Function:
    """A function for kernels to call. It allocates nothing, so it counts no references."""
    return cast(Function, cast(Any, register_jitable)(error_model="numpy", _nrt=False)(function))


class Struct:
    """A NumPy record. Each field is `Annotated` with its dtype, and an array with its shape too."""

    @classmethod
    @cache
    def dtype(cls) -> np.dtype[Any]:
        hints = get_type_hints(cls, include_extras=True)
        fields = [(name, *get_args(hint)[1:]) for name, hint in hints.items()]
        return np.dtype((np.record, np.dtype(fields, align=True)))

    @classmethod
    def many(cls, count: int) -> Array:
        """Zeroed structs, starting on a cache line for the sake of vector loads."""
        size = count * cls.dtype().itemsize
        memory = np.zeros(size + _CACHE_LINE, np.uint8)
        start = -memory.ctypes.data % _CACHE_LINE
        return memory[start : start + size].view(cls.dtype())

    @classmethod
    def new(cls) -> Self:
        return cast(Self, cls.many(1)[0])


def duplicate(struct: AnyStruct) -> AnyStruct:
    return cast(AnyStruct, cast(Any, struct).copy())
