import type { Weapon, WeaponGroup } from "../../../features/weapons/index.ts";
import { agentWeaponText } from "./messages.ts";

export interface AgentWeapon extends Weapon {
  readonly lethality?: number;
  /** The rating is for automatic fire alone. */
  readonly burst?: boolean;
  /** A burst or spray pierces as the gun that fires it does. */
  readonly piercing?: number | "gun";
  readonly rounds?: number;
  /** The radius is in metres. */
  readonly radius?: number;
}

// In Delta Green, DB stands for the bonus that STR gives in melee.
const MELEE: readonly AgentWeapon[] = [
  { name: "徒手", english: "Unarmed", everyday: ["拳", "拳头", "拳击"], damage: "1D4-1+DB" },
  { name: "指虎", english: "Brass knuckles", damage: "1D4+DB" },
  { name: "小刀", english: "Knife", damage: "1D4+DB", piercing: 3 },
  { name: "战斗匕首", english: "Combat dagger", everyday: ["匕首"], damage: "1D6+DB", piercing: 3 },
  { name: "警棍", english: "Club/Baton", damage: "1D6+DB" },
  { name: "棒球棍", english: "Baseball bat", damage: "1D8+DB" },
  { name: "砍刀", english: "Machete/Sword", damage: "1D8+DB" },
  { name: "长矛", english: "Spear/Bayonet", damage: "1D8+DB", piercing: 3 },
  { name: "伐木斧", english: "Wood axe", everyday: ["消防斧"], damage: "1D10+DB" },
];

const FIREARMS: readonly AgentWeapon[] = [
  { name: "轻型手枪", english: "Light pistol", damage: "1D8" },
  { name: "中型手枪", english: "Medium pistol", damage: "1D10" },
  { name: "重型手枪", english: "Heavy pistol", damage: "1D12" },
  { name: "霰弹枪", english: "Shotgun", damage: "2D8" },
  {
    name: "冲锋枪",
    english: "Submachine gun",
    everyday: ["汤姆逊", "汤姆逊冲锋枪"],
    damage: "1D10",
    lethality: 10,
    burst: true,
  },
  {
    name: "轻型步枪",
    english: "Light rifle/Carbine",
    everyday: ["卡宾枪"],
    damage: "1D12",
    lethality: 10,
    burst: true,
    piercing: 3,
  },
  { name: "重型步枪", english: "Heavy rifle", damage: "1D12+2", lethality: 10, burst: true, piercing: 5 },
  { name: "超重型步枪", english: "Very heavy rifle", damage: "", lethality: 20, piercing: 5 },
];

const AUTOMATIC: readonly AgentWeapon[] = [
  { name: "短点射", english: "Short burst", damage: "", lethality: 10, piercing: "gun", rounds: 3 },
  { name: "长点射", english: "Long burst", damage: "", lethality: 10, piercing: "gun", rounds: 5, radius: 1 },
  { name: "短扫射", english: "Short spray", damage: "", lethality: 10, piercing: "gun", rounds: 10, radius: 2 },
  { name: "长扫射", english: "Long spray", damage: "", lethality: 10, piercing: "gun", rounds: 20, radius: 3 },
  { name: "轻机枪", english: "Light machine gun", damage: "", lethality: 10, piercing: 3 },
  { name: "通用机枪", english: "General-purpose machine gun", damage: "", lethality: 15, piercing: 3 },
  { name: "重机枪", english: "Heavy machine gun", damage: "", lethality: 20, piercing: 5 },
];

const HEAVY: readonly AgentWeapon[] = [
  { name: "手榴弹", english: "Hand grenade", everyday: ["手雷"], damage: "", lethality: 15, radius: 10 },
  { name: "榴弹发射器", english: "Grenade launcher", damage: "", lethality: 15, radius: 10 },
  { name: "火箭筒", english: "RPG", damage: "", lethality: 30, piercing: 20, radius: 10 },
  { name: "火焰喷射器", english: "Flamethrower", damage: "", lethality: 10, radius: 1 },
];

export const DELTA_GREEN_WEAPONS: readonly WeaponGroup<AgentWeapon>[] = [
  { name: agentWeaponText.groups.melee, weapons: MELEE },
  { name: agentWeaponText.groups.firearms, weapons: FIREARMS },
  { name: agentWeaponText.groups.automatic, weapons: AUTOMATIC },
  { name: agentWeaponText.groups.heavy, weapons: HEAVY },
];
