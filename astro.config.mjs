// `boardwork build` adds the integration in src/site, and puts Astro's root in the course's work folder.
export default {
  build: { format: "directory", inlineStylesheets: "always" },
  compressHTML: true,
  image: { service: { entrypoint: "astro/assets/services/noop" } },
  markdown: { syntaxHighlight: false },
  // The pages' server code runs from the work folder, where no package can be found.
  vite: { resolve: { noExternal: true }, environments: { prerender: { resolve: { noExternal: true } } } },
};
