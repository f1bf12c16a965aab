import { describe, expect, it } from "vitest";
import { useGrader } from "../../support/grader.ts";

const { sandbox, run } = useGrader();

/** The code; words that its explanation must hold; and, where there is a fix, the mended code. */
type Case = [source: string, words: string, mended?: string];

const PYTHON: Case[] = [
  [
    "board = [[1], [2], [3]]\nrow = 2\nboard[row + 1][0]",
    "`board` has 3 rows, so its last index is 2; you asked for 3",
  ],
  [
    "def f(board):\n    return board[0][5]\nf([[1, 2]])",
    "`board[0]` has 2 items, so its last index is 1; you asked for 5",
  ],
  [
    "items = []\nitems[0] = 1",
    "`items` is empty, so it has no index at all; you asked for 0. To make a list longer",
  ],
  ["[].pop()", "nothing to `pop`"],
  ['ages = {"Mio": 12}\nages["mio"]', '`ages` has no key `"mio"`. Did you mean `"Mio"`?'],
  ['counts = {"X": 1}\ncell = "O"\ncounts[cell] += 1', '`counts` has no key `"O"`. Its keys are `"X"`'],
  [
    "board = [[1]]\nrow = col = 0\nboard[row, col]",
    "`board[row][col]`",
    "board = [[1]]\nrow = col = 0\nboard[row][col]",
  ],
  ["spot = 4\n[1, 2, 3][spot / 2]", "`spot / 2` is a number with a decimal point. `/` always"],
  ["board = [[1]]\nfor row in board:\n    board[row]", "`row` is a list"],
  ["cell = 3\ncell[0]", "`cell` is a whole number, so it has no items"],
  ["xs = ys = [1]\nxs + ys.remove(1)", "`remove` makes its change in place"],
  ["xs = [1]\nxs.sort() + xs", "`sort` makes its change in place"],
  [
    "xs = [1]\nfor x in sorted(xs.reverse()): pass",
    "This got `None`, which has no items to go through. `reverse`",
  ],
  ["xs = [1]\nxs.sort().pop()", "`sort` makes its change in place"],
  ["{}.get(1) + 1", "when the key is not there"],
  ['"a" + print("b")', "`print` only shows"],
  ["class A:\n    def add(self): pass\nA().add()[0]", "Is a `return` missing?"],
  ["def f(lst):\n    return st\nf([])", "Did you mean `lst`?"],
  ["def f(): pass\nf()[0]", "`f()` is `None`"],
  ['word = "cat"\nword[0] = "b"', "`word` is a string, and that cannot be changed"],
  ["pair = (1, 2)\npair[0] = 3", "`pair` is a tuple"],
  ['age = 12\n"I am " + age', "`age` is a whole number. Turn it into text"],
  ["[1] + 2", "use `append`"],
  ['text = "3"\n1 + text', "`text`, which is a string"],
  ['guess = "3"\nguess < 5', "`<` does not work on `guess`, which is a string"],
  ['"#" * 2.0', "whole number of times"],
  ["row, col = 4", "`row, col` needs one value for each name"],
  ["row, col = 1, 2, 3", "`row, col` has 2 names, but got 3 values"],
  [
    "size = 3\nfor i in size:\n    pass",
    "`size` is a whole number, which has no items to go through. To count",
  ],
  ["range([1])", "Did you mean `len(…)`"],
  ["len(5)", "length of a whole number"],
  ['" ".join([1])', "item 0 is a whole number"],
  ["{[1]: 2}", "A list can change"],
  ['int("three")', "`'three'`, which does not spell a whole number"],
  ["[1].remove(2)", "a value that is not there. Should it be?"],
  ["{1}.remove(2)", "a value that is not there"],
  ["left = []\nleft.remove(2)", "`left` is empty, so there is nothing to find in it. Should it be empty"],
  ["max([])", "nothing to pick. Should it be empty here?"],
  ["import random\nrandom.choice([])", "nothing to pick. Should it be empty here?"],
  ["free = set()\nfree.pop()", "`free` is empty, so there is nothing to `pop`. Should it be empty here?"],
  ['ages = {"Mio": 12}\nages.pop("Al")', '`ages` has no key `"Al"`'],
  ['"{verb}".format("Bite")', "asks for `{verb}`, but `format` was given no `verb=…`"],
  ["pair = []\npair += 4 // 3", "`+=` wants another list, and `4 // 3` is a single value. To add one item"],
  ["[].extend(1)", "`extend` wants a list"],
  [
    "for i in len([1]):\n    pass",
    "`len([1])` is a whole number, which has no items to go through. To count",
  ],
  ["[i for i in 3]", "To count up to a number"],
  ["row = [1, 2]\nrow[0, 1]", "`row` takes one index"],
  ['def f(): pass\n"Hi " + f()', "Is a `return` missing?"],
  ["row = [1]\nrow.copy.append(1)", "`row.copy` is a function"],
  ["count = 0\n6 / count", "`count` is 0"],
  ["d = {1: 1}\nfor key in d:\n    d[key + 1] = 1", "removes from `d` while going through it"],
  ['open("scores.txt")', "cannot see the files"],
  ["def value():\n    return value()\nvalue()", "`value` was called again and again"],
  ["total = 0\ndef add():\n    total += 1\nadd()", "`global total`"],
  ["def f():\n    if False:\n        best = 1\n    return best\nf()", "`best` has no value yet"],
  ["board = 1\nprint(baord)", "Did you mean `board`?", "board = 1\nprint(board)"],
  ["done = true", "Did you mean `True`?", "done = True"],
  ["print(legal_moves(1))", "copy the function here"],
  ["def turn():\n    return 1\ndef f():\n    turn = turn()\nf()", "`turn` hides the function"],
  ["def f():\n    sum = sum([1])\nf()", "`sum` hides the function"],
  ["print(hello)", 'put it in quotes: `"hello"`'],
  ["def f():\n    inner = 1\nf()\ninner", "It gets one on line 2"],
  ["random.seed(1)", "`import random`", "import random\nrandom.seed(1)"],
  ["console.log(1)", "belongs to TypeScript"],
  [
    "class A:\n    def __init__(self):\n        self.name = 1\n    def f(self):\n        return name\nA().f()",
    "`self.name`",
  ],
  ["import numpy as np", "`board[row][col]`"],
  ["import tkinter", "To draw, use `line`"],
  ["row = [].append(1)\nrow.append(2)", "`row` is `None`"],
  ["row = []\nrow.push(1)", "In Python, use `append`"],
  ["row = []\nrow.apend(1)", "Did you mean `append`?"],
  ['["a"].join(" ")', "The separator comes first"],
  ['game = {"board": 1}\ngame.board', '`["board"]`'],
  ["class A: pass\na = A()\na.turn", "Set `self.turn` in `__init__`"],
  ["def move(row, col): pass\nmove(1)", "`move` was called without a value for `col`"],
  ["def move(row): pass\nmove(1, 2)", "`move` has 1 parameter, but was called with 2 arguments"],
  ["class A:\n    def talk(): pass\nA().talk()", "Put `self` first"],
  ["class A:\n    def talk(self): pass\nA.talk()", "call it on an instance"],
  ["class A:\n    def _init_(self, n): pass\nA(1)", "two underscores"],
  ["board = [1]\nboard(0)", "`board` is a list, not a function"],
  ["sum = 0\nsum([1])", "hides Python's own `sum`"],
  ["len[0]", "`len` is a function"],
  ['print "a && b"', "Python 2", 'print("a && b")'],
  ["if 1 > 0\n    pass", "colon", "if 1 > 0:\n    pass"],
  ['x = "a=b"\nif x = "a=b":\n    pass', "use `==`", 'x = "a=b"\nif x == "a=b":\n    pass'],
  ["si 1 == 6:\n    pass", "in place of `si`", "if 1 == 6:\n    pass"],
  ["print(¡Hola)", "missing its quotes"],
  ["imprimir(1)", "`print`", "print(1)"],
  ["x = Verdadero", "`True`", "x = True"],
  ["if 0:\n    pass\nelse if 1:\n    pass", "`elif`", "if 0:\n    pass\nelif 1:\n    pass"],
  ['1 && "&&"', "the word `and`", '1 and "&&"'],
  ["i = 0\ni++", "no `++`", "i = 0\ni += 1"],
  ["let x = 1", "no `let`", "x = 1"],
  ["def f():\nreturn 1", "Line 1 ends with `:`"],
  ["x = 1\n  y = 2", "indented further"],
  ["if 1:\n    x = 1\n  y = 2", "matches no line above"],
  ["print((1)", "This `(` is never closed"],
  ["print(1))", "never opened"],
  ["[1, 2)", "A `[` is closed with `)`"],
  ['print("hi)', "no closing one"],
  ["[1 2]", "comma"],
  ["return 1", "only inside a function"],
  ["await main()", "only inside an `async def`"],
  ["break", "only inside a loop"],
  ["3row", "`3 * row`"],
  ["x = “a’s”  # “kept”\ny = '“kept”'", "curly quote", "x = \"a’s\"  # “kept”\ny = '“kept”'"],
  ["print（1）", "full-width", "print(1)"],
  ["x\u00a0= 1", "non-breaking", "x = 1"],
  ['if 1:\n    x = """\n\tkept"""\n\ty = 2', "tabs", 'if 1:\n    x = """\n\tkept"""\n    y = 2'],
];

