import { defineCommand, type Input, type Result } from "../../core/command.ts";
import type { Context, Listing } from "../../core/context.ts";
import { LOCALES } from "../../core/messages/locale.ts";
import { type Voice, voiceOf } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { type Section, TABLE } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { spellCommand, spellWord } from "../../core/spelling.ts";
import { clip } from "../../text/clip.ts";
import { nameKey } from "../../text/fold.ts";
import { nearNames } from "../../text/near-names.ts";
import { belongsHere, commandsHere, menu } from "./menu.ts";
import { helpLabels, helpPages, helpText } from "./messages.ts";

const MOST_OTHER_WORDS = 6;
const MOST_FOUND = 8;

function explain(command: Listing, voice: Voice): string {
  const { summary, examples, notes } = voice.pick(command.help);
  const shown = spellCommand(command, voice);
  const others = command.words
    .map(spellWord)
    .filter((word) => word !== shown && (voice.source !== "en" || /^\.[a-z]+$/.test(word)));
  return [
    voice.say(helpText.section, { name: shown, words: summary }),
    ...examples.map(([typed, meaning]) => voice.say(helpText.entry, { typed, meaning })),
    ...(notes === undefined ? [] : [notes]),
    ...(others.length === 0 || others.length > MOST_OTHER_WORDS
      ? []
      : [voice.say(helpText.alsoTyped, { words: others.join(" ") })]),
  ].join("\n");
}

function findSection(key: string, sections: readonly Section[]): Section | undefined {
  return sections.find(
    (section) => section.id === key || LOCALES.some((locale) => nameKey(voiceOf(locale).say(section.name)) === key),
  );
}

function summaries(commands: readonly Listing[], voice: Voice): string | undefined {
  const lines = commands.map((each) =>
    voice.say(helpText.entry, { typed: spellCommand(each, voice), meaning: voice.pick(each.help).summary }),
  );
  return lines.join("\n") || undefined;
}

function topic(key: string, context: Context): string | undefined {
  const { catalogue, settings, voice } = context;
  const commands = commandsHere(context);
  const sharing = commands.filter(({ words }) => words.includes(key));
  const command = sharing.find(({ when }) => when?.(settings) ?? true) ?? sharing[0];
  const section = findSection(key, catalogue.sections);
  const listed = commands.filter((each) => each.section === section);
  // 检定 is both a D&D command and the section that a Cthulhu table's menu shows.
  const meansSection = listed.some((each) => belongsHere(each, context)) && command && !belongsHere(command, context);
  if (command !== undefined && !meansSection) return explain(command, voice);
  const suiting = listed.filter(({ suits }) => suits?.(context) ?? true);
  return summaries(suiting, voice);
}

/** The commands whose summary has the word, for someone who knows the rule's name and not the command's. */
function search(key: string, context: Context): string | undefined {
  if (key.length < (/^[a-z]/.test(key) ? 4 : 2)) return undefined;
  const found = commandsHere(context).filter(({ help }) => nameKey(context.voice.pick(help).summary).includes(key));
  const here = found.filter((command) => belongsHere(command, context));
  return summaries((here.length > 0 ? here : found).slice(0, MOST_FOUND), context.voice);
}

const allWords = (context: Context): string[] => commandsHere(context).flatMap(({ words }) => words);

export const help = defineCommand({
  words: ["help", "dice", "帮助"],
  section: TABLE,
  minor: true,
  help: helpPages.help,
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
    const found = search(key, context);
    if (found !== undefined) return { reply: found };
    const word = clip(text, 30);
    const near = nearNames(key, allWords(context)).map(spellWord);
    throw near.length > 0 ? refusal(helpText.misspelled, { word, near }) : refusal(helpText.unknown, { word });
  },
});
