import { CATALOGUE } from "../src/catalogue.ts";
import type { Command } from "../src/core/command.ts";
import { SOURCE_LOCALES } from "../src/core/messages/locale.ts";
import { type Voice, voiceOf } from "../src/core/messages/voice.ts";
import { spellCommand, spellWord } from "../src/core/spelling.ts";
import { describeValues, listedSettings } from "../src/features/settings/index.ts";
import { referenceText } from "./reference-messages.ts";
import { writeGenerated } from "./write-generated.ts";

const code = (text: string): string => `\`${text}\``;
const prose = (text: string): string => text.replace(/[\\*_<[~]/g, "\\$&").replaceAll("\n", "<br>");

function table(columns: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [columns, columns.map(() => "---"), ...rows].map(line).join("\n");
}

function commandPart(command: Command, voice: Voice): string[] {
  const { summary, examples, notes } = voice.pick(command.help);
  const shown = spellCommand(command, voice);
  const facts: [string, string[]][] = [
    [voice.say(referenceText.alsoTyped), command.words.map(spellWord).filter((word) => word !== shown)],
    [voice.say(referenceText.slash), command.slash.map(({ name, sub }) => `/${name}${sub ? ` ${sub.name}` : ""}`)],
    [voice.say(referenceText.switchedBy), command.family === undefined ? [] : [command.family]],
  ];
  return [
    `### ${code(shown)} ${prose(summary)}`,
    table(
      voice.pick(referenceText.exampleColumns),
      examples.map(([typed, meaning]) => [code(typed), prose(meaning)]),
    ),
    prose(notes ?? ""),
    facts.flatMap(([label, words]) => (words.length > 0 ? [label + words.map(code).join(" ")] : [])).join(" · "),
  ];
}

function settingsPart(voice: Voice): string[] {
  const rows = listedSettings(CATALOGUE).map((setting) => [
    code(setting.key),
    setting.meaning(voice),
    describeValues(setting)(voice),
    setting.initial ?? voice.pick(referenceText.follows).get(setting.key) ?? "",
  ]);
  const families = [CATALOGUE.families.map(code).join(" "), voice.say(referenceText.families), "on / off", "on"];
  return [
    `## ${voice.say(referenceText.settings)}`,
    voice.say(referenceText.settingsIntroduction),
    table(voice.pick(referenceText.settingColumns), [...rows, families]),
  ];
}

function reference(voice: Voice): string {
  const sections = CATALOGUE.sections.flatMap((section) => [
    `## ${voice.say(section.name)}`,
    ...CATALOGUE.commands
      .filter((command) => command.section === section && !command.standIn)
      .flatMap((command) => commandPart(command, voice)),
  ]);
  const notice = "<!-- Written by `npm run generate` from the commands' declarations. -->";
  const parts = [
    notice,
    `# ${voice.say(referenceText.title)}`,
    voice.say(referenceText.introduction),
    ...sections,
    ...settingsPart(voice),
  ];
  return `${parts.filter((part) => part !== "").join("\n\n")}\n`;
}

for (const locale of SOURCE_LOCALES) {
  const voice = voiceOf(locale);
  writeGenerated(voice.pick(referenceText.path), reference(voice));
}
