import { t } from "../../../../text/translate.ts";
import { siteUrl } from "../../../page/site.ts";

/** The top of the page until a class is open. */
export function LiveHeading() {
  return (
    <>
      <p class="eyebrow">
        <a href={siteUrl("teach/")}>{t("For teachers")}</a>
      </p>
      <h1>{t("Live class")}</h1>
    </>
  );
}
