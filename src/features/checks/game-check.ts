import type { Check, CheckInput, CheckResult } from "../../core/check.ts";
import type { Context } from "../../core/context.ts";
import { phrase } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { DICE } from "../../core/section.ts";
import type { Settings } from "../../core/settings/resolve.ts";
import { hiddenCheck, openCheck } from "./check-command.ts";
import { checksHelp, checksText } from "./messages.ts";

interface Planned {
  readonly check: Check;
  readonly input: CheckInput;
  readonly plan: unknown;
}

/** The check of whichever game the channel plays. */
const checkOfGame: Check<Planned> = {
  plan(input: CheckInput, context: Context): Planned | undefined {
    const { check, title } = context.settings.system;
    if (check === undefined) {
      if (input.tentative) return undefined;
      throw refusal(checksText.noCheck, { game: phrase(title) });
    }
    const plan = check.plan(input, context);
    return plan === undefined ? undefined : { check, input, plan };
  },
  roll({ check, input, plan }: Planned, context: Context, how: "open" | "hidden"): CheckResult {
    // The game is known only once the settings are read, so what it needs besides takes a second round trip.
    if (how === "open" && check.reads !== undefined) context.records.need(check.reads(input, context));
    return check.roll(plan, context, how);
  },
  odds: ({ check, plan }: Planned, context: Context): readonly string[] => check.odds(plan, context),
};

const STAND_IN = {
  section: DICE,
  slash: [],
  standIn: true,
  when: ({ system }: Settings): boolean => !system.claimsCheckWords,
} as const;

export const gameCheck = openCheck(checkOfGame, {
  ...STAND_IN,
  words: ["check", "检定", "ra", "rc"],
  family: "check",
  help: checksHelp.open,
});

export const hiddenGameCheck = hiddenCheck(checkOfGame, {
  ...STAND_IN,
  words: ["hcheck", "rah", "rch", "rha"],
  family: "rh",
  help: checksHelp.hidden,
});
