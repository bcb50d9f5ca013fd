import type { Block, BlockRules, Finding, Place } from "../../../cards/block/block-rules.ts";
import { rollName } from "../../../cards/block/roll-name.ts";
import { numberAt, setTo } from "../../../cards/block/values.ts";
import type { CardEntry } from "../../../cards/string/entry.ts";
import { termAt } from "../../../cards/string/words.ts";
import type { Term } from "../../../cards/term.ts";
import { fold } from "../../../text/fold.ts";

const DAMAGE = /\s?[,;(]?\s?(?:(?:damage|dmg)(?!\sbonus)|伤害(?![加奖])|造成)\s?[:=]?\s?|,\s?(?=\d{1,2}d\d)/y;
const HALF_BONUS = String.raw`(?:half(?:\sits)?|1/2|½|半)\s?(?:db|damage\sbonus|伤害加值)|db ?/ ?2`;
const ADDEND = new RegExp(
  String.raw`\s?([-+]?)\s?(?:(${HALF_BONUS})|(db(?![a-z])|damage\sbonus|伤害加值|伤害奖励)|(\d{0,3}d\d{1,3}|\d{1,3})(?![\d%]))`,
  "y",
);
/** The damage is only a part of what is printed: one range of several, or a factor of a product. */
const GOES_ON = /(?: ?(?:\/|[x*]) ?\d[\dd+]{0,8})+/y;
const LETHALITY = /\s?[,;(]?\s?(?:lethality(?: rating)?|致死率|致命性|致死度|致命度)\s?:?\s?(\d{1,3}) ?%\)?/y;
const WEAPON = /([^\n,;:%]{1,40}?) ?:?\s?(?<![\d.])(?=\d{1,3} ?%)/y;
const AGE = /(?:aged?|年龄) ?:? ?(\d{1,3})(?!\d)岁?|(\d{1,3}) ?(?:岁|years old)/y;
const POINTS = / ?:?\s?(\d{1,3})(?![\dd%/])(?:[- ]points?|\s?点)/y;
const SPEEDS = / ?:?\s?(\d{1,3})(?= ?\/ ?(?:\d|\p{L}))/uy;
/** When a Lethality roll does not kill, its two dice are added up as damage. */
const LETHAL_DAMAGE = "2d10";
const MOST_ADDENDS = 8;
const PERCENT_PER_POINT = 5;

function damageAt({ source }: Block, start: number): { notation: string; end: number } | undefined {
  let [notation, end] = ["", start];
  for (let count = 0; count < MOST_ADDENDS; count++) {
    const [found, sign = "", half, bonus, amount] = source.match(ADDEND, end) ?? [];
    if (found === undefined || (count > 0 && sign === "")) break;
    notation += (count === 0 && sign === "+" ? "" : sign) + (half ? "半DB" : bonus ? "DB" : amount);
    end += found.length;
  }
  return notation === "" ? undefined : { notation, end };
}

/** `, damage 1D3+DB` or `, Lethality 10%` after an attack's chance. */
function readDamage(block: Block, at: number, name: string): Finding | undefined {
  const { source } = block;
  const [lethal, rating] = source.match(LETHALITY, at) ?? [];
  if (lethal !== undefined) {
    const attack: CardEntry = { kind: "attack", name, attack: { lethality: Number(rating) } };
    return { end: at + lethal.length, entries: [{ kind: "save", name, notation: LETHAL_DAMAGE }, attack] };
  }
  const start = source.past(DAMAGE, at);
  const damage = start > at ? damageAt(block, start) : undefined;
  if (damage === undefined) return undefined;
  const end = source.past(GOES_ON, damage.end);
  if (end > damage.end)
    return { end, cause: { kind: source.folded.slice(damage.end, end).includes("/") ? "ranges" : "passed" } };
  return { end: source.past(/\)/y, end), entries: [{ kind: "save", name, notation: damage.notation }] };
}

