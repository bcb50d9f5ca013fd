import type { Json } from "../../../cards/file/json.ts";
import type { Transfer } from "../../../cards/file/transfer.ts";
import { ABILITIES, modifierOf, proficiencyAt } from "../rules/abilities.ts";
import { total } from "./character.ts";

/** The kinds of `characterValues`, in which a sheet keeps what its owner has customised. */
export const CUSTOM = {
  armourClass: 1,
  armourMagic: 2,
  armourMisc: 3,
  baseArmour: 4,
  name: 8,
  damageBonus: 10,
  toHitBonus: 12,
  toHit: 13,
  proficient: 17,
  offHand: 18,
  skill: 23,
  skillMisc: 24,
  skillMagic: 25,
  skillProficiency: 26,
  skillAbility: 27,
  pactWeapon: 28,
  hexWeapon: 29,
  save: 38,
  saveMisc: 39,
  saveMagic: 40,
  saveProficiency: 41,
} as const;

/** Bonuses to what no card holds, and those that are only prompts to choose. */
const IRRELEVANT = /^choose-|^(?:speed|unarmored-movement|magic$|hit-points$|temporary-hit|extra-attacks|spell-group)/;

export function isActive(item: Json): boolean {
  const needsAttunement = item.flag("definition.canAttune");
  return item.flag("equipped") && (item.flag("isAttuned") || !needsAttunement);
}

/** What a later class gives only to those who start in it, such as its saves, is marked so. */
function classModifiers(character: Json): Json[] {
  const features = (each: Json): Json[] => each.list("classFeatures").map((feature) => feature.at("definition"));
  const classes = character.list("classes");
  const idsOf = (list: readonly Json[]): Set<string> => new Set(list.map((feature) => feature.text("id")));
  const later = idsOf(classes.filter((each) => classes.length > 1 && !each.flag("isStartingClass")).flatMap(features));
  const unreached = idsOf(
    classes.flatMap((each) =>
      features(each).filter((feature) => (feature.number("requiredLevel") ?? 0) > (each.number("level") ?? 0)),
    ),
  );
  return character.list("modifiers.class").filter((modifier) => {
    const source = modifier.text("componentId");
    const startersOnly = modifier.has("availableToMulticlass") && !modifier.flag("availableToMulticlass");
    return !unreached.has(source) && !(startersOnly && later.has(source));
  });
}

/** A D&D Beyond character, with the modifiers that are in force on it. */
export class Beyond {
  readonly character: Json;
  readonly transfer: Transfer;
  readonly level: number;
  private readonly modifiers = new Map<string, Json[]>();
  private readonly customised = new Map<string, Json>();
  private readonly consulted = new Set<string>();

  constructor(character: Json, transfer: Transfer) {
    this.character = character;
    this.transfer = transfer;
    this.level = total(character.list("classes").map((each) => each.number("level")));
    const worn = character
      .list("inventory")
      .filter((item) => item.flag("equipped") && !item.flag("definition.isConsumable"));
    const ofItems = worn.flatMap((item) =>
      item
        .list("definition.grantedModifiers")
        .filter((each) => isActive(item) || (each.has("requiresAttunement") && !each.flag("requiresAttunement"))),
    );
    const others = ["race", "background", "feat"].flatMap((source) => character.list(`modifiers.${source}`));
    for (const modifier of [...classModifiers(character), ...others, ...ofItems]) {
      const key = `${modifier.text("type")} ${modifier.text("subType")}`;
      const same = this.modifiers.get(key) ?? [];
      this.modifiers.set(key, same);
      same.push(modifier);
    }
    for (const each of character.list("characterValues")) {
      const kind = each.number("typeId") ?? 0;
      // Those of the armour class belong to the whole character, whatever else they name.
      this.customised.set(`${kind} ${kind <= CUSTOM.baseArmour ? "" : each.text("valueId")}`, each.at("value"));
    }
  }

  get proficiency(): number {
    return (
      proficiencyAt(this.level) + total(this.find("bonus", "proficiency-bonus").map((each) => each.number("value")))
    );
  }

  /** It takes D&D Beyond's number for the ability. */
  modifier(id: number | undefined): number {
    const score = this.transfer.value(ABILITIES[(id ?? 0) - 1] ?? "");
    return score === undefined ? 0 : modifierOf(score);
  }

  /** The modifiers of a type, with those that apply only sometimes. */
  findAll(type: string, ...subTypes: readonly string[]): Json[] {
    return subTypes.flatMap((subType) => {
      this.consulted.add(`${type} ${subType}`);
      return this.modifiers.get(`${type} ${subType}`) ?? [];
    });
  }

  /** The modifiers of a type that always apply. A sheet leaves the others out of its totals. */
  find(type: string, ...subTypes: readonly string[]): Json[] {
    return this.findAll(type, ...subTypes).filter((modifier) => modifier.text("restriction") === "");
  }

  has(type: string, ...subTypes: readonly string[]): boolean {
    return this.find(type, ...subTypes).length > 0;
  }

  /** A modifier is worth a number, an ability's modifier, the proficiency bonus, or several of these. */
  worth(modifier: Json): number {
    const addsProficiency = modifier.texts("bonusTypes").includes("1");
    if (modifier.has("dice.diceValue")) this.transfer.doubt(modifier.text("subType"), modifier.text("dice.diceString"));
    return total([
      modifier.number("value"),
      this.modifier(modifier.number("statId")),
      addsProficiency ? this.proficiency : 0,
    ]);
  }

  sum(type: string, ...subTypes: readonly string[]): number {
    return total(this.find(type, ...subTypes).map((modifier) => this.worth(modifier)));
  }

  /** What the modifiers of a type are about, such as the kinds of damage that are resisted. */
  subjectsOf(type: string): string[] {
    const all = [...this.modifiers.keys()].flatMap((key) =>
      key.startsWith(`${type} `) ? key.slice(type.length + 1) : [],
    );
    return all.filter((subType) => this.has(type, subType));
  }

  /** What the owner has entered for the skill, save or item with this id. */
  custom(kind: number, id: number | string = ""): Json | undefined {
    return this.customised.get(`${kind} ${id}`);
  }

  /** Names the bonuses that no total has taken. */
  doubtOtherBonuses(): void {
    for (const [key, modifiers] of this.modifiers) {
      const [type, subType = ""] = key.split(" ");
      if (this.consulted.has(key) || IRRELEVANT.test(subType) || !(type === "bonus" || type === "eldritch-blast"))
        continue;
      this.transfer.doubt(modifiers[0]?.text("friendlySubtypeName") || subType, modifiers[0]?.text("value"));
    }
  }
}
