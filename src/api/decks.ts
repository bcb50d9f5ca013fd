import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Hono } from "hono/tiny";
import * as v from "valibot";
import { Refusal } from "../core/refusal.ts";
import {
  deleteDeck,
  LARGEST_DECK,
  type StoredShelf,
  storeDeck,
  storedDecks,
  WHOLE_BOT,
} from "../features/decks/index.ts";
import { d1Store } from "../store/d1-store.ts";
import { handOver } from "./hand-over.ts";
import { answerProblem, jsonBody, Problem, voiceFor } from "./problem.ts";
import type { Api } from "./sign-in.ts";

/** Escaping a file as a JSON string can double it. */
const LARGEST_BODY = 3 * LARGEST_DECK;

const Name = v.pipe(v.string(), v.maxLength(300));
const Place = v.optional(v.pipe(Name, v.nonEmpty()));

function shelfOf(context: Context<Api>, place: string | undefined): StoredShelf {
  return { store: d1Store(context.env.DB), id: place || WHOLE_BOT, voice: voiceFor(context) };
}

/** What the Durable Object does, for a request that has passed the operator's guard. With no `place`, a deck serves every group. */
export const deckSteps: Hono<Api> = new Hono<Api>()
  .onError((error, context) =>
    answerProblem(error instanceof Refusal ? new Problem(422, "deckRefused", error.explain) : error, context),
  )
  .get("*", async (context) => context.json({ decks: await storedDecks(shelfOf(context, context.req.query("place"))) }))
  .post("*", jsonBody(v.object({ fileName: Name, text: v.string(), place: Place })), async (context) => {
    const { fileName, text, place } = context.req.valid("json");
    return context.json(await storeDeck(shelfOf(context, place), fileName, text));
  })
  .delete("*", jsonBody(v.object({ name: Name, place: Place })), async (context) => {
    const { name, place } = context.req.valid("json");
    return context.json(await deleteDeck(shelfOf(context, place), name));
  });

const inWorkshop = handOver("decks", "decks", deckSteps);

export const deckRoutes: Hono<Api> = new Hono<Api>()
  .get("/", inWorkshop)
  .on(["POST", "DELETE"], "/", bodyLimit({ maxSize: LARGEST_BODY }), inWorkshop);
