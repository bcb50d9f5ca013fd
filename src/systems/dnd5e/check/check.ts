import type { Check, CheckInput, CheckResult } from "../../../core/check.ts";
import type { Context } from "../../../core/context.ts";
import { refusal } from "../../../core/refusal.ts";
import type { Button } from "../../../core/reply.ts";
import { spaced } from "../../../core/slash.ts";
import { afterConcentrationSaves, owedSave } from "../../../features/fight/index.ts";
import { promptButtons } from "../../../features/tracker/index.ts";
import { D20_KEYS } from "../card/bonuses.ts";
import { readsLuck } from "../command-traits.ts";
import { rollDeathSave } from "../health/health.ts";
import { fails } from "../rules/judge.ts";
import { characterOrBlank, type Sheet, sheetOf } from "../sheet.ts";
import { d20Refusals, d20Text } from "./messages.ts";
import { checkNames } from "./names.ts";
import { d20CheckOdds } from "./odds.ts";
import { type Plan, planRoll } from "./plan.ts";
import { luckOf, play, saveLuck } from "./play.ts";
import { opensRequest, readRequest } from "./read-request.ts";
import type { Request } from "./request.ts";
import { showPlayed } from "./show.ts";

interface Prepared {
  readonly input: CheckInput;
  readonly sheet: Sheet;
  readonly request: Request;
  /** Undefined for a death save, which is planned only once the character is known to be dying. */
  readonly plan: Plan | undefined;
}

/** A concentration save that names no damage is the one that damage in the fight has called for. */
function withOwedSave(request: Request, { context, player }: Sheet): Request {
  const isOwed = request.kind === "concentration" && (request.damageTaken ?? request.target) === undefined;
  return isOwed ? { ...request, target: owedSave(context, player) } : request;
}

function rollOpenly(plan: Plan, sheet: Sheet, { text, person }: CheckInput, command: string): CheckResult {
  const { voice, now } = sheet.context;
  const luck = luckOf(sheet);
  const played = play(plan, sheet, luck.streak);
  const failed = plan.request.kind === "check" && played.rounds.some(({ verdict }) => fails(verdict));
  const points = failed && sheet.context.actor === undefined ? (sheet.card.values.get(D20_KEYS.inspiration) ?? 0) : 0;
  const again: Button = { kind: "button", label: voice.say(d20Text.again), command: spaced(command, text) };
  const inspire: Button = {
    kind: "button",
    label: voice.say(d20Text.inspire),
    command: ".inspire",
    stamp: String(now),
  };
  const passes = plan.request.kind === "concentration" ? played.rounds.map(({ verdict }) => !fails(verdict)) : [];
  const spell = afterConcentrationSaves(sheet.context, sheet.player, passes);
  const buttons = [
    ...(person === undefined && spell.lines.length === 0 ? [again] : []),
    ...(points > 0 ? [inspire] : []),
    ...promptButtons(spell.prompts).flat(),
  ];
  const reply = showPlayed(played, sheet, points > 0 ? [voice.say(d20Text.mayInspire, { points })] : spell.lines);
  return {
    reply: buttons.length > 0 ? { ...reply, controls: [buttons] } : reply,
    changes: [
      ...saveLuck(sheet, played.streak, failed ? { text, at: now, cardId: sheet.cardId } : luck.failed),
      ...spell.changes,
    ],
    mustSave: spell.changes.length > 0,
    levels: played.checks,
    faces: played.faces,
  };
}

/** It leaves no streak and nothing to reroll, since either would give its result away later. */
function rollHidden(plan: Plan, sheet: Sheet): CheckResult {
  const played = play(plan, sheet, undefined);
  return { reply: showPlayed(played, sheet), levels: played.checks };
}

export function namesOnCard(context: Context): string[] {
  return checkNames(characterOrBlank(context), context.voice);
}

/** `command` is what its button for rolling again sends. */
function d20Check(kind: "check" | "save" | "attack", command: string): Check<Prepared> {
  return {
    reads: readsLuck,
    plan(input: CheckInput, context: Context): Prepared | undefined {
      const { text, person, tentative } = input;
      // Another bot's command gets silence even if it mentions someone with no card.
      if (tentative && !opensRequest(text, characterOrBlank(context, person))) return undefined;
      const sheet = sheetOf(context, person);
      const request = withOwedSave(readRequest(text, kind, sheet), sheet);
      return { input, sheet, request, plan: request.kind === "death" ? undefined : planRoll(request, sheet) };
    },
    roll({ input, sheet, request, plan }: Prepared, _context: Context, how: "open" | "hidden"): CheckResult {
      if (plan !== undefined) return how === "open" ? rollOpenly(plan, sheet, input, command) : rollHidden(plan, sheet);
      if (how === "hidden") throw refusal(d20Refusals.hiddenDeathSave);
      return { ...rollDeathSave(request, sheet), mustSave: true };
    },
    odds: ({ sheet, request, plan }: Prepared): string[] => d20CheckOdds(plan ?? planRoll(request, sheet), sheet),
  };
}

export const abilityCheck: Check<Prepared> = { ...d20Check("check", ".check"), names: namesOnCard };
export const savingThrow = d20Check("save", ".save");
export const attackRoll = d20Check("attack", ".atk");
