import { expect, test } from "vitest";
import { teamForms } from "../../../src/features/team/slash.ts";
import { createMemoryBot } from "../../../src/memory-bot.ts";
import { openTable } from "../../support/table.ts";

async function withTeam(adding = ".team add @cat @bob") {
  const table = openTable();
  await table.say(".st 侦查70 san60 hp10 力量40", { user: "bob" });
  await table.say(".st 侦查30 san20 hp12", { user: "cat" });
  await table.say(adding);
  return table;
}

test("members join, leave and keep their order", async () => {
  const table = await withTeam();
  expect(await table.say(".team add 我 @bob")).toBe("队伍（3 人）：cat、bob、ann");
  expect(await table.say(".team del @bob")).toBe("队伍（2 人）：cat、ann");
  expect(await table.say(".team list", { channel: "other" })).toContain("还没有队伍");
  expect(await table.say(".team clear")).toBe("队伍已解散。");
  expect(await table.say(".team ra 侦查")).toContain("还没有队伍");
});

test.each([
  [".team 侦查", /^队伍\ncat：侦查 30\nbob：侦查 70$/],
  ["。ＴＥＡＭ spot hidden，str", /cat：侦查 30，—\nbob：侦查 70，力量 40/],
  [".team san 聆听", /cat：理智 20.*聆听 20/],
  [".team st show", /cat.*12.*bob.*10/s],
  [".teamshow hp", /cat：生命值 12/],
  [".team stealth", /bob：潜行 20/],
  [".team", /cat：生命值 12/],
])("%s shows values side by side", async (text, shown) => {
  expect(await (await withTeam()).say(text)).toMatch(shown);
});

test("a team makes checks with the caller's rights", async () => {
  const table = await withTeam();
  expect(await table.say(".team ra侦查；门后", { dice: { d100: [50, 51] } })).toMatch(/门后.*50\/30.*51\/70/s);
  expect(await table.say(".team sc 0/1d6")).toContain("只有守秘人");
  expect(await table.say(".team sc 0/1d6", { admin: true, dice: { d100: [50, 51], d6: [2] } })).toMatch(
    /20 → 18.*60 → 60/s,
  );
  await table.say(".config sc off", { admin: true });
  expect((await table.replies(".team sc 0/1", { admin: true }))[0].refusal).toBe(true);
});

test("teams have names", async () => {
  const table = await withTeam(".team Red Fox add @bob");
  await table.say(".team 二队 @cat");
  expect(await table.say(".team")).toMatch(/Red Fox」：1 人/);
  expect(await table.say(".team 侦查")).toContain("是哪个队伍");
  expect(await table.say(".team red fox 侦查")).toBe("队伍「Red Fox」\nbob：侦查 70");
  expect(await table.say(".team 二隊 ra 侦查", { dice: { d100: [50] } })).toContain("50/30");
  expect(await table.say(".team clear 二队")).toContain("已解散");
  expect(await table.say(".team 侦查")).toContain("bob");
});

test("a draw has no repeats, and a call mentions everyone", async () => {
  const table = await withTeam(".team add @cat @bob @dan");
  expect(await table.say(".team draw 2", { dice: { d3: [2], d2: [2] } })).toBe("从队伍中抽到：bob、dan");
  const [call] = await table.replies(".team call 开团了");
  expect(call.text).toBe("@cat @bob @dan\nann 呼叫队伍：开团了");
  expect(call.pings.map(({ id }) => id)).toEqual(["cat", "bob", "dan"]);
});

test.each([
  [".team add bob", "@ 列表"],
  [".team del @dan", "不在这个队伍"],
  [".team clear @bob", "写法"],
  [".team draw 3", "1 到 2"],
  [".team 没这项", "不是队员卡上的数值"],
  [".team 三队 call", "没有叫“三队”"],
  [".team rah 侦查", "暗骰"],
  [`.team add ${Array.from({ length: 11 }, (_, index) => `@p${index}`).join(" ")}`, "最多 12 人"],
])("%s changes nothing", async (text, cause) => {
  const table = await withTeam();
  expect(await table.say(text)).toContain(cause);
  expect(await table.say(".team list")).toBe("队伍：2 人");
});

test("with a keeper seated, players move only themselves", async () => {
  const table = await withTeam();
  await table.say(".kp", { user: "kim" });
  expect(await table.say(".team clear")).toContain("只有守秘人");
  expect(await table.say(".team del me", { user: "bob" })).toBe("队伍（1 人）：cat");
  expect(await table.say(".team add @bob", { user: "kim" })).toContain("2 人");
});

test("a team's name in a slash option is never a keyword", async () => {
  const bot = createMemoryBot({ locale: "en" });
  const [reply] = await bot.invoke(
    teamForms[0],
    { team: "clear 1d6", players: "@bob @cat" },
    { user: "ann", channel: "table" },
  );
  expect(reply.text).toBe("Team clear 1d6 (2): bob, cat");
});

test("a member who is forgotten leaves the team", async () => {
  const table = await withTeam();
  const code = /\.forget me \S+/.exec(await table.say(".forget me", { user: "bob" }))[0];
  await table.say(code, { user: "bob" });
  expect(await table.say(".team list")).toBe("队伍：1 人");
});
