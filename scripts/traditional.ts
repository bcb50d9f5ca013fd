// Writes the traditional spelling of all the Chinese in the source, so that no program carries OpenCC's dictionaries.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Converter } from "opencc-js/cn2t";
import { ROOT } from "../src/cli/project.ts";
import { respeller } from "../src/text/respell.ts";
import { TAIWAN_TERMS } from "./taiwan-terms.ts";
import { writeGenerated } from "./write-generated.ts";

const TRADITIONAL_TABLE = "src/text/traditional-table.ts";

const byOpenCc = Converter({ from: "cn", to: "tw" });
const withTaiwanTerms = respeller("", TAIWAN_TERMS);

function runsInSource(): string[] {
  const files = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .map((name) => join(ROOT, "src", name))
    .filter((path) => /\.tsx?$/.test(path) && path !== join(ROOT, TRADITIONAL_TABLE));
  return [...new Set(files.flatMap((path) => readFileSync(path, "utf8").match(/\p{Script=Han}+/gu) ?? []))].sort();
}

/** Each character's usual form, and then every run of characters that this and Taiwan's terms would spell wrongly. */
function traditionalTable(): string {
  const runs = runsInSource();
  const characters = [...new Set(runs.join(""))]
    .sort()
    .flatMap((character) => (byOpenCc(character) === character ? [] : character + byOpenCc(character)))
    .join("");
  const usually = respeller(characters, TAIWAN_TERMS);
  const exceptions = runs
    .map((run): [string, string] => [run, byOpenCc(withTaiwanTerms(run))])
    .filter(([run, wanted]) => usually(run) !== wanted);
  const words = [...Object.entries(TAIWAN_TERMS), ...exceptions].map(([from, to]) => `  ${from}: "${to}",\n`);
  return `// Written by \`npm run generate\` with OpenCC's dictionaries, from the Chinese in the source.

export const CHARACTERS =
  "${characters}";

export const WORDS: Readonly<Record<string, string>> = {
${[...new Set(words)].join("")}};
`;
}

writeGenerated(TRADITIONAL_TABLE, traditionalTable());
