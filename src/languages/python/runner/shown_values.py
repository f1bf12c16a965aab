"""A value as plain JSON, for showing."""

import collections
import datetime
import decimal
import enum
import fractions
import math
import types
from typing import Any

MOST_ITEMS = 5000
MOST_CHARACTERS = 10_000
# For each item that a shown value may hold: the characters of its longest string, and of all its text.
LONGEST_SHARE = 2
TEXT_SHARE = 20
DEEPEST = 30
DEEPEST_WRITTEN = 1000
NESTING = (list, tuple, dict)
SAFE_INTEGER = 2**53 - 1
MORE = {"text": "…"}
# These have no attributes worth showing, and write themselves well.
WRITTEN = (range, bytes, complex, decimal.Decimal, datetime.date, datetime.timedelta)


def clipped(text: str, most: int = MOST_CHARACTERS) -> str:
    return text if len(text) <= most else text[:most] + "…"


def written(root: object) -> str:
    """The start of a value's `repr`, unless writing that would use up the stack."""
    seen = {id(root)}
    level = [root]
    for _ in range(DEEPEST_WRITTEN):
        inner = []
        for value in level:
            for item in value.values() if type(value) is dict else value if type(value) in NESTING else ():
                if type(item) in NESTING and id(item) not in seen:
                    seen.add(id(item))
                    inner.append(item)
        if not inner:
            return clipped(repr(root))
        level = inner
    return f"a {type(root).__name__} that is nested too deeply to show"


def attributes(value: object) -> dict[str, Any]:
    """An instance's own attributes, found without running any of its code."""
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        return {}


def _member(kind: str, name: object) -> str:
    """An Enum's member as code names it. A Flag may be several members at once, or none."""
    if type(name) is not str:
        return f"{kind}(0)"
    return " | ".join(f"{kind}.{part}" for part in name.split("|"))


def shown_value(root: object, most: int = MOST_ITEMS) -> Any:
    """Runs none of the learner's code, so looking at a value never changes a program."""
    left = most
    characters = most * TEXT_SHARE
    path: list[int] = []

    def words(text: str) -> str:
        nonlocal characters
        kept = clipped(text, most * LONGEST_SHARE)
        characters -= len(kept)
        return kept

    def each(items: Any, draw: Any, rest: Any) -> list[Any]:
        nonlocal left
        drawn = []
        for item in items:
            left -= 1
            if left < 0 or characters < 0:
                return [*drawn, rest]
            drawn.append(draw(item))
        return drawn

    def entries(mapping: dict[Any, Any]) -> list[Any]:
        return each(dict.items(mapping), lambda pair: [walk(pair[0]), walk(pair[1])], [MORE, MORE])

    def container(value: Any, kind: type) -> Any:
        for sequence in (list, tuple, collections.deque):
            if issubclass(kind, sequence):
                return each(sequence.__iter__(value), walk, MORE)
        for group in (set, frozenset):
            if issubclass(kind, group):
                return {"set": each(group.__iter__(value), walk, MORE)}
        if issubclass(kind, dict):
            return {"entries": entries(value)}
        if issubclass(kind, type):
            return {"text": f"class {value.__name__}"}
        if issubclass(kind, types.ModuleType):
            return {"text": f"module {value.__name__}"}
        if kind in (types.FunctionType, types.BuiltinFunctionType, types.MethodType):
            return {"text": f"function {value.__name__}"}
        if kind in WRITTEN:
            return {"text": clipped(repr(value[:200] if kind is bytes else value), 200)}
        if kind is fractions.Fraction:
            small = max(abs(value.numerator), value.denominator) <= SAFE_INTEGER
            return {"text": repr(value) if small else "a Fraction"}
        if issubclass(kind, enum.Enum):
            return {"text": _member(kind.__name__, attributes(value).get("_name_"))}
        if kind.__module__ == "builtins":
            return {"text": f"a {kind.__name__}"}
        return {"entries": entries(attributes(value)), "type": kind.__name__}

    def walk(value: Any) -> Any:
        kind = type(value)
        if value is None or kind is bool:
            return value
        if issubclass(kind, str):
            return words(str.__str__(value))
        if issubclass(kind, int):
            number = int.__int__(value)
            if abs(number) <= SAFE_INTEGER:
                return number
            return {"text": words(str(number)) if number.bit_length() < 4000 else "a huge number"}
        if issubclass(kind, float):
            number = float.__float__(value)
            return number if math.isfinite(number) else {"text": repr(number)}
        if len(path) >= DEEPEST or id(value) in path:
            return MORE
        path.append(id(value))
        drawn = container(value, kind)
        path.pop()
        return drawn

    return walk(root)
