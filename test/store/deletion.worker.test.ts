import { expect, onTestFinished, test } from "vitest";
import { ONEBOT_ACCOUNT, ONEBOT_SETTINGS, onebotClient } from "../support/onebot.ts";
import { startWorker } from "../support/worker.ts";

const DAY_MS = 86_400_000;

async function open(settings = {}) {
  const worker = await startWorker({ settings: { ...ONEBOT_SETTINGS, ...settings } });
  onTestFinished(() => worker.stop());
  const client = onebotClient(worker);
  const rows = async (table) => (await (await worker.database()).prepare(`select * from ${table}`).all()).results;
  return {
    worker,
    client,
    rows,
    everything: async () =>
      JSON.stringify(await Promise.all(["records", "receipts", "log_entries", "log_events"].map(rows))),
    async play(lines, options) {
      for (const line of lines) await client.say(line, { role: "admin", ...options });
    },
  };
}

const EVENING = [
  ".log new 夜",
  ".st 甲-力量50敏捷60侦查99",
  ".nn 乙",
  ".kp",
  ".ra侦查",
  ".st 力量+1",
  ".rh",
  ".ri",
  "骰子房规 C0",
];

test("the sweep clears receipts, link codes, hidden rolls and deleted cards once they are old, and nothing else", async () => {
  const { worker, client, rows, play } = await open();
  await play([...EVENING, ".pc new 丙", ".pc tag 甲", ".pc del 丙"]);
  await play([".link"], { group: null });
  const sweep = async (days) => {
    await worker.sweep(new Date(Date.now() + days * DAY_MS));
    const kinds = (await rows("records")).map(({ key }) => key.split("/")[0]);
    const count = (kind) => kinds.filter((each) => each === kind).length;
    return {
      receipts: (await rows("receipts")).length > 0,
      codes: count("link-code"),
      hidden: count("secret"),
      cards: count("card"),
    };
  };
  expect(await sweep(0)).toEqual({ receipts: true, codes: 1, hidden: 1, cards: 2 });
  expect(await sweep(1.1)).toMatchObject({ receipts: false, codes: 0, hidden: 1 });
  expect(await sweep(400)).toEqual({ receipts: false, codes: 0, hidden: 0, cards: 1 });
  expect(await client.say(".r 力量+0")).toMatch(/^乙.*51$/);
  expect(await client.say(".config rule")).toContain("C0");
});

test(".forget me leaves no trace of the person, and all of the others", async () => {
  const { client, everything, play } = await open();
  const mira = { user: 31337, name: "Mira" };
  await play([".log new 夜", ".st 丁-力量44", ".r d6 门"]);
  await play(EVENING, mira);
  await play([".set 20", ".log new 私", ".r", ".link"], { ...mira, group: null });
  expect(await everything()).toMatch(/onebot:31337/);
  await play([".forget me", ".forget me confirm"], mira);
  expect(await everything()).not.toMatch(/onebot:31337|Mira|甲|乙/);
  expect(await client.say(".r 力量+0")).toMatch(/44$/);
  expect(await client.say(".log get 夜 p1")).toContain("门");
});

test.each([
  ["on", false],
  ["off", true],
])("with exit %s, a group's data is kept after the bot's removal: %s", async (exit, kept) => {
  const { client, everything, play } = await open({ DEFAULTS: { exit } });
  await play(EVENING, { group: 7001 });
  await play([".log new 邻", ".r"], { group: 70012 });
  const notice = { post_type: "notice", notice_type: "group_decrease", sub_type: "kick_me", group_id: 7001 };
  await client.deliver({ ...notice, self_id: ONEBOT_ACCOUNT, user_id: ONEBOT_ACCOUNT });
  expect(/onebot:7001\b/.test(await everything())).toBe(kept);
  expect(await client.say(".log get 邻 p1", { group: 70012 })).toContain(".r");
  expect(await client.say(".r 力量+0", { group: null })).toMatch(/= 51\n暂用你的角色卡/);
});
