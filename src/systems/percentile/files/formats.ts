import { type FileFormat, type FileReader, foundrySystem } from "../../../cards/file/format.ts";
import type { Json } from "../../../cards/file/json.ts";

export const INVESTIGATOR_FORMATS: readonly FileFormat[] = [
  {
    title: "Foundry",
    matches: (entry: Json): boolean =>
      ["characteristics.edu", "attribs"].every((path) => foundrySystem(entry).has(path)),
    load: async (): Promise<FileReader> => (await import("./foundry.ts")).readFoundry,
  },
  {
    title: "Dhole's House",
    matches: (entry: Json): boolean => entry.has("Investigator.Characteristics"),
    load: async (): Promise<FileReader> => (await import("./dholes-house.ts")).readDholesHouse,
  },
];
