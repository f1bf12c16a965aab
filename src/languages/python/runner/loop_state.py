"""All that decides what a `while` loop does next. Anything that could hide some of it raises `Unsure`."""

import ast
import builtins
import dis
import sys
from collections.abc import Callable, Iterable
from types import CodeType, FrameType, FunctionType
from typing import Any

from .frames import sources

# They read no clock, no input and no address, and keep nothing between calls.
PURE = "abs all any bool chr dict divmod enumerate float int isinstance len list max min ord range reversed round"
PURE_BUILTINS = [getattr(builtins, name) for name in f"{PURE} sorted str sum tuple zip print".split()]
# Each reaches things that no name in the loop leads to.
REACHING = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
REACHING_NAMES = ("__", "gi_", "cr_", "ag_")
IMPORT = dis.opmap["IMPORT_NAME"]


class Unsure(Exception):
    pass


def _plain_names(names: Iterable[str]) -> list[str]:
    found = sorted(set(names))
    if any(name.startswith(REACHING_NAMES) for name in found):
        raise Unsure
    return found


def _names_in(code: CodeType) -> list[str]:
    if IMPORT in code.co_code[::2]:
        raise Unsure
    inner = [name for each in code.co_consts if type(each) is CodeType for name in _names_in(each)]
    return _plain_names([*code.co_names, *inner])


class Loop:
    """One loop, as one frame runs it."""

    def __init__(self, node: ast.While, frame: FrameType) -> None:
        nodes = list(ast.walk(node))
        # Only then does reaching the first line mean that a new lap begins.
        repeats = [each.target for each in nodes if isinstance(each, ast.comprehension)]
        if node.test.end_lineno != node.lineno or any(each.lineno == node.lineno for each in repeats):
            raise Unsure
        if any(isinstance(each, REACHING) for each in nodes):
            raise Unsure
        _plain_names(each.attr for each in nodes if isinstance(each, ast.Attribute))
        adding = [each for each in nodes if isinstance(each, ast.AugAssign) and isinstance(each.op, ast.Add | ast.Sub)]
        added_to = {each.target for each in adding}
        names = [each for each in nodes if isinstance(each, ast.Name)]
        code = frame.f_code
        self.lines = range(node.lineno, node.body[-1].end_lineno + 1)
        self.names = _plain_names(each.id for each in names)
        # Variables of this call alone that the loop adds to and never reads.
        self.tallies = (
            set(code.co_varnames) - set(code.co_cellvars) - {each.id for each in names if each not in added_to}
        )
        self.seen: set[tuple[object, ...]] = set()


def state_of(loop: Loop, frame: FrameType, spend: Callable[[], None]) -> tuple[object, ...]:
    """Equal states have equal values, which are shared in the same way. `spend` is called for each."""
    state: list[object] = [frame.f_lasti]
    met: dict[int, int] = {}

    def note_name(name: str, *spaces: Any) -> None:
        space = next((each for each in spaces if name in each), None)
        state.append((name, space is spaces[0]))
        if space is not None:
            note(space[name])

    def note(value: Any) -> None:
        spend()
        kind = type(value)
        if id(value) in met:
            state.append(("again", met[id(value)]))
            return
        met[id(value)] = len(met)
        if value is None or kind is bool or kind is int or kind is str:
            state.append((kind, value))
        elif kind is float or kind is range:
            state.append((kind, repr(value)))
        elif kind is list or kind is tuple or kind is dict:
            state.append((kind, len(value)))
            for item in value:
                note(item)
                if kind is dict:
                    note(value[item])
        elif kind is FunctionType and (
            value.__code__.co_filename in sources or value.__code__.co_filename[:7] == "<helper"
        ):
            state.append(value)
            cells = [cell.cell_contents for cell in value.__closure__ or ()]
            for part in (value.__defaults__, value.__kwdefaults__, value.__dict__, *cells):
                note(part)
            for name in _names_in(value.__code__):
                note_name(name, value.__globals__, value.__builtins__)
        elif any(value is each for each in PURE_BUILTINS) and (value is not print or _prints_plainly()):
            state.append(value)
        else:
            raise Unsure

    own = frame.f_locals
    for name in loop.names:
        if name not in loop.tallies or type(own.get(name)) is not int:
            note_name(name, own, frame.f_globals, frame.f_builtins)
    return tuple(state)


def _prints_plainly() -> bool:
    """A program's own `write` could raise, and so end the loop."""
    return sys.stdout is sys.__stdout__ and type(sys.stdout).__module__.startswith(f"{__package__}.")
