import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, type Rolldown } from "vite";
import { printTable } from "./measure.ts";

const TARGET_BYTES = 60_000;
const WEB = fileURLToPath(new URL("../src/web", import.meta.url));
const LAZY_PARTS = ["odds", "experiment", "seal", "setup", "cards", "commands", "bot"];
const PARTS_WITH_A_WORKER = ["odds", "experiment"];

const { output } = (await build({
  configFile: join(WEB, "vite.config.ts"),
  logLevel: "error",
  build: { write: false },
})) as Rolldown.RolldownOutput;
const chunks = output.filter((file) => file.type === "chunk");

/** A script, and all the scripts and styles that it cannot start without. */
function needs(name: string | undefined): string[] {
  const chunk = chunks.find(({ fileName }) => fileName === name);
  if (chunk === undefined) throw new Error(`The build has no chunk ${name}`);
  return [chunk.fileName, ...(chunk.viteMetadata?.importedCss ?? []), ...chunk.imports.flatMap(needs)];
}

function gzipped(names: readonly string[]): number {
  const icon = readFileSync(join(WEB, "public/icon.svg"));
  const files = output.filter(({ fileName }) => names.includes(fileName));
  const contents = files.map((file) => (file.type === "chunk" ? file.code : file.source));
  return [icon, ...contents].reduce((sum, content) => sum + gzipSync(content).length, 0);
}

const first = ["index.html", ...needs(chunks.find(({ isEntry }) => isEntry)?.fileName)];
const worker = output.map(({ fileName }) => fileName).filter((name) => name.startsWith("assets/worker-"));
const kilobytes = (names: readonly string[]): string => `${(gzipped(names) / 1000).toFixed(1)} KB`;

console.log("All that a first visit to the page downloads, gzipped");
printTable([
  [`/ (target under ${TARGET_BYTES / 1000} KB)`, kilobytes(first)],
  ["/, and a first roll", kilobytes([...first, ...needs(chunks.find(({ name }) => name === "roller")?.fileName)])],
  ...LAZY_PARTS.map((part) => {
    const own = needs(chunks.find(({ name }) => name === `${part}-part`)?.fileName);
    return [`/#${part}`, kilobytes([...first, ...own, ...(PARTS_WITH_A_WORKER.includes(part) ? worker : [])])];
  }),
]);
if (gzipped(first) >= TARGET_BYTES) process.exitCode = 1;
