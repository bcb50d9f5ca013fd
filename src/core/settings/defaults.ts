import type { Catalogue } from "../catalogue.ts";

export interface Defaults {
  readonly values: ReadonlyMap<string, string>;
  /** The names of the defaults that were ignored: no such setting, or a value that it cannot take. */
  readonly ignored: readonly string[];
}

/** TOML reads an unquoted `kcd.target = 500` as a table within the table. */
function flatten(value: unknown, path: string): [string, string][] {
  if (typeof value !== "object" || value === null) return [[path, String(value)]];
  return Object.entries(value).flatMap(([key, inner]) => flatten(inner, path === "" ? key : `${path}.${key}`));
}

/** The operator's `DEFAULTS`: a table, or the same as JSON text. */
export function readDefaults(given: unknown, { settings }: Catalogue): Defaults {
  let table: unknown;
  try {
    table = typeof given === "string" ? JSON.parse(given || "{}") : (given ?? {});
  } catch {
    return { values: new Map(), ignored: ["DEFAULTS"] };
  }
  const values = new Map<string, string>();
  const ignored: string[] = [];
  for (const [key, typed] of flatten(table, "")) {
    const value = settings.get(key)?.read(typed);
    if (value === undefined) ignored.push(key || "DEFAULTS");
    else values.set(key, value);
  }
  return { values, ignored };
}
