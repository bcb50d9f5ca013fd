import type { Json } from "../../../cards/file/json.ts";

/** D&D Beyond's service wraps the character, and has done so in two ways. */
export function beyondCharacter(entry: Json): Json {
  return entry.at(["data", "character"].find((key) => entry.has(`${key}.stats`)) ?? "");
}
