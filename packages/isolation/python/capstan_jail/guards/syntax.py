"""Refuses, before anything has run, the calls that are sure to be reached and sure to fail.

Whatever is in doubt is left to the audit hook: a call in a function, a branch, a loop or a `try`,
and a name that is bound more than once.
"""

import ast
from collections import Counter
from collections.abc import Iterator

from ..order import Network
from .refusal import INSTALLING, NATIVE_CODE, PRIVILEGES, Refusal, network_reason

HTTP_VERBS = ("get", "post", "put", "patch", "delete", "head", "request")
NETWORK_CALLS = {"socket.create_connection"} | {
    f"{client}.{verb}" for client in ("requests", "httpx") for verb in HTTP_VERBS
}
URL_CALLS = {"urllib.request.urlopen", "urllib.request.urlretrieve"} | {
    f"pandas.read_{kind}" for kind in ("csv", "table", "excel", "json", "html", "parquet")
}
COMMAND_CALLS = {"os.system", "os.popen"} | {
    f"subprocess.{name}" for name in ("run", "call", "check_call", "check_output", "Popen")
}
REASONS = {
    **dict.fromkeys(("ctypes.CDLL", "ctypes.PyDLL", "ctypes.cdll.LoadLibrary"), NATIVE_CODE),
    **dict.fromkeys(("os.setuid", "os.setgid", "os.chroot", "os.unshare", "os.setns"), PRIVILEGES),
    "pip.main": INSTALLING,
}
UNCERTAIN = (
    *(ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.Try, ast.TryStar, ast.Match),
    *(ast.If, ast.IfExp, ast.BoolOp, ast.For, ast.While),
    *(ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp),
)


def check(tree: ast.Module, network: Network | None) -> list[Refusal]:
    if not tree.body:
        return [Refusal("syntax", "empty code", "There is no statement to run.", None)]
    imports = imported_names(tree)
    refusals = []
    for call in certain_calls(tree):
        name = full_name(call.func, imports)
        if name and (reason := reason_against(name, call, network)):
            refusals.append(Refusal("syntax", name, reason, call.lineno))
    return refusals


def reason_against(name: str, call: ast.Call, network: Network | None) -> str | None:
    if network is None:
        if name in NETWORK_CALLS or (name in URL_CALLS and is_url(call)):
            return network_reason(network)
        if name in COMMAND_CALLS and is_install(literal_words(call)):
            return INSTALLING
    return REASONS.get(name)


def is_url(call: ast.Call) -> bool:
    match call.args:
        case [ast.Constant(str(text)), *_]:
            return text.startswith(("http://", "https://", "ftp://"))
    return False


def is_install(words: list[str]) -> bool:
    command = words[words.index("-m") + 1 :] if "-m" in words[:2] else words
    return command[:2] in (["pip", "install"], ["pip3", "install"], ["conda", "install"])


def literal_words(call: ast.Call) -> list[str]:
    return [
        word
        for argument in call.args[:1]
        for node in ast.walk(argument)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for word in node.value.split()
    ]


def certain_calls(tree: ast.Module) -> Iterator[ast.Call]:
    # No recursion: a long sum or chain of methods is a very deep tree.
    pending: list[ast.AST] = [tree]
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Call):
            yield node
        if isinstance(node, ast.With):
            # Its manager may swallow the error, as `contextlib.suppress` does.
            pending.append(node.items[0])
        elif not isinstance(node, UNCERTAIN):
            pending += reversed(list(ast.iter_child_nodes(node)))


def imported_names(tree: ast.Module) -> dict[str, str]:
    """What each name stands for, if it can stand for only one imported thing."""
    imports: set[tuple[str, str]] = set()
    others: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Import(aliases):
                for alias in aliases:
                    top = alias.name.partition(".")[0]
                    imports.add((alias.asname, alias.name) if alias.asname else (top, top))
            case ast.ImportFrom(module, aliases):
                imports |= {(each.asname or each.name, f"{module}.{each.name}") for each in aliases}
            case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.ClassDef(name):
                others.add(name)
    meanings = Counter(name for name, _ in imports)
    return {name: full for name, full in imports if meanings[name] == 1 and name not in others}


def full_name(node: ast.expr, imports: dict[str, str]) -> str | None:
    attributes: list[str] = []
    while isinstance(node, ast.Attribute):
        attributes.insert(0, node.attr)
        node = node.value
    if isinstance(node, ast.Name) and node.id in imports:
        return ".".join([imports[node.id], *attributes])
    return None
