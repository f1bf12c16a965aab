// Inlined in every page's head. It runs before the first paint, and needs no other file.
(() => {
  const { dataset } = document.documentElement;
  dataset.scripts = "";

  function applyEarlyPreferences() {
    let preferences = {};
    try {
      preferences = { ...JSON.parse(localStorage.getItem(`boardwork:${dataset.course}:preferences`)) };
    } catch {
      // Storage is blocked or damaged; the store says so later.
    }
    const carried = /^\?look=(\w+)\.(\w*)$/.exec(location.search);
    if (carried) {
      preferences = { language: carried[1], theme: carried[2] };
      history.replaceState(null, "", location.pathname + location.hash);
    }
    // The switch of locales adds the reader's place to its link: see widgets/page/switch-locale.ts.
    const arrival = /[?&]place=([\d.]*)$/.exec(location.search);
    const chosen = [...document.querySelectorAll("link[hreflang]")].find(
      ({ hreflang }) => hreflang === preferences.locale && hreflang !== document.documentElement.lang,
    );
    if (arrival) {
      dataset.place = arrival[1];
      history.replaceState(
        null,
        "",
        location.pathname + location.search.slice(0, arrival.index) + location.hash,
      );
    } else if (chosen && location.protocol !== "file:") {
      // From a file, this copy of the preferences may be each page's own, so there the store decides.
      location.replace(chosen.href + location.search + location.hash);
    }
    if (dataset.languages.split(" ").includes(preferences.language)) dataset.language = preferences.language;
    if (["light", "dark"].includes(preferences.theme)) dataset.theme = preferences.theme;
  }
  // From a file, Chromium may refuse a page that asks for localStorage before any other file has loaded. The page is not
  // told: it gets an empty one that keeps nothing, and so has no journal. The layout says when the stylesheets are in.
  if (location.protocol === "file:") addEventListener("boardwork:styled", applyEarlyPreferences);
  else applyEarlyPreferences();

  // Opened from inside a zip, a page is unpacked alone, without its stylesheet.
  addEventListener(
    "error",
    ({ target }) => {
      if (target.rel === "stylesheet" && location.protocol === "file:") dataset.alone = "";
    },
    true,
  );

  addEventListener(
    "click",
    ({ target }) => {
      const button = target.closest?.("button");
      const widget = button?.closest("[data-widget]");
      if (!widget || "ready" in widget.dataset) return;
      for (const other of widget.querySelectorAll("[data-pressed-early]")) delete other.dataset.pressedEarly;
      button.dataset.pressedEarly = "";
    },
    true,
  );
})();
