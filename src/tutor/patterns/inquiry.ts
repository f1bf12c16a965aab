import type { Call, Failure } from "../../grading/verdict.ts";
import type { Language } from "../../languages/language.ts";
import type { ProgramError } from "../../languages/program.ts";
import { child, children, descendants, type Node, parentsIn } from "../../languages/tree.ts";
import { contains, isName, within } from "../../languages/tree-queries.ts";
import type { Value } from "../../languages/value.ts";
import { clipped } from "../../text/clipped.ts";
import type { Evidence, Finding } from "./pattern.ts";

/** Speaks only of a slip that the code shows, and that explains this failure. */
export type Pattern = (inquiry: Inquiry) => Finding | undefined | false;

/** A program and its first failure, with the questions that patterns ask of them. */
export class Inquiry {
  readonly evidence: Evidence;
  readonly language: Language;
  readonly source: string;
  readonly tree: Node;
  readonly failure: Failure;
  readonly call: Call | undefined;
  readonly error: ProgramError | undefined;
  readonly all: Node[];
  /** The functions that have a name. */
  readonly functions: Node[];
  /** The function that the failing call went to. */
  readonly called: Node | undefined;
  /** What the failure can have run, in the order of the source. */
  readonly ran: Node[];
  readonly #parents: Map<Node, Node>;
  readonly #names: Map<string | undefined, Node[]>;

  constructor(evidence: Evidence, failure: Failure) {
    const { submission, tree, reached } = evidence;
    this.evidence = evidence;
    this.language = submission.language;
    this.source = submission.source;
    this.tree = tree;
    this.failure = failure;
    this.call = failure.calls.at(-1);
    this.error = failure.error;
    this.all = descendants(tree);
    this.#parents = parentsIn(tree);
    this.#names = Map.groupBy(
      this.all.filter(({ kind }) => kind === "name"),
      ({ text }) => text,
    );
    this.functions = this.all.filter(({ kind, text }) => kind === "function" && text);
    this.called = this.definition(this.call?.name.split(".").at(-1));
    const live = this.#live();
    const unreached = (node: Node) =>
      reached?.size && node.role === "statement" && node.kind !== "function" && !reached.has(node.line);
    this.ran = this.all.filter(
      (node) => live.has(node) && (node.kind === "function" || !unreached(this.statementOf(node))),
    );
  }

  /** All that the test's calls, or else the top level, lead to by name. */
  #live(): Set<Node> {
    const live = new Set<Node>();
    const wanted = new Set(this.failure.calls.map(({ name }) => name.split(".").at(-1)));
    const add = (node: Node) => {
      live.add(node);
      if (node.kind === "name" || node.kind === "member") if (!node.binds) wanted.add(node.text);
      for (const each of node.children) if (!(each.kind === "function" && each.text)) add(each);
    };
    if (wanted.size === 0) add(this.tree);
    const byName = Map.groupBy(
      this.all.filter(({ kind }) => kind === "function" || kind === "class"),
      ({ text }) => text,
    );
    // A set's loop also visits what is added on the way.
    for (const name of wanted) {
      for (const each of (name && byName.get(name)) || []) {
        add(each);
        if (each.kind === "class") wanted.add("__init__").add("constructor");
      }
    }
    return live;
  }

  /** The call came back, and the test did not like what it found. */
  get wrong(): boolean {
    return !this.error;
  }

  /** What the failing call or run printed. */
  get printed(): string {
    return this.failure.run?.output ?? this.call?.printed ?? "";
  }

  /** The test wanted an answer, and the call gave none. */
  get gaveNothing(): boolean {
    const { comparison } = this.failure;
    if (this.error || this.call?.result !== null || !comparison) return false;
    return (
      comparison.subject === "result" || (comparison.subject === "other" && Boolean(comparison.wantsType))
    );
  }

  /** Whether the program raised an error with such a name and message. */
  raised(words: RegExp): boolean {
    return this.error !== undefined && words.test(`${this.error.name}: ${this.error.message}`);
  }

  /** Whether the error came from this node. Without columns, its line must do. */
  raisedAt(node: Node): boolean {
    const { line, column, endColumn } = this.error ?? {};
    if (node.line !== line) return false;
    if (this.language !== "python" || !column || !endColumn) return true;
    const lineStart = this.source.lastIndexOf("\n", node.start - 1) + 1;
    return node.start - lineStart + 1 === column && node.end - lineStart + 1 === endColumn;
  }

  definition(name: string | undefined): Node | undefined {
    return this.functions.findLast(({ text }) => text === name);
  }

  parent(node: Node | undefined): Node | undefined {
    return node && this.#parents.get(node);
  }

  /** What holds a node, innermost first, up to and including its function or the program. */
  around(node: Node): Node[] {
    const found: Node[] = [];
    for (let each = this.parent(node); each; each = this.parent(each)) {
      found.push(each);
      if (each.kind === "function") break;
    }
    return found;
  }

  scopeOf(node: Node): Node {
    return this.around(node).at(-1) ?? this.tree;
  }

  /** An `elif` counts as part of its `if`. */
  statementOf(node: Node): Node {
    return [node, ...this.around(node)].find(({ role }) => role === "statement") ?? node;
  }

  /** Every place where a name is written inside a node. */
  uses(name: string | undefined, inside: Node = this.tree): Node[] {
    return (this.#names.get(name) ?? []).filter((each) => contains(inside, each));
  }

  /** Those uses that look at its value. `+=` alone is not one. */
  reads(name: string | undefined, inside?: Node): Node[] {
    return this.uses(name, inside).filter(({ binds }) => !binds);
  }

  /** Whether the program gives this name a meaning anywhere. */
  defines(name: string | undefined): boolean {
    return this.all.some(
      ({ kind, text, binds }) => text === name && (binds || /^(parameter|function|class)$/.test(kind)),
    );
  }

  /** The called function's parameters, as the test sees them. */
  get parameters(): Node[] {
    const all = children(this.called, "parameter");
    return this.language === "python" && all[0]?.text === "self" ? all.slice(1) : all;
  }

  /** What the failing call passed, for a name that is one of its parameters. */
  argument(node: Node | undefined): Value | undefined {
    if (!node || !contains(this.called, node)) return undefined;
    return this.call?.before[this.parameters.findIndex(({ text }) => isName(node, text))];
  }

  /** Whether any name in this node stands for an empty argument. */
  hasEmptyArgument(node: Node | undefined): boolean {
    return (node ? descendants(node) : []).some((each) => {
      const value = this.argument(each);
      return value === "" || (Array.isArray(value) && value.length === 0);
    });
  }

  /** The names that a `for` loop gives a value to. */
  loopNames(loop: Node): string[] {
    const head = child(loop, "target") ?? child(loop, "start");
    return (head ? [head, ...within(head)] : []).flatMap(({ binds, text }) => (binds && text ? [text] : []));
  }

  text(node: Node | undefined): string {
    return node ? this.source.slice(node.start, node.end) : "";
  }

  /** A node's text, fit to stand in backticks in a sentence. */
  quote(node: Node | undefined): string {
    const text = this.text(node)
      .replaceAll("`", "'")
      .replace(/\s*\n\s*/g, " ");
    return clipped(text, 60);
  }

  /** The first thing that `look` finds in what ran. */
  first<Found>(look: (node: Node) => Found | undefined | false): Found | undefined {
    for (const node of this.ran) {
      const found = look(node);
      if (found) return found;
    }
    return undefined;
  }
}
