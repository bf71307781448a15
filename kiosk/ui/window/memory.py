"""Keeps the process as small as what it is using."""

import ctypes


def give_back() -> None:
    """The C library keeps what is freed, so the process would stay as large as it had ever been."""
    ctypes.CDLL(None).malloc_trim(0)
