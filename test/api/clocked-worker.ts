// The real Worker with a clock that `GET /clock?ahead=MS` moves, and its list of routes at `GET /routes`.
import { api } from "../../src/api/index.ts";
import worker from "../../src/index.ts";

export * from "../../src/index.ts";

const realNow = Date.now;

export default {
  ...worker,
  fetch(request, env, context) {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === "/routes") return Response.json(api.routes);
    if (pathname !== "/clock") return worker.fetch(request, env, context);
    const ahead = Number(searchParams.get("ahead"));
    Date.now = () => realNow() + ahead;
    return new Response();
  },
};
