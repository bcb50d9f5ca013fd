import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../src/cli/project.ts";
import { edgedice, run, scratchFolder, serve } from "../support/program.ts";

const EVENING = [".log new 夜", ".st 艾达·O'Neil-力量61 &剑=1d8+db", '.r d6 it\'s; "odd" -- 😀', ".rh", "骰子房规 C0"];
const REVIEW = [".st export", ".log stat", ".config rule", ".log get 夜 p1"];

// The commands are those of the manual, with --local in place of --remote.
test("what wrangler exports, it restores whole into a new data folder", async () => {
  const cwd = scratchFolder();
  cpSync(join(ROOT, "wrangler.toml"), join(cwd, "wrangler.toml"));
  const env = { ONEBOT_TOKEN: "backup-test" };
  async function play(data, lines) {
    const server = await serve({ cwd, env }, ["--data", data]);
    const { stdout } = await edgedice(["chat", "--data", data], { cwd, env, input: lines.join("\n") });
    await server.stop();
    return stdout;
  }
  async function d1(...args) {
    const wrangler = join(ROOT, "node_modules/wrangler/bin/wrangler.js");
    const { status, stderr } = await run(process.execPath, [wrangler, "d1", ...args], { cwd });
    expect(status, stderr).toBe(0);
  }

  await play(".wrangler/state", EVENING);
  await d1("export", "DB", "--local", "--output", "backup.sql");
  expect(readFileSync(join(cwd, "backup.sql"), "utf8")).toContain("d1_migrations");
  await d1("execute", "DB", "--local", "--persist-to", ".edgedice", "--file", "backup.sql");

  const untimed = (text) => text.replace(/\d\d:\d\d:\d\d/g, "");
  const restored = await play(".edgedice", REVIEW);
  expect(restored).toMatch(/力量:61.*rule = C0.*it's; "odd" -- 😀/s);
  expect(untimed(restored)).toBe(untimed(await play(".wrangler/state", REVIEW)));
}, 300_000);
