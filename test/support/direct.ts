import { CATALOGUE } from "../../src/catalogue.ts";
import { markMention } from "../../src/core/mention.ts";
import { handle } from "../../src/core/request/handle.ts";
import { memoryGames } from "../../src/features/kcd/memory-host.ts";
import { seededDice } from "./dice.ts";

/** The bot in this process, on any store, with seeded dice and a clock that moves a second for each message. */
export function botOn(store, { seed = 1, start = Date.UTC(2026, 0, 1), locale = "en" } = {}) {
  let clock = start;
  const random = seededDice(seed);
  const now = () => clock;
  const report = (_event, error) => {
    throw error;
  };
  const games = memoryGames(store, random, now);
  const services = {
    store,
    games,
    random,
    now,
    report,
    defaults: new Map(),
    superusers: new Set(),
    catalogue: CATALOGUE,
  };
  return (typed, { user = "onebot:1", channel = "onebot:10", admin = true, eventId = undefined } = {}) => {
    clock += 1000;
    const mentions = [];
    const text = typed.replace(/@(\p{L}+)/gu, (_, name) => markMention(mentions, { id: "onebot:2", name }));
    const from = { id: user, name: `player${user.at(-1)}` };
    const can = { files: true, ephemeral: false };
    return handle({ text, mentions, from, channel: channel ?? undefined, admin, locale, can, eventId }, services);
  };
}
