import { defineCommand, type Move, type Result } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { playerOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { type SlashForm, slashForm } from "../../core/slash.ts";
import { clip } from "../../text/clip.ts";
import { kcdHelp, kcdLabels } from "./messages/help.ts";
import { kcdRefusalText } from "./messages/refusals.ts";
import { GAME_WORD, type GameArgs, isDigits, parseGameCommand, SUBCOMMANDS, type Subcommand } from "./parse.ts";
import type { Action } from "./rules/transition.ts";
import { ranking, rankingReads } from "./standings.ts";

/** Twelve names and twelve timeouts must fit in one message. */
const LONGEST_NAME = 32;
const GAME_ID_BYTES = 8;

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
  if (context.isPrivate) throw refusal(kcdRefusalText.groupsOnly);
  const { id, name } = playerOf(context);
  const { admin, voice, stamp } = context;
  return { play: { action, player: { id, name: clip(name, LONGEST_NAME) }, admin, locale: voice.locale, stamp } };
}

function run(args: GameArgs, context: Context): Result {
  switch (args.type) {
    case "help":
      return { reply: context.voice.say(kcdHelp.rules, { target: context.settings.kcd.target }) };
    case "rank":
      return { reply: ranking(context) };
    case "new":
      return move({ type: "new", id: context.token(GAME_ID_BYTES), rules: context.settings.kcd }, context);
    case "keep":
      return move(args, context);
    default:
      return move({ type: args.type }, context);
  }
}

export const kcd = defineCommand({
  words: ["kcd", ...Object.values(SUBCOMMANDS).map(([chinese]) => `${GAME_WORD}${chinese}`), GAME_WORD],
  family: "kcd",
  section: "kcd",
  help: kcdHelp.page,
  slash: (Object.keys(SUBCOMMANDS) as Subcommand[]).map(slashFormOf),
  joins: true,
  bare: isDigits,
  bareOnlyOnTurn: true,
  parse: parseGameCommand,
  // The game keeps its own state, and its clock does not stop for an outage of the store.
  worksOffline: ({ type }: GameArgs): boolean => type !== "rank",
  reads: ({ type }: GameArgs, origin: Origin): Reads => (type === "rank" ? rankingReads(origin) : {}),
  run,
});
