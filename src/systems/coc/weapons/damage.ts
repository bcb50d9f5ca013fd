import type { Context } from "../../../core/context.ts";
import type { Locale } from "../../../core/messages/locale.ts";
import { phraseText } from "../../../core/messages/punctuation.ts";
import { refusal } from "../../../core/refusal.ts";
import { rehearsed } from "../../../dice/rehearse.ts";
import { bonusFor } from "../../../features/weapons/bonus.ts";
import { spellFormula } from "../../../features/weapons/describe.ts";
import { weaponText } from "../../../features/weapons/messages/armoury.ts";
import { damageText } from "../../../features/weapons/messages/damage.ts";
import type { Counts } from "../../../features/weapons/reading.ts";
import { type Report, showParts, showWorking, type UseText } from "../../../features/weapons/report.ts";
import { damageOf, type Found, hasRanges } from "../../../features/weapons/rules/armoury.ts";
import { sum } from "../../../features/weapons/rules/hit.ts";
import { RANGES } from "../../../features/weapons/rules/weapon.ts";
import { type Attack, countHits, type Hit, MOST_HITS, rollAttack, type Use } from "../rules/damage.ts";

const KINDS: readonly Hit["kind"][] = ["impale", "maximum", "normal"];

function showBlow(hit: Hit, { armour, uses }: Attack, locale: Locale): UseText {
  const say = damageText[locale];
  const normal = uses > 1 ? "" : say.damage;
  const name = hit.kind === "normal" ? normal : say.kinds[hit.kind];
  const { labelled } = phraseText[locale];
  const briefest = `${hit.damage}`;
  return {
    full: labelled(name, showWorking(showParts(hit.parts), armour, hit, locale)),
    brief: labelled(name, briefest),
    briefest,
  };
}

function showBullet({ parts, damage }: Hit, armour: number): string {
  const working = showParts(parts).replaceAll(" ", "") + (armour > 0 ? `-${armour}` : "");
  return working === `[${damage}]` ? working : `${working}=${damage}`;
}

function showVolley({ extreme, hits, damage }: Use, { armour }: Attack, locale: Locale): UseText {
  const say = damageText[locale];
  const brief = say.volley(extreme, hits.length, damage);
  const lines = KINDS.flatMap((kind) => {
    const bullets = hits.filter((hit) => hit.kind === kind).map((hit) => showBullet(hit, armour));
    return bullets.length === 0 ? [] : [`· ${phraseText[locale].labelled(say.kinds[kind], say.list(bullets))}`];
  });
  return { full: [brief, ...lines].join("\n"), brief, briefest: `${damage}` };
}

export function cthulhuDamage(context: Context, { weapon, range = "near" }: Found, counts: Counts): Report {
  const { locale, settings } = context;
  const say = damageText[locale];
  const { uses, extremes, bullets, armour } = counts;
  if (counts.lethal) throw refusal(damageText, (text) => text.lethalityIsDeltaGreen);
  const formula = damageOf(weapon)?.formulas[RANGES.indexOf(range)];
  if (formula === undefined) throw new Error("A stored weapon has no damage for its range");
  const { bonus, fact, note } = bonusFor(context, "coc", formula);
  const volley = bullets === undefined ? undefined : { bullets, rule: settings.volley };
  const attack = { formula, impales: weapon.impales === true, bonus, uses, extremes, volley, armour };
  if (countHits(attack) > MOST_HITS) throw refusal(damageText, (text) => text.tooManyHits(countHits(attack)));
  const rolled = rehearsed(context.dice, (dice) => rollAttack(attack, dice));
  return {
    facts: [
      hasRanges(weapon) ? weaponText[locale].ranges[range] : undefined,
      spellFormula(formula, locale),
      fact,
      volley && say.volleyOf(volley.bullets),
      armour > 0 ? say.armour(armour) : undefined,
    ],
    uses: rolled.flatMap((use) =>
      volley ? showVolley(use, attack, locale) : use.hits.map((hit) => showBlow(hit, attack, locale)),
    ),
    total: say.total(sum(rolled.map(({ damage }) => damage))),
    notes: [note, settings.game === "dnd" && weapon.english ? say.notD20 : undefined],
  };
}
