import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { signIn } from "../support/operator.ts";
import { edgedice, scratchFolder, serve } from "../support/program.ts";

function folderWith(content) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, ".dev.vars"), content);
  return cwd;
}

test.each([
  [Buffer.from("\ufeffQQ_APP_SECRET=hush", "utf16le"), /line 1: .*UTF-16/],
  ["# limit\nCOMMANDS_PER_MINUTE=1,200", /line 2: .*digits only/],
  ["QQ_APP_ID=1\n\nQQ_APP_SECRET＝hush", /line 3: .*NAME=value/],
  ['QQ_APP_SECRET="hush', /line 1: .*not closed/],
])("a .dev.vars that cannot be read stops the start, naming the line (%#)", async (content, reason) => {
  const { status, stderr } = await edgedice(["serve", "--port", "0"], { cwd: folderWith(content) });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(reason) });
  expect(stderr).not.toContain("hush");
});

test("blank and indented lines drop nothing, the printed link signs in, and chat outlives a token from the page", async () => {
  const cwd = folderWith("OPERATOR_KEY=\n  \nQQ_APP_ID=1\n  # note\nQQ_APP_SECRET=s\nDEFAULTS='{\n\"die\":1\n}'\n");
  const server = await serve({ cwd });
  const call = await signIn(server, /#setup\?key=(\w+)/.exec(server.result.stdout)[1]);
  expect((await call("GET", "/setup")).body.platforms.qq.ready).toBe(true);
  expect((await call("POST", "/setup/onebot")).status).toBe(200);
  expect((await edgedice(["chat"], { cwd, input: ".r" })).stdout).toMatch(/D1 .*1\n$/);
});
