import type { Context as Request } from "hono";
import { Hono } from "hono/tiny";
import * as v from "valibot";
import { CELL_KINDS } from "../../../cards/layout/shapes.ts";
import type { Context, Reads } from "../../../core/context.ts";
import { playerOf } from "../../../core/player.ts";
import { cards } from "../../../core/records/card.ts";
import type { Errand } from "../../../core/request/errand.ts";
import { placeReads } from "../../../features/desk/index.ts";
import { discard, revive } from "../../../features/sheet/bin.ts";
import { rosterReads } from "../../../features/sheet/collection.ts";
import { jsonBody } from "../../problem.ts";
import { type Acting, act } from "../act.ts";
import { requirePlace } from "../places.ts";
import type { Desk } from "../session.ts";
import { collectionOf, copyCard, makeCard, useCard } from "./collection.ts";
import { LONGEST_TYPED, MOST_EDITS } from "./shapes.ts";
import { editCard, ownCard, sheetOf, takeBack } from "./sheet.ts";

const LARGEST_ADJUSTMENT = 999_999;

const Id = v.pipe(v.string(), v.maxLength(200));
const Typed = v.pipe(v.string(), v.maxLength(LONGEST_TYPED));
const Amount = v.pipe(v.number(), v.integer(), v.minValue(-LARGEST_ADJUSTMENT), v.maxValue(LARGEST_ADJUSTMENT));

const EditSchema = v.union([
  v.object({ kind: v.picklist(CELL_KINDS), name: Typed, was: Typed, to: Typed }),
  v.object({ kind: v.literal("value"), name: Typed, by: Amount }),
]);
const EditsSchema = v.object({
  once: v.pipe(Id, v.minLength(8)),
  edits: v.pipe(v.array(EditSchema), v.maxLength(MOST_EDITS)),
});
const UndoSchema = v.object({ stamp: Id, count: v.pipe(v.number(), v.integer(), v.minValue(1)) });

interface Options extends Acting, Pick<Errand<unknown>, "vital"> {
  readonly card?: string | null;
  readonly owned?: Reads["owned"];
}

/** Runs an errand with the visitor's list of cards loaded, and the card that the request names. */
async function answer(request: Request<Desk>, options: Options, run: Errand<object>["run"]): Promise<Response> {
  const { card = request.req.param("id"), owned = [], vital } = options;
  const roster = rosterReads({ from: request.var.visitor });
  const reads = {
    slots: [...(roster.slots ?? []), ...(card ? [cards.at(card)] : [])],
    owned: [...(roster.owned ?? []), ...owned],
  };
  return request.json(await act(request, { reads, vital, run }, options));
}

function cardIn(request: Request<Desk>, context: Context, state?: "deleted"): ReturnType<typeof ownCard> {
  return ownCard(context, request.req.param("id") ?? "", state);
}

export const cardRoutes: Hono<Desk> = new Hono<Desk>()
  .get("/", (request) =>
    answer(request, { owned: placeReads().owned, vital: true }, (context) => ({ value: collectionOf(context) })),
  )
  .post("/", jsonBody(v.object({ name: Typed, game: Id })), (request) => {
    const { name, game } = request.req.valid("json");
    return answer(request, {}, (context) => makeCard(context, name, game));
  })
  .put("/use", jsonBody(v.object({ place: Id, card: v.nullable(Id) })), async (request) => {
    const { place: id, card } = request.req.valid("json");
    const place = await requirePlace(request, id);
    return answer(request, { place, card }, (context) => ({ value: {}, changes: useCard(context, card) }));
  })
  .get("/:id", (request) =>
    answer(request, { vital: true }, (context) => ({ value: sheetOf(context, cardIn(request, context)) })),
  )
  .patch("/:id", jsonBody(EditsSchema), (request) => {
    const { once, edits } = request.req.valid("json");
    return answer(request, { once }, (context, isRepeat) => {
      const record = cardIn(request, context);
      if (isRepeat) return { value: { sheet: sheetOf(context, record), hitches: [], warnings: [] } };
      return editCard(context, record, edits);
    });
  })
  .post("/:id/undo", jsonBody(UndoSchema), (request) => {
    const { count, stamp } = request.req.valid("json");
    return answer(request, {}, (context) => takeBack(context, cardIn(request, context), count, stamp));
  })
  .post("/:id/copy", (request) => answer(request, {}, (context) => copyCard(context, request.req.param("id"))))
  .delete("/:id", (request) =>
    answer(request, { vital: true }, (context) => ({ value: {}, changes: discard(context, cardIn(request, context)) })),
  )
  .post("/:id/restore", (request) =>
    answer(request, {}, (context) => {
      const { changes } = revive(context, playerOf(context), cardIn(request, context, "deleted"));
      return { value: {}, changes };
    }),
  );
