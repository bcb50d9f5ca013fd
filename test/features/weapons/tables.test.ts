import { describe, expect, test } from "vitest";
import { cthulhuWeapons } from "../../../src/systems/coc/index.ts";
import { deltaGreenWeapons } from "../../../src/systems/delta-green/index.ts";
import { openTable } from "../../support/table.ts";

/** Name, English names, damage, whether it impales, and any other effect. */
const CTHULHU = [
  ["徒手格斗", "Unarmed", "1D3+DB", false],
  ["黄铜指虎", "Brass knuckles", "1D3+1+DB", false],
  ["长鞭", "Bullwhip", "1D3+半DB", false],
  ["燃烧的火把", "Burning torch", "1D6", false, "burns"],
  ["包革金属棒", "Blackjack", "1D8+DB", false],
  ["大型棍棒", "Large club", "1D8+DB", false],
  ["小型棍棒", "Small club", "1D6+DB", false],
  ["双节棍", "Nunchaku", "1D8+DB", false],
  ["投石", "Thrown rock", "1D4+半DB", false],
  ["弓箭", "Bow", "1D6+半DB", false],
  ["泰瑟枪", "Taser", "1D3", false, "stuns"],
  ["弩", "Crossbow", "1D8+2", true],
  ["链锯", "Chainsaw", "2D8", true],
  ["绞索", "Garrote", "1D6+DB", true],
  ["手斧/镰刀", "Hatchet, sickle", "1D6+1+DB", true],
  ["伐木斧", "Wood axe", "1D8+2+DB", true],
  ["大型刀具", "Large knife", "1D8+DB", true],
  ["中型刀具", "Medium knife", "1D4+2+DB", true],
  ["小型刀具", "Small knife", "1D4+DB", true],
  ["大型刀剑", "Heavy sword", "1D8+1+DB", true],
  ["中型刀剑", "Medium sword", "1D6+1+DB", true],
  ["轻型刀剑", "Light sword", "1D6+DB", true],
  ["矛", "Spear, lance", "1D8+1", true],
  ["投矛", "Thrown spear", "1D8+半DB", true],
  ["手里剑", "Shuriken", "1D3+半DB", true],
  [".22自动手枪", ".22 automatic", "1D6", true],
  [".25德林杰手枪", ".25 Derringer", "1D6", true],
  [".32左轮手枪", ".32 revolver", "1D8", true],
  [".32自动手枪", ".32 automatic", "1D8", true],
  [".357马格南左轮手枪", ".357 Magnum", "1D8+1D4", true],
  [".38左轮手枪", ".38 revolver", "1D10", true],
  [".38自动手枪", ".38 automatic", "1D10", true],
  ["贝瑞塔M9", "Beretta M9", "1D10", true],
  ["9mm格洛克17", "Glock 17", "1D10", true],
  ["9mm鲁格P08", "Luger P08", "1D10", true],
  [".44马格南左轮手枪", ".44 Magnum", "1D10+1D4+2", true],
  [".45左轮手枪", ".45 revolver", "1D10+2", true],
  [".45自动手枪", ".45 automatic", "1D10+2", true],
  ["IMI沙漠之鹰", "IMI Desert Eagle", "1D10+1D6+3", true],
  [".22栓动步枪", ".22 bolt-action rifle", "1D6+1", true],
  [".30杠杆步枪", ".30 lever-action carbine", "2D6", true],
  [".303李-恩菲尔德步枪", ".303 Lee-Enfield", "2D6+4", true],
  [".30-06栓动步枪", ".30-06 bolt-action rifle", "2D6+4", true],
  ["双管猎象枪", "Elephant gun", "3D6+4", true],
  ["20号双管霰弹枪", "20-gauge shotgun", "2D6/1D6/1D3", false],
  ["16号双管霰弹枪", "16-gauge shotgun", "2D6+2/1D6+1/1D4", false],
  ["12号双管霰弹枪", "12-gauge shotgun", "4D6/2D6/1D6", false],
  ["12号泵动式霰弹枪", "12-gauge pump", "4D6/2D6/1D6", false],
  ["AK-47或AKM", "AK-47, AKM", "2D6+1", true],
  ["M16A2", "M16A2", "2D6", true],
  ["巴雷特M82反器材步枪", "Barrett M82", "2D10+1D8+6", true],
  ["汤普森冲锋枪", "Thompson", "1D10+2", true],
  ["H&K MP5", "MP5", "1D10", true],
  ["乌兹冲锋枪", "Uzi", "1D10", true],
  ["M1918勃朗宁自动步枪", "BAR M1918", "2D6+4", true],
  ["莫洛托夫鸡尾酒", "Molotov cocktail", "2D6", true, "burns"],
  ["炸药棒", "Dynamite stick", "4D10", true],
  ["手榴弹", "Hand grenade", "4D10", true],
  ["手枪", "Handgun", "1D10", true],
  ["冲锋枪", "Submachine gun", "1D10", true],
];

