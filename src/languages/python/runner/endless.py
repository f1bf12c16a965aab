"""A loop that comes back to a state that it has been in can never end, so there is no need to wait for its time limit.

The host raises a signal now and then in a long test. The loops that are running are then followed for a few laps.
"""

import ast
import functools
import signal
import sys
import warnings
from types import FrameType
from typing import Any

from .frames import place, sources, stack_of
from .loop_state import Loop, Unsure, state_of
from .program_io import tell

# One look follows this many lines, calls and values, which takes a few milliseconds.
MOST_WORK = 1500
MOST_FRAMES = 10


@functools.cache
def _whiles(source: str) -> list[ast.While]:
    if "while" not in source:
        return []
    with warnings.catch_warnings(action="ignore"):
        return [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.While)]


def _loops_in(frame: FrameType, line: int) -> list[Loop]:
    loops = []
    for node in _whiles(sources[frame.f_code.co_filename]):
        if node.lineno <= line <= node.body[-1].end_lineno:
            try:
                loops.append(Loop(node, frame))
            except Unsure:
                pass
    return loops


class Look:
    """A trace function. A loop is dropped as soon as its frame leaves it."""

    def __init__(self, loops: dict[FrameType, list[Loop]]) -> None:
        self.loops = loops
        self.work = 0

    def spend(self) -> None:
        self.work += 1
        if self.work > MOST_WORK:
            raise Unsure

    def stays(self, loop: Loop, frame: FrameType) -> bool:
        if frame.f_lineno != loop.lines[0]:
            return frame.f_lineno in loop.lines
        try:
            state = state_of(loop, frame, self.spend)
        except Exception:
            return False
        if state in loop.seen:
            tell("halt", "endless", place(stack_of(frame)))
        loop.seen.add(state)
        return True

    def __call__(self, frame: FrameType, event: str, _: Any) -> None:
        self.work += 1
        if frame in self.loops and event != "exception":
            self.loops[frame] = [loop for loop in self.loops[frame] if event == "line" and self.stays(loop, frame)]
        if self.work > MOST_WORK or not any(self.loops.values()):
            sys.settrace(None)
            for each in self.loops:
                each.f_trace = None
            self.loops = {}


def _look(_: int, frame: FrameType | None) -> None:
    try:
        # The stepper and the tutor count steps of their own.
        if sys.gettrace() or any(map(sys.monitoring.get_tool, range(6))):
            return
        stack = stack_of(frame)[-MOST_FRAMES:]
        loops = {each: found for each, line in stack if (found := _loops_in(each, line))}
    except Exception:
        return  # The program may be close to the limit of recursion, or of memory.
    if loops:
        look = Look(loops)
        for each in loops:
            each.f_trace = look
        sys.settrace(look)


def install() -> None:
    signal.signal(signal.SIGPROF, _look)
