import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { eventually } from "../support/mock-server.ts";
import { edgedice, scratchFolder, serve } from "../support/program.ts";

const chat = async (cwd, ...lines) => (await edgedice(["chat"], { cwd, input: lines.join("\n") })).stdout;

test("a newcomer chats with the server, whose data outlives a restart and comes back from a copy", async () => {
  const cwd = scratchFolder();
  const data = join(cwd, ".edgedice");
  const first = await serve({ cwd });
  const transcript = await chat(
    cwd,
    "骰子房规 C0",
    ".log new 一",
    ".rh 7351d0",
    ".rh 7351",
    "闲聊",
    ".log get",
    ":as 阿米",
    ".bot off",
  );
  expect(transcript).toMatch(/\[privately, to KP\] 来自群 1：\n暗骰 #1\n.*7351/);
  expect(transcript).toMatch(/KP> 闲聊\nKP> /);
  expect(transcript).toMatch(/阿米> \.bot off\n只有群主或管理员/);
  expect(readFileSync(join(data, "files", "一.txt"), "utf8")).toContain("KP 掷了暗骰 #1");

  const token = readFileSync(join(data, "onebot-token"), "utf8").trim();
  const { stdout, stderr } = await first.stop();
  expect(stdout + stderr).not.toContain(token);
  expect(statSync(join(data, "onebot-token")).mode & 0o077).toBe(0);
  await expect(fetch(first.url)).rejects.toThrow();

  cpSync(data, join(cwd, "backup"), { recursive: true });
  rmSync(data, { recursive: true });
  cpSync(join(cwd, "backup"), data, { recursive: true });
  await serve({ cwd });
  expect(readFileSync(join(data, "onebot-token"), "utf8").trim()).toBe(token);
  expect(await chat(cwd, ".config rule", ".reveal")).toMatch(/rule = C0.*揭晓\n[^\n]*7351/s);
});

test("settings come from .dev.vars under the environment, and /healthz gives no value of theirs", async () => {
  const cwd = scratchFolder();
  const file = '\ufeffQQ_APP_ID=1001\r\nQQ_APP_SECRET="hush-qq"\r\nDEFAULTS={"die":4}\r\n';
  writeFileSync(join(cwd, ".dev.vars"), file);
  const env = { ONEBOT_TOKEN: "hush-onebot", DEFAULTS: '{"die":1,"colour":"red"}' };
  const { url, result } = await serve({ cwd, env });
  const health = await (await fetch(`${url}/healthz`)).text();
  expect(health).not.toContain("hush");
  expect(JSON.parse(health)).toMatchObject({
    ok: true,
    migrated: true,
    platforms: { discord: { ready: false }, qq: { ready: true }, onebot: { ready: true } },
    ignoredDefaults: ["colour"],
  });
  expect(result.stderr).toMatch(/ignored: colour/);
  const english = await edgedice(["chat", "--lang", "en"], { cwd, env, input: ".r\n:as Ann\n:private\n.r" });
  expect(english.stdout).toMatch(/KP rolls D1 .*Ann rolls D1 .*1\n$/s);
  const stranger = await edgedice(["chat", "--url", url], { env: { ONEBOT_TOKEN: "wrong" } });
  expect(stranger).toMatchObject({ status: 1, stderr: expect.stringMatching(/refused the token/) });
});

test("it serves the product's routes and none of Miniflare's, and shares neither its port nor its data", async () => {
  const cwd = scratchFolder();
  const { url } = await serve({ cwd });
  expect((await fetch(url)).headers.get("content-type")).toMatch(/^text\/html/);
  for (const path of ["/cdn-cgi/handler/scheduled", "/cdn-cgi/mf/scheduled", "/cdn-cgi/explorer", "/__scheduled"]) {
    expect((await fetch(url + path)).status, path).toBe(404);
  }
  expect((await edgedice(["serve", "--port", new URL(url).port])).stderr).toMatch(/^Port \d+ is in use/);
  expect((await edgedice(["serve", "--port", "0"], { cwd })).stderr).toMatch(/is using \.edgedice/);
});

test("a server that is killed outright leaves nothing holding its port or its data", async () => {
  const cwd = scratchFolder();
  const first = await serve({ cwd });
  await chat(cwd, "骰子房规 C0");
  await first.stop("SIGKILL");
  await eventually(() =>
    fetch(first.url).then(
      () => false,
      () => true,
    ),
  );
  const second = await serve({ cwd }, ["--port", new URL(first.url).port]);
  expect(second.url).toBe(first.url);
  expect(await chat(cwd, ".config rule")).toContain("rule = C0");
});
