import type { Label } from "../../core/messages/label.ts";
import type { Locale } from "../../core/messages/locale.ts";
import { type Phrase, phrase, voiceOf } from "../../core/messages/voice.ts";
import type { AnySlashForm, SlashOption } from "../../core/slash.ts";
import { FORMS, labelIn } from "./forms.ts";
import { listing } from "./listing.ts";

const CHAT_INPUT = 1;
const SUBCOMMAND = 1;
const OPTION_TYPES = { text: 3, choice: 3, integer: 4, flag: 5, player: 6, file: 11 } as const;

/** The app can be installed by a server, and by a user. */
const INSTALLS = [0, 1];
/** The commands work in a server, in the bot's private chat, and in other people's. */
const CONTEXTS = [0, 1, 2];

const ENGLISH = voiceOf("en");

/** The language for each of Discord's locales. */
const TRANSLATED: Readonly<Record<string, Locale>> = { "zh-CN": "zh-CN", "zh-TW": "zh-TW" };

function localizations(text: Phrase): Record<string, string> {
  return Object.fromEntries(Object.entries(TRANSLATED).map(([tag, locale]) => [tag, text(voiceOf(locale))]));
}

function named(name: string, label: Label): object {
  return {
    name,
    name_localizations: localizations((voice) => labelIn(voice, name, label).name),
    description: labelIn(ENGLISH, name, label).description,
    description_localizations: localizations((voice) => labelIn(voice, name, label).description),
  };
}

function particulars(option: SlashOption): object {
  switch (option.type) {
    case "text":
      return { autocomplete: option.suggest && true };
    case "integer":
      return { min_value: option.min, max_value: option.max };
    case "file":
      return { file_types: option.extensions };
    case "choice":
      return {
        choices: Object.entries(option.choices).map(([value, name]) => ({
          name: ENGLISH.say(name),
          name_localizations: localizations(phrase(name)),
          value,
        })),
      };
    default:
      return {};
  }
}

/** Discord wants the required ones first. A modal's text is asked for in its box. */
function optionsOf({ options = {}, modal }: AnySlashForm): object[] {
  return Object.entries(options)
    .filter(([, { type }]) => !modal || type === "file")
    .sort(([, a], [, b]) => Number(b.required ?? false) - Number(a.required ?? false))
    .map(([name, option]) => ({
      type: OPTION_TYPES[option.type],
      ...named(name, option.label),
      required: option.required ?? false,
      ...particulars(option),
    }));
}

function subcommandsOf(name: string): object[] {
  return FORMS.flatMap((form) =>
    form.name === name && form.sub !== undefined
      ? [{ type: SUBCOMMAND, ...named(form.sub.name, form.sub.label), options: optionsOf(form) }]
      : [],
  );
}

/** The slash commands that are listed for these games, as Discord is told of them. */
export function definitions(games?: string): object[] {
  const isListed = listing(games);
  return FORMS.filter((form) => isListed(form.name) && FORMS.find(({ name }) => name === form.name) === form).map(
    (form) => ({
      type: CHAT_INPUT,
      ...named(form.name, form.label),
      options: form.sub === undefined ? optionsOf(form) : subcommandsOf(form.name),
      integration_types: INSTALLS,
      contexts: CONTEXTS,
    }),
  );
}
