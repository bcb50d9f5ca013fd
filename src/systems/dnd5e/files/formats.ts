import { type FileFormat, type FileReader, foundrySystem } from "../../../cards/file/format.ts";
import type { Json } from "../../../cards/file/json.ts";
import { beyondCharacter } from "./beyond-envelope.ts";

const monsters = async (): Promise<FileReader> => (await import("./monsters.ts")).readMonsters;

export const CHARACTER_FORMATS: readonly FileFormat[] = [
  {
    title: "Foundry",
    matches: (entry: Json): boolean =>
      foundrySystem(entry).has("abilities.wis") &&
      foundrySystem(entry).has("attributes.hp") &&
      (entry.text("_stats.systemId") || entry.text("flags.exportSource.system") || "dnd5e") === "dnd5e",
    load: async (): Promise<FileReader> => (await import("./foundry.ts")).readFoundry,
  },
  {
    title: "D&D Beyond",
    matches: (entry: Json): boolean => beyondCharacter(entry).has("baseHitPoints"),
    load: async (): Promise<FileReader> => (await import("./beyond.ts")).readBeyond,
  },
  {
    title: "5e-database",
    matches: (entry: Json): boolean => entry.has("index") && entry.has("hit_points"),
    load: monsters,
  },
  {
    title: "Open5e",
    matches: (entry: Json): boolean => entry.text("model").startsWith("api_v2.creature") || entry.has("hit_points"),
    load: monsters,
  },
];
