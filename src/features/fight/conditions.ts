import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { marksIn, spellMentions } from "../../core/mention.ts";
import { refusal } from "../../core/refusal.ts";
import { COMBAT } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { fold, nameKey } from "../../text/fold.ts";
import {
  type Combatant,
  combatOf,
  comingRound,
  conditionName,
  orderOf,
  present,
  requireMayEdit,
  showConditions,
  type TrackerEntry,
  trackerReads,
} from "../tracker/index.ts";
import { endConcentration } from "./concentration.ts";
import { type Affected, unaffected } from "./harm.ts";
import { conditionLabels, conditionText } from "./messages/conditions.ts";
import { affecting } from "./report.ts";
import { requireShortText, type TypedTargets, takeTargetOption } from "./target-phrase.ts";
import { distinctCombatants, leadingTargets, requireTargets, targetOption, unknownTarget } from "./targets.ts";

const MOST_CONDITIONS = 10;
const LONGEST_CONDITION = 32;
const MOST_TURNS = 1000;
const ALL = ["clr", "clear", "all", "清空", "清除", "全部"];
const TURNS = /(?<![\da-z])(\d+) ?(?:turns?|rounds?|回合|轮)?$/;

interface ConditionChange {
  readonly name: string;
  readonly turns: number | undefined;
  readonly removes: boolean;
}

interface Args {
  readonly targets: TypedTargets;
  /** Text is still to be read. Undefined while it is among the targets, where only their names can tell it apart. */
  readonly change: ConditionChange | string | undefined;
}

function parse({ text, mentions }: Input): Args {
  requireShortText(text);
  if (text === "") throw refusal(conditionText.usage);
  const { rest, targets } = takeTargetOption(text, mentions);
  if (targets === undefined || rest === "") return { targets: targets ?? { text, mentions }, change: undefined };
  return { targets, change: spellMentions(rest, mentions) };
}

function readChange(context: Context, typed: string): ConditionChange {
  const text = oneLine(typed);
  const folded = fold(text);
  const sign = /^(?:[-+]|(?:del|remove) |移除|解除|删除) ?/.exec(folded)?.[0] ?? "";
  const isKnownWhole = combatOf(context, undefined).conditions?.find(text.slice(sign.length)) !== undefined;
  const turns = isKnownWhole ? null : TURNS.exec(folded);
  const name = text.slice(sign.length, turns?.index).trim();
  if (name === "" || /[-+]$/.test(fold(name))) throw refusal(conditionText.usage);
  return { name, turns: turns ? Number(turns[1]) : undefined, removes: /^[^+]/.test(sign) || ALL.includes(folded) };
}

/** Chinese is typed with no space after the name, as in `哥布林1中毒`. */
function spacedAfterName(context: Context, text: string): string {
  const folded = fold(text);
  const lengths = present(orderOf(context)).map(({ name }) => (folded.startsWith(fold(name)) ? name.length : 0));
  const end = Math.max(0, ...lengths);
  return end > 0 && /^[-+\p{Script=Han}]/u.test(folded.slice(end)) ? `${text.slice(0, end)} ${text.slice(end)}` : text;
}

function split(context: Context, { text, mentions }: TypedTargets): { targets: Combatant[]; change: string } {
  const own = mentions.length === 0 && !/^[\d\s]*$/.test(text) ? readChange(context, text) : undefined;
  const isOwn = own && (own.removes || combatOf(context, undefined).conditions?.find(own.name) !== undefined);
  if (isOwn) return { targets: distinctCombatants(context, [context.from]), change: text };
  // Only the first name may be cut short, or the `on` of `on fire` would find Onyx.
  const { members, rest } = leadingTargets(context, { text: spacedAfterName(context, text), mentions }, 1);
  if (members.length === 0) throw unknownTarget(context, rest);
  if (marksIn(rest) !== "") throw refusal(conditionText.usage);
  return { targets: distinctCombatants(context, members), change: rest };
}

export function requireEntry({ name, entry }: Combatant): TrackerEntry {
  if (entry === undefined) throw refusal(conditionText.notInOrder, { name });
  return entry;
}

