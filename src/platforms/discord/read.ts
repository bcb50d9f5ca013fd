import type { IncomingFile } from "../../core/files.ts";
import { markMention, withoutMarks } from "../../core/mention.ts";
import type { Person } from "../../core/reply.ts";
import type { Message } from "../../core/request/message.ts";
import type { AnySlashForm, FilledForm, SlashOption, SlashValue } from "../../core/slash.ts";
import { remoteFile } from "../download.ts";
import { formAt } from "./forms.ts";
import { type Interaction, mentioned, type Option, type Sender } from "./interaction.ts";

/** What was said, as the typed command. */
export interface Said {
  readonly text: string;
  readonly mentions: readonly Person[];
  readonly files?: readonly IncomingFile[];
  readonly slash?: FilledForm;
  readonly stamp?: string;
}

export function messageOf(sender: Sender, { text, mentions, files, slash, stamp }: Said): Message & Sender {
  return { ...sender, text, mentions, files, slash, stamp };
}

export interface Invocation {
  readonly form: AnySlashForm;
  readonly given: readonly Option[];
}

const MENTION = /<@!?(\d{1,32})>/g;
const CUSTOM_EMOJI = /<a?(:\w+:)\d+>/g;

const VALUE_TYPES = {
  text: "string",
  choice: "string",
  player: "string",
  file: "string",
  integer: "number",
  flag: "boolean",
} as const;

const FILE_HOSTS = /^(?:cdn\.discordapp\.com|media\.discordapp\.net)$/;

function attachment({ data }: Interaction, id: string, standIn: string | undefined): IncomingFile | undefined {
  const found = new Map(Object.entries(data.resolved?.attachments ?? {})).get(id);
  return found && remoteFile({ ...found, name: found.filename }, { names: FILE_HOSTS, standIn });
}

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

/** The text with a custom emoji as its name, and a mention as its mark. */
function withoutTags(text: string, mark: (id: string) => string): string {
  return text.includes("<") ? text.replace(CUSTOM_EMOJI, "$1").replace(MENTION, (_tag, id: string) => mark(id)) : text;
}

/**
 * Undefined if the options are not the form's, as when a client still holds an older definition.
 * To go on without one of them would roll something other than what was asked for.
 */
export function spell({ form, given }: Invocation, interaction: Interaction, apiBase?: string): Said | undefined {
  const files: IncomingFile[] = [];
  const mentions: Person[] = [];
  const mark = (id: string): string =>
    id === interaction.application_id ? "" : markMention(mentions, mentioned(interaction, id));
  const values: Record<string, SlashValue> = {};
  for (const { name, value } of given) {
    const option = optionOf(form, name);
    if (option === undefined || value === undefined || !suits(option, value)) return undefined;
    if (option.type === "file") {
      const file = attachment(interaction, String(value), apiBase);
      if (file === undefined) return undefined;
      files.push(file);
      values[name] = file.name;
    } else if (typeof value !== "string") values[name] = value;
    else if (option.type === "player") values[name] = mark(value);
    else values[name] = withoutTags(withoutMarks(value), mark);
  }
  for (const name in form.options) if (form.options[name]?.required && !(name in values)) return undefined;
  return { text: form.toText(values), mentions, files, slash: { form, values } };
}
