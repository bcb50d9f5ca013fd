import { afterAll, describe, expect, test } from "vitest";
import frozen from "../fixtures/posted-board-1.json";
import { discordShown } from "../support/discord.ts";
import { startDiscordTable } from "../support/discord-table.ts";
import { eventually } from "../support/mock-server.ts";

const table = await startDiscordTable();
const { api } = table;
afterAll(() => table.stop());

let channels = 700;

/** A channel of its own, in which Kim is the admin. */
function openChannel(channel = ++channels) {
  const [kim, ann, bob] = ["Kim", "Ann", "Bob"].map((name, at) => ({
    user: `${channel}${at}`,
    name,
    channel,
    admin: at === 0,
  }));
  async function say(from, command, faces = []) {
    await table.setFaces(faces);
    return (await table.slash("do", { command }, from))[0];
  }
  return { kim, ann, bob, say };
}

async function openFight(channel) {
  const opened = openChannel(channel);
  const { kim, ann, say } = opened;
  await say(kim, "set dnd");
  await say(ann, "st CON 10 HP 20 HP max 20 inspiration 2");
  await say(ann, "ri 15");
  await say(kim, "ri 10 orc hp37 ac13");
  return opened;
}

const storedBoard = async ({ channel }) =>
  (await table.worker.database())
    .prepare("SELECT body FROM records WHERE key = ?")
    .bind(`posted-board/discord:${channel}`)
    .first("body");

async function postTracker(from) {
  const [tracker] = await table.slash("init show", {}, from);
  await eventually(() => storedBoard(from));
  return tracker;
}

const editOf = ({ token }, text) =>
  eventually(() =>
    api.sentWith(token).find(({ method, body }) => method === "PATCH" && discordShown(body).includes(text)),
  );

describe("the tracker", () => {
  test("is replaced by Next and by Back, and the turn's player is pinged below it", async () => {
    const { kim, ann } = await openFight();
    const [second] = await table.press(await postTracker(kim), "Next turn", ann);
    expect(second).toMatchObject({ replaces: true, text: expect.stringContaining("orc: 10 (unhurt) ← now") });
    const [first, turn] = await table.press(second, "Back", kim);
    expect(first.data.embeds[0].description).toContain("**Ann**: 15 (HP 20/20) ← now");
    expect(turn.data.allowed_mentions.users).toEqual([ann.user]);
  });

  test("passes one turn for two presses at once, and tells the later presser alone", async () => {
    const { kim, ann } = await openFight();
    const tracker = await postTracker(kim);
    const both = await Promise.all([kim, ann].map((from) => table.press(tracker, "Next turn", from)));
    expect(both.map(([, said]) => said.ephemeral).sort()).toEqual([false, true]);
    for (const [{ text }] of both) expect(text).toMatch(/round 1.*orc: 10 \(unhurt\) ← now/s);
  });

  test("takes damage and conditions from its menus, and shows no monster's numbers", async () => {
    const { kim, ann } = await openFight();
    const [hurt] = await table.press(await postTracker(kim), "Damage", { ...ann, choice: "orc", answer: "２０" });
    const [prone] = await table.press(hurt, "Condition", { ...kim, choice: "orc", answer: "prone" });
    expect(prone.text).toContain("orc: 10 (bloodied; prone)");
    expect(JSON.stringify([prone.text, prone.controls.flatMap(({ options = [] }) => options)])).not.toMatch(/37|17|13/);
  });

  test.each([
    ["another player's damage", "bob", "5"],
    ["an answer that is no amount", "kim", "+5"],
  ])("refuses %s, and stays as it was", async (_name, who, answer) => {
    const opened = await openFight();
    const tracker = await postTracker(opened.kim);
    const [after, said] = await table.press(tracker, "Damage", { ...opened[who], choice: "Ann", answer });
    expect([after.text, said.ephemeral]).toEqual([tracker.text, true]);
  });

  test("is edited after a command changes the fight or a card, until the fight ends", async () => {
    const { kim, ann, say } = await openFight();
    const tracker = await postTracker(kim);
    await say(kim, "hp orc -40");
    await editOf(tracker, "orc: 10 (down)");
    await say(ann, "st hp-3");
    await editOf(tracker, "HP 17/20");
    await say(kim, "init clr");
    expect((await editOf(tracker, "empty")).body).toMatchObject({ embeds: [], components: [] });
    expect(await storedBoard(kim)).toBeNull();
  });

  test("is edited by the bot itself once its token has lapsed", async () => {
    const { kim, say } = await openFight(799);
    await postTracker(kim);
    expect(JSON.parse(await storedBoard(kim)).route.message).toBe("1");
    const database = await table.worker.database();
    const update = "UPDATE records SET format = ?, body = ? WHERE key = 'posted-board/discord:799'";
    await database.prepare(update).bind(frozen.format, frozen.body).run();
    await say(kim, "hp orc -1");
    const { method, body } = await api.waitFor(({ path }) => path === "/channels/799/messages/4242");
    expect([method, discordShown(body)]).toEqual(["PATCH", expect.stringContaining("orc: 10 (hurt)")]);
  });

  test("holds fifty entries with markup in their names in one message", async () => {
    const { kim, say } = openChannel();
    for (const name of ["a", "b", "c", "d", "e"]) await say(kim, `ri 5 10#${name}_~~the_long_named_~~ogre hp9`);
    const tracker = await postTracker(kim);
    expect(tracker.text.match(/_~~the_long_named_~~ogre/g)).toHaveLength(50);
    const [, said] = await table.press(tracker, "Damage", {
      ...kim,
      choice: "a_~~the_long_named_~~ogre1",
      answer: "9",
    });
    expect(said.text).toContain("a_~~the_long_named_~~ogre1: 9 damage, down");
  });
});

describe("a follow-up button acts once, and only for its own player", () => {
  async function cthulhu() {
    const opened = openChannel();
    await opened.say(opened.ann, "st Luck 50 Listen 40");
    return [opened, await opened.say(opened.ann, "ra Listen", [47])];
  }

  async function afterInFight(...commands) {
    const opened = await openFight();
    let last;
    for (const [who, command, faces] of commands) last = await opened.say(opened[who], command, faces);
    return [opened, last];
  }

  test.each([
    ["Push", cthulhu, [90], "D100=90/40"],
    ["Spend 7 Luck", cthulhu, [], "50 → 43"],
    ["Use inspiration", () => afterInFight(["ann", "check con dc15", [2]]), [3], "1 left"],
    ["Ann: concentration", () => afterInFight(["ann", "conc bless"], ["kim", "hp Ann -4"]), [15], "bless"],
    [
      "Death save",
      () => afterInFight(["kim", "hp Ann -20"], ["kim", "init next"], ["kim", "init next"]),
      [4],
      "failures 1/3",
    ],
    ["Reveal", () => afterInFight(["ann", "rh d6", [5]]), [], "Salt"],
  ])("%s", async (label, prepare, faces, outcome) => {
    const [{ ann, bob }, message] = await prepare();
    await table.setFaces(faces);
    expect((await table.press(message, label, bob))[0].ephemeral).toBe(true);
    expect(await table.setFaces([...faces, ...faces, ...faces])).toEqual(faces);
    const presses = (await Promise.all([1, 2].map(() => table.press(message, label, ann)))).flat();
    presses.push(...(await table.press(message, label, ann)));
    const acted = presses.filter(({ ephemeral }) => !ephemeral);
    expect(acted.map(({ text }) => text)).toEqual([expect.stringContaining(outcome)]);
    for (const { text } of presses) expect(text).not.toMatch(/went wrong|reference/i);
  });
});
