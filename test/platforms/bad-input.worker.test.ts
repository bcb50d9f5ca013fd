import { createHmac } from "node:crypto";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { DISCORD_PUBLIC_KEY, discordHeaders, discordInteraction, slashData } from "../support/discord.ts";
import { connectOneBot, ONEBOT_TOKEN, onebotEvent } from "../support/onebot.ts";
import { qqEvent, qqHeaders, startQqApi } from "../support/qq.ts";
import { startWorker } from "../support/worker.ts";

const qq = await startQqApi();
const worker = await startWorker({
  settings: { DISCORD_PUBLIC_KEY, DISCORD_API_BASE: qq.url, ONEBOT_TOKEN, COMMANDS_PER_MINUTE: 0, ...qq.settings },
});
const unconfigured = await startWorker({ settings: { DISCORD_PUBLIC_KEY: "not a key", QQ_APP_SECRET: " " } });
afterAll(() => Promise.all([worker.stop(), unconfigured.stop(), qq.stop()]));

const onebotHeaders = (body, token = ONEBOT_TOKEN) => ({
  "x-signature": `sha1=${createHmac("sha1", token).update(body).digest("hex")}`,
});

const PLATFORMS = [
  {
    path: "/discord",
    sign: discordHeaders,
    header: "x-signature-ed25519",
    valid: discordInteraction(2, slashData("r", { expr: "d6" })),
    unknown: [{ type: 99 }],
    invalid: [
      { type: "2" },
      { type: 2 },
      discordInteraction(2, "r"),
      discordInteraction(2, {}, { more: { member: null } }),
    ],
  },
  {
    path: "/qq",
    sign: qqHeaders,
    header: "x-signature-ed25519",
    valid: qqEvent(".r d6"),
    unknown: [{ op: 0, t: "FRIEND_ADD", d: {} }, { op: 0, t: "constructor" }, { op: 11 }],
    invalid: [
      { op: 0 },
      { op: 13, d: {} },
      qqEvent("", { more: { author: {} } }),
      qqEvent("", { group: "../users/X" }),
    ],
  },
  {
    path: "/onebot",
    sign: onebotHeaders,
    header: "x-signature",
    valid: onebotEvent(".r d6"),
    unknown: [{ post_type: "meta_event" }, { post_type: "request" }, { post_type: "message", message_type: "guild" }],
    invalid: [{ post_type: "message" }, { ...onebotEvent(".r"), message: 5 }, { ...onebotEvent(".r"), group_id: null }],
  },
];

async function statusOf(path, body, headers, target = worker) {
  const response = await target.fetch(path, { method: "POST", body, headers, duplex: "half" });
  await response.arrayBuffer();
  return response.status;
}

/** The value with one of its parts, at any depth, replaced. */
function mutated(value, picks, replacement) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (picks.length === 0 || keys.length === 0) return replacement;
  const key = keys[picks[0] % keys.length];
  return Object.assign(structuredClone(value), { [key]: mutated(value[key], picks.slice(1), replacement) });
}

describe.each(PLATFORMS)("$path", ({ path, sign, header, valid, unknown, invalid }) => {
  const body = JSON.stringify(valid);
  const signed = (text) => statusOf(path, text, sign(text));

  test("a signed event gets 200", async () => {
    expect(await signed(body)).toBe(200);
  });

  test("a missing signature, or one for another body, gets 401", async () => {
    expect(await statusOf(path, body, {})).toBe(401);
    expect(await statusOf(path, "{", {})).toBe(401);
    expect(await statusOf(path, undefined, {})).toBe(401);
    expect(await statusOf(path, `${body} `, sign(body))).toBe(401);
  });

  test("a malformed signature gets 401", async () => {
    const good = sign(body)[header];
    for (const bad of ["", "zz", good.slice(0, -1), good.slice(0, -2), `${good}00`, `${good.slice(0, -1)}g`])
      expect(await statusOf(path, body, { ...sign(body), [header]: bad }), bad).toBe(401);
  });

  test("with no usable secret, even a signed event gets 401", async () => {
    expect(await statusOf(path, body, sign(body), unconfigured)).toBe(401);
  });

  test("a signed body that is no event gets 400", async () => {
    for (const text of ["", "{", "null", "[]", '"text"', "{}", ...invalid.map((event) => JSON.stringify(event))])
      expect(await signed(text), text).toBe(400);
  });

  test("an unknown kind of event is acknowledged", async () => {
    for (const event of unknown) expect(await signed(JSON.stringify(event))).toBeOneOf([200, 204]);
  });

  test("a body over 256 KB gets 413, with or without its length or a signature", async () => {
    const largest = body.padEnd(256 * 1024);
    expect(await signed(largest)).toBe(200);
    expect(await statusOf(path, new Blob([largest]).stream(), sign(largest))).toBe(200);
    for (let round = 0; round < 5; round++) {
      expect(await signed(`${largest} `)).toBe(413);
      expect(await statusOf(path, "x".repeat(2_000_000), {})).toBe(413);
      expect(await statusOf(path, new Blob([largest, largest]).stream(), {})).toBe(413);
    }
  });

  test("no damage to a signed event gives a server error", async () => {
    const damage = fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 4 }), fc.jsonValue({ maxDepth: 1 }));
    const holds = fc.asyncProperty(damage, async ([picks, replacement]) => {
      expect(await signed(JSON.stringify(mutated(valid, picks, replacement)))).toBeOneOf([200, 204, 400]);
    });
    await fc.assert(holds, { seed: 7, numRuns: 120 });
  });
});

test.each(PLATFORMS.slice(0, 2))(
  "$path takes a timestamp within ten minutes, and no other",
  async ({ path, sign, valid }) => {
    const body = JSON.stringify(valid);
    const now = Math.floor(Date.now() / 1000);
    for (const time of [now - 700, now + 700, "", "soon", `${now}.0`])
      expect(await statusOf(path, body, sign(body, time))).toBe(401);
    expect(await statusOf(path, body, { ...sign(body, now), "x-signature-timestamp": String(now + 1) })).toBe(401);
    expect(await statusOf(path, body, sign(body, now - 500))).toBe(200);
  },
);

test("OneBot with no token set refuses a signature made with an empty key, and an empty bearer", async () => {
  const body = JSON.stringify(onebotEvent(".r"));
  expect(await statusOf("/onebot", body, onebotHeaders(body, ""), unconfigured)).toBe(401);
  await expect(connectOneBot(unconfigured, { token: "" })).rejects.toThrow("401");
});

test("a WebSocket needs the token and an account", async () => {
  await expect(connectOneBot(worker, { token: "wrong" })).rejects.toThrow("401");
  await expect(connectOneBot(worker, { token: ONEBOT_TOKEN.toUpperCase() })).rejects.toThrow("401");
  await expect(connectOneBot(worker, { account: "" })).rejects.toThrow("400");
  expect((await worker.fetch("/onebot")).status).toBe(401);
  expect((await worker.fetch(`/onebot?access_token=${ONEBOT_TOKEN}`)).status).toBe(426);
});

test("none of it was an uncaught fault", () => {
  expect(worker.output + unconfigured.output).not.toMatch(/request_failed|command_failed|Uncaught/);
});
