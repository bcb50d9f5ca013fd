import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "../src/cli/project.ts";

const PACKAGE = /^.*node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+/;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /licen[cs]e|notice/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  return [`# ${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** The licences of the packages that these bundled files came from, which must travel with their code. */
export function licencesOf(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((path) => PACKAGE.exec(resolve(ROOT, path)) ?? []));
  return `${[...folders]
    .sort()
    .map((folder) => noticeOf(folder))
    .join("\n\n")}\n`;
}
