"""What the host tells the launcher, and the descriptors that they talk on."""

from typing import Literal, TypedDict

CONTROL_FD = 3
REFUSALS_FD = 4


class Code(TypedDict):
    kind: Literal["python", "bash"]
    code: str


class Program(TypedDict):
    kind: Literal["program"]
    name: str


class Limits(TypedDict):
    cpuSeconds: float
    memoryBytes: float
    processes: int
    fileBytes: float


class Network(TypedDict):
    hosts: list[str]
    # A loopback port, or a socket's path where the run has a loopback of its own.
    proxy: int | str


class Order(TypedDict):
    work: Code | Program
    limits: Limits
    network: Network | None
    fontCache: str
