import { blankCard } from "../../cards/card.ts";
import type { Catalogue } from "../../core/catalogue.ts";
import type { Actor } from "../../core/combat.ts";
import { type Command, defineCommand, type Input, type Outcome, repliesOf } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { slotsOf } from "../../core/context.ts";
import { spellMentions } from "../../core/mention.ts";
import { botText } from "../../core/messages/bot.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person, Reply } from "../../core/reply.ts";
import { type Candidate, isExplained, match } from "../../core/request/match.ts";
import { COMBAT } from "../../core/section.ts";
import { type SlashValues, slashForm, spaced } from "../../core/slash.ts";
import { fold } from "../../text/fold.ts";
import { LONGEST_NPC_NAME, savedNames, savedNonPlayer, savedReads } from "../npc/index.ts";
import { combatOf, keepsEntry, orderOf, present, trackerReads } from "../tracker/index.ts";
import { actLabels, actText } from "./messages/act-as.ts";
import { requireShortText } from "./target-phrase.ts";
import { leadingTargets, requireTargets, targetOption } from "./targets.ts";

/** A command may start after a space, or with none where Latin letters follow a number or Chinese. */
const COMMAND_START = /(?<=\s)\S|(?<=[\d\p{Script=Han}])[a-z.]/gu;

/** One way to cut the text into a name and a command. */
interface Reading {
  readonly name: string;
  readonly candidates: readonly Candidate[];
}

function readingOf(name: string, typed: string, mentions: readonly Person[], catalogue: Catalogue): Reading[] {
  const text = `.${typed.replace(/^[.。/]/, "")}`;
  const candidates = match({ text, mentions }, catalogue).filter(({ command }) => command.forNonPlayers);
  return candidates.length === 0 ? [] : [{ name: spellMentions(name, mentions).trim(), candidates }];
}

/** The readings with only their hidden commands, or only their open ones. */
function required(all: readonly Reading[], secret = false): Reading[] {
  const readings = all.flatMap(({ name, candidates: found }) => {
    const candidates = found.filter(({ command }) => (command.secret === true) === secret);
    return candidates.length === 0 ? [] : { name, candidates };
  });
  if (readings.length === 0) throw refusal(actText.usage);
  return readings;
}

/** In `.as goblin rah stealth`, `.r` and `.ra` are only tentative. */
function isHidden(readings: readonly Reading[]): boolean {
  const candidates = readings.flatMap((reading) => reading.candidates);
  return candidates.find(({ input }) => !input.tentative)?.command.secret === true;
}

function readingsOf({ text, mentions }: Input, catalogue: Catalogue): Reading[] {
  requireShortText(text);
  const starts = [...fold(text.slice(0, LONGEST_NPC_NAME + 4)).matchAll(COMMAND_START)];
  return starts.flatMap(({ index }) => readingOf(text.slice(0, index), text.slice(index), mentions, catalogue));
}

function reads(readings: readonly Reading[], origin: Origin): Reads {
  const calls = readings.flatMap(({ candidates }) => candidates.map(({ call }) => call));
  const all = [
    trackerReads(origin),
    savedReads(
      origin,
      readings.map(({ name }) => name),
    ),
    ...calls.map((call) => (isExplained(call) ? {} : call.reads(origin))),
  ];
  return { slots: slotsOf(...all) };
}

/** An entry of that very name comes first, then a saved non-player, who need be in no fight, then the start of a name. */
function actorNamed(context: Context, name: string): Actor {
  const typed = { text: name, mentions: [] };
  const { members, rest } = leadingTargets(context, typed, 0);
  const saved = rest === "" ? undefined : savedNonPlayer(context, name);
  if (saved !== undefined && members.length === 0 && !isInOrder(context, name)) {
    return { name: saved.name, card: saved, conditions: [] };
  }
  const [target, another] = requireTargets(context, typed);
  if (target?.entry === undefined || target.player !== undefined || another) throw refusal(actText.onlyNonPlayers);
  if (!keepsEntry(context, target.entry)) throw refusal(actText.keeperOnly, { name: target.name });
  const card = target.card ?? blankCard("", context.settings.system.card);
  return { name: target.name, card, conditions: target.conditions.map((condition) => condition.name) };
}

/** With goblin1 and goblin2 in the fight, `goblin` means one of them, and not the one that was saved. */
function isInOrder(context: Context, name: string): boolean {
  return present(orderOf(context)).some((entry) => fold(entry.name).startsWith(fold(name)));
}

