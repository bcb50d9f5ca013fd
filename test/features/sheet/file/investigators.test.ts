import { expect, test } from "vitest";
import { dholesInvestigator, foundryInvestigator } from "../../../support/character-files.ts";
import { readFile } from "./reading.ts";

const skill = (name, system, id = "") => ({
  name,
  type: "skill",
  system,
  flags: { CoC7: { cocidFlag: { id: `i.skill.${id}` } } },
});

test("a Foundry investigator's skills are the sums of their parts, in any language", async () => {
  const range = { normal: { damage: "4D6" }, long: { damage: "2D6" }, extreme: { damage: "1D6" } };
  const items = [
    skill(
      "Trouver Objet Caché",
      { adjustments: { base: 25, occupation: 30, experience: 4 }, flags: { developement: true } },
      "spot-hidden",
    ),
    skill("Dodge", { base: "1/2*@DEX", adjustments: { personal: 10 } }),
    skill("Language (Welsh)", { adjustments: { base: 80, personal: 5 } }, "language-own"),
    skill("Odd", { base: "@STR+@CON" }),
    { name: "Club", type: "weapon", system: { range: { normal: { damage: "1D8" } }, properties: { addb: true } } },
    { name: "Scattergun", type: "weapon", system: { range, properties: { shotgun: true } } },
  ];
  const { card, show, warnings } = await readFile("a.json", foundryInvestigator({ items }));
  expect(show("hp", "san", "mov", "db", "job")).toBe("HP 9/12 | SAN 58 | MOV 6 | DB +1D4 | Occupation: Doctor");
  expect(show("Spot Hidden", "Dodge", "母语", "Welsh")).toBe(
    "Spot Hidden 59 | Dodge 37 | Language (Own) 85 | Language (Welsh) 85",
  );
  expect(Object.fromEntries(card.rolls)).toEqual({
    Club: "1d8+DB",
    Scattergun_near: "4d6",
    Scattergun_mid: "2d6",
    Scattergun_far: "1d6",
  });
  expect(card.marks).toEqual(["侦查"]);
  expect(warnings.join()).toContain("Odd (@STR+@CON)");
});

test("what a Foundry sheet sets by hand is kept, and what it works out goes on following the scores", async () => {
  const attribs = {
    hp: { value: 20, max: 24, auto: true },
    db: { auto: false, value: "+2D6" },
    mov: { auto: true, value: 99 },
  };
  const { card, show } = await readFile("a.json", foundryInvestigator({ attribs }));
  expect(show("hp", "db", "mov")).toBe("HP 20/24 | DB +2D6 | MOV 6");
  expect(card.values.has("移动力")).toBe(false);
});

test("Dhole's House writes numbers as text, blank rows as None and a list of one as an object", async () => {
  const skills = [
    { name: "Operate Heavy Machine", value: "31" },
    { name: "Firearms", subskill: "Rifle/Shotgun", value: "50" },
    { name: "Language (Other)", subskill: "Latin", value: "21" },
    { name: "Language (Own)", subskill: "English", value: "80" },
    { name: "Science", subskill: "None", value: "1" },
    { name: "Listen", value: "lots" },
  ];
  const { card, show, warnings } = await readFile(
    "a.json",
    dholesInvestigator(skills, { name: "Spear", damage: "1D8+DB/2" }),
  );
  expect(show("操作重型机械", "rifle", "Latin", "母语", "hp")).toBe(
    "Operate Heavy Machinery 31 | Rifle/Shotgun 50 | Language (Latin) 21 | Language (Own) 80 | HP 9/12",
  );
  expect([card.values.has("科学"), ...card.rolls]).toEqual([false, ["Spear", "1d8+半DB"]]);
  expect(warnings.join()).toContain("Listen (lots)");
  expect((await readFile("a.json", dholesInvestigator(skills[0]))).show("操作重型机械")).toMatch(/31$/);
});
