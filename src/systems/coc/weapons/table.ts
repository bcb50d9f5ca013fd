import type { Weapon, WeaponGroup } from "../../../features/weapons/index.ts";
import { cthulhuWeaponText } from "./messages.ts";

export interface CthulhuWeapon extends Weapon {
  readonly impales?: boolean;
  readonly effect?: "burns" | "stuns";
}

const MELEE: readonly CthulhuWeapon[] = [
  { name: "徒手格斗", english: "Unarmed", everyday: ["拳", "拳头", "拳击"], damage: "1D3+DB" },
  { name: "黄铜指虎", english: "Brass knuckles", damage: "1D3+1+DB" },
  { name: "长鞭", english: "Bullwhip", damage: "1D3+半DB" },
  { name: "燃烧的火把", english: "Burning torch", damage: "1D6", effect: "burns" },
  { name: "包革金属棒", english: "Blackjack", damage: "1D8+DB" },
  { name: "大型棍棒", english: "Large club", everyday: ["棒球棍", "球棒"], damage: "1D8+DB" },
  { name: "小型棍棒", english: "Small club", damage: "1D6+DB" },
  { name: "双节棍", english: "Nunchaku", damage: "1D8+DB" },
  { name: "泰瑟枪", english: "Taser", damage: "1D3", effect: "stuns" },
  { name: "链锯", english: "Chainsaw", damage: "2D8", impales: true },
  { name: "绞索", english: "Garrote", damage: "1D6+DB", impales: true },
  { name: "手斧/镰刀", english: "Hatchet/Sickle", damage: "1D6+1+DB", impales: true },
  { name: "伐木斧", english: "Wood axe", everyday: ["消防斧"], damage: "1D8+2+DB", impales: true },
  { name: "大型刀具", english: "Large knife", damage: "1D8+DB", impales: true },
  { name: "中型刀具", english: "Medium knife", everyday: ["匕首"], damage: "1D4+2+DB", impales: true },
  { name: "小型刀具", english: "Small knife", everyday: ["小刀"], damage: "1D4+DB", impales: true },
  { name: "大型刀剑", english: "Heavy sword", damage: "1D8+1+DB", impales: true },
  { name: "中型刀剑", english: "Medium sword", damage: "1D6+1+DB", impales: true },
  { name: "轻型刀剑", english: "Light sword", damage: "1D6+DB", impales: true },
  { name: "矛", english: "Spear/Lance", damage: "1D8+1", impales: true },
];

const THROWN: readonly CthulhuWeapon[] = [
  { name: "投石", english: "Thrown rock", damage: "1D4+半DB" },
  { name: "弓箭", english: "Bow", damage: "1D6+半DB" },
  { name: "弩", english: "Crossbow", damage: "1D8+2", impales: true },
  { name: "投矛", english: "Thrown spear", damage: "1D8+半DB", impales: true },
  { name: "手里剑", english: "Shuriken", damage: "1D3+半DB", impales: true },
];

const HANDGUNS: readonly CthulhuWeapon[] = [
  { name: "手枪", english: "Handgun/Pistol", damage: "1D10", impales: true },
  { name: ".22自动手枪", english: ".22 automatic", damage: "1D6", impales: true },
  { name: ".25德林杰手枪", english: ".25 Derringer", damage: "1D6", impales: true },
  { name: ".32左轮手枪", english: ".32 revolver", damage: "1D8", impales: true },
  { name: ".32自动手枪", english: ".32 automatic", damage: "1D8", impales: true },
  { name: ".357马格南左轮手枪", english: ".357 Magnum", damage: "1D8+1D4", impales: true },
  { name: ".38左轮手枪", english: ".38 revolver", damage: "1D10", impales: true },
  { name: ".38自动手枪", english: ".38 automatic", damage: "1D10", impales: true },
  { name: "贝瑞塔M9", english: "Beretta M9", damage: "1D10", impales: true },
  { name: "9mm格洛克17", english: "Glock 17", damage: "1D10", impales: true },
  { name: "9mm鲁格P08", english: "Luger P08", damage: "1D10", impales: true },
  { name: ".44马格南左轮手枪", english: ".44 Magnum", damage: "1D10+1D4+2", impales: true },
  { name: ".45左轮手枪", english: ".45 revolver", damage: "1D10+2", impales: true },
  { name: ".45自动手枪", english: ".45 automatic", damage: "1D10+2", impales: true },
  { name: "IMI沙漠之鹰", english: "IMI Desert Eagle", damage: "1D10+1D6+3", impales: true },
];

