import { describe, expect, test } from "vitest";
import { eventually } from "../support/mock-server.ts";
import { startProbes } from "./probe.ts";

const { worker, discord, discordApi, qq, onebot, connect } = await startProbes();

const fault = (body) => worker.fetch("/fault", { method: "POST", body });

describe.each([
  ["Discord", async (text, user) => (await discord.say(text, { user, locale: "zh-CN" })).text],
  ["QQ", (text, user) => qq.say(text, { user })],
  ["OneBot", (text, user) => onebot.say(text, { user })],
])("on %s", (_name, say) => {
  test.each([
    [".where", "worker"],
    [".where heavy", "workshop"],
    [`.where ${"x".repeat(400)}`, "workshop"],
  ])("a command runs where its weight says (%#)", async (text, place) => {
    expect(await say(text, "1")).toBe(place);
  });

  test("an unreachable workshop changes nothing, and says so", async () => {
    await fault("before");
    expect(await say(".count", "2")).toContain("未作改动");
    expect(await say(".count", "2")).toBe("count 1");
  });

  test("a workshop that goes on after it was given up cannot apply the command", async () => {
    await fault("late");
    expect(await say(".count", "3")).toContain("未作改动");
    await new Promise((resolve) => setTimeout(resolve, 1500));
    expect(await say(".count", "3")).toBe("count 1");
  });
});

test("a change whose answer is lost is told as done, and is not doubled", async () => {
  await fault("after");
  expect(await onebot.say(".count", { user: 4 })).toContain("已执行");
  expect(await onebot.say(".count", { user: 4 })).toBe("count 2");
});

test("a slow workshop fills in the response that the Worker deferred", async () => {
  await fault("slow");
  const { type, token } = await discord.say(".count", { user: "5" });
  const { method, body } = await eventually(() => discordApi.sentWith(token)[0]);
  expect([type, method, body.content]).toEqual([5, "PATCH", "count 1"]);
});

test("a socket's object does heavy work itself", async () => {
  expect(await (await connect()).say(".where heavy")).toBe("socket");
});

test("long chat is not handed on", async () => {
  await fault("before");
  expect(await onebot.say("很长的话".repeat(200))).toBe("");
  expect(await onebot.say(".count", { user: 6 })).toContain("未作改动");
});
