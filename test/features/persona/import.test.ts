import { expect, test } from "vitest";
import { open } from "./table.ts";

const ZH = { locale: "zh-CN" };
const seal = (items) => JSON.stringify({ title: "t", items });

const YAML = `\ufeffCOC:
    判定_大成功:
        - - '{核心:骰子名字}惊呆了！[图:wow.png]'
          - 3
        - - 不会出现
          - 0
    检定:
        - - '{$t原因 ? ''为了'' + $t原因}{$t玩家_RAW}试着{$t属性表达式文本}：{$t结果文本}'
          - 1
    技能成长_导入语:
        - - '{$t玩家_RAW}在练习：'
          - 1
    技能成长:
        - - '{COC:技能成长_导入语}\\nD100={$tD100}/{$t判定值}'
          - 1
核心:
    骰子名字:
        - - 阿鲤
          - 1
    骰点_原因:
        - - 为了{$t原因}，
          - 1
    骰点:
        - - '{$t原因句子}{$t玩家}摇出 {$t结果文本}，厉害吧'
          - 1
娱乐:
    今日人品:
        - - '{% $t人品 > 50 ? ''好'' : ''坏'' %}'
          - 1
牌堆:
    抽牌_结果前缀:
        - - 让{$t群名}看看
          - 1
    戳一戳:
        - - 痒
          - 1
`;

test("SealDice's text-template.yaml gives its words and our numbers, and names what it skipped", async () => {
  const { say } = open();
  const report = await say(".persona import", { ...ZH, file: YAML });
  expect(report).toContain("名字是阿鲤");
  expect(report).toContain("不会执行脚本和条件判断。娱乐:今日人品");
  expect(report).toContain("这里没有变量 $t群名。其它:抽牌_结果前缀");
  expect(report).toContain("部分导入：结果之后的文字已略去。核心:骰点");
  expect(report).toMatch(/没有可对应的文案。.*其它:戳一戳/);
  expect(await say(".ra 聆听60 门外", ZH)).toMatch(/^ann试着聆听：门外\nD100=1\/60 阿鲤惊呆了！/);
  expect(await say(".r d6 开锁", ZH)).toBe("为了开锁，<ann>摇出 d6 = 1");
  expect(await say(".r d6", ZH)).toBe("<ann>摇出 d6 = 1");
  expect(await say(".en 聆听60", ZH)).toMatch(/^ann在练习\n/);
});

test("OlivaDice's customReply.json is read", async () => {
  const { say } = open();
  const file = JSON.stringify({
    strBotName: "青梅",
    strPcSkillCheckGreatSucceed: "{tBotName}鼓掌",
    strPcSkillCheckWithSkillName: "[{tName}]挑战[{tSkillName}:{tSkillValue}]: {tRollResult} {tSkillCheckReasult}",
    strJoyJrrp: "{tUserName}今天有{tJrrpResult}分",
    strOther: "x",
  });
  expect(await say(".persona import", { file })).toContain("No sentence here can take its place. strOther");
  expect(await say(".ra 聆听60", ZH)).toMatch(/^\[ann\]挑战\[聆听\]\nD100=1\/60 青梅鼓掌/);
  expect(await say(".jrrp", ZH)).toMatch(/^ann今天有\d+分$/);
});

test("an export loads elsewhere as it was, as a file or as text", async () => {
  const { say, replies } = open();
  await say(".persona import", { file: YAML });
  const [{ file }] = await replies(".persona export");
  await say(".persona import", { channel: "t:2", file: file.content });
  await say(await say(".persona export", { can: {} }), { channel: "t:3" });
  for (const channel of ["t:2", "t:3"]) expect((await replies(".persona export", { channel }))[0].file).toEqual(file);
});

test("a reset of everything hands back what it wiped", async () => {
  const { say, replies } = open();
  await say(".persona set level.critical Huzzah");
  const [{ file }] = await replies(".persona reset");
  expect(await say(".ra 60")).not.toContain("Huzzah");
  await say(".persona import", { file: file.content });
  expect(await say(".ra 60")).toContain("Huzzah");
});

test("an import keeps the sentences that it does not bring", async () => {
  const { say } = open();
  await say(".persona set level.failure mine");
  await say(`.persona import ${seal({ COC: { 判定_大成功: [["好耶", 1]] } })}`);
  expect(await say(".persona list verdicts")).toMatch(/level.critical: 好耶 ✎.*level.failure: mine ✎/s);
});

test("a long list of skipped keys comes whole, in a file", async () => {
  const keys = Array.from({ length: 200 }, (_, at) => `strUnknown${at}`);
  const file = JSON.stringify(Object.fromEntries(keys.map((key) => [key, "x"])));
  const [reply] = await open().replies(".persona import", { file });
  expect(reply.text.length).toBeLessThan(700);
  expect(reply.file.content.match(/strUnknown\d+/g)).toEqual(keys);
});

test("texts that refer to each other without end are skipped", async () => {
  const file = seal({
    COC: { 判定_失败: [["{COC:判定_失败}".repeat(150), 1]], 判定_大失败: [["{COC:判定_大失败}", 1]] },
  });
  expect(await open().say(".persona import", { file })).toMatch(/None of it.*too long.*has no value/s);
});

test.each([
  ["a deck", '{"loot":["a key"]}', "holds no reply texts"],
  ["prose", "hello", "holds no reply texts"],
  ["broken JSON", '{\n"items": {\n"COC" 1', "broken at line 3"],
  ["an archive", new Uint8Array([0x50, 0x4b, 3, 4]), "the file of texts inside"],
  ["GBK", new Uint8Array([0xb4, 0xf3, 0xb3]), "not UTF-8"],
  ["too much", "x".repeat(600_000), "512 KB"],
])("%s is refused by name", async (_kind, file, why) => {
  expect(await open().say(".persona import", { file })).toContain(why);
});
