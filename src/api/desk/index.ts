import type { Context, Next } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Hono } from "hono/tiny";
import { phrase } from "../../core/messages/voice.ts";
import type { Env } from "../../env.ts";
import type { Visitor } from "../../features/desk/index.ts";
import { apiText } from "../messages.ts";
import { answerProblem, Problem } from "../problem.ts";
import { asProblem } from "./act.ts";
import { linkedRoutes, requireLink } from "./logs.ts";
import { deskApiText } from "./messages.ts";
import { playerRoutes } from "./routes.ts";
import { type Desk, playerSessionRoutes, requirePlayer } from "./session.ts";

interface DeskWorkshop {
  desk(request: Request, visitor: Visitor): Promise<Response>;
}

const LARGEST_BODY = 4 * 1024 * 1024;

/** An object runs one thing at a time, so people are spread over several, and none of them also answers chat. */
const DESKS = 4;

const visitors = new WeakMap<Request, Visitor>();

function unknownRoute(): never {
  throw new Problem(404, "unknownRoute", phrase(apiText.unknownRoute));
}

function tooLarge(): never {
  throw new Problem(413, "tooLarge", phrase(deskApiText.tooLarge));
}

const admitted = new Hono<Desk>()
  .onError((error, context) => answerProblem(asProblem(error) as Error, context))
  .use((context, next) => {
    context.set("visitor", visitors.get(context.req.raw) as Visitor);
    return next();
  })
  .route("/api/desk", playerRoutes)
  .route("/api/linked", linkedRoutes)
  .all("*", unknownRoute);

/** What the Durable Object does, for a request that has passed `requirePlayer` or `requireLink`. */
export async function serveDesk(request: Request, visitor: Visitor, env: Env): Promise<Response> {
  visitors.set(request, visitor);
  return admitted.fetch(request, env);
}

/** A sheet with its history, a file or a log can cost more than the Worker's 10 ms, so the Worker only passes bytes on. */
async function handOver({ req, env, var: { visitor } }: Context<Desk>, next: Next): Promise<Response | undefined> {
  const number = [...visitor.id].reduce((sum, character) => sum + character.charCodeAt(0), 0) % DESKS;
  const workshop = env.WORKSHOPS?.getByName(`desk-${number}`) as unknown as DeskWorkshop | undefined;
  if (workshop === undefined) return void (await next());
  const body = req.raw.body === null ? undefined : await req.arrayBuffer();
  return workshop.desk(new Request(req.url, { method: req.method, headers: req.raw.headers, body }), visitor);
}

/** Everything under `/api/desk/`. It needs no OPERATOR_KEY. */
export const deskRoutes: Hono<Desk> = new Hono<Desk>()
  .route("/session", playerSessionRoutes)
  .use(requirePlayer, bodyLimit({ maxSize: LARGEST_BODY, onError: tooLarge }), handOver)
  .route("/", playerRoutes)
  .all("*", unknownRoute);

/** Everything under `/api/linked/`, where a log's public link takes the place of a session. */
export const publicRoutes: Hono<Desk> = new Hono<Desk>()
  .get("/:token/*", requireLink, handOver)
  .route("/", linkedRoutes);
