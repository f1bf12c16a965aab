import type { ThemeRegistrationRaw } from "shiki";

/** Every colour has AA contrast on its theme's paper. Later kinds win where their scopes are more exact. */
export const TOKEN_KINDS = [
  {
    name: "keyword",
    light: "#9c2f5b",
    dark: "#f29bbd",
    scopes: ["keyword", "storage", "entity.name.tag", "markup.heading", "variable.language"]
      .concat(["logical.python", "new", "expression"].map((word) => `keyword.operator.${word}`)),
  },
  {
    name: "string",
    light: "#22693c",
    dark: "#9bd6a3",
    scopes: ["string", "storage.type.string", "markup.inline.raw"],
  },
  {
    name: "constant",
    light: "#9a4a06",
    dark: "#f0b673",
    scopes: ["constant.numeric", "constant.language", "constant.character", "support.constant", "keyword.other.unit"],
  },
  {
    name: "function",
    light: "#1f58a3",
    dark: "#92c1f5",
    scopes: ["entity.name.function", "support.function", "meta.function-call.generic", "entity.other.attribute-name"],
  },
  {
    name: "type",
    light: "#6b44a8",
    dark: "#c5aef5",
    scopes: ["entity.name.type", "entity.other.inherited-class", "support.type", "support.class"],
  },
  {
    name: "comment",
    light: "#6b6557",
    dark: "#9ba69d",
    scopes: ["comment", "string.quoted.docstring"],
  },
];

export const CODE_COLOURS = {
  light: { paper: "#fffdf8", ink: "#26231c" },
  dark: { paper: "#1b211e", ink: "#e9e6da" },
};

function codeTheme(type: "light" | "dark"): ThemeRegistrationRaw & { name: string } {
  const { paper, ink } = CODE_COLOURS[type];
  return {
    name: `boardwork-${type}`,
    type,
    colors: { "editor.background": paper, "editor.foreground": ink },
    settings: [
      { settings: { foreground: ink, background: paper } },
      { scope: ["keyword.operator", "meta.template.expression"], settings: { foreground: ink } },
      ...TOKEN_KINDS.map((kind) => ({ scope: kind.scopes, settings: { foreground: kind[type] } })),
    ],
  };
}

export const CODE_THEMES = { light: codeTheme("light"), dark: codeTheme("dark") };

/** The class that gives a token of the light theme its colour in both themes. Plain text has none. */
export function tokenClass(colour: string | undefined): string | undefined {
  const kind = TOKEN_KINDS.find(({ light }) => light === colour?.toLowerCase());
  return kind && `t-${kind.name}`;
}
