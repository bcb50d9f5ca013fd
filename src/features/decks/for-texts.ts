import type { Context } from "../../core/context.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Random } from "../../dice/random.ts";
import { clip } from "../../text/clip.ts";
import { Dealer, type Piece } from "./dealer.ts";
import { tableOf } from "./draw.ts";
import { fileOffering, filesIn, openFiles } from "./library.ts";
import { LONGEST_RESULT } from "./limits.ts";
import { spellOut } from "./prose.ts";

/** These draws ride on ordinary commands, which have little time. */
const MOST_DRAWS_IN_TEXTS = 50;

/**
 * Randomness that is not the game's dice. It follows from the message, because a command that stops to read a page
 * runs again and must land on the same page.
 */
export function randomForTexts({ receivedAt, eventId, from }: Context, purpose: string): Random {
  let state = 0;
  for (const character of `${purpose} ${receivedAt} ${eventId} ${from.id}`)
    state = Math.imul(state ^ character.charCodeAt(0), 0x01000193);
  return (sides: number): number => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * sides) + 1;
  };
}

/**
 * One draw from each named deck, for use inside the bot's own sentences. A deck that is missing or loops is left out.
 * It calls `records.need` for the shelves unless `shelfSlots` were read, then for the outlines, and for a large file's pages.
 */
export function drawForTexts(context: Context, names: Iterable<string>): ReadonlyMap<string, string> {
  const wanted = [...new Set(names)];
  const all = filesIn(context);
  const files = openFiles(
    context,
    all,
    wanted.flatMap((name) => fileOffering(all, name) ?? []),
  );
  const table = {
    ...tableOf(context),
    files,
    random: randomForTexts(context, "draws"),
    mostDraws: MOST_DRAWS_IN_TEXTS,
  };
  const drawn = wanted.flatMap((name): { name: string; pieces: Piece[] }[] => {
    try {
      const pieces = new Dealer(table).drawNamed(name, true);
      return pieces ? [{ name, pieces }] : [];
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
  const texts = spellOut(
    context.records,
    drawn.map(({ pieces }) => pieces),
    LONGEST_RESULT,
  );
  return new Map(drawn.map(({ name }, at) => [name, clip(texts[at]?.trim() ?? "", LONGEST_RESULT)]));
}
