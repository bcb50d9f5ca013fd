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
if (line === "deploy") fs.writeFileSync(process.env.WRANGLER_OUTPUT_FILE_PATH, '{"targets":["https://dice.example"]}\\n');
if (line === "secret put OPERATOR_KEY") fs.writeFileSync(__dirname + "/key", fs.readFileSync(0));
if (line.startsWith("secret list")) console.log(fs.existsSync(__dirname + "/key") ? '[{"name":"OPERATOR_KEY"}]' : "[]");
if (line.startsWith("d1 create edgedice")) fs.writeFileSync(made, "");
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
    const { status, stdout, stderr } = await run(
      process.execPath,
      ["--import", "tsx", `scripts/cloudflare/${script}.ts`, ...args],
      {
        cwd: ROOT,
        env: { WORKERS_CI: "", GITHUB_ACTIONS: "", GITLAB_CI: "", ...env, PATH: folder + delimiter + process.env.PATH },
      },
    );
    const key = existsSync(join(folder, "key")) ? readFileSync(join(folder, "key"), "utf8") : undefined;
    return { status, stdout, stderr, key, calls: readFileSync(join(folder, "calls"), "utf8").split("\n").slice(0, -1) };
  };
}

const LIST = "d1 list --json";
const SECRETS = "secret list --format json";
const MIGRATE = "d1 migrations apply DB --remote";

test("the first deploy makes the database, and every deploy migrates before it uploads", async () => {
  const script = account();
  const config = readFileSync(join(ROOT, "wrangler.toml"), "utf8");
  expect(await script("deploy")).toMatchObject({
    status: 0,
    calls: [LIST, "d1 create edgedice", LIST, MIGRATE, "deploy", SECRETS, "secret put OPERATOR_KEY"],
  });
  expect(await script("deploy")).toMatchObject({ status: 0, calls: [LIST, MIGRATE, "deploy", SECRETS] });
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

test("--location places the database, and the link holds the key that was made", async () => {
  const script = account();
  expect(await script("deploy", ["--location", "mars"])).toMatchObject({ status: 1, calls: [] });
  const { calls, stdout, key } = await script("deploy", ["--location", "APAC"]);
  expect(calls).toEqual(expect.arrayContaining(["d1 create edgedice --location apac", "deploy"]));
  expect(key).toHaveLength(48);
  expect(stdout).toContain(`https://dice.example/#setup?key=${key}`);
});

test.each([{ FAILS: "secret list" }, { WORKERS_CI: "1" }])("with %j no key is made", async (env) => {
  expect(await account()("deploy", [], env)).toMatchObject({ status: 0, key: undefined });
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
  expect(existsSync(join(out, "worker.js"))).toBe(true);
});
