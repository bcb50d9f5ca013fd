import { sum } from "es-toolkit/math";
import type { CheckInput } from "../../../core/check.ts";
import { type Call, type Command, defineCommand, type Input, type Outcome } from "../../../core/command.ts";
import type { Context, Origin, Reads } from "../../../core/context.ts";
import { slotsOf } from "../../../core/context.ts";
import { markMention, marksIn, mentionOf, replaceMarks } from "../../../core/mention.ts";
import { playerText } from "../../../core/messages/player.ts";
import { splitAtReason } from "../../../core/phrases/reason.ts";
import { refusal } from "../../../core/refusal.ts";
import { type Person, type Reply, withWarnings } from "../../../core/reply.ts";
import type { FilledForm } from "../../../core/slash.ts";
import { asCard, toneOf } from "../../../core/view.ts";
import { DiceError } from "../../../dice/error.ts";
import { MAX_BASE_DICE } from "../../../dice/limits.ts";
import {
  type Affected,
  affecting,
  type Blow,
  damageParts,
  harm,
  namesTargets,
  requireMay,
  requireTargets,
  type TypedTargets,
  takeTargetOption,
  unaffected,
} from "../../../features/fight/index.ts";
import { type Combatant, isOpen, orderOf, present, trackerReads } from "../../../features/tracker/index.ts";
import { fold } from "../../../text/fold.ts";
import { stretchesOf } from "../../../text/spans.ts";
import { totalOf } from "../card/bonuses.ts";
import { ARMOUR_CLASS, buffed } from "../card/buffs.ts";
import { attackRoll } from "../check/check.ts";
import { d20Refusals } from "../check/messages.ts";
import { d20CheckOdds } from "../check/odds.ts";
import { type Plan, planRoll } from "../check/plan.ts";
import { luckOf, luckReads, type Played, play, saveLuck } from "../check/play.ts";
import { readRequest } from "../check/read-request.ts";
import { MOST_ROUNDS, type Request } from "../check/request.ts";
import { showPlayed } from "../check/show.ts";
import { countDice } from "../rules/addends.ts";
import { type Sheet, sheetOf } from "../sheet.ts";
import { withUnconscious } from "./bearings.ts";
import { onAttackAgainst } from "./conditions.ts";
import { fightText } from "./messages.ts";
import { damageTypeAt } from "./resistance.ts";

const REACH = /(?<![a-z])(?:(ranged)|melee)(?![a-z])|(远程)|近战/;
const SHOOTS = /bow(?![a-z])|sling|(?<![a-z])dart|[弓弩]|投石/;

interface Args {
  /** All that was typed but the attacker's mention. */
  readonly whole: CheckInput;
  readonly text: string;
  readonly targets: TypedTargets;
}

function parse({ word, text, tentative, mentions }: Input): Args | undefined {
  const { rest, targets } = takeTargetOption(text, mentions);
  if (targets === undefined) return undefined;
  const [person, another] = [...new Set(marksIn(rest))].flatMap((mark) => mentionOf(mark, mentions) ?? []);
  if (another !== undefined) throw refusal(playerText.oneAtATime);
  const unmarked = (typed: string): string => replaceMarks(typed, mentions, () => " ").trim();
  return { whole: { word, text: unmarked(text), tentative, person }, text: unmarked(rest), targets };
}

function armourClassOf({ card }: Combatant): number | undefined {
  return card && buffed(card, ARMOUR_CLASS);
}

/** One plan for each target. An AC that is typed, as for cover, takes the place of the target's own. */
function plansFor(typed: string, sheet: Sheet, targets: readonly Combatant[]): Plan[] {
  const said = REACH.exec(fold(splitAtReason(typed).command));
  const text = said ? `${typed.slice(0, said.index)} ${typed.slice(said.index + said[0].length)}` : typed;
  const request = readRequest(text, "attack", sheet);
  if (request.rounds * targets.length > MOST_ROUNDS) throw refusal(d20Refusals.roundsOutOfRange, { most: MOST_ROUNDS });
  const usuallyFar = planRoll(request, sheet).request.style === "spell" || SHOOTS.test(fold(text));
  const isFar = said ? (said[1] ?? said[2]) !== undefined : usuallyFar;
  return targets.map((target): Plan => {
    const conditions = withUnconscious(
      target.conditions.map(({ name }) => name),
      target.card,
    );
    const bearings = onAttackAgainst(conditions, isFar).map((each) => (said ? { ...each, byDistance: false } : each));
    const aimed: Request = { ...request, target: request.target ?? armourClassOf(target) };
    const hidesChance = request.target === undefined && !isOpen(sheet.context, target);
    return { ...planRoll(aimed, sheet, bearings), against: target.name, hidesChance };
  });
}

function requireFewDice(plans: readonly Plan[]): void {
  const dice = plans.map(
    ({ request: { rounds, extras, damage } }) => rounds * (2 + countDice(extras) + 2 * countDice(damage)),
  );
  if (sum(dice) > MAX_BASE_DICE) throw new DiceError("tooManyDice");
}

