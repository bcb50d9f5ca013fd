import { sumBy } from "es-toolkit/math";
import { eachEntry, type FileReader, foundrySystem } from "../../../cards/file/format.ts";
import type { Json } from "../../../cards/file/json.ts";
import type { Transfer } from "../../../cards/file/transfer.ts";
import { CHARACTERISTICS, OWN_LANGUAGE, writeDamageBonus, writeWeapon } from "./investigator.ts";

const ADJUSTMENTS = ["personal", "occupation", "archetype", "experiencePackage", "experience"];
const OWN_LANGUAGE_ID = "language-own";
/** A row that the sheet keeps for a specialisation which has not been chosen. */
const UNCHOSEN = /\((?:any|任意)\)$/i;

// biome-ignore format: a table reads best in rows
const NOTES = [["occupation", "职业"], ["sex", "性别"], ["residence", "住地"], ["birthplace", "出身"]] as const;

/** Older versions keep a base that follows a characteristic as a formula: `@EDU`, `1/2*@DEX`. */
function baseOf(skill: Json, transfer: Transfer): number | undefined {
  const number = skill.number("adjustments.base") ?? skill.number("base");
  const [, half, name] = /^(1\/2\*)?@([a-z]{3})$/i.exec(skill.text("base").replace(/ /g, "")) ?? [];
  const score = name === undefined ? undefined : transfer.value(name);
  return number ?? (score === undefined ? undefined : Math.floor(score / (half ? 2 : 1)));
}

function writeSkill(item: Json, isCharacter: boolean, transfer: Transfer): void {
  const skill = foundrySystem(item);
  const printed = item.text("name").slice(0, 64);
  const id = item.text("flags.CoC7.cocidFlag.id").replace("i.skill.", "").slice(0, 64);
  if (UNCHOSEN.test(printed)) return;
  // The id is in English, whatever the language of the sheet.
  const byId = transfer.nameOf(id.replace(/^(fighting|firearms|science|art-craft|pilot)-/, "").replace(/-/g, " ")).term;
  const name =
    transfer.nameOf(printed).term?.name ??
    (skill.flag("properties.requiresname") || id === OWN_LANGUAGE_ID ? undefined : byId?.name) ??
    printed;
  const base = baseOf(skill, transfer);
  const sum =
    base === undefined ? undefined : base + sumBy(ADJUSTMENTS, (key) => skill.number(`adjustments.${key}`) ?? 0);
  // Older versions keep a non-player's total by itself, and leave a stale one on a player's character.
  const value = isCharacter ? (sum ?? skill.number("value")) : (skill.number("value") ?? sum);
  if (value === undefined || value < 0) {
    transfer.doubt(name, skill.text("base"));
    return;
  }
  transfer.set(name, value);
  if (id === OWN_LANGUAGE_ID && name !== OWN_LANGUAGE) transfer.set(OWN_LANGUAGE, value);
  if (skill.flag("flags.developement") && transfer.value(name) !== undefined)
    transfer.entries.push({ kind: "mark", name: transfer.nameOf(name).name });
}

function writeArms(item: Json, transfer: Transfer): void {
  const weapon = foundrySystem(item);
  const bonus = weapon.flag("properties.addb") ? "+DB" : weapon.flag("properties.ahdb") ? "+DB/2" : "";
  const ranges = weapon.flag("properties.shotgun") ? ["normal", "long", "extreme"] : ["normal"];
  const damages = ranges.flatMap((range) => weapon.text(`range.${range}.damage`) || []);
  writeWeapon(
    transfer,
    item.text("name"),
    damages.map((damage) => damage + bonus),
  );
}

function readActor(actor: Json, transfer: Transfer): void {
  const system = foundrySystem(actor);
  const isCharacter = actor.text("type") === "character";
  for (const name of CHARACTERISTICS) {
    const given = system.at(`characteristics.${name.toLowerCase()}`);
    transfer.set(name, given.number("value"));
    if (given.number("value") === undefined && (isCharacter || given.text("formula") !== ""))
      transfer.doubt(name, given.text("formula"));
  }
  if (!system.has("attribs.hp.value")) transfer.require(["CON", "SIZ"]);
  transfer.set("Age", system.number("infos.age"));
  // With `auto` Foundry works a value out afresh, whatever the file holds.
  const manual = (key: string): Json => system.at(system.flag(`attribs.${key}.auto`) ? "none" : `attribs.${key}`);
  for (const key of ["hp", "mp"]) {
    const stored = system.number(`attribs.${key}.max`);
    // A pulp hero's doubled HP is a setting of the world, which shows only in what was stored.
    const exceeds = (system.number(`attribs.${key}.value`) ?? 0) > (transfer.value(`${key} max`) ?? 0);
    transfer.setUnlessDerived(`${key} max`, exceeds ? stored : manual(key).number("max"));
    transfer.set(key, system.number(`attribs.${key}.value`));
  }
  transfer.set("SAN", system.number("attribs.san.value"));
  transfer.set("Luck", system.number("attribs.lck.value"));
  transfer.setUnlessDerived("MOV", manual("mov").number("value"));
  transfer.setUnlessDerived("Build", manual("build").number("value"));
  writeDamageBonus(transfer, manual("db").text("value"));
  const armour = system.at("attribs.armor.value");
  if (armour.number() === undefined && armour.text() !== "") transfer.doubt("Armor", armour.text());
  transfer.set("Armor", armour.number() || undefined);
  if (system.flag("conditions.criticalWounds.value"))
    transfer.entries.push({ kind: "state", state: { majorWound: true } });
  const itemsOf = (...types: readonly string[]): Json[] =>
    actor.list("items").filter((item) => types.includes(item.text("type")));
  for (const [key, name] of NOTES)
    transfer.note(name, system.text(`infos.${key}`) || (itemsOf(key)[0]?.text("name") ?? ""));
  const losses = ["checkPassed", "checkFailled"].flatMap((key) => system.text(`special.sanLoss.${key}`) || []);
  transfer.note("理智损失", losses.length === 2 ? losses.join("/") : "");
  for (const item of itemsOf("skill")) writeSkill(item, isCharacter, transfer);
  for (const item of itemsOf("weapon")) writeArms(item, transfer);
  transfer.pass("spells", itemsOf("spell").length);
  transfer.pass("features", itemsOf("talent").length);
  transfer.pass("gear", itemsOf("item", "book", "armor").length);
}

export const readFoundry: FileReader = eachEntry("name", readActor);
