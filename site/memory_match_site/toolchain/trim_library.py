"""Runs inside Pyodide at build time: keep only what the engine imports, as bytecode.

It writes three libraries: what a first game can import, what Learn and a task add to that, and what
only the other features add.
"""

import ast
import marshal
import sys
from types import CodeType

# The standard library imports these only when something unusual happens.
ON_RARE_PATHS = ("warnings", "heapq", "encodings.ascii")


def import_fully(names: list[str], without: tuple[str, ...] = ()) -> dict[str, str]:
    """Import these, and all that the engine's functions would import later, except `without`.

    Returns the path of every module that has been imported so far, by its name.
    """
    for name in names:
        __import__(name)
    paths: dict[str, str] = {}
    while found := imported_paths().items() - paths.items():
        paths.update(found)
        for name, path in found:
            if name.startswith("memory_match."):
                run_imports(path, without)
    return paths


def imported_paths() -> dict[str, str]:
    specs = (module.__spec__ for module in list(sys.modules.values()))
    return {spec.name: spec.origin for spec in specs if spec and spec.origin and spec.has_location}


def run_imports(path: str, without: tuple[str, ...]) -> None:
    """Run each import statement in a file, even those inside functions."""
    with open(path, "rb") as file:  # noqa: PTH123 - importing pathlib would add it to the library
        nodes = ast.walk(ast.parse(file.read()))
    imports: list[ast.stmt] = [
        node
        for node in nodes
        if isinstance(node, ast.Import)
        or (isinstance(node, ast.ImportFrom) and node.module not in without)
    ]
    exec(compile(ast.Module(imports, []), path, "exec"), {})


def without_lines(code: CodeType) -> CodeType:
    """Drop line numbers, a sixth of the download. A traceback still names each function."""
    constants = (without_lines(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_linetable=b"", co_consts=tuple(constants))


def write_library(file: str, paths: dict[str, str]) -> None:
    """Write these modules in the form that `addModules` in python.ts reads."""
    # Imported only now, so that they are not among the modules kept.
    from pathlib import Path  # noqa: PLC0415
    from zipfile import ZipFile  # noqa: PLC0415

    with ZipFile(sys.path[0]) as standard, Path(file).open("wb") as library:
        for name, path in sorted(paths.items()):
            inner = path.partition(".zip/")[2]
            source = standard.read(inner) if inner else Path(path).read_bytes()
            compiled = compile(source, inner or path.removeprefix("/engine/"), "exec", optimize=2)
            code = marshal.dumps(without_lines(compiled))
            is_package = int(path.endswith("/__init__.py"))
            library.write(f"{name} {len(code)} {is_package}\n".encode() + code)


def main() -> None:
    sys.path.append("/engine")
    from memory_match.api.actions import ACTIONS, LATE_ACTIONS, LEARN_MODULES  # noqa: PLC0415

    modules = {action: f"memory_match.api.{module}" for action, module in ACTIONS.items()}
    for_play = [module for action, module in modules.items() if action not in LATE_ACTIONS]
    for_play = [module for module in for_play if module not in LEARN_MODULES]
    first = import_fully(["memory_match.api.engine", *for_play, *ON_RARE_PATHS], LEARN_MODULES)
    with_learn = import_fully(list(LEARN_MODULES))
    whole = import_fully(list(modules.values()))
    write_library("/first", first)
    write_library("/learn", dict(with_learn.items() - first.items()))
    write_library("/late", dict(whole.items() - with_learn.items()))


main()
