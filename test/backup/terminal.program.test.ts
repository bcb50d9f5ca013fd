import { existsSync, readFileSync, renameSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { edgedice, scratchFolder, serve } from "../support/program.ts";

test("a bot moves to another through the terminal, and each slip on the way is explained", async () => {
  const cwd = scratchFolder();
  const [old, fresh] = await Promise.all(["old", "new"].map((data) => serve({ cwd }, ["--data", data])));
  async function said(status, line, options = {}) {
    const result = await edgedice(line.split(" "), { cwd, ...options });
    expect(result.status, result.stderr).toBe(status);
    return result.stdout + result.stderr;
  }
  const file = join(cwd, "b.jsonl");

  await said(0, "chat --data old", { input: ".st 艾达-力量61\n.nn BEGIN TRANSACTION C:\\new" });
  expect(await said(1, "backup b.jsonl")).toMatch(/No server is using/);
  expect(await said(1, `backup b.jsonl --data old --url ${fresh.url}`)).toMatch(/set its OPERATOR_KEY/);
  expect(await said(1, `backup --url ${old.url}`, { env: { OPERATOR_KEY: "wrong" } })).toMatch(/not this bot's/);
  expect(await said(0, "backup b.jsonl --data old")).toMatch(/complete: \d+ rows in b.jsonl/);
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(await said(1, "backup b.jsonl --data old")).toMatch(/exists/);

  const whole = readFileSync(file, "utf8");
  renameSync(file, `${file}.partial`);
  truncateSync(`${file}.partial`, Buffer.byteLength(whole) - 9);
  expect(await said(1, "restore b.jsonl.partial --data new --lang zh-CN")).toMatch(/不完整.*没有任何改动/s);
  expect(await said(1, "restore b.jsonl --data new")).toMatch(/b.jsonl cannot be used \(ENOENT\)/);
  await said(0, "backup b.jsonl --data old");
  expect([readFileSync(file, "utf8"), existsSync(`${file}.partial`)]).toEqual([whole, false]);

  const [link] = /http\S+key=\w+/.exec(fresh.result.stdout);
  expect(await said(0, `restore b.jsonl --url ${link}`)).toMatch(/restore is complete/);
  expect(await said(1, "restore b.jsonl --data new")).toMatch(/already has \d+ rows.*add --replace/s);
  await said(0, "restore b.jsonl --data new --replace");
  expect(await said(0, "chat --data new", { input: ".st show 力量" })).toMatch(/BEGIN TRANSACTION C:\\new.*61/s);
}, 300_000);
