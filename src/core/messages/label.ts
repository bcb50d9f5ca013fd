import { type Translations, type Wording, wording } from "./message.ts";

/**
 * How a slash command or option presents itself. English gives a description alone, since its name is the one in
 * the code. Any other language gives a name too.
 */
export type Label = Wording<string | readonly [name: string, description: string]>;

export function label(texts: { readonly en: string; readonly "zh-CN": readonly [string, string] }): Label {
  return wording<Label["texts"]["en"]>(texts);
}

/** What `.help` and the command reference say about a command. */
export interface HelpPage {
  /** What the command does, in one line. */
  readonly summary: string;
  /** Each example as it is typed, with what it does. Each language has examples of its own. */
  readonly examples: readonly (readonly [typed: string, meaning: string])[];
  readonly notes?: string;
}

export type Help = Wording<HelpPage>;

export function help(texts: Translations<HelpPage>): Help {
  return wording(texts);
}
