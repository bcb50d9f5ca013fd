import type { Card } from "../../cards/card.ts";
import { Draft } from "../../cards/draft.ts";
import { rangeOf } from "../../cards/limits.ts";
import { notationNames } from "../../cards/notation-names.ts";
import { type Saved, saveRolls } from "../../cards/saved-rolls.ts";
import { type CardEntry, MOST_EXPRESSIONS, type Name, type Reading } from "../../cards/string/entry.ts";
import { knownNames } from "../../cards/values.ts";
import { displayName } from "../../cards/vocabulary.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { Refusal, refusal } from "../../core/refusal.ts";
import { languageOf } from "../../core/spelling.ts";
import type { Dice } from "../../dice/dice.ts";
import { evaluate, type Rolled } from "../../dice/evaluate.ts";
import { parse } from "../../dice/parse.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import { nearNames } from "../../text/near-names.ts";
import { stText } from "./messages/st.ts";
import { explainUnread, listLeftOut } from "./st-unread.ts";

/** Saved rolls can expand a short string into tens of thousands of names. */
const MOST_LOOK_UPS = 500;
const LONGEST_SHOWN = 40;
const FAILED_CHANGE = /^\p{L}+ ?[-+]/u;

/** What the rolls in a string are made with. */
export interface Rolling {
  readonly dice: Dice;
  readonly defaultSides: number;
}

export interface Applied {
  readonly draft: Draft;
  readonly saved: Saved;
}

function isExpression({ kind }: CardEntry): boolean {
  return kind === "roll" || kind === "change" || kind === "save";
}

/** The refusal for a name that has no value on the card. */
export function noValue(card: Card, { name, term }: Pick<Name, "name" | "term">, voice: Voice): Refusal {
  const near = term === undefined ? nearNames(name, knownNames(card, languageOf(name))) : [];
  return refusal(near.length > 0 ? stText.noValueButNear : stText.noValue, {
    name: clip(displayName(card.rules, name, voice), LONGEST_SHOWN),
    near,
  });
}

function roller({ dice, defaultSides }: Rolling, draft: Draft): (notation: string) => Rolled {
  let lookUps = 0;
  return (text: string): Rolled => {
    const options = { defaultSides, ...notationNames(draft.card) };
    const names = (typed: string): string | undefined => {
      if (++lookUps > MOST_LOOK_UPS) throw refusal(stText.tooMuch, { most: MOST_EXPRESSIONS });
      return options.names?.(typed);
    };
    const notation = parse(text, { ...options, names });
    if (notation.rounds > 1) throw refusal(stText.oneRound, { text: clip(text, LONGEST_SHOWN) });
    return evaluate(notation, dice);
  };
}

function savedRolls(card: Card, entries: readonly CardEntry[]): Saved {
  const rolls = entries.filter((entry) => entry.kind === "save");
  const saved = rolls.length === 0 ? { card, names: [], missing: [] } : saveRolls(card, rolls);
  if ("cycle" in saved) throw refusal(stText.cycle, { name: saved.cycle });
  return saved;
}

function isWorked({ kind }: CardEntry): boolean {
  return kind === "change" || kind === "roll";
}

/**
 * Plain values are stored even if their neighbours cannot be read. Changes and rolls apply all together or not at all.
 * A string with a heading that makes a card may hold nothing else.
 */
export function requireReadable({ entries, unread, isSheet, isBlock }: Reading, hasHeading: boolean): void {
  const stores = entries.some(({ kind }) => kind !== "critical");
  if (unread.length === 0) {
    if (stores || hasHeading) return;
    throw refusal(stText.usage);
  }
  const otherGame = unread.find(({ cause }) => cause.kind === "game" && cause.wrongGame);
  const failedChange =
    !isSheet &&
    !isBlock &&
    unread.some(({ text, cause }) => cause.kind !== "ambiguous" && FAILED_CHANGE.test(fold(text)));
  const allOrNone = otherGame !== undefined || failedChange || entries.some(isWorked);
  if (!allOrNone && entries.some(({ kind }) => kind === "set" || kind === "train" || kind === "note")) return;
  throw new Refusal((voice) => {
    const lines = otherGame
      ? explainUnread([otherGame], voice)
      : [...explainUnread(unread, voice), ...listLeftOut(unread, voice)];
    const hint = stores || unread.some(({ cause }) => cause.kind !== "unreadable") ? [] : [voice.say(stText.usage)];
    return voice.say(stText.nothingChanged, { why: [...lines, ...hint].join("\n") });
  });
}

/** Applies the entries in order, after the saved rolls among them. Throws if any one cannot apply. */
export function applyEntries(card: Card, entries: readonly CardEntry[], rolling: Rolling, voice: Voice): Applied {
  if (entries.filter(isExpression).length > MOST_EXPRESSIONS) throw refusal(stText.tooMuch, { most: MOST_EXPRESSIONS });
  const saved = savedRolls(card, entries);
  const draft = new Draft(saved.card);
  const roll = roller(rolling, draft);
  const critical = entries.some(({ kind }) => kind === "critical");
  for (const entry of entries) {
    if (entry.kind === "set") draft.set(entry.name, entry.value);
    else if (entry.kind === "train") draft.train(entry.name, entry.share);
    else if (entry.kind === "casting") draft.assign({ casting: entry.ability });
    else if (entry.kind === "note") draft.note(entry.name, entry.text);
    else if (entry.kind === "attack") draft.arm(entry.name, entry.attack);
    else if (entry.kind === "mark") draft.mark(entry.name);
    else if (entry.kind === "state") draft.assign(entry.state);
    else if (entry.kind === "change") {
      const changed = draft.change(entry.name, entry.sign, () => roll(entry.notation), critical);
      if (!changed) throw noValue(draft.card, entry.name, voice);
    } else if (entry.kind === "roll") {
      const rolled = roll(entry.notation);
      const { min, max } = rangeOf(card.rules, entry.name.term);
      const shown = `${displayName(card.rules, entry.name.name, voice)} ${rolled.total}`;
      if (rolled.total < min || rolled.total > max)
        throw refusal(stText.nothingChanged, { why: voice.say(stText.range, { part: shown, min, max }) });
      draft.set(entry.name, rolled.total, rolled);
    }
  }
  return { draft, saved };
}
