"""An exception as plain data, with only the learner's frames."""

import itertools
import warnings
from types import TracebackType
from typing import Any

from .explain import explain
from .frames import Stack, cell_of, place, sources
from .messages import say
from .shown_values import clipped

ENDINGS = ((SystemExit, "exited"), (RecursionError, "recursion"), (MemoryError, "memory"))


def _learners(traceback: TracebackType | None) -> list[TracebackType]:
    found = []
    while traceback:
        if traceback.tb_frame.f_code.co_filename in sources:
            found.append(traceback)
        traceback = traceback.tb_next
    return found


def _units(text: str) -> int:
    """Editors count columns in UTF-16 units."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _syntax_place(error: SyntaxError) -> dict[str, Any]:
    lines = sources[error.filename].split("\n")
    line = min(max(error.lineno or 1, 1), len(lines))
    where = {"line": line, **cell_of(error.filename)}
    if error.offset and error.offset > 0:
        where["column"] = _units(lines[line - 1][: error.offset - 1]) + 1
        if error.end_lineno == line and (error.end_offset or 0) > error.offset:
            where |= {"endLine": line, "endColumn": _units(lines[line - 1][: error.end_offset - 1]) + 1}
    return where


def _span(traceback: TracebackType) -> tuple[int, int, int, int] | None:
    """Lines, and columns in bytes, of the expression that raised."""
    positions = traceback.tb_frame.f_code.co_positions()
    line, end_line, column, end_column = next(itertools.islice(positions, traceback.tb_lasti // 2, None))
    return None if None in (line, end_line, column, end_column) else (line, column, end_line, end_column)


def _text(error: BaseException) -> str:
    if isinstance(error, SystemExit) and isinstance(error.code, int | None):
        return ""
    try:
        return clipped(str(error.msg if isinstance(error, SyntaxError) else error), 2000)
    except Exception:
        return ""


def describe(error: BaseException) -> dict[str, Any]:
    tracebacks = _learners(error.__traceback__)
    stack: Stack = [(each.tb_frame, each.tb_lineno) for each in tracebacks]
    ending = next((ending for kind, ending in ENDINGS if isinstance(error, kind)), "raised")
    described = {"ending": ending, "name": type(error).__name__, "message": _text(error), **place(stack)}
    frame = span = None
    source = ""
    if isinstance(error, SyntaxError) and error.filename in sources:
        source = sources[error.filename]
        described |= _syntax_place(error)
    elif tracebacks:
        frame, span = tracebacks[-1].tb_frame, _span(tracebacks[-1])
        source = sources[frame.f_code.co_filename]
        if span and span[0] == span[2] == described["line"]:
            raw = source.split("\n")[span[0] - 1].encode("utf-8", "replace")
            start, end = (_units(raw[:offset].decode("utf-8", "replace")) + 1 for offset in span[1::2])
            described |= {"column": start, "endLine": span[0], "endColumn": end}
    # Explaining parses the code again, which would repeat its warnings.
    with warnings.catch_warnings(action="ignore"):
        return described | explain(error, source, frame, span)


def describe_exit(leaving: SystemExit) -> dict[str, Any]:
    """Outside a check, nobody waits for an answer, and a program may well end itself."""
    if isinstance(leaving.code, int):
        return describe(leaving) | {"message": f"{leaving.code:d}", "why": say("python.exit-code")}
    return describe(leaving) | {"why": say("python.exit-message")}
