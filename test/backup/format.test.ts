import { expect, test } from "vitest";
import { retrying } from "../../src/backup/call.ts";
import { describePlan, manifestOf } from "../../src/backup/restore.ts";
import { saveBackup } from "../../src/backup/save.ts";
import { LARGEST_LINE } from "../../src/backup/shapes.ts";
import { voiceOf } from "../../src/core/messages/voice.ts";
import { fileOf, HEADER, memoryFile, pageOf, sourceOf } from "./files.ts";

const PAGES = [1, 2, 3].map((at) => ({
  ...pageOf("records", ["key", "owner"], [[`艾达😀${at}`, at === 1 ? null : "\ud83d"]]),
  next: { table: "records", after: [at] },
}));
const FILE = fileOf(PAGES);
const BYTES = Buffer.from(FILE);
const LINES = FILE.trimEnd().split("\n");

const verdict = (content) =>
  manifestOf(sourceOf(content)).then(
    () => "sound",
    (error) => error.explain(voiceOf("en")),
  );

test("a file reads alike in pieces of any size, and after Windows has marked it and changed its line breaks", async () => {
  const manifest = await manifestOf(sourceOf(FILE));
  const filled = Object.entries({ key: 3, owner: 2 });
  expect(manifest).toMatchObject({ pages: 3, at: HEADER.at, tallies: [{ table: "records", rows: 3, filled }] });
  for (const size of [1, 2, 7, 100]) expect(await manifestOf(sourceOf(FILE, size))).toEqual(manifest);
  for (const text of [`\ufeff${FILE.replaceAll("\n", "\r\n")}\r\n`, FILE.trimEnd()])
    expect(await manifestOf(sourceOf(text))).toEqual(manifest);
});

test("a file cut at any byte is called incomplete", async () => {
  for (let length = 0; length < BYTES.length - 1; length++)
    expect(await verdict(BYTES.subarray(0, length)), `${length}`).toMatch(/incomplete/);
});

test("a change to any byte is found", async () => {
  for (let at = 0; at < BYTES.length - 1; at++)
    expect(await verdict(BYTES.with(at, BYTES[at] ^ 1)), `${at}`).not.toBe("sound");
});

test.each([
  ["a lost line", LINES.toSpliced(2, 1).join("\n"), /damaged.*line 3/],
  ["a repeated line", LINES.toSpliced(2, 0, LINES[1]).join("\n"), /damaged.*line 3/],
  ["two backups in one", FILE + FILE, /damaged.*line 6/],
  ["a row of the wrong width", fileOf([pageOf("records", ["key"], [["a", "b"]])]), /damaged.*line 2/],
  ["a line with no end", `${LINES[0]}\n${"x".repeat(LARGEST_LINE + 1)}`, /damaged.*line 2/],
  ["a newer format", '{"edgedice":"backup","format":2,"anything":"else"}', /newer/],
  ["an SQL dump", "PRAGMA defer_foreign_keys=TRUE;\n", /not an edgedice backup/],
])("%s is refused", async (_, content, reason) => {
  expect(await verdict(content)).toMatch(reason);
});

function server(version = "0.1.0") {
  const asked = [];
  async function call(_method, path, body) {
    if (path === "/backup") return { version };
    asked.push(body.next?.after[0] ?? 0);
    return { page: PAGES[asked.at(-1)] };
  }
  return { call, asked };
}

test("a backup interrupted at any byte goes on to the same rows", async () => {
  const whole = Buffer.from(fileOf(PAGES, { at: Date.now() }));
  const secondLineEnd = whole.indexOf("\n", whole.indexOf("\n") + 1);
  for (let length = 0; length <= whole.length; length++) {
    const file = memoryFile(whole.subarray(0, length));
    expect(await saveBackup(server().call, HEADER.from, file)).toBe(3);
    expect(await manifestOf(file.earlier)).toMatchObject({ pages: 3 });
    if (length >= secondLineEnd) expect(file.bytes.equals(whole), `${length}`).toBe(true);
  }
});

test.each([
  ["this bot's", {}, [2, 3]],
  ["another bot's", { from: "https://other.example" }, [0, 1, 2, 3]],
  ["another version's", { version: "0.0.9" }, [0, 1, 2, 3]],
  ["last week's", { at: Date.now() - 7 * 86_400_000 }, [0, 1, 2, 3]],
])("after %s unfinished file, only the right pages are asked for", async (_, header, pages) => {
  const { call, asked } = server();
  await saveBackup(call, HEADER.from, memoryFile(fileOf(PAGES, { at: Date.now(), ...header }).slice(0, -9)));
  expect(asked).toEqual(pages);
});

test("a lost answer is asked for again, and a refusal is not", async () => {
  const codes = ["unanswered", "hasData", "failed"];
  const call = retrying(() => Promise.reject({ code: codes.shift() }));
  await expect(call("GET", "/backup")).rejects.toEqual({ code: "hasData" });
});

test("only a restore of more than a day's writes is warned of", async () => {
  const manifest = await manifestOf(sourceOf(FILE));
  const warnings = (writes, locale) =>
    describePlan({ manifest, plan: { existing: 0, writes } }, voiceOf(locale)).warnings;
  expect(warnings(100_000, "en")).toEqual([]);
  expect(warnings(100_001, "en")[0]).toMatch(/100,001 writes.* 2 days/);
  expect(warnings(300_210, "zh-CN")[0]).toMatch(/300,210 行.*4 天/);
});
