import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Hono } from "hono/tiny";
import { LARGEST_LINE } from "../../backup/shapes.ts";
import type { Api } from "../sign-in.ts";
import { backupSteps } from "./steps.ts";

interface BackupWorkshop {
  backup(request: Request): Promise<Response>;
}

/** A page's JSON costs more than the Worker's 10 ms, so the Worker only passes its bytes to and from a Durable Object. */
async function handOver({ req, env }: Context<Api>): Promise<Response> {
  const body = req.method === "POST" ? await req.arrayBuffer() : undefined;
  const request = new Request(req.url, { method: req.method, headers: req.raw.headers, body });
  const workshop = env.WORKSHOPS?.getByName("backup") as unknown as BackupWorkshop | undefined;
  return workshop === undefined ? backupSteps.fetch(request, env) : workshop.backup(request);
}

export const backupRoutes: Hono<Api> = new Hono<Api>()
  .get("/", handOver)
  .on("POST", ["/read", "/plan", "/begin", "/clear", "/write", "/end"], bodyLimit({ maxSize: LARGEST_LINE }), handOver);
