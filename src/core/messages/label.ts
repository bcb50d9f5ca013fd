import { type Localized, localized } from "./locale.ts";

/** How a slash command, option or choice presents itself. Its English name is the one that the code gives it. */
export interface Label {
  readonly zhName: string;
  readonly description: Localized;
}

export function label(description: string, zhName: string, zhDescription: string): Label {
  return { zhName, description: localized(description, zhDescription) };
}

/** What `.help` and the command reference say about a command. */
export interface Help {
  /** One line. */
  readonly summary: string;
  /** Each example as it is typed, with what it does. */
  readonly examples: readonly (readonly [typed: string, meaning: string])[];
  readonly notes?: string;
}

export function help(en: Help, zh: Help): Localized<Help> {
  return localized(en, zh);
}
