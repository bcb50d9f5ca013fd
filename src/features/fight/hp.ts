import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { marksIn, replaceMarks, spellMentions } from "../../core/mention.ts";
import { labelled, noted } from "../../core/messages/punctuation.ts";
import { playerOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import type { Reply } from "../../core/reply.ts";
import { COMBAT } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { withView } from "../../core/view.ts";
import { fold } from "../../text/fold.ts";
import { privately } from "../npc/index.ts";
import {
  type Combatant,
  combatantsOf,
  combatOf,
  hitPointsOf,
  isOpen,
  keepsEntry,
  orderOf,
  present,
  readyCard,
  requireMayEdit,
  showStatus,
  trackerReads,
} from "../tracker/index.ts";
import { readAmount, rollAmount } from "./amount.ts";
import { type Affected, giveTemporary, harm, heal, setHitPoints } from "./harm.ts";
import { harmText, hpLabels } from "./messages/harm.ts";
import { affecting } from "./report.ts";
import { requireMay } from "./rights.ts";
import { requireShortText, type TypedTargets, takeTargetOption } from "./target-phrase.ts";
import { leadingTargets, requireTargets, targetOption } from "./targets.ts";

const MOST_SIGNS_TRIED = 4;
const LACKS_SIGN = /(?:^|\s)(?:\d{0,3}d)?\d{1,7}$/;
const CRITICAL = /^(?:crit(?:ical)?|重击|暴击)$/;
const TEMPORARY = /^(?:thp|temp(?:orary)?(?: ?(?:hp|hit points))?|点?临时(?:生命值?|血量?|hp)?)(?![a-z])/;

interface Args {
  readonly targets: TypedTargets;
  /** The change of hit points starts with its sign. It is undefined while it is still among the targets, where only their names can tell it apart. */
  readonly change: string | undefined;
  /** With `-t`, no name at all does not mean the caller. */
  readonly aimed?: boolean;
}

function parse({ text, mentions }: Input): Args {
  requireShortText(text);
  const { rest, targets } = takeTargetOption(text, mentions);
  if (targets === undefined || rest === "") return { targets: targets ?? { text, mentions }, change: undefined };
  return { targets, change: spellMentions(rest, mentions), aimed: true };
}

/** A name may hold a hyphen, as `T-800` does, so the change starts at the first sign that follows whole names. */
function split(context: Context, { text, mentions }: TypedTargets): { targets: TypedTargets; change: string } {
  const folded = fold(text);
  const signs = [...folded.matchAll(/[-+=]/g)].slice(0, MOST_SIGNS_TRIED).map(({ index }) => index);
  const follows = (at: number): boolean =>
    leadingTargets(context, { text: text.slice(0, at), mentions }, 0).rest === "";
  const at = [...signs, text.length].find(follows) ?? signs.find((each) => folded[each - 1] === " ") ?? signs[0];
  const change = text.slice(at ?? text.length);
  // In `.hp -7 @bob` the mention is still the target.
  const marks = marksIn(change);
  return { targets: { text: text.slice(0, at) + marks, mentions }, change: replaceMarks(change, mentions, () => " ") };
}

function statusLines(context: Context, targets: readonly Combatant[], open?: true): string {
  const { voice } = context;
  const lines = targets.map((target) => {
    const [health = voice.say(harmText.unknownHealth), ...more] = showStatus(context, orderOf(context), target, open);
    return labelled(voice, target.name, noted(voice, health, more));
  });
  return lines.join("\n");
}

/** The channel is told what it may know, and the keeper the numbers. */
function show(context: Context, targets: readonly Combatant[]): readonly Reply[] {
  const aloud = statusLines(context, targets);
  const kept = targets.filter(
    (target) => !isOpen(context, target) && target.card && target.entry && keepsEntry(context, target.entry),
  );
  if (kept.length === 0) return [{ text: aloud }];
  const shown = context.isPrivate ? targets : kept;
  return privately(context, { text: statusLines(context, shown, true) }, aloud).toReversed();
}

function set(context: Context, target: Combatant, hp: number): Affected {
  if (target.player !== undefined || hitPointsOf(target.card) !== undefined) return setHitPoints(context, target, hp);
  return setHitPoints(context, { ...target, card: readyCard(context, target.card, { hp }) }, hp);
}

function requireChangeable(context: Context, targets: readonly Combatant[], sign: string): void {
  requireMay(context, sign === "+" ? "heal" : "harm", targets);
  for (const { name, entry, player, card } of targets) {
    if (sign === "=" && player === undefined && entry !== undefined) requireMayEdit(context, entry);
    else if (hitPointsOf(card) === undefined) {
      throw refusal(player ? harmText.cardLacksHitPoints : harmText.entryLacksHitPoints, { name });
    }
  }
}

function change(context: Context, targets: readonly Combatant[], typed: string): Outcome {
  const { voice } = context;
  const sign = fold(typed).charAt(0);
  const text = typed.slice(1).trim();
  if (!"-+=".includes(sign) || text === "" || /^[-+=]/.test(fold(text))) throw refusal(harmText.usage);
  const amount = readAmount(context, text);
  // In `.hp -7 orc` the name would pass for a reason, and the caller would take the damage.
  if (leadingTargets(context, { text: amount.rest, mentions: [] }, 0).members.length > 0) throw refusal(harmText.usage);
  // A hidden total is not shown, so nobody would notice that a stray number had been added to it.
  if (sign === "=" && amount.notation.source.includes(" ")) throw refusal(harmText.usage);
  const critical = CRITICAL.test(fold(amount.rest));
  const [temporary = ""] = (sign === "-" ? null : TEMPORARY.exec(fold(amount.rest))) ?? [];
  const reason = context.unread.reason(
    amount.rest
      .slice(temporary.length)
      .trim()
      .replace(/^[;；]/, ""),
  );
  if (temporary && combatOf(context, undefined).temporaryHp === undefined) throw refusal(harmText.noTemporary);
  requireChangeable(context, targets, sign);
  const { total, parts, working, marks } = rollAmount(context, amount);
  const affected = targets.map((target) => {
    if (sign === "-") return harm(context, target, [{ parts, critical, piercing: Number.POSITIVE_INFINITY }]);
    if (temporary) return giveTemporary(context, target, total, sign === "=");
    return (sign === "+" ? heal : set)(context, target, total);
  });
  const hidesRoll = sign === "=" && !targets.every((target) => isOpen(context, target));
  const roll = working === undefined || hidesRoll ? "" : labelled(voice, playerOf(context).name, working);
  const said = { text: noted(voice, roll, reason ? [reason] : []) };
  const outcome = affecting(context, roll === "" ? said : withView(said, { marks }), affected);
  return hidesRoll ? { ...outcome, faces: [] } : outcome;
}

function run(args: Args, context: Context): Outcome {
  const { targets, change: typed } = args.change === undefined ? split(context, args.targets) : args;
  if (targets.text.trim() === "" && !args.aimed) {
    const everyone = present(orderOf(context));
    const caller = combatantsOf(context, [context.from]);
    if (!typed) return { reply: show(context, everyone.length > 0 ? combatantsOf(context, everyone) : caller) };
    // What follows a change with no target may be a target that was mistyped.
    const { rest } = readAmount(context, typed.slice(1).trim() || "0");
    const stray = fold(rest).replace(/;.*/s, "").replace(TEMPORARY, "").trim().replace(CRITICAL, "");
    if (stray !== "") throw refusal(harmText.usage);
    return change(context, caller, typed);
  }
  if (!typed && LACKS_SIGN.test(fold(targets.text)) && leadingTargets(context, targets, 1).rest !== "") {
    throw refusal(harmText.usage);
  }
  const found = requireTargets(context, targets);
  return typed ? change(context, found, typed) : { reply: show(context, found) };
}

export const hitPoints = defineCommand<Args>({
  words: ["hp"],
  family: "init",
  section: COMBAT,
  help: harmText.help,
  slash: [
    slashForm({
      name: "hp",
      label: hpLabels.command,
      options: { target: targetOption, change: { type: "text", label: hpLabels.change } },
      toText: ({ target, change }): string => spaced(".hp", target, change),
      toArgs: ({ target = "", change = "" }, mentions): Args => ({
        targets: { text: target, mentions },
        change: spellMentions(change, mentions),
      }),
    }),
  ],
  takesMentions: true,
  usesCard: true,
  masked: (typed: string): string => typed.replace(/[=＝].*/s, "=?"),
  parse,
  reads: (_args: Args, origin: Origin): Reads => trackerReads(origin),
  run,
});
