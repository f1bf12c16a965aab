"""Which frames are the learner's, and where in their code each one is."""

from types import FrameType
from typing import Any

PROGRAM = "<program>"
CELL = "<cell "

# The learner's code, by file name.
sources: dict[str, str] = {}

Stack = list[tuple[FrameType, int]]


def stack_of(frame: FrameType | None) -> Stack:
    """The learner's frames, outermost first, each with its line."""
    stack: Stack = []
    while frame:
        if frame.f_code.co_filename in sources:
            stack.append((frame, frame.f_lineno))
        frame = frame.f_back
    return stack[::-1]


def cell_of(file: str) -> dict[str, str]:
    return {"cell": file[len(CELL) : -1]} if file.startswith(CELL) else {}


def name_of(frame: FrameType) -> str:
    name = frame.f_code.co_name
    return "" if name == "<module>" else name


def place(stack: Stack) -> dict[str, Any]:
    """An error's frames, line and cell. Of a deep stack, only both ends are kept."""
    kept = stack if len(stack) <= 20 else stack[:5] + stack[-15:]
    frames = [{"name": name_of(frame), "line": line, **cell_of(frame.f_code.co_filename)} for frame, line in kept]
    last = {key: value for key, value in frames[-1].items() if key != "name"} if frames else {}
    return {"frames": frames, **last}
