import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { marksIn, replaceMarks, spellMentions } from "../../core/mention.ts";
import { playerOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { COMBAT } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { nameKey } from "../../text/fold.ts";
import {
  type Combatant,
  combatantsOf,
  hitPointsOf,
  orderOf,
  requireMayEdit,
  showConditions,
  trackerReads,
} from "../tracker/index.ts";
import { endConcentration, rollersEntry } from "./concentration.ts";
import { requireEntry } from "./conditions.ts";
import { type Affected, unaffected } from "./harm.ts";
import { concentrationLabels, concentrationText } from "./messages/conditions.ts";
import { affecting } from "./report.ts";
import { requireShortText, type TypedTargets, takeTargetOption } from "./target-phrase.ts";
import { requireTargets, targetNames } from "./targets.ts";

const LONGEST_SPELL = 32;
const END = ["end", "off", "stop", "drop", "clr", "结束", "停止", "取消", "解除"];

interface Args {
  readonly spell: string;
  /** Who concentrates, if not the caller. */
  readonly targets: TypedTargets | undefined;
}

function parse({ text, mentions }: Input): Args {
  requireShortText(text);
  const { rest, targets } = takeTargetOption(text, mentions);
  const mentioned = { text: marksIn(text), mentions };
  const spell = replaceMarks(rest, mentions, () => " ").trim();
  return { spell, targets: targets ?? (mentioned.text === "" ? undefined : mentioned) };
}

function concentrate(context: Context, target: Combatant, typed: string): Affected {
  const { voice } = context;
  const ends = END.includes(nameKey(typed));
  if (target.concentration === undefined && (ends || typed === "")) {
    return unaffected(target, voice.say(concentrationText.none));
  }
  const shown = (each: Combatant): string =>
    voice.say(concentrationText.list, {
      shown: showConditions(context, orderOf(context), { ...each, conditions: [] }),
    });
  if (typed === "") return unaffected(target, shown(target));
  requireMayEdit(context, requireEntry(target));
  const ended = endConcentration(context, target);
  if (ends) return unaffected(ended.target, ended.lines.join(""));
  if (hitPointsOf(target.card) === 0) throw refusal(concentrationText.down, { name: target.name });
  const after = { ...target, concentration: { spell: context.unread.name(typed), owed: [] } };
  return { ...unaffected(after, shown(after)), warnings: ended.lines };
}

function run({ spell, targets }: Args, context: Context): Outcome {
  if (spell.length > LONGEST_SPELL) throw refusal(concentrationText.tooLong, { most: LONGEST_SPELL });
  const entry = rollersEntry(context, playerOf(context));
  if (entry === undefined && context.actor) throw refusal(concentrationText.actorOutside, { name: context.actor.name });
  const casters = targets ? requireTargets(context, targets) : combatantsOf(context, [entry ?? context.from]);
  const outcome = affecting(
    context,
    { text: "" },
    casters.map((caster) => concentrate(context, caster, spell)),
  );
  return spell === "" ? { reply: outcome.reply } : outcome;
}

export const concentration = defineCommand<Args>({
  words: ["conc", "concentrate", "专注"],
  suits: ({ settings }: Context): boolean => settings.system.combat?.concentrationDc !== undefined,
  family: "init",
  section: COMBAT,
  help: concentrationText.help,
  slash: [
    slashForm({
      name: "conc",
      label: concentrationLabels.command,
      options: {
        spell: { type: "text", label: concentrationLabels.spell },
        end: { type: "flag", label: concentrationLabels.end },
        caster: { type: "text", label: concentrationLabels.caster, suggest: targetNames },
      },
      toText: ({ spell, end, caster }): string => spaced(".conc", end ? "end" : spell, caster && `-t ${caster}`),
      toArgs: ({ spell = "", end, caster }, mentions): Args => ({
        spell: end ? "end" : spellMentions(spell, mentions),
        targets: caster ? { text: caster, mentions } : undefined,
      }),
    }),
  ],
  takesMentions: true,
  forNonPlayers: true,
  parse,
  reads: (_args: Args, origin: Origin): Reads => trackerReads(origin),
  run,
});
