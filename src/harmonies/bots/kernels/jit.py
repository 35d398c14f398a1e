"""How kernels are compiled and cached."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from harmonies import engine

_F = TypeVar("_F", bound=Callable[..., Any])


def _fingerprint() -> str:
    """A digest of all that is compiled into a kernel: this package, and the engine's data."""
    rules = Path(engine.__file__).parent
    data = [rules / name for name in ("cards.json", "hexes.py", "tables.py", "tokens.py", "turns.py")]
    digest = hashlib.sha256()
    for path in [*sorted(Path(__file__).parent.glob("*.py")), *data]:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


_FINGERPRINT = _fingerprint()

# No kernel allocates, so reference counting (`_nrt`) would only cost time, in compiling and in every call.
_OPTIONS: dict[str, Any] = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: _F) -> _F:
    """Compile a function that Python calls. It releases the GIL, and is cached on disk if any folder can be written.

    Numba notices changes only in a function's own file, and names the cache after the function. With the fingerprint
    in that name, a change in any file makes a new cache.
    """
    function.__qualname__ += f"_{_FINGERPRINT}"
    try:
        return cast(_F, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:
        return cast(_F, numba.njit(**_OPTIONS)(function))


def inner(function: _F) -> _F:
    """Compile a function that only kernels call. It is cached as a part of them."""
    return cast(_F, numba.extending.register_jitable(**_OPTIONS, no_cpython_wrapper=True)(function))


def inlined(function: _F) -> _F:
    """Compile a function as a part of its caller.

    Numba optimises all that a function calls over again for each level of calls. Taking levels out from above the
    network halves the time of a first compilation.
    """
    return cast(_F, numba.extending.register_jitable(inline="always")(function))
