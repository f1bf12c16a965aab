import { t } from "../text/translate.ts";
import { asCount, type WordTable } from "../text/word.ts";

export const FILE_WORDS: WordTable = {
  "files.missing": ({ name, others }) =>
    others
      ? t("There is no file called `{name}`. The files here include `{others}`.", { name, others })
      : t("There is no file called `{name}`. Programs here cannot see the files on your computer.", { name }),
  "files.bad-name": () => t('A file needs a plain name in quotes, such as `"scores.txt"`.'),
  "files.needs-text": () => t("Only text can be written to a file. Use `String(value)` to make text of it."),
  "files.only-utf8": () => t('To read a file as text here, use `"utf8"`.'),
  "files.full": ({ count, size }) =>
    t("A program can keep {count, number} files here, with {size} MB in all.", {
      count: asCount(count),
      size,
    }),
};
