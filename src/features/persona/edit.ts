import { sumBy } from "es-toolkit/math";
import type { Context } from "../../core/context.ts";
import { isKeeper, isNamedKeeper } from "../../core/player.ts";
import type { Change } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { printable } from "../decks/index.ts";
import { LONGEST_BOT_NAME, MOST_CHARACTERS, MOST_DECKS, MOST_VARIANTS } from "./limits.ts";
import { faultText, personaText } from "./messages.ts";
import { type Persona, personas, type Variant } from "./records.ts";
import { decksOf } from "./speaker.ts";
import { looksLikeResult } from "./template.ts";

/** Anyone can take the empty seat of one channel, which earns no say over a whole server. */
export function mayEditPersona(context: Context): boolean {
  return context.placeAdmin || (context.place === context.channel ? isKeeper(context) : isNamedKeeper(context));
}

export function requireEditor(context: Context): void {
  if (mayEditPersona(context)) return;
  throw refusal(context.place === context.channel ? personaText.keeperOnly : personaText.namedKeeperOnly);
}

export function checkedName(typed: string): string {
  const name = oneLine(printable(typed));
  if (name === "" || name.length > LONGEST_BOT_NAME) throw refusal(faultText.badName, { most: LONGEST_BOT_NAME });
  if (looksLikeResult(name)) throw refusal(faultText.likeResult);
  return name;
}

/** With no variants, the sentence is the bot's or the operator's again. */
export function withVariants(persona: Persona, id: string, variants: readonly Variant[]): Persona {
  if (variants.length > MOST_VARIANTS) throw refusal(faultText.tooManyVariants, { most: MOST_VARIANTS });
  const texts = new Map(persona.texts);
  if (variants.length === 0) texts.delete(id);
  else texts.set(id, variants);
  return { ...persona, texts };
}

function charactersOf({ texts }: Persona): number {
  return sumBy([...texts.values()].flat(), ([text]) => text.length);
}

/** Stores the persona of a place or of `WHOLE_BOT`, whose record must have been read. One past a limit is refused. */
export function savePersona(place: string, persona: Persona): Change {
  if (charactersOf(persona) > MOST_CHARACTERS) throw refusal(faultText.full, { most: MOST_CHARACTERS });
  if (decksOf(persona).size > MOST_DECKS) throw refusal(faultText.tooManyDecks, { most: MOST_DECKS });
  const slot = personas.at(place);
  return persona.name === undefined && persona.texts.size === 0 ? slot.remove() : slot.put(persona);
}
