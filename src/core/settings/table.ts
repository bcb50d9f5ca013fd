import { MAX_SIDES } from "../../dice/limits.ts";
import { findHouseRule, HOUSE_RULES, type HouseRule } from "../../systems/percentile/rules/house-rule.ts";
import { nameKey } from "../../text/fold.ts";
import { GAMES, type Game } from "../game.ts";
import { LOCALES, type Locale } from "../messages/locale.ts";

/** The command families, each with a switch of its name. */
// biome-ignore format: a list reads best in rows
export const FAMILIES = [
  "r", "rh", "odds", "st", "pc", "link", "ra", "sc", "ti", "en", "cr", "coc", "dg",
  "wp", "fi", "fic", "mov", "init", "dnd", "check", "kcd", "log",
] as const;

export type Family = (typeof FAMILIES)[number];

export interface Settings {
  /** Undefined follows the platform. */
  readonly lang: Locale | undefined;
  readonly game: Game;
  readonly die: number;
  /** The group's house rule, if it has one. */
  readonly rule: HouseRule | undefined;
  readonly botOn: boolean;
  readonly familiesOff: readonly Family[];
  readonly weaponDamage: boolean;
  readonly weaponDb: boolean;
  readonly volley: "classic" | "rulebook";
  readonly naturals: "all" | "attacks";
  readonly karmic: boolean;
  readonly kcd: {
    readonly target: number;
    readonly players: number;
    readonly timeout: number;
    readonly hints: boolean;
  };
  readonly exit: boolean;
}

export type Setting = { readonly initial?: string } & (
  | { readonly choices: readonly string[] }
  | { readonly min: number; readonly max: number }
);

const ON: Setting = { choices: ["on", "off"], initial: "on" };
const OFF: Setting = { choices: ["on", "off"], initial: "off" };

export const SETTINGS: ReadonlyMap<string, Setting> = new Map<string, Setting>([
  ["lang", { choices: LOCALES }],
  ["game", { choices: GAMES, initial: "coc" }],
  ["die", { min: 1, max: MAX_SIDES }],
  ["rule", { choices: HOUSE_RULES }],
  ["weapon_damage", ON],
  ["wp_db", ON],
  ["volley", { choices: ["classic", "rulebook"], initial: "classic" }],
  ["naturals", { choices: ["all", "attacks"], initial: "all" }],
  ["karmic", OFF],
  ["kcd.target", { min: 100, max: 100_000, initial: "4000" }],
  ["kcd.players", { min: 2, max: 12, initial: "6" }],
  ["kcd.timeout", { min: 1, max: 240, initial: "60" }],
  ["kcd.hints", OFF],
  ["bot", ON],
  ["exit", OFF],
  ...FAMILIES.map((family): [string, Setting] => [family, ON]),
]);

const OTHER_SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    on: ["true", "yes", "1", "开", "开启", "打开", "是"],
    off: ["false", "no", "0", "关", "关闭", "否"],
    "zh-cn": ["zh", "cn", "zh_cn", "chinese", "中文"],
    en: ["english", "en-us", "英文", "英语"],
    coc: ["coc7", "coc7e"],
    dg: ["deltagreen", "delta_green", "绿色三角洲"],
    dnd: ["dnd5e", "d&d", "5e"],
  }).flatMap(([value, spellings]) => spellings.map((spelling): [string, string] => [spelling, value])),
);

/** The value as it is stored, or undefined if there is no such setting or it cannot take the value. */
export function readSetting(name: string, typed: string): string | undefined {
  const setting = SETTINGS.get(name);
  if (setting === undefined) return undefined;
  if (name === "rule") return findHouseRule(typed);
  const key = nameKey(typed);
  if ("choices" in setting) {
    const wanted = OTHER_SPELLINGS.get(key) ?? key;
    return setting.choices.find((choice) => choice.toLowerCase() === wanted);
  }
  // Spaces count in a number: `1 0` is not ten.
  const number = /\s/.test(typed.trim()) ? Number.NaN : Number(/^d?(\d+)$/.exec(key)?.[1]);
  return number >= setting.min && number <= setting.max ? String(number) : undefined;
}

type Values = ReadonlyMap<string, string>;

/** A setting's value in a channel: its own, else the operator's default, else the built-in one. */
export function valueInForce(key: string, own: Values, defaults: Values): string | undefined {
  // A channel that chose its game has that game's die and rule, whatever the operator chose for the default game.
  const followsGame = key === "die" || key === "rule";
  const chosen = own.get(key) ?? (followsGame && own.has("game") ? undefined : defaults.get(key));
  if (chosen !== undefined || !followsGame) return chosen ?? SETTINGS.get(key)?.initial;
  const game = valueInForce("game", own, defaults);
  if (key === "die") return game === "dnd" ? "20" : "100";
  return game === "dg" ? "DG" : undefined;
}

export function resolveSettings(own: Values, defaults: Values): Settings {
  const value = (key: string): string | undefined => valueInForce(key, own, defaults);
  const isOn = (key: string): boolean => value(key) === "on";
  return {
    lang: LOCALES.find((locale) => locale === value("lang")),
    game: GAMES.find((game) => game === value("game")) ?? "coc",
    die: Number(value("die")),
    rule: HOUSE_RULES.find((rule) => rule === value("rule")),
    botOn: isOn("bot"),
    familiesOff: FAMILIES.filter((family) => !isOn(family)),
    weaponDamage: isOn("weapon_damage"),
    weaponDb: isOn("wp_db"),
    volley: value("volley") === "rulebook" ? "rulebook" : "classic",
    naturals: value("naturals") === "attacks" ? "attacks" : "all",
    karmic: isOn("karmic"),
    kcd: {
      target: Number(value("kcd.target")),
      players: Number(value("kcd.players")),
      timeout: Number(value("kcd.timeout")),
      hints: isOn("kcd.hints"),
    },
    exit: isOn("exit"),
  };
}
