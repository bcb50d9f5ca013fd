import type { Context, Origin, Reads } from "./context.ts";
import type { Label } from "./messages/label.ts";
import type { Message } from "./messages/message.ts";
import type { Person } from "./reply.ts";

/** Where an option's autocomplete finds its candidates. The bot narrows them to what has been typed. */
export interface Suggestions {
  reads?(origin: Origin): Reads;
  /** `filled` is what the form's options hold so far. */
  list(context: Context, typed: string, filled?: SlashValues): Iterable<string>;
}

interface Labelled {
  readonly label: Label;
  readonly required?: boolean;
}

export type SlashOption = Labelled &
  (
    | { readonly type: "text"; readonly suggest?: Suggestions }
    | { readonly type: "integer"; readonly min?: number; readonly max?: number }
    | { readonly type: "flag" }
    /** Its value is the name of the file, which is in `context.files`. `extensions` are written as ".json". */
    | { readonly type: "file"; readonly extensions?: readonly string[] }
    /** Its value is the text that stands for a mention. */
    | { readonly type: "player" }
    /** Each choice's value, and the name shown for it. */
    | { readonly type: "choice"; readonly choices: Readonly<Record<string, Message>> }
  );

export type SlashValue = string | number | boolean;

type SlashOptions = Readonly<Record<string, SlashOption>>;

type ValueOf<Option> = Option extends { type: "integer" } ? number : Option extends { type: "flag" } ? boolean : string;

type ValuesOf<Options> = {
  readonly [Name in keyof Options]: Options[Name] extends { required: true }
    ? ValueOf<Options[Name]>
    : ValueOf<Options[Name]> | undefined;
};

export type SlashValues = Readonly<Record<string, SlashValue | undefined>>;

/**
 * A native slash command. It spells its options as the typed command, which then takes the path that all text takes.
 * `Args` are those of the command that declares it, and `never` for a form that gives only text.
 */
export interface SlashForm<Args = never, Options = SlashOptions, Values = SlashValues> {
  readonly name: string;
  readonly label: Label;
  /** Makes this form a subcommand of `name`. Every form of that name then needs one, and the same `label`. */
  readonly sub?: { readonly name: string; readonly label: Label };
  readonly options?: Options;
  /** Asks for the form's first option in a large box, since a slash option cannot hold line breaks. A file option spares the box. */
  readonly modal?: boolean;
  /** It finds the command, and is what a log keeps. Without `toArgs` it is also parsed. */
  toText(values: Values): string;
  /**
   * Takes the place of the command's `parse`, so that a free name is never read as a keyword. It may throw a refusal.
   * Text comes as it does in an `Input`: trimmed, and with marks for `mentions` only if the command `takesMentions`.
   */
  toArgs?(values: Values, mentions: readonly Person[]): Args;
}

/** A form of whichever command. */
export type AnySlashForm = SlashForm<unknown>;

/** A form, and what was filled in. */
export interface FilledForm {
  readonly form: AnySlashForm;
  readonly values: SlashValues;
}

export function slashForm<const Options extends SlashOptions, Args = never>(
  form: SlashForm<Args, Options, ValuesOf<Options>>,
): SlashForm<Args> {
  return form as SlashForm<Args>;
}

/** The values, with each one that is text changed. */
export function mapText(values: SlashValues, change: (text: string) => string): SlashValues {
  const changed = { ...values };
  for (const name in values) {
    const value = values[name];
    if (typeof value === "string") changed[name] = change(value);
  }
  return changed;
}

/** The parts that are present, with spaces between. */
export function spaced(...parts: readonly (string | number | false | undefined)[]): string {
  let text = "";
  for (const part of parts)
    if (part !== undefined && part !== false && part !== "") text += text === "" ? part : ` ${part}`;
  return text;
}
