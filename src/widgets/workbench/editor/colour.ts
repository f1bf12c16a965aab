import { createShikiPrimitive, type Grammar } from "shiki/core";
import { createJavaScriptRegexEngine } from "shiki/engine/javascript";
import { type Colours, type Syntax, TOKEN_KINDS, type TokenKind } from "./syntax.ts";

const GRAMMARS = {
  python: () => import("shiki/langs/python.mjs"),
  typescript: () => import("shiki/langs/typescript.mjs"),
  html: () => import("shiki/langs/html.mjs"),
  css: () => import("shiki/langs/css.mjs"),
  markdown: () => import("shiki/langs/markdown.mjs"),
};

/** The first that matches a TextMate scope gives its kind. */
const KINDS: [RegExp, TokenKind][] = [
  [/^(comment|string\.quoted\.docstring)/, "comment"],
  [/^keyword\.operator\.(logical\.python|new|expression)/, "keyword"],
  [/^(keyword\.operator|meta\.template\.expression|storage\.type\.function\.arrow)/, "plain"],
  [/^(string|storage\.type\.string|markup\.(inline\.raw|raw|underline))/, "string"],
  [/^(constant\.(numeric|language|character)|support\.(constant|type\.primitive))/, "number"],
  [/^(keyword|storage|variable\.language|entity\.name\.tag|markup\.(heading|bold))/, "keyword"],
  [
    /^(entity\.(name\.(function|type)|other)|support\.(function|type)|meta\.function-call\.generic)/,
    "function",
  ],
];

const LONGEST_LINE = 1000;

export type LineState = Parameters<Grammar["tokenizeLine"]>[1];
interface Token {
  start: number;
  kind: TokenKind;
}
export type Tokeniser = (line: string, state: LineState) => { tokens: Token[]; state: LineState };

const shiki = createShikiPrimitive({
  engine: createJavaScriptRegexEngine({ forgiving: true }),
  langs: [],
  themes: [],
});

function kindOf(scopes: string[]): TokenKind {
  for (const scope of scopes.toReversed()) {
    const match = KINDS.find(([pattern]) => pattern.test(scope));
    if (match) return match[1];
  }
  return "plain";
}

/** Static code and Monaco both colour with this, so nothing changes when one replaces the other. */
export async function tokeniser(syntax: Syntax): Promise<Tokeniser> {
  if (!shiki.getLoadedLanguages().includes(syntax))
    shiki.loadLanguageSync((await GRAMMARS[syntax]()).default);
  const grammar = shiki.getLanguage(syntax);
  return (line, state) => {
    if (line.length > LONGEST_LINE) return { tokens: [{ start: 0, kind: "plain" }], state };
    const result = grammar.tokenizeLine(line, state);
    const tokens = result.tokens
      .map(({ startIndex, scopes }) => ({ start: startIndex, kind: kindOf(scopes) }))
      .filter((token, i, all) => token.kind !== all[i - 1]?.kind);
    return { tokens, state: result.ruleStack };
  };
}

export function colourWith(tokenise: Tokeniser, source: string): Colours {
  let state: LineState = null;
  return source.split("\n").map((line) => {
    const result = tokenise(line, state);
    state = result.state;
    return result.tokens.flatMap(({ start, kind }, i) => [
      (result.tokens[i + 1]?.start ?? line.length) - start,
      TOKEN_KINDS.indexOf(kind),
    ]);
  });
}
