"""Explains code that Python cannot read."""

import re
from typing import Any

from .messages import say
from .rules import with_fix

SPANISH_KEYWORDS = {"si": "if", "sino": "else", "mientras": "while", "devolver": "return", "devuelve": "return"}

# The line as it is; how to mend it; why; the fix's label. The first that makes Python read the line wins.
SLIPS = [
    (r"^(\s*)print\s+([^=(].*?)\s*$", r"\1print(\2)", say("python.old-print"), say("fix.add-brackets")),
    (r"\belse\s+if\b|\belseif\b|\belsif\b", "elif", say("python.else-if"), say("fix.change-to", code="elif")),
    (r"^(\s*)else\s+([^:\s].*:)", r"\1elif \2", say("python.else-condition"), say("fix.change-to", code="elif")),
    (r"([=!])==", r"\1=", say("python.triple-equals"), say("fix.remove-equals")),
    (r"=([<>])", r"\1=", say("python.equals-first"), say("fix.swap")),
    (r"&&", "and", say("python.word-operator", sign="&&", word="and"), say("fix.change-to", code="and")),
    (r"\|\|", "or", say("python.word-operator", sign="||", word="or"), say("fix.change-to", code="or")),
    (r"!(?=[\w(])", "not ", say("python.word-operator", sign="!", word="not"), say("fix.change-to", code="not")),
    (r"(\w)([+-])\2\s*;?$", r"\1 \2= 1", say("python.increment"), say("fix.python-way")),
    (r"^(\s*)(?:let|const|var)\s+", r"\1", say("python.declaration"), say("fix.remove-word")),
    (r"^(\s*)function\b", r"\1def", say("python.function-keyword"), say("fix.change-to", code="def")),
    *(
        (
            rf"^(\s*){word}\b",
            rf"\1{right}",
            say("python.spanish-keyword", word=word, right=right),
            say("fix.change-to", code=right),
        )
        for word, right in SPANISH_KEYWORDS.items()
    ),
    (r"^(\s*)//", r"\1#", say("python.comment"), say("fix.change-to", code="#")),
    (
        r"^(\s*(?:if|elif|while)\b.*?[^=!<>])=(?!=)",
        r"\1==",
        say("python.single-equals"),
        say("fix.change-to", code="=="),
    ),
    (r"^(\s*def\s+\w+)\s*:", r"\1():", say("python.def-brackets"), say("fix.add-brackets")),
    (
        r"^(\s*(?:if|elif|else|for|while|def|class|try|except)\b[^#]*?)\s*[;{]?(\s*#.*)?$",
        r"\1:\2",
        say("python.missing-colon"),
        say("fix.add-colon"),
    ),
]

# By Python's own message.
MESSAGES = [
    (r"expected an indented block.* on line (\d+)", lambda line: say("python.empty-block", line=int(line))),
    (r"unexpected indent", lambda: say("python.unexpected-indent")),
    (r"unindent does not match", lambda: say("python.unmatched-indent")),
    (r"'(.)' was never closed", lambda bracket: say("python.never-closed", bracket=bracket)),
    (r"unmatched '(.)'", lambda bracket: say("python.never-opened", bracket=bracket)),
    (
        r"parenthesis '(.)' does not match opening parenthesis '(.)'",
        lambda closing, opening: say("python.wrong-bracket", opening=opening, closing=closing),
    ),
    (r"unterminated .*string", lambda: say("python.open-string")),
    (r"invalid character '([¡¿])'", lambda sign: say("python.sign-outside-string", sign=sign)),
    (r"forgot a comma", lambda: say("python.missing-comma")),
    (r"'return' outside function", lambda: say("python.stray-return")),
    (r"'await' outside", lambda: say("python.stray-await")),
    (r"'(break|continue)' (?:outside|not properly in) loop", lambda word: say("python.outside-loop", word=word)),
    (r"cannot assign to", lambda: say("python.bad-target")),
    (r"invalid decimal literal", lambda: say("python.digit-first")),
    (r"leading zeros", lambda: say("python.leading-zero")),
    (r"expected ':'", lambda: say("python.missing-colon")),
]


def _reads_past(source: str, error: SyntaxError) -> bool:
    try:
        compile(source, "", "exec")
    except SyntaxError as still:
        return (still.lineno or 0) > error.lineno
    return True


def _outside_strings(pattern: str, repair: str, line: str) -> str:
    """The line with its strings set aside while it is mended, so that no working string changes."""
    string = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
    strings = iter(re.findall(string, line))
    return re.sub('""', lambda _: next(strings), re.sub(pattern, repair, re.sub(string, '""', line)))


def explain(error: SyntaxError, source: str) -> dict[str, Any]:
    lines = source.split("\n")
    number = min(error.lineno or 1, len(lines)) - 1
    for pattern, repair, why, label in SLIPS:
        mended = "\n".join([*lines[:number], _outside_strings(pattern, repair, lines[number]), *lines[number + 1 :]])
        if mended != source and _reads_past(mended, error):
            return with_fix(why, label, mended)
    for pattern, message in MESSAGES:
        if found := re.search(pattern, error.msg):
            return {"why": message(*found.groups())}
    if re.match(r"\s*(else|elif)\b", lines[number]):
        return {"why": say("python.stray-else")}
    return {"why": say("python.unreadable")}
