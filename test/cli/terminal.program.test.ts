import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createBot } from "../../src/library.ts";
import { startDiscordPortal } from "../api/stand-ins.ts";
import { DISCORD_APPLICATION_ID, DISCORD_BOT_TOKEN, startDiscordApi } from "../support/discord.ts";
import { OPERATOR_SETTINGS, signIn } from "../support/operator.ts";
import { edgedice, scratchFolder, serve } from "../support/program.ts";

test("roll takes an expression in several words, or one that starts with a minus", async () => {
  expect(await edgedice(["roll", "3d1", "+", "4"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/= 7\n$/),
  });
  expect(JSON.parse((await edgedice(["roll", "-2d1+5", "--json"])).stdout)).toMatchObject({ total: 3, totals: [3] });
});

test("odds gives figures as text and as JSON", async () => {
  expect((await edgedice(["odds", "(2d6)>=7"])).stdout).toContain("58.33%");
  const { stdout } = await edgedice(["odds", "2d6", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ exact: true, mean: expect.closeTo(7, 12), min: 2, max: 12 });
});

test("verify checks a round's file, and says where a changed one fails", async () => {
  const bot = createBot({ files: true });
  let file;
  for (const text of [".fair on", ".fair phrase 茶壶", ".r d1", ".fair reveal"])
    [{ file }] = await bot.say(text, { user: "ann" });
  const folder = mkdtempSync(join(tmpdir(), "edgedice-round-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const verify = (content) => {
    writeFileSync(join(folder, file.name), content);
    return edgedice(["verify", join(folder, file.name)]);
  };
  expect(await verify(file.content)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("The one roll follows"),
  });
  expect(await verify(file.content.replace("d1:1", "d1:2"))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Roll #1, die 1"),
  });
});

test.each([
  [["verify", "no-such-round.txt"], /cannot be read \(ENOENT\)/],
  [["roll"], /Give an expression/],
  [["roll", "1d0"], /1d0|side|face/],
  [["odds", "1/(d2-1)"], /zero/],
  [["rol"], /no command "rol"/],
  [["serve", "--prot", "1"], /no option --prot/],
  [["serve", "--port", "http"], /"http" is not a port/],
  [["serve", "--port"], /--port needs a value/],
  [["serve", "--json"], /does not take "--json"/],
  [["chat"], /Start the server first/],
  [["chat", "--host", "localhost:8787"], /"localhost:8787" is not a host/],
  [["register"], /Set DISCORD_APPLICATION_ID, DISCORD_BOT_TOKEN/],
  [["roll", "--lang", "zh"], /请给出表达式/],
])("%j fails with a reason and no stack trace", async (args, reason) => {
  const { status, stdout, stderr } = await edgedice(args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(reason);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("register says that it worked, or why not, in the language asked for", async () => {
  const api = await startDiscordApi();
  onTestFinished(() => api.stop());
  const register = (lang, env) => edgedice(["register", "--lang", lang], { env: { ...api.settings, ...env } });
  expect(await register("en")).toMatchObject({ status: 0, stdout: "Discord has the slash commands.\n" });
  expect(await register("zh", { DISCORD_BOT_TOKEN: "wrong" })).toMatchObject({
    status: 1,
    stderr: "斜杠指令注册失败。Discord 拒绝了 DISCORD_BOT_TOKEN。请在应用的 Bot 页面重置令牌。\n",
  });
});

test("register lists the games chosen in the page, with the page's token or its own", async () => {
  const discord = await startDiscordPortal();
  onTestFinished(() => discord.stop());
  const [cwd, env] = [scratchFolder(), { ...OPERATOR_SETTINGS, DISCORD_API_BASE: discord.url }];
  const server = await serve({ cwd, env });
  const call = await signIn(server);
  await call("POST", "/setup/discord", { token: DISCORD_BOT_TOKEN });
  await call("PUT", "/setup/choices", { games: ["dnd"] });
  async function listedBy(args, options) {
    discord.accepted.length = 0;
    expect(await edgedice(["register", ...args], options)).toMatchObject({ status: 0, stderr: "" });
    return discord.listed();
  }
  const listed = await listedBy(["--url", server.url], { env });
  expect([listed.includes("atk"), listed.includes("sc")]).toEqual([true, false]);
  expect(await listedBy([], { cwd, env: { ...env, DISCORD_APPLICATION_ID, DISCORD_BOT_TOKEN } })).toEqual(listed);
}, 120_000);
