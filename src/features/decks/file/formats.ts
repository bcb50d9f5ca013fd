import { refusal } from "../../../core/refusal.ts";
import { fileText } from "../messages/file.ts";
import type { Outline } from "../outline.ts";
import { type Fields, type Format, fieldsOf, readFields } from "./syntax.ts";

export interface Offer {
  readonly name: string;
  readonly group: string;
  readonly listed: boolean;
}

/** A deck file in any format, with its entries as they were written. */
export interface DeckSource {
  readonly title?: string;
  readonly about?: Partial<Outline["about"]>;
  readonly groups: ReadonlyMap<string, readonly unknown[]>;
  /** What can be drawn. */
  readonly offers: readonly Offer[];
  /** In SinaNya's format `%` marks a draw without replacement, and in the others one with it. */
  readonly percentTakesOut?: boolean;
}

const JSON_METADATA =
  /^(?:_(?:title|author|date|updateDate|version|brief|license|updateUrls|etag|keys|exports?)|\$schema)$/;

function stringsOf(value: unknown): string[] {
  return [value].flat().flatMap((each) => (typeof each === "string" || typeof each === "number" ? `${each}` : []));
}

function textOf(value: unknown, between: string = " / "): string {
  return stringsOf(value).join(between);
}

function listsOf(fields: Fields | undefined): Map<string, unknown[]> {
  const isList = (field: [unknown, unknown]): field is [string, unknown[]] =>
    typeof field[0] === "string" && Array.isArray(field[1]);
  return new Map([...(fields ?? [])].filter(isList));
}

function fromJson(fields: Fields): DeckSource {
  if (fieldsOf(fields.get("helpdoc"))) throw refusal(fileText.helpFile);
  const groups = new Map([...listsOf(fields)].filter(([name]) => !JSON_METADATA.test(name)));
  const keys = new Set(stringsOf(fields.get("_keys")));
  const exported = new Set(stringsOf(fields.get("_export") ?? fields.get("_exports")));
  // An entry may quote the metadata, as in `{_author}`.
  const written = JSON.stringify([...groups.values()]);
  for (const [name, items] of listsOf(fields))
    if (!groups.has(name) && written.includes(`${name}}`)) groups.set(name, items);
  const offers = [...groups.keys()].flatMap((name): Offer[] => {
    if (keys.has(name) || exported.has(name)) return [{ name, group: name, listed: true }];
    if (exported.size > 0 || name.startsWith("_")) return [];
    return [{ name, group: name, listed: keys.size === 0 }];
  });
  const about = {
    author: textOf(fields.get("_author")),
    version: textOf(fields.get("_version")),
    licence: textOf(fields.get("_license")),
    description: textOf(fields.get("_brief"), "\n"),
  };
  return { title: textOf(fields.get("_title")), about, groups, offers };
}

function fromYaml(fields: Fields): DeckSource {
  const groups = listsOf(fields);
  groups.delete("info");
  const [title, author, version] = ["name", "author", "version"].map((key) => textOf(fields.get(key)));
  const description = [textOf(fields.get("desc")), textOf(fields.get("info"), "\n")]
    .join("\n")
    .replace(/\{[$%]?_(author|version)\}/g, (_, key) => textOf(fields.get(key)).slice(0, 100));
  const offers = groups.has("default")
    ? [{ name: textOf(fields.get("command")) || title || "default", group: "default", listed: true }]
    : [...groups.keys()].map((name) => ({ name, group: name, listed: true }));
  const about = { author, version, description, licence: textOf(fields.get("license")) };
  return { title, about, groups, offers, percentTakesOut: true };
}

function fromToml(fields: Fields): DeckSource {
  const meta = fieldsOf(fields.get("meta")) ?? new Map();
  const groups = listsOf(fieldsOf(fields.get("decks")));
  const offers = [...groups.keys()]
    .filter((name) => !name.startsWith("__"))
    .map((name) => ({ name, group: name, listed: !name.startsWith("_") }));
  for (const [group, value] of fields) {
    const table = fieldsOf(value);
    const options = table?.get("options");
    if (group === "meta" || group === "decks" || table === undefined || !Array.isArray(options)) continue;
    groups.set(group, options);
    if (table.get("export") !== true) continue;
    offers.push({ name: group, group, listed: table.get("visible") === true });
    for (const name of stringsOf(table.get("aliases"))) offers.push({ name, group, listed: false });
  }
  const about = {
    author: textOf(meta.get("authors") ?? meta.get("author")),
    version: textOf(meta.get("version")),
    licence: textOf(meta.get("license")),
    description: textOf(meta.get("desc")),
  };
  return { title: textOf(meta.get("title")), about, groups, offers };
}

const EXTENSION = /\.(json[c5]?|ya?ml|toml|txt)$/i;

export function withoutExtension(fileName: string): string {
  return fileName.replace(EXTENSION, "");
}

/** Pasted text has no name, and some shared files have no extension. */
function formatOf(fileName: string, text: string): Format {
  const extension = EXTENSION.exec(fileName)?.[1]?.toLowerCase() ?? "";
  if (extension.startsWith("json")) return "JSON";
  if (extension.startsWith("y")) return "YAML";
  if (extension === "toml") return "TOML";
  const opening = text.split("\n").find((line) => /^[^#]/.test(line.trim())) ?? "";
  if (/^(?:[{｛/]|\[$)/.test(opening.trim())) return "JSON";
  return opening.trim().startsWith("[") ? "TOML" : "YAML";
}

export async function readSource(fileName: string, text: string): Promise<DeckSource> {
  const format = formatOf(fileName, text);
  return { JSON: fromJson, YAML: fromYaml, TOML: fromToml }[format](await readFields(format, text));
}