const RIFLES: readonly CthulhuWeapon[] = [
  { name: ".22栓动步枪", english: ".22 bolt-action rifle", damage: "1D6+1", impales: true },
  { name: ".30杠杆步枪", english: ".30 lever-action carbine", everyday: ["卡宾枪"], damage: "2D6", impales: true },
  { name: ".303李-恩菲尔德步枪", english: ".303 Lee-Enfield", damage: "2D6+4", impales: true },
  { name: ".30-06栓动步枪", english: ".30-06 bolt-action rifle", damage: "2D6+4", impales: true },
  { name: "双管猎象枪", english: "Elephant gun", damage: "3D6+4", impales: true },
  { name: "巴雷特M82反器材步枪", english: "Barrett M82", damage: "2D10+1D8+6", impales: true },
];

const SHOTGUNS: readonly CthulhuWeapon[] = [
  { name: "20号双管霰弹枪", english: "20-gauge shotgun", damage: "2D6/1D6/1D3" },
  { name: "16号双管霰弹枪", english: "16-gauge shotgun", damage: "2D6+2/1D6+1/1D4" },
  { name: "12号双管霰弹枪", english: "12-gauge shotgun", damage: "4D6/2D6/1D6" },
  { name: "12号泵动式霰弹枪", english: "12-gauge pump", damage: "4D6/2D6/1D6" },
];

const AUTOMATIC: readonly CthulhuWeapon[] = [
  { name: "冲锋枪", english: "Submachine gun/SMG", damage: "1D10", impales: true },
  { name: "AK-47或AKM", english: "AK-47/AKM", damage: "2D6+1", impales: true },
  { name: "M16A2", english: "M16A2", damage: "2D6", impales: true },
  { name: "汤普森冲锋枪", english: "Thompson", everyday: ["汤姆逊", "汤姆逊冲锋枪"], damage: "1D10+2", impales: true },
  { name: "H&K MP5", english: "MP5", damage: "1D10", impales: true },
  { name: "乌兹冲锋枪", english: "Uzi", damage: "1D10", impales: true },
  { name: "M1918勃朗宁自动步枪", english: "BAR M1918", damage: "2D6+4", impales: true },
];

const HEAVY: readonly CthulhuWeapon[] = [
  { name: "莫洛托夫鸡尾酒", english: "Molotov cocktail", damage: "2D6", impales: true, effect: "burns" },
  { name: "炸药棒", english: "Dynamite stick", damage: "4D10", impales: true },
  { name: "手榴弹", english: "Hand grenade", everyday: ["手雷"], damage: "4D10", impales: true },
];

export const COC_WEAPONS: readonly WeaponGroup<CthulhuWeapon>[] = [
  { name: cthulhuWeaponText.groups.melee, weapons: MELEE },
  { name: cthulhuWeaponText.groups.thrown, weapons: THROWN },
  { name: cthulhuWeaponText.groups.handguns, weapons: HANDGUNS },
  { name: cthulhuWeaponText.groups.rifles, weapons: RIFLES },
  { name: cthulhuWeaponText.groups.shotguns, weapons: SHOTGUNS },
  { name: cthulhuWeaponText.groups.automatic, weapons: AUTOMATIC },
  { name: cthulhuWeaponText.groups.heavy, weapons: HEAVY },
];
