import { clamp } from "es-toolkit/math";
import { defineCommand, type Outcome } from "../../../core/command.ts";
import type { Context } from "../../../core/context.ts";
import { requireMayChange } from "../../../core/player.ts";
import { refusal } from "../../../core/refusal.ts";
import { saveCard } from "../../../core/save-card.ts";
import { slashForm, spaced } from "../../../core/slash.ts";
import { playerOption } from "../../../core/slash-options.ts";
import { fold } from "../../../text/fold.ts";
import { withHealth } from "../card/bonuses.ts";
import { readRequest } from "../check/read-request.ts";
import { bonusOption, edgeOption, spellBonus } from "../check/slash.ts";
import { type Args, ON_A_CARD, readsLuck } from "../command-traits.ts";
import { DECIDING_SAVES, type DeathSaves, NO_SAVES } from "../rules/hit-points.ts";
import { sheetOf } from "../sheet.ts";
import { requireDown, rollDeathSave, showStanding } from "./health.ts";
import { healthHelp, healthLabels, healthText, tallyChoices } from "./messages.ts";

const SHOW = /^(?:stats?|status|show|查看|状态)$/;
const RESET = /^(?:reset|clr|clear|重置|清空|清除)$/;
const STABLE = /^(?:stable|stabili[sz]ed?|稳定|伤势稳定)$/;
const ADJUST = /^(?:(s|success(?:es)?|成功)|f|fail(?:ures?)?|失败) *(?:([-+]) *(\d+))?$/;

/** How the text changes the tally by hand, if that is what it asks. */
function readAdjustment(folded: string): ((saves: DeathSaves) => DeathSaves) | undefined {
  if (RESET.test(folded)) return (): DeathSaves => NO_SAVES;
  if (STABLE.test(folded)) return (): DeathSaves => ({ successes: DECIDING_SAVES, failures: 0 });
  const found = ADJUST.exec(folded);
  if (found === null) return undefined;
  const [, success, sign = "+", digits = "1"] = found;
  const side = success === undefined ? "failures" : "successes";
  return (saves: DeathSaves): DeathSaves => ({
    ...saves,
    [side]: clamp(saves[side] + Number(sign + digits), 0, DECIDING_SAVES),
  });
}

function run({ text, person }: Args, context: Context): Outcome {
  const sheet = sheetOf(context, person);
  const { player, card, who } = sheet;
  const folded = fold(text);
  if (SHOW.test(folded))
    return {
      reply: context.voice.say(healthText.status, { who, standing: showStanding(requireDown(sheet), context.voice) }),
    };
  const adjust = readAdjustment(folded);
  if (adjust === undefined) {
    // A correction that was mistyped must not pass for a roll with a bonus.
    if (/^(?:s|f|success|fail|成功|失败) *[-+:=\d]/.test(folded)) throw refusal(healthText.adjustUsage);
    const { levels, ...rolled } = rollDeathSave(readRequest(text, "death", sheet), sheet);
    return { ...rolled, checks: levels };
  }
  requireMayChange(context, player);
  const before = requireDown(sheet);
  const health = { ...before, saves: adjust(before.saves) };
  return {
    reply: context.voice.say(healthText.status, { who, standing: showStanding(health, context.voice) }),
    changes: saveCard(context, player, withHealth(card, health)),
  };
}

export const deathSave = defineCommand({
  ...ON_A_CARD,
  words: ["ds", "deathsave", "死亡豁免"],
  family: "dnd",
  help: healthHelp.deathSave,
  slash: [
    slashForm({
      name: "ds",
      label: healthLabels.deathSave,
      options: {
        bonus: bonusOption,
        roll: edgeOption,
        tally: { type: "choice", label: healthLabels.tally, choices: tallyChoices },
        player: playerOption,
      },
      toText: ({ bonus, roll, tally, player }): string =>
        spaced(".ds", player, tally ?? spaced(roll, spellBonus(bonus))),
    }),
  ],
  reads: readsLuck,
  run,
});
