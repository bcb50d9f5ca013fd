import { CASTING as CASTING_NAME, type CardState } from "../../../cards/card.ts";
import { type Cause, type Name, type Step, unreadable } from "../../../cards/string/entry.ts";
import type { Names } from "../../../cards/string/names.ts";
import type { Source } from "../../../cards/string/source.ts";
import type { Starred, StringRules } from "../../../cards/string/string-rules.ts";
import { findTerm } from "../../../cards/vocabulary.ts";
import { type Ability, isAbility, isSkill, modifierOf } from "../rules/abilities.ts";
import { DECIDING_SAVES } from "../rules/hit-points.ts";
import { ABILITY_WORDS as ABILITY, readAttack } from "./attack-words.ts";
import { D20_KEYS } from "./bonuses.ts";
import { isBuff } from "./buffs.ts";
import { blockElsewhere, noticeElsewhere } from "./elsewhere.ts";
import { characterCardText as text } from "./messages.ts";
import { HIT_DICE, maximumOf } from "./pools.ts";
import { D20_NAMES } from "./terms.ts";

/** The card's full rules are made from this file, and its names are all that is needed here. */
const NO_SUCH_CASTING: Cause = { kind: "game", why: text.unknownCasting };
const ODD_HIT_DICE: Cause = { kind: "game", why: text.hitDiceElsewhere };
const SHEET_TOTAL: Cause = { kind: "game", why: text.sheetTotal };

const CLASSES: readonly (readonly [Ability, string])[] = [
  ["智力", "法师|奇械师|wizard|artificer"],
  ["感知", "德鲁伊|游侠|牧师|druid|ranger|cleric"],
  ["魅力", "吟游诗人|诗人|圣武士|圣骑士|术士|邪术士|邪术师|魔契师|bard|paladin|sorcerer|warlock"],
];
const CASTING_LABEL = "施法属性|施法|(?:spell ?)?casting(?: ability)?";
const CASTING = new RegExp(
  `"?(?:${CASTING_LABEL}|职业|class)"? *(?:[:=] *)?(${ABILITY}|${CLASSES.map(([, words]) => words).join("|")})(?![a-z])`,
  "y",
);
const UNKNOWN_CASTING = new RegExp(String.raw`(?:${CASTING_LABEL})(?: *[:=] *[^\s,;]*| *[-+]?\d+)`, "y");
const SAVE = new RegExp(
  String.raw`(${ABILITY}) ?(?:豁免|save|saving throw)(?:\*(0)?(?::0)?(?![\d:])|[ *:=]*[-+]?\d+)`,
  "y",
);
const HIT_DICE_GIVEN = /(?:hit ?di(?:ce|e)|hd|生命骰) ?(?:[:=] ?)?(\d{0,2}d\d{1,3}(?:\+\d{0,2}(?:d\d{1,3})?){0,3})/y;
const CRITICAL = /(?:critical|crit|暴击|重击)(?= *$| +[^\d :=])/y;

function abilityOf(word: string): Ability | undefined {
  const name = findTerm(D20_NAMES, word)?.name ?? "";
  return isAbility(name) ? name : CLASSES.find(([, words]) => words.split("|").includes(word))?.[0];
}

/** As any other name's dice, `hit dice:5d10` would be rolled once, and the total stored. */
function readHitDice(source: Source, at: number, names: Names): Step | undefined {
  const [whole, dice = ""] = source.match(HIT_DICE_GIVEN, at) ?? [];
  if (whole === undefined) return undefined;
  const end = at + whole.length;
  const given = dice.split("+").map((part) => part.split("d").map(Number));
  const entries = given.flatMap(([value = 0, size = 0]) => {
    const name = HIT_DICE.get(size);
    if (name === undefined || value === 0) return [];
    return [name, maximumOf(name)].map((each) => ({ kind: "set", name: names.exact(each), value }) as const);
  });
  return entries.length === 2 * given.length ? { entries, end } : { cause: ODD_HIT_DICE, end };
}

