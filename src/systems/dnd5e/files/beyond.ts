import type { FileCharacter, FileReader } from "../../../cards/file/format.ts";
import type { Json } from "../../../cards/file/json.ts";
import type { Transfer } from "../../../cards/file/transfer.ts";
import { D20_KEYS } from "../card/bonuses.ts";
import { ARMOUR_CLASS } from "../card/buffs.ts";
import { D20_NOTES } from "../card/terms.ts";
import { ABILITIES, SKILL_ABILITIES, type Skill } from "../rules/abilities.ts";
import { castingId, writeAttacks } from "./beyond-attacks.ts";
import { beyondCharacter } from "./beyond-envelope.ts";
import { Beyond, CUSTOM } from "./beyond-modifiers.ts";
import {
  ABILITY_WORDS,
  type Bonus,
  type CharacterClass,
  isDamageType,
  type Progression,
  shareOf,
  total,
  UNARMOURED,
  writeBonuses,
  writeClasses,
  writeHealth,
  writeInitiative,
  writeSlots,
} from "./character.ts";

// biome-ignore format: a table reads best in rows
const SKILLS: readonly (readonly [id: number, subType: string, name: Skill])[] = [
  [2, "athletics", "运动"], [3, "acrobatics", "体操"], [4, "sleight-of-hand", "巧手"], [5, "stealth", "隐匿"],
  [6, "arcana", "奥秘"], [7, "history", "历史"], [8, "investigation", "调查"], [9, "nature", "自然"],
  [10, "religion", "宗教"], [11, "animal-handling", "驯兽"], [12, "insight", "洞悉"], [13, "medicine", "医药"],
  [14, "perception", "察觉"], [15, "survival", "求生"], [16, "deception", "欺瞒"], [17, "intimidation", "威吓"],
  [18, "performance", "表演"], [19, "persuasion", "游说"],
];

const [DEXTERITY, CONSTITUTION, WISDOM] = [2, 3, 5];
const [LIGHT, MEDIUM, HEAVY, SHIELD] = [1, 2, 3, 4];
const MEDIUM_ARMOUR_DEX = 2;
const USUAL_HIGHEST_SCORE = 20;
const ROUNDS_UP = 2;
/** The multiples of the proficiency bonus, by the number of a level that was chosen by hand. */
const CHOSEN_SHARES = [undefined, 0, 0.5, 1, 2];

/** Increases stop at 20 unless something raises that. An item that sets a score counts only if it is higher. */
function scoreOf(beyond: Beyond, id: number): number | undefined {
  const listed = (list: string): number | undefined =>
    beyond.character
      .list(list)
      .find((each) => each.number("id") === id)
      ?.number("value");
  const subType = `${ABILITY_WORDS[id - 1]}-score`;
  const values = (modifiers: readonly Json[]): number[] => modifiers.map((each) => each.number("value") ?? 0);
  const raises = beyond.findAll("bonus", "ability-score-maximum").filter((each) => each.number("statId") === id);
  const increases = total(values(beyond.findAll("bonus", subType)));
  const fixed = values(beyond.findAll("set", subType)).reduce((a, b) => Math.max(a, b), 0);
  const base = listed("stats");
  if (base === undefined) return listed("overrideStats");
  const grown = Math.max(base, Math.min(base + increases, USUAL_HIGHEST_SCORE + total(values(raises))));
  return listed("overrideStats") || Math.max(grown + (listed("bonusStats") ?? 0), fixed);
}

function progressionOf(each: Json): Progression {
  const caster = ["definition", "subclassDefinition"].find((key) => each.flag(`${key}.canCastSpells`));
  const name = each.text("definition.name");
  if (caster === undefined) return "none";
  if (name === "Warlock" || name === "Blood Hunter") return name === "Warlock" ? "pact" : "none";
  const rules = each.at(each.has(`${caster}.spellRules`) ? `${caster}.spellRules` : "definition.spellRules");
  const usual = /^(?:Paladin|Ranger|Artificer)$/.test(name) ? 2 : caster === "definition" ? 1 : 3;
  const divisor = rules.number("multiClassSpellSlotDivisor") ?? usual;
  if (divisor !== 2) return divisor === 1 ? "full" : "third";
  const castsAtOnce = rules.number("levelSpellSlots.1.0") || name === "Artificer";
  return castsAtOnce || rules.number("multiClassSpellSlotRounding") === ROUNDS_UP ? "artificer" : "half";
}

