import type { Game } from "../core/game.ts";
import { proficiencyAt } from "../systems/dnd5e/rules/abilities.ts";
import * as agent from "../systems/percentile/rules/agent.ts";
import * as investigator from "../systems/percentile/rules/investigator.ts";
import type { Card } from "./card.ts";
import { BREAKING_POINT, HP, MAX_HP, MAX_SAN, SAN } from "./vocabulary.ts";

type Formula = (card: Card) => number | undefined;

/** The value under a canonical name: as it was set, or else as it follows from the others. */
export function setOrDerived(card: Card, name: string): number | undefined {
  return card.values.get(name) ?? FORMULAS[card.game].get(name)?.(card);
}

/** A formula that has no value until all that it needs has one. */
function from(needs: readonly string[], work: (...values: number[]) => number): Formula {
  return (card: Card): number | undefined => {
    const values = needs.flatMap((name) => setOrDerived(card, name) ?? []);
    return values.length === needs.length ? work(...values) : undefined;
  };
}

function sameAs(name: string): Formula {
  return (card: Card): number | undefined => setOrDerived(card, name);
}

function sanityLeftBy(lore: string): Formula {
  return ({ values }: Card): number => investigator.maximumSanity(values.get(lore) ?? 0);
}

function moveRate(card: Card): number | undefined {
  const age = card.values.get("年龄");
  return from(["力量", "敏捷", "体型"], (str, dex, siz) => investigator.moveRate(str, dex, siz, age))(card);
}

const FORMULAS: Readonly<Record<Game, ReadonlyMap<string, Formula>>> = {
  coc: new Map([
    [MAX_HP, from(["体质", "体型"], investigator.hitPoints)],
    [HP, sameAs(MAX_HP)],
    ["魔法值上限", from(["意志"], investigator.magicPoints)],
    ["魔法值", sameAs("魔法值上限")],
    [MAX_SAN, sanityLeftBy("克苏鲁神话")],
    [SAN, from(["意志", MAX_SAN], Math.min)],
    ["体格", from(["力量", "体型"], investigator.build)],
    ["移动力", moveRate],
    ["闪避", from(["敏捷"], investigator.dodge)],
    ["母语", sameAs("教育")],
  ]),
  dg: new Map([
    [MAX_HP, from(["力量", "体质"], agent.hitPoints)],
    [HP, sameAs(MAX_HP)],
    ["毅力上限", sameAs("意志")],
    ["毅力", sameAs("毅力上限")],
    [MAX_SAN, sanityLeftBy("非自然知识")],
    [SAN, from(["意志", MAX_SAN], (pow, most) => Math.min(agent.startingSanity(pow), most))],
    [BREAKING_POINT, from([SAN, "意志"], agent.breakingPoint)],
  ]),
  dnd: new Map([
    [HP, sameAs(MAX_HP)],
    ["熟练", from(["等级"], proficiencyAt)],
  ]),
};

/** The damage bonus that follows from the characteristics, as notation. */
export function derivedDamageBonus(card: Card): string | undefined {
  if (card.game === "dg") return from(["力量"], agent.meleeBonus)(card)?.toString();
  const build = card.game === "coc" ? from(["力量", "体型"], investigator.build)(card) : undefined;
  return build === undefined ? undefined : investigator.damageBonusOfBuild(build);
}
