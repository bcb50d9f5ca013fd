import type { CardEntry } from "../../../cards/string/entry.ts";
import type { Reading } from "../../../cards/string/read.ts";
import { phrase } from "../../../core/messages/voice.ts";
import { hitPoints } from "../rules/agent.ts";
import { percentileCardText as text } from "./messages.ts";

const HIGHEST_HUMAN = 24;
const LOWEST_TIMES_FIVE = 15;
const ENOUGH_STATS = 3;

type Stat = Extract<CardEntry, { kind: "set" }>;

function isStat(entry: CardEntry): entry is Stat {
  return entry.kind === "set" && entry.name.term?.kind === "characteristic";
}

/** A monster's stats are that high in earnest, as its HP or WP shows. A book's block is believed unless its HP is a person's. */
function isMonster({ entries, isBlock }: Reading): boolean {
  const given = new Map(entries.flatMap((entry) => (entry.kind === "set" ? [[entry.name.name, entry.value]] : [])));
  const [str = 0, con = 0, pow = 0] = ["力量", "体质", "意志"].map((name) => given.get(name));
  const agrees = given.get("生命值") === hitPoints(str, con) || (pow > HIGHEST_HUMAN && given.get("毅力") === pow);
  const isPerson = (given.get("生命值") ?? Number.POSITIVE_INFINITY) * 3 < hitPoints(str, con);
  return agrees || (isBlock === true && !(isPerson && entries.filter(isStat).every(({ value }) => value % 5 === 0)));
}

/** An agent's sheet prints each stat beside five times it, and players copy the wrong column. */
export function fromTimesFive(reading: Reading): Reading {
  const high = reading.entries.filter(isStat).filter(({ value }) => value > HIGHEST_HUMAN);
  if (new Set(high.map(({ name }) => name.name)).size < ENOUGH_STATS || isMonster(reading)) return reading;
  const isTimesFive = (value: number): boolean =>
    value > HIGHEST_HUMAN || (value >= LOWEST_TIMES_FIVE && value % 5 === 0);
  const entries = reading.entries.map((entry) =>
    isStat(entry) && isTimesFive(entry.value) ? { ...entry, value: Math.round(entry.value / 5) } : entry,
  );
  const [{ value } = { value: 0 }] = high;
  return { ...reading, entries, warnings: [phrase(text.timesFive, { typed: value, stored: Math.round(value / 5) })] };
}