function blowsOf({ plan, rounds }: Played): Blow[] {
  const { reason, style } = plan.request;
  return rounds.flatMap(({ verdict, damage }) => {
    if (verdict === undefined || damage === undefined) return [];
    const terms = damage.addends.map(({ addend, value }) => ({
      value,
      label: addend.type,
      rollsDice: countDice([addend]) > 0,
    }));
    const [first, ...others] = damageParts(terms, damageTypeAt(reason.replace(/^[[【] ?/, "")));
    // What the card adds is of the weapon's own type, which comes first.
    const parts = [{ amount: (first?.amount ?? 0) + totalOf(plan.damageParts), label: first?.label }, ...others];
    return { parts: parts.map((part) => ({ ...part, magical: style === "spell" })), critical: damage.critical };
  });
}

function strike(context: Context, target: Combatant, played: Played): Affected[] {
  const blows = blowsOf(played);
  if (blows.length > 0) return [harm(context, target, blows)];
  return played.plan.target === undefined ? [unaffected(target, context.voice.say(fightText.noArmourClass))] : [];
}

function showAll(all: readonly Played[], sheet: Sheet): Reply {
  const replies = all.map((played) => showPlayed(played, sheet));
  const [only, another] = replies;
  if (only !== undefined && another === undefined) return only;
  const reply = {
    text: replies.map(({ text }) => text).join("\n"),
    briefer: [replies.map(({ text, briefer }) => briefer?.at(-1) ?? text.split("\n").slice(0, 2).join(" ")).join("\n")],
    warnings: [...new Set(replies.flatMap(({ warnings = [] }) => warnings))],
  };
  const marks = replies.flatMap(({ view }) => (view === undefined ? [] : stretchesOf(view.body)));
  return asCard(reply, toneOf(all.flatMap(({ checks }) => checks)), marks);
}

/** With no fight and no mention, `-t` is only a reason, as people who come from Avrae may use it. */
function rollUnaimed(input: CheckInput, context: Context): Outcome | undefined {
  const plan = attackRoll.plan(input, context);
  if (plan === undefined) return undefined;
  const { reply, changes, levels, faces } = attackRoll.roll(plan, context, "open");
  const warned = withWarnings(reply, context.voice.say(fightText.noFight));
  return { reply: warned, changes, changesIncidental: true, checks: levels, faces };
}

function run({ whole, text, targets: typed }: Args, context: Context): Outcome | undefined {
  if (present(orderOf(context)).length === 0 && marksIn(typed.text) === "") return rollUnaimed(whole, context);
  const sheet = sheetOf(context, whole.person);
  const targets = requireTargets(context, typed);
  const plans = plansFor(text, sheet, targets);
  if (plans.some(({ request }) => request.damage.length > 0)) requireMay(context, "harm", targets);
  requireFewDice(plans);
  const luck = luckOf(sheet);
  const all: Played[] = [];
  for (const plan of plans) all.push(play(plan, sheet, all.at(-1)?.streak ?? luck.streak));
  const affected = all.flatMap((played, index) => (targets[index] ? strike(context, targets[index], played) : []));
  const { reply, changes } = affecting(context, showAll(all, sheet), affected);
  return {
    reply,
    changes: [...changes, ...saveLuck(sheet, all.at(-1)?.streak ?? luck.streak, luck.failed)],
    made: all.flatMap(({ checks }) => checks.map((level) => ({ level, player: whole.person && sheet.player }))),
    faces: all.flatMap(({ faces }) => faces),
  };
}

/** In `.odds` a mention has been taken out of the text already, so one that follows `-t` arrives as the `person`. */
function aimedOdds({ text, person }: CheckInput, context: Context): string[] | undefined {
  const { rest, targets } = takeTargetOption(text, []);
  if (targets === undefined) return undefined;
  context.records.need(trackerReads(context));
  const aimedAt = targets.text === "" ? person : undefined;
  if (aimedAt === undefined && present(orderOf(context)).length === 0) return undefined;
  const sheet = sheetOf(context, aimedAt ? undefined : person);
  const mentions: Person[] = [];
  const found = requireTargets(context, aimedAt ? { text: markMention(mentions, aimedAt), mentions } : targets);
  return plansFor(rest, sheet, found).flatMap((plan) => {
    if (plan.hidesChance) throw refusal(fightText.hiddenOdds, { name: plan.against ?? "" });
    return d20CheckOdds(plan, sheet);
  });
}

/** The attack command, which with `-t` also finds its targets' AC and takes its damage off them. */
export function withTargets(command: Command): Command {
  const aimed = defineCommand<Args>({
    ...command,
    slash: [],
    parse,
    reads: ({ whole }: Args, origin: Origin): Reads => ({
      slots: slotsOf(trackerReads(origin), luckReads(origin, whole.person)),
    }),
    run,
  });
  return {
    ...command,
    prepare: (input: Input, filled?: FilledForm): Call | undefined =>
      !input.tentative && namesTargets(input.folded) ? aimed.prepare(input) : command.prepare(input, filled),
    odds: (input: CheckInput, context: Context): readonly string[] | undefined =>
      (input.tentative ? undefined : aimedOdds(input, context)) ?? command.odds?.(input, context),
  };
}
