"""Keeps the process as small as what it is using, with no pause that a touch could feel."""

import ctypes
import gc

_M_ARENA_MAX = -8  # From malloc.h.
_C_LIBRARY = ctypes.CDLL(None)


def start_lean() -> None:
    """Call first of all: each thread would get a heap of its own, which never shrinks."""
    _C_LIBRARY.mallopt(_M_ARENA_MAX, 1)
    # Start-up makes almost no garbage.
    gc.disable()


def settle() -> None:
    """What has been made so far lives for good, so the collector need never pause to walk it."""
    gc.freeze()
    gc.enable()


def give_back() -> None:
    """The C library keeps what is freed, so the process would stay as large as it had ever been."""
    _C_LIBRARY.malloc_trim(0)
