import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";

const lazyTraditional: Plugin = {
  name: "lazy-traditional",
  enforce: "pre",
  resolveId: (source: string, importer?: string): string | undefined =>
    source.endsWith("/text/traditional.ts") && importer?.endsWith("/messages/languages.ts")
      ? fileURLToPath(new URL("shell/traditional.ts", import.meta.url)).replaceAll("\\", "/")
      : undefined,
};

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  // Vite takes the declarations that tsconfig.json names for the Node build beside them.
  resolve: { alias: { yaml: fileURLToPath(new URL("browser/index.js", import.meta.resolve("yaml/package.json"))) } },
  // The deck reader loads its parsers on demand, which only a module can do.
  worker: { format: "es" },
  plugins: [lazyTraditional],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: URL.
    assetsInlineLimit: 0,
    license: { fileName: "licenses.md" },
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1000,
  },
});
