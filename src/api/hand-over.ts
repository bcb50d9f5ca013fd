import type { Handler, Hono, HonoRequest } from "hono";
import { workshopNamed } from "../workshops.ts";
import type { Api } from "./sign-in.ts";

type Job = "backup" | "decks" | "moveIn";
type Jobs = Record<Job, (request: Request) => Promise<Response>>;

/** The request with its body read whole, so that an object never waits on an upload. */
export async function buffered(req: HonoRequest): Promise<Request> {
  const body = req.raw.body === null ? undefined : await req.arrayBuffer();
  return new Request(req.url, { method: req.method, headers: req.raw.headers, body });
}

/**
 * For `steps` that cost more than the Worker's 10 ms. The Worker only passes the bytes to and from the workshop
 * called `name`, whose method `job` runs those steps. With no workshop, it runs them itself.
 */
export function handOver(name: string, job: Job, steps: Hono<Api>): Handler<Api> {
  return async ({ req, env }): Promise<Response> => {
    const request = await buffered(req);
    const workshop = workshopNamed<Jobs>(env, name);
    return workshop === undefined ? steps.fetch(request, env) : workshop[job](request);
  };
}