function classOf(each: Json): CharacterClass {
  return {
    name: each.text("definition.name"),
    level: each.number("level") ?? 0,
    hitDie: each.number("definition.hitDice"),
    hitDiceUsed: each.number("hitDiceUsed") ?? 0,
    progression: progressionOf(each),
  };
}

/** A bonus for each level that comes from a class counts that class's levels alone. */
function maximumHitPoints(beyond: Beyond): number {
  const { character, level } = beyond;
  const levelsBySource = new Map(
    character
      .list("classes")
      .flatMap((each) =>
        each
          .list("classFeatures")
          .map(
            (feature) =>
              [
                `${feature.text("definition.id")} ${feature.text("definition.entityTypeId")}`,
                each.number("level"),
              ] as const,
          ),
      ),
  );
  const perLevel = beyond.find("bonus", "hit-points-per-level").map((each) => {
    const levels = levelsBySource.get(`${each.text("componentId")} ${each.text("componentTypeId")}`) ?? level;
    return beyond.worth(each) * levels;
  });
  const parts = [
    character.number("baseHitPoints"),
    character.number("bonusHitPoints"),
    level * beyond.modifier(CONSTITUTION),
    ...perLevel,
  ];
  return character.number("overrideHitPoints") ?? total(parts);
}

function armourClass(beyond: Beyond): number {
  const dexterity = beyond.modifier(DEXTERITY);
  const highest = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.max(a, b), 0);
  const worn = beyond.character
    .list("inventory")
    .flatMap((item) => (item.flag("equipped") ? item.at("definition") : []));
  const ofType = (type: number, added: number): number[] =>
    worn.flatMap((each) => (each.number("armorTypeId") === type ? (each.number("armorClass") ?? 0) + added : []));
  const cap = highest([
    MEDIUM_ARMOUR_DEX,
    ...beyond.find("set", "ac-max-dex-armored-modifier").map((each) => beyond.worth(each)),
  ]);
  const suits = [...ofType(LIGHT, dexterity), ...ofType(MEDIUM, Math.min(cap, dexterity)), ...ofType(HEAVY, 0)];
  const shield = highest(ofType(SHIELD, 0));
  // A monk's defence, which adds WIS, is lost with a shield. A barbarian's is not.
  const defences = beyond
    .findAll("set", "unarmored-armor-class")
    .filter((each) => shield === 0 || each.number("statId") !== WISDOM);
  const bareDexterity = beyond.has("ignore", "unarmored-dex-ac-bonus") ? 0 : dexterity;
  const bare = UNARMOURED + bareDexterity + highest(defences.map((each) => beyond.worth(each)));
  const [armoured, unarmoured] = [
    beyond.sum("bonus", "armored-armor-class"),
    beyond.sum("bonus", "unarmored-armor-class"),
  ];
  const base = suits.length > 0 ? highest(suits) + armoured : bare + unarmoured;
  const custom = (kind: number): number | undefined => beyond.custom(kind)?.number();
  const added = [shield, beyond.sum("bonus", "armor-class"), custom(CUSTOM.armourMagic), custom(CUSTOM.armourMisc)];
  return custom(CUSTOM.armourClass) ?? (custom(CUSTOM.baseArmour) ?? base) + total(added);
}

/** A roll with an ability, to which the modifiers of any of these subtypes apply. */
function rollOf(beyond: Beyond, ability: number, subTypes: readonly string[], chosen?: Json): Omit<Bonus, "name"> {
  const has = (type: string): boolean => beyond.has(type, ...subTypes);
  const roundsUp = has("half-proficiency-round-up");
  const granted =
    has("expertise") || has("twice-proficiency")
      ? 2
      : has("proficiency")
        ? 1
        : roundsUp || has("half-proficiency")
          ? 0.5
          : 0;
  const share = shareOf(CHOSEN_SHARES[chosen?.number() ?? 0] ?? granted);
  const training = (roundsUp ? Math.ceil : Math.floor)(share * beyond.proficiency);
  return { share, total: beyond.modifier(ability) + training + beyond.sum("bonus", ...subTypes) };
}

function checkOf(beyond: Beyond, ability: number, subType: string, chosen?: Json): Omit<Bonus, "name"> {
  return rollOf(beyond, ability, [subType, "ability-checks", `${ABILITY_WORDS[ability - 1]}-ability-checks`], chosen);
}

