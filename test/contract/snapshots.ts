import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";

/** Compares with a file beside the contract tests. `npm run test:record` writes the files afresh. */
export function expectRecorded(text, folder, name) {
  return expect(`${text}\n`).toMatchFileSnapshot(join(import.meta.dirname, folder, `${name}.txt`));
}

/** The files of a folder that belong to none of `names`. Recording never deletes one. */
export function leftOver(folder, names) {
  return readdirSync(join(import.meta.dirname, folder)).filter((file) => !names.includes(file.replace(/\.txt$/, "")));
}
