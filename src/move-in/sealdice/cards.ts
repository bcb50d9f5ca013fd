import { sumBy } from "es-toolkit/math";
import { type CardData, dataOf } from "../../cards/card.ts";
import { LONGEST_NAME } from "../../cards/string/entry.ts";
import type { GameSystem } from "../../core/game-system.ts";
import { Refusal } from "../../core/refusal.ts";
import { requireRoom } from "../../core/save-card.ts";
import { MOST_CARDS } from "../../features/sheet/collection.ts";
import { dnd5e } from "../../systems/dnd5e/index.ts";
import { nameKey } from "../../text/fold.ts";
import { type Parcel, parcelOf, ROWS } from "../parcel.ts";
import type { MovedCard } from "../shapes.ts";
import { dndCard } from "./dnd-card.ts";
import { channelOf, idFor, nameOf, personOf } from "./ids.ts";
import { leftText } from "./messages.ts";
import { type Drop, plainCard } from "./plain-card.ts";
import { type Source, systemOf } from "./source.ts";
import { jsonOf, type Row, textOf, timeOf } from "./tables.ts";
import { type Values, ValuesSchema } from "./values.ts";

/** A saved character, or a player's own card in one group. */
interface Sheet {
  readonly row: Row;
  readonly id: string;
  readonly userId: string;
  readonly isSaved: boolean;
  /** SealDice's ids of the groups where it is in use. */
  readonly groupIds: string[];
  /** The group that an own card belongs to, in use or not. */
  readonly home?: string;
}

/** `attrs_type` may be NULL, so a player's own card is known by its id, which joins a group's and a person's. */
function splitSeat(id: string): { groupId: string; userId: string } | undefined {
  const at = id.lastIndexOf("-QQ:");
  return at > "PG".length ? { groupId: id.slice(0, at), userId: id.slice(at + 1) } : undefined;
}

function sheetsOf({ data, left }: Source): Sheet[] {
  const sheets = new Map<string, Sheet>();
  const bindings: [sheet: string, groupId: string, userId: string][] = [];
  for (const row of data.rows("attrs", "order by id")) {
    const id = textOf(row.id);
    const seat = splitSeat(id);
    if (textOf(row.attrs_type) === "character")
      sheets.set(id, { row, id, userId: textOf(row.owner_id), isSaved: true, groupIds: [] });
    else if (seat !== undefined) {
      sheets.set(id, { row, id, userId: seat.userId, isSaved: false, groupIds: [], home: seat.groupId });
      bindings.push([textOf(row.binding_sheet_id) || id, seat.groupId, seat.userId]);
    } else if ((personOf(id) ?? channelOf(id)) === undefined) left.add(leftText.platform, id);
    else if (jsonOf(ValuesSchema, row.data)?.size) left.add(leftText.variables, id);
  }
  for (const [id, groupId, userId] of bindings) {
    const sheet = sheets.get(id);
    if (sheet?.userId === userId) sheet.groupIds.push(groupId);
  }
  return [...sheets.values()];
}

function systemFor({ row, home, groupIds }: Sheet, { groups, left }: Source): GameSystem {
  const type = textOf(row.sheet_type);
  return (type === "" ? groups.get(home ?? groupIds[0] ?? "")?.system : undefined) ?? systemOf(type, left);
}

/** A name of a few digits would be taken for a place in `.pc list`. */
function nameFor({ row, id, userId, isSaved }: Sheet, { players }: Source): Pick<CardData, "name" | "named"> {
  const name = isSaved ? nameOf(textOf(row.name), LONGEST_NAME) : (players.get(id)?.name ?? "");
  if (nameKey(name) === "") return { name: userId.replace(":", ""), named: false };
  return { name: /^\d{1,3}$/.test(nameKey(name)) ? `No.${name}` : name, named: true };
}

function fits(card: CardData): boolean {
  try {
    requireRoom(card);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function readCard(sheet: Sheet, source: Source): MovedCard | undefined {
  const { row, id, userId, isSaved, groupIds } = sheet;
  const { left } = source;
  const naming = nameFor(sheet, source);
  const label = `${userId} ${naming.name}`;
  const values: Values | undefined = textOf(row.data) === "" ? new Map() : jsonOf(ValuesSchema, row.data);
  if (values === undefined) return void left.add(leftText.unreadable, label);
  // Each group gives each player an empty card, which is nothing to move.
  if (!isSaved && [...values.keys()].every((name) => name.startsWith("$"))) return undefined;
  const system = systemFor(sheet, source);
  const drop: Drop = (cause, name) => left.add(cause, `${label}: ${name}`);
  const card = {
    ...dataOf(system === dnd5e ? dndCard(values, drop) : plainCard(values, system.card, drop)),
    ...naming,
  };
  if (!fits(card)) return void left.add(leftText.largeCards, label);
  const channels = groupIds.flatMap((groupId) => channelOf(groupId) ?? []);
  return { id: idFor("card", id), createdAt: timeOf(row.created_at), usedAt: timeOf(row.updated_at), card, channels };
}

/** Those that matter most come first, since they are the ones that get their own name, and a place within the limit. */
function byImportance(a: Sheet, b: Sheet): number {
  const rank = ({ isSaved, groupIds }: Sheet): number => (isSaved ? 2 : 0) + Math.min(1, groupIds.length);
  return rank(b) - rank(a) || timeOf(b.row.updated_at) - timeOf(a.row.updated_at);
}

export function readCards(source: Source): Parcel<"cards">[] {
  const byOwner = new Map<string, MovedCard[]>();
  for (const sheet of sheetsOf(source).sort(byImportance)) {
    const owner = personOf(sheet.userId);
    if (owner === undefined) source.left.add(leftText.platform, sheet.userId);
    const moved = owner === undefined ? undefined : readCard(sheet, source);
    if (owner === undefined || moved === undefined) continue;
    const theirs = byOwner.get(owner) ?? [];
    if (theirs.length < MOST_CARDS) byOwner.set(owner, [...theirs, moved]);
    else source.left.addPast(leftText.manyCards, MOST_CARDS, `${sheet.userId} ${moved.card.name}`);
  }
  return [...byOwner].map(([owner, cards]) => {
    const writes = sumBy(cards, ({ channels }) => ROWS.owned + channels.length * ROWS.seat);
    return parcelOf<"cards">({ owner, cards }, writes + ROWS.owned, cards.length);
  });
}
