import { writeLine } from "../../src/backup/format.ts";

export const HEADER = {
  edgedice: "backup",
  format: 1,
  version: "0.1.0",
  at: 1_790_000_000_000,
  from: "http://127.0.0.1",
};

export function pageOf(table, columns, rows) {
  return { table, columns, rows, next: { table, after: [0] } };
}

/** A backup's text, with true checksums. */
export function fileOf(pages, header = {}) {
  let sum = "";
  return [{ ...HEADER, ...header }, ...pages, { end: true }]
    .map((part) => {
      const line = writeLine(part, sum);
      sum = line.sum;
      return line.text;
    })
    .join("");
}

export function sourceOf(content, pieceBytes = 65_536) {
  const bytes = Buffer.from(content);
  return async function* () {
    for (let at = 0; at < bytes.length; at += pieceBytes) yield bytes.subarray(at, at + pieceBytes);
  };
}

/** A destination in memory, whose `bytes` are the file. */
export function memoryFile(earlier = "") {
  const file = {
    bytes: Buffer.from(earlier),
    earlier: () => sourceOf(file.bytes)(),
    truncate(length) {
      file.bytes = file.bytes.subarray(0, length);
    },
    append(text) {
      file.bytes = Buffer.concat([file.bytes, Buffer.from(text)]);
    },
  };
  return file;
}
