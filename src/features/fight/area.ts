import { blankCard } from "../../cards/card.ts";
import type { DamagePart, PlannedSave } from "../../core/combat.ts";
import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { marksIn } from "../../core/mention.ts";
import { labelled, noted } from "../../core/messages/punctuation.ts";
import { splitAtReason } from "../../core/phrases/reason.ts";
import { playerOf } from "../../core/player.ts";
import { Refusal, refusal } from "../../core/refusal.ts";
import { COMBAT } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { asCard } from "../../core/view.ts";
import { DiceError } from "../../dice/error.ts";
import { fold } from "../../text/fold.ts";
import { markUp, type Span } from "../../text/spans.ts";
import { type Combatant, combatOf, trackerReads } from "../tracker/index.ts";
import { type Amount, readAmount, rollAmount } from "./amount.ts";
import { type Affected, harm, unaffected } from "./harm.ts";
import { areaLabels, areaText } from "./messages/area.ts";
import { affecting } from "./report.ts";
import { requireMay } from "./rights.ts";
import { type TypedTargets, takeTargetOption } from "./target-phrase.ts";
import { requireTargets, targetOption } from "./targets.ts";

const HALF = /(?<![a-z])(?:for )?half(?: damage)?(?: on (?:a )?(?:success|save))?(?![a-z])|(?:成功)?(?:半伤|减半)|一半/;

const MOST_LIGHT_TARGETS = 10;

interface Args {
  /** The damage, and then the save if there is one. */
  readonly text: string;
  readonly half: boolean;
  readonly reason: string;
  readonly targets: TypedTargets;
}

function parse({ text: typed, mentions }: Input): Args {
  const { rest, targets } = takeTargetOption(typed, mentions);
  const { command, reason } = splitAtReason(rest);
  if (targets === undefined || command.trim() === "" || marksIn(rest) !== "") throw refusal(areaText.usage);
  const half = HALF.exec(fold(command));
  const text = half ? `${command.slice(0, half.index)} ${command.slice(half.index + half[0].length)}` : command;
  return { text, half: half !== null, reason, targets };
}

/** Half of the whole, rounded down once, however many types of damage it has. */
function halved(parts: readonly DamagePart[]): DamagePart[] {
  let sum = 0;
  return parts.map(({ amount, label }) => {
    sum += amount;
    return { amount: Math.floor(sum / 2) - Math.floor((sum - amount) / 2), label };
  });
}

function planSave(context: Context, text: string, { name, card, conditions }: Combatant): PlannedSave {
  const { planSave: plan } = combatOf(context, undefined);
  if (plan === undefined) throw refusal(areaText.noSaves);
  const actor = {
    name,
    card: card ?? blankCard("", context.settings.system.card),
    conditions: conditions.map((condition) => condition.name),
  };
  try {
    return plan(text, { ...context, actor }, playerOf(context).card);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal((voice) => labelled(voice, name, error.explain(voice)), error.code);
  }
}

function strike(
  context: Context,
  target: Combatant,
  save: PlannedSave | undefined,
  damage: { readonly failed: readonly DamagePart[]; readonly passed: readonly DamagePart[] | undefined },
): Affected & { readonly marks?: readonly Span[] } {
  const { voice } = context;
  const saved = save?.roll();
  const parts = saved?.passed ? damage.passed : damage.failed;
  const result = parts ? harm(context, target, [{ parts }]) : unaffected(target, voice.say(areaText.spared));
  if (saved === undefined) return result;
  const text = voice.say(areaText.afterSave, { save: saved.text, result: result.text });
  return { ...result, text, marks: markUp(saved.text, saved.marks ?? []) };
}

/** Whoever starts with the save needs the order of the parts, and not an account of the notation. */
function readDamage(context: Context, text: string): Amount {
  try {
    return readAmount(context, text);
  } catch (error) {
    throw error instanceof DiceError && /^(?!d\d)\p{L}/u.test(fold(text).trim()) ? refusal(areaText.usage) : error;
  }
}

function run({ text, half, reason, targets: typed }: Args, context: Context): Outcome {
  const { voice } = context;
  const amount = readDamage(context, text);
  if (half && amount.rest === "") throw refusal(areaText.halfNeedsSave);
  const targets = requireTargets(context, typed);
  requireMay(context, "harm", targets);
  const saves = targets.map((target) => (amount.rest === "" ? undefined : planSave(context, amount.rest, target)));
  const { total, parts, marks, working = `${total}` } = rollAmount(context, amount);
  const damage = { failed: parts, passed: half ? halved(parts) : undefined };
  const affected = targets.map((target, index) => strike(context, target, saves[index], damage));
  const heading = voice.say(areaText.heading, { who: playerOf(context).name });
  const lines = [
    noted(voice, heading, reason === "" ? [] : [context.unread.reason(reason)]),
    noted(voice, voice.say(areaText.damage, { working }), amount.label ? [amount.label] : []),
    ...(saves[0] ? [voice.say(areaText.save, { title: saves[0].title, half })] : []),
  ];
  const { reply, changes } = affecting(context, { text: lines.join("\n"), result: { totals: [total] } }, affected);
  return { reply: asCard(reply, "neutral", [...marks, ...affected.map((each) => each.marks ?? [])]), changes };
}

export const areaEffect = defineCommand<Args>({
  words: ["aoe"],
  family: "init",
  section: COMBAT,
  help: areaText.help,
  slash: [
    slashForm({
      name: "aoe",
      label: areaLabels.command,
      options: {
        damage: { type: "text", label: areaLabels.damage, required: true },
        target: { ...targetOption, required: true },
        save: { type: "text", label: areaLabels.save },
        dc: { type: "integer", label: areaLabels.dc, min: 0, max: 9999 },
        half: { type: "flag", label: areaLabels.half },
      },
      toText: ({ damage, target, save, dc, half }): string =>
        spaced(".aoe", damage, save, dc !== undefined && `dc${dc}`, half && "half", "-t", target),
    }),
  ],
  takesMentions: true,
  usesCard: true,
  forNonPlayers: true,
  parse,
  heavy: ({ targets }: Args): boolean => targets.text.split(/[\s,，、]+/).length > MOST_LIGHT_TARGETS,
  reads: (_args: Args, origin: Origin): Reads => trackerReads(origin),
  run,
});
