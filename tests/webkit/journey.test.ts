import { it } from "vitest";
import { HOSTINGS } from "../support/browser.ts";
import { mainJourney } from "../support/journey.ts";
import { launchWebKit } from "../support/webkit.ts";

it.each(HOSTINGS)("takes a learner through the main journey in WebKit, over %s", async (over) => {
  await mainJourney(await launchWebKit(), over);
});
