import { Hono } from "hono/tiny";
import * as v from "valibot";
import type { Card } from "../../cards/card.ts";
import type { Context } from "../../core/context.ts";
import type { Done } from "../../core/request/errand.ts";
import { saveBestiary } from "../../features/npc/import.ts";
import { MOST_NON_PLAYERS } from "../../features/npc/index.ts";
import { keepAsNew, keepAsUpdate, MOST_CARDS, readExport, readerFor, rosterReads } from "../../features/sheet/index.ts";
import { jsonBody } from "../problem.ts";
import { act } from "./act.ts";
import { requireKeeper, requirePlace } from "./places.ts";
import type { Desk } from "./session.ts";

/** Three times the largest card that can be stored. */
const LONGEST_CARD = 48 * 1024;

const Id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));

/** Files are read in the browser. Each card comes as the lines of an export, and so passes every check that `.st` makes. */
function cardList(most: number): v.GenericSchema<string[]> {
  return v.pipe(v.array(v.pipe(v.string(), v.maxLength(LONGEST_CARD))), v.minLength(1), v.maxLength(most));
}

const CardsSchema = v.pipe(
  v.object({
    once: Id,
    cards: cardList(MOST_CARDS),
    update: v.optional(v.object({ id: Id, isWhole: v.boolean() })),
    place: v.optional(Id),
  }),
  v.check(({ cards, update }) => update === undefined || cards.length === 1),
);

const NonPlayersSchema = v.object({ once: Id, cards: cardList(MOST_NON_PLAYERS), place: Id });

function readCards(context: Context, exported: readonly string[]): Card[] {
  return readExport(readerFor(context), exported.join("\n"), []);
}

function storeCards(
  context: Context,
  { cards: exported, update, place }: v.InferOutput<typeof CardsSchema>,
  isRepeat: boolean,
): Done<string[]> {
  const given = readCards(context, exported);
  const [first] = given;
  if (isRepeat || first === undefined) return { value: given.map(({ name }) => name) };
  const use = place !== undefined;
  const { cards, changes } =
    update === undefined ? keepAsNew(context, given, use) : keepAsUpdate(context, update, first, use);
  return { value: cards.map(({ name }) => name), changes };
}

export const importRoutes: Hono<Desk> = new Hono<Desk>()
  .post("/cards", jsonBody(CardsSchema), async (context) => {
    const body = context.req.valid("json");
    const place = body.place === undefined ? undefined : await requirePlace(context, body.place);
    const reads = rosterReads({ from: context.var.visitor });
    const names = await act(
      context,
      { reads, run: (loaded, isRepeat) => storeCards(loaded, body, isRepeat) },
      { place, once: body.once },
    );
    return context.json({ names });
  })
  .post("/non-players", jsonBody(NonPlayersSchema), async (context) => {
    const { once, cards, place } = context.req.valid("json");
    const run = (loaded: Context): Done<readonly string[]> => {
      const { lines, changes } = saveBestiary(loaded, readCards(loaded, cards), "never");
      return { value: lines, changes };
    };
    return context.json({ lines: await act(context, { run }, { place: await requireKeeper(context, place), once }) });
  });
