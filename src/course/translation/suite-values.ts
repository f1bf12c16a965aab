// Follows an expression in a suite back to where it was written out: through names, parameters, calls and tables.

// biome-ignore lint/suspicious/noExplicitAny: ESTree's own types would need a case for every kind of node.
export type SyntaxNode = { type: string; [field: string]: any };

export interface Script {
  file: string;
  program: SyntaxNode;
}

/** Keys into a value. `*` is every item of a list. */
type Path = (string | number)[];

interface Binding {
  name: string;
  scope: SyntaxNode;
  values(): [SyntaxNode | undefined, Path][];
}

const SCOPE = /Function|^(Program|BlockStatement|For\w*Statement)$/;
const WRAPPER = /^(TSAs|TSSatisfies|TSNonNull|Parenthesized|Chain)Expression$/;

const nameOf = (node?: SyntaxNode): string | undefined => node?.name ?? node?.property?.name ?? node?.value;

/** Each name in a pattern, with the way to it, and its default. */
function namesIn(pattern: SyntaxNode | null, path: Path): [string, Path, SyntaxNode?][] {
  if (pattern?.type === "Identifier") return [[pattern.name, path]];
  if (pattern?.type === "AssignmentPattern")
    return namesIn(pattern.left, path).map(([name, way]) => [name, way, pattern.right]);
  if (pattern?.type === "ArrayPattern")
    return pattern.elements.flatMap((each: SyntaxNode, i: number) => namesIn(each, [...path, i]));
  return (pattern?.properties ?? []).flatMap(({ key, value }: SyntaxNode) =>
    namesIn(value, [...path, nameOf(key) ?? ""]),
  );
}

export function valuesIn(scripts: Script[]) {
  const calls: SyntaxNode[] = [];
  const bindings: Binding[] = [];
  const returns: [owner: string | undefined, SyntaxNode][] = [];
  const assignments: SyntaxNode[] = [];
  const places = new Map<SyntaxNode, { file: string; scopes: SyntaxNode[] }>();

  function bind(
    pattern: SyntaxNode,
    scope: SyntaxNode,
    path: Path,
    sources: () => (SyntaxNode | undefined)[],
  ) {
    for (const [name, way, usual] of namesIn(pattern, path))
      bindings.push({
        name,
        scope,
        values: () => [...sources().map((each): [typeof each, Path] => [each, way]), [usual, []]],
      });
  }

  function visit(node: SyntaxNode, parent: SyntaxNode, file: string, outer: SyntaxNode[], owner?: string) {
    const scopes = SCOPE.test(node.type) ? [node, ...outer] : outer;
    const [scope = node] = scopes;
    places.set(node, { file, scopes });
    if (node.type === "CallExpression" || node.type === "NewExpression") calls.push(node);
    if (node.type === "AssignmentExpression") assignments.push(node);
    if (node.type === "ReturnStatement" && node.argument) returns.push([owner, node.argument]);
    if (node.type === "VariableDeclarator" && scope.left === parent)
      bind(node.id, scope, ["*"], () => [scope.right]);
    else if (node.type === "VariableDeclarator") bind(node.id, scope, [], () => [node.init]);
    const isFunction = /Function(Declaration|Expression)$/.test(node.type);
    const name = isFunction ? nameOf(node.id ?? parent.id ?? parent.key) : owner;
    if (isFunction && node.expression) returns.push([name, node.body]);
    for (const [i, parameter] of isFunction ? node.params.entries() : [])
      bind(parameter, node, [], () =>
        calls.filter(({ callee }) => name && nameOf(callee) === name).map((call) => call.arguments[i]),
      );
    for (const child of Object.values(node).flat())
      if (typeof child?.type === "string") visit(child, node, file, scopes, name);
  }
  for (const { file, program } of scripts) visit(program, program, file, []);

  function bindingOf(node: SyntaxNode): Binding | undefined {
    const named = bindings.filter(({ name }) => name === node.name);
    const near = places.get(node)?.scopes.flatMap((scope) => named.filter((each) => each.scope === scope));
    // One that is not declared here was imported.
    return near?.[0] ?? named.find(({ scope }) => scope.type === "Program");
  }

  /** The expressions that `node` may stand for, or with a `path`, that this part of it may. */
  function valuesOf(node: SyntaxNode | undefined, path: Path = [], trail: SyntaxNode[] = []): SyntaxNode[] {
    if (!node || trail.includes(node)) return [];
    const follow = (next: SyntaxNode | undefined, way = path) => valuesOf(next, way, [...trail, node]);
    const [key, ...rest] = path;
    if (WRAPPER.test(node.type)) return follow(node.expression);
    switch (node.type) {
      case "ConditionalExpression":
        return [...follow(node.consequent), ...follow(node.alternate)];
      case "LogicalExpression":
        return [...follow(node.left), ...follow(node.right)];
      case "Identifier": {
        const binding = bindingOf(node);
        const later = assignments.filter(({ left }) => binding && bindingOf(left) === binding);
        return [
          ...(binding?.values() ?? []).flatMap(([value, way]) => follow(value, [...way, ...path])),
          ...later.flatMap(({ right }) => follow(right)),
        ];
      }
      case "MemberExpression":
        return follow(node.object, [
          node.computed ? (node.property.value ?? "*") : node.property.name,
          ...path,
        ]);
      case "CallExpression":
        return returns.flatMap(([owner, value]) =>
          owner && owner === nameOf(node.callee) ? follow(value) : [],
        );
      case "ArrayExpression":
        return node.elements.flatMap((each: SyntaxNode, i: number) =>
          key === "*" || key === i ? follow(each, rest) : [],
        );
      case "ObjectExpression":
        return node.properties.flatMap((each: SyntaxNode) =>
          key === "*" || (key !== undefined && key === nameOf(each.key)) ? follow(each.value, rest) : [],
        );
      default:
        return key === undefined ? [node] : [];
    }
  }

  return { calls, valuesOf, fileOf: (node: SyntaxNode) => places.get(node)?.file ?? "" };
}