/** What only a D&D card string holds: hit dice, the casting ability, a save written out, and the word for a critical hit. */
function readWords(source: Source, at: number, names: Names): Step | undefined {
  const hitDice = readHitDice(source, at, names);
  if (hitDice !== undefined) return hitDice;
  const [casting, caster = ""] = source.match(CASTING, at) ?? [];
  const ability = casting === undefined ? undefined : abilityOf(caster);
  if (ability !== undefined) return { entries: [{ kind: "casting", ability }], end: CASTING.lastIndex };
  if (source.sees(UNKNOWN_CASTING, at)) return { cause: NO_SUCH_CASTING, end: UNKNOWN_CASTING.lastIndex };
  if (source.sees(CRITICAL, at)) return { entries: [{ kind: "critical" }], end: CRITICAL.lastIndex };
  const [save, saved = "", none] = source.match(SAVE, at) ?? [];
  if (save === undefined) return undefined;
  const end = at + save.length;
  if (!/\*0?(?::0)?$/.test(save)) return { cause: SHEET_TOTAL, end };
  return { entries: [{ kind: "train", name: abilityOf(saved) ?? saved, share: none === undefined ? 1 : 0 }], end };
}

/** A star after an ability marks its save, after a skill the skill, and after a name of the player's own a tool. */
function readStarred(source: Source, { name, share, starEnd, valueEnd, value }: Starred): Step {
  const end = valueEnd ?? starEnd;
  const isOwn = name.term === undefined;
  if (!(isOwn || isAbility(name.name) || isSkill(name.name))) return unreadable(end);
  // With no value after it, `药水*2` is a count.
  if (isOwn && !(valueEnd !== undefined && source.sees(/ *[:=]/y, starEnd)))
    return { end, cause: { kind: "game", why: text.ownStar } };
  // `隐匿*3` is no factor that exists, and no bonus either.
  if (isSkill(name.name) && source.sees(/ *\d/y, starEnd)) return unreadable(end);
  if ("cause" in value) return value;
  return { entries: [{ kind: "train", name: name.name, share }, ...value.entries], end: value.end };
}

function starredElsewhere(typed: string): Cause | undefined {
  const name = findTerm(D20_NAMES, typed)?.name ?? "";
  return isAbility(name) || isSkill(name) ? { kind: "game", why: text.starElsewhere, wrongGame: true } : undefined;
}

function readBuffs(value: string): CardState | undefined {
  const buffs = value.split("/").map((part): [string, string] => {
    const at = part.search(/[-+]|$/);
    return [part.slice(0, at), part.slice(at)];
  });
  return buffs.every(([name, notation]) => isBuff(name, notation)) ? { buffs: new Map(buffs) } : undefined;
}

function readTag(tag: string, value: string): CardState | undefined {
  if (tag === "buffs") return readBuffs(value);
  const found = tag === "saves" ? /^(\d{1,9})\/(\d{1,9})$/.exec(value) : null;
  if (found === null) return undefined;
  const [successes, failures] = [Number(found[1]), Number(found[2])];
  return Math.max(successes, failures) <= DECIDING_SAVES ? { deathSaves: { successes, failures } } : undefined;
}

export const CHARACTER_STRINGS: StringRules = {
  signed: [D20_KEYS.proficiency, D20_KEYS.initiative],
  // Some tables keep a sanity score as a value of their own.
  alternatives: ["理智"],
  reserved: /^(?:职业|class|施法|crit|[暴重]击)|casting|(?:豁免|save)$/,
  readWords,
  readAttack,
  readStarred,
  starredElsewhere,
  blockElsewhere,
  noticeElsewhere,
  readTag,
  printedBeside: modifierOf,
  refuseNumber: ({ term }: Name): Cause | undefined => (term?.name === CASTING_NAME ? NO_SUCH_CASTING : undefined),
  refuseSigned: ({ term }: Name): Cause | undefined => (term?.kind === "skill" ? SHEET_TOTAL : undefined),
};
