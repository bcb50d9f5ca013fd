// `npm run generate` writes the command reference from the declarations. With --check, it only says whether that is current.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COMMANDS } from "../src/catalogue.ts";
import { ROOT } from "../src/cli/project.ts";
import type { Command } from "../src/core/command.ts";
import { SECTIONS } from "../src/core/context.ts";
import { LOCALES, type Locale, localized } from "../src/core/messages/locale.ts";
import { FAMILIES, SETTINGS } from "../src/core/settings/table.ts";
import { spellCommand, spellWord } from "../src/core/spelling.ts";
import { helpText } from "../src/features/help/messages.ts";
import { describeValues } from "../src/features/settings/config.ts";
import { settingsText } from "../src/features/settings/messages.ts";
import { referenceText } from "./reference-messages.ts";

const PATHS = localized("docs/commands.md", "docs/commands.zh-CN.md");

const code = (text: string): string => `\`${text}\``;
const prose = (text: string): string => text.replace(/[\\*_<[~]/g, "\\$&").replaceAll("\n", "<br>");

function table(columns: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [columns, columns.map(() => "---"), ...rows].map(line).join("\n");
}

function commandPart(command: Command, locale: Locale): string[] {
  const say = referenceText[locale];
  const { summary, examples, notes } = command.help[locale];
  const shown = spellCommand(command, locale);
  const facts: [string, string[]][] = [
    [say.alsoTyped, command.words.map(spellWord).filter((word) => word !== shown)],
    [say.slash, command.slash.map(({ name, sub }) => `/${name}${sub ? ` ${sub.name}` : ""}`)],
    [say.switchedBy, command.family === undefined ? [] : [command.family]],
  ];
  return [
    `### ${code(shown)} ${prose(summary)}`,
    table(
      say.exampleColumns,
      examples.map(([typed, meaning]) => [code(typed), prose(meaning)]),
    ),
    prose(notes ?? ""),
    facts.flatMap(([label, words]) => (words.length > 0 ? [label + words.map(code).join(" ")] : [])).join(" · "),
  ];
}

function settingsPart(locale: Locale): string[] {
  const say = referenceText[locale];
  const rows = [...SETTINGS].flatMap(([key, setting]) => {
    const meaning = settingsText[locale].meanings.get(key);
    const initial = setting.initial ?? say.follows.get(key) ?? "";
    return meaning === undefined ? [] : [[code(key), meaning, describeValues(setting, locale), initial]];
  });
  const families = [FAMILIES.map(code).join(" "), say.families, "on / off", "on"];
  return [`## ${say.settings}`, say.settingsIntroduction, table(say.settingColumns, [...rows, families])];
}

function reference(locale: Locale): string {
  const { title, introduction } = referenceText[locale];
  const sections = SECTIONS.flatMap((section) => [
    `## ${helpText[locale].sections[section]}`,
    ...COMMANDS.filter((command) => command.section === section).flatMap((command) => commandPart(command, locale)),
  ]);
  const notice = "<!-- Written by `npm run generate` from the commands' declarations. -->";
  const parts = [notice, `# ${title}`, introduction, ...sections, ...settingsPart(locale)];
  return `${parts.filter((part) => part !== "").join("\n\n")}\n`;
}

for (const locale of LOCALES) {
  const path = join(ROOT, PATHS[locale]);
  if (!process.argv.includes("--check")) writeFileSync(path, reference(locale));
  else if (!existsSync(path) || readFileSync(path, "utf8") !== reference(locale)) {
    console.error(`${PATHS[locale]} is out of date. Run npm run generate.`);
    process.exitCode = 1;
  }
}
