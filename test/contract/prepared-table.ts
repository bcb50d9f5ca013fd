import { createBot } from "../../src/library.ts";
import { seededDice } from "../support/dice.ts";

const INVESTIGATOR =
  "力量60 体质55 体型65 敏捷70 外貌45 智力75 意志60 教育80 幸运50 hp12 san60 侦查70 聆听55 心理学40 攀爬45 斗殴50 手枪60 汽车驾驶35 信用评级30";
const AGENT =
  "力量12 体质11 敏捷14 智力15 意志12 魅力9 hp12 san60 侦查70 聆听55 心理学40 攀爬45 斗殴50 手枪60 汽车驾驶35 幸运50 mov8 Spot Hidden 70 Listen 55 Psychology 40 Climb 45 Brawl 50 Handgun 60 Drive Auto 35";
export const ADVENTURER =
  "力量:8 敏捷*:17 体质:14 智力*:12 感知:13 魅力:10 hp:38 hpmax:38 ac:15 熟练:3 隐匿*2:0 察觉*:1 casting:wizard inspiration:1";

/** The cards of ann and of the other player. A game that is not listed is played without cards. */
const CARDS = {
  coc: [INVESTIGATOR, "力量40 体质70 体型50 敏捷55 意志45 hp12 san45 侦查30 斗殴65"],
  dg: [AGENT, "力量8 体质14 敏捷11 意志9 hp11 san45 侦查30 斗殴65"],
  dnd: [ADVENTURER, "力量*:16 敏捷:10 体质*:15 智力:8 感知:11 魅力:13 hp:44 hpmax:44 ac:18 熟练:3"],
};

/** The names that the help's examples mention. */
const OTHER_PLAYER = { en: "player", "zh-CN": "玩家" };
const GOBLIN = { en: "goblin", "zh-CN": "哥布林" };

/** A check that fails on nearly any roll, and the Luck to make up for it. */
export const FAILED_CHECK = [".st luck99", ".ra 1"];

/** What ann has typed before a command's examples, for those that need more than the cards. */
function leadUpTo(name, game, locale) {
  const hiddenRolls = [".rh", ".rh 2d6", ".rh 3d6"];
  const tracker = [".ri 15", `.ri 9 ${GOBLIN[locale]}`, ".ri 4 Wolf"];
  const leadUps = {
    reveal: [...hiddenRolls, ".rh d4"],
    peek: hiddenRolls,
    a: [".alias axe .r 1d12+3", ".alias 斧 .r 1d8+2"],
    undo: [".st hp-3"],
    init: tracker,
    ri: tracker.slice(2),
    ds: [".st hp-38"],
    push: game === "coc" ? FAILED_CHECK : [],
    luck: game === "coc" ? FAILED_CHECK : [],
    cast: game === "dnd" ? [".ss init 4 3 2"] : [],
    longrest: [".st hp-20"],
    inspire: game === "dnd" ? [".check -10 dc15"] : [],
  };
  return leadUps[name] ?? [];
}

/** What some commands need of the bot or of ann. */
const RIGHTS = { ban: { superusers: ["ann"] }, inbox: { superusers: ["ann"] }, dismiss: { can: { leave: true } } };

function seedOf(text) {
  return [...text].reduce((seed, letter) => (Math.imul(seed, 31) + letter.codePointAt(0)) | 0, 1);
}

/**
 * A channel that plays `game`, ready for the examples of the command called `name`. It gives the function by which ann,
 * an admin, speaks there. Each message has dice of its own, so that a change to one reply leaves the later ones alone,
 * unless `fixedDice` gives them all.
 */
export async function prepareTable(name, game, locale, fixedDice) {
  let dice;
  let clock = Date.UTC(2026, 0, 1);
  const bot = createBot({
    locale,
    ...RIGHTS[name],
    files: true,
    random: (sides) => (fixedDice ?? dice)(sides),
    now: () => clock,
  });
  function say(text, { user = "ann", inPrivate = false } = {}) {
    // A natural 20 would end the death saves before their other examples were reached.
    dice = name === "ds" ? (sides) => Math.min(sides, 12) : seededDice(seedOf(`${game} ${text}`));
    clock += 1000;
    return bot.say(text, { user, channel: inPrivate ? undefined : "table", admin: user === "ann" });
  }
  async function prepare(text, user) {
    const [reply] = await say(text, { user });
    if (reply === undefined || reply.refusal) throw new Error(`"${text}" did not prepare the table: ${reply?.text}`);
  }

  await prepare(`.set ${game}`);
  const players = ["ann", OTHER_PLAYER[locale]];
  for (const [seat, card] of (CARDS[game] ?? []).entries()) await prepare(`.st ${card}`, players[seat]);
  for (const text of leadUpTo(name, game, locale)) await prepare(text);
  return say;
}
