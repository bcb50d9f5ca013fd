import type { Card } from "../../cards/card.ts";
import { derivedDamageBonus } from "../../cards/derived.ts";
import { DB } from "../../cards/vocabulary.ts";
import type { Context } from "../../core/context.ts";
import { notationOptions } from "../../core/notation.ts";
import { playerOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { maximumOf } from "../../dice/maximum.ts";
import { parse } from "../../dice/parse.ts";
import { isAgentStat } from "../../systems/percentile/percentile-card.ts";
import { clip } from "../../text/clip.ts";
import { damageText } from "./messages/damage.ts";
import { LONGEST_ECHO } from "./names.ts";
import { type Formula, usesBonus } from "./rules/formula.ts";
import type { Bonus } from "./rules/hit.ts";
import type { WeaponGame } from "./rules/weapon.ts";

const STR = "力量";

/** The caller's DB, with the words that state it in the heading or explain its absence in a note. */
export interface Applied {
  readonly bonus?: Bonus;
  readonly fact?: string;
  readonly note?: string;
}

function notationOf(card: Card, game: WeaponGame): string | undefined {
  const byHand = card.rolls.get(DB);
  if (byHand !== undefined || game === "coc" || card.game !== "coc") return byHand ?? derivedDamageBonus(card);
  // A card made in a CoC channel and then given the Delta Green rule may hold either kind of STR.
  return isAgentStat(card, STR, card.values.get(STR) ?? 0, "DG") ? derivedDamageBonus({ ...card, game }) : undefined;
}

export function bonusFor(context: Context, game: WeaponGame, formula: Formula): Applied {
  if (!usesBonus(formula)) return {};
  if (!context.settings.weaponDb) return { note: context.voice.say(damageText.bonusOff) };
  const { card } = playerOf(context);
  const source = card && notationOf(card, game);
  if (source === undefined) return { note: context.voice.say(damageText.noBonus[game]) };
  const notation = parse(source, notationOptions(context, card));
  const maximum = maximumOf(notation);
  if (maximum === undefined) throw refusal(damageText.unboundedBonus);
  return { bonus: { notation, maximum }, fact: `DB ${clip(source.toUpperCase(), LONGEST_ECHO)}` };
}
