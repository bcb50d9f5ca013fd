import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import type { Locale } from "../../core/messages/locale.ts";
import { playerOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { Dice } from "../../dice/dice.ts";
import { signed } from "../../text/signed.ts";
import { showDropping } from "./check/working.ts";
import { scoresHelp, scoresLabels, scoresText } from "./messages.ts";
import { modifierOf } from "./rules/abilities.ts";
import { type RolledScore, rollScores } from "./rules/scores.ts";
import { nameIn } from "./sheet.ts";

const MOST_SETS = 10;

function showDice({ ability, faces, dropped, score }: RolledScore, locale: Locale): string {
  return `${nameIn(locale, ability)} ${showDropping(faces, dropped)} = ${score} (${signed(modifierOf(score))})`;
}

/** As `.st` reads it. */
function showSet(scores: readonly RolledScore[], locale: Locale): string {
  return scores.map(({ ability, score }) => `${nameIn(locale, ability)}:${score}`).join(" ");
}

function run(count: number, context: Context): Outcome {
  const { locale, random } = context;
  const say = scoresText[locale];
  // Ten sets are more dice than one budget holds.
  const sets = Array.from({ length: count }, () => rollScores(new Dice(random)));
  const lines = sets.flatMap((scores, index) => {
    const total = say.total(scores.reduce((sum, { score }) => sum + score, 0));
    if (count > 1) return [`#${index + 1} ${showSet(scores, locale)} ${total}`];
    return [...scores.map((score) => showDice(score, locale)), total, `.st ${showSet(scores, locale)}`];
  });
  return { reply: [say.heading(playerOf(context).name), ...lines].join("\n") };
}

export const scores = defineCommand({
  words: ["dnd", "dndx", "dnd5e"],
  family: "dnd",
  section: "d20",
  help: scoresHelp,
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
    if (!(count >= 1 && count <= MOST_SETS)) throw refusal(scoresText, (say) => say.usage(MOST_SETS));
    return count;
  },
  worksOffline: (): boolean => true,
  run,
});
