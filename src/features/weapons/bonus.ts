import type { Card } from "../../cards/card.ts";
import type { Context } from "../../core/context.ts";
import type { Message } from "../../core/messages/message.ts";
import { notationOptions } from "../../core/notation.ts";
import { playerOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { switchSetting } from "../../core/settings/setting.ts";
import { maximumOf } from "../../dice/maximum.ts";
import { parse } from "../../dice/parse.ts";
import { clip } from "../../text/clip.ts";
import { damageText } from "./messages/damage.ts";
import { LONGEST_ECHO } from "./names.ts";
import { type Formula, usesBonus } from "./rules/formula.ts";
import type { Bonus } from "./rules/hit.ts";

export const bonusSetting = switchSetting({ key: "wp_db", meaning: damageText.settings.bonus, initial: "on" });

/** What a game means by the `db` of a formula. */
export interface BonusRule {
  /** Undefined if the card lacks what the bonus follows from. */
  notationOf(card: Card): string | undefined;
  /** The note for a caller who has no bonus. */
  readonly missing: Message;
}

/** The caller's DB, with the words that state it in the heading or explain its absence in a note. */
interface AppliedBonus {
  readonly bonus?: Bonus;
  readonly fact?: string;
  readonly note?: string;
}

export function bonusFor(context: Context, rule: BonusRule, formula: Formula): AppliedBonus {
  const { voice, settings } = context;
  if (!usesBonus(formula)) return {};
  if (!settings.get(bonusSetting)) return { note: voice.say(damageText.bonusOff) };
  const { card } = playerOf(context);
  const source = card && rule.notationOf(card);
  if (source === undefined) return { note: voice.say(rule.missing) };
  const notation = parse(source, notationOptions(context, card));
  const maximum = maximumOf(notation);
  if (maximum === undefined) throw refusal(damageText.unboundedBonus);
  return { bonus: { notation, maximum }, fact: `DB ${clip(source.toUpperCase(), LONGEST_ECHO)}` };
}
