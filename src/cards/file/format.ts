import type { Json } from "./json.ts";
import type { Transfer } from "./transfer.ts";

/** A character or a monster in a file. It is read only if it is wanted. */
export interface FileCharacter {
  readonly name: string;
  /** Throws a refusal if no card can be made of it. */
  read(transfer: Transfer): void;
}

/** `entries` are the items of the file's top-level list, or its one object. */
export type FileReader = (entries: readonly Json[]) => FileCharacter[];

/** The JSON in which another program keeps a game's characters. */
export interface FileFormat {
  /** The program's name, which is the same in every language. */
  readonly title: string;
  matches(entry: Json): boolean;
  load(): Promise<FileReader>;
}

/** The reader of a format in which each entry is one character. */
export function eachEntry(namePath: string, read: (entry: Json, transfer: Transfer) => void): FileReader {
  return (entries: readonly Json[]): FileCharacter[] =>
    entries.map((entry) => ({ name: entry.text(namePath), read: (transfer: Transfer): void => read(entry, transfer) }));
}

/** Before version 10, Foundry called `system` `data`. */
export function foundrySystem(document: Json): Json {
  return document.at(document.has("system") ? "system" : "data");
}
