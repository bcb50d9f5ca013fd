import type { Transfer } from "../../../cards/file/transfer.ts";
import { DB, derivedDamageBonus } from "../card/values.ts";

export const CHARACTERISTICS = ["STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU"] as const;
export const OWN_LANGUAGE = "母语";

const RANGES = ["near", "mid", "far"];
const TERM = /^(?:\d{0,2}d\d{1,3}|\d{1,3}|DB|半DB)$/;

/** A sum of dice, numbers and the damage bonus, as notation. Undefined for anything else. */
function sumOf(printed: string): string | undefined {
  const notation = printed
    .toLowerCase()
    .replace(/ /g, "")
    .replace(/(?:half|1\/2|½)db|db\/2/g, "半db")
    .replace(/db/g, DB)
    .replace(/^\+/, "");
  const terms = notation.replace(/^-/, "").split(/[-+]/);
  return terms.every((term) => TERM.test(term)) ? notation : undefined;
}

/** A bonus that STR and SIZ give anyway is not stored, so that it goes on following them. */
export function writeDamageBonus(transfer: Transfer, printed: string): void {
  const notation = /^none$/i.test(printed) ? "0" : sumOf(printed);
  if (printed === "" || notation === derivedDamageBonus(transfer.card)?.toLowerCase()) return;
  if (notation === undefined || notation.includes(DB)) transfer.doubt(DB, printed);
  else transfer.entries.push({ kind: "save", name: DB, notation });
}

/** A weapon whose damage falls with distance gets a saved roll for each range. */
export function writeWeapon(transfer: Transfer, name: string, damages: readonly string[]): void {
  const notations = damages.flatMap((damage) => sumOf(damage) ?? []);
  if (notations.length < damages.length || damages.length > RANGES.length) transfer.doubt(name, damages.join("/"));
  else
    for (const [index, notation] of notations.entries())
      transfer.roll(damages.length > 1 ? `${name} ${RANGES[index]}` : name, notation);
}
