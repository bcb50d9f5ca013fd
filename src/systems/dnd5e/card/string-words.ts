import type { Step } from "../../../cards/string/entry.ts";
import type { Source } from "../../../cards/string/source.ts";
import { findTerm } from "../../../cards/vocabulary.ts";
import { type Ability, isAbility } from "../rules/abilities.ts";

const CLASSES: readonly (readonly [Ability, string])[] = [
  ["智力", "法师|奇械师|wizard|artificer"],
  ["感知", "德鲁伊|游侠|牧师|druid|ranger|cleric"],
  ["魅力", "吟游诗人|诗人|圣武士|圣骑士|术士|邪术士|邪术师|魔契师|bard|paladin|sorcerer|warlock"],
];
const ABILITY =
  "力量|敏捷|体质|智力|感知|魅力|strength|dexterity|constitution|intelligence|wisdom|charisma|str|dex|con|int|wis|cha";
const CASTING_LABEL = "施法属性|施法|(?:spell ?)?casting(?: ability)?";
const CASTING = new RegExp(
  `"?(?:${CASTING_LABEL}|职业|class)"? *[:=]? *(${ABILITY}|${CLASSES.map(([, words]) => words).join("|")})(?![a-z])`,
  "y",
);
const UNKNOWN_CASTING = new RegExp(String.raw`(?:${CASTING_LABEL})(?: *[:=] *[^\s,;]*| *[-+]?\d+)`, "y");
const SAVE = new RegExp(
  String.raw`(${ABILITY}) ?(?:豁免|save|saving throw)(?:\*(0)?(?::0)?(?![\d:])|[ *:=]*[-+]?\d+)`,
  "y",
);
const CRITICAL = /(?:critical|crit|暴击|重击)(?= *$| +[^\d :=])/y;

function abilityOf(word: string): Ability | undefined {
  const name = findTerm("dnd", word)?.name ?? "";
  return isAbility(name) ? name : CLASSES.find(([, words]) => words.split("|").includes(word))?.[0];
}

/** What only a D&D card string holds: the casting ability, a save written out, and the word for a critical hit. */
export function readD20Words(source: Source, at: number): Step | undefined {
  const [casting, caster = ""] = source.match(CASTING, at) ?? [];
  const ability = casting === undefined ? undefined : abilityOf(caster);
  if (ability !== undefined) return { entries: [{ kind: "casting", ability }], end: CASTING.lastIndex };
  if (source.sees(UNKNOWN_CASTING, at)) return { cause: { kind: "casting" }, end: UNKNOWN_CASTING.lastIndex };
  if (source.sees(CRITICAL, at)) return { entries: [{ kind: "critical" }], end: CRITICAL.lastIndex };
  const [save, saved = "", none] = source.match(SAVE, at) ?? [];
  if (save === undefined) return undefined;
  const end = at + save.length;
  if (!/\*0?(?::0)?$/.test(save)) return { cause: { kind: "sheetTotal" }, end };
  return { entries: [{ kind: "train", name: abilityOf(saved) ?? saved, share: none === undefined ? 1 : 0 }], end };
}
