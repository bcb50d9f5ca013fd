import { CATALOGUE } from "./catalogue.ts";
import { durableGames } from "./channel/durable-games.ts";
import type { Bot } from "./core/request/bot.ts";
import { floodLimit } from "./core/request/flood.ts";
import { report } from "./core/request/report.ts";
import { readDefaults } from "./core/settings/defaults.ts";
import { secureRandom } from "./dice/random.ts";
import type { Env } from "./env.ts";
import { superusersOf } from "./env.ts";
import { meteredBot } from "./metering.ts";
import { noticingSuperusers } from "./setup/configured.ts";
import { d1Store } from "./store/d1-store.ts";

const DEFAULT_COMMANDS_PER_MINUTE = 240;

const bots = new WeakMap<Env, Bot>();

function wire(env: Env): Bot {
  const given = Number(/^\d+$/.exec(String(env.COMMANDS_PER_MINUTE).trim())?.[0]);
  const perMinute = given >= 0 ? given : DEFAULT_COMMANDS_PER_MINUTE;
  const services = {
    catalogue: CATALOGUE,
    games: durableGames(env.GAMES),
    random: secureRandom,
    now: Date.now,
    defaults: readDefaults(env.DEFAULTS, CATALOGUE).values,
    superusers: superusersOf(env),
    report,
    admit: perMinute === 0 ? undefined : floodLimit(perMinute, Date.now),
  };
  return meteredBot(env, services, (database) => noticingSuperusers(d1Store(database)));
}

/** The bot on D1 and Durable Objects. It is made once, since it holds the flood limit's counts. */
export function botFor(env: Env): Bot {
  const known = bots.get(env);
  if (known !== undefined) return known;
  const bot = wire(env);
  bots.set(env, bot);
  return bot;
}
