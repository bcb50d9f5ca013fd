import { afterAll, expect, test } from "vitest";
import { qqEvent, qqHeaders } from "../support/qq.ts";
import { startWorker } from "../support/worker.ts";

// The vectors are those of QQ's documentation and of its Go SDK, tencent-connect/botgo.
const SECRET = "DG5g3B4j9X2KOErG";
const CHALLENGE = { plain_token: "Arq0D5A61EgUu4OxUvOp", event_ts: "1725442341" };

const worker = await startWorker({ settings: { QQ_APP_SECRET: SECRET } });
afterAll(() => worker.stop());

const bodyOf = (d) => JSON.stringify({ op: 13, d });
const post = (body, headers) => worker.fetch("/qq", { method: "POST", body, headers });

test("the address check gives the published signature, whether or not it is itself signed", async () => {
  const body = bodyOf(CHALLENGE);
  for (const headers of [{}, qqHeaders(body, undefined, SECRET)]) {
    expect(await (await post(body, headers)).json()).toEqual({
      plain_token: CHALLENGE.plain_token,
      signature:
        "87befc99c42c651b3aac0278e71ada338433ae26fcb24307bdc5ad38c1adc2d01bcfcadc0842edac85e85205028a1132afe09280305f13aa6909ffc2d652c706",
    });
  }
});

test("an address check with a wrong signature gets 401", async () => {
  const body = bodyOf(CHALLENGE);
  expect((await post(body, qqHeaders(body, undefined, "another secret"))).status).toBe(401);
});

test.each([
  { plain_token: '{"op":0,"t":"GROUP_DEL_ROBOT","d":{"group_openid":"A"}}' },
  { plain_token: ' {"op":0}' },
  { plain_token: "}", event_ts: '1725442341{"op":0' },
  { plain_token: JSON.stringify(qqEvent(".r")) },
  { plain_token: "a".repeat(129) },
  { plain_token: "" },
  { event_ts: "" },
])("the address check signs nothing that could pass for an event: %#", async (change) => {
  const body = bodyOf({ ...CHALLENGE, ...change });
  expect((await post(body)).status).toBe(401);
  expect((await post(body, qqHeaders(body, undefined, SECRET))).status).toBe(400);
});