/** The roll is named as its skill is, so that the one leads to the other. */
function attackName(label: string, term: Term | undefined): string {
  const [, group = "", inner] = /^([^(（:：]*)[(（:：]([^)）]*)/.exec(label) ?? [];
  const own = inner !== undefined && /^(?:fighting|firearms|格斗|射击) ?$/.test(fold(group)) ? inner : label;
  return rollName(term === undefined ? own : own.replace(/\/.*/, ""));
}

/** An attack with a weapon that is no skill, whose name may hold digits: `.38 revolver 45%, damage 1D10`. */
function readWeapon(block: Block, at: number, place: Place): Finding | undefined {
  const { source, names, rules } = block;
  const [head, printed = ""] = (place === "inside" ? null : source.match(WEAPON, at)) ?? [];
  const chance = head === undefined ? undefined : numberAt(block, at + head.length);
  if (chance === undefined || source.sees(rules.headings, at)) return undefined;
  const label = source.cut(at, at + printed.length);
  const word = termAt(source, names.card.rules, at);
  const isField = word !== undefined && word.term.kind !== "skill" && source.sees(/ ?[-+\d]/y, word.end);
  if (isField || /\. /.test(printed) || names.loose(label, printed)?.term !== undefined) return undefined;
  const roll = attackName(label, undefined);
  const damage = roll === "" ? undefined : readDamage(block, chance.end, roll);
  if (damage === undefined) return undefined;
  const { entries = [] } = setTo(block, names.exact(roll.replaceAll("_", " ")), chance.value, 0);
  return { ...damage, entries: [...entries, ...(damage.entries ?? [])] };
}

/** The age that follows a name. */
function readAge(block: Block, at: number): Finding | undefined {
  const [found, before, after] = (block.started ? null : block.source.match(AGE, at)) ?? [];
  if (found === undefined) return undefined;
  return setTo(block, block.names.exact("年龄"), Number(before ?? after), at + found.length);
}

/** `Armor: 2-point hide`, and the first speed of `Move 8 / 12 flying`. */
function readDescribed(block: Block, at: number, place: Place): Finding | undefined {
  const { source, names } = block;
  const word = termAt(source, names.card.rules, at);
  if (word === undefined || (place === "inside" && !source.sees(/ ?:/y, word.end))) return undefined;
  const pattern = word.term.name === "护甲" ? POINTS : word.term.name === "移动力" ? SPEEDS : undefined;
  const [found, value] = (pattern && source.match(pattern, word.end)) ?? [];
  return found === undefined
    ? undefined
    : setTo(block, names.exact(word.term.name), Number(value), word.end + found.length);
}

const readAfter: BlockRules["readAfter"] = (block, at, { term, label, number }): Finding | undefined => {
  if (term?.kind !== "characteristic")
    return term?.kind === "skill" ? readDamage(block, at, attackName(label, term)) : undefined;
  const percent = numberAt(block, at + 1);
  return percent?.percent && percent.value === number * PERCENT_PER_POINT ? { end: percent.end } : undefined;
};

export const PERCENTILE_BLOCKS: BlockRules = {
  signs:
    /(?:^|[\s*#[])(?:skills|combat|attacks|技能|战斗|攻击)[*\]]{0,3} ?(?:[:\n]|$)|[%)],?\s{0,3}(?:damage|lethality|伤害)|san(?:ity)? loss|理智损失|attacks per round|average (?:damage|build|roll)|平均/,
  hints:
    /\d ?%|\d \(\d{1,3}\/|(?:^|[\s,])(?:n\/a|-)(?:\s|$)|\d[ \t(]{1,4}\dd\d|[x*] ?5\)?[ \t]{1,4}\d|(?:armou?r|护甲) ?:|damage|伤害 ?:? ?\d/,
  headings:
    /(?:(?:notable |other |special )?skills|combat|attacks(?! per)|weapons|languages|characteristics?|attributes|stat(?:istic)?s|char\.|averages?|avg?\.|rolls?)(?![a-z])|(?:技能|战斗|攻击方式|攻击|武器|属性|平均值|掷骰|骰点)(?!\p{L})|语言(?=:\s?\p{L}{1,8} ?\d{1,3}%,)|平均/uy,
  readers: [readAge, readDescribed, readWeapon],
  plainSkills: true,
  readAfter,
};
