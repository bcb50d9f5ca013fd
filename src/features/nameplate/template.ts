import type { Card } from "../../cards/card.ts";
import { lookUp } from "../../cards/values.ts";
import type { Catalogue } from "../../core/catalogue.ts";
import type { CardRecord } from "../../core/records/card.ts";
import type { Nameplate } from "../../core/records/seat.ts";
import { nameKey } from "../../text/fold.ts";

export const LONGEST_TEMPLATE = 120;
export const NAME_ALONE = "{name}";

const FIELD = /(\/?)\{([^{}]*)\}/g;
const VALUE_NAME = /^[\p{L}\d_: ]{1,32}$/u;
/** Those with a dollar sign are SealDice's, so that its templates work unchanged. */
const NAME_FIELDS = new Set(["name", "player", "名字", "姓名", "玩家", "$t玩家", "$t玩家_RAW"].map(nameKey));

function isNameField(field: string): boolean {
  return NAME_FIELDS.has(nameKey(field));
}

/** The names of the card values that it shows. */
export function valuesIn(template: string): string[] {
  return [...template.matchAll(FIELD)].map(([, , field = ""]) => field).filter((field) => !isNameField(field));
}

/** Braces may hold only the player's name or the name of a value, since no script is ever run. */
export function isNameplateTemplate(template: string): boolean {
  if (template.trim() === "" || template.length > LONGEST_TEMPLATE) return false;
  return !/[{}]/.test(template.replace(FIELD, "")) && valuesIn(template).every((name) => VALUE_NAME.test(name));
}

export function figureOf(card: Card | undefined, name: string): number | undefined {
  return card && (card.rules.figure?.(card, name) ?? lookUp(card, name)?.value);
}

/** A word with a value that the card lacks is left out, and so is a missing maximum, since 0 would be a wrong number. */
function fill(template: string, name: string, card: Card | undefined): string {
  const words = template.replace(FIELD, (field) => field.replaceAll(" ", "")).split(" ");
  const filled = words.map((word) => {
    let isWhole = true;
    const text = word.replace(FIELD, (_field, slash: string, field: string) => {
      const value = isNameField(field) ? name : figureOf(card, field);
      if (value === undefined && slash === "") isWhole = false;
      return value === undefined ? "" : slash + value;
    });
    return isWhole ? text : "";
  });
  return filled.filter((word) => word !== "").join(" ") || name;
}

/** What the nameplate reads for a player with this `.nn` and this card in use. */
export function nameplateText(
  { template, name }: Nameplate,
  nick: string | undefined,
  record: CardRecord | undefined,
  catalogue: Catalogue,
): string {
  const card = record && record.deletedAt === undefined ? catalogue.open(record.card) : undefined;
  return fill(template, nick ?? (card?.named ? card.name : name), card);
}
