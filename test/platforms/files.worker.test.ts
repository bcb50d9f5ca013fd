import { afterAll, describe, expect, test } from "vitest";
import { discordInteraction, slashData } from "../support/discord.ts";
import { eventually, startMockServer } from "../support/mock-server.ts";
import { qqEvent } from "../support/qq.ts";
import { startProbes } from "./probe.ts";

const { discord, discordApi, qq, qqApi, onebot, onebotApi } = await startProbes();
const stranger = await startMockServer(() => ({ body: "stolen" }));
afterAll(() => stranger.stop());

const FILE = /^\/attachments\//;
const fetches = (api) => api.calls.filter(({ path }) => FILE.test(path));

async function attachOnDiscord(command, file) {
  const data = slashData("do", { command });
  data.options.push({ type: 11, name: "file", value: "55" });
  data.resolved.attachments = { 55: file };
  return (await discord.deliver(discordInteraction(2, data, { locale: "zh-CN" }))).text;
}

describe.each([
  ["Discord", discordApi, attachOnDiscord],
  ["QQ", qqApi, (command, file) => qq.say(command, { more: { attachments: [file] } })],
])("a file sent on %s", (_name, api, attach) => {
  const send = (command, more) =>
    attach(command, { filename: "卡.json", size: 5, url: `${api.url}/attachments/1?ex=2`, ...more });

  test("is fetched once, in a workshop, with its signed query and no token", async () => {
    api.fail({ body: "hello" }, { path: FILE });
    expect(await send(".quote")).toBe("workshop hello hello");
    expect(fetches(api).map(({ path, headers }) => [path, headers.authorization])).toEqual([
      ["/attachments/1?ex=2", undefined],
    ]);
  });

  test("is not fetched unless it is read, nor if it is said to be too large", async () => {
    expect(await send(".quote name")).toBe("卡.json 5");
    expect(await send(".quote", { size: 11_000_000 })).toContain("上限是 10 MB");
    expect(fetches(api)).toEqual([]);
  });

  test.each([
    [{ body: "x".repeat(3000) }, "上限是 2 KB"],
    [404, "已过期"],
    [500, "没能下载"],
    [{ status: 302, headers: { location: `${stranger.url}/a` } }, "没能下载"],
  ])("that cannot be had is refused (%#)", async (fault, cause) => {
    api.fail(fault, { path: FILE });
    expect(await send(".quote 2048")).toContain(cause);
    expect(stranger.calls).toEqual([]);
  });

  test("is never fetched from another server", async () => {
    for (const url of [`${stranger.url}/a`, "not a link"]) expect(await send(".quote", { url })).toContain("没能下载");
    expect(stranger.calls).toEqual([]);
  });
});

describe("a file for QQ", () => {
  const contents = async (event, count) => {
    await eventually(() => qqApi.repliesTo(event).length >= count);
    return qqApi.repliesTo(event).map(({ body }) => body.content ?? [body.msg_type, body.media]);
  };

  test.each([
    [{}, "/v2/groups/GROUP1/files"],
    [{ group: null }, "/v2/users/USER1/files"],
  ])("from %j is uploaded to %s and sent as a reply", async (from, path) => {
    const event = await qq.deliver(qqEvent(".give 2", from));
    expect(await contents(event, 2)).toEqual([[7, { file_info: "info:a.txt" }], "attached"]);
    expect(qqApi.calls.find((call) => call.path === path).body).toEqual({
      file_type: 4,
      file_name: "a.txt",
      file_data: Buffer.from("骰骰").toString("base64"),
      srv_send_msg: false,
    });
  });

  test("that is refused gives way to pages", async () => {
    qqApi.fail({ status: 400, body: { err_code: 40093002 } }, { path: /files$/ });
    expect(await qq.say(".give 2")).toBe("文件没能发出。\npage 1");
  });

  test("of over 5 MB is not uploaded", async () => {
    expect(await qq.say(".give 1800000")).toBe("文件没能发出。\npage 1");
    expect(qqApi.calls.filter(({ path }) => path.endsWith("/files"))).toEqual([]);
  });

  test("is pages in a guild", async () => {
    expect(await qq.say(".give 2", { t: "AT_MESSAGE_CREATE", more: { guild_id: "61", channel_id: "71" } })).toBe(
      "page 1",
    );
  });
});

test("a failed upload does not roll again what shares its message", async () => {
  onebotApi.fail(500);
  expect(await onebot.say(".r d6\n.give 2")).toMatch(/^[^\n]*[dD]6[^\n]*\nattached\n文件没能发出。\n骰骰$/);
});

test("Discord's attachment has a string for an id", async () => {
  await discord.say(".give 2");
  const { body, file } = await discordApi.waitFor((call) => call.file);
  expect([body.attachments, file.content]).toEqual([[{ id: "0", filename: "a.txt" }], "骰骰"]);
});
