// Stands in for the browser's module loader, which `file://` does not allow. A classic script.
// `bundle.ts` fills in LOAD_FAILURE.
(() => {
  const folder = new URL(".", document.currentScript.src);
  const { pack } = document.currentScript.dataset;
  const factories = new Map();
  const modules = new Map();
  const requests = new Map();

  const require = (name) => {
    if (!modules.has(name)) {
      const module = { exports: {} };
      factories.get(name)(module, require, load);
      modules.set(name, module.exports);
    }
    return modules.get(name);
  };

  const request = (name) =>
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = new URL(name, folder);
      script.onload = resolve;
      script.onerror = () => {
        requests.delete(name);
        reject(new Error(LOAD_FAILURE));
      };
      document.head.append(script);
    });

  /** `names` is a chunk and those of its imports that may be missing, so they are fetched side by side. */
  const load = async (names) => {
    const missing = names.filter((name) => !factories.has(name));
    for (const name of missing) if (!requests.has(name)) requests.set(name, request(name));
    await Promise.all(missing.map((name) => requests.get(name)));
    return require(names[0]);
  };

  self.boardworkChunks = {
    define: (name, factory) => factories.set(name, factory),
    /** These files hold the chunks that this page starts with. If one fails, each is asked for by itself. */
    start: (name) =>
      Promise.allSettled(pack.split(" ").filter(Boolean).map(request)).then(() => require(name)),
  };
})();
