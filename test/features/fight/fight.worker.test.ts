import { afterAll, expect, test } from "vitest";
import { ONEBOT_SETTINGS, onebotClient, onebotEvent } from "../../support/onebot.ts";
import { startWorker } from "../../support/worker.ts";

const worker = await startWorker({ settings: { ...ONEBOT_SETTINGS, COMMANDS_PER_MINUTE: 0 } });
const client = onebotClient(worker);

afterAll(() => worker.stop());

function seat(group, user, role = "member") {
  return (text) => client.say(text, { group, user, role });
}

test("a Call of Cthulhu fight on OneBot", async () => {
  const [keeper, player] = [seat(1, 101), seat(1, 102)];
  await keeper(".kp");
  await keeper(".npc add 邪教徒 hp12 敏捷55 斗殴45 护甲1 &小刀=1d1+5");
  await player(".st 敏捷60 hp11 hpmax11 斗殴50");
  await player(".wpnew 撬棍,7,false");
  expect(await keeper(".fi @102 npc:3#邪教徒")).toMatch(/u102：60.*邪教徒3：55/s);
  expect(await player(".dmg 撬棍 -t 邪教徒")).toContain("邪教徒1、邪教徒2、邪教徒3");
  expect(await player(".dmg 撬棍 -t 邪教徒1")).toMatch(/邪教徒1：护甲挡下了一部分，浴血\n· 重伤/);
  expect(await player("#撬棍 -t 邪教徒1")).toContain("倒下");
  expect(await player(".init next")).toContain("轮到 邪教徒2");
  expect(await keeper(".as 邪教徒2 ra 斗殴")).toMatch(/邪教徒2 的斗殴检定\nD100=\d+\/45/);
  expect(await player(".as 邪教徒2 ra 斗殴")).toContain("只有 KP");
  expect(await keeper(".as 邪教徒2 dmg 小刀 -t @102")).toContain("生命值 11 → 5/11");
  expect(await keeper(".aoe 5 -t 邪教徒3 u102")).toContain("濒死");
  expect(await keeper(".init undo")).toMatch(/生命值 0 → 5\/11.*邪教徒3：55（无伤）/s);
  expect(await player(".hp +1")).toContain("5 → 6/11");
  expect(await player(".init clr")).toContain("只有 KP");
  expect(await keeper(".init clr")).toContain("已清空");
  expect(await player(".st show hp")).toContain("6/11");
});

test("five simultaneous attacks on one monster apply once each, even if each is delivered twice", async () => {
  const [group, keeper, users] = [2, seat(2, 200, "admin"), [201, 202, 203, 204, 205]];
  for (const text of [".set dnd", ".kp", ".config npc.hp show", ".ri 1 troll hp500 ac2"]) await keeper(text);
  for (const user of users) await seat(group, user)(".ri 9");
  const events = users.map((user, index) => onebotEvent(`.atk 3#+9 -d ${2 ** index} -t troll`, { group, user }));
  const replies = await Promise.all([...events, ...events].map((event) => client.deliver(event)));
  // An attack whose three rolls are all natural ones takes nothing off.
  const changes = [...new Set(replies)].flatMap((text) => {
    const found = /受到 (\d+) 点伤害，生命值 (\d+) → (\d+)/.exec(text);
    return found ? [found.slice(1).map(Number)] : [];
  });
  expect(replies.filter((text) => text !== "" && !text.includes("#3"))).toEqual([]);
  expect(changes.length).toBeGreaterThanOrEqual(4);
  let hp = 500;
  for (const [damage, before, after] of changes.sort((a, b) => b[1] - a[1])) {
    expect([before, after]).toEqual([hp, hp - damage]);
    hp = after;
  }
  expect(await keeper(".hp troll")).toContain(`${hp}/500`);
});
