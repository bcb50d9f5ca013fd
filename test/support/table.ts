import { expect } from "vitest";
import { createBot } from "../../src/memory-bot.ts";
import { scriptedDice } from "./dice.ts";

/**
 * A conversation with the in-memory bot. Every message must roll exactly the dice that it scripts:
 * `await table.say(".ra70", { dice: { d100: [42] } })`. The sender is ann in the channel "table"; `channel: null` is private.
 */
export function openTable(options = {}) {
  let dice = scriptedDice();
  let clock = Date.UTC(2026, 0, 1);
  const bot = createBot({ random: (sides) => dice.random(sides), now: () => clock, ...options });

  async function replies(text, { user = "ann", channel = "table", admin = false, dice: script, ...more } = {}) {
    dice = scriptedDice(script);
    clock += 1;
    const all = await bot.say(text, { user, channel: channel ?? undefined, admin, ...more });
    expect(dice.unused(), `${text} gave ${JSON.stringify(all)}`).toEqual([]);
    return all;
  }

  return {
    replies,
    /** What the chat sees, as one text. Silence is "". */
    async say(text, from = {}) {
      const all = await replies(text, from);
      const seen = all.filter((reply) => reply.to === undefined || from.channel === null);
      return seen.map((reply) => reply.text).join("\n");
    },
    wait(seconds) {
      clock += seconds * 1000;
    },
  };
}
