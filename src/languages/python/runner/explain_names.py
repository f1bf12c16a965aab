"""Explains errors about names, attributes, calls and imports."""

import ast
import re
import sys

from .error_context import UNKNOWN, ErrorContext
from .explain_none import origin
from .messages import say
from .rules import Finding, Rules, nearest, with_fix

RULES = Rules()
Found = re.Match[str]

FOREIGN_NAMES = {"true": "True", "false": "False", "null": "None", "none": "None", "undefined": "None", "this": "self"}
SPANISH_NAMES = {"imprimir": "print", "imprime": "print", "verdadero": "True", "falso": "False"}
FOREIGN_METHODS = {
    "push": "append",
    "add": "append",
    "length": "len(…)",
    "len": "len(…)",
    "size": "len(…)",
    "includes": "in",
    "contains": "in",
    "indexOf": "index",
    "toUpperCase": "upper",
    "toLowerCase": "lower",
}


@RULES.on(UnboundLocalError, r"variable '(\w+)'")
def _unset_local(context: ErrorContext, found: Found) -> Finding:
    name = found[1]
    if _is_called(context) and name in {**context.frame.f_builtins, **context.frame.f_globals}:
        return say("python.hidden-function", name=name)
    if name in context.frame.f_globals:
        return say("python.hidden-global", name=name)
    return say("python.unset-local", name=name)


@RULES.on(NameError, r"name '(\w+)' is not defined")
def _undefined(context: ErrorContext, found: Found) -> Finding:
    name = found[1]
    right = FOREIGN_NAMES.get(name)
    if name == "console":
        return say("python.console")
    if name in ("np", "numpy"):
        return say("python.no-numpy")
    if name in sys.stdlib_module_names and re.search(rf"\b{name}\.\w", context.source) and not right:
        line = f"import {name}"
        return with_fix(say("python.not-imported", name=name), say("fix.add", code=line), f"{line}\n{context.source}")
    if not right and hasattr(type(context.frame.f_locals.get("self")), name) or name in _own_attributes(context):
        return say("python.needs-self", name=name)
    later = [node.lineno for node in ast.walk(context.tree) if _binds(node, name)]
    if later and not right:
        return say("python.set-elsewhere", name=name, line=min(later))
    right = right or SPANISH_NAMES.get(name.lower()) or nearest(name, context.names())
    if right and isinstance(context.node, ast.Name):
        why = say("python.misspelt-name", name=name, right=right)
        return with_fix(why, say("fix.change-to", code=right), context.replaced(context.node, right))
    if _is_called(context):
        return say("python.unknown-function", name=name)
    return say("python.unknown-name", name=name)


def _is_called(context: ErrorContext) -> bool:
    return any(isinstance(node, ast.Call) and node.func is context.node for node in ast.walk(context.tree))


def _own_attributes(context: ErrorContext) -> list[str]:
    return list(getattr(context.frame.f_locals.get("self"), "__dict__", ()))


def _binds(node: ast.AST, name: str) -> bool:
    if isinstance(node, ast.Name):
        return node.id == name and isinstance(node.ctx, ast.Store)
    return isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == name


@RULES.on(ModuleNotFoundError, r"named '(\w+)")
def _no_module(context: ErrorContext, found: Found) -> Finding:
    if found[1] in ("tkinter", "pygame", "matplotlib"):
        return say("python.no-drawing-module", name=found[1])
    return say("python.no-numpy-module") if found[1] == "numpy" else say("python.no-module", name=found[1])


@RULES.on(ImportError, r"(tkinter)")
def _no_window(context: ErrorContext, found: Found) -> Finding:
    return _no_module(context, found)


@RULES.on(AttributeError, r"'NoneType' object has no attribute '(\w+)'")
def _attribute_of_none(context: ErrorContext, found: Found) -> Finding:
    node = getattr(context.node, "value", None)
    tip = origin(context, "NoneType", node)
    return say("python.attribute-of-none", code=context.text(node), name=found[1], origin=tip)


