import type { Label } from "../i18n/label.ts";
import type { Localized } from "../i18n/locale.ts";
import type { Context, Origin, Reads } from "./context.ts";

/** Where an option's autocomplete finds its candidates. The bot narrows them to what has been typed. */
export interface Suggestions {
  reads?(origin: Origin): Reads;
  list(context: Context, typed: string): Iterable<string>;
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
    /** Its value is the text that stands for a mention. */
    | { readonly type: "player" }
    /** Each choice's value, and the name shown for it. */
    | { readonly type: "choice"; readonly choices: Readonly<Record<string, Localized>> }
  );

export type SlashValue = string | number | boolean;

type SlashOptions = Readonly<Record<string, SlashOption>>;

type ValueOf<Option> = Option extends { type: "integer" } ? number : Option extends { type: "flag" } ? boolean : string;

type ValuesOf<Options> = {
  readonly [Name in keyof Options]: Options[Name] extends { required: true }
    ? ValueOf<Options[Name]>
    : ValueOf<Options[Name]> | undefined;
};

/**
 * A native slash command. It only spells its options as the typed command, which then takes the path
 * that all text takes: the two cannot come to mean different things.
 */
export interface SlashForm<Options = SlashOptions, Values = Readonly<Record<string, SlashValue | undefined>>> {
  readonly name: string;
  readonly label: Label;
  /** Makes this form a subcommand of `name`. Every form of that name then needs one, and the same `label`. */
  readonly sub?: { readonly name: string; readonly label: Label };
  readonly options?: Options;
  /** Asks for the form's one text option in a large box, since a slash option cannot hold line breaks. */
  readonly modal?: boolean;
  toText(values: Values): string;
}

export function slashForm<const Options extends SlashOptions>(form: SlashForm<Options, ValuesOf<Options>>): SlashForm {
  return form as SlashForm;
}

/** The parts that are present, with spaces between. */
export function spaced(...parts: readonly (string | number | false | undefined)[]): string {
  return parts.filter((part) => part !== undefined && part !== false && part !== "").join(" ");
}
