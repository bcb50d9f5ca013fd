import { describe, expect, test } from "vitest";
import { eventually } from "../support/mock-server.ts";
import { onebotEvent } from "../support/onebot.ts";
import { qqEvent } from "../support/qq.ts";
import { startProbes } from "./probe.ts";

const { worker, qq, qqApi, onebot, connect } = await startProbes();

const texts = (client) => client.actions.map(({ text }) => text);

/** A client whose command is applied, and which never acknowledges the reply. */
async function deaf(account) {
  const client = await connect({ account });
  client.retcode = null;
  await client.say(".count", { user: account + 1000 });
  return client;
}

describe("a reply that is lost with its socket", () => {
  test.each([
    ["closed", 1, (client) => client.close()],
    ["cut", 2, (client) => client.socket.terminate()],
    ["left to look open", 3, () => {}],
  ])("is sent once on the next connection, if the old one was %s", async (_how, account, lose) => {
    const options = { account: account + 10 };
    const old = await deaf(options.account);
    await lose(old);
    const fresh = await connect(options);
    await fresh.waitFor(({ text }) => text === "count 1");
    old.socket.terminate();
    await fresh.say(".where");
    await fresh.close();
    const last = await connect(options);
    await last.say(".where");
    expect([texts(fresh), texts(last)]).toEqual([["count 1", "socket"], ["socket"]]);
  });
});

describe("a redelivery", () => {
  test("by HTTP gets the same reply, and changes nothing", async () => {
    const event = onebotEvent(".count", { user: 21 });
    expect([await onebot.deliver(event), await onebot.deliver(event)]).toEqual(["count 1", "count 1"]);
    expect(await onebot.say(".count", { user: 21 })).toBe("count 2");
  });

  test("down a socket is silent if the reply went out, and is answered after a restart", async () => {
    const event = onebotEvent(".count", { user: 22 });
    const client = await connect();
    client.send(event);
    client.send(event);
    await client.waitFor(({ text }) => text === "count 1");
    await client.say(".where", { user: 22 });
    expect(texts(client)).toEqual(["count 1", "socket"]);
    await worker.restart();
    const fresh = await connect();
    fresh.send(event);
    await fresh.waitFor(({ text }) => text === "count 1");
  });

  test("on QQ is answered if the reply failed, and in another isolate under the same number, so that it shows once", async () => {
    qqApi.fail(400, { times: 1, path: /messages$/ });
    const event = qqEvent(".count");
    const tries = () => qqApi.calls.filter(({ body, status }) => body.msg_id === event.d.id && status);
    for (const count of [1, 2, 3]) {
      if (count === 3) await worker.restart();
      await qq.deliver(event);
      await eventually(() => tries().length === count && worker.output.includes("qq_send_failed"));
    }
    expect(qqApi.repliesTo(event).map(({ body }) => body.content)).toEqual(["count 1"]);
  });

  test("repeats a hidden roll's seal, and neither stores nor sends its result again", async () => {
    const client = await connect();
    const event = onebotEvent(".rh d6 暗号", { user: 23 });
    const seal = await onebot.deliver(event);
    expect([await onebot.deliver(event), client.actions.length]).toEqual([seal, 1]);
    expect(await stored()).not.toContain("暗号");
  });
});

async function stored() {
  return JSON.stringify((await (await worker.database()).prepare("select * from receipts").all()).results);
}

test("a plain roll's reply is not stored, and a change's goes with its sender", async () => {
  await qq.say(".r d6 随手");
  await onebot.say(".nn 某某人", { user: 24 });
  expect([(await stored()).includes("随手"), (await stored()).includes("某某人")]).toEqual([false, true]);
  for (const text of [".forget me", ".forget me confirm"]) await onebot.say(text, { user: 24 });
  expect(await stored()).not.toMatch(/某某人|onebot:24"/);
});
