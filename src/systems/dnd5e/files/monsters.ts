import type { Total } from "../../../cards/block/block-rules.ts";
import { readBlock } from "../../../cards/block/read.ts";
import { rollName } from "../../../cards/block/roll-name.ts";
import type { FileCharacter, FileReader } from "../../../cards/file/format.ts";
import type { Json } from "../../../cards/file/json.ts";
import type { Transfer } from "../../../cards/file/transfer.ts";
import { phrase } from "../../../core/messages/voice.ts";
import { CHARACTER_BLOCKS } from "../card/block.ts";
import { settleTotals } from "../card/block-totals.ts";
import { D20_KEYS } from "../card/bonuses.ts";
import { ARMOUR_CLASS } from "../card/buffs.ts";
import { D20_NOTES } from "../card/terms.ts";
import { ABILITIES, isSkill } from "../rules/abilities.ts";
import { ABILITY_WORDS, abilityCalled, damagePart, ratingText, writeInitiative, writeSlots } from "./character.ts";
import { characterFileText as text } from "./messages.ts";

const ACTION_LISTS = ["actions", "bonus_actions", "reactions", "legendary_actions"];
const MOST_ACTIONS = 40;
const LONGEST_ACTION = 700;
const SPEEDS = ["walk", "burrow", "climb", "fly", "swim"];

const DEFENCES = [
  ["damage_resistances", D20_NOTES.resistances],
  ["damage_immunities", D20_NOTES.immunities],
  ["damage_vulnerabilities", D20_NOTES.vulnerabilities],
  ["condition_immunities", D20_NOTES.conditionImmunities],
] as const;

const AN_ATTACK = /^.{0,40}attack(?: roll)?:/i;
const FIRST_DAMAGE = /\b\d{1,3} (?:\((\d{1,2}d\d{1,2})(?: ?([-+]) ?(\d{1,2}))?\) )?([a-z]{4,11}) damage/i;
const SAVE = /DC (\d{1,2}) ([a-z]{3})[a-z]{3,9} saving throw|\b([a-z]{3})[a-z]{3,9} saving throw: DC (\d{1,2})/i;

/** The first of these paths that holds a number. Open5e has had three shapes, and 5e-database has another. */
function numberIn(monster: Json, ...paths: readonly string[]): number | undefined {
  return paths.map((path) => monster.number(path)).find((number) => number !== undefined);
}

function totalsOf(monster: Json, transfer: Transfer): Total[] {
  const saves = ABILITY_WORDS.map(
    (word) =>
      [
        word,
        numberIn(monster, `saving_throw_${word}`, `saving_throws.${word}`, `saving_throws_all.${word}`, `${word}_save`),
      ] as const,
  );
  const skills = [
    ...monster
      .entries()
      .flatMap(([key, value]) =>
        key.startsWith("skill_bonus_") ? [[key.replace("skill_bonus_", ""), value] as const] : [],
      ),
    ...monster.entries("skill_bonuses"),
    ...monster.entries("skills"),
    ...monster
      .list("proficiencies")
      .map(
        (each) => [each.text("proficiency.index").replace(/^(?:skill|saving-throw)-/, ""), each.at("value")] as const,
      ),
  ].map(([key, value]) => [key, value.number()] as const);
  return [...saves, ...skills].flatMap(([key, value]) => {
    if (value === undefined) return [];
    const name = abilityCalled(key) ?? transfer.nameOf(key.slice(0, 20).replace(/[-_]/g, " ")).name;
    if (Number.isInteger(value) && (abilityCalled(key) || isSkill(name))) return { name, value, text: String(value) };
    transfer.doubt(key, String(value));
    return [];
  });
}

/** An action is read from its sentence, since the sources' own fields list damage that a hit may not deal, or omit some. */
function writeAttack(name: string, description: string, transfer: Transfer): void {
  // Open5e leaves the word out of the 2024 rules' attacks.
  const whole = /hit:/i.test(description) ? description : description.replace(FIRST_DAMAGE, "Hit: $&");
  const { entries } = readBlock(`Blow. ${whole}`, transfer.card, CHARACTER_BLOCKS);
  const [damage, attack] = [entries.find(({ kind }) => kind === "save"), entries.find(({ kind }) => kind === "attack")];
  if (damage?.kind === "save" && attack?.kind === "attack") transfer.roll(name, damage.notation, attack.attack);
  else transfer.doubt(name);
}

