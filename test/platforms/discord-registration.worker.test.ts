import { afterAll, afterEach, describe, expect, test } from "vitest";
import { DISCORD_BOT_TOKEN, discordClient, startDiscordApi } from "../support/discord.ts";
import { eventually } from "../support/mock-server.ts";
import { startWorker } from "../support/worker.ts";

const api = await startDiscordApi();
afterAll(() => api.stop());
afterEach(() => {
  api.recover();
  api.calls.length = 0;
});

describe("the Worker", () => {
  const ping = async (worker) => (await discordClient(worker).post({ type: 1 })).json();
  async function stored(worker) {
    const body = await (await worker.database()).prepare("select body from records").first("body");
    return JSON.parse(body ?? "{}");
  }
  const store = async (worker, value) =>
    (await worker.database()).prepare("update records set body = ?").bind(JSON.stringify(value)).run();
  const settled = (worker) =>
    eventually(async () => /^\{"hash":"\w{64}"\}$/.test(JSON.stringify(await stored(worker))));
  /** The check reaches its object and reads D1 once, which takes fewer turns than these rolls do. */
  const visit = async (worker) => {
    for (let round = 0; round < 5; round++) await discordClient(worker).slash("r");
  };

  test("registers on a signed request, once, and again only when the commands have changed", async ({
    onTestFinished,
  }) => {
    const worker = await startWorker({ settings: api.settings });
    onTestFinished(() => worker.stop());
    await worker.fetch("/discord", { method: "POST", body: '{"type":1}' });
    expect(await stored(worker)).toEqual({});
    expect(await Promise.all([ping(worker), ping(worker), ping(worker)])).toEqual(Array(3).fill({ type: 1 }));
    await settled(worker);
    await worker.restart();
    await visit(worker);
    expect(api.calls).toHaveLength(1);

    await store(worker, { hash: "older" });
    await worker.restart();
    await ping(worker);
    await settled(worker);
    expect(api.calls).toHaveLength(2);
  });

  test("registers by itself where it has no workshop", async ({ onTestFinished }) => {
    const worker = await startWorker({ settings: api.settings, entry: "test/platforms/workshopless-worker.ts" });
    onTestFinished(() => worker.stop());
    await ping(worker);
    await settled(worker);
    expect([api.calls.length, worker.output]).toEqual([1, ""]);
  });

  test("backs off after a failure, across restarts, and still answers", async ({ onTestFinished }) => {
    const worker = await startWorker({ settings: api.settings });
    onTestFinished(() => worker.stop());
    api.fail(500);
    await ping(worker);
    await eventually(() => worker.output.includes("discord_registration_failed"));
    await visit(worker);
    await worker.restart();
    await visit(worker);
    expect(api.calls).toHaveLength(1);
    expect(worker.output).not.toContain(DISCORD_BOT_TOKEN);

    api.recover();
    const { hash, pending } = await stored(worker);
    await store(worker, { hash, pending: { ...pending, retryAt: 0 } });
    await worker.restart();
    await ping(worker);
    await settled(worker);
    expect(api.calls).toHaveLength(2);
  });
});
