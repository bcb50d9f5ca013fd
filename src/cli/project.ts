import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "smol-toml";
import * as v from "valibot";

function findRoot(folder: string): string {
  if (existsSync(join(folder, "wrangler.toml"))) return folder;
  if (dirname(folder) === folder) throw new Error("The edgedice package has no wrangler.toml");
  return findRoot(dirname(folder));
}

/** The checkout or the installed package. This code runs from `dist/` and, in tests, from `src/cli/`. */
export const ROOT: string = findRoot(dirname(fileURLToPath(import.meta.url)));

const WranglerSchema = v.object({
  name: v.string(),
  account_id: v.optional(v.string()),
  compatibility_date: v.string(),
  vars: v.optional(v.record(v.string(), v.unknown()), {}),
  assets: v.object({ directory: v.string() }),
  d1_databases: v.tuple([
    v.object({ binding: v.string(), database_name: v.string(), database_id: v.optional(v.string()) }),
  ]),
  durable_objects: v.object({ bindings: v.array(v.object({ name: v.string(), class_name: v.string() })) }),
});

/** wrangler.toml describes the local server too, so that the two cannot drift apart. */
export function readWranglerConfig(): v.InferOutput<typeof WranglerSchema> {
  return v.parse(WranglerSchema, parse(readFileSync(join(ROOT, "wrangler.toml"), "utf8")));
}