const TYPESCRIPT: Case[] = [
  [
    "const board = [[1], [2], [3]];\nconst row = 2;\nboard[row + 1][0];",
    "`board` has 3 rows, so its last index is 2; you asked for 3",
  ],
  ["const grid: number[][] = [];\ngrid[0][0] = 1;", "`grid` is empty"],
  ["const board = [[1]];\nboard[-1][0];", "start at 0; you asked for -1"],
  ["const board = [[1], [2]];\nboard[1 / 2][0];", "you asked for `0.5`. Round down"],
  ['const table = { up: [0, 1] };\ntable["dn"][0];', '`table` has no key `"dn"`'],
  ["function f() {}\nconst row = f();\nrow.length;", "`row` has no value"],
  ["const board = 1;\nbaord;", "Did you mean `board`?", "const board = 1;\nboard;"],
  ["let done = True;", "belongs to Python", "let done = true;"],
  ["print(1);", "`console.log`", "console.log(1);"],
  ["if (true) {\n  const max = 1;\n}\nmax;", "`max` is declared on line 2"],
  ["n;\nfunction f() {\n  const n = 1;\n}", "a name lives only inside"],
  ["len([1]);", "`items.length`"],
  ["total = 0;", "Put `let` or `const`"],
  ["console.log(legal_moves(1));", "copy the function here"],
  ["function turn() {}\nfunction f() {\n  const turn = turn();\n}\nf();", "`turn` hides the function"],
  ["console.log(hello);", 'put it in quotes: `"hello"`'],
  ["if (true) {\n  const inner = 1;\n}\ninner;", "declared on line 2, but a name lives only inside"],
  ["function f() {\n  n;\n  let n = 1;\n}\nf();", "`n` is used before the line that declares it"],
  [
    "class A {\n  turn = 1;\n  set() { this.turn = 2 }\n  get() { return turn }\n}\nnew A().get();",
    "`this.turn`",
  ],
  ["document.title;", "no web page"],
  ["const count = 0;\ncount += 1;", "`count` was declared with `const`"],
  ["const row = [1];\nrow.append(2);", "Did you mean `push`?", "const row = [1];\nrow.push(2);"],
  ["const board = [[1]];\nboard[0].lenght();", "`board[0]` has no method `lenght`"],
  ["[1].length();", "Leave out the brackets"],
  ['const word = "a";\nword.push("b");', "`word` is not the kind of value that has `push`"],
  ["const board = [1];\nboard(0);", "`board` is not a function"],
  ["const size = 3;\nfor (const i of size) {}", "`size` has no items"],
  ["const xs = [1];\nxs.find((x) => x > 1).length;", "`find` gives none back"],
  ["const xs = [1];\nxs.forEach(String).length;", "`forEach` never gives one back"],
  ["const path = 1;\nbath + 1;", "Did you mean `path`?"],
  ["function f() {}\nconst [row, col] = f();", "Is a `return` missing?"],
  ["class Human {}\nHuman();", "`new Human(…)`"],
  ["const f = () => 1;\nnew f();", "leave out `new`"],
  ["class A {}\nclass B extends A { constructor() { this.x = 1 } }\nnew B();", "`super()`"],
  ['const word = "cat";\nword[0] = "b";', "A string cannot be changed"],
  ["const row = [1];\nrow[0][0] = 2;", "one pair of brackets too many"],
  ["Array.prototype.last = 1;", "built-in objects cannot be changed"],
  ["Array(-1);", "length must be a whole number"],
  ['"#".repeat(-1);', "0 or more"],
  ["[].reduce((a, b) => a + b);", "no starting value"],
  ['"a" in "cat";', "use `includes`"],
  ["function value(): number {\n  return value() + 1;\n}\nvalue();", "`value` kept calling itself"],
  ['import numpy from "numpy";\nnumpy;', "cannot import"],
  ["let a = 1;\nlet a = 2;", "`a` is declared twice"],
  ['console.log("hi);', "no closing one"],
  ["function f() {\n  if (true) {\n}", "The `{` on line 1 is never closed"],
  ["console.log([1, 2);", "The `[` on line 1 is still open"],
  ["return 1;", "only inside a function"],
  ['if (1 and "and") {}', "`&&`", 'if (1 && "and") {}'],
  ["if 1 > 0 {}", "round brackets", "if (1 > 0) {}"],
  ["# note", "`//`", "// note"],
  ["def f():\n  return 1", "This is Python"],
  ["for x in [1] {}", "for (const item of items)"],
  [
    "const x = “a”; // “kept”\nconst y = `“kept”`;",
    "curly quote",
    'const x = "a"; // “kept”\nconst y = `“kept”`;',
  ],
];