function bonusesOf(beyond: Beyond): Bonus[] {
  const customised = (id: number, plain: number, whole: number, ...extras: readonly number[]): number =>
    beyond.custom(whole, id)?.number() ?? plain + total(extras.map((kind) => beyond.custom(kind, id)?.number()));
  const saves = ABILITIES.map((name, index): Bonus => {
    const id = index + 1;
    const subTypes = [`${ABILITY_WORDS[index]}-saving-throws`, "saving-throws"];
    const roll = rollOf(beyond, id, subTypes, beyond.custom(CUSTOM.saveProficiency, id));
    const shown = customised(id, roll.total, CUSTOM.save, CUSTOM.saveMisc, CUSTOM.saveMagic);
    return { name, share: roll.share >= 1 ? 1 : 0, total: shown };
  });
  const skills = SKILLS.map(([id, subType, name]): Bonus => {
    const ability = beyond.custom(CUSTOM.skillAbility, id)?.number() ?? ABILITIES.indexOf(SKILL_ABILITIES[name]) + 1;
    const roll = checkOf(beyond, ability, subType, beyond.custom(CUSTOM.skillProficiency, id));
    return {
      name,
      share: roll.share,
      total: customised(id, roll.total, CUSTOM.skill, CUSTOM.skillMisc, CUSTOM.skillMagic),
    };
  });
  return [...saves, ...skills];
}

function writeNotes(beyond: Beyond): void {
  const { character, transfer } = beyond;
  transfer.note("种族", character.text("race.fullName"));
  transfer.note("背景", character.text("background.definition.name"));
  transfer.note(D20_NOTES.resistances, beyond.subjectsOf("resistance").join(", "));
  transfer.note(D20_NOTES.vulnerabilities, beyond.subjectsOf("vulnerability").join(", "));
  const immunities = beyond.subjectsOf("immunity");
  transfer.note(D20_NOTES.immunities, immunities.filter(isDamageType).join(", "));
  transfer.note(
    D20_NOTES.conditionImmunities,
    immunities.filter((word) => !isDamageType(word) && !word.includes("-")).join(", "),
  );
}

function readCharacter(character: Json, transfer: Transfer): void {
  const beyond = new Beyond(character, transfer);
  for (const [index, name] of ABILITIES.entries()) transfer.set(name, scoreOf(beyond, index + 1));
  const classes = character.list("classes");
  writeClasses(transfer, classes.map(classOf));
  transfer.require([...ABILITIES, D20_KEYS.level]);
  transfer.setUnlessDerived(D20_KEYS.proficiency, beyond.proficiency);
  const max = maximumHitPoints(beyond);
  writeHealth(transfer, {
    max,
    hp: max - (character.number("removedHitPoints") ?? 0),
    temporary: character.number("temporaryHitPoints"),
    successes: character.number("deathSaves.successCount"),
    failures: character.number("deathSaves.failCount"),
  });
  transfer.set(ARMOUR_CLASS, armourClass(beyond));
  transfer.set(D20_KEYS.inspiration, character.flag("inspiration") ? 1 : undefined);
  writeBonuses(transfer, bonusesOf(beyond), beyond.proficiency);
  writeInitiative(transfer, checkOf(beyond, DEXTERITY, "initiative").total);
  const casters = classes.filter(castingId).toSorted((a, b) => (b.number("level") ?? 0) - (a.number("level") ?? 0));
  const ability = ABILITIES[(castingId(casters[0]) ?? 0) - 1];
  if (ability !== undefined) transfer.entries.push({ kind: "casting", ability });
  writeSlots(transfer, classes.map(classOf), (level, most) => {
    const pools =
      level === "pact"
        ? character.list("pactMagic")
        : character.list("spellSlots").filter((each) => each.number("level") === level);
    return { max: most, left: most - total(pools.map((each) => each.number("used"))) };
  });
  writeAttacks(beyond);
  writeNotes(beyond);
  transfer.pass("features", character.list("feats").length + character.list("actions.class").length);
  beyond.doubtOtherBonuses();
}

export const readBeyond: FileReader = (entries: readonly Json[]): FileCharacter[] =>
  entries.map(beyondCharacter).map((character) => ({
    name: character.text("name"),
    read: (transfer: Transfer): void => readCharacter(character, transfer),
  }));
