import { expect, onTestFinished, test } from "vitest";
import { ONEBOT_ACCOUNT, onebotClient, startOneBotApi } from "../support/onebot.ts";
import { OPERATOR_SETTINGS, signInLink } from "../support/operator.ts";
import { startWorker } from "../support/worker.ts";
import { findChromium, launch, requireBuiltPage, visit } from "./browser.ts";

const MARKUP = "<b>Night table</b>";

test.skipIf(findChromium() === undefined)("the operator accepts, answers, bans and deletes from a phone", async () => {
  requireBuiltPage();
  const api = await startOneBotApi();
  const worker = await startWorker({ settings: { ...OPERATOR_SETTINGS, ...api.settings, SUPERUSERS: "onebot:10001" } });
  const browser = await launch();
  onTestFinished(() => Promise.all([browser.close(), worker.stop(), api.stop()]));
  const onebot = onebotClient(worker);
  api.fail({ body: { retcode: 0, data: [{ group_id: 700001, group_name: MARKUP }] } }, { path: /get_group_list/ });
  await onebot.say(".set dnd", { role: "admin" });
  await onebot.say(".send Our log will not export", { group: 700002 });
  const invitation = { post_type: "request", request_type: "group", sub_type: "invite", group_id: 67890, flag: "f" };
  await onebot.post({ ...invitation, self_id: ONEBOT_ACCOUNT, user_id: 54321 });

  const { page, problems } = await visit(browser, signInLink(worker, "groups"), {
    viewport: { width: 375, height: 700 },
  });
  const press = (row, name) => page.locator("li", { hasText: row }).getByRole("button", { name, exact: true }).click();
  await press(MARKUP, "Delete data");
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(375);
  const before = await onebot.say(".config game");
  await press(MARKUP, "Confirm");
  await page.getByText("Delete data: done").waitFor();
  expect(await onebot.say(".config game")).not.toBe(before);

  await press("67890", "Accept");
  await api.waitFor(({ path }) => path === "/set_group_add_request");
  await page.getByLabel("Answer, in their group").fill("Try again");
  await press("will not export", "Send");
  await page.getByText("Your answer: Try again").waitFor();
  await page.getByLabel("Search, or type any id").fill("qq 200001");
  await press("QQ:200001", "Ban");
  await page.getByText("Ban: done").waitFor();
  expect(await onebot.say(".r")).toBe("");
  expect(problems).toEqual([]);
});