/** The first damage that a sentence names, with any that it adds straight after. */
function damageIn(sentence: string): string {
  const match = FIRST_DAMAGE.exec(sentence);
  const [found = "", dice = "", sign = "+", flat = "0", type = ""] = match ?? [];
  const rest = sentence.slice((match?.index ?? 0) + found.length);
  const part = damagePart(dice, Number(sign + flat), type);
  return /^ (?:plus|and) \d{1,3} \(/.test(rest) && FIRST_DAMAGE.test(rest) ? `${part}+${damageIn(rest)}` : part;
}

/** False for an action that rolls no damage. */
function writeAction(action: Json, transfer: Transfer): boolean {
  const name = action.text("name");
  const description = action.text("desc").slice(0, LONGEST_ACTION).replace(/[*_]/g, "");
  const [found, dice] = FIRST_DAMAGE.exec(description) ?? [];
  if (found === undefined) return false;
  if (AN_ATTACK.test(description)) {
    writeAttack(name, description, transfer);
    return true;
  }
  const save = SAVE.exec(description);
  if (save === null || dice === undefined || rollName(name) === "") return false;
  transfer.roll(name, damageIn(description));
  transfer.note(rollName(name), `DC ${save[1] ?? save[4]} ${(save[2] ?? save[3] ?? "").toUpperCase()}`);
  return true;
}

function writeNotes(monster: Json, transfer: Transfer): void {
  const rating = numberIn(monster, "challenge_rating", "challenge_rating_decimal", "cr");
  transfer.note(D20_NOTES.challenge, ratingText(rating) || monster.text("challenge_rating"));
  const speeds = SPEEDS.flatMap((way) => {
    const distance = Number.parseInt(monster.text(`speed.${way}`) || monster.text(way), 10);
    return distance > 0 ? `${way === "walk" ? "" : `${way} `}${distance} ft` : [];
  });
  transfer.note("速度", speeds.join(", "));
  const defences = monster.at(monster.has("resistances_and_immunities") ? "resistances_and_immunities" : "");
  for (const [key, name] of DEFENCES) {
    const listed = defences.list(key).map((each) => each.text() || each.text("name"));
    transfer.note(name, defences.text(`${key}_display`) || listed.filter((each) => each !== "").join("; "));
  }
}

function writeCasting(monster: Json, transfer: Transfer): void {
  const casting = monster
    .list("special_abilities")
    .find((each) => each.has("spellcasting"))
    ?.at("spellcasting");
  const ability = abilityCalled(casting?.text("ability.index") ?? "");
  if (casting === undefined || ability === undefined) return;
  transfer.entries.push({ kind: "casting", ability });
  writeSlots(transfer, [], (level) => {
    const max = casting.number(`slots.${level}`) ?? 0;
    return { max, left: max };
  });
}

function readMonster(monster: Json, actions: readonly Json[], transfer: Transfer): void {
  for (const word of ABILITY_WORDS)
    transfer.set(word, numberIn(monster, word, `ability_score_${word}`, `ability_scores.${word}`));
  transfer.set(D20_KEYS.maxHp, monster.number("hit_points"));
  transfer.set(ARMOUR_CLASS, numberIn(monster, "armor_class", "armor_class.0.value"));
  transfer.require([...ABILITIES, D20_KEYS.maxHp, ARMOUR_CLASS]);
  writeInitiative(transfer, monster.number("initiative_bonus"));
  writeNotes(monster, transfer);
  const { entries, dropped } = settleTotals(transfer.card, transfer.entries, totalsOf(monster, transfer));
  transfer.entries.splice(0, transfer.entries.length, ...entries);
  for (const { name, text: value } of dropped) transfer.doubt(name, value);
  writeCasting(monster, transfer);
  const saved = actions.slice(0, MOST_ACTIONS).filter((action) => writeAction(action, transfer));
  const traits = monster.list("special_abilities").length + monster.list("traits").length;
  transfer.pass("features", traits + actions.length - saved.length);
}

/** Open5e's own data has a row for each monster, and in another file a row for each action. */
export const readMonsters: FileReader = (entries: readonly Json[]): FileCharacter[] => {
  const actionRows = new Map<string, Json[]>();
  for (const row of entries.filter((entry) => entry.text("model").endsWith(".creatureaction"))) {
    const siblings = actionRows.get(row.text("fields.parent")) ?? [];
    actionRows.set(row.text("fields.parent"), siblings);
    siblings.push(row.at("fields"));
  }
  const monsters = entries.filter((entry) => !entry.has("model") || entry.text("model").endsWith(".creature"));
  return monsters.map((entry) => {
    const monster = entry.at(entry.has("model") ? "fields" : "");
    return {
      name: monster.text("name"),
      read(transfer: Transfer): void {
        const own = ACTION_LISTS.flatMap((key) => monster.list(key));
        readMonster(monster, [...own, ...(actionRows.get(entry.text("pk")) ?? [])], transfer);
        if (entry.has("model") && actionRows.size === 0) transfer.warnings.push(phrase(text.noActions));
      },
    };
  });
};
