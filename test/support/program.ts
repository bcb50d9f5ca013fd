import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT } from "../../src/cli/project.ts";

const EDGEDICE = join(ROOT, "bin", "edgedice.js");

/** An empty folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "edgedice-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Without the settings of whoever runs the tests, so that no test can reach a real account. */
function environment(extra) {
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !/^(DISCORD|QQ|ONEBOT|CLOUDFLARE|CF)_|^(OPERATOR_KEY|DEFAULTS|SUPERUSERS|COMMANDS_PER_MINUTE)$/.test(name),
  );
  const offline = {
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_HIDE_BANNER: "true",
    CLOUDFLARE_CF_FETCH_ENABLED: "false",
  };
  return { ...Object.fromEntries(inherited), ...offline, LC_ALL: "C", ...extra };
}

function launch(command, args, { cwd, env, input = "" }) {
  const child = spawn(command, args, { cwd, env: environment(env) });
  const result = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (result[name] += text));
  child.stdin.on("error", () => {}).end(input);
  return { child, result, ended: once(child, "close").then(([status]) => ({ ...result, status })) };
}

/** Runs a program to its end: `{ status, stdout, stderr }`. */
export function run(command, args, options = {}) {
  return launch(command, args, options).ended;
}

export function edgedice(args, options = {}) {
  return run(process.execPath, [EDGEDICE, ...args], { cwd: scratchFolder(), ...options });
}

/** `edgedice serve` on a free port, until `stop` or the end of the test. */
export async function serve(options, args = [], program = EDGEDICE) {
  const { child, result, ended } = launch(process.execPath, [program, "serve", "--port", "0", ...args], options);
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop());
  const url = await new Promise((found, fail) => {
    child.stdout.on("data", () => /Ctrl\+C/.test(result.stdout) && found(/http:\/\/[\d.:]+/.exec(result.stdout)[0]));
    ended.then(({ stderr }) => fail(new Error(stderr)));
  });
  return { url, stop, result };
}
