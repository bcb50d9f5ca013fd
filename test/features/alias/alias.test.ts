import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

const BOB = { user: "bob" };

test.each([".alias 斧 .r d8+2", "。alias 斧 。r d8+2", ".alias 斧 r d8+2", ".alias 斧＝.r d8+2", ".alias 斧.r d8+2"])(
  "%s saves a command that either word runs",
  async (typed) => {
    const { say } = openTable();
    await say(typed);
    expect(await say(".a 斧", { dice: { d8: [5] } })).toMatch(/= 7$/);
    expect(await say("。＆斧+10", { dice: { d8: [5] } })).toMatch(/= 17$/);
  },
);

test("it uses the caller's card, and shows what someone else's alias stood for", async () => {
  const { say } = openTable();
  await say(".alias 侦 .ra 侦查");
  await say(".st 侦查70", BOB);
  expect(await say(".a 侦", { ...BOB, dice: { d100: [60] } })).toMatch(/60\/70 成功\n.*\n（侦 = \.ra 侦查）/);
  expect(await say(".a 侦 @bob", { dice: { d100: [60] } })).toContain("60/70");
});

test("it runs with the caller's rights and switches", async () => {
  const { say, replies } = openTable();
  await say(".alias 换 .set dnd", { admin: true });
  expect(await replies(".a 换", BOB)).toMatchObject([{ refusal: true }]);
  expect(await say(".set")).toContain("coc");
  await say(".alias 运 .jrrp");
  await say(".config jrrp off", { admin: true });
  expect(await replies(".a 运")).toMatchObject([{ refusal: true }]);
});

test("a hidden roll stays hidden, in the chat and in the log", async () => {
  const { say } = openTable();
  await say(".alias --my 暗 .rh d1000");
  await say(".log new 夜");
  expect(await say(".a 暗", { dice: { d1000: [777] } })).not.toMatch(/d1000|= 777/);
  const log = await say(".log get 夜");
  expect(log).toContain(".rh");
  expect(log).not.toMatch(/d1000|= 777/);
});

test("one's own alias comes first, and goes along to other groups", async () => {
  const { say } = openTable();
  await say(".alias x .r d4", BOB);
  await say(".alias —my x .r d6");
  expect(await say(".a X", { dice: { d6: [2] } })).toContain("d6");
  expect(await say(".a x", { channel: "other", dice: { d6: [2] } })).toContain("d6");
  expect(await say(".a x", { ...BOB, channel: "other" })).toContain("没有叫");
});

test("only its author, the keeper or an admin changes a shared one", async () => {
  const { say } = openTable();
  await say(".alias x .r d4");
  expect(await say(".alias x .st clr", BOB)).toContain("别人保存的");
  expect(await say(".alias del x", BOB)).toContain("别人保存的");
  await say(".kp", BOB);
  expect(await say(".alias del x", BOB)).toContain("已删除");
});

test.each([
  [".alias x .a x", "不能调用"],
  [".alias x .&y", "不能调用"],
  [".alias x .alias y .r", "不能调用"],
  [".alias x .forget me confirm", "不能放进"],
  [".alias x 1d6", "不是本骰子的指令"],
  [".alias x .ra 侦查 @bob", "不能 @ 人"],
  [`.alias x .r ${"1+".repeat(150)}1`, "最多 300 字"],
  [".alias x", "请写"],
])("%s is refused", async (typed, cause) => {
  const { say } = openTable();
  expect(await say(typed)).toContain(cause);
  expect(await say(".alias list")).toContain("还没有");
});

test("a place holds 50, and .forget me takes a person's own and shared ones", async () => {
  const { say } = openTable();
  for (let at = 0; at < 50; at++) await say(`.alias a${at} .r d6`);
  expect(await say(".alias more .r d6", BOB)).toContain("已有 50 条");
  await say(".alias --my mine .r d6");
  await say(".forget me");
  await say(".forget me confirm");
  expect(await say(".alias list")).toContain("还没有");
});
