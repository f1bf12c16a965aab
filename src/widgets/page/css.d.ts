// The bundler collects the stylesheets that a widget imports.
declare module "*.css";
