import { eachEntry, type FileReader } from "../../../cards/file/format.ts";
import type { Json } from "../../../cards/file/json.ts";
import type { Transfer } from "../../../cards/file/transfer.ts";
import { CHARACTERISTICS, OWN_LANGUAGE, writeDamageBonus, writeWeapon } from "./investigator.ts";

/** What the site writes in a row that was left blank. */
const BLANK = "None";

// biome-ignore format: a table reads best in rows
const NOTES = [["Occupation", "职业"], ["Gender", "性别"], ["Residence", "住地"], ["Birthplace", "出身"]] as const;

function namesOf(skill: Json): string[] {
  const [name, speciality] = [skill.text("name"), skill.text("subskill")];
  if (name === "Language (Own)")
    return speciality === "" || speciality === BLANK ? [OWN_LANGUAGE] : [OWN_LANGUAGE, `Language (${speciality})`];
  if (speciality === BLANK || name === "") return [];
  if (speciality === "") return [name === "Operate Heavy Machine" ? "Operate Heavy Machinery" : name];
  if (name === "Misc") return [speciality];
  return [`${name === "Language (Other)" ? "Language" : name} (${speciality})`];
}

function readInvestigator(entry: Json, transfer: Transfer): void {
  const root = entry.at("Investigator");
  const scores = root.at("Characteristics");
  const read = (name: string, part: Json): number | undefined => {
    if (part.number() === undefined && part.text() !== "") transfer.doubt(name, part.text());
    return part.number();
  };
  for (const name of CHARACTERISTICS) transfer.set(name, scores.number(name));
  transfer.require(CHARACTERISTICS);
  transfer.set("Age", read("Age", root.at("PersonalDetails.Age")));
  for (const [key, name] of [
    ["HitPtsMax", "HP max"],
    ["MagicPtsMax", "MP max"],
    ["Move", "MOV"],
    ["Build", "Build"],
  ] as const)
    transfer.setUnlessDerived(name, read(name, scores.at(key)));
  for (const [key, name] of [
    ["HitPts", "HP"],
    ["MagicPts", "MP"],
    ["Sanity", "SAN"],
    ["Luck", "Luck"],
  ] as const)
    transfer.set(name, read(name, scores.at(key)));
  writeDamageBonus(transfer, scores.text("DamageBonus"));
  for (const [key, name] of NOTES) transfer.note(name, root.text(`PersonalDetails.${key}`));
  for (const skill of root.list("Skills.Skill"))
    for (const name of namesOf(skill)) transfer.set(name, read(name, skill.at("value")));
  for (const weapon of root.list("Weapons.weapon")) {
    const [name, damage] = [weapon.text("name"), weapon.text("damage")];
    // A slash also halves the damage bonus.
    if (name !== "" && name !== BLANK) writeWeapon(transfer, name, damage.split(/\/(?= ?\d{1,2}d\d)/i));
  }
  transfer.pass("gear", root.list("Possessions.item").length);
}

export const readDholesHouse: FileReader = eachEntry("Investigator.PersonalDetails.Name", readInvestigator);
