import { nameKey } from "../../text/fold.ts";
import type { Message } from "../messages/message.ts";
import { type Phrase, phrase } from "../messages/voice.ts";

interface Traits {
  /** What `.config` and `DEFAULTS` call it. It is stored, so it never changes. */
  readonly key: string;
  /** A game may give it a default, and a channel that has chosen its game ignores the operator's. */
  readonly followsGame?: boolean;
  /** The refusal that a private chat gets, if it cannot have the setting. */
  readonly notInPrivate?: Message;
  /** Only `DEFAULTS` can set it. */
  readonly operatorOnly?: boolean;
  /** What each choice does, where its name does not say. */
  readonly explained?: Readonly<Record<string, Message>>;
}

/** Something that a channel can set. It is stored as the text that `.config` shows. */
export interface Setting<Value = unknown> extends Traits {
  readonly meaning: Phrase;
  readonly allowed: { readonly choices: readonly string[] } | { readonly min: number; readonly max: number };
  readonly initial: string | undefined;
  /** The value as it is stored, or undefined if the setting cannot take what was typed. */
  read(typed: string): string | undefined;
  decode(stored: string | undefined): Value;
}

interface Declaration extends Traits {
  readonly meaning: Message | Phrase;
}

interface ChoiceDeclaration<Choice> extends Declaration {
  readonly choices: readonly Choice[];
  readonly initial?: NoInfer<Choice>;
  /** For choices that have other spellings. Without it, a choice is typed as it is written, in any case or width. */
  read?(typed: string): NoInfer<Choice> | undefined;
}

type NumberDeclaration = Declaration & { readonly min: number; readonly max: number } & (
    | { readonly initial: number }
    | { readonly initial?: undefined; readonly followsGame: true }
  );

function phraseOf(meaning: Message | Phrase): Phrase {
  return typeof meaning === "function" ? meaning : phrase(meaning);
}

/** A `read` that takes each choice as it is written, or by any of its other spellings, which are folded. */
export function bySpelling<Choice extends string>(
  choices: readonly Choice[],
  otherSpellings: (choice: Choice) => readonly string[] = (): [] => [],
): (typed: string) => Choice | undefined {
  return (typed: string): Choice | undefined => {
    const key = nameKey(typed);
    return choices.find((choice) => nameKey(choice) === key || otherSpellings(choice).includes(key));
  };
}

export function choiceSetting<const Choice extends string>(
  declaration: ChoiceDeclaration<Choice> & { readonly initial: NoInfer<Choice> },
): Setting<Choice>;
export function choiceSetting<const Choice extends string>(
  declaration: ChoiceDeclaration<Choice>,
): Setting<Choice | undefined>;
export function choiceSetting(declaration: ChoiceDeclaration<string>): Setting<string | undefined> {
  const { meaning, choices, initial, read = bySpelling(choices), ...traits } = declaration;
  return {
    ...traits,
    meaning: phraseOf(meaning),
    allowed: { choices },
    initial,
    read,
    decode: (stored: string | undefined): string | undefined =>
      stored !== undefined && choices.includes(stored) ? stored : initial,
  };
}

const SWITCH_STATES = ["on", "off"] as const;

const SWITCH_SPELLINGS = {
  on: ["true", "yes", "1", "开", "开启", "打开", "是"],
  off: ["false", "no", "0", "关", "关闭", "否"],
};

export function switchSetting(declaration: Declaration & { readonly initial: "on" | "off" }): Setting<boolean> {
  const read = bySpelling(SWITCH_STATES, (state) => SWITCH_SPELLINGS[state]);
  const choice = choiceSetting({ ...declaration, choices: SWITCH_STATES, read });
  return { ...choice, decode: (stored: string | undefined): boolean => choice.decode(stored) === "on" };
}

export function numberSetting({ meaning, min, max, initial, ...traits }: NumberDeclaration): Setting<number> {
  return {
    ...traits,
    meaning: phraseOf(meaning),
    allowed: { min, max },
    initial: initial?.toString(),
    read(typed: string): string | undefined {
      // Spaces count in a number: `1 0` is not ten.
      const number = /\s/.test(typed.trim()) ? Number.NaN : Number(/^d?(\d+)$/.exec(nameKey(typed))?.[1]);
      return number >= min && number <= max ? String(number) : undefined;
    },
    decode: Number,
  };
}
