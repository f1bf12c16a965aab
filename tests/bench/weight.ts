import { builtSite } from "../support/build.ts";
import { lessonWeights, PYTHON_BUDGET, pythonWeight } from "../support/weight.ts";
import { median } from "./rig/measure.ts";
import { withStage } from "./rig/stage.ts";

/** What Python and lessons weigh, and how soon and how still the heaviest appears on a first visit. */
export default async function (slow: boolean): Promise<void> {
  const weights = lessonWeights(await builtSite()).sort((a, b) => b.bytes - a.bytes);
  const [heaviest] = weights;
  const python = pythonWeight(await builtSite());
  const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;
  const verdict = `${megabytes(PYTHON_BUDGET)}: ${python.first <= PYTHON_BUDGET ? "met" : "MISSED"}`;
  console.log(
    "| Python before a first Run, gzipped | target | the library that follows |\n| --- | --- | --- |",
  );
  console.log(`| ${megabytes(python.first)} | ${verdict} | ${megabytes(python.later)} |\n`);
  await withStage(slow, ({ visit }) =>
    visit(async ({ open }) => {
      const page = await open(`site/lessons/${heaviest.id}/index.html`);
      await page.locator(".code-cell:visible").first().scrollIntoViewIfNeeded();
      await page.locator(".monaco-editor .view-line").first().waitFor();
      const { painted, shift } = await page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return {
          painted: performance.getEntriesByName("first-contentful-paint")[0].startTime,
          shift: observer.takeRecords().reduce((sum, { value }) => sum + value, 0),
        };
      });
      const kilobytes = (bytes: number) => `${Math.round(bytes / 1000)} KB`;
      console.log(
        "| median lesson | heaviest lesson | its first paint | its layout shift |\n| --- | --- | --- | --- |",
      );
      console.log(
        `| ${kilobytes(median(weights.map(({ bytes }) => bytes)))} | \`${heaviest.id}\`, ${kilobytes(heaviest.bytes)} | ${Math.round(painted)} ms | ${shift} |`,
      );
    }),
  );
}
