// Makes a checkout ready to run: installs the packages if they differ from the lock file, and builds if a source has changed.
// It runs before anything is installed, so it is plain JavaScript, typed in comments. It keeps stdout clean for `--json`.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const STAMP = join(ROOT, "dist", ".sources");

/** @type {(command: string, args: string[], shell?: boolean) => void} */
function run(command, args, shell = false) {
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: ["ignore", 2, 2], shell });
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {() => boolean} */
function isInstalled() {
  const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  return Object.keys({ ...packages[""].dependencies, ...packages[""].devDependencies }).every((name) => {
    const manifest = join(ROOT, "node_modules", name, "package.json");
    const wanted = packages[`node_modules/${name}`].version;
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === wanted;
  });
}

/** @type {() => string} */
function hashSources() {
  const inFolders = ["src", "scripts"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  );
  const hash = createHash("sha256");
  for (const path of ["package.json", "package-lock.json", ...inFolders.sort()]) {
    if (statSync(join(ROOT, path)).isFile()) hash.update(`${path}\0`).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest("hex");
}

// With --installed, npm has just installed the packages by its own choice of versions.
if (!process.argv.includes("--installed") && !isInstalled()) {
  console.error("Installing packages… 正在安装依赖…");
  // Without --ignore-scripts, `prepare` would run this file again.
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"], process.platform === "win32");
}

const sources = hashSources();
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== sources) {
  console.error("Building… 正在构建…");
  run(process.execPath, ["--import", "tsx", "scripts/build.ts"]);
  writeFileSync(STAMP, sources);
}
