import type { Context } from "../../core/context.ts";
import { diceText } from "../../core/messages/dice.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { playerOf } from "../../core/player.ts";
import type { Reply } from "../../core/reply.ts";
import { asCard } from "../../core/view.ts";
import { equalTo, strong } from "../../text/spans.ts";
import type { Blow } from "../fight/index.ts";
import { joinFacts, weaponName } from "./describe.ts";
import { damageText } from "./messages/damage.ts";
import { damageOf } from "./rules/armoury.ts";
import { type Part, sum } from "./rules/hit.ts";
import type { Weapon } from "./rules/weapon.ts";

/** One use of a weapon, at three levels of detail. */
export interface UseText {
  readonly full: string;
  readonly brief: string;
  readonly briefest: string;
}

export interface Report {
  /** These are stated after the weapon's name. Those that are absent or empty are skipped, as notes are. */
  readonly facts: readonly (string | undefined)[];
  readonly uses: readonly UseText[];
  readonly total: string;
  /** Each hit, for a target to take. Only armour that was typed has come off. */
  readonly blows: readonly Blow[];
  /** What a hit does besides damage. Without this, it is any text at the end of the weapon's formula. */
  readonly effect?: string;
  readonly notes: readonly (string | undefined)[];
}

function showPart({ term, faces, rolled }: Part): string {
  const isFaces = faces.length > 0 && sum(faces) === rolled;
  const dice = `[${faces.join(", ")}]`;
  if (term.kind !== "bonus") return isFaces ? dice : `${rolled}`;
  const bonus = isFaces ? `DB${dice}` : `DB(${rolled})`;
  if (term.times === "half") return `${bonus}/2`;
  return term.times === 1 ? bonus : `${term.times}×${bonus}`;
}

export function showParts(parts: readonly Part[]): string {
  const signed = parts.map((part) => `${part.term.sign < 0 ? " - " : " + "}${showPart(part)}`);
  return signed.join("").replace(/^ \+ /, "").trim() || "0";
}

/** Writes the sum out, as in `[5] + 2 - armour 3 = 4`. */
export function showWorking(
  rolled: string,
  armour: number,
  { net, damage }: { readonly net: number; readonly damage: number },
  voice: Voice,
): string {
  const lessArmour = armour > 0 ? ` - ${voice.say(damageText.armour, { points: armour })}` : "";
  return `${rolled}${lessArmour} = ${damage}${net < 0 ? voice.say(damageText.floored) : ""}`;
}

function present(texts: readonly (string | undefined)[]): string[] {
  return texts.flatMap((text) => text || []);
}

export function damageReply(context: Context, weapon: Weapon, report: Report): Reply {
  const { voice } = context;
  const { facts, uses, total, notes } = report;
  const heading = voice.say(damageText.heading, {
    who: playerOf(context).name,
    weapon: weaponName(weapon, voice),
    facts: joinFacts(present(facts), voice),
  });
  const effect = report.effect ?? damageOf(weapon)?.note;
  const several = uses.length > 1;
  const numbered = (texts: readonly string[]): string =>
    texts.map((text, index) => (several ? `#${index + 1} ${text}` : text)).join("\n");
  const compose = (body: string, remark?: string): string =>
    present([
      heading,
      body,
      several ? total : "",
      effect && voice.say(damageText.also, { effect }),
      ...notes,
      remark,
    ]).join("\n");
  const reply = {
    text: compose(numbered(uses.map(({ full }) => full))),
    briefer: [
      compose(numbered(uses.map(({ brief }) => brief)), voice.say(diceText.detailLeftOut)),
      compose(
        joinFacts(
          uses.map(({ briefest }) => briefest),
          voice,
        ),
        voice.say(diceText.detailLeftOut),
      ),
    ],
  };
  return asCard(reply, "neutral", several ? [[strong(total)]] : uses.map(({ briefest }) => equalTo(briefest)));
}
