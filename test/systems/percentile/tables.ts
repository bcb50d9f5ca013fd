import { CATALOGUE } from "../../../src/catalogue.ts";
import { handle } from "../../../src/core/request/handle.ts";
import { scriptedDice } from "../../support/dice.ts";
import { openTable } from "../../support/table.ts";

/** A table where ann has entered `card`, after an admin has set `rule`. */
export async function tableWith(card, { rule, locale } = {}) {
  const table = openTable({ locale });
  if (rule) await table.say(`.setcoc ${rule}`, { user: "kim", admin: true });
  if (card) await table.say(`.st ${card}`);
  return table;
}

/** The options of a message that rolls these d100s, and any other dice. */
export function d100(faces, others = {}) {
  return { dice: { d100: [faces].flat(), ...others } };
}

/** What the bot says when its storage does not answer. */
export async function sayOffline(text, script) {
  const dice = scriptedDice(script);
  const down = () => Promise.reject(new Error("storage is down"));
  const replies = await handle(
    { text, mentions: [], from: { id: "ann", name: "ann" }, channel: "table", admin: false, locale: "zh-CN", can: {} },
    {
      store: { load: down, commit: down },
      random: dice.random,
      now: () => 0,
      catalogue: CATALOGUE,
      defaults: new Map(),
      superusers: new Set(),
      report: () => "ref",
    },
  );
  return { ...replies[0], unused: dice.unused() };
}
