import { expect, test } from "vitest";
import { ONEBOT_SETTINGS, onebotClient } from "../../support/onebot.ts";
import { startWorker } from "../../support/worker.ts";

test("in the Worker, a failed check outlives a restart and is rerolled only once", async () => {
  const worker = await startWorker({ settings: ONEBOT_SETTINGS });
  try {
    const client = onebotClient(worker);
    const say = (text) => client.say(text, { role: "admin" });
    for (const text of [".set dnd", ".config naturals attacks", ".st 激励:3", ".rc 隐匿 dc30"]) await say(text);
    await worker.restart();
    const replies = await Promise.all([say(".inspire"), say(".inspire")]);
    expect(replies.filter((reply) => reply.includes("还剩 2 点"))).toHaveLength(1);
    expect(replies.filter((reply) => reply.includes("没有可重掷"))).toHaveLength(1);
  } finally {
    await worker.stop();
  }
});
