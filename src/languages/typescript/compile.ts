import type { AnyNode, Program } from "acorn";
import MagicString from "magic-string";
import { instrument, instrumentTopLevel } from "./instrument.ts";
import { BadSyntax, childrenOf, declaredBy, lineOf, parseTypeScript, unexported } from "./syntax.ts";

/** Marks a function that a cell declares, so that its own name stays free to mean the session's. */
export const CELL_SUFFIX = "$cell";

/** A place where one item of a list is looked into, as in `board[row][col]`. */
export interface Lookup {
  line: number;
  list: string;
  index: string;
}

export interface Compiled {
  /** The body of a function. Its lines match the source's. */
  body: string;
  /** Top-level names: how the code spells each, by the name that it is known under. */
  declared: Record<string, string>;
  lookups: Lookup[];
}

export interface CompileOptions {
  /** A cell's top-level names go to the session, so that a later cell can declare them again. */
  cell: boolean;
  traced: boolean;
  /** Turns top-level `const` into `let`, so that a helper's declared global can be kept in step. */
  rebindable?: boolean;
}

/** Sends `list[index]` through `__at` wherever the item is looked into, so that an error can name both. */
function watchLookups(tree: Program, code: string, edits: MagicString, main: boolean): Lookup[] {
  const lookups: Lookup[] = [];
  const text = (node: AnyNode) => code.slice(node.start, node.end);
  function visit(node: AnyNode, plain: boolean): void {
    if (node.type === "ImportExpression") throw new BadSyntax("import is not available here", lineOf(node));
    if (node.type === "MetaProperty" && node.meta.name === "import") {
      edits.update(node.start, node.end, `Object({ main: ${main} })`);
    }
    const item = node.type === "MemberExpression" ? node.object : undefined;
    if (plain && item?.type === "MemberExpression" && item.computed && item.object.type !== "Super") {
      const between = code.slice(item.object.end, item.property.start);
      edits.prependRight(item.start, "__at(");
      edits.update(item.object.end, item.property.start, `,${between.replace(/[^\n]/g, "")}`);
      edits.update(item.end - 1, item.end, `, ${lookups.length})`);
      lookups.push({ line: lineOf(item), list: text(item.object), index: text(item.property) });
    }
    // A call would change what `new` and `?.` apply to.
    const fragile = node.type === "NewExpression" || node.type === "ChainExpression";
    for (const child of childrenOf(node)) visit(child, plain && !fragile);
  }
  visit(tree, true);
  return lookups;
}

/** Takes out `export`, and says what the top level declares. */
function unexport(tree: Program, code: string, edits: MagicString): Record<string, string> {
  const declared: Record<string, string> = Object.create(null);
  const blank = (start: number, end: number, words = ";") =>
    edits.update(start, end, words + code.slice(start, end).replace(/[^\n]/g, ""));
  for (const statement of tree.body) {
    const names = declaredBy(statement);
    for (const name of names) declared[name] = name;
    if (statement.type === "ImportDeclaration" || ("source" in statement && statement.source)) {
      throw new BadSyntax("import is not available here", lineOf(statement));
    }
    const inner = unexported(statement);
    if (statement.type === "ExportDefaultDeclaration") {
      blank(statement.start, inner.start, names.length > 0 ? ";" : "const __default =");
      if (names.length === 0) edits.appendLeft(statement.end, ";");
      declared.default = names[0] ?? "__default";
    } else if (inner !== statement) blank(statement.start, inner.start);
    else if (statement.type === "ExportNamedDeclaration") {
      for (const { exported, local } of statement.specifiers) {
        if (exported.type === "Identifier" && local.type === "Identifier")
          declared[exported.name] = local.name;
      }
      blank(statement.start, statement.end);
    }
  }
  return declared;
}

/** Turns a cell's declarations into assignments to the session, and returns its last expression. */
function shareDeclarations(tree: Program, code: string, edits: MagicString): void {
  const endOf = (node: AnyNode) => (code[node.end - 1] === ";" ? node.end - 1 : node.end);
  for (const statement of tree.body) {
    const node = unexported(statement);
    const names = JSON.stringify(declaredBy(statement));
    if (node.type === "VariableDeclaration") {
      edits.update(
        node.start,
        node.start + node.kind.length,
        `__declare(${names}, ${node.kind === "const"}); (`,
      );
      for (const { id, init } of node.declarations) if (!init) edits.appendLeft(id.end, " = undefined");
      edits.appendLeft(endOf(node), ");");
    } else if (node.type === "ClassDeclaration" && node.id) {
      edits.appendRight(node.start, `__declare(${names}, false); ${node.id.name} = `);
      edits.appendLeft(node.end, ";");
    } else if (node.type === "FunctionDeclaration" && node.id) {
      edits.appendLeft(node.id.end, CELL_SUFFIX);
      edits.prepend(`__define(${JSON.stringify(node.id.name)}, ${node.id.name}${CELL_SUFFIX});`);
    }
  }
  const last = tree.body.findLast(({ type }) => type !== "EmptyStatement");
  if (last?.type === "ExpressionStatement" && !/^(Assignment|Update)Expression$/.test(last.expression.type)) {
    edits.prependRight(last.start, ";return (");
    edits.appendLeft(last.expression.end, ")");
  }
}

export function compile(source: string, options: CompileOptions): Compiled {
  const { code, tree } = parseTypeScript(source);
  const edits = new MagicString(code);
  const declared = unexport(tree, code, edits);
  const lookups = watchLookups(tree, code, edits, options.cell);
  if (options.traced) instrument(tree, edits);
  if (options.cell) shareDeclarations(tree, code, edits);
  if (options.cell && options.traced) instrumentTopLevel(tree, edits);
  for (const node of options.rebindable ? tree.body.map(unexported) : []) {
    if (node.type === "VariableDeclaration" && node.kind === "const")
      edits.update(node.start, node.start + 5, "let");
  }
  return { body: edits.toString(), declared, lookups };
}
