import { ALWAYS_FITS, briefReason } from "../../core/brief.ts";
import type { Input } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import type { GameSystem } from "../../core/game-system.ts";
import { rollWords } from "../../core/messages/dice.ts";
import { phrase, type Voice } from "../../core/messages/voice.ts";
import { notationOptions } from "../../core/notation.ts";
import { playerOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { type Reply, withNote, withWarnings } from "../../core/reply.ts";
import { LONGEST_VIEW, withView } from "../../core/view.ts";
import { DiceError } from "../../dice/error.ts";
import { evaluate } from "../../dice/evaluate.ts";
import { rollMarks } from "../../dice/marks.ts";
import type { Rolled } from "../../dice/outcome.ts";
import { type Leading, type ParseOptions, parse, parseLeading } from "../../dice/parse.ts";
import { readRolls } from "../../dice/read-rolls.ts";
import { type Detail, render, warningsOf, withoutWarnings } from "../../dice/render.ts";
import { nodesOf } from "../../dice/walk.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import type { Span } from "../../text/spans.ts";
import { rollLabels, rollText } from "./messages.ts";

/** `sw8` and the 3 of `cs 3` are dice to other bots. `3号门` and `2nd` are not. */
const NUMBERED_WORD = /(?<![a-z\d])(?!\d+(?:st|nd|rd|th)\b)(?:[a-z]+\d[a-z\d]*|\d+[a-z][a-z\d]*|(?<![^\s+-])\d+(?!\S))/;
const LONGEST_QUOTED = 24;

/** One of the rolls of a message. */
interface MadeRoll {
  readonly rolled: Rolled;
  readonly reason: string;
}

export interface RollOutcome {
  readonly reply: Reply;
  /** A value or a saved roll of the card was read. */
  readonly usedCard: boolean;
}

function headingOf(name: string, reason: string, voice: Voice): string {
  return reason === ""
    ? voice.say(rollText.heading, { name })
    : voice.say(rollText.headingWithReason, { name, reason });
}

function showRolls(rolls: readonly MadeRoll[], name: string, voice: Voice): Reply {
  const words = rollWords(voice);
  const textAt = (detail: Detail): string =>
    rolls
      .map(({ rolled, reason: whole }, index) => {
        const reason = detail === "full" ? whole : briefReason(whole);
        const laterHeading = reason === "" ? "" : voice.say(rollText.laterHeading, { reason });
        return (
          (index === 0 ? headingOf(name, reason, voice) : laterHeading) + render(withoutWarnings(rolled), words, detail)
        );
      })
      .join("\n");
  const text = textAt("full");
  const marks: Span[][] = [];
  const totals: number[] = [];
  const warnings = new Set<string>();
  for (const { rolled } of rolls) {
    if (text.length <= LONGEST_VIEW) marks.push(...rollMarks(rolled, words));
    totals.push(...rolled.totals);
    for (const warning of warningsOf(rolled.notation, words)) warnings.add(warning);
  }
  const plain = withView({ text, result: { totals } }, { marks });
  const full = withWarnings(plain, ...warnings);
  if (full.text.length <= ALWAYS_FITS) return full;
  return withWarnings({ ...plain, briefer: [textAt("groups"), textAt("totals")] }, ...warnings);
}

/** Other bots roll a game's check under its short name, with the numbers run on: `sw8`, `4cod`. */
function gameNamedBy(reason: string, { catalogue }: Context): GameSystem | undefined {
  const [first = "", second = ""] = fold(reason).split(" ");
  const letters = /^\d*([a-z]+)/.exec(first)?.[1] ?? "";
  const hasNumbers = /\d/.test(first) || /^[-+]?\d/.test(second);
  return catalogue.systems.find(({ id, names, claimsCheckWords }) => {
    const isNamed = [id, ...names].some((name) => name === first || name === letters);
    return isNamed && !claimsCheckWords && (hasNumbers || second === "");
  });
}

function readOrPointToGame(text: string, options: ParseOptions, context: Context): ReturnType<typeof readRolls> {
  try {
    return readRolls(text, options);
  } catch (error) {
    const isUnknown = error instanceof DiceError && error.code === "unknownName" && error.position === 0;
    const game = isUnknown ? gameNamedBy(text, context) : undefined;
    throw game === undefined ? error : refusal(rollText.useGame, { game: phrase(game.title), word: game.id });
  }
}

/** Why the words that got the default die may have asked for something else. */
function doubtAboutDefault(reason: string, card: ParseOptions | undefined, context: Context): string | undefined {
  const { voice, settings } = context;
  const skill = [reason, reason.split(" ")[0] ?? ""].find((name) => name !== "" && card?.names?.(name) !== undefined);
  if (skill !== undefined) return voice.say(rollText.namesSkill, { skill, sides: settings.die });
  const game = gameNamedBy(reason, context);
  const advice = game && phrase(rollText.useGame, { game: phrase(game.title), word: game.id });
  if (advice) return voice.say(rollText.namesGame, { advice, sides: settings.die });
  const word = NUMBERED_WORD.exec(fold(reason))?.[0];
  return word && voice.say(rollText.namesNoDice, { word: clip(word, LONGEST_QUOTED), sides: settings.die });
}

/** Whether letters that run on from the command's word are notation. Those of `.reply 2d6` are not. */
function beginsWithNotation(text: string, options: ParseOptions): boolean {
  try {
    return parseLeading(text.split(/[;；]/)[0] ?? "", options).notation !== undefined;
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    return error.position > 0 || (error.code !== "unknownName" && error.code !== "unknownFunction");
  }
}

function readsCard({ notation }: Leading): boolean {
  if (notation === undefined) return false;
  return nodesOf(notation.root).some(
    (node) => node.kind === "several" || (node.kind === "group" && node.name !== undefined),
  );
}

function namesIn({ notation }: Leading): string[] {
  return notation ? nodesOf(notation.root).flatMap((node) => (node.kind === "group" && node.name) || []) : [];
}

export const expressionOption = {
  type: "text",
  label: rollLabels.expr,
  suggest: { list: (context: Context): Iterable<string> => playerOf(context).card?.rolls.keys() ?? [] },
} as const;

/** Rolls what follows `.r` or `.rh`. Undefined if letters joined to the word turn out not to be notation. */
export function rollOutcome({ text, tentative }: Input, context: Context): RollOutcome | undefined {
  const { name, card } = playerOf(context);
  const options = notationOptions(context, card);
  if (tentative && !beginsWithNotation(text, options)) return undefined;
  const read = readOrPointToGame(text, options, context);
  const rolls = read.map(({ notation, reason }) => ({
    rolled: evaluate(notation ?? parse(`D${context.settings.die}`), context.dice),
    reason: context.unread.reason(reason),
  }));
  // In `3# stealth` the expression is only the rounds and the default die.
  const onlyReason = read.length === 1 ? rolls[0]?.reason : undefined;
  const namedNoDice = onlyReason && /^(?:\d+\s*#d)?$/.test(fold(read[0]?.notation?.source ?? ""));
  const doubt = namedNoDice ? doubtAboutDefault(onlyReason, card && options, context) : undefined;
  const note = card?.rules.noteOnNames?.(card, read.flatMap(namesIn), context.voice);
  const reply = showRolls(rolls, name, context.voice);
  return {
    reply: withWarnings(note === undefined ? reply : withNote(reply, note), doubt),
    usedCard: card !== undefined && read.some(readsCard),
  };
}

export function rollInput(input: Input, context: Context): Reply | undefined {
  return rollOutcome(input, context)?.reply;
}
