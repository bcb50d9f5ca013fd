import type { Block, BlockRules, Finding, Place, Total } from "../../../cards/block/block-rules.ts";
import { rollName } from "../../../cards/block/roll-name.ts";
import { endsField } from "../../../cards/block/values.ts";
import { termAt } from "../../../cards/string/words.ts";
import { isAbility, isSkill, modifierOf } from "../rules/abilities.ts";
import { settleTotals } from "./block-totals.ts";
import { DAMAGE_TYPES } from "./terms.ts";

const SAVES_LABEL = /(?:saving\sthrows?|saves|豁免检定|豁免)\s?:?\s?/y;
const BONUS = /\s?:?\s?([-+]) ?(\d{1,2})(?![\dd])/y;
const SAVE_WORD = /\s?(?:save|saving\sthrow|豁免)/y;
const MODIFIER = /\s?\(?([-+]?\d{1,2})\)?(?![\dd])/y;
const SAVE_COLUMN = /\s?([-+]\d{1,2}|0)(?![\dd])/y;
const ATTACK_NAME = /((?:[^\n.:()]|\([^()]{1,60}\)){1,48})[.:]\s?/y;
const TO_HIT =
  /(?:(?:melee|ranged)(?:\sor\sranged)?(?:\sweapon|\sspell)?\sattack(?:\sroll)?|(?:近战|远程)(?:或远程)?(?:武器|法术)?攻击(?:检定)?)\s?:\s?(?:命中\s?)?([-+]) ?(\d{1,2})(?![\dd])/y;
const TO_DAMAGE =
  /(?:(?!attack:|roll:|攻击:|检定:)[\s\S]){0,160}?(?:(?<!to\s)hit|命中时?|伤害)\s?(?::|造成)\s?(?:造成|受到)?/y;
const DICE = String.raw`\d{1,3}d\d{1,3}(?:\s?[-+]\s?\d{1,3})?`;
const DAMAGE = new RegExp(
  String.raw`(?:\d{0,3}\s?\((${DICE})\)|(${DICE}|\d{1,3}))\s?(?:点的?|的)?\s?(?:(${DAMAGE_TYPES})\s?)?(?:damage|伤害)`,
  "y",
);
const PLUS = /,?\s?(?:plus|and|外加|加上|另加|以及|[加和及+])\s?/y;
const CONDITION = /\s?(?:(?:if|when|while|against|on a)\s|\(?若|\(?如果)|,(?:若|如果)该?次?攻击/y;
const MOST_DAMAGE_TYPES = 4;

function totalAt({ source, names }: Block, at: number): (Total & { end: number; isSave: boolean }) | undefined {
  const word = termAt(source, names.card.rules, at);
  if (word === undefined) return undefined;
  const start = source.past(SAVE_WORD, word.end);
  const [found, sign, amount] = source.match(BONUS, start) ?? [];
  if (found === undefined) return undefined;
  const end = start + found.length;
  return {
    name: word.term.name,
    value: Number(`${sign}${amount}`) + 0,
    text: source.cut(at, end),
    end,
    isSave: start > word.end,
  };
}

/** `Saving Throws Int +5, Wis +2`. */
function readSaves(block: Block, at: number): Finding | undefined {
  const { source } = block;
  const totals: Total[] = [];
  let end = source.past(SAVES_LABEL, at);
  if (end === at) return undefined;
  for (;;) {
    const total = totalAt(block, source.past(/[,;]?\s?/y, end));
    if (total === undefined || !isAbility(total.name)) return totals.length === 0 ? undefined : { end, totals };
    totals.push(total);
    end = total.end;
  }
}

/** `Stealth +6`, `DEX save +4`. */
function readTotal(block: Block, at: number, place: Place): Finding | undefined {
  const total = place === "inside" ? undefined : totalAt(block, at);
  if (total === undefined || !(total.isSave ? isAbility(total.name) : isSkill(total.name))) return undefined;
  return endsField(block, total.end) ? { end: total.end, totals: [total] } : undefined;
}

/** Each kind of damage that every hit deals, with its type as a label. What depends on a condition is left out. */
function damageAt({ source }: Block, start: number): { notation: string; end: number } | undefined {
  const parts: string[] = [];
  let [end, at] = [start, start];
  while (parts.length < MOST_DAMAGE_TYPES) {
    const [found, dice, flat, type] = source.match(DAMAGE, at) ?? [];
    if (found === undefined || (parts.length > 0 && source.sees(CONDITION, at + found.length))) break;
    parts.push(`${(dice ?? flat ?? "").replace(/\s/g, "")}${type === undefined ? "" : `[${type}]`}`);
    end = at + found.length;
    at = source.past(PLUS, end);
    if (at === end) break;
  }
  return parts.length === 0 ? undefined : { notation: parts.join("+"), end };
}

/** `Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage`. */
function readAttack(block: Block, at: number, place: Place): Finding | undefined {
  const { source, rules } = block;
  const [head, printed = ""] = (place === "inside" ? null : source.match(ATTACK_NAME, at)) ?? [];
  const [toHit, sign, amount] = (head === undefined ? null : source.match(TO_HIT, at + head.length)) ?? [];
  if (head === undefined || toHit === undefined || source.sees(rules.headings, at)) return undefined;
  const bonusEnd = at + head.length + toHit.length;
  const damageStart = source.past(TO_DAMAGE, bonusEnd);
  const damage = damageStart > bonusEnd ? damageAt(block, damageStart) : undefined;
  if (damage === undefined) return { end: bonusEnd, cause: { kind: "passed" } };
  const name = rollName(source.cut(at, at + printed.length));
  const attack = { bonus: Number(`${sign}${amount}`) + 0 };
  return {
    end: damage.end,
    entries: [
      { kind: "save", name, notation: damage.notation },
      { kind: "attack", name, attack },
    ],
  };
}

/** The modifier that is printed after a score, and the save that the 2024 books print after that. */
const readAfter: BlockRules["readAfter"] = ({ source }, at, { term, label, number }): Finding | undefined => {
  const [printed, modifier] = (term?.kind === "characteristic" ? source.match(MODIFIER, at) : null) ?? [];
  if (term === undefined || printed === undefined || Number(modifier) !== modifierOf(number)) return undefined;
  const end = at + printed.length;
  const [column, save] = (printed.includes("(") ? null : source.match(SAVE_COLUMN, end)) ?? [];
  if (column === undefined) return { end };
  return { end: end + column.length, totals: [{ name: term.name, value: Number(save) + 0, text: `${label} ${save}` }] };
};

export const CHARACTER_BLOCKS: BlockRules = {
  signs:
    /(?:^|[\s*#[])(?:skills|actions|技能|动作|豁免)[*\]]{0,3} ?[:\n]|armou?r class|saving throws|skills [a-z ]{4,16}[-+]\d|(?:hit points|hp|生命值)[ :*]{0,4}\d{1,4} ?\(\d|attack(?: roll)?:|攻击(?:检定)?:/,
  hints: /\d\s{0,2}\([-+]?\d\d?\)|\d\s{0,2}[-+]\d\d?\s{0,2}[-+]\d|\p{L}[ :]{0,2}[-+]\d/u,
  headings:
    /(?:skills|traits|(?:bonus |legendary |lair )?actions|reactions|ability scores|ability|score|mod|save)(?![a-z])|(?:技能|特质|特性|(?:附赠|传奇|巢穴)?动作|反应|属性值?)(?!\p{Script=Han})|调整值?|豁免(?=[\s调]|力量 ?\d)/uy,
  readers: [readSaves, readTotal, readAttack],
  plainSkills: false,
  readAfter,
  settle: settleTotals,
};