@RULES.on(AttributeError, r"'(\w+)' object has no attribute '(\w+)'")
def _no_attribute(context: ErrorContext, found: Found) -> Finding:
    kind, name = found[1], found[2]
    node = getattr(context.node, "value", None)
    code, owner = context.text(node), context.value(node)
    if kind in ("str", "tuple") and hasattr(list, name):
        return say("python.unchangeable-attribute", code=code, type=kind, name=name)
    if kind == "list" and name == "join":
        return say("python.list-join", code=code)
    if kind == "dict" and type(owner) is dict and name in owner:
        return say("python.key-as-attribute", code=code, name=name)
    if kind in ("list", "str") and name == "shape":
        return say("python.no-shape", code=code, type=kind)
    twin = FOREIGN_METHODS.get(name, "")
    if kind in ("list", "str") and (twin in ("len(…)", "in") or hasattr(list if kind == "list" else str, twin)):
        return say("python.foreign-method", code=code, type=kind, name=name, right=twin)
    if kind in ("function", "method", "builtin_function_or_method"):
        return say("python.not-called", code=code)
    right = owner is not UNKNOWN and nearest(name, object.__dir__(owner))
    if right:
        return say("python.misspelt-attribute", code=code, type=kind, name=name, right=right)
    if not any(isinstance(each, ast.ClassDef) and each.name == kind for each in ast.walk(context.tree)):
        return say("python.no-attribute", code=code, type=kind, name=name)
    return say("python.unset-attribute", code=code, type=kind, name=name)


@RULES.on(TypeError, r"([\w.]+)\(\) missing \d+ required positional arguments?: (.*)")
def _too_few(context: ErrorContext, found: Found) -> Finding:
    name, missing = found[1].removesuffix(".__init__"), re.findall(r"'(.+?)'", found[2])
    assigned = (ast.unparse(node.value) for node in ast.walk(context.tree) if isinstance(node, ast.Assign))
    # After `t = Turtle`, the first argument of `t.forward(50)` is taken for `self`.
    if missing[0] == "self" or (name.startswith("Turtle.") and {"Turtle", "turtle.Turtle"} & set(assigned)):
        return say("python.needs-instance", name=name, owner=name.split(".")[0])
    others = ", ".join(f"`{each}`" for each in missing[:-1])
    return say("python.too-few-arguments", name=name, count=len(missing), others=others, last=missing[-1])


@RULES.on(TypeError, r"([\w.]+)\(\) takes (\d+) positional arguments? but (\d+) w")
def _too_many(context: ErrorContext, found: Found) -> Finding:
    name, takes, given = found[1].split("<locals>.")[-1], int(found[2]), int(found[3])
    method = name.split(".")[-1]
    definitions = [node for node in ast.walk(context.tree) if isinstance(node, ast.FunctionDef) and node.name == method]
    if "." in name and definitions and all("self" not in [each.arg for each in d.args.args] for d in definitions):
        return say("python.no-self-parameter", method=method)
    hidden = "." in name
    return say("python.too-many-arguments", name=name, takes=takes - hidden, given=given - hidden)


@RULES.on(TypeError, r"^(\w+)\(\) takes no arguments")
def no_constructor(context: ErrorContext, found: Found) -> Finding:
    return say("python.no-constructor", name=found[1])


@RULES.on(TypeError, r"'(\w+)' object is not callable")
def _not_callable(context: ErrorContext, found: Found) -> Finding:
    node = getattr(context.node, "func", None)
    if isinstance(node, ast.Name) and node.id in context.frame.f_builtins:
        return say("python.hidden-builtin", name=node.id, type=found[1])
    if found[1] in ("list", "dict", "str", "tuple"):
        return say("python.called-container", code=context.text(node), type=found[1])
    return say("python.not-callable", code=context.text(node), type=found[1])


@RULES.on(TypeError, r"'(?:function|method|builtin_function_or_method)' object is not (?:subscriptable|iterable)")
def _not_called(context: ErrorContext, found: Found) -> Finding:
    return say("python.not-called", code=context.text(getattr(context.node, "value", context.node)))
