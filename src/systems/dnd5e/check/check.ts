import { defineCommand, type Outcome, type Result } from "../../../core/command.ts";
import type { Context, Origin, Reads } from "../../../core/context.ts";
import { refusal } from "../../../core/refusal.ts";
import type { Button } from "../../../core/reply.ts";
import type { Settings } from "../../../core/settings/table.ts";
import { spaced } from "../../../core/slash.ts";
import { hiddenReads, hide } from "../../../features/hidden/hide.ts";
import { type Args, ON_A_CARD, readsLuck } from "../args.ts";
import { D20_KEYS } from "../card/bonuses.ts";
import { rollDeathSave } from "../health/death-save.ts";
import { fails } from "../rules/judge.ts";
import { sheetOf } from "../sheet.ts";
import { d20Help } from "./help.ts";
import { d20Refusals, d20Text } from "./messages.ts";
import { planRoll } from "./plan.ts";
import { luckOf, play, saveLuck } from "./play.ts";
import { opensRequest, readRequest } from "./read-request.ts";
import { showPlayed } from "./show.ts";
import { attackForm, checkForm, saveForm } from "./slash.ts";

const WORDS = { check: ".check", save: ".save", attack: ".atk" } as const;

function isOurs({ text, tentative }: Args, context: Context): boolean {
  return !tentative || opensRequest(text, sheetOf(context).card);
}

function rollOpenly(kind: keyof typeof WORDS, args: Args, context: Context): Outcome | undefined {
  if (!isOurs(args, context)) return undefined;
  const { text, person } = args;
  const sheet = sheetOf(context, person);
  const request = readRequest(text, kind, sheet.card);
  if (request.kind === "death") return rollDeathSave(request, sheet);
  const luck = luckOf(sheet);
  const played = play(planRoll(request, sheet), sheet, luck.streak);
  const failed = request.kind === "check" && played.rounds.some(({ verdict }) => fails(verdict));
  const inspiration = failed ? (sheet.card.values.get(D20_KEYS.inspiration) ?? 0) : 0;
  const again: Button = { kind: "button", label: context.voice.say(d20Text.again), command: spaced(WORDS[kind], text) };
  const inspire: Button = {
    kind: "button",
    label: context.voice.say(d20Text.inspire),
    command: ".inspire",
    stamp: String(context.now),
  };
  const buttons = [...(person === undefined ? [again] : []), ...(inspiration > 0 ? [inspire] : [])];
  const reply = showPlayed(
    played,
    sheet,
    inspiration > 0 ? [context.voice.say(d20Text.mayInspire, { points: inspiration })] : [],
  );
  return {
    reply: buttons.length > 0 ? { ...reply, controls: [buttons] } : reply,
    changes: saveLuck(sheet, played.streak, failed ? { text, at: context.now, cardId: sheet.cardId } : luck.failed),
    changesIncidental: true,
    checks: played.checks,
    faces: played.faces,
  };
}

function rollHidden(args: Args, context: Context): Result | Promise<Result> {
  if (!isOurs(args, context)) return undefined;
  const sheet = sheetOf(context, args.person);
  const request = readRequest(args.text, "check", sheet.card);
  if (request.kind === "death") throw refusal(d20Refusals.hiddenDeathSave);
  // It leaves no streak and nothing to reroll, since either would give its result away later.
  const played = play(planRoll(request, sheet), sheet, undefined);
  return hide(context, { reply: showPlayed(played, sheet), checks: played.checks });
}

const OPEN_ROLL = {
  ...ON_A_CARD,
  family: "check",
  joins: true,
  reads: readsLuck,
  // Only reading the text tells whether it needs the card, so it is `planRoll` that refuses while storage is down.
  worksOffline: ({ person }: Args): boolean => person === undefined,
} as const;

const playsD20 = ({ game }: Settings): boolean => game === "dnd";

export const check = defineCommand({
  ...OPEN_ROLL,
  words: ["check", "检定"],
  help: d20Help.check,
  slash: [checkForm],
  run: (args: Args, context: Context): Result => rollOpenly("check", args, context),
});

export const shortCheck = defineCommand({
  ...OPEN_ROLL,
  words: ["rc", "ra"],
  help: d20Help.shortCheck,
  slash: [],
  when: playsD20,
  run: (args: Args, context: Context): Result => rollOpenly("check", args, context),
});

export const save = defineCommand({
  ...OPEN_ROLL,
  words: ["save", "豁免"],
  help: d20Help.save,
  slash: [saveForm],
  run: (args: Args, context: Context): Result => rollOpenly("save", args, context),
});

export const attack = defineCommand({
  ...OPEN_ROLL,
  words: ["atk", "attack", "攻击"],
  help: d20Help.attack,
  slash: [attackForm],
  run: (args: Args, context: Context): Result => rollOpenly("attack", args, context),
});

const HIDDEN_ROLL = {
  ...ON_A_CARD,
  family: "rh",
  slash: [],
  joins: true,
  secret: true,
  reads: (_args: Args, origin: Origin): Reads => hiddenReads(origin),
  run: rollHidden,
} as const;

export const hiddenCheck = defineCommand({ ...HIDDEN_ROLL, words: ["hcheck"], help: d20Help.hiddenCheck });

export const shortHiddenCheck = defineCommand({
  ...HIDDEN_ROLL,
  words: ["rch", "rah"],
  help: d20Help.shortHiddenCheck,
  when: playsD20,
});
