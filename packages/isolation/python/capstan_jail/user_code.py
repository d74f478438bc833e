"""Runs a user's Python as a script would run, behind the two explaining layers."""

import ast
import importlib.machinery
import io
import linecache
import os
import sys
import types

from . import figures
from .guards import audit, syntax
from .guards.refusal import CODE_NAME, RefusedError
from .order import Network

OUR_FOLDER = os.path.dirname(__file__)
IMPORTABLE_NAME = "sandbox_code"
# pandas answers a missing library with the advice to install it.
LIBRARIES = (
    "The sandbox cannot install packages: it has no network to an index. Beside the standard "
    "library it has pandas, numpy, scipy, matplotlib, openpyxl, duckdb, PIL, lxml, docx and "
    "pypdfium2. Read Parquet with duckdb.read_parquet(path).df(), and .xls or .ods with "
    'pandas.read_excel(path, engine="calamine").'
)


def run_python(code: str, network: Network | None) -> None:
    code = code.removeprefix("\ufeff")
    lines = io.StringIO(code, newline=None).readlines()
    linecache.cache[CODE_NAME] = (len(code), None, lines, CODE_NAME)
    library_path = list(sys.path)
    try:
        tree = ast.parse(code, CODE_NAME)
        if refusals := syntax.check(tree, network):
            for refusal in refusals:
                refusal.report()
            sys.exit(1)
        compiled = compile(tree, CODE_NAME, "exec", dont_inherit=True)
        main = become_main(code)
        figures.watch()
        audit.install(network)
        try:
            exec(compiled, vars(main))
        finally:
            figures.save_open()
    except SystemExit:
        raise
    except BaseException as error:
        # A file in the workspace may have the name of a module that tracebacks need.
        sys.path[:] = library_path
        if isinstance(error, RefusedError):
            error.refusal.report()
        if is_missing_library(error):
            error.add_note(LIBRARIES)
        print_error(error)
        sys.exit(1)


def become_main(code: str) -> types.ModuleType:
    """Gives the code a module of its own, which `pickle` and spawned processes can find."""
    home, workspace = os.environ["HOME"], os.getcwd()
    with open(os.path.join(home, f"{IMPORTABLE_NAME}.py"), "w") as file:
        file.write(code)
    main = types.ModuleType("__main__")
    main.__spec__ = importlib.machinery.ModuleSpec(IMPORTABLE_NAME, None)
    main.__file__ = os.path.join(workspace, "main.py")
    sys.modules["__main__"] = main
    sys.argv = [main.__file__]
    # Last, so that a user's `numbers.py` or `random.py` does not break pandas.
    sys.path += [home, workspace]
    return main


def is_missing_library(error: BaseException) -> bool:
    """A library that lacks an optional one raises an `ImportError` of its own, with no name."""
    return isinstance(error, ModuleNotFoundError) or (
        isinstance(error, ImportError) and error.name is None
    )


def print_error(error: BaseException) -> None:
    import traceback

    summary = traceback.TracebackException.from_exception(error)
    pending = [summary]
    while pending:
        each = pending.pop()
        each.stack[:] = [frame for frame in each.stack if not frame.filename.startswith(OUR_FOLDER)]
        pending += filter(None, [each.__cause__, each.__context__, *(each.exceptions or [])])
    if not any(frame.filename == CODE_NAME for frame in summary.stack):
        summary.stack.clear()
    print("".join(summary.format()), end="", file=sys.__stderr__)
