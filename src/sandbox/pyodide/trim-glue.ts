// Pyodide is linked so that any package can be loaded into it: its glue holds all of Emscripten's libraries, and binds
// 8,500 exports. Each guest would parse and bind them all. A bundler cannot drop them, since they are put on `Module`.
import { type AnyNode, type FunctionDeclaration, parse } from "acorn";

/** A stretch of the glue. One with `names` is left out unless something that stays mentions one of them. */
interface Piece {
  text: string;
  names?: string[];
}

const INERT = new Set(["ArrowFunctionExpression", "FunctionExpression", "Identifier", "Literal"]);
const EXPORTS_BOUND_IN = ["assignWasmExports", "applySignatureConversions"];

/** Whether working out this value has no effect. */
function isInert(node: AnyNode | null | undefined): boolean {
  if (node?.type === "ArrayExpression") return node.elements.every(isInert);
  if (node?.type === "ObjectExpression")
    return node.properties.every((each) => each.type === "Property" && !each.computed && isInert(each.value));
  return !node || INERT.has(node.type);
}

function piecesOf(glue: string, statement: AnyNode, imports: Set<string>): Piece[] {
  const textOf = ({ start, end }: AnyNode) => glue.slice(start, end);
  const text = textOf(statement);
  if (statement.type === "VariableDeclaration") {
    return statement.declarations.map((declarator) => {
      const { id, init } = declarator;
      if (textOf(id) === "wasmImports" && init?.type === "ObjectExpression") {
        const used = init.properties.map(textOf).filter((each) => imports.has(each.replace(/:.*/, "")));
        return { text: `var wasmImports={${used}};` };
      }
      const names = id.type === "Identifier" && isInert(init) ? [id.name] : undefined;
      return { text: `${statement.kind} ${textOf(declarator)};`, names };
    });
  }
  if (statement.type !== "FunctionDeclaration" || !statement.id) {
    const [, exposed, signed] = /^(?:Module\["(\w+)"\]=\w+|(\w+)\.sig="\w+");$/.exec(text) ?? [];
    const name = exposed ?? signed;
    return [{ text: `${text};`, names: name ? [name] : undefined }];
  }
  if (!EXPORTS_BOUND_IN.includes(statement.id.name)) return [{ text, names: [statement.id.name] }];
  const bindings = statement.body.body.map(textOf).map((line) => {
    const name = /wasmExports\["(\w+)"\]/.exec(line)?.[1];
    const optional = name && !/\bwasm(Memory|Table)=/.test(line);
    return { text: `${line};`, names: optional ? [name, `_${name}`] : undefined };
  });
  return [{ text: glue.slice(statement.start, statement.body.start + 1) }, ...bindings, { text: "}" }];
}

/**
 * The glue's one function, with what `imports` and `used` lead to, and every word that is left in it.
 * Any word counts as a mention, even in a string, so it errs towards keeping.
 */
export function trimGlue(
  glue: string,
  imports: Set<string>,
  used: readonly string[],
): { code: string; words: Set<string> } {
  const { start, body } = parse(glue, { ecmaVersion: "latest", sourceType: "module" })
    .body[0] as FunctionDeclaration;
  const pieces = body.body.flatMap((statement) => piecesOf(glue, statement, imports));
  const byName = Map.groupBy(
    pieces.flatMap((piece) => piece.names?.map((name) => ({ name, piece })) ?? []),
    ({ name }) => name,
  );
  const kept = new Set(pieces.filter(({ names }) => !names));
  const words = new Set<string>();
  function mention(word: string): void {
    if (words.has(word)) return;
    words.add(word);
    for (const { piece } of byName.get(word) ?? []) kept.add(piece);
  }
  used.forEach(mention);
  for (const { text } of kept) text.match(/[\w$]+/g)?.forEach(mention);
  const statements = pieces.filter((piece) => kept.has(piece)).map(({ text }) => text);
  return { code: `${glue.slice(start, body.start)}{${statements.join("")}}`, words };
}
