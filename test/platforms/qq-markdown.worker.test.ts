import { afterAll, afterEach, expect, test } from "vitest";
import { eventually } from "../support/mock-server.ts";
import { qqClient, qqEvent, startQqApi } from "../support/qq.ts";
import { startWorker } from "../support/worker.ts";

const api = await startQqApi();
const worker = await startWorker({ settings: api.settings });
const qq = qqClient(worker, api);
afterAll(() => Promise.all([worker.stop(), api.stop()]));
afterEach(() => api.recover());

async function answerTo(text, from) {
  const event = await qq.deliver(qqEvent(text, { name: "阿青", ...from }));
  return (await eventually(() => api.repliesTo(event)[0])).body;
}

const commandsOf = ({ keyboard }) =>
  keyboard.content.rows.flatMap(({ buttons }) => buttons.map(({ action }) => action.data));

async function openGroup(group) {
  await answerTo(".config qq.markdown on", { group, role: "admin" });
  return { group };
}

test("replies are text until a group asks for Markdown", async () => {
  expect(await answerTo(".r 2d1+3", { group: "A" })).toMatchObject({ msg_type: 0 });
  const body = await answerTo(".r 2d1+3", await openGroup("A"));
  expect([body.msg_type, body.content]).toEqual([2, undefined]);
  expect(body.markdown.content).toMatch(/= \*\*5\*\*$/);
  expect((await answerTo(commandsOf(body)[0], { group: "A" })).markdown.content).toBe(body.markdown.content);
});

test("the dice game is played by its buttons", async () => {
  const ann = await openGroup("B");
  const bob = { ...ann, user: "USER2", name: "小满" };
  expect(commandsOf(await answerTo(".kcd new", ann))).toContain(".kcd join");
  expect(commandsOf(await answerTo(".kcd join", bob))).toContain(".kcd start");
  const started = await answerTo(".kcd start", ann);
  const [, user] = /<qqbot-at-user id="(\w+)" \/>/.exec(started.markdown.content);
  const next = await answerTo(commandsOf(started)[0], user === bob.user ? bob : ann);
  expect(commandsOf(next)[0]).toMatch(/^\.kcd (keep|roll)/);
});

test.each([304037, 305007, 40034029, 40034006])("after error %d the same roll arrives once, as text", async (code) => {
  const from = await openGroup(`C${code}`);
  api.fail({ status: 400, body: { err_code: code } }, { times: 1, path: /\/messages$/ });
  const body = await answerTo(".r d10000", from);
  const tries = api.calls.filter((call) => call.body.msg_id === body.msg_id).map((call) => call.body);
  expect(tries.map(({ msg_type }) => msg_type)).toEqual([2, 0]);
  expect(body.content).toBe(tries[0].markdown.content.replaceAll("*", ""));
});
