// `npm run deploy`: finds or makes the database, migrates it, deploys, and gives the Worker an operator's key if it has none.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { databaseArguments } from "./database.ts";
import { ensureOperatorKey } from "./operator-key.ts";
import { stop, wranglerOrStop } from "./wrangler.ts";

const LOCATIONS = ["wnam", "enam", "weur", "eeur", "apac", "oc"];

/** An option's value, given as `--name value` or `--name=value`, and the arguments without it. */
function takeOption(args: readonly string[], option: string): [string | undefined, string[]] {
  const at = args.findIndex((arg) => arg === option || arg.startsWith(`${option}=`));
  if (at < 0) return [undefined, [...args]];
  if (args[at] === option) return [args[at + 1] ?? "", args.toSpliced(at, 2)];
  return [args[at]?.slice(option.length + 1), args.toSpliced(at, 1)];
}

/** Deploys, and gives the address that wrangler noted in its output file. A hosted build names that file itself. */
function deploy(args: readonly string[]): string | undefined {
  const folder = mkdtempSync(join(tmpdir(), "edgedice-deploy-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const output = join(folder, "output.json");
  if (!process.env.WRANGLER_OUTPUT_FILE_DIRECTORY) process.env.WRANGLER_OUTPUT_FILE_PATH ??= output;
  wranglerOrStop(["deploy", ...args], "The database is ready. Run npm run deploy again.");
  const entries = existsSync(output) ? readFileSync(output, "utf8").trim().split("\n") : [];
  const targets: string[] = entries.flatMap((entry) => JSON.parse(entry).targets ?? []);
  return targets.find((target) => target.startsWith("https://"));
}

function tellHowToSignIn(address: string, key: ReturnType<typeof ensureOperatorKey>): void {
  if (typeof key === "object") {
    console.log("\nDeployed. This link signs you in. Keep it, and keep it private: it is shown only once.");
    console.log(
      `部署完成。打开下面的链接即可登录。它只显示这一次，请保存好，不要外传。\n\n  ${address}/#setup?key=${key.made}`,
    );
    return;
  }
  console.log(`\nDeployed. Sign in with your OPERATOR_KEY.\n部署完成，请用 OPERATOR_KEY 登录。\n\n  ${address}/#setup`);
  if (key === "kept") return;
  console.log("\nNo key was made. If there is none: npx wrangler secret put OPERATOR_KEY");
  console.log("没有生成密钥。如果还没有设置，请运行上面的命令。");
}

const [typedLocation, passedOn] = takeOption(process.argv.slice(2), "--location");
const location = typedLocation?.trim().toLowerCase();

if (location !== undefined && !LOCATIONS.includes(location)) stop(`--location takes one of ${LOCATIONS.join(", ")}.`);
if (passedOn.some((arg) => /^(-[ce]$|--(config|env)(=|$))/.test(arg))) {
  stop("--config and --env would deploy with a database other than the one migrated. Edit wrangler.toml instead.");
}

if (passedOn.some((arg) => /^(--dry-run(=true)?|--help|-h)$/.test(arg))) {
  wranglerOrStop(["deploy", ...passedOn], "Nothing was changed.");
} else {
  // The Worker would migrate by itself, but a migration that fails here stops the deploy while the old code still runs.
  // With no input to read, wrangler does not ask.
  const migrate = ["d1", "migrations", "apply", "DB", "--remote", ...databaseArguments(location)];
  wranglerOrStop(migrate, "The Worker was not deployed.", ["ignore", "inherit", "inherit"]);
  const address = deploy(passedOn) ?? "https://YOUR-WORKER'S-ADDRESS";
  const [name] = takeOption(passedOn, "--name");
  tellHowToSignIn(address, ensureOperatorKey(name === undefined ? [] : ["--name", name]));
}
