"""The one function that the host calls."""

import gc
import importlib
import random
import sys
from typing import Any

from . import bridge, endless, library, program, program_io, streams, tracer, turtle
from .errors import describe, describe_exit
from .frames import CELL, PROGRAM, sources
from .open_files import flush_files
from .pauses import skip_pauses
from .shown_values import shown_value, written
from .tree import tree
from .trials import meter, note_calls, trials, used
from .usage import usage
from .watched_calls import repeat, watch, watched

# Python starts afresh for each test. Having these in the snapshot spares compiling them every time.
OFTEN_IMPORTED = (
    "__future__ bisect copy dataclasses enum fractions heapq operator pprint statistics string textwrap time typing"
)


def load(source: dict[str, Any]) -> dict[str, Any]:
    program.load(source)
    return {}


def cell(name: str, source: str) -> dict[str, Any]:
    try:
        value = program.run_cell(f"{CELL}{name}>", source)
    except SystemExit as leaving:
        if leaving.code not in (None, 0):
            raise
        return {}
    return {} if value is None else {"value": {"data": shown_value(value), "text": written(value)}}


def trace(source: str) -> dict[str, Any]:
    with tracer.recording():
        return cell("", source)


def diagnose(source: str) -> dict[str, Any]:
    sources[PROGRAM] = source
    compile(source, PROGRAM, "exec")
    return {}


def seed(number: int) -> dict[str, Any]:
    random.seed(number)
    return {}


COMMANDS = {command.__name__: command for command in (bridge.exchange, load, cell, trace, diagnose, seed, flush_files)}
COMMANDS.update(usage=usage, watch=watch, watched=watched, repeat=repeat, skip_pauses=skip_pauses)
# For the tutor.
COMMANDS.update(tree=tree, trials=trials, meter=meter, used=used, note_calls=note_calls)


def handle(message: str) -> str:
    command, *args = program_io.decode(message)
    try:
        return program_io.encode(COMMANDS[command](*args))
    except SystemExit as leaving:
        return program_io.encode(
            {"error": describe_exit(leaving) if command in ("cell", "trace") else describe(leaving)}
        )
    except BaseException as error:
        return program_io.encode({"error": describe(error)})
    finally:
        streams.flush()


def prepare() -> None:
    for name in OFTEN_IMPORTED.split():
        importlib.import_module(name)
    program_io.install()
    library.install()
    endless.install()
    sys.modules["turtle"] = turtle
    sys.dont_write_bytecode = True
    # Pyodide's own bridge to JavaScript is never set up, and would only crash.
    for name in ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core", "ctypes", "_ctypes"):
        sys.modules[name] = None
    gc.collect()
    gc.freeze()
