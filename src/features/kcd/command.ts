import { defineCommand, type Move, type Result } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { playerOf } from "../../core/player.ts";
import { type SlashForm, slashForm } from "../../core/slash.ts";
import { clip } from "../../text/clip.ts";
import { kcdHelp, kcdLabels } from "./messages/help.ts";
import { kcdText } from "./messages/play.ts";
import { isDigits, KCD_WORD, type KcdArgs, parseKcd, SUBCOMMANDS, type Subcommand } from "./parse.ts";
import type { Rules } from "./rules/match.ts";
import type { Action } from "./rules/transition.ts";
import { rulesOf } from "./settings.ts";
import { ranking, rankingReads } from "./standings.ts";
import type { MatchRequest } from "./step.ts";

/** Twelve names and twelve timeouts must fit in one message. */
const LONGEST_NAME = 32;
const MATCH_ID_BYTES = 8;

function slashFormOf(name: Subcommand): SlashForm {
  const form = { name: "kcd", label: kcdLabels.game, sub: { name, label: kcdLabels[name] } };
  if (name !== "keep") return slashForm({ ...form, toText: (): string => `.kcd ${name}` });
  return slashForm({
    ...form,
    options: { positions: { type: "text", label: kcdLabels.positions, required: true } },
    toText: ({ positions }): string => `.kcd keep ${positions}`,
  });
}

function move(action: Action, context: Context): Move {
  const { id, name } = playerOf(context);
  const { admin, voice, stamp } = context;
  const play: MatchRequest = {
    action,
    player: { id, name: clip(name, LONGEST_NAME) },
    admin,
    locale: voice.locale,
    stamp,
  };
  return { play };
}

function opening(context: Context): { readonly id: string; readonly rules: Rules } {
  return { id: context.token(MATCH_ID_BYTES), rules: rulesOf(context.settings) };
}

function run(args: KcdArgs, context: Context): Result {
  switch (args.type) {
    case "help":
      return { reply: context.voice.say(kcdHelp.rules, { target: rulesOf(context.settings).target }) };
    case "rank":
      return { reply: ranking(context) };
    case "new":
      return move({ type: "new", ...opening(context) }, context);
    case "bot":
      return move({ type: "bot", ...opening(context), name: context.voice.say(kcdText.computer) }, context);
    case "keep":
      return move(args, context);
    default:
      return move({ type: args.type }, context);
  }
}

export const kcdCommand = defineCommand({
  words: ["kcd", ...Object.values(SUBCOMMANDS).map(([chinese]) => `${KCD_WORD}${chinese}`), KCD_WORD],
  family: "kcd",
  section: { id: "kcd", name: kcdHelp.section },
  help: kcdHelp.page,
  slash: (Object.keys(SUBCOMMANDS) as Subcommand[]).map(slashFormOf),
  joins: true,
  ownHelp: true,
  bare: isDigits,
  bareOnlyOnTurn: true,
  parse: parseKcd,
  // The match keeps its own state, and its clock does not stop for an outage of the store.
  worksOffline: ({ type }: KcdArgs): boolean => type !== "rank",
  reads: ({ type }: KcdArgs, origin: Origin): Reads => (type === "rank" ? rankingReads(origin) : {}),
  run,
});