/** A button that would roll again for whoever presses it must roll as the non-player instead. */
function asActor(reply: Reply, { name }: Actor): Reply {
  const controls = reply.controls?.map((row) =>
    "kind" in row
      ? row
      : row.map((button) =>
          button.stamp === undefined ? { ...button, command: `.as ${name} ${button.command.slice(1)}` } : button,
        ),
  );
  return controls ? { ...reply, controls } : reply;
}

async function runAs({ name, candidates }: Reading, context: Context): Promise<Outcome | undefined> {
  const actor = actorNamed(context, name);
  for (const { command, call } of candidates) {
    const { family, when } = command;
    if (when?.(context.settings) === false) continue;
    if (family !== undefined && context.settings.isOff(family)) throw refusal(botText.familyOff, { family });
    if (isExplained(call)) throw call;
    const result = await call.run({ ...context, actor });
    if (result === undefined || "play" in result) continue;
    // A non-player's checks are not the keeper's in the log's recap.
    return {
      ...result,
      reply: repliesOf(result).map((reply) => asActor(reply, actor)),
      checks: [],
      made: [],
      usedCard: false,
    };
  }
  return undefined;
}

async function run(readings: readonly Reading[], context: Context): Promise<Outcome> {
  // In `.as Giant Rat atk bite` the first reading takes `Rat` for `.ra`, so a whole name and a whole word come first.
  const rank = ({ name, candidates }: Reading): number =>
    2 * Number(leadingTargets(context, { text: name, mentions: [] }, 0).rest !== "") +
    Number(candidates.every(({ input }) => input.tentative));
  const [reading] = readings.toSorted((a, b) => rank(a) - rank(b));
  const outcome = reading && (await runAs(reading, context));
  if (outcome === undefined) throw refusal(actText.usage);
  return outcome;
}

function nonPlayerNames(context: Context, typed: string): string[] {
  const fighting = present(orderOf(context)).flatMap(({ name, own }) => (own ? [] : name));
  return [...fighting, ...savedNames.list(context, typed)];
}

/** Nothing is offered to someone who could not act as it, since its attacks are the keeper's to show. */
function actionsOf(context: Context, _typed: string, { who }: SlashValues = {}): readonly string[] {
  if (typeof who !== "string" || who.length > LONGEST_NPC_NAME + 4) return [];
  context.records.need(savedReads(context, [who]));
  try {
    const acting = { ...context, actor: actorNamed(context, who) };
    const own = combatOf(context, undefined).actions?.(acting);
    const checks = context.settings.system.check?.names?.(acting) ?? [];
    return (
      own ?? [
        ...[...acting.actor.card.rolls.keys()].map((name) => `dmg ${name}`),
        ...[...checks].map((name) => `ra ${name}`),
      ]
    );
  } catch (error) {
    if (isExplained(error)) return [];
    throw error;
  }
}

const ACTING = {
  words: ["as"],
  family: "init",
  section: COMBAT,
  help: actText.help,
  takesMentions: true,
  heavy: (readings: readonly Reading[]): boolean =>
    readings.some(({ candidates }) => candidates.some(({ call }) => !isExplained(call) && call.heavy)),
  reads,
  run,
} as const;

/** Logs and platforms keep a whole command secret or not, so `.as` with a hidden roll is a command of its own. */
export function actAsHidden(catalogue: Catalogue): Command {
  return defineCommand<readonly Reading[]>({
    ...ACTING,
    standIn: true,
    secret: true,
    slash: [],
    parse(input: Input): Reading[] | undefined {
      const readings = readingsOf(input, catalogue);
      return isHidden(readings) ? required(readings, true) : undefined;
    },
  });
}

/** `catalogue` holds the commands that it can run. */
export function actAs(catalogue: Catalogue): Command {
  const suggest = {
    reads: (origin: Origin): Reads => ({
      slots: slotsOf(trackerReads(origin), savedNames.reads?.(origin) ?? {}),
    }),
    list: nonPlayerNames,
  };
  return defineCommand<readonly Reading[]>({
    ...ACTING,
    slash: [
      slashForm({
        name: "as",
        label: actLabels.command,
        options: {
          who: { type: "text", label: actLabels.who, required: true, suggest },
          command: { type: "text", label: actLabels.action, required: true, suggest: { ...suggest, list: actionsOf } },
          target: targetOption,
        },
        toText: ({ who, command, target }): string => spaced(".as", who, command, target && `-t ${target}`),
        toArgs: ({ who, command, target }, mentions): Reading[] =>
          required(readingOf(who, spaced(command, target && `-t ${target}`), mentions, catalogue)),
      }),
    ],
    parse: (input: Input): Reading[] => required(readingsOf(input, catalogue)),
  });
}
