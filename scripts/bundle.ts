import { type BuildOptions, build } from "esbuild";
import { ROOT } from "../src/cli/project.ts";

export interface Bundle {
  readonly code: string;
  /** The files that went into it, from the project's root. */
  readonly inputs: readonly string[];
}

/** An entry file and all that it imports, as one module. */
export async function bundle(entry: string, options: BuildOptions): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    format: "esm",
    target: "es2023",
    charset: "utf8",
    ...options,
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    preserveSymlinks: true,
    write: false,
    metafile: true,
  });
  return { code: outputFiles.map(({ text }) => text).join(""), inputs: Object.keys(metafile.inputs) };
}

/** A Worker, bundled as wrangler would. */
export function bundleWorker(entry = "src/index.ts"): Promise<Bundle> {
  return bundle(entry, { conditions: ["workerd", "worker", "browser"], external: ["cloudflare:*"] });
}