function remove(context: Context, target: Combatant, name: string): Affected {
  const { voice } = context;
  const isAll = ALL.includes(nameKey(name));
  const conditions = target.conditions.filter((each) => !isAll && nameKey(each.name) !== nameKey(name));
  const gone = target.conditions.filter((each) => !conditions.includes(each));
  const shown = (each: string): string => conditionName(context, target.card, each);
  if (gone.length === 0) {
    return unaffected(target, voice.say(isAll ? conditionText.none : conditionText.absent, { name: shown(name) }));
  }
  const names = gone.map((each) => shown(each.name));
  return unaffected({ ...target, conditions }, voice.say(conditionText.removed, { names }));
}

function add(context: Context, target: Combatant, name: string, turns: number | undefined): Affected {
  const { voice } = context;
  const { card } = target;
  const rules = combatOf(context, card).conditions;
  const known = rules?.name(name, voice);
  if (known && card && rules?.isImmune(card, name))
    return unaffected(target, voice.say(conditionText.immune, { name: known }));
  const order = orderOf(context);
  const condition = { name, lastRound: turns && comingRound(order, requireEntry(target)) + turns - 1 };
  const conditions = [...target.conditions.filter((each) => nameKey(each.name) !== nameKey(name)), condition];
  if (conditions.length > MOST_CONDITIONS) throw refusal(conditionText.tooMany, { most: MOST_CONDITIONS });
  const [shown = ""] = showConditions(context, order, { ...target, conditions: [condition] });
  const text = rules && known === undefined ? voice.say(conditionText.note, { shown }) : shown;
  const ended = rules?.endsConcentration(name) ? endConcentration(context, target) : { target, lines: [] };
  return { target: { ...ended.target, conditions }, text, warnings: ended.lines, prompts: [] };
}

function list(context: Context, target: Combatant): Affected {
  const shown = showConditions(context, orderOf(context), target);
  return unaffected(target, context.voice.say(shown.length > 0 ? conditionText.list : conditionText.none, { shown }));
}

function run(args: Args, context: Context): Outcome {
  const { targets, change } =
    args.change === undefined
      ? split(context, args.targets)
      : { ...args, targets: requireTargets(context, args.targets) };
  const entries = targets.map(requireEntry);
  if (!change) {
    const listed = targets.map((each) => list(context, each));
    return { reply: affecting(context, { text: "" }, listed).reply.text };
  }
  const { name: typed, turns, removes } = typeof change === "string" ? readChange(context, change) : change;
  if (typed.length > LONGEST_CONDITION) throw refusal(conditionText.tooLong, { most: LONGEST_CONDITION });
  if (turns !== undefined && (removes || turns < 1 || turns > MOST_TURNS)) {
    throw refusal(conditionText.badTurns, { most: MOST_TURNS });
  }
  for (const entry of entries) requireMayEdit(context, entry);
  const name = combatOf(context, undefined).conditions?.find(typed) ?? context.unread.name(typed);
  const affected = targets.map((target) => (removes ? remove : add)(context, target, name, turns));
  return affecting(context, { text: "" }, affected);
}

/** The game's conditions, and the notes that are in use. */
function conditionNames(context: Context): string[] {
  const used = present(orderOf(context)).flatMap(({ conditions = [] }) => conditions);
  const known = combatOf(context, undefined).conditions?.names(context.voice) ?? [];
  return [...used.map(({ name }) => conditionName(context, undefined, name)), ...known];
}

export const condition = defineCommand<Args>({
  words: ["cond", "condition"],
  family: "init",
  section: COMBAT,
  help: conditionText.help,
  slash: [
    slashForm({
      name: "cond",
      label: conditionLabels.command,
      options: {
        target: { ...targetOption, required: true },
        condition: {
          type: "text",
          label: conditionLabels.condition,
          required: true,
          suggest: { reads: trackerReads, list: conditionNames },
        },
        turns: { type: "integer", label: conditionLabels.turns, min: 1, max: MOST_TURNS },
        remove: { type: "flag", label: conditionLabels.remove },
      },
      toText: ({ target, condition, turns, remove }): string =>
        spaced(".cond", target, `${remove ? "-" : ""}${condition}`, turns),
      toArgs({ target, condition, turns, remove }, mentions): Args {
        const name = oneLine(spellMentions(condition, mentions));
        if (name === "") throw refusal(conditionText.usage);
        const change = turns === undefined && !remove ? name : { name, turns, removes: remove === true };
        return { targets: { text: target, mentions }, change };
      },
    }),
  ],
  takesMentions: true,
  parse,
  reads: (_args: Args, origin: Origin): Reads => trackerReads(origin),
  run,
});
