"""What the gateway asks for."""

from typing import Literal, TypedDict


class Parameter(TypedDict):
    type: Literal["text", "integer", "number", "boolean", "date"]
    value: str | float | bool | None


class Request(TypedDict):
    mode: Literal["run", "validate", "explain"]
    sql: str
    parameters: dict[str, Parameter]
    tables: dict[str, str]
    """The name of each table's file among the inputs."""
    maxRows: int
    maxBytes: int
    memoryBytes: int
