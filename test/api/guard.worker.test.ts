import { afterAll, afterEach, expect, test } from "vitest";
import { callApi, OPERATOR_KEY, signIn } from "../support/operator.ts";
import { startWorker } from "../support/worker.ts";

const WEEK_MS = 7 * 24 * 3_600_000;

const settings = { OPERATOR_KEY };
const worker = await startWorker({ settings, entry: "test/api/clocked-worker.ts" });
afterAll(() => worker.stop());
afterEach(() => worker.fetch("/clock?ahead=0"));

/** Every route that the router knows, so that a new one is tried without being listed. Each is tried with what it takes. */
const routes = (await (await worker.fetch("/routes")).json()).flatMap(({ method, path }) =>
  (method === "ALL" ? ["GET", "POST", "PUT", "PATCH", "DELETE"] : [method]).map(
    (each) => `${each} ${path.replace(/:[^/]+|\*/g, "1")}`,
  ),
);

async function expectEverywhere(status, headers) {
  for (const route of new Set(routes)) {
    const [method, path] = route.split(" ");
    const answer = await callApi(worker, method, path, method === "GET" ? undefined : {}, headers);
    expect(answer.status, route).toBe(status);
    expect(Object.keys(answer.body), route).toEqual(["error", "message"]);
  }
}

test("every route refuses a stranger, and a forged cookie", async () => {
  expect(routes).toContain("POST /session");
  await expectEverywhere(401, {});
  const { cookie } = await signIn(worker);
  await expectEverywhere(401, { cookie: cookie.replace("=1", "=2") });
});

test("every route refuses an expired session", async () => {
  const call = await signIn(worker);
  await worker.fetch(`/clock?ahead=${WEEK_MS - 60_000}`);
  expect((await call("GET", "/session")).status).toBe(200);
  await worker.fetch(`/clock?ahead=${WEEK_MS}`);
  await expectEverywhere(401, { cookie: call.cookie });
});

test("every route refuses a foreign origin, even with a session", async () => {
  const { cookie } = await signIn(worker);
  await expectEverywhere(403, { cookie, origin: "https://elsewhere.example" });
  await expectEverywhere(403, { cookie, origin: "null", "content-type": "text/plain" });
  expect((await worker.fetch("/api/session", { method: "DELETE", headers: { cookie } })).status).toBe(403);
});

test("the cookie is HttpOnly and SameSite, holds no key, and is withdrawn on signing out", async () => {
  const { headers } = await callApi(worker, "POST", "/session", { key: ` ${OPERATOR_KEY}\n` });
  expect(headers.get("set-cookie")).toMatch(/Max-Age=604800; Path=\/api; HttpOnly; SameSite=Strict/);
  expect(headers.get("set-cookie")).not.toContain(OPERATOR_KEY);
  expect(headers.get("cache-control")).toBe("no-store");
  const call = await signIn(worker);
  expect((await call("DELETE", "/session")).headers.get("set-cookie")).toContain("Max-Age=0");
  expect((await call("GET", "/nothing", undefined, { "accept-language": "zh-CN" })).body.message).toMatch(/不存在/);
});

test("wrong keys are slowed and turned away, and the operator still gets in from the same address", async () => {
  const tries = Array.from({ length: 30 }, (_, at) => callApi(worker, "POST", "/session", { key: `wrong-${at}` }));
  const statuses = (await Promise.all(tries)).map(({ status }) => status);
  expect(new Set(statuses)).toEqual(new Set([401, 429]));
  expect((await (await signIn(worker))("GET", "/session")).status).toBe(200);
});

test("a new key ends the sessions, and a short one closes every route", async () => {
  const { cookie } = await signIn(worker);
  settings.OPERATOR_KEY = "another-operator-key";
  await worker.restart();
  await expectEverywhere(401, { cookie });
  settings.OPERATOR_KEY = "fifteen-letters";
  await worker.restart();
  const { status, body } = await callApi(worker, "POST", "/session", { key: "fifteen-letters" });
  expect([status, body.error]).toEqual([403, "closed"]);
  expect((await callApi(worker, "GET", "/setup", undefined, { cookie })).status).toBe(403);
});
