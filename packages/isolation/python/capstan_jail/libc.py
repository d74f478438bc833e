"""Calls into the C library. Importing all of `ctypes` for this would add 10 ms to every run."""

import _ctypes
import os


class Function(_ctypes.CFuncPtr):
    _flags_ = _ctypes.FUNCFLAG_CDECL | _ctypes.FUNCFLAG_USE_ERRNO


def call(name: str, *arguments: int | bytes | None) -> None:
    this_program = _ctypes.dlopen(None)  # type: ignore[arg-type]
    function = Function(_ctypes.dlsym(this_program, name))
    if function(*arguments) != 0:
        number = _ctypes.get_errno()
        raise OSError(number, f"{name}: {os.strerror(number)}")
