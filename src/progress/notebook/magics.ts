/** Strings, comments, brackets and continued lines, inside which a leading % or ! is ordinary Python. */
const TOKEN =
  /^([ \t]*)(?:[\w, ]+= *)?(?:%[a-zA-Z]|![^=\s]|! +\w).*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*|\\\n[ \t]*[%!]?|[()[\]{}]/gm;

/** Python with Jupyter's `%magic` and `!shell` lines made into `pass`, so that line numbers stay true. */
export function withoutMagics(source: string): string {
  if (/^\s*%%[a-zA-Z]/.test(source)) {
    // These two only measure the Python below them; after any other, the cell is not Python at all.
    if (!/^\s*%%(time|capture)\b/.test(source)) return "";
    return withoutMagics(source.replace(/%%.*/, "pass"));
  }
  let depth = 0;
  return source.replace(TOKEN, (token, indent: string | undefined) => {
    if (indent !== undefined && depth === 0) return `${indent}pass`;
    if (indent !== undefined || token.length === 1) {
      depth = Math.max(
        0,
        depth + (token.match(/[([{]/g)?.length ?? 0) - (token.match(/[)\]}]/g)?.length ?? 0),
      );
    }
    return token;
  });
}
