import { bodyLimit } from "hono/body-limit";
import { Hono } from "hono/tiny";
import { LARGEST_LINE } from "../../backup/shapes.ts";
import { handOver } from "../hand-over.ts";
import type { Api } from "../sign-in.ts";
import { backupSteps } from "./steps.ts";

const inWorkshop = handOver("backup", "backup", backupSteps);

export const backupRoutes: Hono<Api> = new Hono<Api>()
  .get("/", inWorkshop)
  .on(
    "POST",
    ["/read", "/plan", "/begin", "/clear", "/write", "/end"],
    bodyLimit({ maxSize: LARGEST_LINE }),
    inWorkshop,
  );
