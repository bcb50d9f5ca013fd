import { createBot } from "../../src/library.ts";
import { CARDS, leadUpTo, rightsFor } from "../../src/web/bot/example-table.ts";
import { seededDice } from "../support/dice.ts";

export { ADVENTURER, FAILED_CHECK } from "../../src/web/bot/example-table.ts";

/** The name that the help's examples mention. */
const OTHER_PLAYER = { en: "player", "zh-CN": "玩家" };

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
    ...rightsFor(name, "ann"),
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
