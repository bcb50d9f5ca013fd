import { CHECK_LEVELS, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { levelNames } from "../../core/messages/levels.ts";
import { labelled } from "../../core/messages/punctuation.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { findLog } from "./find.ts";
import { logText } from "./messages.ts";
import { type Tally, tallies } from "./records.ts";
import { type Fairness, fairnessOf, poolDice } from "./tally.ts";

/** A table tests many dice at once, so at the usual 5% a fair evening would often raise an alarm. */
const SUSPICIOUS_BELOW = 0.01;
const MOST_PLAYERS = 12;

function verdictOf(test: Fairness["test"], voice: Voice): string {
  if (test === undefined) return voice.say(logText.tooFew);
  const p = test.pValue < 0.001 ? "p<0.001" : `p=${test.pValue.toFixed(3)}`;
  const verdict = voice.say(test.pValue < SUSPICIOUS_BELOW ? logText.suspicious : logText.fair);
  return `χ²=${test.statistic.toFixed(1)} ${p} ${verdict}`;
}

function dieLine(die: Tally["dice"][number], voice: Voice): string {
  const { sides, rolls, mean, test } = fairnessOf(die);
  const verdict = verdictOf(test, voice);
  return voice.say(logText.dieFigures, { sides, rolls, mean: mean.toFixed(2), expected: (sides + 1) / 2, verdict });
}

function checksLine({ name, checks }: Tally, voice: Voice): string {
  const counts = CHECK_LEVELS.flatMap((level) =>
    checks.has(level) ? [`${voice.say(levelNames[level])} ${checks.get(level)}`] : [],
  );
  return labelled(voice, name, counts.join(voice.say(logText.betweenCounts)));
}

function diceRolled({ dice }: Tally): number {
  return dice.flatMap(({ counts }) => counts).reduce((sum, count) => sum + count, 0);
}

export function logStatistics(name: string, context: Context): Outcome {
  const { voice } = context;
  const { log } = findLog(context, name);
  const everyone = context.records
    .list(tallies.under(context.channel))
    .flatMap(({ value }) => value.get(log.id) ?? [])
    .filter(({ checks, dice }) => checks.size > 0 || dice.length > 0)
    .map((tally) => ({ tally, rolled: diceRolled(tally) }))
    .sort((a, b) => b.rolled - a.rolled)
    .map(({ tally }) => tally);
  const heading = voice.say(logText.statHeading, { name: log.name, entries: log.entries });
  if (everyone.length === 0) return { reply: `${heading}\n${voice.say(logText.noRolls)}` };

  const players = everyone.slice(0, MOST_PLAYERS);
  const others =
    everyone.length > MOST_PLAYERS ? [voice.say(logText.otherPlayers, { count: everyone.length - MOST_PLAYERS })] : [];
  const diceLines = (dice: Tally["dice"]): string[] => dice.map((die) => `  ${dieLine(die, voice)}`);
  const pooled = [voice.say(logText.wholeTable), ...diceLines(poolDice(everyone))];
  const each = players.flatMap((tally) => [checksLine(tally, voice), ...diceLines(tally.dice)]);
  const brief = [
    heading,
    ...players.map((tally) => checksLine(tally, voice)),
    ...others,
    ...pooled,
    voice.say(logText.pooledOnly),
  ];
  return {
    reply: {
      text: [heading, ...each, ...others, ...(everyone.length > 1 ? pooled : [])].join("\n"),
      briefer: [brief.join("\n")],
    },
  };
}