it.each([
  ["python", "sum(5)", /range/],
  ["python", "(1, 2).size", /__init__/],
  ["python", '"a".push("b")', /append/],
  ["python", "nothing = None\nnothing()", /multiply/],
  ["python", 'raise KeyError("mine")', /key/],
  ["python", "legal_moves()", /lesson/],
  ["python", "[1] + None", /`return`/],
  ["python", "xs = [1]\nfor x in xs.sort(): pass", /`return`/],
  ["typescript", "const [a, b] = [].pop();", /`return`/],
  ["typescript", "const n = 3;\n[...n];", /To count/],
  ["typescript", "const a = [];\na.push(a);\nJSON.stringify(a);", /not valid/],
  ["typescript", "Object.freeze([1])[0] = 2;", /built-in/],
] as const)("names no cause that the code does not show: %s %j", async (language, source, cause) => {
  const { error } = await run(language, source);
  expect(error?.ending).toBe("raised");
  expect(error?.explanation ?? "").not.toMatch(cause);
});

describe.each([
  ["python", PYTHON],
  ["typescript", TYPESCRIPT],
] as const)("%s", (language, cases) => {
  it.each(cases)("explains %j", async (source, words, mended) => {
    const { error } = await run(language, source);
    expect(error?.explanation, error?.message).toContain(words);
    expect(error?.message).toBeTruthy();
    expect(error?.line).toBeGreaterThan(0);
    if (!mended) return;
    expect(error?.fix?.source).toBe(mended);
    expect((await run(language, mended)).error).toBeUndefined();
  });

  it("finds a syntax error without running anything", async () => {
    const endless = { python: "while True:\n    pass\n", typescript: "while (true) {\n}\n" }[language];
    expect(await sandbox.diagnose(language, endless)).toBeUndefined();
    expect(await sandbox.diagnose(language, `${endless}x = )`)).toMatchObject({ line: 3, column: 5 });
  });

  it("lists only the learner's frames, with the editor's lines", async () => {
    const source = {
      python: "import json\n\ndef inner():\n    return json.loads('{')\n\ndef outer():\n    inner()\nouter()",
      typescript:
        "interface Unused {\n}\nfunction inner(): void {\n  [1].map(JSON.parse.bind(null, '{'));\n}\nfunction outer() {\n  inner() }\nouter();",
    }[language];
    const { error } = await run(language, source);
    expect(error?.frames.map(({ name, line }) => `${name}:${line}`)).toEqual([":8", "outer:7", "inner:4"]);
  });
});