/** Name, English names, damage, lethality and armour piercing. */
const DELTA_GREEN = [
  ["徒手", "Unarmed", "1D4-1+DB", 0, 0],
  ["指虎", "Brass knuckles", "1D4+DB", 0, 0],
  ["小刀", "Knife", "1D4+DB", 0, 3],
  ["战斗匕首", "Combat dagger", "1D6+DB", 0, 3],
  ["警棍", "Club, baton", "1D6+DB", 0, 0],
  ["棒球棍", "Baseball bat", "1D8+DB", 0, 0],
  ["砍刀", "Machete, sword", "1D8+DB", 0, 0],
  ["长矛", "Spear, bayonet", "1D8+DB", 0, 3],
  ["伐木斧", "Wood axe", "1D10+DB", 0, 0],
  ["轻型手枪", "Light pistol", "1D8", 0, 0],
  ["中型手枪", "Medium pistol", "1D10", 0, 0],
  ["重型手枪", "Heavy pistol", "1D12", 0, 0],
  ["霰弹枪", "Shotgun", "2D8", 0, 0],
  ["冲锋枪", "Submachine gun", "1D10", 10, 0],
  ["轻型步枪", "Light rifle, carbine", "1D12", 10, 3],
  ["重型步枪", "Heavy rifle", "1D12+2", 10, 5],
  ["超重型步枪", "Very heavy rifle", "", 20, 5],
  ["短点射", "Short burst", "", 10, 0],
  ["长点射", "Long burst", "", 10, 0],
  ["短扫射", "Short spray", "", 10, 0],
  ["长扫射", "Long spray", "", 10, 0],
  ["轻机枪", "Light machine gun", "", 10, 3],
  ["通用机枪", "General-purpose machine gun", "", 15, 3],
  ["重机枪", "Heavy machine gun", "", 20, 5],
  ["手榴弹", "Hand grenade", "", 15, 0],
  ["榴弹发射器", "Grenade launcher", "", 15, 0],
  ["火箭筒", "RPG", "", 30, 20],
  ["火焰喷射器", "Flamethrower", "", 10, 0],
];

/** The dice of a damage with every one showing `face`, what they and its constants come to, and its maximum. */
function worked(damage, face) {
  const dice = {};
  let [total, maximum] = [0, 0];
  for (const term of damage.match(/-?[^-+]+/g).filter((each) => !each.endsWith("DB"))) {
    const [count, sides] = term.split("D").map(Number);
    if (sides) dice[`d${sides}`] = Array(count).fill(face);
    total += sides ? count * face : count;
    maximum += count * (sides ?? 1);
  }
  return { dice, total, maximum };
}

const totalling = (total) => new RegExp(`= ${total}$`, "m");

test("the tables hold no other weapon", () => {
  const names = ({ table }) => table.flatMap(({ weapons }) => weapons).map(({ name }) => name);
  expect(names(cthulhuWeapons).sort()).toEqual(CTHULHU.map(([name]) => name).sort());
  expect(names(deltaGreenWeapons).sort()).toEqual(DELTA_GREEN.map(([name]) => name).sort());
});

describe("Call of Cthulhu", () => {
  const rows = CTHULHU.map(([name, english, damage, impales, effect]) => ({ name, english, damage, impales, effect }));

  test.each(rows)("$english does $damage", async ({ name, english, damage, impales, effect }) => {
    const table = openTable({ locale: "en" });
    const facts = [damage.replace("半", "½"), effect, impales ? "impales" : "does not impale"].filter(Boolean);
    expect(await table.say(`.wp show ${name}`)).toContain(`: ${facts.join(", ")}`);
    for (const [range, formula] of damage.split("/").entries()) {
      const { dice, total, maximum } = worked(formula, 2);
      for (const typed of [name, english, ...english.split(", ")].map((each) => each + ["", "中", "远"][range])) {
        expect(await table.say(`#${typed}`, { dice })).toMatch(totalling(total));
        const extreme = await table.say(`#i${typed}`, { dice: impales ? dice : {} });
        expect(extreme).toMatch(totalling(impales ? maximum + total : maximum));
      }
    }
  });
});

describe("Delta Green", () => {
  const rows = DELTA_GREEN.map(([name, english, damage, rating, piercing]) => ({
    name,
    english,
    damage,
    rating,
    piercing,
  }));

  test.each(rows)("$english", async ({ name, english, damage, rating, piercing }) => {
    const table = openTable({ locale: "en" });
    await table.say(".set dg", { admin: true });
    for (const typed of [name, ...english.split(", ")]) {
      const against = `${piercing + 1}a ${typed}`;
      if (damage !== "") {
        const { dice, total } = worked(damage, 3);
        const reply = await table.say(`#${against}`, { dice });
        expect(reply).toContain(`(${damage},`);
        expect(reply).toMatch(totalling(total - 1));
      }
      if (rating === 0) expect(await table.say(`d#${typed}`)).toContain("no lethality rating");
      else {
        const reply = await table.say(`${damage === "" ? "" : "d"}#${against}`, { dice: { d100: [47] } });
        expect(reply).toContain(`D100=47/${rating} no kill`);
        expect(reply).toMatch(totalling(10));
      }
    }
  });
});
