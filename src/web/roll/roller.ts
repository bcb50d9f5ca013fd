import { rollWords } from "../../core/messages/dice.ts";
import { type Voice, voiceOf } from "../../core/messages/voice.ts";
import { Unread } from "../../core/unread/unread.ts";
import { Dice } from "../../dice/dice.ts";
import { evaluate } from "../../dice/evaluate.ts";
import { type Die, diceOf, type Outcome, type Rolled } from "../../dice/outcome.ts";
import type { Random } from "../../dice/random.ts";
import { render, warningsOf, withoutWarnings } from "../../dice/render.ts";
import { type DrawnDie, type HistoryEntry, MARKS, type Request, type Round } from "./entry.ts";

const MOST_DICE_DRAWN = 60;
const LONGEST_WORKING = 1500;

/** What chat would say may not have been read as meant. */
export function warningsOn({ notation, reason }: Request, voice: Voice): string[] {
  const unread = new Unread();
  unread.reason(reason);
  return [...warningsOf(notation, rollWords(voice)), ...unread.warnings(voice)];
}

export function rollEntry(request: Request, hidden: boolean, random: Random, at: number): HistoryEntry {
  const { notation, reason } = request;
  const rolled = withoutWarnings(evaluate(notation, new Dice(random)));
  const warnings = { en: warningsOn(request, voiceOf("en")), "zh-CN": warningsOn(request, voiceOf("zh-CN")) };
  const room = Math.floor(MOST_DICE_DRAWN / rolled.rounds.length);
  return {
    id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
    at,
    expression: (notation.spelled ?? notation.source).trim(),
    reason: new Unread().reason(reason),
    hidden,
    rounds: rolled.rounds.map((round) => roundOf(round, room)),
    working: { en: workingOf(rolled, voiceOf("en")), "zh-CN": workingOf(rolled, voiceOf("zh-CN")) },
    ...(warnings.en.length > 0 && { warnings }),
  };
}

function workingOf(rolled: Rolled, voice: Voice): string {
  const fitting = (["full", "groups"] as const)
    .map((detail) => render(rolled, rollWords(voice), detail))
    .find(({ length }) => length <= LONGEST_WORKING);
  return fitting ?? render(rolled, rollWords(voice), "totals");
}

function roundOf(outcome: Outcome, room: number): Round {
  if (outcome.kind === "group") return roundOf(outcome.inner, room);
  const all = diceOf(outcome);
  const dice = { dice: all.slice(0, room).map(drawnDie), undrawn: Math.max(0, all.length - room) };
  if (outcome.kind !== "compare") return { total: outcome.value, ...dice };
  return { total: outcome.left.value, held: outcome.value === 1, ...dice };
}

function drawnDie({ sides, fate, value, kept, exploded, rerolled, merged, success, failure }: Die): DrawnDie {
  const has = {
    dropped: !kept,
    exploded: exploded || merged.length > 0,
    rerolled: rerolled.length > 0,
    success,
    failure,
  };
  return {
    sides: fate ? 6 : sides,
    label: (fate ? ["−", "0", "+"][value + 1] : undefined) ?? String(value),
    marks: MARKS.filter((mark) => has[mark]),
  };
}
