import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../src/cli/project.ts";
import { run, scratchFolder } from "../support/program.ts";

// Like wrangler 4.86, it refuses a remote d1 command whose configuration has no database id.
const STAND_IN = `#!${process.execPath}
const fs = require("node:fs");
const args = process.argv.slice(2);
const line = args.join(" ");
const made = __dirname + "/made";
fs.appendFileSync(__dirname + "/calls", line.replace(/ --config .*/, "") + "\\n");
if (process.env.FAILS && line.startsWith(process.env.FAILS)) process.exit(1);
if (line === "d1 create edgedice") fs.writeFileSync(made, "");
const listed = [{ name: "edgedice-old", uuid: "id-0" }, ...(fs.existsSync(made) ? [{ name: "edgedice", uuid: "id-1" }] : [])];
if (line === "d1 list --json") console.log("[notice] A proxy is in use.\\n" + JSON.stringify(listed, null, 2));
if (args.includes("--remote")) {
  const path = args[args.indexOf("--config") + 1];
  const [{ database_id, migrations_dir }] = JSON.parse(fs.readFileSync(path, "utf8")).d1_databases;
  if (database_id !== "id-1" || !fs.existsSync(require("node:path").join(path, "..", migrations_dir))) process.exit(1);
}`;

/** An account with no database yet. Each use gives the wrangler commands that the script ran. */
function account() {
  const folder = scratchFolder();
  writeFileSync(join(folder, "wrangler"), STAND_IN, { mode: 0o755 });
  return async (script, args = [], env = {}) => {
    writeFileSync(join(folder, "calls"), "");
    const { status, stderr } = await run(
      process.execPath,
      ["--import", "tsx", `scripts/cloudflare/${script}.ts`, ...args],
      {
        cwd: ROOT,
        env: { ...env, PATH: folder + delimiter + process.env.PATH },
      },
    );
    return { status, stderr, calls: readFileSync(join(folder, "calls"), "utf8").split("\n").slice(0, -1) };
  };
}

const LIST = "d1 list --json";
const MIGRATE = "d1 migrations apply DB --remote";

test("the first deploy makes the database, and every deploy migrates before it uploads", async () => {
  const script = account();
  const config = readFileSync(join(ROOT, "wrangler.toml"), "utf8");
  expect(await script("deploy")).toMatchObject({
    status: 0,
    calls: [LIST, "d1 create edgedice", LIST, MIGRATE, "deploy"],
  });
  expect(await script("deploy")).toMatchObject({ status: 0, calls: [LIST, MIGRATE, "deploy"] });
  const backup = ["export", "DB", "--remote", "--output", "backup.sql"];
  expect(await script("d1", backup)).toMatchObject({ status: 0, calls: [LIST, `d1 ${backup.join(" ")}`] });
  expect(readFileSync(join(ROOT, "wrangler.toml"), "utf8")).toBe(config);
});

test.each([
  ["d1 list", /wrangler login/, "d1 list"],
  ["d1 create", /Nothing was changed/, "d1 create edgedice"],
  ["d1 migrations", /not deployed/, MIGRATE],
  ["deploy", /deploy again/, "deploy"],
])("when %s fails, the deploy stops there and says what stands", async (step, reason, last) => {
  const { status, stderr, calls } = await account()("deploy", [], { FAILS: step });
  expect({ status, last: calls.at(-1) }).toEqual({ status: 1, last });
  expect(stderr).toMatch(reason);
});

test("a dry run touches no database", async () => {
  expect((await account()("deploy", ["--dry-run"])).calls).toEqual(["deploy --dry-run"]);
});

test("the real wrangler accepts the project in a dry run", async () => {
  const out = scratchFolder();
  const { status, stdout, stderr } = await run("npm", ["run", "deploy", "--", "--dry-run", "--outdir", out], {
    cwd: ROOT,
  });
  expect(status, stderr).toBe(0);
  for (const binding of ["env.DB", "env.GAMES", "env.ONEBOT_SOCKETS"]) expect(stdout).toContain(binding);
  expect(existsSync(join(out, "index.js"))).toBe(true);
});
