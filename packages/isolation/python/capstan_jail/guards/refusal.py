"""How a layer says no: to the code as an exception, and to the host as a line of JSON."""

import contextlib
import errno
import json
import os
from typing import Literal, NamedTuple

from ..order import REFUSALS_FD, Network

CODE_NAME = "<code>"
LAYER_NAMES = {"syntax": "syntax check", "audit": "audit hook"}

NATIVE_CODE = "Native libraries cannot be called directly. Use Python's modules."
PRIVILEGES = "Code runs as an unprivileged user, and cannot change its user or its namespaces."
INSTALLING = "Packages cannot be installed: the system is read-only, with no network to an index."


def network_reason(network: Network | None) -> str:
    if network is None:
        return "The sandbox has no network access. Work with the files in the workspace."
    return (
        f"The network is open only to {', '.join(network['hosts'])}, through the HTTP proxy "
        "that the environment names. urllib and curl use it."
    )


class Refusal(NamedTuple):
    layer: Literal["syntax", "audit"]
    operation: str
    reason: str
    line: int | None

    def report(self) -> None:
        fields = {name: value for name, value in self._asdict().items() if value is not None}
        # The code may have closed the descriptor. It still gets the exception.
        with contextlib.suppress(OSError):
            os.write(REFUSALS_FD, json.dumps(fields).encode() + b"\n")

    def __str__(self) -> str:
        return f"The sandbox's {LAYER_NAMES[self.layer]} refused {self.operation}. {self.reason}"


class RefusedError(OSError):
    """Each kind is also the error that the kernel would give, so libraries' fallbacks work."""

    __module__ = "builtins"
    code = errno.EACCES
    refusal: Refusal

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(self.code, str(refusal))
        self.refusal = refusal

    def __reduce__(self) -> tuple[type[OSError], tuple[int, str]]:
        return OSError, (self.code, str(self.refusal))


class NotPermittedError(RefusedError, PermissionError):
    __module__ = "builtins"


class OutsideWorkspaceError(RefusedError, FileNotFoundError):
    __module__ = "builtins"
    code = errno.ENOENT
