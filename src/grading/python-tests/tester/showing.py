"""A value for a failure to show: as data that can be drawn, and as Python would write it."""

import json
from typing import Any

from _boardwork.shown_values import clipped, shown_value

MOST_ITEMS = 500
BRACKETS = {list: "[]", tuple: "()", set: "{}", dict: "{}"}


def _tidied(shown: Any) -> Any:
    """A stand-in has no attributes of its own, and must not look as if the program's object had none."""
    if type(shown) is list:
        return [_tidied(item) for item in shown]
    if type(shown) is not dict:
        return shown
    if "type" in shown:
        return {"text": f"{shown['type']}(…)"}
    return {key: _tidied(part) for key, part in shown.items()}


def _text(root: Any, ask: bool) -> str:
    left = MOST_ITEMS

    def write(value: Any, depth: int) -> str:
        nonlocal left
        left -= 1
        kind = type(value)
        if kind is str:
            return json.encoder.encode_basestring(clipped(value))
        if kind not in BRACKETS or not value:
            # Writing an object of the program's runs the program, which must not happen in the middle of a call.
            plain = kind.__module__ in ("builtins", "decimal", "fractions", "datetime") and kind is not frozenset
            return clipped(repr(value), 400) if ask or plain else f"{kind.__name__}(…)"
        parts = []
        for item in value:
            if left < 0 or depth > 20:
                parts.append("…")
                break
            parts.append(write(item, depth + 1) + (f": {write(value[item], depth + 1)}" if kind is dict else ""))
        start, end = BRACKETS[kind]
        return start + ", ".join(parts) + ("," if kind is tuple and len(value) == 1 else "") + end

    try:
        return write(root, 0)
    except Exception:
        return f"{type(root).__name__}(…)"


def show(value: Any, ask: bool = False) -> dict[str, Any]:
    """With `ask`, the program's objects are asked to write themselves."""
    if value is None or type(value) is bool:
        return {"value": value, "text": repr(value)}
    return {"value": _tidied(shown_value(value)), "text": _text(value, ask)}
