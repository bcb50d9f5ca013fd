import { build, type Plugin, type PluginBuild } from "esbuild";
import { type InputOptions, type Plugin as RolldownPlugin, rolldown } from "rolldown";
import { ROOT } from "../src/cli/project.ts";
import { precompiledModule } from "./templates.ts";

export interface Bundle {
  readonly code: string;
  /** The files that went into it. */
  readonly inputs: readonly string[];
}

/** An entry file and all that it imports, as one module. Rolldown inlines constants, which rolls a tenth faster. */
export async function bundle(entry: string, options: InputOptions): Promise<Bundle> {
  const graph = await rolldown({ ...options, cwd: ROOT, input: entry, optimization: { inlineConst: true } });
  const [{ code, moduleIds }] = (await graph.generate({ format: "esm", topLevelVar: false, codeSplitting: false }))
    .output;
  await graph.close();
  return { code, inputs: moduleIds };
}

/**
 * Makes every `import()` of ours a static import. In a single file, whatever such a module shares with the rest would
 * otherwise be set up lazily, with no constant inlined, and the roller would be a tenth slower.
 */
export const importAtOnce: RolldownPlugin = {
  name: "import-at-once",
  transform(code: string, id: string): string | undefined {
    if (id.includes("node_modules")) return undefined;
    const imports: string[] = [];
    const body = code.replace(/\bimport\(("[^"]+")\)/g, (_call, path: string) => {
      const name = `imported${imports.length}`;
      imports.push(`import * as ${name} from ${path};`);
      return `Promise.resolve(${name})`;
    });
    return [body, ...imports].join("\n");
  },
};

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
