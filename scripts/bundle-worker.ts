import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../src/cli/project.ts";

/** A Worker's entry file as one module, bundled as wrangler would. */
export async function bundleWorker(entry = "src/index.ts"): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, entry)],
    bundle: true,
    write: false,
    format: "esm",
    target: "es2023",
    charset: "utf8",
    conditions: ["workerd", "worker", "browser"],
    external: ["cloudflare:*"],
  });
  return outputFiles.map(({ text }) => text).join("");
}
