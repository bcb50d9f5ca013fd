import { sumBy } from "es-toolkit/math";
import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { playerOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { asCard } from "../../core/view.ts";
import { Dice } from "../../dice/dice.ts";
import { signed } from "../../text/signed.ts";
import { markUp, type Span, strong } from "../../text/spans.ts";
import { showDropping } from "./check/working.ts";
import { D20_SECTION } from "./command-traits.ts";
import { scoresHelp, scoresLabels, scoresText } from "./messages.ts";
import { modifierOf } from "./rules/abilities.ts";
import { type RolledScore, rollScores } from "./rules/scores.ts";
import { nameIn } from "./sheet.ts";

const MOST_SETS = 10;

function showDice({ ability, faces, dropped, score }: RolledScore, voice: Voice): string {
  return `${nameIn(voice, ability)} ${showDropping(faces, dropped)} = ${score} (${signed(modifierOf(score))})`;
}

function scoreMarks({ faces, dropped, score }: RolledScore): Span[] {
  const dice = markUp(showDropping(faces, dropped), [[{ text: `(${faces[dropped]})`, mark: "dropped" }]]);
  return [...dice, { text: " = " }, strong(score)];
}

/** Spells the scores so that `.st` can read them. */
function showSet(scores: readonly RolledScore[], voice: Voice): string {
  return scores.map(({ ability, score }) => `${nameIn(voice, ability)}:${score}`).join(" ");
}

function run(count: number, context: Context): Outcome {
  const { voice, random } = context;
  // Ten sets are more dice than one budget holds.
  const sets = Array.from({ length: count }, () => rollScores(new Dice(random)));
  const lines = sets.flatMap((scores, index) => {
    const total = voice.say(scoresText.total, { total: sumBy(scores, ({ score }) => score) });
    if (count > 1) return [`#${index + 1} ${showSet(scores, voice)} ${total}`];
    return [...scores.map((score) => showDice(score, voice)), total, `.st ${showSet(scores, voice)}`];
  });
  const text = [voice.say(scoresText.heading, { name: playerOf(context).name }), ...lines].join("\n");
  return { reply: asCard({ text }, "neutral", count > 1 ? [] : sets.flat().map(scoreMarks)) };
}

export const scores = defineCommand({
  words: ["dnd", "dndx", "dnd5e"],
  family: "dnd",
  section: D20_SECTION,
  help: scoresHelp.scores,
  slash: [
    slashForm({
      name: "dnd",
      label: scoresLabels.scores,
      options: { sets: { type: "integer", label: scoresLabels.sets, min: 1, max: MOST_SETS } },
      toText: ({ sets }): string => spaced(".dnd", sets),
    }),
  ],
  parse({ folded }: Input): number {
    const count = folded === "" ? 1 : Number(/^\d+$/.exec(folded)?.[0]);
    if (!(count >= 1 && count <= MOST_SETS)) throw refusal(scoresText.usage, { most: MOST_SETS });
    return count;
  },
  worksOffline: (): boolean => true,
  run,
});
