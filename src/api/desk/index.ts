import type { Context, Next } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Hono } from "hono/tiny";
import { phrase } from "../../core/messages/voice.ts";
import type { Env } from "../../env.ts";
import type { Visitor } from "../../features/desk/index.ts";
import { workshopNamed, workshopNumber } from "../../workshops.ts";
import { buffered } from "../hand-over.ts";
import { answerProblem, Problem, unknownRoute } from "../problem.ts";
import { refusalAsProblem } from "./act.ts";
import { linkedRoutes, requireLink } from "./logs.ts";
import { deskApiText } from "./messages.ts";
import { playerRoutes } from "./routes.ts";
import { type Desk, playerSessionRoutes, requirePlayer } from "./session.ts";

interface DeskWorkshop {
  desk(request: Request, visitor: Visitor): Promise<Response>;
}

const LARGEST_BODY = 4 * 1024 * 1024;

/** None of these workshops also answers chat. */
const DESKS = 4;

const visitors = new WeakMap<Request, Visitor>();

function tooLarge(): never {
  throw new Problem(413, "tooLarge", phrase(deskApiText.tooLarge));
}

const admitted = new Hono<Desk>()
  .onError((error, context) => answerProblem(refusalAsProblem(error) as Error, context))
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
  const workshop = workshopNamed<DeskWorkshop>(env, `desk-${workshopNumber(visitor.id, DESKS)}`);
  if (workshop === undefined) return void (await next());
  return workshop.desk(await buffered(req), visitor);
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
