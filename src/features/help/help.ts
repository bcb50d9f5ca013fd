import { defineCommand, type Input, type Result } from "../../core/command.ts";
import { type Context, type Listing, SECTIONS, type Section } from "../../core/context.ts";
import { LOCALES, type Locale } from "../../core/messages/locale.ts";
import { refusal } from "../../core/refusal.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { spellCommand, spellWord } from "../../core/spelling.ts";
import { clip } from "../../text/clip.ts";
import { nameKey } from "../../text/fold.ts";
import { nearNames } from "../../text/near-names.ts";
import { helpHelp, helpLabels, helpText } from "./messages.ts";

const MOST_OTHER_WORDS = 6;

function menu({ commands, settings, locale }: Context): string {
  const say = helpText[locale];
  const on = commands.filter(({ family }) => !settings.familiesOff.some((off) => off === family));
  const lines = SECTIONS.flatMap((section) => {
    const words = new Set(
      on.filter((command) => command.section === section).map((command) => spellCommand(command, locale)),
    );
    return words.size === 0 ? [] : [say.section(say.sections[section], [...words].join(" "))];
  });
  return [say.title, ...lines, say.footer].join("\n");
}

function explain(command: Listing, locale: Locale): string {
  const say = helpText[locale];
  const { summary, examples, notes } = command.help[locale];
  const shown = spellCommand(command, locale);
  const others = command.words
    .map(spellWord)
    .filter((word) => word !== shown && (locale !== "en" || /^\.[a-z]+$/.test(word)));
  return [
    say.section(shown, summary),
    ...examples.map(([typed, meaning]) => say.entry(typed, meaning)),
    ...(notes === undefined ? [] : [notes]),
    ...(others.length === 0 || others.length > MOST_OTHER_WORDS ? [] : [say.alsoTyped(others.join(" "))]),
  ].join("\n");
}

function findSection(key: string): Section | undefined {
  return SECTIONS.find(
    (section) => section === key || LOCALES.some((locale) => nameKey(helpText[locale].sections[section]) === key),
  );
}

function topic(key: string, { commands, settings, locale }: Context): string | undefined {
  const sharing = commands.filter(({ words }) => words.includes(key));
  const command = sharing.find(({ when }) => when?.(settings) ?? true) ?? sharing[0];
  if (command !== undefined) return explain(command, locale);
  const section = findSection(key);
  const listed = commands.filter((each) => each.section === section);
  const lines = listed.map((each) => helpText[locale].entry(spellCommand(each, locale), each.help[locale].summary));
  return section && lines.join("\n");
}

const allWords = ({ commands }: Context): string[] => commands.flatMap(({ words }) => words);

export const help = defineCommand({
  words: ["help", "dice", "帮助"],
  section: "table",
  help: helpHelp,
  joins: true,
  unlogged: true,
  slash: [
    slashForm({
      name: "help",
      label: helpLabels.help,
      options: { command: { type: "text", label: helpLabels.command, suggest: { list: allWords } } },
      toText: ({ command }): string => spaced(".help", command),
    }),
    slashForm({ name: "dice", label: helpLabels.dice, toText: (): string => ".dice" }),
  ],
  parse: (input: Input): Input => input,
  worksOffline: (): boolean => true,
  run({ text, tentative }: Input, context: Context): Result {
    if (text === "") return { reply: menu(context) };
    const key = nameKey(text).replace(/^[./]/, "");
    const reply = topic(key, context);
    if (reply !== undefined) return { reply };
    if (tentative) return undefined;
    throw refusal(helpText, (say) => say.unknown(clip(text, 30), nearNames(key, allWords(context)).map(spellWord)));
  },
});
