import { CHECK_LEVELS, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { levelNames } from "../../core/messages/levels.ts";
import type { Locale } from "../../core/messages/locale.ts";
import { findLog } from "./find.ts";
import { logText } from "./messages.ts";
import { type Tally, tallies } from "./records.ts";
import { fairnessOf, poolDice } from "./tally.ts";

/** A table tests many dice at once, so at the usual 5% a fair evening would often raise an alarm. */
const SUSPICIOUS_BELOW = 0.01;
const MOST_PLAYERS = 12;

function dieLine(die: Tally["dice"][number], locale: Locale): string {
  const say = logText[locale];
  const { sides, rolls, mean, test } = fairnessOf(die);
  const figures = say.dieFigures(sides, rolls, mean.toFixed(2), (sides + 1) / 2);
  if (test === undefined) return figures + say.tooFew;
  const p = test.pValue < 0.001 ? "p<0.001" : `p=${test.pValue.toFixed(3)}`;
  return `${figures}χ²=${test.statistic.toFixed(1)} ${p} ${test.pValue < SUSPICIOUS_BELOW ? say.suspicious : say.fair}`;
}

function checksLine({ name, checks }: Tally, locale: Locale): string {
  const counts = CHECK_LEVELS.flatMap((level) =>
    checks.has(level) ? [`${levelNames[locale][level]} ${checks.get(level)}`] : [],
  );
  return logText[locale].player(name, counts);
}

function diceRolled({ dice }: Tally): number {
  return dice.flatMap(({ counts }) => counts).reduce((sum, count) => sum + count, 0);
}

export function logStatistics(name: string, context: Context): Outcome {
  const { locale } = context;
  const say = logText[locale];
  const { log } = findLog(context, name);
  const everyone = context.records
    .list(tallies.under(context.channel))
    .flatMap(({ value }) => value.get(log.id) ?? [])
    .filter(({ checks, dice }) => checks.size > 0 || dice.length > 0)
    .map((tally) => ({ tally, rolled: diceRolled(tally) }))
    .sort((a, b) => b.rolled - a.rolled)
    .map(({ tally }) => tally);
  const heading = say.statHeading(log.name, log.entries);
  if (everyone.length === 0) return { reply: `${heading}\n${say.noRolls}` };

  const players = everyone.slice(0, MOST_PLAYERS);
  const others = everyone.length > MOST_PLAYERS ? [say.otherPlayers(everyone.length - MOST_PLAYERS)] : [];
  const diceLines = (dice: Tally["dice"]): string[] => dice.map((die) => `  ${dieLine(die, locale)}`);
  const pooled = [say.wholeTable, ...diceLines(poolDice(everyone))];
  const each = players.flatMap((tally) => [checksLine(tally, locale), ...diceLines(tally.dice)]);
  const brief = [heading, ...players.map((tally) => checksLine(tally, locale)), ...others, ...pooled, say.pooledOnly];
  return {
    reply: {
      text: [heading, ...each, ...others, ...(everyone.length > 1 ? pooled : [])].join("\n"),
      briefer: [brief.join("\n")],
    },
  };
}
