"""The first process of a run. It forks the work under limits, and reports how that ended."""

import json
import math
import os
import resource
import signal
import sys

from .order import CONTROL_FD, REFUSALS_FD, Limits, Order
from .overseer import oversee

OPEN_FILES = 1024
# Threads and allocators reserve far more than they touch. The host holds the true limit.
RESERVATION_BYTES = 2 << 30


def lower_limit(kind: int, wanted: float) -> None:
    ceiling = resource.getrlimit(kind)[1]
    value = math.ceil(wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling))
    resource.setrlimit(kind, (value, value))


def apply_limits(limits: Limits) -> None:
    lower_limit(resource.RLIMIT_CORE, 0)
    lower_limit(resource.RLIMIT_NOFILE, OPEN_FILES)
    lower_limit(resource.RLIMIT_FSIZE, limits["fileBytes"])
    # The launcher counts as one.
    lower_limit(resource.RLIMIT_NPROC, limits["processes"] + 1)
    # The host ends a run at the limit itself. This is for a host that is too busy to look.
    # The kernel counts whole ticks, which run well ahead on a busy machine, and gives no reason.
    lower_limit(resource.RLIMIT_CPU, 2 * limits["cpuSeconds"] + 1)
    if sys.platform == "linux":
        lower_limit(resource.RLIMIT_DATA, limits["memoryBytes"] + RESERVATION_BYTES)
        # When the machine runs out of memory, the kernel ends a run before any service.
        with open("/proc/self/oom_score_adj", "w") as score:
            score.write("1000")


def prepare_folders(font_cache: str) -> None:
    """Matplotlib ignores a cache in a folder that it cannot write to, so each run has its own."""
    settings = os.environ["MPLCONFIGDIR"]
    os.makedirs(settings)
    if os.path.isdir(font_cache):
        for name in os.listdir(font_cache):
            os.symlink(os.path.join(font_cache, name), os.path.join(settings, name))


def perform(order: Order) -> None:
    work = order["work"]
    if work["kind"] == "program":
        import runpy

        runpy.run_module(work["name"], run_name="__main__", alter_sys=True)
    elif work["kind"] == "bash":
        # A file, because an argument cannot hold more than 128 KB.
        script = os.path.join(os.environ["HOME"], "command")
        with open(script, "w", errors="replace") as file:
            file.write(work["code"])
        del os.environ["PYTHONPATH"]
        # Python ignores these two, and a program would inherit that.
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        os.execvp("bash", ["bash", "-c", 'eval "$(<"$HOME/command")"'])
    else:
        from .user_code import run_python

        run_python(work["code"], order["network"])


def close_inherited_descriptors() -> None:
    """Whoever started the service may have left it a file or a socket of the host's."""
    for descriptor in map(int, os.listdir("/dev/fd")):
        if descriptor > REFUSALS_FD:
            os.closerange(descriptor, descriptor + 1)


def main() -> None:
    close_inherited_descriptors()
    os.set_inheritable(REFUSALS_FD, False)
    os.write(CONTROL_FD, b"ready\n")
    with open(CONTROL_FD, "rb", closefd=False) as control:
        order: Order = json.loads(control.readline())
    prepare_folders(order["fontCache"])
    relay = None
    if order["network"]:
        from .relay import open_relay

        relay = open_relay(order["network"]["proxy"])
    oversee(relay)
    apply_limits(order["limits"])
    perform(order)


if __name__ == "__main__":
    main()
