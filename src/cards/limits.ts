import type { Game } from "../core/game.ts";
import { HIGHEST_SCORE } from "../systems/dnd5e/rules/abilities.ts";
import { type Term, termByKey } from "./vocabulary.ts";

export interface Range {
  readonly min: number;
  readonly max: number;
}

const LARGEST = 999_999_999;
const ANY: Range = { min: -LARGEST, max: LARGEST };

const COUNT: Range = { min: 0, max: LARGEST };
const SKILL: Range = { min: 0, max: 999 };
const CHARACTERISTIC: Range = { min: 0, max: 9999 };

/** Wide enough for a Great Old One, and narrow enough to catch two numbers run together or a card of another game. */
export function rangeOf(game: Game, term: Term | undefined): Range {
  if (term === undefined || term.name === "体格") return ANY;
  if (game === "dnd" && term.kind === "skill") return { min: -HIGHEST_SCORE, max: HIGHEST_SCORE };
  if (game === "dnd" && (term.kind === "characteristic" || term.name === "等级")) return { min: 0, max: HIGHEST_SCORE };
  if (term.kind === "other") return COUNT;
  return term.kind === "skill" ? SKILL : CHARACTERISTIC;
}

/** The name of the value that caps this one: HP, MP, WP and SAN have one. */
export function maximumName(game: Game, name: string): string | undefined {
  return termByKey(game, `${name}上限`)?.name;
}
