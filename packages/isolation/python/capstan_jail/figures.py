"""A sandbox has no screen, so figures that are shown or left open become image files."""

import functools
import importlib.machinery
import itertools
import os
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import Any

PYPLOT = "matplotlib.pyplot"
SAVED = "_capstan_saved"
WORKSPACE = os.getcwd()
FIRST_PROCESS = os.getpid()


def watch() -> None:
    sys.meta_path.insert(0, PyplotFinder())


class PyplotFinder:
    """Adapts pyplot when the code imports it. Importing it for every run would take a second."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        spec = importlib.machinery.PathFinder.find_spec(name, path) if name == PYPLOT else None
        if spec and spec.origin:
            spec.loader = PyplotLoader(name, spec.origin)
        return spec


class PyplotLoader(importlib.machinery.SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        adapt(module)


def adapt(pyplot: Any) -> None:
    savefig = pyplot.Figure.savefig

    @functools.wraps(savefig)
    def save_and_note(figure: Any, *args: Any, **options: Any) -> None:
        savefig(figure, *args, **options)
        if is_kept_image(args[0] if args else options["fname"]):
            setattr(figure, SAVED, True)
            # Matplotlib sets this again when the figure changes.
            figure.stale = False

    @functools.wraps(pyplot.show)
    def show_all(*_args: Any, **_options: Any) -> None:
        save_open()
        pyplot.close("all")

    pyplot.show = show_all
    pyplot.Figure.savefig = save_and_note
    pyplot.Figure.show = lambda figure, *_args, **_options: save(figure)


def is_kept_image(target: object) -> bool:
    """A figure that went to a buffer or a temporary folder has not reached the user."""
    name = target if isinstance(target, str | os.PathLike) else getattr(target, "name", None)
    if not isinstance(name, str | os.PathLike):
        return False
    return os.path.abspath(name).startswith(WORKSPACE + os.sep)


def save(figure: Any) -> None:
    is_empty = not (figure.axes or figure.texts or figure.images)
    if is_empty or (getattr(figure, SAVED, False) and not figure.stale):
        return
    paths = (os.path.join(WORKSPACE, f"figure-{number}.png") for number in itertools.count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    figure.savefig(path, bbox_inches="tight")


def save_open() -> None:
    pyplot = sys.modules.get(PYPLOT)
    if pyplot is None or os.getpid() != FIRST_PROCESS:
        return
    for number in pyplot.get_fignums():
        try:
            save(pyplot.figure(number))
        except Exception as error:
            print(f"Figure {number} could not be saved: {error}", file=sys.stderr)
