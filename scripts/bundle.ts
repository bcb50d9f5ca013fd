import { build, type Plugin, type PluginBuild } from "esbuild";
import { type InputOptions, type OutputOptions, rolldown } from "rolldown";
import { ROOT } from "../src/cli/project.ts";
import { precompiledModule } from "./templates.ts";

export interface Bundle {
  readonly code: string;
  /** The files that went into it. */
  readonly inputs: readonly string[];
}

/** Writes a bundle, and gives the files that went into it. Rolldown inlines constants, which rolls a tenth faster. */
async function write(input: InputOptions, output: OutputOptions): Promise<readonly string[]> {
  const graph = await rolldown({ ...input, cwd: ROOT, optimization: { inlineConst: true } });
  const written = await graph.write({ ...output, format: "esm", topLevelVar: false });
  await graph.close();
  return written.output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
}

/** In one file, all that the readers of files share with the roller would be set up lazily, and roll a sixth slower. */
export function writeLibrary(folder: string): Promise<readonly string[]> {
  return write(
    { input: "src/library.ts", platform: "browser" },
    {
      dir: folder,
      chunkFileNames: "library/[name].js",
      codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
    },
  );
}

export function writeCommand(folder: string): Promise<readonly string[]> {
  return write(
    { input: { cli: "src/cli/main.ts" }, platform: "node", external: ["miniflare", "ws"] },
    { dir: folder, codeSplitting: false },
  );
}

const precompileTemplates: Plugin = {
  name: "precompile-templates",
  setup({ onLoad }: PluginBuild): void {
    onLoad({ filter: /messages[\\/]precompiled\.ts$/ }, () => ({ contents: precompiledModule() }));
  },
};

/** A Worker with its templates parsed. `edgedice serve` runs this, and wrangler minifies and uploads it. */
export async function bundleWorker(entry = "src/index.ts"): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    target: "es2023",
    minifySyntax: true,
    conditions: ["workerd", "worker", "browser"],
    external: ["cloudflare:*"],
    plugins: [precompileTemplates],
    write: false,
    metafile: true,
  });
  return { code: outputFiles.map(({ text }) => text).join(""), inputs: Object.keys(metafile.inputs) };
}
