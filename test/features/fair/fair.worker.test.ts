import { afterAll, beforeAll, expect, test } from "vitest";
import { voiceOf } from "../../../src/core/messages/voice.ts";
import { verifyRound } from "../../../src/features/fair/verify.ts";
import { startMeteredWorker } from "../../support/meter.ts";
import { eventually } from "../../support/mock-server.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../../support/onebot.ts";
import { qqClient, qqEvent, startQqApi } from "../../support/qq.ts";
import { startWorker } from "../../support/worker.ts";

let api;
beforeAll(async () => {
  api = await startQqApi();
});
afterAll(() => api.stop());

test("thirty simultaneous and redelivered rolls take the numbers from 1, and the round verifies after a restart", async () => {
  const worker = await startWorker({ settings: api.settings });
  try {
    const { say, deliver } = qqClient(worker, api);
    const chat = [await say(".fair on", { role: "admin" }), await say(".fair phrase see example.com")];
    const events = Array.from({ length: 30 }, (_, index) => qqEvent(".r d20+2d6", { user: `player${index}` }));
    await Promise.all([...events, ...events.slice(0, 10)].map(deliver));
    await eventually(() => events.every((event) => api.repliesTo(event).length > 0));
    await worker.restart();
    await Promise.all(events.slice(10, 20).map(deliver));
    chat.push(await say(".r d100"));
    // The round's file is sent first, and then the text.
    const reveal = await deliver(qqEvent(".fair reveal", { role: "admin" }));
    chat.push(await eventually(() => api.repliesTo(reveal).find(({ body }) => body.content)?.body.content));

    const told = events.map((event) => [...new Set(api.repliesTo(event).map(({ body }) => body.content))]);
    expect(told.map(({ length }) => length)).toEqual(Array(30).fill(1));
    const numbers = told.map(([text]) => Number(/⚖ #(\d+)/.exec(text)?.[1])).sort((a, b) => a - b);
    expect(numbers).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
    expect(chat[2]).toContain("⚖ #31 ");
    const { holds, findings } = verifyRound([...chat, ...told.flat()].join("\n"));
    expect(holds, findings.map((finding) => finding(voiceOf("en"))).join("\n")).toBe(true);
  } finally {
    await worker.stop();
  }
});

test("a verifiable roll writes at most 2 more rows than a plain one", async () => {
  const worker = await startMeteredWorker(ONEBOT_SETTINGS);
  try {
    const say = (text) => onebotClient(worker).say(text, { role: "admin" });
    const plain = await worker.cost(() => say(".r 2d6"));
    await say(".fair on");
    await say(".fair phrase x");
    const { rowsWritten } = await worker.cost(async () => expect(await say(".r 2d6")).toContain("⚖ #1 "));
    expect(rowsWritten - plain.rowsWritten).toBeLessThanOrEqual(2);
  } finally {
    await worker.stop();
  }
});
