import { DESCRIPTIONS, type Language } from "../../languages/language.ts";
import { child, children, descendants, type Node, parentsIn } from "../../languages/tree.ts";
import { clipped } from "../../text/clipped.ts";
import { type Message, say } from "../../text/message.ts";
import { DIALECTS, type Dialect } from "./dialect.ts";
import type { Change, Edit } from "./edit.ts";

/** What the exercise suggests to the edits. Values are code. */
export interface Leads {
  /** The names to define. Empty for a whole program. */
  names: string[];
  /** Answers that the model solution often gives. */
  answers: string[];
  /** Short texts that it gives or prints, unquoted. */
  texts: string[];
  /** What it answers whenever one argument is empty, or is that number. */
  edges: { name: string; parameter: number; when: "empty" | number; answer: string }[];
  prints: boolean;
}

const ATOM = /^(name|number|string|constant|call|member|index|list)$/;

/** A program's text and tree, and the edits proposed for it. */
export class Draft {
  readonly edits: Edit[] = [];
  readonly source: string;
  readonly tree: Node;
  readonly nodes: Node[];
  readonly leads: Leads;
  readonly dialect: Dialect;
  /** What ends a statement, and one level of indentation, as this learner writes them. */
  readonly end: string;
  readonly indent: string;
  readonly #parents: Map<Node, Node>;

  constructor(language: Language, source: string, tree: Node, leads: Leads) {
    this.source = source;
    this.tree = tree;
    this.leads = leads;
    this.nodes = descendants(tree);
    this.dialect = DIALECTS[language];
    this.end = /;\s*$/m.test(source) ? DESCRIPTIONS[language].terminator : "";
    const indented = this.nodes.find((node) => node.role === "statement" && this.margin(node));
    this.indent = indented ? this.margin(indented) : DESCRIPTIONS[language].indent;
    this.#parents = parentsIn(tree);
  }

  all(...kinds: Node["kind"][]): Node[] {
    return this.nodes.filter(({ kind }) => kinds.includes(kind));
  }

  parent(node: Node | undefined): Node | undefined {
    return node && this.#parents.get(node);
  }

  /** The nearest node around this one that passes the test. */
  around(node: Node, test: (outer: Node) => boolean): Node | undefined {
    let outer = this.parent(node);
    while (outer && !test(outer)) outer = this.parent(outer);
    return outer;
  }

  /** The function that holds a node, or else the program. */
  scope(node: Node): Node {
    return this.around(node, ({ kind }) => kind === "function") ?? this.tree;
  }

  /** The variables of one function, or of the top level. */
  own(scope: Node): string[] {
    const bound = descendants(scope).filter((each) => each.binds || each.kind === "parameter");
    return [...new Set(bound.filter((each) => this.scope(each) === scope).map(({ text }) => text ?? ""))];
  }

  /** The variables that a node can see, nearest first. */
  visible(node: Node): string[] {
    const scope = this.scope(node);
    return [...new Set([...this.own(scope), ...(scope === this.tree ? [] : this.visible(scope))])];
  }

  statements(scope: Node): Node[] {
    return children(child(scope, "body") ?? scope, "statement");
  }

  text(node: Node): string {
    return this.source.slice(node.start, node.end);
  }

  /** Its first line, short enough for a sentence. */
  quote(node: Node): string {
    return clipped((this.text(node).split("\n")[0] ?? "").replace(/\s*[:;{]?\s*$/, ""), 60);
  }

  /** A template with the node in it, in brackets if it needs them. */
  fill(template: string, node: Node): string {
    const safe = ATOM.test(node.kind) || /[([]\$[)\]]/.test(template);
    return template.replace("$", () => (safe ? this.text(node) : `(${this.text(node)})`));
  }

  lineStart(place: number): number {
    return place === 0 ? 0 : this.source.lastIndexOf("\n", place - 1) + 1;
  }

  lineEnd(place: number): number {
    const found = this.source.indexOf("\n", place);
    return found < 0 ? this.source.length : found;
  }

  /** The indentation of its first line. */
  margin(node: Node): string {
    return /^[ \t]*/.exec(this.source.slice(this.lineStart(node.start), node.start))?.[0] ?? "";
  }

  /** Whether it has its lines to itself, but for a comment. */
  standsAlone(node: Node): boolean {
    const before = this.source.slice(this.lineStart(node.start), node.start);
    return (
      before.trim() === "" && /^[\s;]*(#|\/\/|$)/.test(this.source.slice(node.end, this.lineEnd(node.end)))
    );
  }

  /** Its lines, with their comments, as they would stand at the margin. */
  lifted(node: Node): string {
    return this.source.slice(node.start, this.lineEnd(node.end)).replaceAll(`\n${this.margin(node)}`, "\n");
  }

  /** New lines after or before a statement, at its indentation. */
  after(node: Node, code: string): Change {
    const start = this.lineEnd(node.end);
    return { start, end: start, text: `\n${code}`.replaceAll("\n", `\n${this.margin(node)}`) };
  }

  before(node: Node, code: string): Change {
    const text = `${code}\n`.replaceAll("\n", `\n${this.margin(node)}`);
    return { start: node.start, end: node.start, text };
  }

  /** Takes out a statement's lines. */
  without(node: Node): Change {
    return { start: Math.max(0, this.lineStart(node.start) - 1), end: this.lineEnd(node.end), text: "" };
  }

  /** Where `word` stands between two nodes. */
  between(left: Node, right: Node, word: RegExp): Change | undefined {
    const found = word.exec(this.source.slice(left.end, right.start));
    const start = left.end + (found?.index ?? 0);
    return found ? { start, end: start + found[0].length, text: found[0] } : undefined;
  }

  propose(
    id: string,
    args: Message["args"],
    cost: number,
    at: Node,
    changes: Change[],
    anywhere = false,
  ): void {
    this.edits.push({ slip: say(id, args), cost, at: at.start, changes, anywhere });
  }

  /** Other text for one node. The slip's `code` is the node, unless `args` gives another. */
  replace(id: string, cost: number, node: Node, text: string, args?: Message["args"]): void {
    const { start, end } = node;
    this.propose(id, { code: this.quote(node), ...args }, cost, node, [{ start, end, text }]);
  }
}
