import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import type { Reply } from "../../core/reply.ts";
import { spaced } from "../../core/slash.ts";
import { fold } from "../../text/fold.ts";
import { findLog, hasLog } from "./find.ts";
import { logText } from "./messages.ts";
import { highlights, recapOf } from "./recap.ts";
import type { Tally } from "./records.ts";
import { entriesIn } from "./room.ts";
import { type Standing, standingsOf } from "./standings.ts";
import { readEvents } from "./story.ts";
import { recapText } from "./story-messages.ts";
import { type Fairness, fairnessOf, poolDice } from "./tally.ts";

/** A table tests many dice at once, so at the usual 5% a fair evening would often raise an alarm. */
const SUSPICIOUS_BELOW = 0.01;
const MOST_PLAYERS = 12;
const DICE_WORD = /^(?:dice|骰子)(?: |$)| (?:dice|骰子)$/;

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

function fairnessReply(heading: string, everyone: readonly Standing[], voice: Voice): Reply {
  const others =
    everyone.length > MOST_PLAYERS ? [voice.say(logText.otherPlayers, { count: everyone.length - MOST_PLAYERS })] : [];
  const diceLines = (dice: Tally["dice"]): string[] => dice.map((die) => `  ${dieLine(die, voice)}`);
  const pooled = [voice.say(logText.wholeTable), ...diceLines(poolDice(everyone))];
  const each = everyone.slice(0, MOST_PLAYERS).flatMap(({ name, dice }) => [name, ...diceLines(dice)]);
  return {
    text: [heading, ...each, ...others, ...(everyone.length > 1 ? pooled : [])].join("\n"),
    briefer: [[heading, ...pooled, voice.say(logText.pooledOnly)].join("\n")],
  };
}

function recapLines(everyone: readonly Standing[], { voice, settings }: Context): string[] {
  const count = everyone.length - MOST_PLAYERS;
  return [
    ...highlights(everyone, settings.die, voice),
    ...everyone.slice(0, MOST_PLAYERS).flatMap((standing) => recapOf(standing, voice)),
    ...(count > 0 ? [voice.say(recapText.others, { count })] : []),
  ];
}

/** The recap, or with the word `dice` before or after the log's name, the fairness test. */
export function logStatistics(typed: string, context: Context): Outcome {
  const { voice } = context;
  const whole = typed.replace(/\s+/g, " ");
  const word = DICE_WORD.exec(fold(whole));
  const rest = word === null ? whole : whole.slice(0, word.index) + whole.slice(word.index + word[0].length);
  const testsDice = word !== null && (rest === "" || !hasLog(context, whole));
  const name = testsDice ? rest : whole;
  const found = findLog(context, name);
  const { log } = found;
  const everyone = standingsOf(readEvents(found, context), log, context).filter(
    ({ dice }) => !testsDice || dice.length > 0,
  );
  const heading = voice.say(testsDice ? logText.statHeading : recapText.heading, {
    name: log.name,
    entries: entriesIn(log),
  });
  if (everyone.length === 0) return { reply: `${heading}\n${voice.say(logText.noRolls)}` };
  if (testsDice) return { reply: fairnessReply(heading, everyone, voice) };
  const hint = voice.say(recapText.fairness, { command: spaced(".log stat dice", name !== "" && log.name) });
  return { reply: [heading, ...recapLines(everyone, context), hint].join("\n") };
}
