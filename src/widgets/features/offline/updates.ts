import { rootUrl } from "../../page/site.ts";
import { pageStore } from "../../store/index.ts";
import { BUILD_FILE } from "./file-list.ts";
import { canKeepOffline, findRegistration, pageBuild } from "./registration.ts";

/** Whether a reload would bring another build. With a service worker, it is the worker that answers. */
async function isStale(): Promise<boolean> {
  const response = await fetch(rootUrl() + BUILD_FILE, { cache: "no-store" }).catch(() => undefined);
  const build = response?.ok ? (await response.text()).trim() : "";
  return /^[0-9a-f]{16}$/.test(build) && build !== pageBuild();
}

async function reload(): Promise<void> {
  await pageStore().saved();
  location.reload();
}

/** Calls back when a new version can be taken. */
export function watchForUpdate(onReady: () => void): void {
  if (location.protocol === "file:") return;
  const watched = new WeakSet<ServiceWorker>();
  async function look(): Promise<void> {
    const registration = await findRegistration();
    if (!registration?.active) return (await isStale()) ? onReady() : undefined;
    await registration.update().catch(() => {});
    const next = registration.waiting ?? registration.installing;
    if (next?.state === "installed") onReady();
    else if (next && !watched.has(next)) {
      watched.add(next);
      next.addEventListener("statechange", () => next.state === "installed" && onReady());
    }
  }
  if (canKeepOffline()) {
    // The old build's files are gone now, so no tab may stay on it.
    navigator.serviceWorker.addEventListener("controllerchange", async () => (await isStale()) && reload());
    if (navigator.serviceWorker.controller) void look();
  }
  document.addEventListener("visibilitychange", () => document.hidden || look());
  addEventListener("online", look);
  // A script that has gone from the server is the surest sign of a new build.
  addEventListener("error", (event) => event.target instanceof HTMLScriptElement && look(), true);
}

/** Resolves once the page has fetched nothing for a second, or after ten. In ticks, so that a freeze is no lull. */
async function lull(): Promise<void> {
  let calm = 0;
  const observer = new PerformanceObserver(() => {
    calm = 0;
  });
  observer.observe({ type: "resource" });
  for (let tick = 0; tick < 50 && calm++ < 5; tick++) await new Promise((next) => setTimeout(next, 200));
  observer.disconnect();
}

export async function takeUpdate(): Promise<void> {
  const registration = await findRegistration();
  const served = registration?.waiting && navigator.serviceWorker.controller;
  // Chromium tries once to stop the old worker. If a request wakes it just then, the new one has to wait until the old
  // one has been idle for half a minute.
  if (served) await lull();
  registration?.waiting?.postMessage("take over");
  if (!served) await reload();
}
