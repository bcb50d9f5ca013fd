import { markMention, withoutMarks } from "../../core/mention.ts";
import type { Person } from "../../core/reply.ts";
import type { AnySlashForm, FilledForm, SlashOption, SlashValue } from "../../core/slash.ts";
import { formAt } from "./forms.ts";
import { type Interaction, mentioned, type Option } from "./interaction.ts";

/** What was said, as the typed command. */
export interface Said {
  readonly text: string;
  readonly mentions: readonly Person[];
  readonly slash?: FilledForm;
  readonly stamp?: string;
}

export interface Invocation {
  readonly form: AnySlashForm;
  readonly given: readonly Option[];
}

const MENTION = /<@!?(\d{1,32})>/g;
const CUSTOM_EMOJI = /<a?(:\w+:)\d+>/g;

const VALUE_TYPES = { text: "string", choice: "string", player: "string", integer: "number", flag: "boolean" } as const;

/** Undefined for a command that the code no longer has. */
export function invocationOf({ data: { name = "", options = [] } }: Interaction): Invocation | undefined {
  const [first] = options;
  const sub = first !== undefined && first.value === undefined ? first : undefined;
  const form = formAt(sub === undefined ? name : `${name} ${sub.name}`);
  return form && { form, given: sub === undefined ? options : (sub.options ?? []) };
}

export function optionOf({ options = {} }: AnySlashForm, name: string): SlashOption | undefined {
  return Object.hasOwn(options, name) ? options[name] : undefined;
}

function suits(option: SlashOption, value: SlashValue): boolean {
  if (typeof value !== VALUE_TYPES[option.type]) return false;
  if (option.type === "player") return /^[\w-]{1,64}$/.test(String(value));
  return option.type !== "choice" || Object.hasOwn(option.choices, String(value));
}

/**
 * Undefined if the options are not the form's, as when a client still holds an older definition.
 * To go on without one of them would roll something other than what was asked for.
 */
export function spell({ form, given }: Invocation, interaction: Interaction): Said | undefined {
  const mentions: Person[] = [];
  const mark = (id: string): string =>
    id === interaction.application_id ? "" : markMention(mentions, mentioned(interaction, id));
  const values: Record<string, SlashValue> = {};
  for (const { name, value } of given) {
    const option = optionOf(form, name);
    if (option === undefined || value === undefined || !suits(option, value)) return undefined;
    if (typeof value !== "string") values[name] = value;
    else if (option.type === "player") values[name] = mark(value);
    else
      values[name] = withoutMarks(value)
        .replace(CUSTOM_EMOJI, "$1")
        .replace(MENTION, (_tag, id: string) => mark(id));
  }
  const lacking = Object.entries(form.options ?? {}).some(([name, { required }]) => required && !(name in values));
  return lacking ? undefined : { text: form.toText(values), mentions, slash: { form, values } };
}
