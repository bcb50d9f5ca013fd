import { expect, test } from "vitest";
import { voiceOf } from "../../src/core/messages/voice.ts";
import { straysInName, straysInReason } from "../../src/core/unread/stray.ts";
import { Unread } from "../../src/core/unread/unread.ts";

const ORDINARY =
  `kick the door|goblin3|dex save|in cell 4|2nd floor|door - 2nd try|attack - 3 goblins left|plan b|Goblin B
room b2|on B2|R2D2|3D printer|B-12 bomber|covid-19|hide-and-seek|take advantage of the dark|no advantage|without advantage
disguise self|advance on the gate|round 3|rounds 3-4|at 10:30|10 ft pole|2 goblins|vs the ogre|hard to see|AK-47|M1911|.45 auto
who's there?|run!!!|wait... what|50/50 guess|and/or|C++ exam|d&d night|add 2 logs|the 1920s|$50 bribe|#3|attack #2|Dr. West
a 5% tip|climb (rain -10)|sneak (+2 from the cloak)|well -- maybe|x-ray|->north|acid splash|mad5cientist|e-mail|level 3 slot
3号门|翻墙（下雨-10）|踢门|侦查 60|302室|第2轮|地下 b2|去B2层|邪教徒 A|邪教徒1|第2层-3号房|10分钟后|1920年代|占据优势|利用地形优势偷袭|没有优势
优势在我|困难重重|非常困难|奖励一下自己|惩罚坏人|对2号开枪|打3个地精|12点方向|50米外|看看有没有人|图书馆-旧报纸|聆听/侦查|第1-3页|3D眼镜|他跑了……
救命！！|这是啥？|《死灵之书》第3章|（小声）开锁|追逐第2回合|用.38左轮|A计划|P社玩家|温度零下10度|幸运，拜托|@乙 接着|给KP看|🎲 好运|１号门|開鎖（第二次）|花5美元
加2个人|参加2|药量减半|的一半路程|surplus 2`.split(/[|\n]/);

test("a hundred ordinary reasons stay quiet", () => {
  expect(ORDINARY.length).toBeGreaterThanOrEqual(100);
  expect(ORDINARY.filter((reason) => straysInReason(reason).length > 0)).toEqual([]);
});

test.each([
  ["slashing + 2d6 fire", "+ 2d6"],
  ["fire2d6", "2d6"],
  ["火焰２Ｄ６", "２Ｄ６"],
  ["bless d4", "d4"],
  ["stats 4d6kh3", "4d6kh3"],
  ["door (plus 1d6)", "1d6"],
  ["door +2", "+2"],
  ["door - 2", "- 2"],
  ["door *2", "*2"],
  ["attack+5", "+5"],
  ["翻墙－１０", "－１０"],
  ["翻墙（+10）", "（+10）"],
  ["door +dex", "+dex"],
  ["door with advantage", "with advantage"],
  ["door (adv)", "adv"],
  ["踢门 優勢", "優勢"],
  ["踢门 b2", "b2"],
  ["踢门 p", "p"],
  ["踢门带奖励骰", "奖励骰"],
  ["踢门 困难", "困难"],
  ["door DC 15", "DC 15"],
  ["door >=15", ">=15"],
  ["door kh1", "kh1"],
  ["door --half", "--half"],
  ["door 3#", "3#"],
  ["15", "15"],
  ["加2", "加2"],
  ["踢门 减 1", "减 1"],
  ["除以２", "除以２"],
  ["的一半", "的一半"],
  ["door plus 2", "plus 2"],
])("%s holds %s", (reason, part) => {
  expect(straysInReason(reason)).toEqual([part]);
});

test("a name may hold keywords, but not dice", () => {
  expect(["Dis Pater", "食尸鬼-1", "Unit B2", "sword+1"].flatMap(straysInName)).toEqual([]);
  expect(straysInName("Grik +2 1d6")).toEqual(["+2", "1d6"]);
});

test("a reason is one plain line, and a cut is told", () => {
  const unread = new Unread();
  expect(unread.reason("door\n\u202eAnn\u0007 rolls\u2028well")).toBe("door Ann rolls well");
  expect([...unread.reason("门".repeat(200))]).toHaveLength(200);
  expect(unread.warnings(voiceOf("en"))).toEqual([]);
  expect([...unread.reason("门".repeat(201))]).toHaveLength(200);
  expect(unread.warnings(voiceOf("en"))).toEqual(["Note: the reason was cut to 200 characters."]);
});

test("parts that touch are quoted as they were typed", () => {
  expect(straysInReason("then 1d8+3+1d6 and -2")).toEqual(["1d8+3+1d6", "-2"]);
});
