"""Stays beside the work: passes on its output, reaps its orphans, and reports its end."""

import contextlib
import json
import os
import resource
import select
import signal
import sys
from typing import TYPE_CHECKING, NoReturn

from . import libc
from .order import CONTROL_FD

if TYPE_CHECKING:
    from .relay import Relay

LARGEST_PIPE_BYTES = 1 << 20
PR_SET_DUMPABLE = 4
PR_SET_CHILD_SUBREAPER = 36


def oversee(relay: "Relay | None") -> None:
    """Forks, and returns only in the child."""
    # Without a namespace, this keeps a run's daemons where the host can find them.
    set_process_option(PR_SET_CHILD_SUBREAPER, 1)
    # This process is under no limit, so the work must not be able to write to its memory.
    set_process_option(PR_SET_DUMPABLE, 0)
    # The host's streams are sockets, on which `echo >/dev/stderr` would fail.
    pipes = {stream: os.pipe() for stream in (1, 2)}
    child = os.fork()
    if child == 0:
        set_process_option(PR_SET_DUMPABLE, 1)
        os.close(CONTROL_FD)
        for stream, (reader, writer) in pipes.items():
            os.dup2(writer, stream)
            os.close(reader)
            os.close(writer)
        if relay:
            relay.close()
        return
    if relay:
        relay.start()
    watch(child, {reader: stream for stream, (reader, _) in pipes.items()})


def set_process_option(option: int, value: int) -> None:
    if sys.platform == "linux":
        libc.call("prctl", option, value, 0, 0, 0)


def watch(child: int, streams: dict[int, int]) -> NoReturn:
    woken, waker = os.pipe()
    os.set_blocking(waker, False)
    signal.set_wakeup_fd(waker, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        while (status := reap(child)) is None:
            ready = select.select([CONTROL_FD, woken, *streams], [], [])[0]
            if CONTROL_FD in ready:
                raise ConnectionError("The host has gone.")
            if woken in ready:
                os.read(woken, LARGEST_PIPE_BYTES)
            forward(streams)
        forward(streams)
        report(status)
        # The host now ends every process of the run, and this one last.
        os.read(CONTROL_FD, 1)
    finally:
        os.killpg(0, signal.SIGKILL)
        os._exit(1)


def reap(child: int) -> int | None:
    while True:
        pid, status = os.waitpid(-1, os.WNOHANG)
        if pid == 0:
            return None
        if pid == child:
            return status


def forward(streams: dict[int, int]) -> None:
    for reader in select.select(list(streams), [], [], 0)[0]:
        data = os.read(reader, LARGEST_PIPE_BYTES)
        while data:
            with contextlib.suppress(BlockingIOError):
                data = data[os.write(streams[reader], data) :]


def report(status: int) -> None:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    code = os.waitstatus_to_exitcode(status)
    outcome = {
        "exitCode": code if code >= 0 else 128 - code,
        "cpuSeconds": usage.ru_utime + usage.ru_stime,
        "peakMemoryBytes": usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024),
    }
    os.write(CONTROL_FD, json.dumps(outcome).encode() + b"\n")
